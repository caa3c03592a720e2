import type { Position } from 'chessops/chess';
import type { Notation } from './languages';
import { readMove } from './moves';
import { plyOf, readNumber } from './syntax/numbers';
import type { SyntaxNode } from './syntax/tree';
import { inEnglish } from './translate';

/** Recognises a comment that stands among the moves without its braces, or without its "{". */

/**
 * Matches a word of prose, which has no digit and no capital after its first letter. So "PxP" and "OO", which are
 * attempts at moves, do not match.
 */
const PROSE_WORD = /^\p{L}[\p{Ll}\p{P}]*$/u;
/** A last word such as "Nb" is more likely the beginning of a move than a remark. */
const BEGUN_MOVE = /^\p{L}{1,2}[a-hx]*\p{P}*$/u;

export const isProse = ({ kind, text }: SyntaxNode): boolean => kind === 'word' && PROSE_WORD.test(text);

const isDottedNumber = (node: SyntaxNode): boolean => node.kind === 'number' && readNumber(node).color !== undefined;

const hasComment = ({ asides }: SyntaxNode): boolean =>
  asides.some(({ kind }) => kind === 'comment' || kind === 'markup');

/** The index of the first node after `from` that passes a test, or the number of nodes. */
function indexAfter(nodes: readonly SyntaxNode[], from: number, test: (node: SyntaxNode) => boolean): number {
  let index = from + 1;
  while (index < nodes.length && !test(nodes[index])) index++;
  return index;
}

/** Whether the game goes on after the node at `last` as if the words up to it were not there. */
function goesOnAfter(nodes: readonly SyntaxNode[], last: number, position: Position, notation: Notation): boolean {
  const numbered = indexAfter(nodes, last, isDottedNumber);
  const moves = nodes.slice(last + 1, numbered).filter(({ kind }) => kind === 'move');
  if (moves.length > 0 && !readMove(position, inEnglish(moves[0].text, notation))) return false;
  if (numbered === nodes.length) return true;
  const { value, color } = readNumber(nodes[numbered]);
  return plyOf(value, color) === plyOf(position.fullmoves, position.turn) + moves.length;
}

/**
 * The index of the last node of the comment that begins with the word at `first`, or undefined if that word more likely
 * stands in the place of a move. The comment is the longest stretch of words after which the game goes on.
 */
export function endOfBareComment(
  nodes: readonly SyntaxNode[],
  first: number,
  position: Position,
  notation: Notation,
): number | undefined {
  const brace = indexAfter(nodes, first, (node) => node.text === '}' || hasComment(node));
  const isClosed = nodes.at(brace)?.text === '}' && !hasComment(nodes[brace]);
  if (isClosed && goesOnAfter(nodes, brace, position, notation)) return brace;
  const limit = indexAfter(
    nodes,
    first,
    (node) => isDottedNumber(node) || hasComment(node) || node.kind === 'variation',
  );
  const isMoveDue = nodes[first - 1]?.kind === 'number';
  for (let last = limit - 1; last >= first; last--) {
    const isFinal = last === first && nodes.at(last + 1)?.kind !== 'move' && nodes.at(last + 1)?.kind !== 'number';
    if (!isProse(nodes[last]) || (isFinal && (isMoveDue || BEGUN_MOVE.test(nodes[last].text)))) continue;
    const endsWords = nodes.at(last + 1)?.kind !== 'word';
    if (endsWords && goesOnAfter(nodes, last, position, notation)) return last;
  }
  return undefined;
}
