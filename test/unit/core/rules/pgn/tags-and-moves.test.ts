import assert from 'node:assert/strict';
import { PGN_RULES } from '../../../../../core/rules';
import { applyEdits } from '../../../../../core/text';
import { analysePgn, setUp } from '../../../../support/pgn';

interface Expectation {
  says?: RegExp;
  /** What the first problem's fixes make of the text. */
  fixed?: string[];
  /** The titles of those fixes, with "!" after a safe one. */
  titles?: string[];
  related?: string;
  isInMarkdown?: boolean;
}

/** «…» marks the span of each problem. */
function check(marked: string, codes: string[], { says, fixed, titles, related, isInMarkdown }: Expectation = {}) {
  const text = marked.replace(/[«»]/g, '');
  // These games leave out their results, to be short.
  const problems = analysePgn(text, { isInMarkdown }).problems.filter(({ rule }) => rule.code !== 'pgn/missing-result');
  const marks = problems.flatMap(({ start, end }) => [
    { start, end: start, text: '«' },
    { start: end, end, text: '»' },
  ]);
  assert.deepEqual([applyEdits(text, marks), problems.map(({ rule }) => rule.code)], [marked, codes]);
  const [first] = problems;
  if (says) assert.match(first.message, says);
  if (related) assert.equal(text.slice(first.related![0].start, first.related![0].end), related);
  const results = first?.fixes?.().map(({ edits }) => applyEdits(text, edits));
  const offered = first?.fixes?.().map(({ title, safe }) => title + (safe ? '!' : ''));
  if (titles) assert.deepEqual(offered, titles);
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
      check(`  «${FEN}»\n`, ['pgn/missing-setup'], { isInMarkdown: true, fixed: [`  [SetUp "1"] ${FEN}\n`] }));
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
    it('takes a colon after FEN for a broken tag', () => {
      for (const sign of [': ', ':', '=', ' = ', ' : ']) {
        const tag = FEN.replace(' ', sign);
        check(`[SetUp "1"] «${tag}» 18. Rad1`, ['pgn/broken-tag'], { fixed: [`[SetUp "1"] ${FEN} 18. Rad1`] });
      }
      check('[Note: "a"]\n*', []);
    });
    it('reads a tag whose parts stand on several lines', () => {
      const value = `"${ROOKS} b - - 0 18"`;
      for (const tag of [`[FEN\n${value}]`, `[FEN ${value}\r\n]`, `[\nFEN\n  ${value}\n]`]) {
        const text = `[Event "a"]\n${tag}\n[SetUp "1"]\n\n18...\va6\f*\n`;
        check(text, []);
        assert.equal(analysePgn(text).games[0].moves.length, 1);
      }
    });
    it("reports a tag that the next game's cuts short, and keeps the games apart", () => {
      for (const cut of ['[TimeControl "66+0.6', '[TimeControl "66"', '[TimeCon', '[TimeControl "']) {
        const marked = `[Event "A"]\n[SetUp "1"]\n${FEN}\n«${cut}»[Event "B"]\n[Result "*"]\n\n1. e4 *\n`;
        check(marked, ['pgn/broken-tag'], { says: /breaks off where the next game begins/ });
        assert.deepEqual(
          analysePgn(marked.replace(/[«»]/g, '')).games.map(({ title }) => title),
          ['A', 'B'],
        );
      }
    });
    it('names an odd space in a tag', () => {
      const titles = ['Write the tag with a plain space'];
      for (const tag of ['[Event«\u00A0»"a"]', '[«\u00A0»Event "a"]', '[Event "a"«\u00A0»]']) {
        check(tag, ['pgn/broken-tag'], { says: /no-break space, U\+00A0/, titles, fixed: ['[Event "a"]'] });
      }
    });
    it('reads odd spaces elsewhere as spaces', () => {
      const text = setUp(`${ROOKS} b - - 0 18`, '18.~...~a6~19.~a3~*~').replaceAll(']\n', ']~\n~');
      check(`[Event "a~b"]\n~\n${text}`.replaceAll('~', '\u00A0'), []);
    });
    it('names a second FEN tag, and judges no move if they differ', () => {
      const other = `[FEN "${E4} b KQkq - 0 1"]`;
      const game = (...tags: string[]) => `[SetUp "1"]\n${tags.join('\n')}\n\n1... e5 *`;
      check(game(FEN, `«${other}»`), ['pgn/duplicate-tag'], { related: FEN, fixed: [game(FEN), game(other)] });
      check(game(other, `«${other}»`), ['pgn/duplicate-tag'], { titles: ['Remove this FEN tag'] });
      check(`${FEN}\n«${other}»\n[SetUp "1"]\n1... e5`, ['pgn/duplicate-tag']);
      check('[Event "a"]\n[Variant "atomic"]\n«[Variant "horde"]»\n1. a5', ['pgn/duplicate-tag']);
    });
    it('says why Chess960 moves without a FEN are not replayed', () => {
      check('[Variant "«Chess960»"]\n1. e4 *', ['pgn/unknown-start']);
      check('[Variant "Chess960"]\n*', []);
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
    const OPEN = 'r5k1/5ppp/8/8/8/8/5PPP/R5K1';
    it('warns of a first move for Black that White could play too', () => {
      const titles = ['Give Black the move in the FEN', 'Number it 20.'];
      check(setUp(`${OPEN} w - - 0 20`, '20... «Ra4» *'), ['pgn/first-move-side'], { related: 'w', titles });
    });
    it('marks the first move when a later one shows the wrong side', () =>
      check(setUp(`${OPEN} w - - 0 1`, '1... «Ra4» 2. h3'), AGAINST, { says: /h3 cannot be played/ }));
    it('only hints at the dots of a puzzle', () => {
      check(setUp(`${OPEN} w - - 0 1`, '«1...» Ra4 h6'), ['pgn/move-number']);
      check(setUp(`${OPEN} b - - 0 1`, '«1.» Ra4 *'), ['pgn/move-number']);
      check(setUp(`${OPEN} b - - 0 1`, '1. Ra4 h3 2. h6'), []);
    });
    it('does not blame the side for a variation when the main line needs it', () =>
      check(setUp(`${OPEN} b - - 0 1`, '1. Ra4 h3 («h6»)'), ['pgn/illegal-move']));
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
    it('says that the FEN is the final position', () => {
      const says = /begin at the usual start, but the FEN tag holds the position after the last move/;
      check(setUp(`${E4} b KQkq - 0 1`, '1. «e4» *'), AGAINST, { says, fixed: ['\n1. e4 *\n'] });
      check(setUp(`${ROOKS} b - - 0 44`, '1. «e4» (1. d4) e5 2. Nf3'), AGAINST, { says: /holds another position/ });
    });
    it('blames the move in a game at odds', () =>
      check(setUp('rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/R1BQKBNR w KQkq - 0 1', '1. e4 e5 2. «Nc3» Nc6 3. Bc4'), [
        'pgn/illegal-move',
      ]));
    it('says that the first move has already been played', () => {
      const says = /^1\. Rf1 has already been played in the FEN: the white rook stands on f1/;
      const fen = `${ROOKS} b - - 0 18`;
      check(setUp(fen, '1. «Rf1» a6 2. a3'), AGAINST, { says, fixed: [setUp(fen, 'a6 2. a3')] });
      check(setUp(fen, '18. «0-0» a6'), AGAINST, { says: /^18\. 0-0 has already been played/ });
    });
    it('quotes a move as it is written', () => {
      check(setUp(`${ROOKS} w - - 0 18`, '1. a3 a6 2. «Kg3»'), ['pgn/illegal-move'], { says: /^2\. Kg3 cannot/ });
      check(setUp(`${ROOKS} w - - 0 18`, '1. a3 «Kg3»'), ['pgn/illegal-move'], { says: /^Kg3 cannot/ });
      check('1. e4 «♘f3»', ['pgn/illegal-move'], { says: /♘f3 is a move for White/ });
      check(setUp(`${OPEN} w - - 0 1`, '1... «♜a4» 2. h3'), AGAINST, { says: /^♜a4 goes/ });
    });
    it('adds nothing to a fault in the field itself', () => {
      const { problems } = analysePgn(setUp(`${ROOKS} b kz - 0 18`, '18... O-O *'));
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
    it('says whose turn it is', () => check('1. e4 «Nf3»', ['pgn/illegal-move'], { says: /Black's turn/ }));
    it('offers both readings', () =>
      check('d4 d5 Nf3 Nf6 «Nd2»!', ['pgn/ambiguous-move'], { fixed: ['d4 d5 Nf3 Nf6 Nbd2!', 'd4 d5 Nf3 Nf6 Nfd2!'] }));
    it('replaces an unknown letter, and does not drop it', () =>
      check('1. «Mf3» Nf6', ['pgn/unreadable-move'], { fixed: ['1. Nf3 Nf6'] }));
    it('refuses a null move in check', () => check('1. e4 f5 2. Qh5+ «--»', ['pgn/illegal-move'], { says: /pass/ }));
    it('hints once at zeros, and mends them all', () => {
      const opening = '1. e4 e5 2. Nf3 Nf6 3. Bc4 Bc5 4.';
      check(`${opening}«0-0» 0-0 0-1`, ['pgn/castling-zeros'], { fixed: [`${opening}O-O O-O 0-1`] });
    });
    it('knows a double forfeit', () => {
      const game = '[Result "0-0"]\n\n1. e4 e5 2. Nf3 Nf6 3. Bc4 Bc5';
      for (const text of ['[Result "0-0"]\n\n0-0\n', `${game} 0-0`, `${game} 4. O-O 0-0 {both}`]) check(text, []);
      check(`${game} 4. «0-0» 0-0`, ['pgn/castling-zeros'], { fixed: [`${game} 4. O-O 0-0`] });
    });
    it('says which move is missing', () => {
      check('1. e4 e5 2. Nf3 3. «Bb5»', ['pgn/illegal-move'], { says: /^Black's move 2 is missing before 3\. Bb5/ });
      check('1. e4 e5 2... «Nc6»', ['pgn/illegal-move'], { says: /^White's move 2 is missing/ });
      check('1. e4 e5 2. Nf3 Nc6 3. d4 exd4 4. c3 5. «Nxd4» d6', ['pgn/illegal-move'], { says: /move 4 is missing/ });
      check(setUp('r5k1/5ppp/8/8/8/8/5PPP/R5K1 w - - 0 9', '9. h3 10. «Ra4» h6'), ['pgn/illegal-move'], {
        says: /move 9 is/,
      });
      check('1. e4 e5 (2. «Nf3»)', ['pgn/illegal-move'], { says: /answers e5/ });
    });
    it('asks for parentheses where a number is repeated', () => {
      const says = /has the same number as .* parentheses/;
      check('1. e4 {best} 1. «d4»', ['pgn/illegal-move'], { says, related: 'e4' });
      check('1. e4 e5 1... «c5»', ['pgn/illegal-move'], { says, related: 'e5' });
      check(setUp(`${ROOKS} w - - 0 18`, '1. a3 1. «a4»'), ['pgn/illegal-move'], { says });
      check('1. e4 1. «e4» e5', ['pgn/illegal-move'], { says: /written twice/ });
    });
    it('names a typeset dash in a move or a result', () => {
      const opening = 'Nf3 a6 g3 a5 Bg2 a4';
      const plain = { '0–0': 'O-O', 'O—O': 'O-O', 'e2–e4': 'e2-e4', '1–0': '1-0', '½–½': '1/2-1/2' };
      for (const [typeset, wanted] of Object.entries(plain)) {
        const expected = { titles: [`Change to ${wanted}!`], fixed: [`${opening} ${wanted}`], says: /, U\+/ };
        check(`${opening} «${typeset}»`, ['pgn/look-alike'], expected);
      }
      check('[Result "«0–1»"]', ['pgn/look-alike'], { titles: ['Change to 0-1'] });
    });
    it('does not hand a rightly numbered move to the other side', () =>
      check(setUp('8/8/4k3/8/8/4K3/4P3/8 w - - 0 1', '1. «Kd5»'), ['pgn/illegal-move'], { says: /reach d5\.$/ }));
    it('names a Cyrillic letter, and plays on', () => {
      const says = /a Cyrillic letter, U\+04/;
      check('1. «е4» d5 2. «eхd5»! a6 3. «Nс3»', Array(3).fill('pgn/look-alike'), { says, titles: ['Change to e4!'] });
      for (const move of ['О-О', 'O-О']) {
        check(`Nf3 a6 g3 a5 Bg2 a4 «${move}»`, ['pgn/look-alike'], { says, fixed: ['Nf3 a6 g3 a5 Bg2 a4 O-O'] });
      }
      check('1. «е5» e6', ['pgn/look-alike'], { fixed: ['1. e5 e6'] });
      check('1. «Nф3»', ['pgn/unreadable-move'], { says });
    });
    it('does not guess between a king and a Russian knight', () => {
      const titles = ['Play Ke2', 'Play Qe2', 'Play Be2', 'Play Ne2'].sort();
      const [{ fixes }] = analysePgn('1. e4 Nc6 2. Кe2').problems;
      assert.deepEqual(
        fixes?.()
          .map(({ title, safe }) => safe ?? title)
          .sort(),
        titles,
      );
    });
    it('reports a result that the moves go on after, and replays them', () => {
      check('1. e4 e5 «1-0» 2. Nf3 *', ['pgn/early-result'], { fixed: ['1. e4 e5 2. Nf3 *'] });
      check('1. e4 e5 «1-0»\n2. «Ke3» *', ['pgn/early-result', 'pgn/illegal-move']);
      check('1. e4 «*» e5 *', ['pgn/early-result']);
      check('e4 e5 1-0 d4 d5 * 23. Qh7 *', []);
    });
  });

  describe('brackets', () => {
    it('reports an unclosed comment, and checks the next game', () =>
      check('1. e4 (1. d4 «{»oops) *\n\n[Event "b"]\n1. «e5» {c}', ['pgn/unclosed-comment', 'pgn/illegal-move']));
    it('reports a comment that runs into the next', () =>
      check('1. e4 «{»a e5 2. Nf3 {b} Nc6 3. Bb5 a6 4. Ba4 Nf6 5. O-O *', ['pgn/unclosed-comment']));
    it('reports a comment that swallows moves though the rest is legal', () => {
      check('1. e4 «{»oops e5 2. Nf3 {ok} Nc6 *', ['pgn/unclosed-comment']);
      check(setUp('r5k1/5ppp/8/8/8/8/5PPP/R5K1 b - - 0 9', '9... h6 «{»a 10. h3 {b} 10... Ra4'), [
        'pgn/unclosed-comment',
      ]);
    });
    it('allows a brace within a comment', () => {
      for (const words of ['a', 'or c5', 'or 1... c5 2. Nf3']) check(`1. e4 {${words} { b} e5 2. Nf3 *`, []);
    });
    it('hides what follows from an unclosed variation', () =>
      check('1. e4 «(»1. d4 d5 1... e5 2. Nf3 *', ['pgn/unclosed-variation']));
    it('hides what follows from a missing opener', () => check('1. e4 «good move}» e5', ['pgn/unreadable-move']));
    it('reads the game after stray text', () =>
      check('«My games (2 of them)»\n1. «e5» *', ['pgn/stray-text', 'pgn/illegal-move']));
  });

  describe('in a fence', () => {
    it('checks a game from move 1', () => check('1. «e5»', ['pgn/illegal-move'], { isInMarkdown: true }));
    it('leaves a fragment alone', () => check('[Event "a"]\n23. Qxh7+ (and so on', [], { isInMarkdown: true }));
  });
});
