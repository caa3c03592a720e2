import type { Square } from 'chessops/types';
import { manOn, squareList } from '../chess/board';
import { nameOfCharacter, plain } from '../fen/lookalikes';
import { cellOfSquare, ranksOf } from '../fen/ranks';
import { FIELD_TITLES, type Fen, type Field } from '../fen/types';
import { PLACEHOLDERS } from '../fen/write';
import { minimalEdits, replace, type Span, type Token } from '../text/spans';
import { capitalised, codePoint, list, quote } from '../text/wording';
import { problem, related, type Details, type Fix, type Problem, type Rule } from './rule';

/** What the rules of several fields share. */

export const changeTo = (token: Token, text: string, safe = false): Fix => ({
  title: `Change to ${text}`,
  edits: minimalEdits(token.text, text, token.start),
  safe,
});

/** Returns the span of the character that stands for a square in the FEN, or the whole placement if there is none. */
export const spanOfSquare = (fen: Fen, square: Square): Span =>
  cellOfSquare(ranksOf(fen).ranks, square) ?? fen.placement;

/** Quotes a word for a message, and names its first look-alike character, such as a Cyrillic letter. */
export function quotedWithLookAlike(text: string): string {
  const odd = [...text.slice(0, 24)].find((character) => character > '~' && nameOfCharacter(character));
  if (odd === undefined) return quote(text);
  const name = `${nameOfCharacter(odd)}, ${codePoint(odd)}`;
  return `${quote(text)} (${odd === text ? name : `with ${name}`})`;
}

export function invalidCounter(rule: Rule, name: 'halfmove' | 'fullmove', field: Field): Problem {
  const message = `The ${FIELD_TITLES[name]} is a whole number from ${PLACEHOLDERS[name]}, not ${quotedWithLookAlike(field.text)}.`;
  const fixes = (): Fix[] => {
    const digits = plain(field.text).replace(/o/gi, '0').replace(/[lI]/g, '1');
    const isNumber = /^\d+$/.test(digits) && (digits.length === 1 || /\d/.test(plain(field.text)));
    return isNumber ? [changeTo(field, digits, true)] : [];
  };
  return problem(rule, field, message, { fixes });
}

/** More pieces than this are named by their squares alone. */
const MOST_NAMED = 4;

export const menOn = (fen: Fen, squares: Square[]): string =>
  squares.length > MOST_NAMED
    ? `the pieces on ${squareList(squares)}`
    : list(squares.map((square) => manOn(fen.placement.board, square)));

export const pointingAt = (fen: Fen, squares: Square[]): Details => ({
  squares,
  related: squares.map((square) => related(spanOfSquare(fen, square), capitalised(manOn(fen.placement.board, square)))),
});

export const removing = (span: Span) => (): Fix[] => [{ title: 'Remove it', edits: [replace(span, '')] }];
