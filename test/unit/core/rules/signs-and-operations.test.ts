import assert from 'node:assert/strict';
import { focusAt, gameSteps, hoverAt, viewInScene, type Focus } from '../../../../core/ide';
import { applyEdits } from '../../../../core/text';
import { check, fixed, placeAt, problemsIn } from '../../../support/marked';
import { setUp } from '../../../support/pgn';
import { KINGLESS, START, WHOLE } from '../../../support/positions';

const EPD = `${START} w KQkq -`;
const AFTER_E4 = 'rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1';
const BACK_RANK = '6k1/5ppp/8/8/8/8/8/R3K3 w - -';

const sound = (extension: string, ...texts: string[]) =>
  texts.forEach((text) => it(`leaves ${JSON.stringify(text)}`, () => void check(extension, text)));

/** The first fix puts `meant` in place of the marked text, or makes the whole text `meant` if that is long. */
const flags = (extension: string, marked: string, code: string, meant?: string) =>
  it(`flags ${JSON.stringify(marked)}`, () => {
    const [found] = check(extension, marked, code);
    const text = marked.replace(/[«»]/g, '');
    if (meant !== undefined)
      assert.equal(applyEdits(text, found.fixes()[0].edits), meant.length > 20 ? meant : marked.replace(/«.*»/, meant));
  });

describe("a game's claims", () => {
  const MATE = '1. f3 e5 2. g4 Qh4';
  flags('pgn', '1. e4 f5 2. «Qh5#» *', 'pgn/false-check', 'Qh5+');
  flags('pgn', '1. e4 (1. «d4+») *', 'pgn/false-check', 'd4');
  flags('pgn', '1. e4 e5 2. «Nxf3» *', 'pgn/false-capture', 'Nf3');
  flags('pgn', `[Result "1-0"]\n\n${MATE}# «1-0»`, 'pgn/false-result', `[Result "0-1"]\n\n${MATE}# 0-1`);
  flags('pgn', `[Result "«1-0»"]\n\n${MATE}# 0-1`, 'pgn/false-result', '0-1');
  flags('pgn', '[Result "0-1"]\n\n1. e4 «1-0»', 'pgn/false-result', '0-1');
  flags('pgn', setUp('7k/8/8/6Q1/8/8/8/K7 w - - 0 1', '1. Qg6 «1-0»'), 'pgn/false-result', '1/2-1/2');
  sound(
    'pgn',
    `${MATE}# *`,
    `[Termination "Rules infraction"]\n\n${MATE}# 1-0`,
    '[Result "*"]\n\n1. e4 1-0',
    '1. e4 a6 2. e5 d5 3. exd6 e.p. +- *',
    '[Variant "King of the Hill"]\n\n1. e3 a6 2. Ke2 a5 3. Kd3 a4 4. Kd4# 1-0',
  );

  it('offers the move that does mate', () =>
    assert.ok(fixed('pgn', setUp(`${BACK_RANK} 0 1`, '1. Ra7# *')).includes(setUp(`${BACK_RANK} 0 1`, '1. Ra8# *'))));

  describe('in a comment', () => {
    const D4 = AFTER_E4.replace('4P3/8/PPPP1PPP', '3P4/8/PPP1PPPP');
    flags('pgn', `1. e4 {«${D4.replace(' ', '» ')}} *`, 'pgn/comment-position', `1. e4 {${AFTER_E4}} *`);
    flags('pgn', `1. e4 {${AFTER_E4.replace(' b ', ' «w» ')}} *`, 'pgn/comment-position', 'b');
    sound(
      'pgn',
      `1. e4 {${AFTER_E4}} *`,
      `1. e4 {${WHOLE}} *`,
      `{${AFTER_E4}} 1. d4 *`,
      `1. e4 {${D4}} (1. d4) *`,
      `1. e4 {Compare ${D4}} *`,
      '1. e4 {4k3/8/8/8/8/8/4P3/4K3 w - - 0 1} *',
    );
  });
});

describe("a line's operations", () => {
  flags('epd', `${EPD} pv e4 e5 «Nf4» Nc6 Nxe5;`, 'epd/illegal-move', 'Nf3');
  flags('epd', `${EPD} pv e4 -- d4 «d4»;`, 'epd/illegal-move');
  flags('epd', `${EPD} pv e4 f5 Qh5+ «--» Qxe8;`, 'epd/illegal-move');
  it('takes -- for a null move only within a line of play', () =>
    check('epd', `${EPD} pv e4 -- d4 -- Nf3;\n${EPD} bm e4 -- d4;\n${EPD} pv f3 e5 g4 Qh4# -- forced;`));
  it('takes sm for no key', () => {
    const inTwo = 'kbK5/pp6/1P6/8/8/8/8/R7 w - -';
    check('epd', `${inTwo} sm Ra2; dm 2;`);
    check('epd', `${inTwo} sm Ra6; pm «Ra2»; dm 2;`, 'epd/wrong-key');
  });
  flags('epd', `${EPD} bm e4 «Nf9»;`, 'epd/illegal-move', 'Nf3');
  flags('epd', `${EPD} sm «e5»;`, 'epd/illegal-move');
  flags('epd', '7k/P7/8/8/8/8/8/K7 w - - bm «a8 = Q»;', 'epd/illegal-move', 'a8=Q');
  flags('fen', 'position startpos moves e2e4 «e7e4»', 'epd/illegal-move', 'e7e5');
  flags('fen', `position fen ${WHOLE} moves «e7e5»`, 'epd/illegal-move');
  sound('epd', `${EPD} bm e4; constructor x; toString;`);
  sound('md', '```chess\nconstructor: x\n```');
  flags('epd', `${EPD} bm e4; am «e4»;`, 'epd/best-and-avoided', `${EPD} bm e4;`);
  flags('epd', `${EPD} «dm 1»; id "a";`, 'epd/false-mate', `${EPD} id "a";`);
  flags('epd', `${EPD} dm «40 0 1»`, 'epd/invalid-operand', '40');
  flags('epd', `${EPD} hmvc «abc»;`, 'epd/invalid-operand');
  for (const operation of ['acd «-3»', 'acn «#2»', 'acs «-0.5»', 'hmvc «-1»', 'fmvn «0»'])
    flags('epd', `${EPD} ${operation};`, 'epd/invalid-operand');
  flags('epd', `${EPD} sm e4 «d4»;`, 'epd/invalid-operand');
  flags('epd', `${EPD} pm e4 «e5»;`, 'epd/invalid-operand', `${EPD} pv e4 e5;`);
  flags('epd', `${EPD} id "a" «bm» e4;`, 'epd/invalid-operand', `${EPD} id "a"; bm e4;`);
  flags('epd', `${EPD} «bme4»;`, 'epd/invalid-operand', 'bm e4');
  flags('epd', `${EPD} id «"open»; bm e4;`, 'epd/unclosed-string', '"open"');
  flags('epd', `${EPD} id «"open»; c0 "next";`, 'epd/unclosed-string', '"open"');
  flags('epd', `${EPD} bm e4;«${START}» w KQkq - bm d4;`, 'record/two-on-a-line', `${EPD} bm e4;\n${EPD} bm d4;`);
  sound(
    'epd',
    `${BACK_RANK} bm Ra8#; dm 1;`,
    `${BACK_RANK} bm #1; ce +M1; acd 20/31; acn 1,234,567; acs 0.5; dm -3;`,
    `${EPD} bm e4/d4 c4 c3; c0 "${WHOLE}"; id WAC 1 am I; pv 1. e4 e5 2.Nf3 <HT>;`,
    `${EPD} ce -35; acd 0; acs 0; hmvc 0; fmvn 10;`,
    `${WHOLE} ; am I right? dm me`,
  );

  const viewAt = (marked: string) => {
    const { analysis, text, offset } = placeAt('epd', marked);
    const focus = focusAt(analysis, text, offset) as Focus;
    return {
      view: viewInScene(focus, { problems: [] }),
      steps: gameSteps(focus.game!, focus.move),
      hover: hoverAt(analysis, offset, () => []),
    };
  };

  it('draws the best moves as arrows, wherever else the cursor is', () => {
    const { view, steps } = viewAt(`${EPD} bm e4 Nf3; id "‸a";`);
    assert.deepEqual(view.picture.arrows, [
      { from: 12, to: 28 },
      { from: 6, to: 21 },
    ]);
    assert.equal(steps.forward, `${EPD} bm `.length);
  });

  it('gives each listed move its position', () => {
    for (const marked of [`${EPD} bm d4; pv e‸4 e5;`, 'position startpos moves e2‸e4 e7e5']) {
      const { view, steps, hover } = viewAt(marked);
      assert.deepEqual([view.fen, hover?.title, steps.forward !== undefined], [AFTER_E4, 'After 1. e4', true]);
    }
  });
});

describe('a whole file', () => {
  const repeats = (text: string, extension = 'epd') =>
    problemsIn(extension, text, { 'file/duplicate-position': 'warning' });

  it('links a repeated position to its first line, and says if bm differs', () => {
    const text = `${AFTER_E4} bm e5;\n${EPD}\n${AFTER_E4.replace('- 0 1', 'e3')} bm c5;\n${WHOLE}\n`;
    assert.deepEqual(
      repeats(text).map(({ message, related, fixes }) => [message, related?.[0].line, fixes().length]),
      [
        ['This position is already on line 1, with another bm.', 0, 0],
        ['This position is already on line 2.', 1, 1],
      ],
    );
  });

  it('removes no line that has data of its own', () => {
    const tails = ['', 'id "b";', 'am e4;', 'c0 "note";', '[1.0]'];
    const offers = repeats(tails.map((tail) => `${EPD} ${tail}`).join('\n')).map(({ fixes }) => fixes().length);
    assert.deepEqual(offers, [1, 0, 0, 0]);
  });

  it('removes no line with words of its own, nor one that an ignore comment is about', () => {
    const lines = [
      `${EPD} # Tuesday`,
      `${EPD} id "b"; # Tuesday`,
      `Tuesday: ${EPD}`,
      `# fen-ignore-next-line side\n${EPD}`,
    ];
    const found = repeats([EPD, ...lines].join('\n')).filter(({ rule }) => rule.code === 'file/duplicate-position');
    assert.deepEqual(
      found.map(({ fixes }) => fixes().length),
      [0, 0, 0, 0],
    );
  });

  it('takes no UCI commands for duplicates whose moves lead elsewhere', () =>
    assert.deepEqual(repeats(`position fen ${WHOLE} moves d2d4\nposition fen ${WHOLE} moves c2c4`), []));

  it('tells positions apart by side, rights and a possible capture en passant', () => {
    const board = 'r3k3/8/8/8/3pP3/8/8/4K3';
    assert.deepEqual(
      repeats(['b q e3', 'b q -', 'b - -', 'w - -'].map((fields) => `${board} ${fields}`).join('\n')),
      [],
    );
  });

  it('does not switch duplicates on by their group', () =>
    assert.deepEqual(problemsIn('epd', `${EPD}\n${EPD}`, { file: 'error' }), []));

  it('points to the variant that most of its positions fit', () => {
    const text = `${KINGLESS.join('\n')}\n`;
    const [pointer] = problemsIn('fen', text);
    const declared = applyEdits(text, pointer.fixes()[0].edits);
    assert.equal(declared, `# fen-variant: antichess\n${text}`);
    check('fen', declared);
    assert.equal(problemsIn('fen', text + `${WHOLE}\n`.repeat(4))[0].rule.code, 'placement/king-count');
  });

  describe('that is a table', () => {
    const tableOf = (header: string, row: (fen: string) => string) => [header, ...KINGLESS.map(row)].join('\r\n');
    const pointersIn = (text: string) =>
      problemsIn('csv', text).filter(({ rule }) => rule.code === 'file/likely-variant');

    it('points to the variant, without a comment that would be a row', () => {
      const tables = [tableOf('Id,FEN', (fen) => `1,${fen}`), tableOf('Puzzles\r\n"FEN";"Id"', (fen) => `"${fen}";1`)];
      for (const table of tables) {
        const [pointer, ...others] = pointersIn(table);
        assert.match(pointer.message, /Antichess.*a Variant column, or set "variant": "antichess"/);
        assert.deepEqual([pointer.fixes(), others], [[], []]);
      }
    });

    it('points nowhere once the variant is named', () => {
      assert.deepEqual(pointersIn(tableOf('FEN,Variant', (fen) => `${fen},standard`)), []);
      check(
        'csv',
        tableOf('FEN,Variant', (fen) => `${fen},antichess`),
      );
      check(
        'csv',
        tableOf('# fen-variant: antichess\r\nFEN', (fen) => fen),
      );
    });

    it('lets file letters vouch for the other Chess960 rows', () => {
      const castled = (rights: string) => `1r3kr1/pppppppp/2n5/8/8/2N5/PPPPPPPP/1R3KR1 w ${rights} - 0 9`;
      assert.equal(problemsIn('csv', `FEN\n${castled('KQkq')}`).length, 1);
      check('csv', `FEN\n${castled('GBgb')}\n${castled('KQkq')}`);
    });
  });
});
