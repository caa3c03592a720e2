import type { Span, Token } from '../../text/spans';
import type { Tag } from './tags';

/** The syntax tree of PGN. It keeps every character, knows no chess, and never changes once it is built. */

interface Leaf extends Token {
  /** The white space before it. */
  readonly space: string;
}

/** What stands among the moves without being one. An `escape` is a line that begins with "%". */
export interface Aside extends Leaf {
  readonly kind: 'comment' | 'glyph' | 'escape' | 'markup';
}

/**
 * Three kinds hold text that is not understood: a `word` is not written like a move, `stray` is a bracket that closes
 * nothing or all the text between two games, and `too-deep` is the whole text of a variation that is nested deeper than
 * `DEEPEST_NESTING`. A game's last node is an empty `end`.
 */
export type NodeKind =
  'tag' | 'number' | 'move' | 'result' | 'variation' | 'closer' | 'word' | 'stray' | 'too-deep' | 'end';

/** The span and text of a variation are those of its "(". */
export interface SyntaxNode extends Leaf {
  readonly kind: NodeKind;
  /** The asides between the node before it and this one. */
  readonly asides: readonly Aside[];
  /** The nodes of a variation, which end in its `closer` unless it is never closed. */
  readonly inner: readonly SyntaxNode[];
}

/** The text of a comment, without its delimiters. */
export interface Comment extends Span {
  readonly isClosed: boolean;
}

/** One game as it is written. Its span leaves out the stray text before it. */
export interface GameSyntax extends Span {
  /** The text that its offsets refer to. */
  readonly text: string;
  readonly stray: SyntaxNode | undefined;
  /** One node for each of the `tags`. */
  readonly header: readonly SyntaxNode[];
  readonly tags: readonly Tag[];
  readonly moves: readonly SyntaxNode[];
  /** `comments` and `markup` list all the game's asides of those two kinds, in the order of the text. */
  readonly comments: readonly Comment[];
  readonly markup: readonly Aside[];
  /** The following game in the same text. */
  readonly next: GameSyntax | undefined;
}

export const isPly = ({ kind }: SyntaxNode): boolean => kind === 'move' || kind === 'word';

/** The ")" of a variation that is closed. */
export function closerOf({ inner }: SyntaxNode): SyntaxNode | undefined {
  const last = inner.at(-1);
  return last?.kind === 'closer' ? last : undefined;
}

/** The nodes with all those inside them, in the order of the text. */
export function flattened(nodes: readonly SyntaxNode[], all: SyntaxNode[] = []): SyntaxNode[] {
  for (const node of nodes) {
    all.push(node);
    if (node.inner.length > 0) flattened(node.inner, all);
  }
  return all;
}

/** Where the text before a node ends, including the node's asides. */
export const endBefore = ({ start, space }: Leaf): number => start - space.length;

function nodesBefore(nodes: readonly SyntaxNode[], offset: number): SyntaxNode[] {
  const kept = nodes.filter(({ end }) => end <= offset);
  const last = kept.pop();
  return last ? [...kept, { ...last, inner: nodesBefore(last.inner, offset) }] : [];
}

/** A copy of a game that keeps only the first `length` characters of its moves, and has no `next` game. */
export function beginningOf(game: GameSyntax, length: number): GameSyntax {
  const end = Math.min(game.moves[0].start + length, game.end);
  return { ...game, end, moves: end < game.end ? nodesBefore(game.moves, end) : game.moves, next: undefined };
}

/** Games in a row as one, for when the replay shows that a result between them has not ended the game. */
export function joined(games: readonly GameSyntax[]): GameSyntax {
  const { end, next } = games[games.length - 1];
  return {
    ...games[0],
    end,
    next,
    moves: games.flatMap(({ moves }) => moves),
    comments: games.flatMap(({ comments }) => comments),
    markup: games.flatMap(({ markup }) => markup),
  };
}
