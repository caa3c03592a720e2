import assert from 'node:assert/strict';
import { explainCode } from '../../core/ide';
import { fen } from '../support/cli';

const MATE = '6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1';

describe('fen svg', () => {
  it('takes arrows, squares, a caption and a size', () => {
    const { stdout } = fen('.', [
      'svg',
      MATE,
      '--arrows',
      'a1->a8/red',
      '--squares',
      'g8',
      '--caption',
      '<a>',
      '--size',
      '180',
    ]);
    assert.match(stdout, /^<svg [^>]*width="199".*#ffe014.*#b01818.*&#60;a&#62;/s);
  });
  it('names an arrow that it cannot read', () =>
    assert.match(fen('.', ['svg', MATE, '--arrows', 'a9']).stderr, /"a9" is no arrow/));
});

describe('moves in place of a FEN', () => {
  const AFTER = 'rnbqkbnr/pppp1ppp/8/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R b KQkq - 1 2';

  for (const words of [
    ['1. e4 e5 2. Nf3'],
    ['1.', 'e4', 'e5', '2.', 'Nf3'],
    ['e4 e5 Nf3'],
    ['1.e4 e5 ; Solid.\n2.Nf3 (2.f4 exf4) 1/2-1/2'],
    ['1. e4 e5 2. ♘f3'],
    ['--notation', 'de', '1. e4 e5 2. Sf3'],
  ])
    it(`are explained: ${JSON.stringify(words)}`, () => {
      const { status, stdout } = fen('.', ['explain', ...words]);
      assert.deepEqual([status, stdout.split('\n')[0]], [0, `After the moves: ${AFTER}`]);
      assert.match(stdout, /Black to move/);
    });

  it('are drawn, in a language that is not named', () =>
    assert.equal(fen('.', ['svg', '1. Sf3 Sf6 2. Sc3']).stdout, fen('.', ['svg', '1. Nf3 Nf6 2. Nc3']).stdout));

  for (const [moves, status, message] of [
    ['1. e4 e5 2. Nf4', 1, /1:13.*Nf4.*pgn\/illegal-move/s],
    ['1. e4 2. Nf3', 1, /Nf3/],
    ['12. Nf3', 2, /in the middle of a game/],
    ['1. e4 * 1. d4 *', 2, /one game/],
  ] as const)
    it(`give no board for ${moves}`, () => {
      const result = fen('.', ['svg', moves]);
      assert.deepEqual([result.status, result.stdout], [status, '']);
      assert.match(result.stderr, message);
    });

  it('are not read into a FEN from a numbered list', () =>
    assert.match(fen('.', ['svg', `1. ${MATE}`]).stdout, /White: king on e1/));
});

describe('fen explain CODE', () => {
  it("prints the rule's page", () =>
    assert.equal(fen('.', ['explain', 'side/invalid']).stdout, explainCode('side/invalid', '#')));
  it('names the code that may have been meant', () =>
    assert.match(fen('.', ['explain', 'side/invald']).stderr, /did you mean side\/invalid/));
});
