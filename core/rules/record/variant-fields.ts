import { START_PLACEMENT } from '../../chess/board';
import type { Variant } from '../../chess/variants';
import { part } from '../../fen/align';
import { checksNeeded } from '../../fen/variant-extras';
import type { Fen, Token } from '../../fen/types';
import { insert, replace, type Span } from '../../text/spans';
import { quote } from '../../text/wording';
import { spanOfSquare } from '../shared';
import { problem, type Fix, type Problem, type Rule } from '../rule';

/** The fields that Crazyhouse and Three-check add. */

const POCKET: Rule = {
  code: 'placement/pocket',
  level: 'error',
  explanation: 'A Crazyhouse pocket holds the letters `QRBNP` and `qrbnp`, in brackets or as a ninth rank.',
  example: '4k3/8/8/8/8/8/8/4K3[Qk] w - - 0 1',
  fix: 'Removes the letter, or closes the bracket.',
};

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

export const VARIANT_FIELD_RULES = [POCKET, CHECK_COUNT, NOT_IN_VARIANT];

const removing = (span: Span) => (): Fix[] => [{ title: 'Remove it', edits: [replace(span, '')] }];

function checkPocket(pocket: Token): Problem[] {
  const isBracket = pocket.text[0] === '[';
  const isClosed = isBracket && pocket.text.endsWith(']');
  // Cute Chess writes an empty pocket as [-].
  const unknown = pocket.text === '[-]' ? null : /[^pnbrq]+/iu.exec(pocket.text.slice(1, isClosed ? -1 : undefined));
  if (unknown) {
    const span = part(pocket, unknown.index + 1, unknown.index + 1 + unknown[0].length);
    const message = `${quote(span.text)} cannot be in a pocket, which holds only Q, R, B, N and P of either colour.`;
    return [problem(POCKET, span, message, { fixes: removing(span) })];
  }
  const fixes = (): Fix[] => [{ title: 'Close the pocket', edits: [insert(pocket.end, ']')], safe: true }];
  return isBracket && !isClosed ? [problem(POCKET, pocket, 'The pocket lacks its closing ].', { fixes })] : [];
}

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
  // Crazyhouse with check counts is a variant of its own; which of the two is meant is not ours to say.
  if (rules === '3check' || rules === 'crazyhouse') return [...problems, ...checkCounts(fen, fen.checks)];
  const fixes = removing({ start: fen.checks.start - 1, end: fen.checks.end });
  return [...problems, problem(NOT_IN_VARIANT, fen.checks, `${title} counts no checks; Three-check does.`, { fixes })];
}
