import type { Position } from 'chessops/chess';
import type { FenRecord } from '../../fen/record';
import type { Game, MoveNode } from '../../pgn/game';
import type { Span } from '../../text/spans';
import type { Fix } from '../rule';

/** A text's claim of a forced mate. Its span counts from the start of the block. */
export interface MateClaim extends Span {
  /** Negative if it is the side to move that is mated. */
  moves: number;
  record: FenRecord;
  /** The moves that are written with the FEN. */
  game: Game | undefined;
  /** The claim is about the position after this move of the game, or else about the FEN's. */
  after: MoveNode | undefined;
  position: Position;
  /** The group of its problems' codes. */
  group: 'epd' | 'pgn';
  /** Where the text says whose move it is. The FEN's side to move is then no slip to look for. */
  isTurnStated?: boolean;
  /** The fix that deletes the claim. Only an EPD operation such as `dm 2` has one. */
  removal?: Fix;
}

/** The first moves that the text gives as the solution. A try with "?" is none, and neither is a variation. */
export function givenKeysOf({ game, after }: MateClaim): MoveNode[] {
  const moves = (after ?? game)?.children ?? [];
  const isTry = ({ end }: MoveNode): boolean => /^\s*(?:\?|\$[246]\b)/.test(game?.text.slice(end, end + 5) ?? '');
  const best = after ? [] : (game?.bestMoves ?? []);
  return best.length > 0 ? best : moves.filter((move) => move.depth === 0 && move.opcode !== 'am' && !isTry(move));
}
