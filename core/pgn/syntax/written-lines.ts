import type { Span, Token } from '../../text/spans';
import { readNumber, type MoveNumber } from './numbers';
import { closerOf, endBefore, isPly, type GameSyntax, type SyntaxNode } from './tree';

/** A view of the syntax tree for edits: each move, playable or not, together with the text that belongs to it. */

/** A move whose span runs from its number to the end of its glyphs, comments and variations. */
export interface WrittenMove extends Span {
  number: MoveNumber | undefined;
  word: Token;
  /** The end of the glyphs and comments before its first variation. */
  notesEnd: number;
  /** The alternatives to it. */
  variations: WrittenLine[];
  line: WrittenLine;
}

/**
 * The main line or a variation. A variation's span includes its parentheses, and the main line's ends where the result
 * begins.
 */
export interface WrittenLine extends Span {
  moves: WrittenMove[];
  /** The move to which this variation is an alternative. The main line has none. */
  replaces: WrittenMove | undefined;
  /** A last move number without a move. */
  openNumber?: MoveNumber;
}

export interface WrittenGame {
  main: WrittenLine;
  /** The moves of the main line and of all variations, in the order of the text. */
  moves: WrittenMove[];
}

/** Fills a line from its nodes. False unless its brackets match, and all between them is moves and numbers. */
function fill(line: WrittenLine, nodes: readonly SyntaxNode[], all: WrittenMove[]): boolean {
  for (const node of nodes) {
    const { kind, start, end } = node;
    const { openNumber } = line;
    const last = line.moves.at(-1);
    if (last && !openNumber) last.end = endBefore(node);
    if (last?.variations.length === 0) last.notesEnd = last.end;
    if (start >= line.end || kind === 'closer') return true;
    if (kind === 'number') line.openNumber ??= readNumber(node);
    else if (isPly(node)) {
      const number = openNumber;
      all.push({ start: number?.start ?? start, end, number, word: node, notesEnd: end, variations: [], line });
      line.moves.push(all[all.length - 1]);
      line.openNumber = undefined;
    } else {
      const closer = closerOf(node);
      if (!closer || !last || openNumber) return false;
      const variation = { start, end: closer.end, moves: [], replaces: last };
      last.variations.push(variation);
      if (!fill(variation, node.inner, all)) return false;
    }
  }
  return true;
}

/**
 * Groups a game's nodes into moves and lines. `span` is the span of the main line. The result is undefined if a bracket
 * is unmatched, or if markup stands among the moves.
 */
export function readWrittenGame({ moves: nodes, markup, comments }: GameSyntax, span: Span): WrittenGame | undefined {
  const main: WrittenLine = { ...span, moves: [], replaces: undefined };
  const moves: WrittenMove[] = [];
  const isInside = ({ start }: Span): boolean => span.start <= start && start <= span.end;
  const isClean = !markup.some(isInside) && !comments.some((comment) => !comment.isClosed && isInside(comment));
  return isClean && fill(main, nodes, moves) ? { main, moves } : undefined;
}

export const nextInLine = (move: WrittenMove): WrittenMove | undefined =>
  move.line.moves[move.line.moves.indexOf(move) + 1];

/** Where a line's last move ends, including that move's glyphs, comments and variations. */
export const endOfMoves = ({ moves }: WrittenLine): number => moves[moves.length - 1].end;
