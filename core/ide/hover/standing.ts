import type { Position } from 'chessops/chess';
import { possibleEnPassantSquares } from '../../chess/en-passant';
import { positionOf } from '../../fen/position';
import type { FenRecord } from '../../fen/record';
import { checkRecord, examine } from '../../rules/check-record';
import { groupOf, isGrave } from '../../rules/rule';
import type { Span } from '../../text/spans';

/** What a hover must know before it states a field as a fact. */

/** Whether any rule, even one that is switched off, reports a problem above a hint in this part of the record. */
export const isDisputed = (record: FenRecord, { start, end }: Span): boolean =>
  checkRecord(record).some((found) => found.rule.level !== 'hint' && found.start < end && start < found.end);

export const hasEnded = (position: Position): boolean => position.isVariantEnd() || !position.hasDests();

/**
 * The position that a hover may give verdicts on, such as "checkmate" or "not legal". A FEN with an error or a warning
 * has none, since `positionOf` fills a faulty field with a placeholder. A faulty move number is let through, because no
 * verdict depends on it.
 */
export function certainPosition(record: FenRecord): Position | undefined {
  const isFaulty = examine(record).problems.some(({ rule }) => isGrave(rule.level) && groupOf(rule) !== 'fullmove');
  const position = isFaulty ? undefined : positionOf(record);
  if (!position || record.fen.enPassant?.valid) return position;
  // Without the en passant field, a capture that may be the only legal move is neither known nor ruled out.
  const squares = possibleEnPassantSquares(record.fen.placement.board, position.turn, position.rules);
  const mayGoOn = squares.some((epSquare) => Object.assign(position.clone(), { epSquare }).hasDests());
  return mayGoOn && !position.hasDests() ? undefined : position;
}
