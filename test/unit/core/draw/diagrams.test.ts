import assert from 'node:assert/strict';
import { DEFAULT_STYLE, OTHER_PLUGINS_FENCES, diagramsIn, readFrame } from '../../../../core/draw';
import { fence } from '../../../support/positions';

const KINGS = '4k3/8/8/8/8/8/8/4K3';
const draw = (source: string, rules = {}) => [
  ...diagramsIn(source, { rules: [rules] }, { style: DEFAULT_STYLE, asImages: true }).values(),
];
const render = (text: string) => draw(fence('fen', text))[0];
const svgsOf = (html: string) => [...html.matchAll(/base64,([^"]+)/g)].map(([, base64]) => atob(base64));

describe('a fen fence in the preview', () => {
  it('is a board for each FEN, described in words', () => {
    const html = render(`${KINGS} b - - 0 1\n${KINGS}\n`);
    assert.equal(svgsOf(html).length, 2);
    assert(html.includes('alt="Black to move. White: king on e1. Black: king on e8."'));
  });

  it('takes the keys', () => {
    const [svg] = svgsOf(render(`fen: ${KINGS}\norientation: black\narrows: e1->e2\nsquares: h1`));
    assert.match(svg, /<use href="#K" x="135" y="0"/);
    assert.match(svg, /rotate\(90\)/);
    assert.match(svg, /d="M1.5 1.5h42/);
  });

  it('shows an error in place of the board', () => {
    const html = render('4k4/8/8/8/8/8/8/4K3');
    assert.match(html, /^<div class="fen-error">.*rank 8/i);
    assert.deepEqual(svgsOf(html), []);
    assert.match(render('\n'), /holds no FEN/);
  });

  it('keeps the board despite a warning or a bad key', () => {
    assert.equal(svgsOf(render(`fen: ${KINGS} w KQ - 0 1\narrows: z9`)).length, 1);
  });

  it('keeps captions and broken FENs as text', () => {
    const hostile = '<script>"x"</script>';
    assert.match(render(`fen: ${KINGS}\ncaption: ${hostile}`), /<figcaption>&#60;script&#62;&#34;x/);
    assert.doesNotMatch(render(hostile), /<script/);
  });
});

describe('the preview', () => {
  const BAD = `${KINGS} x - - 0 1`;
  const isDrawn = (source: string, rules = {}) => !draw(source, rules)[0].includes('fen-error');

  it('follows comments and levels', () => {
    assert.ok(!isDrawn(fence('fen', BAD)));
    assert.ok(isDrawn(`<!-- fen-ignore-next-line -->\n${fence('fen', BAD)}`));
    assert.ok(isDrawn(`${fence('fen', BAD)}\n<!-- fen-ignore-file side -->`));
    assert.ok(isDrawn(fence('fen', BAD), { side: 'warning' }));
    assert.ok(!isDrawn(fence('fen', `${KINGS} w K - 0 1`), { castling: 'error' }));
    assert.ok(isDrawn(fence('fen', `# fen-variant: crazyhouse\n${KINGS}/ w - - 0 1`)));
  });
});

describe('moves in the preview', () => {
  const stepped = (source: string, spared: string[] = []) => [
    ...diagramsIn(source, { rules: [] }, { style: DEFAULT_STYLE, spared }).values(),
  ];
  const framesOf = (html: string) =>
    [...html.matchAll(/data-frame="([^"]*)"/g)].map(([, frame]) => readFrame(frame.replaceAll('&#62;', '>')));

  it('carry a board for the start and for each move, with the arrows of its comment', () => {
    const frames = framesOf(stepped(fence('pgn', '1. e4 $1 { <b> [%cal Rg1f3] } (1. d4) e5'))[0]);
    assert.deepEqual(
      frames.map(({ turn }) => turn),
      ['white', 'black', 'black', 'white'],
    );
    assert.deepEqual([frames[1].arrows, frames[1].marks], [[{ from: 6, to: 21, ink: 'red' }], [12, 28]]);
  });

  it('read as in a book, and stay text', () => {
    const html = draw(fence('pgn', '[White "<i>"]\n\n1. e4 $1 { <b> [%clk 0:01:00] } (1. d4) e5 *'))[0];
    assert.equal(html.replace(/<[^>]*>/g, '').replace(/\s+/g, ' '), '&#60;i&#62;1. e4! &#60;b&#62; (1. d4) e5');
  });

  it('stay code if they fit nothing', () => assert.deepEqual(stepped(fence('pgn', '31... Rxc2')), ['']));

  it('show the error of a move that fails', () =>
    assert.match(stepped(fence('pgn', '1. e4 e5 2. Ke3'))[0], /^<div class="fen-error">.*Ke3 cannot/));

  it("in other plug-ins' fences are drawn unless those are spared", () => {
    const source =
      fence('chess', 'moves: e4') +
      fence('chessboard', `fen: ${KINGS}\nannotations: Ae1-e2/r`) +
      fence('chessboard-pgn', 'ply: 1\n1. e4 e5');
    const [chess, chessboard, game] = stepped(source);
    assert.equal(framesOf(chess).length, 2);
    assert.match(chessboard, /fill="#b01818"/);
    assert.match(game, /aria-current="step">e4/);
    assert.deepEqual(stepped(source, OTHER_PLUGINS_FENCES), ['', '', '']);
    assert.deepEqual(stepped(source + fence('pgn', '1. d4'), ['chess', 'pgn']).map(Boolean), [
      false,
      true,
      true,
      false,
    ]);
  });

  it("follow Lichess's Orientation tag unless a key overrules it, and keep its glyphs", () => {
    const game = '[Orientation "black"]\n\n1. e4 $36 e5 $132';
    assert.match(stepped(fence('pgn', game))[0], /orientation&#34;:&#34;black.*e4<\/span> ↑ .*e5<\/span> ⇆/s);
    assert.match(stepped(fence('pgn', `orientation: white\n${game}`))[0], /orientation&#34;:&#34;white/);
  });

  it('in chessboard-pgn take keys anywhere, and annotations on the last move', () => {
    const shown = (body: string) => {
      const [html] = stepped(fence('chessboard-pgn', body));
      return [/aria-current="step">(\w+)/.exec(html)?.[1], framesOf(html).map(({ arrows }) => arrows?.length ?? 0)];
    };
    assert.deepEqual(shown('1. e4\nannotations: Ag1-f3\ne5'), ['e5', [0, 0, 1]]);
    assert.deepEqual(shown('[Event "A"]\nply: 1\n\n1. e4 e5\nannotations: Ag1-f3'), ['e4', [0, 1, 0]]);
  });

  for (const yaml of [
    'pgn: "1. e4 e5\n  2. Nf3" # note',
    "pgn: '1. e4 {it''s best}\n  e5 2. Nf3'",
    'pgn: "[Event \\"A\\"]\\n[Site \\"B\\"]\\n\\n1. e4 e5\\n2. Nf3"',
    'pgn: >-\n  1. e4 e5\n  2. Nf3',
    'moves:\n  - e4\n  - "e5"\n  - Nf3',
  ])
    it(`are read from Chesser's ${JSON.stringify(yaml)}`, () =>
      assert.equal(framesOf(stepped(fence('chess', yaml))[0]).length, 4));
});
