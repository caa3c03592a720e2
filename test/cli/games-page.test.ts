import assert from 'node:assert/strict';
import { fen } from '../support/cli';
import { folderWith } from '../support/folders';

const MATE = '[SetUp "1"]\n[FEN "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1"]\n';

function exported(pgn: string, ...flags: string[]) {
  const result = fen(folderWith({ 'a.pgn': pgn }), ['export', 'a.pgn', '--to', 'html', ...flags]);
  return { ...result, body: /<main>([^]*)<\/main>/.exec(result.stdout)?.[1] ?? '' };
}

/** What is printed, with each diagram as its label in brackets. */
const onPaper = (pgn: string, ...flags: string[]) =>
  exported(pgn, ...flags)
    .body.replace(/<(figure|h1|dl)[^]*?<\/\1>/g, '')
    .replace(/<span class="on-paper">.*?<\/svg>(.*?)<\/span>/g, ' [$1] ')
    .replace(/<[^>]*>/g, '')
    .replace(/\s+/g, ' ')
    .trim();

describe('a PGN file as a page', () => {
  it('has the tags, moves, comments and variations of each game, with a board', () => {
    const game = '[White "A"]\n[Black "B"]\n[Date "????.??.??"]\n\n1. e4 {Best by test.} e5 (1... c5 $1) 2. Nf3 *\n\n';
    const { status, body, stdout } = exported(game + game);
    assert.equal(status, 0);
    assert.match(body, /<h2>2\. A – B<\/h2><dl><div><dt>White<\/dt> <dd>A<\/dd>/);
    assert.doesNotMatch(body, /Date/);
    assert.equal(body.match(/<div class="fen-board"><svg/g)?.length, 2);
    assert.equal(body.match(/class="fen-move[^>]*data-frame/g)?.length, 8);
    assert.match(stdout, /<script>/);
    assert.match(onPaper(game), /1\. e4 Best by test\. e5 \(1\.\.\. c5!\) 2\. Nf3 \[2\. Nf3\]$/);
  });

  it('prints a diagram at each mark, and leaves the mark out', () => {
    for (const mark of ['$201', 'D', '[#]', '{Diagram}', '{ Diagram [#] }', '{[#]}', '$201 {Diagram}'])
      assert.equal(onPaper(`1. e4! ${mark} e5 *`), '1. e4! [1. e4] e5 [1... e5]', mark);
    assert.equal(onPaper('1. e4 (1. d4 D) e5 $201 *'), '1. e4 (1. d4 [1. d4] ) e5 [1... e5]');
    assert.equal(onPaper('1. e4 {Plan D , see Diagram 2} e5 *'), '1. e4 Plan D , see Diagram 2 e5 [1... e5]');
  });

  it('prints the start position of a game with a FEN', () =>
    assert.equal(onPaper(`${MATE}\n1. Ra8# 1-0`), '[] 1. Ra8# 1-0 [1. Ra8#]'));

  it('follows --figurines, --lang and the Orientation tag', () => {
    assert.equal(onPaper('1. Nf3 *', '--figurines'), '1. ♘f3 [1. ♘f3]');
    const { stdout } = exported('[Orientation "black"]\n\n1. e4 *', '--lang', 'de');
    assert.match(stdout, /<html lang="de">[^]*Nächster Zug/);
    assert.match(stdout.match(/(?<=>)[a-h](?=<\/text>)/g)!.join(''), /^(?:hgfedcba)+$/);
  });

  it('keeps tags and comments as text', () => {
    const { body } = exported('[White "<img src=x> \\"Q\\""]\n\n1. e4 {<script>a</script>} *');
    assert.doesNotMatch(body, /<img|<script/);
    assert.match(body, /<dd>&#60;img src=x&#62; &#34;Q&#34;<[^]*&#60;script/);
  });

  it('shows a game that is not replayed as text, and says so', () => {
    const { status, body, stderr } = exported('\n12. Nf3 {Quiet.} Nc6 *');
    assert.equal(status, 0);
    assert.match(body, /<article><p class="fen-moves">12\. Nf3 <i> Quiet\. <\/i> Nc6<\/p>/);
    assert.match(stderr, /^a\.pgn:2: warning: This game is shown without a board: they begin/);
  });

  for (const [pgn, status, message] of [
    ['1. e4 *\n\n1. e5 *', 1, /^a\.pgn:3: error: .*e5/],
    ['', 2, /has no game/],
    ['1. e4 *\n\n'.repeat(501), 2, /at most 500 games/],
    [`1. e4 ${'(1. d4) '.repeat(200)}*\n\n`.repeat(250), 2, /at most 50,000 moves/],
    [`1. e4 {${'a '.repeat(500_000)}} *`, 2, /at most 1,000,000 characters/],
  ] as const)
    it(`is refused: ${message.source}`, () => {
      const result = exported(pgn);
      assert.deepEqual([result.status, result.stdout], [status, '']);
      assert.match(result.stderr, message);
    });
});
