import { boardEquals } from 'chessops/board';
import type { Position } from 'chessops/chess';
import { isWon, legalSans, meantMoves } from '../../pgn/meant-moves';
import { playAsFarAsLegal, playWritten, readMove } from '../../pgn/moves';
import { falseSignOf } from '../../pgn/signs';
import { whyNot } from '../../pgn/why-not';
import { currentGame, hasMoves, isFen, mainLineIn, type Seen } from './current-game';
import { endOf, positionAt, positionsOf, spotOnTheWay, type Known, type KnownFen, type Spot } from './known';
import { continuations, startsFor, type Sought, type Start } from './starts';

/** A run of moves continues from the known position from which it plays furthest, or from none if that is in doubt. */

export interface Placing {
  position: Position;
  spot?: Spot;
  fen?: KnownFen;
  /** It only repeats moves of the main line. */
  isMention?: boolean;
  /** It begins on the main line, with no heading between them. */
  isBesideMain?: boolean;
}

interface Fit {
  start: Start;
  played: number;
  /** Some `x`, `+` or `#` of the played moves is untrue. */
  hasFalseSign: boolean;
}

function playedFrom(start: Position, words: readonly string[]): Omit<Fit, 'start'> {
  const position = start.clone();
  const fit = { played: 0, hasFalseSign: false };
  for (const word of words) {
    const move = readMove(position, word);
    fit.hasFalseSign ||= move !== undefined && falseSignOf(position, move, word) !== undefined;
    if (move) position.play(move);
    else if (!playWritten(position, word)) break;
    fit.played++;
  }
  return fit;
}

export function fitsWholly(position: Position, words: readonly string[]): boolean {
  const { played, hasFalseSign } = playedFrom(position, words);
  return played === words.length && !hasFalseSign;
}

/** So many moves in a row do not fit a position by chance. */
const CONVINCING_PLIES = 4;
/** Each costs a search for the move that was meant. */
const MOST_DOUBTFUL_FITS = 3;

/** How many other moves fit once the one that fails is taken for a slip; -1 if no slip explains it. */
function pliesAroundSlip({ start, played }: Fit, words: readonly string[]): number {
  const position = start.position.clone();
  playAsFarAsLegal(position, words.slice(0, played));
  const [slip, ...rest] = words.slice(played);
  const claimsMate = slip.endsWith('#');
  const isMended = meantMoves(position, slip, rest).some(({ after }) =>
    claimsMate ? isWon(after) : playAsFarAsLegal(after.clone(), rest) === rest.length,
  );
  // A true mate is worth two moves that fit.
  return isMended ? played + rest.length + (claimsMate ? 2 : 0) : -1;
}

/** Prose often names another last move in words: "Had Black taken back". Fewer than three plies fit after one by chance. */
function fitsAfterOtherMove({ spot }: Start, words: readonly string[]): boolean {
  if (!spot?.node || words.length < 3) return false;
  const fork = positionAt({ line: spot.line, node: spot.node.parent });
  return legalSans(fork).some((san) => {
    const position = fork.clone();
    return playWritten(position, san) && playAsFarAsLegal(position, words) === words.length;
  });
}

/** Whether the moves belong there although one of them is wrong. */
function isCertain(fit: Fit, { words, setting }: Sought): boolean {
  const { nearness, hasNumber, isPastHeading, spot, fen } = fit.start;
  const isFence = setting === 'fence';
  if (fen?.isPlayable === false) return false;
  if (fit.played >= CONVINCING_PLIES) return true;
  // A heading may begin another opening, but a diagram's solution often has one too.
  if (nearness === 'remote' || (isPastHeading && !(fen && isFence))) return false;
  if (fit.played === words.length) return isFence || (nearness === 'next' && setting !== 'plain');
  if (nearness === 'next' && setting !== 'plain' && (hasNumber || fit.played > 0)) return true;
  const opensFence = isFence && !spot && !fen;
  if (!opensFence) return pliesAroundSlip(fit, words) >= 2;
  // One move that is illegal at the start may be the solution of a pictured puzzle, but "Mf3" is wrong anywhere.
  const isNoMove = whyNot(fit.start.position, words[0]).kind === 'unreadable';
  return fit.played >= 2 || pliesAroundSlip(fit, words) >= (isNoMove ? 0 : 1);
}

function bestStart(starts: Iterable<Start>, sought: Sought, mustFit: boolean): Start | undefined {
  const { words, setting } = sought;
  const isLoneInProse = words.length === 1 && setting !== 'fence';
  let furthest: Fit[] = [];
  for (const start of starts) {
    if (start.nearness === 'remote' && isLoneInProse) continue;
    const fit = { start, ...playedFrom(start.position, words) };
    if (fit.played === words.length && !fit.hasFalseSign) return start;
    if (fit.played > (furthest[0]?.played ?? -1)) furthest = [];
    if (furthest.length < MOST_DOUBTFUL_FITS && fit.played >= (furthest[0]?.played ?? 0)) furthest.push(fit);
  }
  const certain = mustFit ? undefined : furthest.find((fit) => isCertain(fit, sought));
  if (!certain) return undefined;
  return certain.played < words.length && fitsAfterOtherMove(certain.start, words) ? undefined : certain.start;
}

const isSameBoard = (a: Position, b: Position): boolean => a.turn === b.turn && boardEquals(a.board, b.board);

/** A diagram in the middle of a game shows a position of its line. Moves from there continue both. */
function withTwin({ position, spot, fen }: Start, { ply }: Sought, current: readonly Seen[]): Placing {
  if (spot) {
    const since = current.slice(0, current.findIndex(({ entry }) => entry === spot.line) + 1).filter(isFen);
    const twin = since.find(({ entry }) => positionsOf(entry.record).some((other) => isSameBoard(other, position)));
    return { position, spot, fen: twin?.entry ?? spot.line.fen };
  }
  const line = fen && mainLineIn(current)?.entry;
  const twin = line && spotOnTheWay(endOf(line), ply ?? line.firstPly);
  const isOnLine =
    twin && (twin.node !== undefined || twin.line.fen === fen) && isSameBoard(positionAt(twin), position);
  return { position, fen, spot: isOnLine ? twin : undefined };
}

/** `fit` means that every move must be playable, and `continue` that they must also go straight on from a line. */
export type Demand = 'fit' | 'continue' | undefined;

export function place(
  sought: Sought,
  known: Iterable<Known>,
  usual: Position | undefined,
  demand?: Demand,
): Placing | undefined {
  const current = currentGame(known);
  const starts = demand === 'continue' ? continuations(sought, current) : startsFor(sought, known, current, usual);
  const start = bestStart(starts, sought, demand !== undefined);
  if (!start) return undefined;
  const { ply = NaN, words } = sought;
  const main = mainLineIn(current);
  const onMain = main && spotOnTheWay(endOf(main.entry), ply);
  const leavesMain = main && onMain && isSameBoard(positionAt(onMain), start.position);
  return {
    ...withTwin(start, sought, current),
    isMention: leavesMain && hasMoves(main.entry, ply, words),
    isBesideMain: leavesMain && main.entry.role === 'main' && !main.isPastHeading,
  };
}
