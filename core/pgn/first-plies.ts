import type { Notation } from './languages';
import { readNumber, type MoveNumber } from './syntax/numbers';
import { isPly, type GameSyntax } from './syntax/tree';
import { inEnglish } from './translate';

/** The first moves of the main line, as far as their numbers run on. */
export interface FirstPlies {
  number: MoveNumber | undefined;
  /** In English letters. */
  words: string[];
}

/** So many moves in a row do not fit by chance. */
const PLIES_READ = 12;

export function readFirstPlies({ moves }: GameSyntax, notation: Notation): FirstPlies {
  const number = moves[0].kind === 'number' ? readNumber(moves[0]) : undefined;
  const words: string[] = [];
  // A number may be one ahead, since puzzles also write "1." before a move by Black.
  const isJump = ({ value }: MoveNumber): boolean => value > (number?.value ?? Infinity) + Math.ceil(words.length / 2);
  for (const node of moves) {
    if (words.length === PLIES_READ || (node.kind === 'number' && isJump(readNumber(node)))) break;
    if (isPly(node)) words.push(inEnglish(node.text, notation));
  }
  return { number, words };
}

export const opensAtMoveOne = ({ number }: FirstPlies): boolean => number?.value === 1 && number.color !== 'black';
