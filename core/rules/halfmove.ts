import { START_PLACEMENT } from '../chess/board';
import type { Fen, Field } from '../fen/types';
import { counted } from '../text/wording';
import { problem, related, type Problem, type Rule } from './rule';
import { invalidCounter, quotedWithLookAlike } from './shared';

const INVALID_HALFMOVE: Rule = {
  code: 'halfmove/invalid',
  level: 'error',
  explanation: 'The halfmove clock is a whole number from 0.',
  example: `${START_PLACEMENT} w KQkq - O 1`,
  fix: 'Writes the number that it resembles.',
  hasRepairs: true,
};

const AFTER_DOUBLE_PUSH: Rule = {
  code: 'halfmove/after-double-push',
  level: 'warning',
  explanation: 'An en passant square says that a pawn has just moved, and that resets the clock to 0.',
  example: '4k3/8/8/8/4P3/8/8/4K3 b - e3 4 30',
  hasRepairs: true,
};

const EXCEEDS_PLIES: Rule = {
  code: 'halfmove/exceeds-plies',
  level: 'warning',
  explanation: 'The clock cannot count more plies than were played. Move number 1 is a placeholder and proves nothing.',
  example: '4k3/8/8/8/8/8/8/R3K3 w - - 60 12',
  hasRepairs: true,
};

export const HALFMOVE_RULES = [INVALID_HALFMOVE, AFTER_DOUBLE_PUSH, EXCEEDS_PLIES];

export const invalidHalfmove = (field: Field): Problem => invalidCounter(INVALID_HALFMOVE, 'halfmove', field);

/** `doublePush` is the en passant field, if it holds a square that fits the board. */
export function checkClock(fen: Fen, halfmove: Field, doublePush: Field | undefined): Problem | undefined {
  const clock = Number(halfmove.text);
  const { fullmove } = fen;
  if (clock === 0) return undefined;
  if (doublePush) {
    const message = `The halfmove clock must be 0: the en passant square ${doublePush.text} says that a pawn has just moved.`;
    return problem(AFTER_DOUBLE_PUSH, halfmove, message, {
      related: [related(doublePush, 'The en passant square')],
    });
  }
  const move = fullmove?.valid ? Number(fullmove.text) : 1;
  const plies = 2 * (move - 1) + (fen.turn === 'white' ? 0 : 1);
  if (!fullmove || move <= 1 || clock <= plies) return undefined;
  const message = `The halfmove clock cannot be ${quotedWithLookAlike(halfmove.text).slice(1, -1)}: at move ${move}, only ${counted(plies, 'ply has', 'plies have')} been played.`;
  return problem(EXCEEDS_PLIES, halfmove, message, { related: [related(fullmove, 'The fullmove number')] });
}
