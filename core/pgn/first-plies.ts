import type { Notation } from './languages';
import { readNumber, type MoveNumber } from './numbers';
import { Scanner } from './scanner';
import { inEnglish } from './translate';

/** The first moves of the main line, as far as their numbers run on. */
export interface FirstPlies {
  number: MoveNumber | undefined;
  /** In English letters. */
  words: string[];
}

/** So many moves in a row do not fit by chance. */
const PLIES_READ = 12;
/** Variations in between are passed over, but not for ever. */
const MOST_TOKENS = 400;

export function readFirstPlies({ text, start }: Scanner, notation: Notation): FirstPlies {
  const scanner = new Scanner(text, { start, end: text.length });
  const firstPlies: FirstPlies = { number: scanner.kind === 'number' ? readNumber(scanner) : undefined, words: [] };
  const { number, words } = firstPlies;
  // One ahead, since puzzles also write "1." before a move by Black.
  const isJump = (): boolean => readNumber(scanner).value > (number?.value ?? Infinity) + Math.ceil(words.length / 2);
  for (let count = 0, depth = 0; count < MOST_TOKENS && words.length < PLIES_READ; count++, scanner.advance()) {
    const { kind } = scanner;
    if (kind === 'end' || kind === 'tag') break;
    if (kind === '(' || kind === ')') depth += kind === '(' ? 1 : -1;
    else if (depth > 0) continue;
    else if (kind === 'result' || (kind === 'number' && isJump())) break;
    else if (kind === 'move' || kind === 'word') words.push(inEnglish(scanner.token, notation));
  }
  return firstPlies;
}

export const opensAtMoveOne = ({ number }: FirstPlies): boolean => number?.value === 1 && number.color !== 'black';
