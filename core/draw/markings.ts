import type { Drawing } from '../fen/drawing';
import { shapesOn } from '../pgn/comments';
import { mainLineOf, squaresOfMove, type Game, type MoveNode } from '../pgn/game';

/** The move that the fence's `ply` key names. Undefined means that the start position is shown. */
export const shownMoveOf = (game: Game, { ply }: Drawing): MoveNode | undefined =>
  ply ? mainLineOf(game).slice(0, ply).at(-1) : undefined;

/**
 * Returns the marks and arrows for the board after `move`: the move's two squares, and the arrows of its comments. The
 * fence's own arrows and squares are added only on the board that the fence opens with, which `ply` chooses.
 */
export function markingsAt(
  game: Game | undefined,
  move: MoveNode | undefined,
  drawing: Drawing | undefined,
): Pick<Drawing, 'arrows' | 'marks'> {
  const ofFence = drawing && move === (game && shownMoveOf(game, drawing)) ? drawing : undefined;
  return {
    arrows: [...(ofFence?.arrows ?? []), ...(game ? shapesOn(game, move) : [])],
    marks: [...(ofFence?.marks ?? []), ...(move ? squaresOfMove(move) : [])],
  };
}
