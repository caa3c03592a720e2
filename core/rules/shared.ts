import type { Square } from 'chessops/types';
import { opposite } from 'chessops/util';
import { sideName } from '../chess/board';
import { nameOfCharacter } from '../fen/lookalikes';
import { cellOfSquare, readRanks } from '../fen/ranks';
import type { Fen, Token } from '../fen/types';
import { minimalEdits, type Span } from '../text/spans';
import { codePoint, quote } from '../text/wording';
import type { Fix } from './rule';

/** What the rules of several fields share. */

export const changeTo = (token: Token, text: string, safe = false): Fix => ({
  title: `Change to ${text}`,
  edits: minimalEdits(token.text, text, token.start),
  safe,
});

export function otherSideToMove({ side, turn }: Fen): Fix[] {
  if (!side || !turn) return [];
  const other = opposite(turn);
  return [{ ...changeTo(side, other[0]), title: `Give ${sideName(other)} the move`, onlyIfSound: true }];
}

/** The character that stands for a square. */
export const spanOfSquare = (fen: Fen, square: Square): Span =>
  cellOfSquare(readRanks(fen.text, fen.placement).ranks, square) ?? fen.placement;

/** A word in quotes, with the name of a character in it that is not what it seems. */
export function shown(text: string): string {
  const odd = [...text.slice(0, 24)].find((character) => character > '~' && nameOfCharacter(character));
  if (odd === undefined) return quote(text);
  const name = `${nameOfCharacter(odd)}, ${codePoint(odd)}`;
  return `${quote(text)} (${odd === text ? name : `with ${name}`})`;
}
