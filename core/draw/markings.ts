import type { Drawing } from '../fen/drawing';
import { shapesOn } from '../pgn/comments';
import { mainLineOf, squaresOfMove, type Game, type MoveNode } from '../pgn/game';

/** The move after which a fence wants its game shown: the one that `ply` names, or none for the start. */
export const shownMoveOf = (game: Game, { ply }: Drawing): MoveNode | undefined =>
  ply ? mainLineOf(game).slice(0, ply).at(-1) : undefined;

/** What is drawn on a position: the squares of the move before it, its comment's arrows, and its fence's. */
export function markingsAt(
  game: Game | undefined,
  move: MoveNode | undefined,
  drawing: Drawing | undefined,
): Pick<Drawing, 'arrows' | 'marks'> {
  const keyed = drawing && move === (game && shownMoveOf(game, drawing)) ? drawing : undefined;
  return {
    arrows: [...(keyed?.arrows ?? []), ...(game ? shapesOn(game, move) : [])],
    marks: [...(keyed?.marks ?? []), ...(move ? squaresOfMove(move) : [])],
  };
}
