import type { Notation } from './languages';
import { readNumber, type MoveNumber } from './syntax/numbers';
import { isPly, type GameSyntax } from './syntax/tree';
import { inEnglish } from './translate';

/** The first few moves of the main line, which end early if the move numbers jump. `number` is the first move's. */
export interface FirstPlies {
  number: MoveNumber | undefined;
  /** In English letters. */
  words: string[];
}

/** No more plies than this are read, since this many in a row do not fit a wrong position by chance. */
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
