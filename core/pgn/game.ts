import type { Position } from 'chessops/chess';
import { makeFen } from 'chessops/fen';
import { isDrop, type Color, type Move, type Square } from 'chessops/types';
import { kingCastlesTo } from 'chessops/util';
import type { Arrow } from '../chess/board';
import { STANDARD_START } from '../chess/start-positions';
import type { FenRecord } from '../fen/record';
import { lastIndexUpTo } from '../text/binary-search';
import { touches, type Span, type Token } from '../text/spans';
import type { Notation } from './languages';
import { play } from './moves';
import { IN_ENGLISH, type GameLanguage } from './game-language';
import { NO_SYNTAX } from './syntax/parse';
import { titleOf, type Tag } from './syntax/tags';
import type { Comment, GameSyntax } from './syntax/tree';
import { readWrittenGame, type WrittenGame } from './syntax/written-lines';
import { inNotation } from './translate';

/** A move that could be played. Its span leaves out the move number and annotations such as `!?`. */
export interface MoveNode extends Span {
  /** The move as it is written, such as the German "Sf3". */
  text: string;
  /** The move in SAN with English letters, such as "Nf3". */
  san: string;
  /** The language of its game. */
  notation: Notation;
  /** Undefined for a null move. Castling goes from the king to its rook. */
  move: Move | undefined;
  color: Color;
  number: number;
  /** How many variations it stands in. */
  depth: number;
  parent: MoveNode | undefined;
  /** The replies in the order of the text, so the one that continues the line is first if it could be played. */
  children: MoveNode[];
  /** The EPD opcode that it is an operand of. */
  opcode?: string;
}

/**
 * The "(" or ")" of a variation. `node` is the move from which play goes on after that parenthesis, and is undefined if
 * play goes on from the game's start.
 */
export interface Junction {
  start: number;
  node: MoveNode | undefined;
}

/** The place at which the replay of a line of play stops. */
export interface Break extends Span {
  /**
   * The text of the move that could not be played. It is absent if the replay stopped at a jump in the move numbers.
   */
  failedMove?: string;
  /** In a move list beside a FEN: the last move that was played before the break. */
  after?: MoveNode;
}

/** What a game continues from, further up in a Markdown file. */
export interface Continued {
  /** The last FEN that the line of play started from or passed through before it reached this game. */
  diagram?: FenRecord;
  moves?: Game;
  /** `moves` is the earlier game that this one continues, and `after` is the move of that game which it follows. */
  after?: MoveNode;
  /** True if the game is a sideline in prose, or only mentions moves of the main line. */
  isSideline?: boolean;
}

export interface Game extends Span {
  /** A move list is not PGN: it holds the operands of EPD, the moves of a UCI command, or a table's cells. */
  kind: 'movetext' | 'move-list';
  syntax: GameSyntax;
  tags: readonly Tag[];
  /** "White – Black, Event"; empty if none of them is known. */
  title: string;
  /** The record of the FEN tag, or the FEN that the moves stand beside. */
  startRecord: FenRecord | undefined;
  continues?: Continued;
  /** True for moves in Markdown's prose or tables, which have no place for PGN comments. */
  isInProse: boolean;
  /**
   * The text that the game's offsets refer to. It is empty for a move list, unless the list is in a Markdown table. For
   * a run of moves in prose, everything but the moves is blanked out.
   */
  text: string;
  /** All that follows the tags. */
  movetext: Span;
  /** What ends the moves, such as `1-0` or `*`. */
  result: Token | undefined;
  /** The main line could be played to its end. */
  isPlayedOut: boolean;
  /**
   * True if the replay has made sense of text that is not PGN, such as a comment without braces. The moves of such a
   * game are not edited.
   */
  hasStrayWords: boolean;
  /** False if the starting position is unknown, so that no move can be played. */
  isReplayed: boolean;
  /** Why the game is not replayed, as a clause for a message. */
  whyNotReplayed?: string;
  /**
   * The starting position, which means nothing unless `isReplayed` is true. Several games may share the object, so
   * moves must be played on a copy, such as `positionAfter(game, undefined)`.
   */
  initial: Position;
  /** The first move and its alternatives. */
  children: MoveNode[];
  /** Every move of every line, in the order of the text. */
  moves: MoveNode[];
  junctions: Junction[];
  breaks: Break[];
  comments: readonly Comment[];
  language: GameLanguage;
  /**
   * The main line's moves in English letters, playable or not. They are kept only for a move list and for a game that
   * has a `startRecord`.
   */
  mainLineWords: readonly string[];
  /** The moves of EPD's `bm`. */
  bestMoves: MoveNode[];
  /** The words of a move list's main line, playable or not. */
  listedLine?: readonly Token[];
}

export function emptyGame(
  start: number,
  tags: readonly Tag[],
  startRecord: FenRecord | undefined,
  initial: Position | undefined,
): Game {
  return {
    kind: 'movetext',
    start,
    end: start,
    syntax: NO_SYNTAX,
    tags,
    title: titleOf(tags),
    startRecord,
    continues: undefined,
    isInProse: false,
    text: '',
    movetext: { start, end: start },
    result: undefined,
    isPlayedOut: false,
    hasStrayWords: false,
    isReplayed: initial !== undefined,
    initial: initial ?? STANDARD_START,
    children: [],
    moves: [],
    junctions: [],
    breaks: [],
    comments: [],
    language: IN_ENGLISH,
    mainLineWords: [],
    bestMoves: [],
    listedLine: undefined,
  };
}

/** Whether the game is only a list of moves beside a FEN, such as EPD's `bm e4`, and not PGN. */
export const isListBesideFen = (game: Game): boolean => game.kind === 'move-list' && game.startRecord !== undefined;

/** The game's moves as stretches of text, for edits. Undefined if other text stands among them. */
export const writtenGameOf = ({ syntax, movetext, result, hasStrayWords }: Game): WrittenGame | undefined =>
  hasStrayWords ? undefined : readWrittenGame(syntax, { start: movetext.start, end: result?.start ?? movetext.end });

function lastStartingBy<T extends { start: number }>(items: readonly T[], offset: number): T | undefined {
  return items[lastIndexUpTo(items.length, (index) => items[index].start, offset)];
}

export function moveAt(game: Game, offset: number): MoveNode | undefined {
  const node = lastStartingBy(game.moves, offset);
  return node && touches(node, offset) ? node : undefined;
}

/** The move at an offset, or else the last one before it in the same line of play; undefined at the start. */
export function moveBefore(game: Game, offset: number): MoveNode | undefined {
  const node = lastStartingBy(game.moves, offset);
  const junction = lastStartingBy(game.junctions, offset - 1);
  return junction && junction.start >= (node?.end ?? 0) ? junction.node : node;
}

/** The break that the text at an offset comes after, in the same line of play. */
export function breakBefore(game: Game, offset: number): Break | undefined {
  const found = lastStartingBy(game.breaks, offset);
  const others = [lastStartingBy(game.moves, offset), lastStartingBy(game.junctions, offset - 1)];
  return found && others.every((other) => !other || other.start < found.start) ? found : undefined;
}

/** The moves that lead to a node, from the first to the node itself. */
export function pathTo(node: MoveNode | undefined): MoveNode[] {
  const path: MoveNode[] = [];
  for (let step = node; step; step = step.parent) path.push(step);
  return path.reverse();
}

/** The next move in the same line of play. */
export function continuationOf(owner: MoveNode | Game): MoveNode | undefined {
  const depth = 'depth' in owner ? owner.depth : 0;
  return owner.children.find((child) => child.depth === depth);
}

export function mainLineOf(game: Game): MoveNode[] {
  const line: MoveNode[] = [];
  for (let move = continuationOf(game); move; move = continuationOf(move)) line.push(move);
  return line;
}

/** A fresh position, which the caller may change. Without a node it is the game's start. */
export function positionAfter(game: Game, node: MoveNode | undefined): Position {
  const position = game.initial.clone();
  for (const { move } of pathTo(node)) play(position, move);
  return position;
}

/** Writes a position's FEN, with the en passant square only if the capture is legal, and Chess960 rights as X-FEN. */
export function fenOf(position: Position): string {
  // We write the counters ourselves, since chessops would cap large ones.
  return `${makeFen(position.toSetup(), { epd: true })} ${position.halfmoves} ${position.fullmoves}`;
}

/** "12." or "12..." */
export const numberLabel = (number: number, color: Color): string => `${number}${color === 'white' ? '.' : '...'}`;

/** "12... Nf6", in the letters of its game. */
export const labelOf = ({ number, color, san, notation }: MoveNode): string =>
  `${numberLabel(number, color)} ${inNotation(san, notation)}`;

/** The squares that a move goes from and to. Castling gives the king's, a drop one square, and a null move none. */
export function squaresOfMove({ move, san, color }: Pick<MoveNode, 'move' | 'san' | 'color'>): Square[] {
  if (!move) return [];
  if (isDrop(move)) return [move.to];
  return [move.from, san.startsWith('O') ? kingCastlesTo(color, move.to > move.from ? 'h' : 'a') : move.to];
}

/** The one arrow that shows a move. A drop or a null move has none. */
export function arrowsOfMove(node: MoveNode): Arrow[] {
  const [from, to] = squaresOfMove(node);
  return to === undefined ? [] : [{ from, to }];
}
