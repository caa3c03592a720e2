import { START_PLACEMENT } from '../chess/board';
import { plain } from '../fen/lookalikes';
import { FIELD_TITLES, type Fen, type Field } from '../fen/types';
import { PLACEHOLDERS, editFields } from '../fen/write';
import { counted } from '../text/wording';
import { changeTo, shown } from './shared';
import { problem, related, type Fix, type Problem, type Rule } from './rule';

const INVALID_HALFMOVE: Rule = {
  code: 'halfmove/invalid',
  level: 'error',
  explanation: 'The halfmove clock is a whole number from 0.',
  example: `${START_PLACEMENT} w KQkq - O 1`,
  fix: 'Writes the number that it resembles, or 0.',
};

const AFTER_DOUBLE_PUSH: Rule = {
  code: 'halfmove/after-double-push',
  level: 'warning',
  explanation: 'An en passant square says that a pawn has just moved, and that resets the clock to 0.',
  example: '4k3/8/8/8/4P3/8/8/4K3 b - e3 4 30',
  fix: 'Sets the clock to 0, or removes the en passant square.',
};

const EXCEEDS_PLIES: Rule = {
  code: 'halfmove/exceeds-plies',
  level: 'warning',
  explanation: 'The clock cannot count more plies than were played. Move number 1 is a placeholder and proves nothing.',
  example: '4k3/8/8/8/8/8/8/R3K3 w - - 60 12',
  fix: 'Swaps the counters, or changes one.',
};

const INVALID_FULLMOVE: Rule = {
  code: 'fullmove/invalid',
  level: 'error',
  explanation: 'The fullmove number is a whole number from 1.',
  example: `${START_PLACEMENT} w KQkq - 0 1.`,
  fix: 'Writes the number that it resembles, or 1.',
};

const ZERO: Rule = {
  code: 'fullmove/zero',
  level: 'warning',
  explanation: 'The fullmove number starts at 1. Some programs write 0, and others reject it.',
  example: `${START_PLACEMENT} w KQkq - 0 0`,
  fix: 'Writes 1, or swaps the counters.',
};

export const COUNTER_RULES = [INVALID_HALFMOVE, AFTER_DOUBLE_PUSH, EXCEEDS_PLIES, INVALID_FULLMOVE, ZERO];

export function invalidCounter(name: 'halfmove' | 'fullmove', field: Field): Problem {
  const message = `The ${FIELD_TITLES[name]} is a whole number from ${PLACEHOLDERS[name]}, not ${shown(field.text)}.`;
  const fixes = (): Fix[] => {
    const digits = plain(field.text).replace(/o/gi, '0').replace(/[lI]/g, '1');
    if (/^\d+$/.test(digits) && (digits.length === 1 || /\d/.test(plain(field.text))))
      return [changeTo(field, digits, true)];
    return [...new Set([...(/\d+/.exec(field.text) ?? []), PLACEHOLDERS[name]])].map((text) => changeTo(field, text));
  };
  return problem(name === 'halfmove' ? INVALID_HALFMOVE : INVALID_FULLMOVE, field, message, { fixes });
}

const swapping = (fen: Fen): Fix => ({
  title: 'Swap the two counters',
  edits: editFields(fen, { halfmove: fen.fullmove?.text, fullmove: fen.halfmove?.text }),
  onlyIfSound: true,
});

export function checkMoveNumber(fen: Fen, fullmove: Field): Problem | undefined {
  if (Number(fullmove.text) !== 0) return undefined;
  return problem(ZERO, fullmove, 'The fullmove number starts at 1, not 0.', {
    // With a running clock, the counters may be swapped instead.
    fixes: () => [changeTo(fullmove, '1', fen.halfmove?.text === '0'), swapping(fen)],
  });
}

/** `doublePush` is the en passant field, if it holds a square that fits the board. */
export function checkClock(fen: Fen, halfmove: Field, doublePush: Field | undefined): Problem | undefined {
  const clock = Number(halfmove.text);
  const { fullmove } = fen;
  if (clock === 0) return undefined;
  if (doublePush) {
    const message = `The halfmove clock must be 0: the en passant square ${doublePush.text} says that a pawn has just moved.`;
    return problem(AFTER_DOUBLE_PUSH, halfmove, message, {
      related: [related(doublePush, 'The en passant square')],
      fixes: () => [changeTo(halfmove, '0'), { ...changeTo(doublePush, '-'), title: 'Remove the en passant square' }],
    });
  }
  const move = fullmove?.valid ? Number(fullmove.text) : 1;
  const plies = 2 * (move - 1) + (fen.turn === 'white' ? 0 : 1);
  if (!fullmove || move <= 1 || clock <= plies) return undefined;
  const message = `The halfmove clock cannot be ${shown(halfmove.text).slice(1, -1)}: at move ${move}, only ${counted(plies, 'ply has', 'plies have')} been played.`;
  const earliest = `${move + Math.ceil((clock - plies) / 2)}`;
  return problem(EXCEEDS_PLIES, halfmove, message, {
    related: [related(fullmove, 'The fullmove number')],
    fixes: () => [
      swapping(fen),
      changeTo(halfmove, '0'),
      { ...changeTo(fullmove, earliest), title: `Change the move number to ${earliest}`, onlyIfSound: true },
    ],
  });
}
