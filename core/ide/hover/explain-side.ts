import type { Position } from 'chessops/chess';
import { opposite } from 'chessops/util';
import { manOn, sideName, type Board } from '../../chess/board';
import type { FenRecord } from '../../fen/record';
import type { Field } from '../../fen/types';
import { onlyLastMove } from '../../retro/refute';
import { list } from '../../text/wording';
import { explanation, type Explanation } from './explanation';
import { certainPosition, hasEnded, isDisputed } from './standing';

/** Check, checkmate, stalemate or a variant's own end, if there is one. */
export function stateOf(position: Position, board: Board): string[] {
  const mover = sideName(position.turn);
  const winner = position.outcome()?.winner;
  // In Antichess, the side that cannot move wins.
  if (position.isVariantEnd() || (winner && position.isStalemate())) {
    return [`By the rules of the variant, ${winner ? `${sideName(winner)} has won` : 'the game is drawn'}.`];
  }
  const checkers = list([...position.ctx().checkers].map((square) => manOn(board, square)));
  if (position.isCheckmate()) return [`Checkmate by ${checkers}: ${sideName(opposite(position.turn))} has won.`];
  if (position.isStalemate())
    return [`Stalemate: ${mover} has no legal move and is not in check, so the game is drawn.`];
  return checkers ? [`${mover} is in check from ${checkers}.`] : [];
}

export function explainSide(record: FenRecord, side: Field): Explanation {
  const { turn, placement } = record.fen;
  const meaning = 'The second field is w if White is to move and b if Black is. It does not turn the board round.';
  if (!turn) return explanation(side, 'Side to move', [meaning]);
  if (isDisputed(record, side)) return explanation(side, `${side.text} stands for ${sideName(turn)}`, [meaning]);
  const position = certainPosition(record);
  const last = position && onlyLastMove(record);
  const lastMove = last ? [`The last move can only have been ${last.description}.`] : [];
  const state = position ? stateOf(position, placement.board) : [];
  const king = position?.board.kingOf(turn);
  const checkers = [...(position?.ctx().checkers ?? [])];
  const title = `${sideName(turn)} ${position && hasEnded(position) ? 'would be ' : ''}to move`;
  return explanation(side, title, [...state, ...lastMove, meaning], {
    marks: king === undefined ? [] : [king, ...checkers],
    arrows: last ? [last] : [],
  });
}
