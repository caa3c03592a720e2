import assert from 'node:assert/strict';
import { makeSquare } from 'chessops/util';
import fc from 'fast-check';
import { START_FEN } from '../../../../../core/chess';
import {
  branchesAt,
  cellSpans,
  commentTextOn,
  describeChange,
  focusAt,
  gameSteps,
  labelOfFocus,
  viewInScene,
} from '../../../../../core/ide';
import { commentOffset } from '../../../../../core/pgn';
import { analysed } from '../../../../support/marked';
import { rounds } from '../../../../support/rounds';

/** What the panel shows with the cursor at the `^`, or else at the start. */
function shown(marked: string, language = 'fen') {
  const text = marked.replace('^', '');
  const cursor = Math.max(marked.indexOf('^'), 0);
  const analysis = analysed(language, text);
  const focus = focusAt(analysis, text, cursor)!;
  if (focus && 'reason' in focus) throw new Error(focus.reason);
  const problems = analysis.problems.map((found) => ({ ...found, level: found.rule.level }));
  const view = focus && viewInScene(focus, { problems, cursor });
  return { text, focus, view };
}

const names = (squares: readonly number[] = []) => squares.map(makeSquare).sort();
const KINGS = '4k3/8/8/8/8/8/8/4K3';

describe('the view of a FEN', () => {
  it('marks the squares under the cursor', () => {
    assert.deepEqual(names(shown('4k^3/8/8/8/8/8/8/4K3 w - - 0 1').view.cursor?.squares), ['f8', 'g8', 'h8']);
  });

  it('marks the squares that a problem names', () => {
    const { view } = shown(`${KINGS} w k - 0 1`);
    assert.match(view.problems[0].message, /h8/);
    assert(names(view.picture.problemSquares).includes('h8'));
    assert.equal(view.lock, undefined);
  });

  it('draws what it can of a half-typed FEN, and locks it', () => {
    const { view } = shown('rnbqkbnr/ppp');
    assert.equal(view.picture.board.filter(Boolean).length, 11);
    assert.match(view.lock!, /placement/);
    assert.equal(view.lichessUrl, undefined);
  });

  it('says how the game stands', () => {
    assert.equal(shown('R3k3/8/4K3/8/8/8/8/8 b - - 1 9').view.status, 'Checkmate: White has won');
    assert.equal(shown('R3k3/8/8/8/8/8/8/4K3 b - - 1 9').view.status, 'Black to move, in check');
    assert.equal(shown('k7/2Q5/8/8/8/8/8/4K3 b - - 1 9').view.status, 'Stalemate: Black cannot move');
  });

  it('offers only the rights and en passant squares that are possible', () => {
    const { view } = shown('4k2r/8/8/p2p4/8/8/8/R3K3 w Q - 0 9');
    assert.deepEqual(names(view.rights.filter((right) => right.isPossible).map((right) => right.rook)), ['a1', 'h8']);
    assert.deepEqual(names(view.enPassantSquares), ['a6', 'd6']);
  });

  it('links to Lichess in the variant', () => {
    assert.equal(shown(`${KINGS} b - -`).view.lichessUrl, `https://lichess.org/analysis/standard/${KINGS}_b_-_-_0_1`);
    assert.equal(shown(`${KINGS} b - - hmvc 7; fmvn 31;`).view.completeFen, `${KINGS} b - - 7 31`);
    assert.match(shown(`${KINGS} b - - fmvn 31;`).view.lichessUrl!, /_b_-_-_0_31$/);
    assert.match(shown(`${KINGS}[Q] w - - 0 1`).view.lichessUrl!, /\/crazyhouse\/.*%5BQ%5D_w/);
  });

  it("takes a fence's keys", () => {
    const { view } = shown(
      `\`\`\`fen\nfen: ^${KINGS}\norientation: black\narrows: e1->e2\ncaption: Kings\n\`\`\``,
      'markdown',
    );
    assert.deepEqual(
      [view.orientation, view.picture.caption, view.picture.arrows],
      ['black', 'Kings', [{ from: 4, to: 12 }]],
    );
  });

  it("finds each square's character", () => {
    const { text, focus } = shown(`Look: ^${KINGS}`, 'markdown');
    const letters = cellSpans(focus.record!).map((span) => text.slice(span!.start, span!.end));
    assert.equal(letters.slice(0, 8).join(''), '4444K333');
  });

  it('prefers a FEN on the line of the cursor', () => {
    assert.equal(shown(`One: ${START_FEN}\nTw^o: ${KINGS}`, 'markdown').view.fen, KINGS);
    assert.equal(shown(`One: ${START_FEN}\nTw^o:\n${KINGS}`, 'markdown').view.fen, START_FEN);
  });

  it('survives any damage to a FEN', () => {
    const damage = fc.tuple(
      fc.nat(START_FEN.length),
      fc.nat(9),
      fc.string({ unit: fc.constantFrom(...'kKqP189/ -w[]~+é') }),
    );
    fc.assert(
      fc.property(damage, ([at, cut, added]) => {
        const { view } = shown(`r${START_FEN.slice(1, at)}^${added}${START_FEN.slice(at + cut)}`);
        assert.equal(view.picture.board.length, 64);
      }),
      { numRuns: rounds(1000), seed: 1 },
    );
  });
});

describe('the view of a game', () => {
  const GAME = '[White "A"]\n[Black "B"]\n\n1. e4 e5!? $1 (1... c5 2. Nc3) {Open.} 2. Nf3 *\n';
  const before = (word: string) => shown(GAME.replace(word, `^${word}`), 'pgn');

  it('shows the position after the move, marked and locked', () => {
    const { view } = before('c5');
    assert.equal(view.fen, 'rnbqkbnr/pp1ppppp/8/2p5/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2');
    assert.deepEqual(names(view.picture.marks), ['c5', 'c7']);
    assert.match(view.lock!, /follows from the moves/);
  });

  it('keeps to the line of play between moves', () => {
    assert.deepEqual(
      ['Black', 'Open', '*'].map((word) => labelOfFocus(before(word).focus)),
      ['Start', '1... e5!?', '2. Nf3'],
    );
    assert.equal(labelOfFocus(shown('1. e4 e5  ^', 'pgn').focus), '1... e5');
  });

  it('steps within a variation', () => {
    const { game, move } = before('c5').focus;
    const [back, forward] = [GAME.indexOf('e4'), GAME.indexOf('Nc3')];
    assert.deepEqual(gameSteps(game!, move), { first: 0, back, forward, last: forward });
  });

  it('steps into no variation by itself', () => {
    const { game, move } = shown('1. e4 ^e5 2. Ke3 (2. Nf3) *', 'pgn').focus;
    assert.equal(gameSteps(game!, move).forward, undefined);
    assert.deepEqual(
      branchesAt(game!, move).next.map(({ san }) => san),
      ['Nf3'],
    );
  });

  it("gives a move's own comments", () => {
    const comment = (marked: string) => {
      const { focus } = shown(marked, 'pgn');
      return commentTextOn(focus.game!, focus.move);
    };
    assert.equal(comment('^{Intro} 1. e4 {a} *'), 'Intro');
    assert.equal(comment('1. ^e4 {a\n[%clk 0:01:00]} {b} e5 {c} ({Or} 1... c5 {d}) *'), 'a b');
    assert.equal(comment('1. e4 ^e5 {c} ({Or} 1... c5 {d}) {e} *'), 'c e');
  });

  it('says why moves have no position', () => {
    const reasons: [string, RegExp, string?][] = [
      ['1. e4 e5 2. Ke3 ^Nc6 *', /"Ke3" cannot be played/],
      ['1. e4 e5 2. Ke3 (2. Nf3) Nc6 3. ^d4 *', /"Ke3" cannot be played/],
      ['1. e4 (1. e5 ^d5) e5 *', /"e5" cannot be played/],
      ['1. e4 e5 2. Ke3 *\n\n^', /"Ke3" cannot be played/],
      ['1. e4 * [Variant "Chess960"] 1. ^g3 *', /needs a FEN tag/],
      ['[Variant "Shogi"] 1. ^g3 *', /variant are not known/],
      ['[FEN "8/8 w"] 1. ^g3 *', /no position that can be played from/],
      [`${START_FEN}\n\`\`\`pgn\n23. ^Qh7\n\`\`\``, /fit no diagram/, 'markdown'],
      ['```pgn\n1. e4 e5 12. ^Qh7\n```', /left out/, 'markdown'],
    ];
    for (const [marked, reason, language = 'pgn'] of reasons) assert.throws(() => shown(marked, language), reason);
    assert.equal(labelOfFocus(shown('1. e4 (1. e5 d5) ^e5 *', 'pgn').focus), '1... e5');
    assert.equal(shown('1. e4 ^e4 *', 'pgn').focus.failedMove, 'e4');
  });

  it('puts a comment after the annotations', () => {
    assert.equal(commentOffset(GAME, before('e5').focus.move!), GAME.indexOf(' (1...'));
  });
});

describe('what a screen reader hears', () => {
  const change = (from: string, to: string) => describeChange(shown(from).view, shown(to).view);

  it('names each piece and field that changed', () => {
    assert.equal(
      change('4k3/8/8/8/8/8/8/4K2R w K - 0 9', '4k3/8/8/8/8/8/8/5RK1 b - - 1 9'),
      'White rook from h1 to f1. White king from e1 to g1. Black to move. Castling: none. Halfmove clock: 1.',
    );
  });

  it('is silent without a change', () => assert.equal(change(START_FEN, START_FEN), ''));
});
