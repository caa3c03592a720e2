import type { Edit, Span } from './spans';

/**
 * The cost of each kind of typing slip. A cost is the negative logarithm of a likelihood, so costs add up, and a guess
 * that costs 1 more is about a third as likely. Dropping one particular key is the baseline, 0.
 */
export const SLIP_COST = {
  dropped: 0,
  doubled: 0,
  swapped: 0,
  shifted: 0,
  /** A digit is one too high or too low. */
  offByOne: 0.7,
  /** A character that looks or sounds like the right one, or shares its key. */
  confused: 1,
  /** Any of some fifty keys was typed in place of the right one (`wrongKey`) or in addition to it (`strayKey`). */
  wrongKey: 4.5,
  strayKey: 4.5,
};

/** The edit that takes a slip back, with the text that it gives. */
export interface Undoing extends Edit {
  meant: string;
  cost: number;
}

/** The keys to try at an offset: in place of `typed`, or as an insertion if `typed` is empty. */
export type KeysAt = (offset: number, typed: string) => string;

const BOARD_FILES = 'abcdefgh';
const DIGITS = '0123456789';

/** The English letter for each German, French, Spanish or Dutch piece letter that is not also an English one. */
export const FOREIGN_LETTERS: Record<string, string | undefined> = {
  ...{ S: 'N', C: 'N', L: 'B', F: 'B', A: 'B', T: 'R', D: 'Q' },
  ...{ s: 'n', c: 'n', l: 'b', f: 'b', a: 'b', t: 'r', d: 'q' },
};

/** For each typed character, those that may have been meant: `l` for `1`, or `!` for `1` with Shift held. */
const CONFUSIONS: Record<string, string | undefined> = {
  ...{ _: '-', '?': '/', '.': '/1', '\\': '/', l: '1', I: '1', O: '0', o: '0', B: '8', S: '5' },
  ...{ '!': '1', '@': '2', '#': '3', $: '4', '%': '5', '^': '6', '&': '7', '*': '8' },
};

function costOfKey(typed: string, meant: string): number {
  const isNextIn = (row: string): boolean =>
    row.includes(typed) && row.includes(meant) && Math.abs(row.indexOf(typed) - row.indexOf(meant)) === 1;
  if (FOREIGN_LETTERS[typed] === meant || CONFUSIONS[typed]?.includes(meant)) return SLIP_COST.confused;
  return isNextIn(BOARD_FILES) ? SLIP_COST.confused : SLIP_COST.wrongKey;
}

const otherCase = (key: string): string => (key === key.toLowerCase() ? key.toUpperCase() : key.toLowerCase());

/** The characters that are easily typed for a key: the digits above and below a digit, or a letter's other case. */
function nearKeys(key: string): { keys: string; cost: number } {
  const digit = DIGITS.indexOf(key);
  if (digit >= 0) return { keys: DIGITS.charAt(digit - 1) + DIGITS.charAt(digit + 1), cost: SLIP_COST.offByOne };
  return { keys: otherCase(key) === key ? '' : otherCase(key), cost: SLIP_COST.shifted };
}

/**
 * Every edit within `window` that undoes one slip and gives a text that `isSound`. Without `keysAt`, it tries only
 * doubled, swapped, shifted and off-by-one keys.
 */
export function undoings(
  text: string,
  window: Span,
  keysAt: KeysAt | undefined,
  isSound: (meant: string) => boolean,
): Undoing[] {
  const found: Undoing[] = [];
  const attempt = (start: number, end: number, keys: string, cost?: number): void => {
    const meant = text.slice(0, start) + keys + text.slice(end);
    if (isSound(meant)) found.push({ start, end, text: keys, meant, cost: cost ?? costOfKey(text[start], keys) });
  };
  for (let at = window.start; at <= window.end; at++) {
    for (const key of keysAt?.(at, '') ?? '') attempt(at, at, key, SLIP_COST.dropped);
    if (at === window.end) break;
    const typed = text[at];
    const isRepeat = at > 0 && typed === text[at - 1];
    if (isRepeat || keysAt) attempt(at, at + 1, '', isRepeat ? SLIP_COST.doubled : SLIP_COST.strayKey);
    if (at + 1 < window.end && text[at + 1] !== typed) attempt(at, at + 2, text[at + 1] + typed, SLIP_COST.swapped);
    const near = nearKeys(typed);
    for (const key of near.keys) attempt(at, at + 1, key, near.cost);
    for (const key of keysAt?.(at, typed) ?? '')
      if (key !== typed && !near.keys.includes(key)) attempt(at, at + 1, key);
  }
  return found;
}

/** The cost of a text that either of two slips could have caused: their likelihoods add up. */
export const eitherCost = (a: number, b: number): number => -Math.log(Math.exp(-a) + Math.exp(-b));
