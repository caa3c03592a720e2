import type { Color } from 'chessops/types';
import { opposite } from 'chessops/util';
import { COLORS, sideName } from '../chess/board';
import type { Fen } from '../fen/types';
import { editFields, type FieldValues } from '../fen/write';
import type { Fix } from './rule';
import type { Proof } from '../retro/proof';

const guess = (fen: Fen, title: string, values: FieldValues): Fix => ({
  title,
  edits: editFields(fen, values),
  onlyIfSound: true,
});

function castlingFixes(fen: Fen): Fix[] {
  const letters = fen.castling?.text ?? '-';
  return COLORS.flatMap((color) => {
    const castling = letters.replace(color === 'white' ? /[A-Z]/g : /[a-z]/g, '') || '-';
    return castling === letters ? [] : [guess(fen, `Remove ${sideName(color)}'s castling rights`, { castling })];
  });
}

/** Changes to the fields that a proof rests on. Which man is misplaced cannot be guessed. */
export function fixesFor(fen: Fen, turn: Color, { field }: Proof): Fix[] {
  if (!field) return [];
  if (field === 'enPassant') return [guess(fen, 'Remove the en passant square', { enPassant: '-' })];
  const otherSide = guess(fen, `Give the move to ${sideName(opposite(turn))}`, { side: opposite(turn)[0] });
  if (field === 'halfmove') return [guess(fen, 'Set the halfmove clock to 0', { halfmove: '0' }), otherSide];
  return [otherSide, ...castlingFixes(fen)];
}
