import assert from 'node:assert/strict';
import { Chess } from 'chessops/chess';
import { makeSanAndPlay } from 'chessops/san';
import fc from 'fast-check';
import { boardMovesOf } from '../../../../../core/chess';
import { writtenGameOf } from '../../../../../core/pgn';
import { analysed, check, fixed, problemsIn } from '../../../../support/marked';

const [UNREADABLE, SAN, INVALID] = ['pgn/unreadable-move', 'pgn/non-standard-san', 'pgn/invalid-result'];
const ROOKS = '6k1/r4ppp/8/8/8/8/5PPP/R5K1 w - -';
const fence = (moves: string) => `\`\`\`pgn\n${moves}\n\`\`\`\n`;

/** Each row is a text with one squiggle, its code, and the text after the first fix. */
const mends = (extension: string, rows: string[][]) =>
  rows.forEach(([marked, code, after]) =>
    it(JSON.stringify(marked), () => {
      check(extension, marked, code);
      assert.equal(fixed(extension, marked.replace(/[«»]/g, ''))[0], after);
      check(extension, after);
    }),
  );

describe('text that other programs refuse', () => {
  describe('a result', () => {
    mends('pgn', [
      ['1. c4 c5 «½-½»', INVALID, '1. c4 c5 1/2-1/2'],
      ['1. c4 c5 «0.5-0.5»\n1. e4 *', INVALID, '1. c4 c5 1/2-1/2\n1. e4 *'],
      ['[Result "«½-½»"]\n1. c4 ½-½', INVALID, '[Result "1/2-1/2"]\n1. c4 1/2-1/2'],
      ['[Result "«Draw»"]\n1. c4 1/2-1/2', INVALID, '[Result "1/2-1/2"]\n1. c4 1/2-1/2'],
      ['[Result "«Mate»"]\n1. f3 e5 2. g4 Qh4# *', INVALID, '[Result "0-1"]\n1. f3 e5 2. g4 Qh4# *'],
      ['[Result "1-0"]\n1. e4 «e5» {Fine}\n', 'pgn/missing-result', '[Result "1-0"]\n1. e4 e5 {Fine} 1-0\n'],
      ['[Event "A"]\r\n1. «e4» ; Best\r\n', 'pgn/missing-result', '[Event "A"]\r\n1. e4 ; Best\r\n*\r\n'],
    ]);

    it('is not asked of bare moves, of bare tags or in Markdown', () => {
      check('pgn', '1. e4 e5\n');
      check('pgn', '[Event "A"]\n');
      check('md', fence('[Result "Draw"]\n\n1. c4 c5 ½-½\n\n[Event "B"]\n\n1. g1-f3'));
    });
  });

  describe('words outside braces', () => {
    mends('pgn', [
      ['1. c4 e5 «a sharp choice» 2. Nc3 *', UNREADABLE, '1. c4 e5 {a sharp choice} 2. Nc3 *'],
      ['1. e4 «the d5 square is weak» e5 2. Nf3 *', UNREADABLE, '1. e4 {the d5 square is weak} e5 2. Nf3 *'],
      ['1. e4 e5 2. Qh5 «Threatens 3. Qxe5}» Nc6 *', UNREADABLE, '1. e4 e5 2. Qh5 {Threatens 3. Qxe5} Nc6 *'],
      ['1. e4 (1. d4 «is slower») e5 *', UNREADABLE, '1. e4 (1. d4 {is slower}) e5 *'],
      ['1. e4 «resigns» 1-0', UNREADABLE, '1. e4 {resigns} 1-0'],
    ]);

    it('hide no later fault', () =>
      void check('pgn', '1. e4 «good move» e5 «bad move» 2. «Ke3» *', UNREADABLE, UNREADABLE, 'pgn/illegal-move'));

    it('are a faulty move where a move is missing without them', () => {
      for (const marked of ['1. e4 «Nf» 2. d4 *', '1. e4 e5 2. «Nf» Nc6 *', '1. e4 «Nc» *'])
        assert.doesNotMatch(check('pgn', marked, UNREADABLE)[0].message, /looks like a comment/);
    });

    it('keep edits away from their game', () => {
      for (const text of ['1. c4 e5 a sharp choice 2. Nc3 *', '1. e4 --- 2. d4 *'])
        assert.equal(writtenGameOf(analysed('pgn', text).games[0]), undefined);
    });
  });

  describe('a move', () => {
    mends('pgn', [
      ['1. d4 d5 2. Bg5\n«Bg5» h6 3. e3 *', 'pgn/illegal-move', '1. d4 d5 2. Bg5 h6 3. e3 *'],
      ['1. e4 e5 2. Nf3 «---» 3. Nxe5 *', UNREADABLE, '1. e4 e5 2. Nf3 -- 3. Nxe5 *'],
      ['1. e4 e5 2. «---» Nc6 *', UNREADABLE, '1. e4 e5 2. -- Nc6 *'],
      ['1. «-e4» -e5 *', UNREADABLE, '1. e4 e5 *'],
      ['1. «e2-e4» f5 2. Qh5 g6 3. Qg6 *', SAN, '1. e4 f5 2. Qh5+ g6 3. Qxg6+ *'],
      ['1. f3 e5 2. g4 «Qh4+»! 0-1', SAN, '1. f3 e5 2. g4 Qh4#! 0-1'],
      ['1. «Ngf3» *', SAN, '1. Nf3 *'],
    ]);
    mends('epd', [
      [`${ROOKS} bm «Ra7»! h2h3;`, 'epd/non-standard-san', `${ROOKS} bm Rxa7! h3;`],
      [
        `${ROOKS} c0 «"A long»\nremark that\r\nwraps"; bm Rxa7;\n`,
        'epd/unclosed-string',
        `${ROOKS} c0 "A long remark that wraps"; bm Rxa7;\n`,
      ],
    ]);

    it('may have dashes and a late sign beside it', () => {
      check('pgn', '1. e4 f5 --- 2. Qh5 + g6 *');
      check('csv', `FEN,bm\n${ROOKS},Ra7\n`);
    });

    it('gets a hint exactly if chessops spells it otherwise', () => {
      const turns = fc.array(fc.nat(), { minLength: 60, maxLength: 120 });
      const property = fc.property(turns, (choices) => {
        const position = Chess.default();
        const sans = choices.flatMap((choice) => {
          const moves = boardMovesOf(position).filter(
            ({ from, to }) => !position.board.pawn.has(from) || (to >> 3) % 7,
          );
          return moves.length > 0 ? makeSanAndPlay(position, moves[choice % moves.length]) : [];
        });
        const standard = `${sans.join(' ')} *`;
        const bare = standard.replace(/[+#]|(?<=[NBRQK])x/g, '');
        assert.deepEqual(problemsIn('pgn', standard), []);
        if (bare !== standard) assert.equal(fixed('pgn', bare)[0], standard);
      });
      fc.assert(property, { seed: 35, numRuns: 60 });
    });
  });

  it('has its unmatched bracket reported although the FEN tag is faulty', () => {
    const codes = problemsIn('pgn', '[SetUp "1"]\n[FEN "8/8/8 w - - 0 1"]\n1. e4 e5) *').map(({ rule }) => rule.code);
    assert.equal(codes.at(-1), 'pgn/unmatched-bracket');
  });
});
