import { START_PLACEMENT } from '../../chess/board';
import type { Variant } from '../../chess/variants';
import type { Fen } from '../../fen/types';
import { checksNeeded } from '../../fen/variant-extras';
import type { Token } from '../../text/spans';
import { checkPocket } from '../placement/pocket';
import { problem, type Problem, type Rule } from '../rule';
import { removing, spanOfSquare } from '../shared';

/** The fields that Crazyhouse and Three-check add. */

const CHECK_COUNT: Rule = {
  code: 'record/check-count',
  level: 'warning',
  explanation: 'Three-check counts from 0 to 3 checks a side, and only one side can have given all three.',
  example: `${START_PLACEMENT} w KQkq - 0 1 +4+0`,
};

const NOT_IN_VARIANT: Rule = {
  code: 'record/not-in-variant',
  level: 'error',
  explanation: 'Pockets and `~` belong to Crazyhouse and check counts to Three-check, but another variant is named.',
  example: `[Variant "Atomic"]\n[SetUp "1"]\n[FEN "${START_PLACEMENT}[] w KQkq - 0 1"]\n\n*`,
  exampleFile: 'pgn',
  fix: 'Removes the pocket or the counts.',
};

export const VARIANT_FIELD_RULES = [CHECK_COUNT, NOT_IN_VARIANT];

function checkCounts(fen: Fen, checks: Token): Problem[] {
  const needed = Object.values(checksNeeded(fen) ?? {});
  if (needed.some((count) => count < 0 || count > 3)) {
    return [problem(CHECK_COUNT, checks, 'Three-check counts from 0 to 3 checks a side.')];
  }
  const message = `${checks.text} says that both sides have given three checks, but the first to do so ends the game.`;
  return needed.every((count) => count === 0) ? [problem(CHECK_COUNT, checks, message)] : [];
}

export function checkVariantFields(fen: Fen, { rules, title }: Variant): Problem[] {
  const { pocket, promoted } = fen.placement;
  const problems: Problem[] = [];
  if (rules === 'crazyhouse') problems.push(...(pocket ? checkPocket(pocket) : []));
  else if (pocket) {
    problems.push(
      problem(NOT_IN_VARIANT, pocket, `${title} has no pockets; Crazyhouse does.`, { fixes: removing(pocket) }),
    );
  } else if (promoted) {
    const message = `${title} does not mark promoted pieces with ~; Crazyhouse does.`;
    problems.push(problem(NOT_IN_VARIANT, spanOfSquare(fen, promoted[0]), message));
  }
  if (!fen.checks) return problems;
  // Check counts are accepted in Crazyhouse too, because a variant exists that combines it with Three-check.
  if (rules === '3check' || rules === 'crazyhouse') return [...problems, ...checkCounts(fen, fen.checks)];
  const fixes = removing({ start: fen.checks.start - 1, end: fen.checks.end });
  return [...problems, problem(NOT_IN_VARIANT, fen.checks, `${title} counts no checks; Three-check does.`, { fixes })];
}
