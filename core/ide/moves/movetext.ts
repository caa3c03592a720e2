import { opposite } from 'chessops/util';
import { moveAt, numberLabel, writtenGameOf, type Game, type MoveNode } from '../../pgn/game';
import { readNumber } from '../../pgn/syntax/numbers';
import type { WrittenGame, WrittenMove } from '../../pgn/syntax/written-lines';
import { lastIndexUpTo } from '../../text/binary-search';
import { lineAround } from '../../text/lines';
import { insert, type Edit } from '../../text/spans';
import { marginAt } from '../board/new-key';
import type { Refusal } from '../board/types';

/** A move's side and number. The number is the position's, which may differ from the one in the text. */
export type Numbered = Pick<MoveNode, 'number' | 'color'>;

export const replyTo = ({ number, color }: Numbered): Numbered => ({
  number: number + Number(color === 'black'),
  color: opposite(color),
});

/** How far a game's first number is from its position's. A puzzle may count from 1 whatever its FEN says. */
function firstNumberOffsetOf(game: Game): number {
  const { moves } = game.syntax;
  const first = moves.findIndex(({ kind }) => kind === 'number');
  const word = first < 0 ? undefined : moves.find(({ kind }, index) => index > first && kind !== 'number');
  const node = word && moveAt(game, word.start);
  return node ? readNumber(moves[first]).value - node.number : 0;
}

/** A move's number as its game counts and spaces them: "12. ", or "12." in a game that writes "1.e4". */
export function numberIn(text: string, game: Game, { number, color }: Numbered): string {
  const sample = game.moves.find((move) => move.color === 'white') ?? game.moves.at(0);
  return numberLabel(number + firstNumberOffsetOf(game), color) + (sample && text[sample.start - 1] === '.' ? '' : ' ');
}

/** Where an offset is after edits that do not cover it. An insertion at the offset comes after it. */
export const offsetAfter = (edits: readonly Edit[], offset: number): number =>
  edits.reduce((moved, { start, end, text }) => moved + (start < offset ? text.length - (end - start) : 0), offset);

const NOT_UNDERSTOOD = 'These moves cannot be edited while a bracket is unmatched, or other text stands among them.';
const IN_YAML = 'These moves are mixed with keys or with the signs of YAML. Write them as plain PGN to edit them here.';

/** A game's text, and how new text fits into it. */
export class Movetext {
  private constructor(
    /** The block's text. Unlike the game's, it has Markdown's `>` marks. */
    readonly text: string,
    readonly game: Game,
    readonly written: WrittenGame,
  ) {}

  /**
   * Prepares a game for editing, or says why it cannot be edited. `fenceText` is the `text` of the game's fence, if it
   * is in one. That differs from the game's text where keys or YAML's signs were blanked out among the moves.
   */
  static of(text: string, game: Game, fenceText: string | undefined): Movetext | Refusal {
    if (fenceText !== undefined && !fenceText.startsWith(game.text)) return { refusal: IN_YAML };
    const written = writtenGameOf(game);
    // Moves without a space between them, as in "e4e5", are one word.
    const isGlued = ({ word }: WrittenMove): boolean => (moveAt(game, word.start) ?? word).end < word.end;
    return written && !written.moves.some(isGlued) ? new Movetext(text, game, written) : { refusal: NOT_UNDERSTOOD };
  }

  writtenOf({ start }: MoveNode): WrittenMove {
    const { moves } = this.written;
    return moves[lastIndexUpTo(moves.length, (index) => moves[index].word.start, start)];
  }

  /** The number to write before a move, such as "12. ". It is empty for Black's move directly after White's. */
  numberOf(move: Numbered, followsMove = false): string {
    return move.color === 'black' && followsMove ? '' : numberIn(this.text, this.game, move);
  }

  /** Whether a comment or a variation stands between a move and an offset. */
  isInterrupted({ word }: WrittenMove, end: number): boolean {
    return /[{;%(]/.test(this.text.slice(word.end, end));
  }

  /**
   * The edit that gives an unnumbered move by Black its "12...", which it needs once a comment or a variation is put
   * before it. Any other move needs no edit.
   */
  numbering(move: WrittenMove | undefined, turn: Numbered): Edit[] {
    return move && !move.number && turn.color === 'black' ? [insert(move.start, this.numberOf(turn))] : [];
  }

  /** Whether text at an offset would become part of a `;` comment or a `%` line. */
  private isInLineComment(offset: number): boolean {
    const { comments, text } = this.game;
    const comment = comments[lastIndexUpTo(comments.length, (index) => comments[index].start, offset)];
    if (comment && offset <= comment.end + 1) return text[comment.start - 1] === ';';
    return /^[ \t]*%/.test(text.slice(lineAround(text, offset).start, offset));
  }

  /**
   * The separator to put before text that is inserted at an offset. This is `gap`, unless the offset is in a `;`
   * comment or a `%` line, where the new text needs a line of its own.
   */
  gapAt(offset: number, gap = ' '): string {
    if (!this.isInLineComment(offset)) return gap;
    // A key's value goes on only in lines that are indented further.
    const isOnKeyLine = /^[\s>]*(?:moves|pgn)[ \t]*:/i.test(
      this.text.slice(lineAround(this.text, offset).start, offset),
    );
    return `\n${marginAt(this.text, offset)}${isOnKeyLine ? '  ' : ''}`;
  }
}
