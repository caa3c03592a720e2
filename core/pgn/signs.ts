import type { Position } from 'chessops/chess';
import { isDrop, type Move } from 'chessops/types';
import { opposite } from 'chessops/util';
import { fileOf } from '../chess/board';

/** What the signs of a move claim beside the move itself. */
type Sign = 'capture' | 'check' | 'mate';

const HAS_SIGN = /[x:×+#]/;

const captures = ({ board, turn }: Position, move: Move): boolean =>
  !isDrop(move) &&
  (board[opposite(turn)].has(move.to) || (board.pawn.has(move.from) && fileOf(move.from) !== fileOf(move.to)));

/** The first untrue "x", "+" or "#" of a move. In a variant, a move that ends the game may have "+" or "#". */
export function falseSignOf(position: Position, move: Move, text: string): Sign | undefined {
  if (!HAS_SIGN.test(text)) return undefined;
  if (/[x:×]/.test(text) && !captures(position, move)) return 'capture';
  if (!/[+#]$/.test(text)) return undefined;
  const after = position.clone();
  after.play(move);
  if (position.rules !== 'chess' && after.isEnd()) return undefined;
  if (text.includes('#')) return after.isCheckmate() ? undefined : 'mate';
  // Antichess has no check and Atomic has its own kind, but some programs still write "+" for any attack on the king.
  return after.isCheck() || position.rules === 'antichess' || position.rules === 'atomic' ? undefined : 'check';
}
