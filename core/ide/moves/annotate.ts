import { commentOffset } from '../../pgn/comments';
import type { MoveNode } from '../../pgn/game';
import { nextInLine } from '../../pgn/syntax/written-lines';
import { insert, replace, tokenAt, type Token } from '../../text/spans';
import type { Refusal } from '../board/types';
import { replyTo, type Movetext } from './movetext';
import { ASSESSMENTS, type Assessment, type MovesEdit } from './types';

/** Comments on a move, and the signs that judge it. */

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

/** After the comments that the move has, or without a move before the first. The comment's edit comes first. */
export function addComment(movetext: Movetext, node: MoveNode | undefined, words: string): MovesEdit | Refusal {
  const { text, game, written } = movetext;
  const opener = text[game.movetext.start - 1];
  const closer = ['}', ...(opener === '"' || opener === "'" ? [opener] : [])].find((sign) => words.includes(sign));
  if (closer) return { refusal: `A comment here cannot hold ${closer}, which would end it.` };
  const comment = `{${words.replace(/\s+/g, ' ').trim()}}`;
  if (!node) {
    const start = written.moves.at(0)?.start;
    if (start === undefined) return { refusal: 'Record a move first.' };
    return { edits: [insert(start, `${comment} `)], cursor: start };
  }
  const move = movetext.writtenOf(node);
  const added = insert(move.notesEnd, movetext.gapAt(move.notesEnd) + comment);
  return { edits: [added, ...movetext.numbering(nextInLine(move), replyTo(node))], cursor: node.end };
}
