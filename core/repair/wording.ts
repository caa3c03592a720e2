import type { Square } from 'chessops/types';
import { makeSquare } from 'chessops/util';
import { colorOf, manName, manOfLetter, roleOf, sideName } from '../chess/board';
import { endOfPlacement } from '../fen/placement';
import { ranksOf, squaresOfCell } from '../fen/ranks';
import { FIELD_NAMES, FIELD_TITLES, type Cell, type Fen, type FieldName } from '../fen/types';
import { tokenAt, type Edit } from '../text/spans';
import { list, quote } from '../text/wording';
import type { Repair } from './search';

/** A repair in the words of chess: as a quick fix's title, and as the cause that a message can name. */
export interface RepairWording {
  title: string;
  cause?: string;
}

/** A character of the repaired placement, with the squares that it stands for. */
interface CellWithSquares {
  cell: Cell;
  squares: Square[];
}

const rangeOf = (squares: readonly Square[]): string =>
  squares.length > 1 ? `${makeSquare(squares[0])}–${makeSquare(squares[squares.length - 1])}` : makeSquare(squares[0]);

const whereIs = ({ cell, squares }: CellWithSquares, article: string): string =>
  `${article} ${manName(cell.man)} on ${rangeOf(squares)}`;

function ofRemoval(typed: string): RepairWording {
  const man = manOfLetter(typed);
  const what = man ? manName(man) : typed === '/' ? 'slash' : quote(typed);
  return { title: `Remove the extra ${what}`, cause: `this ${what} is one too many` };
}

function ofSlash(typed: string): RepairWording {
  if (typed === '') return { title: 'Insert the slash', cause: 'a slash is missing here' };
  if (typed.includes('/')) return { title: 'Move the slash' };
  return { title: `Write a slash for ${quote(typed)}`, cause: `${quote(typed)} stands for a slash` };
}

function ofMen(typed: string, men: readonly CellWithSquares[]): RepairWording {
  const [{ cell, squares }] = men;
  const square = rangeOf(squares);
  if (typed.toLowerCase() === cell.text.toLowerCase()) {
    const piece = `the ${roleOf(cell.man)} on ${square}`;
    return {
      title: `Make ${piece} ${colorOf(cell.man)}`,
      cause: `${piece} is meant to be ${colorOf(cell.man)}: ${cell.text}`,
    };
  }
  const isMoved = men.every((man) => typed.includes(man.cell.text));
  const places = list(men.map((man) => whereIs(man, isMoved ? 'the' : 'a')));
  if (typed === '') return { title: `Put ${places}`, cause: `a ${manName(cell.man)} is missing on ${square}` };
  return {
    title: `Put ${places}`,
    cause: isMoved ? `two characters are swapped, with ${places}` : `${places} is meant`,
  };
}

function ofEmptySquares(typed: string, { cell, squares }: CellWithSquares): RepairWording {
  const empty = `the empty square${squares.length > 1 ? 's' : ''} ${rangeOf(squares)}`;
  const cause = typed === '' ? `the ${cell.text} for ${empty} is missing` : `${cell.text} is meant, for ${empty}`;
  return { title: `Leave ${rangeOf(squares)} empty`, cause };
}

function inPlacement(typed: string, edit: Edit, after: Fen): RepairWording {
  const written = tokenAt(edit.start, edit.text);
  const { ranks } = ranksOf(after);
  const placed: CellWithSquares[] = [];
  ranks.forEach(({ cells }, index) => {
    for (const cell of cells) {
      const squares = written.start <= cell.start && cell.start < written.end ? squaresOfCell(cell, index) : [];
      if (squares.length > 0) placed.push({ cell, squares });
    }
  });
  const men = placed.filter(({ cell }) => cell.kind === 'man');
  if (edit.text.includes('/')) return ofSlash(typed);
  if (men.length > 0) return ofMen(typed, men);
  return placed.length > 0 ? ofEmptySquares(typed, placed[0]) : ofRemoval(typed);
}

function titleOfField(name: FieldName, before: Fen, after: Fen): string {
  const [old, value] = [before[name]?.text ?? '', after[name]?.text ?? ''];
  if (name === 'side' && after.turn) return `Give ${sideName(after.turn)} the move`;
  if (name === 'enPassant')
    return value === '-' ? 'Write - for no en passant square' : `Set the en passant square to ${value}`;
  if (name !== 'castling') return `Set the ${FIELD_TITLES[name]} to ${value}`;
  const lost = [...old].filter((letter) => !value.includes(letter)).join('');
  const onlyLoses = before.castling?.valid && old.length - lost.length === value.replace('-', '').length;
  if (onlyLoses && lost) return `Remove the castling right${lost.length > 1 ? 's' : ''} ${lost}`;
  return value === '-' ? 'Write - for no castling rights' : `Set the castling rights to ${value}`;
}

function inFields(before: Fen, after: Fen, typed: string, meant: string): RepairWording {
  const fields = after.text.slice(endOfPlacement(after.placement), after.end).trim();
  const changed = FIELD_NAMES.filter((name) => before[name]?.text !== after[name]?.text);
  if (typed.includes(' ') && meant.length === 2)
    return { title: `Move the space (${fields})`, cause: 'the space is one character off' };
  if (meant === ' ') return { title: `Write a space (${fields})` };
  const title = changed.length === 1 ? titleOfField(changed[0], before, after) : `Write the fields ${fields}`;
  return {
    title,
    cause: typed && meant && before.slips.length > 0 ? `${quote(typed)} stands for ${meant}` : undefined,
  };
}

/**
 * The repaired ranks in brackets, for a fix's title, such as " (4P3)". The text is empty unless the change lies within
 * one rank or two adjacent ones.
 */
function changedRanks(before: Fen, after: Fen): string {
  const [old, written] = [before, after].map(({ text, placement }) => text.slice(0, placement.end).split('/'));
  const first = written.findIndex((rank, index) => rank !== old[index]);
  const last = written.findLastIndex((rank, index) => rank !== old.at(index - written.length));
  return first >= 0 && first <= last && last - first < 2 ? ` (${written.slice(first, last + 1).join('/')})` : '';
}

export function wordingOf(before: Fen, { edits, after: { fen }, title, cause, isKeySlip }: Repair): RepairWording {
  const [edit] = edits;
  const ranks = edit.start <= before.placement.end ? changedRanks(before, fen) : '';
  if (title) return { title: title + ranks, cause };
  const typed = before.text.slice(edit.start, edit.end);
  const isInPlacement = ranks !== '' && !edit.text.includes(' ');
  const wording = isInPlacement ? inPlacement(typed, edit, fen) : inFields(before, fen, typed, edit.text);
  return { title: wording.title + (isInPlacement ? ranks : ''), cause: isKeySlip ? wording.cause : undefined };
}
