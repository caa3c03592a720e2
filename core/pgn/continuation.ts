import type { Position } from 'chessops/chess';
import type { Notation } from './languages';
import { isWon, legalSans, meantMoves } from './meant-moves';
import { playAsFarAsLegal, playWritten, readMove } from './moves';
import { fitsTurn, readNumber, type MoveNumber } from './numbers';
import { Scanner } from './scanner';
import { falseSignOf } from './signs';
import { inEnglish } from './translate';

/** Where moves begin that name no position of their own. */

/** The first moves of the main line, as far as their numbers run on. */
export interface FirstPlies {
  number: MoveNumber | undefined;
  /** In English letters. */
  words: string[];
}

/** A position that moves may continue from. */
export interface Candidate {
  position: Position;
  /** If so many of the moves can be played here, they belong here even though a later one fails. */
  convincing: number;
  /** Its move number is really known, so the same number before the first move shows where that belongs. */
  isCounted?: boolean;
  /** The position one move earlier, if the text may have chosen another move there. */
  fork?: () => Position;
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

/** A move fits if it is legal, and its `x`, `+` or `#` is true. */
function pliesThatFit(start: Position, words: readonly string[]): number {
  const position = start.clone();
  const misfit = words.findIndex((word) => {
    const move = readMove(position, word);
    return (move && falseSignOf(position, move, word)) || !playWritten(position, word);
  });
  return misfit < 0 ? words.length : misfit;
}

/** Whether one slip, after so many plies, is all that keeps the moves from being played. */
function fitsButForASlip(start: Position, words: readonly string[], plies: number, leastEvidence: number): boolean {
  const position = start.clone();
  playAsFarAsLegal(position, words.slice(0, plies));
  const [slip, ...rest] = words.slice(plies);
  const claimsMate = slip.endsWith('#');
  return meantMoves(position, slip, rest).some(({ after }) => {
    // A true mate is worth two moves that fit.
    const evidence = rest.length + (claimsMate && isWon(after) ? 2 : 0);
    const isTrue =
      rest.length > 0 ? playAsFarAsLegal(after.clone(), rest) === rest.length : !claimsMate || isWon(after);
    return isTrue && evidence >= leastEvidence;
  });
}

/** Prose often names the last move's alternative in words: "Had Black retreated the bishop". */
function fitsAfterOtherMove(fork: Position, words: readonly string[]): boolean {
  return legalSans(fork).some((san) => {
    const position = fork.clone();
    return playWritten(position, san) && pliesThatFit(position, words) === words.length;
  });
}

/**
 * The first candidate in which all the moves can be played, or else one that they plainly belong to although they fail.
 * Undefined if they fit nothing.
 */
export function startAmong<T extends Candidate>(candidates: Iterable<T>, firstPlies: FirstPlies): T | undefined {
  const { number, words } = firstPlies;
  if (words.length === 0) return undefined;
  const tried: { candidate: T; plies: number }[] = [];
  for (const candidate of candidates) {
    const plies = pliesThatFit(candidate.position, words);
    if (plies === words.length) return candidate;
    tried.push({ candidate, plies });
  }
  if (tried.some(({ candidate: { fork } }) => fork && fitsAfterOtherMove(fork(), words))) return undefined;
  const furthest = Math.max(...tried.map(({ plies }) => plies));
  const best = tried.filter(({ plies }) => plies === furthest).map(({ candidate }) => candidate);
  const hasOnlyFalseSigns = ({ position, convincing }: Candidate): boolean =>
    words.length >= convincing && playAsFarAsLegal(position.clone(), words) === words.length;
  const withFalseSigns = best.find(hasOnlyFalseSigns);
  if (withFalseSigns) return withFalseSigns;
  const convinced =
    best.find(({ convincing }) => furthest >= Math.max(convincing, 1)) ??
    best.find(({ position, isCounted }) => isCounted && number && fitsTurn(number, position));
  if (!convinced)
    return best.find(
      ({ position, convincing }) => furthest === 0 && fitsButForASlip(position, words, 0, 2 * convincing),
    );
  // Of those that fit equally far, the moves belong to the one in which they can be mended.
  const rivals = best.length > 1 ? [convinced, ...best.filter(({ convincing }) => convincing < Infinity)] : [];
  return rivals.find(({ position }) => fitsButForASlip(position, words, furthest, 1)) ?? convinced;
}
