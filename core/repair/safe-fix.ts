import { changedSquares } from '../chess/board';
import { recordAfter } from '../fen/record';
import { offeredFixes } from '../rules/offered-fixes';
import type { Fix } from '../rules/rule';
import { SLIP_COST } from '../text/slips';
import type { Guess, RepairTarget } from './guess';
import { oneSlip } from './key-slips';

/**
 * The rule's own fix, if that is marked as safe. In the placement, the fix is withheld if undoing a common typing slip
 * would mend the text too but give another board, because either board may then have been meant.
 */
export function safeFixOf(target: RepairTarget): Fix | undefined {
  const { record, problem } = target;
  const fix = offeredFixes(record, problem).find(({ safe }) => safe);
  const board = fix && problem.start < record.fen.placement.end && recordAfter(record, fix.edits)?.fen.placement.board;
  if (!board || !problem.rule.hasRepairs) return fix;
  const isRival = (guess: Guess): boolean =>
    guess.cost < SLIP_COST.wrongKey && guess.board !== undefined && changedSquares(guess.board, board).length > 0;
  return oneSlip(target).some(isRival) ? undefined : { title: fix.title, edits: fix.edits, safe: true, board };
}
