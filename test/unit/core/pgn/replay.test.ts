import assert from 'node:assert/strict';
import { makeSquare } from 'chessops/util';
import { defaultPosition } from 'chessops/variant';
import fc from 'fast-check';
import { VARIANTS } from '../../../../core/chess';
import { fenOf, labelOf, moveAt, moveBefore, positionAfter, squaresOfMove } from '../../../../core/pgn';
import { analysePgn, randomMovetext, setUp } from '../../../support/pgn';
import { seeded } from '../../../support/random-games';
import { rounds } from '../../../support/rounds';

const movesOf = (text: string, isInMarkdown = false) =>
  analysePgn(text, { isInMarkdown }).games.map((game) => game.moves.map(({ san }) => san).join(' '));

function atCursor(marked: string) {
  const offset = marked.indexOf('‸');
  return { offset, game: analysePgn(marked.replace('‸', '')).games[0] };
}

function fenAt(marked: string) {
  const { game, offset } = atCursor(marked);
  return fenOf(positionAfter(game, moveAt(game, offset)));
}

describe('replaying PGN', () => {
  const spellings = [
    '1. e4 e5 2. Nf3 Nc6 *',
    '[Übung "a"]\n[Site "b"]\n1.e4e5 2.Nf3Nc6',
    '1.e4e52.Nf3Nc61-0',
    '1 e4 e5, 2 Nf3 Nc6 ½-½',
    'e2e4 e7-e5 g1f3 Nb8-c6',
    '1. e4 1. ... e5 2. ♘f3 2… ♞c6',
    '1. e4 e5 2. ♘\uFE0Ff3 ♞\uFE0Ec6',
    '1. e4!? $14 e5?? +- 2. Nf3+- N ± Nc6 +/= (=)',
    '1. e4 {a (b} e5 ; c {\n% d (\n2. Nf3 [%clk 0:01:00] {\n[%eval 0.3]} Nc6',
    '\uFEFF[Event "a \\"] b"] [Site "the "big" hall"] [Path "c:\\"] 1.\u00A0e4 e5\r\n2.\r\nNf3 Nc6\u001A',
  ];
  for (const text of spellings) {
    it(`reads ${JSON.stringify(text)}`, () => {
      assert.deepEqual(movesOf(text), ['e4 e5 Nf3 Nc6']);
      assert.deepEqual(analysePgn(text, { isInMarkdown: true }).problems, []);
    });
  }

  it('reads en passant marks, bare promotions and null moves', () => {
    const text = '1. e4 -- 2. e5 d5 3. exd6e.p. Z0 4. dxc7 f5 5. cxb8Q f4 6. g4 fxg3 e.p. 7. Qxa8';
    assert.deepEqual(movesOf(text), ['e4 -- e5 d5 exd6 -- dxc7 f5 cxb8=Q f4 g4 fxg3 Qxa8']);
  });

  it('reads pawn captures that name only files', () => {
    assert.deepEqual(movesOf('1.e4 e5 2.f4 ef!? 3.g4 fxg e.p. 4.a3 g:h, 5.a4 hg=Q'), [
      'e4 e5 f4 exf4 g4 fxg3 a3 gxh2 a4 hxg1=Q',
    ]);
    assert.equal(analysePgn('1. e4 1-0 de Firmian won').problems[0].rule.code, 'pgn/stray-text');
  });

  it('finds the position in a nested variation', () => {
    const fen = 'rnbqkbnr/pp1ppppp/8/2p5/4P3/5N2/PPPP1PPP/RNBQKB1R b KQkq - 1 2';
    assert.equal(fenAt('1. d4 (1. e4 c5 (1... e5) 2. ‸Nf3) 1... d5 *'), fen);
  });

  it('writes the en passant square only for a legal capture, and any clock', () => {
    assert.match(fenAt('1. ‸e4'), / b KQkq - 0 1$/);
    assert.match(fenAt('1. e4 a6 2. e5 ‸d5'), / w KQkq d6 0 3$/);
    assert.match(fenAt(setUp('k7/8/8/8/8/8/8/K6R w - - 200 12000', '‸Rh2')), / 201 12000$/);
  });

  it('builds the tree with the main line first', () => {
    const [game] = analysePgn('1. e4 (1. d4) (1. c4) e5 (1... c5 2. Nf3) *').games;
    assert.deepEqual(game.children.map(labelOf), ['1. e4', '1. d4', '1. c4']);
    assert.deepEqual(game.children[0].children.map(labelOf), ['1... e5', '1... c5']);
  });

  it('finds the move before the cursor in its own line', () => {
    const before = (marked: string) => moveBefore(atCursor(marked).game, atCursor(marked).offset)?.san;
    assert.equal(before('1. e4 e5 (1... c5‸) *'), 'c5');
    assert.equal(before('1. e4 e5 (1... c5) ‸ *'), 'e5');
    assert.equal(before('1. e4 e5 (‸1... c5) *'), 'e4');
    assert.equal(before('1.‸ e4 *'), undefined);
  });

  it("marks the king's squares for castling, in Chess960 too", () => {
    const [game] = analysePgn(setUp('rk6/8/8/8/8/8/8/4K2R w Ha - 0 1', '1. O-O O-O-O')).games;
    assert.deepEqual(game.moves.flatMap(squaresOfMove).map(makeSquare), ['e1', 'g1', 'b8', 'c8']);
  });

  it('castles in Giveaway', () => {
    assert.deepEqual(movesOf('[Variant "giveaway"] 1. Nf3 a6 2. g3 a5 3. Bg2 a4 4. O-O'), ['Nf3 a6 g3 a5 Bg2 a4 O-O']);
  });

  it('tells games apart on one line, and without results', () => {
    assert.deepEqual(movesOf('1. e4 1-0 1. d4 * [Event "a"] 1. c4\n\n1. f4'), ['e4', 'd4', 'c4', 'f4']);
  });

  it('gives each game its span and title', () => {
    const games = ['[White "A"]\n[Black "B \\"C\\""]\n[Event "D"]\n\n1. e4 * {e}', '[Event "?"]\n\n*'];
    const text = `\n${games.join('\n\n')}\n\n`;
    const found = analysePgn(text).games.map(({ start, end, title }) => [text.slice(start, end), title]);
    assert.deepEqual(found, [
      [games[0], 'A – B "C", D'],
      [games[1], ''],
    ]);
  });

  it('replays nothing whose start is unknown', () => {
    for (const tags of ['[Variant "shogi"]', '[Variant "Chess960"]', '[SetUp "1"]', '[FEN "8/8/8/8/8/8/8/8 w - -"]']) {
      assert.deepEqual(movesOf(`${tags}\n1. e4`), [''], tags);
    }
    for (const fragment of ['12. Nf3 Nf6', '1... e5', 'Nf3 Nf6']) assert.deepEqual(movesOf(fragment, true), ['']);
  });

  it('stops where a fence leaves moves out', () => {
    assert.deepEqual(movesOf('1. e4 e5 ... 20. Nf3 Qxh2#', true), ['e4 e5']);
  });

  for (const { id, rules } of VARIANTS.filter((variant) => !variant.chess960 && variant.id !== 'giveaway')) {
    it(`follows random ${id} games without a complaint`, () => {
      for (let seed = 1; seed <= 5; seed++) {
        const position = defaultPosition(rules);
        const { games, problems } = analysePgn(`[Variant "${id}"]\n\n${randomMovetext(position, seeded(seed), 120)}*`);
        assert.deepEqual(problems, []);
        assert.equal(fenOf(positionAfter(games[0], games[0].moves.at(-1))), fenOf(position));
      }
    });
  }
});

describe('PGN of any shape', () => {
  it('never throws, and keeps spans and edits in bounds', () => {
    const piece = fc.constantFrom(
      ...['[SetUp "1"]', '[FEN "r3k3/8/8/3pP3/8/8/8/4K2R w - - 0 1"]', '[CurrentPosition "k7/8/8/8/8/8/8/K7 w"]'],
      ...['[Variant "atomic"]', '[Fen ', '[Event "', '"]', 'e4', 'e5', 'exd6', 'Kd7', 'O-O', '0-0-0', 'e1h1', 'K@e4'],
      ...['--', '1.', '2...', '*', '(', ')', '{', '}', ';', '%', '$', ' ', ' ', '\n', '\r\n\r\n'],
    );
    const texts = fc.array(fc.oneof({ arbitrary: piece, weight: 12 }, fc.string({ unit: 'binary', maxLength: 3 })), {
      size: 'medium',
    });
    const property = fc.property(texts, fc.boolean(), (pieces, isInMarkdown) => {
      const text = pieces.join('');
      const { games, problems } = analysePgn(text, { isInMarkdown });
      const spans = [
        ...games.flatMap((game) => [game, ...game.moves, ...game.tags.flatMap((tag) => [tag, tag.name, tag.value])]),
        ...problems.flatMap((found) => [found, ...(found.related ?? [])]),
        ...problems.flatMap((found) => found.fixes?.() ?? []).flatMap(({ edits }) => edits),
      ];
      for (const { start, end } of spans) assert.ok(0 <= start && start <= end && end <= text.length);
      for (const game of games) for (const node of game.moves) fenOf(positionAfter(game, node));
    });
    fc.assert(property, { seed: 1, numRuns: rounds(2000) });
  });

  const floods = {
    '(': 'pgn/too-deep',
    '{': 'pgn/unclosed-comment',
    ')': 'pgn/unmatched-bracket',
    x: 'pgn/unreadable-move',
  };
  for (const [character, code] of Object.entries(floods)) {
    it(`gives a million "${character}" one diagnostic, and reads the next game`, () => {
      const { games, problems } = analysePgn(`1. e4 ${character.repeat(1e6)}\n[Event "a"]\n1. d4 *`);
      assert.deepEqual([problems.map(({ rule }) => rule.code), games[1].moves[0].san], [[code], 'd4']);
    });
  }

  it('reads a tag of ten million characters', () => {
    assert.deepEqual(movesOf(`[Event "${'€'.repeat(1e7)}"]\n1. e4`), ['e4']);
  });

  it('reports at most 100 failed moves in a game', () => {
    assert.equal(analysePgn(`1. e4 ${'(1. e5) '.repeat(200)}`).problems.length, 100);
  });

  it('follows 1,000 levels of variations, and a game of 100,000 plies', () => {
    assert.equal(analysePgn(`1. e4 ${'(1. d4 '.repeat(1000)}${')'.repeat(1000)} e5`).games[0].moves.length, 1002);
    const [game] = analysePgn('Nf3 Nf6 Ng1 Ng8 '.repeat(25_000)).games;
    assert.match(fenOf(positionAfter(game, game.moves.at(-1))), / 100000 50001$/);
  });
});
