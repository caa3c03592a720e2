/** Chess without notation: board, attacks, castling and variants. */

export { attackers, isAttacked } from './attacks';
export {
  BISHOP,
  COLORS,
  FILES,
  INKS,
  KING,
  KNIGHT,
  PAWN,
  QUEEN,
  ROOK,
  SQUARES,
  START_FEN,
  colorOf,
  fileOf,
  isLight,
  kindOf,
  kindOfRole,
  manName,
  manOf,
  manOfLetter,
  rankOf,
  roleOf,
  seenBy,
  sideName,
  squareList,
  type Arrow,
  type Ink,
  type Man,
} from './board';
export type { Wing } from './castling';
export { takeCensus } from './census';
export { usualStart } from './start-positions';
export { VARIANTS, variantNamed, variantPlayedBy } from './variants';
export type { Identity } from './identity';
export { boardMovesOf } from './legal-moves';
