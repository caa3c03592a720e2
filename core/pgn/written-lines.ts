import type { Span } from '../text/spans';
import type { Game } from './game';
import { readNumber, type MoveNumber } from './numbers';
import { Scanner } from './scanner';

/** A game's moves as stretches of text, playable or not. Edits of the moves work on these. */

/** From its number to the end of its glyphs, comments and variations. */
export interface WrittenMove extends Span {
  number: MoveNumber | undefined;
  word: Span;
  /** The end of the glyphs and comments before its first variation. */
  notesEnd: number;
  /** The alternatives to it. */
  variations: WrittenLine[];
  line: WrittenLine;
}

/** A variation's span has its parentheses. The main line's ends where the result begins. */
export interface WrittenLine extends Span {
  moves: WrittenMove[];
  /** Undefined for the main line. */
  replaces: WrittenMove | undefined;
  /** A last move number without a move. */
  openNumber?: MoveNumber;
}

export interface WrittenGame {
  main: WrittenLine;
  /** In the order of the text. */
  moves: WrittenMove[];
}

/** Undefined unless the brackets match, and all between them is moves, numbers, glyphs and comments. */
export function readWrittenGame({ text, movetext, result }: Game): WrittenGame | undefined {
  const scanner = new Scanner(text, { start: movetext.start, end: result?.start ?? movetext.end });
  const main: WrittenLine = { start: movetext.start, end: scanner.text.length, moves: [], replaces: undefined };
  const moves: WrittenMove[] = [];
  for (let line = main; ; scanner.advance()) {
    const { kind, start, end, previousEnd } = scanner;
    const { openNumber, replaces } = line;
    const last = line.moves.at(-1);
    if (last && !openNumber) last.end = previousEnd;
    if (last?.variations.length === 0) last.notesEnd = last.end;
    if (kind === 'number') line.openNumber ??= readNumber(scanner);
    else if (kind === 'move' || kind === 'word') {
      const word = { start, end };
      const move = { start: openNumber?.start ?? start, end, number: openNumber, word, notesEnd: end, line };
      moves.push({ ...move, variations: [] });
      line.moves.push(moves[moves.length - 1]);
      line.openNumber = undefined;
    } else if (kind === '(' && last && !openNumber) {
      line = { start, end, moves: [], replaces: last };
      last.variations.push(line);
    } else if (kind === ')' && replaces) {
      line.end = end;
      line = replaces.line;
    } else {
      const isClean = scanner.markup.length === 0 && scanner.comments.at(-1)?.isClosed !== false;
      return kind === 'end' && line === main && isClean ? { main, moves } : undefined;
    }
  }
}

export const nextInLine = (move: WrittenMove): WrittenMove | undefined =>
  move.line.moves[move.line.moves.indexOf(move) + 1];

/** The end of its last move, with all that belongs to that. */
export const endOfMoves = ({ moves }: WrittenLine): number => moves[moves.length - 1].end;
