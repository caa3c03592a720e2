import assert from 'node:assert/strict';
import { PGN_RULES } from '../../core/rules/pgn';
import { applyEdits } from '../../core/text';
import { analysePgn, setUp } from '../support/pgn';

interface Expectation {
  says?: RegExp;
  /** What the first problem's fixes make of the text. */
  fixed?: string[];
  related?: string;
  isFence?: boolean;
}

/** «…» marks the span of each problem. */
function check(marked: string, codes: string[], { says, fixed, related, isFence }: Expectation = {}) {
  const text = marked.replace(/[«»]/g, '');
  const problems = analysePgn(text, { isFence }).problems.sort((a, b) => a.start - b.start);
  const marks = problems.flatMap(({ start, end }) => [
    { start, end: start, text: '«' },
    { start: end, end, text: '»' },
  ]);
  assert.deepEqual([applyEdits(text, marks), problems.map(({ rule }) => rule.code)], [marked, codes]);
  const [first] = problems;
  if (says) assert.match(first.message, says);
  if (related) assert.equal(text.slice(first.related![0].start, first.related![0].end), related);
  const results = first?.fixes?.().map(({ edits }) => applyEdits(text, edits));
  if (fixed) assert.deepEqual(results, fixed);
}

const ROOKS = 'r3k2r/pp3ppp/8/8/8/8/PP3PPP/R4RK1';
const FEN = `[FEN "${ROOKS} w - - 0 18"]`;
const E4 = 'rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR';

describe('PGN rules', () => {
  for (const { code, example } of PGN_RULES) {
    it(`${code} has an example that breaks it alone`, () => {
      const codes = analysePgn(example).problems.map(({ rule }) => rule.code);
      assert.deepEqual(codes, [code]);
    });
  }

  describe('tags', () => {
    it('adds SetUp with the line ends and indentation of the file', () => {
      for (const gap of ['\n', '\r\n', '\r', '\n  ', ' ']) {
        const fixed = [`[Event "?"]${gap}[SetUp "1"]${gap}${FEN}`];
        check(`[Event "?"]${gap}«${FEN}»`, ['pgn/missing-setup'], { fixed });
      }
      check(`«${FEN}»\r\n*`, ['pgn/missing-setup'], { fixed: [`[SetUp "1"]\r\n${FEN}\r\n*`] });
    });
    it('adds no line to an indented fence', () =>
      check(`  «${FEN}»\n`, ['pgn/missing-setup'], { isFence: true, fixed: [`  [SetUp "1"] ${FEN}\n`] }));
    it('corrects SetUp "0"', () =>
      check(`«[SetUp "0"]»${FEN}`, ['pgn/missing-setup'], { fixed: [`[SetUp "1"]${FEN}`] }));
    it('judges no move without the promised FEN', () => check('«[SetUp "1"]»\n1. Qh7', ['pgn/missing-fen']));
    it('reads a miscased tag', () =>
      check(`[«Setup» "1"]${FEN} 18. Rad1`, ['pgn/tag-case'], { fixed: [`[SetUp "1"]${FEN} 18. Rad1`] }));
    it('reads and repairs a broken tag', () => {
      const value = `${ROOKS} w - - 0 18`;
      for (const tag of [
        `[FEN "${value}]`,
        `[FEN "${value}"`,
        `[FEN ${value}]`,
        `[FEN “${value}”]`,
        `FEN "${value}"]`,
      ]) {
        check(`[SetUp "1"]\n«${tag}»\n18. Rad1`, ['pgn/broken-tag'], { fixed: [`[SetUp "1"]\n${FEN}\n18. Rad1`] });
      }
      check('«[Event "a\nb"]»\n*', ['pgn/broken-tag'], { fixed: ['[Event "a b"]\n*'] });
    });
    it('gives an unknown variant one hint', () =>
      check(setUp('9/9 w', '1. S@z9', '[Variant "«shogi»"]\n'), ['record/unknown-variant']));
  });

  describe('the FEN against its game', () => {
    const AGAINST = ['pgn/move-against-fen'];
    it('finds the wrong side to move', () => {
      const fixed = [setUp(`${ROOKS} b - - 0 18`, '18... a6 19. a3')];
      check(setUp(`${ROOKS} w - - 0 18`, '18... «a6» 19. a3'), AGAINST, { related: 'w', fixed, says: /side to move/ });
    });
    it('blames the move when the numbers and the reply side with the FEN', () =>
      check(setUp(`${ROOKS} w - - 0 18`, '18. «a6» h6'), ['pgn/illegal-move']));
    it('finds a missing castling right, once', () => {
      const moves = '18. a3 «O-O» (18... a6 19. a4 O-O)';
      const fixed = [setUp(`${ROOKS} w kq - 0 18`, moves.replace(/[«»]/g, ''))];
      check(setUp(`${ROOKS} w q - 0 18`, moves), AGAINST, { related: 'q', fixed, says: /18\.\.\. O-O.*castling/ });
    });
    it('blames the move when the king has moved since', () =>
      check(setUp(`${ROOKS} b - - 0 18`, 'Ke7 a3 Ke8 a4 «O-O»'), ['pgn/illegal-move']));
    it('finds a missing en passant square', () => {
      const fixed = [setUp('k7/8/8/3pP3/8/8/8/K7 w - d6 0 1', '1. exd6')];
      check(setUp('k7/8/8/3pP3/8/8/8/K7 w - - 0 1', '1. «exd6»'), AGAINST, { fixed, says: /en passant/ });
    });
    it('adds nothing to a fault in the field itself', () => {
      const { problems } = analysePgn(setUp(`${ROOKS} b kz - 0 18`, '18... O-O'));
      const groups = problems.map(({ rule }) => rule.code.split('/')[0]);
      assert.deepEqual(groups, ['castling']);
    });
    it('hints once at other move numbers', () => {
      const fixed = [setUp(`${ROOKS} w - - 0 1`, '1. a3 a6 2. a4')];
      check(setUp(`${ROOKS} w - - 0 18`, '«1.» a3 a6 2. a4'), ['pgn/move-number'], { fixed });
    });
    it('accepts any position of the main line as CurrentPosition', () =>
      check(`[CurrentPosition "${E4} b - -"]\n1. e4 e5`, []));
    it('does not accept one of a variation', () =>
      check(`[CurrentPosition "«${E4} b KQkq - 0 1»"]\n1. d4 (1. e4)`, ['pgn/current-position'], { related: 'd4' }));
    it("corrects CurrentPosition's side", () => {
      const fixed = [`[CurrentPosition "${E4} b KQkq - 0 2"]\n1. e4`];
      check(`[CurrentPosition "${E4} «w» KQkq - 0 2"]\n1. e4`, ['pgn/current-position'], { fixed });
    });
    it('does not compare with a line that broke off', () =>
      check(`[CurrentPosition "${E4} b KQkq -"]\n1. «e5»`, ['pgn/illegal-move']));
    it("judges a comment's FEN by the start position's variant", () => {
      const later = '2r1k1r1/5p2/8/8/8/8/6P1/6K1 b kq - 0 20';
      check(setUp(later.replace('kq', 'gc'), `{ ${later} }`), []);
    });
  });

  describe('moves', () => {
    it('stops one line, and goes on with the others', () =>
      check('1. e4 (1. «d5» e9) e5 2. «Ke3» (2. «Qh6») Qh1 (2... Ka1) *\n1. «e5»', Array(4).fill('pgn/illegal-move')));
    it('says whose turn it is', () => check('1. e4 2. «Nf3»', ['pgn/illegal-move'], { says: /Black's turn/ }));
    it('offers both readings', () =>
      check('d4 d5 Nf3 Nf6 «Nd2»!', ['pgn/ambiguous-move'], { fixed: ['d4 d5 Nf3 Nf6 Nbd2!', 'd4 d5 Nf3 Nf6 Nfd2!'] }));
    it('translates a letter', () => check('1. «Sf3» Sf6', ['pgn/unreadable-move'], { fixed: ['1. Nf3 Sf6'] }));
    it('refuses a null move in check', () => check('1. e4 f5 2. Qh5+ «--»', ['pgn/illegal-move'], { says: /pass/ }));
    it('hints once at zeros, and mends them all', () => {
      const opening = '1. e4 e5 2. Nf3 Nf6 3. Bc4 Bc5 4.';
      check(`${opening}«0-0» 0-0 0-1`, ['pgn/castling-zeros'], { fixed: [`${opening}O-O O-O 0-1`] });
    });
    it('knows a double forfeit', () => check('[Result "0-0"]\n\n0-0\n', []));
  });

  describe('brackets', () => {
    it('reports an unclosed comment, and checks the next game', () =>
      check('1. e4 (1. d4 «{»oops) *\n\n[Event "b"]\n1. «e5» {c}', ['pgn/unclosed-comment', 'pgn/illegal-move']));
    it('reports a comment that runs into the next', () =>
      check('1. e4 «{»a e5 2. Nf3 {b} Nc6 3. Bb5 a6 4. Ba4 Nf6 5. O-O *', ['pgn/unclosed-comment']));
    it('allows a brace within a comment', () => check('1. e4 {a { b} e5 2. Nf3 *', []));
    it('hides what follows from an unclosed variation', () =>
      check('1. e4 «(»1. d4 d5 1... e5 2. Nf3 *', ['pgn/unclosed-variation']));
    it('hides what follows from a missing opener', () => check('1. e4 «good» move} e5', ['pgn/unreadable-move']));
    it('reads the game after stray text', () =>
      check('«My games (2 of them)»\n1. «e5» *', ['pgn/stray-text', 'pgn/illegal-move']));
  });

  describe('in a fence', () => {
    it('checks a game from move 1', () => check('1. «e5»', ['pgn/illegal-move'], { isFence: true }));
    it('leaves a fragment alone', () => check('[Event "a"]\n23. Qxh7+ (and so on', [], { isFence: true }));
  });
});
