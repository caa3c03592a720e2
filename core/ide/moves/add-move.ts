import { moveAt, type Game, type MoveNode } from '../../pgn/game';
import { nextInLine, type WrittenMove } from '../../pgn/syntax/written-lines';
import { insert, matchAt, tokenOf, type Edit } from '../../text/spans';
import { quote } from '../../text/wording';
import type { Refusal } from '../board/types';
import { numberIn, offsetAfter, replyTo, type Movetext, type Numbered } from './movetext';
import type { MovesEdit } from './types';

/** Writes a move that the text does not have yet. */

export interface NewMove extends Numbered {
  /** The move in SAN, with the piece letters of the text's language. */
  word: string;
}

/** Bundles the edits, and puts the cursor at the end of the new move `word`, which the edit `added` inserts. */
export function withCursorAfter(word: string, added: Edit, others: Edit[] = []): MovesEdit {
  const cursor = offsetAfter(others, added.start) + added.text.lastIndexOf(word) + word.length;
  return { edits: [added, ...others], cursor };
}

function asVariation(movetext: Movetext, rival: WrittenMove, move: NewMove): MovesEdit | Refusal {
  if (moveAt(movetext.game, rival.word.start)?.start !== rival.word.start) {
    const { text } = tokenOf(movetext.text, rival.word);
    return { refusal: `${quote(text)} comes next in the text, and cannot be played. Correct or delete it first.` };
  }
  const added = insert(rival.end, `${movetext.gapAt(rival.end)}(${movetext.numberOf(move)}${move.word})`);
  return withCursorAfter(move.word, added, movetext.numbering(nextInLine(rival), replyTo(move)));
}

/**
 * Writes a move after `previous`, or as a variation if another move already follows there. The result is undefined if
 * the game has neither a move nor a move number to write after.
 */
export function addToGame(
  movetext: Movetext,
  previous: MoveNode | undefined,
  move: NewMove,
): MovesEdit | Refusal | undefined {
  const { written } = movetext;
  const last = previous && movetext.writtenOf(previous);
  const line = last?.line ?? written.main;
  const rival = last ? nextInLine(last) : line.moves.at(0);
  if (rival) return asVariation(movetext, rival, move);
  if (line.openNumber) return withCursorAfter(move.word, insert(line.openNumber.end, ` ${move.word}`));
  if (!last) return undefined;
  const number = movetext.numberOf(move, !movetext.isInterrupted(last, last.end));
  return withCursorAfter(move.word, insert(last.end, movetext.gapAt(last.end) + number + move.word));
}

/**
 * Matches evaluations and glyphs such as "±" or "$1". They belong to the move before them, so a new move goes after.
 */
const EVALUATIONS = /(?: ?(?:[±∓⩱⩲∞□‼⁇⁈⁉]|[+\-−]\/?[+\-−=]|=(?![^\s*_,.)])|\$\d+|e\.p\.))*/y;

/** Appends a move to a run of moves in prose. If the run is in bold or italics, the move goes inside the marks. */
export function addToProse(text: string, game: Game, move: NewMove): MovesEdit {
  const { end } = game.movetext;
  const number = move.color === 'white' ? numberIn(text, game, move) : '';
  return withCursorAfter(
    move.word,
    insert(end + (matchAt(EVALUATIONS, text, end)?.[0].length ?? 0), ` ${number}${move.word}`),
  );
}
