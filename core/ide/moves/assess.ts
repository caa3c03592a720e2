import { commentOffset } from '../../pgn/comments';
import type { MoveNode } from '../../pgn/game';
import { replace, tokenAt, type Token } from '../../text/spans';
import { ASSESSMENTS, type Assessment, type MovesEdit } from './types';

/** The signs that judge a move, such as "!?". */

const WRITTEN_ASSESSMENT = /[ \t]*(?:\$[1-6](?!\d)|[!?‼⁇⁈⁉]+)/g;

function assessmentsOn(text: string, move: MoveNode): Token[] {
  const found = text.slice(move.end, commentOffset(text, move)).matchAll(WRITTEN_ASSESSMENT);
  return Array.from(found, ({ 0: written, index }) => tokenAt(move.end + index, written));
}

const numberOf = (sign: Assessment): string => `$${ASSESSMENTS.indexOf(sign) + 1}`;

export function assessmentOf(text: string, move: MoveNode): Assessment | undefined {
  // This turns a single character such as "⁉" into its two signs.
  const written = assessmentsOn(text, move).at(0)?.text.trim().normalize('NFKC');
  return ASSESSMENTS.find((sign) => written === sign || written === numberOf(sign));
}

/** Sets a sign, or takes it away if it is there. One that was written as a number stays a number. */
export function assess(text: string, move: MoveNode, sign: Assessment): MovesEdit {
  const written = assessmentsOn(text, move);
  const [first = tokenAt(move.end, ''), ...others] = written;
  const wanted = first.text.includes('$') ? first.text.slice(0, -2) + numberOf(sign) : sign;
  const own = replace(first, assessmentOf(text, move) === sign ? '' : wanted);
  return { edits: [own, ...others.map((other) => replace(other, ''))], cursor: move.end };
}
