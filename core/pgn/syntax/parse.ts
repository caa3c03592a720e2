import { tokenOf, type Span, type Token } from '../../text/spans';
import { isDoubleZero } from '../notation';
import { isMoveOne, readNumber } from './numbers';
import { Scanner } from './scanner';
import { isForfeited, type Tag } from './tags';
import type { Aside, Comment, GameSyntax, NodeKind, SyntaxNode } from './tree';

/** Text to its syntax tree. The parser never fails: what it does not understand becomes a node of its own kind. */

export const DEEPEST_NESTING = 1000;

const NONE: readonly never[] = [];

function commentOf({ start, end, text }: Aside): Comment {
  const hasBrace = text[0] === '{' && text.endsWith('}');
  return { start: start + 1, end: end - Number(hasBrace), isClosed: hasBrace || text[0] === ';' };
}

class Parser {
  private comments: Comment[] = [];
  private markup: Aside[] = [];
  private hasMoves = false;

  constructor(
    private readonly scanner: Scanner,
    private readonly opensWithMove: boolean,
  ) {}

  get isAtEnd(): boolean {
    return this.scanner.kind === 'end';
  }

  game(): Omit<GameSyntax, 'next'> {
    const { scanner } = this;
    [this.comments, this.markup, this.hasMoves] = [[], [], false];
    const stray = this.strayText();
    const opener = stray ? undefined : scanner.asides.find(({ kind }) => kind === 'comment');
    const { start } = opener ?? scanner;
    const tags: Tag[] = [];
    const header: SyntaxNode[] = [];
    while (scanner.tag && !this.beginsNextGame(scanner.tag, tags)) {
      tags.push(scanner.tag);
      header.push(this.take('tag'));
    }
    const moves = this.mainLine(tags);
    const { text, previousEnd: end } = scanner;
    moves.push(this.ending());
    return { text, start, end, stray, header, tags, moves, comments: this.comments, markup: this.markup };
  }

  /** Text that belongs to no game runs up to the next tag or "1.". A parenthesis in it opens no variation. */
  private strayText(): SyntaxNode | undefined {
    const { scanner } = this;
    if (!this.isAtBracket && (scanner.kind !== 'word' || this.opensWithMove)) return undefined;
    return this.extended(this.take('stray'), () => !this.isAtMoveOne || !scanner.token.endsWith('.'));
  }

  /**
   * Whether a tag begins the next game, because it repeats this game's first tag or follows one that is cut short. A
   * repeated FEN tag on a new line does not count, since `gameEnd` has already decided that it belongs to this game.
   */
  private beginsNextGame({ name }: Tag, tags: readonly Tag[]): boolean {
    const isRepeat = name.text === tags.at(0)?.name.text && (name.text !== 'FEN' || this.scanner.lineBreaks === 0);
    return isRepeat || tags.at(-1)?.isCutShort === true;
  }

  private mainLine(tags: readonly Tag[]): SyntaxNode[] {
    const nodes: SyntaxNode[] = [];
    while (!this.isPastMoves && !this.restarts) {
      const node = this.node(0);
      const isResult = node.kind === 'result' || this.isDoubleForfeit(node, nodes, tags);
      nodes.push(isResult ? { ...node, kind: 'result' } : node);
      if (isResult) break;
    }
    return nodes;
  }

  /** "1." after a blank line begins another game, even if this one has no result. */
  private get restarts(): boolean {
    const { scanner } = this;
    return scanner.lineBreaks > 1 && this.hasMoves && this.isAtMoveOne && readNumber(this.token).color === 'white';
  }

  /**
   * Whether a "0-0" after the last move is the result of a game that both sides forfeited. It is taken for castling
   * unless the Result tag is "0-0" too.
   */
  private isDoubleForfeit({ text }: SyntaxNode, before: readonly SyntaxNode[], tags: readonly Tag[]): boolean {
    if (text[0] !== '0' || !isDoubleZero(text) || before.at(-1)?.kind === 'number') return false;
    return (this.isPastMoves || this.scanner.kind === 'word' || this.isAtMoveOne) && isForfeited(tags);
  }

  private node(depth: number): SyntaxNode {
    const { kind } = this.scanner;
    if (kind === '(') return depth < DEEPEST_NESTING ? this.variation(depth + 1) : this.tooDeep();
    this.hasMoves ||= kind === 'move' || kind === 'word';
    return this.leaf();
  }

  private variation(depth: number): SyntaxNode {
    const inner: SyntaxNode[] = [];
    const variation = this.take('variation', inner);
    while (!this.isPastMoves && this.scanner.kind !== ')') inner.push(this.node(depth));
    if (!this.isPastMoves) inner.push(this.take('closer'));
    return variation;
  }

  private tooDeep(): SyntaxNode {
    const { scanner } = this;
    let open = 1;
    return this.extended(this.take('too-deep'), () => {
      const isInside = open > 0;
      open += Number(scanner.kind === '(') - Number(scanner.kind === ')');
      return isInside;
    });
  }

  /** One node with the text of `first`, and of the tokens after it for as long as they belong to it. */
  private extended(first: SyntaxNode, belongs: () => boolean): SyntaxNode {
    const { scanner } = this;
    let { end } = first;
    for (; !this.isPastMoves && belongs(); scanner.advance()) {
      this.list(scanner.asides);
      end = scanner.end;
    }
    return { ...first, end, text: scanner.text.slice(first.start, end) };
  }

  private leaf(): SyntaxNode {
    const { kind } = this.scanner;
    return this.take(kind === '(' || kind === ')' || kind === '}' ? 'stray' : kind);
  }

  /** The asides after a game belong to it, and the white space after those to the next game, if there is one. */
  private ending(): SyntaxNode {
    if (this.isAtEnd) return this.take('end');
    const { scanner } = this;
    const { previousEnd: start, asides } = scanner;
    this.list(asides);
    scanner.asides = NONE;
    return { kind: 'end', start, end: start, text: '', space: '', asides, inner: NONE };
  }

  private take(kind: NodeKind, inner: readonly SyntaxNode[] = NONE): SyntaxNode {
    const { scanner } = this;
    const { start, end, token: text, space, asides } = scanner;
    if (asides.length > 0) this.list(asides);
    scanner.advance();
    return { kind, start, end, text, space, asides, inner };
  }

  private list(asides: readonly Aside[]): void {
    for (const aside of asides) {
      if (aside.kind === 'comment') this.comments.push(commentOf(aside));
      else if (aside.kind === 'markup') this.markup.push(aside);
    }
  }

  private get token(): Token {
    return tokenOf(this.scanner.text, this.scanner);
  }

  private get isAtMoveOne(): boolean {
    return this.scanner.kind === 'number' && isMoveOne({ ...this.token, kind: 'number' });
  }

  private get isAtBracket(): boolean {
    const { kind } = this.scanner;
    return kind === '(' || kind === ')' || kind === '}';
  }

  private get isPastMoves(): boolean {
    const { kind } = this.scanner;
    return kind === 'end' || kind === 'tag';
  }
}

/**
 * The games in a span; an empty text has one without moves. With `opensWithMove`, as for the value of the key `moves:`,
 * a first word that is not understood is a faulty move and not stray text.
 */
export function parseGames(text: string, span: Span, opensWithMove = false): GameSyntax[] {
  const parser = new Parser(new Scanner(text, span), opensWithMove);
  const games = [parser.game()];
  while (!parser.isAtEnd) games.push(parser.game());
  let next: GameSyntax | undefined;
  return games
    .reverse()
    .map((game) => (next = Object.assign(game, { next })))
    .reverse();
}

/** The tree of a game that has no text, such as a list of moves beside a FEN. */
export const [NO_SYNTAX] = parseGames('', { start: 0, end: 0 });
