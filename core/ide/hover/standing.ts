import type { Position } from 'chessops/chess';
import { positionOf } from '../../fen/position';
import type { FenRecord } from '../../fen/record';
import { checkRecord } from '../../rules/check-record';
import type { Span } from '../../text/spans';

/** What a hover must know before it states a field as a fact. */

/** Whether any rule, even one that is switched off, reports a problem above a hint in this part of the record. */
export const isDisputed = (record: FenRecord, { start, end }: Span): boolean =>
  checkRecord(record).some((found) => found.rule.level !== 'hint' && found.start < end && start < found.end);

export const hasEnded = (position: Position): boolean => position.isVariantEnd() || !position.hasDests();

export function isGameOver(record: FenRecord): boolean {
  const position = positionOf(record);
  return position !== undefined && hasEnded(position);
}
