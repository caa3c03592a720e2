import type { Position } from 'chessops/chess';
import type { FenRecord } from '../../fen/record';
import type { Game, MoveNode } from '../../pgn/game';
import type { Span } from '../../text/spans';
import type { Fix } from '../rule';

/** A text's claim of a forced mate. Its span counts from the start of the block. */
export interface MateClaim extends Span {
  /** The number of moves to mate, such as 2 for "mate in two". It is negative if the side to move gets mated. */
  moves: number;
  record: FenRecord;
  /** The moves that are written with the FEN. */
  game: Game | undefined;
  /** The claim is about the position after this move of the game, or else about the FEN's. */
  after: MoveNode | undefined;
  position: Position;
  /** The rule group under which the claim's problems are reported, as in `epd/false-mate` or `pgn/false-mate`. */
  group: 'epd' | 'pgn';
  /** True if the text says whose move it is. The search for repairs then leaves the FEN's side to move alone. */
  isTurnStated?: boolean;
  /** The fix that deletes the claim. Only an EPD operation such as `dm 2` has one. */
  removal?: Fix;
}

/** Returns the first moves that the text gives as the solution. Variations and moves marked "?" do not count. */
export function givenKeysOf({ game, after }: MateClaim): MoveNode[] {
  const moves = (after ?? game)?.children ?? [];
  const isTry = ({ end }: MoveNode): boolean => /^\s*(?:\?|\$[246]\b)/.test(game?.text.slice(end, end + 5) ?? '');
  const best = after ? [] : (game?.bestMoves ?? []);
  return best.length > 0 ? best : moves.filter((move) => move.depth === 0 && move.opcode !== 'am' && !isTry(move));
}
