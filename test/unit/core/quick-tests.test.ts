import assert from 'node:assert/strict';
import { Chess } from 'chessops/chess';
import { makeSan, parseSan } from 'chessops/san';
import { makeSquare } from 'chessops/util';
import { COLORS, SQUARES, attackers, isAttacked, takeCensus } from '../../../core/chess';
import { ALONE, readRecord, writePlacement } from '../../../core/fen';
import { fenOf, readPlainSan } from '../../../core/pgn';
import {
  hasQuietPast,
  mayLackLastMove,
  isQuiet,
  isPlainlyReachable,
  situationOf,
  someUnmove,
  takeBack,
  tryEveryProof,
  type Situation,
} from '../../../core/retro';
import { checkRecord, isGrave } from '../../../core/rules';
import { legalMoves, pick, randomMoves, seeded, type Random } from '../../support/random-games';
import { rounds } from '../../support/rounds';

/** Each quick test must agree with the slow way that it spares. */

/** A sparse board with many pawns near home, so that pieces are often shut in. Undefined if it has a plain fault. */
function randomSituation(random: Random): Situation | undefined {
  const board = new Uint8Array(64);
  const squareIn = (ranks: number[]) => 8 * pick(random, ranks) + Math.floor(8 * random());
  for (const [side, flip] of [
    [0, 0],
    [8, 56],
  ]) {
    for (let count = Math.floor(9 * random()); count > 0; count--)
      board[squareIn([1, 1, 1, 2, 2, 4]) ^ flip] = side | 1;
    for (const kind of [2, 3, 3, 4, 4, 5]) if (random() < 0.4) board[squareIn([0, 0, 1, 3, 6, 7]) ^ flip] = side | kind;
    board[squareIn([0, 0, 0, 1, 5, 7]) ^ flip] = side | 6;
  }
  const text = `${writePlacement(board)} ${pick(random, ['w', 'b'])} - - 0 60`;
  const record = readRecord({ text, offset: 0, policy: ALONE }, { skipsUnreachable: true })!;
  const isFaulty = checkRecord(record).some(({ rule }) => isGrave(rule.level));
  return isFaulty ? undefined : situationOf(record, takeCensus(board));
}

function situations(seed: number): Situation[] {
  const random = seeded(seed);
  return Array.from({ length: rounds(60_000) }, () => randomSituation(random)).filter((now) => now !== undefined);
}

describe('the quick tests', () => {
  it('call a position roomy only if every proof fails', () => {
    const outcomes = new Set<string>();
    for (const now of situations(27)) {
      const [roomy, proof] = [isPlainlyReachable(now), tryEveryProof(now, { steps: 200_000 })];
      assert.ok(!(roomy && proof), `${writePlacement(now.board)}: ${proof?.message}`);
      outcomes.add(roomy ? 'roomy' : (proof?.kind ?? 'none'));
    }
    for (const outcome of ['roomy', 'no-route', 'cage', 'pawn-origins']) assert.ok(outcomes.has(outcome), outcome);
  });

  it('find a quiet past only if moves can be taken back so, and leave the position as it was', () => {
    const stepsBack = (now: Situation, plies: number): boolean =>
      plies === 0 ||
      someUnmove(now, (unmove) => {
        const before = isQuiet(unmove) ? takeBack(now, unmove) : undefined;
        return before?.checkers.length === 0 && stepsBack(before, plies - 1);
      });
    const outcomes = new Set<boolean>();
    for (const now of situations(28)) {
      const [written, isQuick] = [JSON.stringify(now), hasQuietPast(now)];
      assert.equal(JSON.stringify(now), written);
      assert.ok(!isQuick || stepsBack(now, mayLackLastMove(now.census[now.turn], now.unmoved) ? 2 : 1), written);
      outcomes.add(isQuick);
    }
    assert.equal(outcomes.size, 2);
  });

  it('see an attack wherever there is an attacker', () => {
    for (const { board, census } of situations(29).slice(0, rounds(3000)))
      for (const color of COLORS)
        for (const square of SQUARES)
          assert.equal(
            isAttacked(board, square, color, census[color].pieces),
            attackers(board, square, color).length > 0,
          );
  });

  it('read a move only as chessops does, and read nearly every move', () => {
    const random = seeded(30);
    let [read, played] = [0, 0];
    for (let game = 0; game < rounds(150); game++) {
      const position = Chess.default();
      for (const move of randomMoves(position, random, 150)) {
        read += Number(readPlainSan(position, makeSan(position, move)) !== undefined);
        played++;
        const squares = [...legalMoves(position).map(({ to }) => to), pick(random, SQUARES)];
        for (let trial = 0; trial < 30; trial++) {
          const hint = pick(random, ['', '', '', ...'abcdefgh12345678']);
          const san =
            pick(random, ['', ...'NBRQK']) + hint + pick(random, ['', 'x']) + makeSquare(pick(random, squares));
          const quick = readPlainSan(position, san);
          if (quick) assert.deepEqual(quick, parseSan(position, san), `${san} in ${fenOf(position)}`);
        }
      }
    }
    assert.ok(read > 0.97 * played, `${read} of ${played}`);
  });
});
