import { kingAttacks } from 'chessops/attacks';
import type { Position } from 'chessops/chess';
import { makeSquare, opposite } from 'chessops/util';
import { BLACK, KING, SQUARES, colorOf, kindOf, manName, manOn, sideName, type Board } from '../chess/board';
import { toBlockEdit } from '../fen/located';
import { positionOf } from '../fen/position';
import { recordAfter, type FenRecord } from '../fen/record';
import { editFields, writePlacement, type FieldValues } from '../fen/write';
import { STEPS_OF_A_CLAIM, defenceWithin } from '../mate/judge';
import type { Budget } from '../mate/search';
import { shortestMate, unlessSpent } from '../mate/solve';
import { pathTo } from '../pgn/game';
import { playWritten, readMove } from '../pgn/moves';
import { falseSignOf } from '../pgn/signs';
import { examine } from '../rules/check-record';
import type { MateClaim } from '../rules/mate/claim';
import { isGrave, type Fix } from '../rules/rule';
import { MOST_REPAIRS } from './diagnose';
import { boardCostFor } from './likelihood';

/** Repairs a FEN that is legal but wrong: only its claim of mate, and the solution beside it, show what was meant. */

interface PositionSlip {
  title: string;
  values: FieldValues;
  board: Board;
}

function* slipsOf({ fen }: FenRecord, mayChangeSide: boolean): Generator<PositionSlip> {
  const { board } = fen.placement;
  const withBoard = (title: string, changed: Board): PositionSlip => ({
    title,
    board: changed,
    values: { placement: writePlacement(changed) },
  });
  const other = opposite(fen.turn ?? 'white');
  if (mayChangeSide) yield { title: `Give ${sideName(other)} the move in the FEN`, board, values: { side: other[0] } };
  for (const from of SQUARES.filter((square) => board[square])) {
    const man = board[from];
    for (const to of [...kingAttacks(from)].filter((square) => !board[square]))
      yield withBoard(
        `Move the ${manName(man)} from ${makeSquare(from)} to ${makeSquare(to)}`,
        board.with(from, 0).with(to, man),
      );
    if (kindOf(man) !== KING)
      yield withBoard(`Make ${manOn(board, from)} ${colorOf(man ^ BLACK)}`, board.with(from, man ^ BLACK));
  }
}

/** Whether all written moves can be played, and each check or mate sign on them is true. */
function playsThrough(start: Position, moves: readonly string[]): boolean {
  const position = start.clone();
  return moves.every((word) => {
    const move = readMove(position, word);
    return move !== undefined && !falseSignOf(position, move, word) && playWritten(position, word);
  });
}

/**
 * The length of the shortest mate, if the claim and its written moves hold from `start`; otherwise undefined. If the
 * claim is that the side to move is mated, the result is the claim's own negative number.
 */
function mateFrom(start: Position, { moves, game, after }: MateClaim, budget: Budget): number | undefined {
  const written = game?.mainLineWords ?? [];
  if (!playsThrough(start, written)) return undefined;
  const position = start.clone();
  const before = pathTo(after).length;
  written.slice(0, before).forEach((word) => playWritten(position, word));
  if (moves < 0) return defenceWithin(position, -moves, budget) ? undefined : moves;
  const reached = position.clone();
  const hasKey = written.length > before && playWritten(reached, written[before]);
  if (hasKey && defenceWithin(reached, moves - 1, budget)) return undefined;
  return shortestMate(position, moves, budget)?.moves;
}

/** The budget for testing one changed FEN. It is a fraction of a claim's, because many changes are tested. */
const STEPS_OF_A_SLIP = STEPS_OF_A_CLAIM / 6;

/**
 * The small changes to a FEN that make its claim of mate true, the likeliest first. Giving the other side the move
 * comes first, then a mate of just the claimed length, and then the more usual board.
 */
export function repairsByClaim(claim: MateClaim): Fix[] {
  const { record, moves, isTurnStated } = claim;
  const costOf = boardCostFor(record);
  const found = [...slipsOf(record, !isTurnStated && record.fen.side !== undefined)].flatMap((slip) => {
    const edits = editFields(record.fen, slip.values);
    const repaired = recordAfter(record, edits);
    const start = repaired && positionOf(repaired);
    const shortest = start && unlessSpent(() => mateFrom(start, claim, { steps: STEPS_OF_A_SLIP }));
    if (
      !shortest ||
      examine(repaired).problems.some(({ rule }) => isGrave(rule.level) && !rule.code.startsWith('fullmove'))
    )
      return [];
    const fix = { title: slip.title, board: slip.board, edits: edits.map((edit) => toBlockEdit(record.located, edit)) };
    return { fix, isSide: slip.values.side !== undefined, isExact: shortest === moves, cost: costOf(slip.board) };
  });
  found.sort((a, b) => Number(b.isSide) - Number(a.isSide) || Number(b.isExact) - Number(a.isExact) || a.cost - b.cost);
  return found.slice(0, MOST_REPAIRS).map(({ fix }) => fix);
}
