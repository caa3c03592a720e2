import { Chess, type Position } from 'chessops/chess';
import { parseFen } from 'chessops/fen';
import { makeSanAndPlay, parseSan } from 'chessops/san';
import { kingAttacks } from 'chessops/attacks';
import { opposite } from 'chessops/util';
import { isGrave } from '../../core/rules';
import { keysOf, solve } from '../../core/mate';
import { fenOf } from '../../core/pgn';
import { applyEdits } from '../../core/text';
import { problemsIn } from './marked';
import { setUp } from './pgn';
import { legalMoves, pick, randomMoves, type Random } from './random-games';

export interface Puzzle {
  fen: string;
  moves: number;
  /** In SAN, from the key to the mate. */
  line: string[];
}

export const positionOf = (fen: string): Position => Chess.fromSetup(parseFen(fen).unwrap()).unwrap();

/** Positions of random games whose shortest mate has that length and one key. */
export function puzzles(random: Random, count: number, moves: number): Puzzle[] {
  const found: Puzzle[] = [];
  while (found.length < count) {
    const position = Chess.default();
    const game = randomMoves(position, random, 100);
    while (!game.next().done) {
      const hasOneKey = position.fullmoves > 15 && [...keysOf(position, moves, { steps: Infinity })].length === 1;
      const mate = hasOneKey ? solve(position, 0, moves).mate : undefined;
      if (mate?.moves !== moves) continue;
      const played = position.clone();
      const line = mate.line.map((next) => makeSanAndPlay(played, next));
      found.push({ fen: fenOf(position), moves, line });
      break;
    }
  }
  return found;
}

export const asPgn = ({ fen, moves }: Puzzle, written: readonly string[]): string =>
  setUp(fen, `${written.join(' ')} *`, `[Event "Mate in ${moves}"]\n`);

/** By brute force on chessops, apart from the product's search. */
export function isMatedIn(position: Position, moves: number): boolean {
  if (!position.hasDests() || moves === 0) return position.isCheckmate();
  return legalMoves(position).every((defence) => {
    const next = playing(position, defence);
    return legalMoves(next).some((move) => isMatedIn(playing(next, move), moves - 1));
  });
}

export function playing(position: Position, move: Parameters<Position['play']>[0]): Position {
  const next = position.clone();
  next.play(move);
  return next;
}

const SPOILINGS = ['moved', 'recoloured', 'lost'] as const;

/** Undefined if the slip leaves no legal position. */
function spoilt(fen: string, kind: (typeof SPOILINGS)[number], random: Random): Position | undefined {
  const setup = parseFen(fen).unwrap();
  const from = pick(random, [
    ...(kind === 'moved' ? setup.board.occupied : setup.board.occupied.diff(setup.board.king)),
  ]);
  const to = kind === 'moved' ? pick(random, [...kingAttacks(from).diff(setup.board.occupied)]) : from;
  const piece = setup.board.take(from)!;
  if (to === undefined) return undefined;
  if (kind !== 'lost') setup.board.set(to, kind === 'moved' ? piece : { ...piece, color: opposite(piece.color) });
  const position = Chess.fromSetup(setup);
  return position.isOk ? position.value : undefined;
}

/** Of puzzles whose key no longer works after one slip, in per cent. Only the key, or the whole line, is written. */
export function spoiltRates(all: readonly Puzzle[], count: number, random: Random, isWhole: boolean) {
  const counts = { flagged: 0, repairable: 0, first: 0, amongThree: 0 };
  for (let broken = 0; broken < count;) {
    const [puzzle, kind] = [pick(random, all), pick(random, SPOILINGS)];
    const position = spoilt(puzzle.fen, kind, random);
    const key = position && parseSan(position, puzzle.line[0]);
    if (!position || (key && isMatedIn(playing(position, key), puzzle.moves - 1))) continue;
    broken++;
    const text = asPgn({ ...puzzle, fen: fenOf(position) }, isWhole ? puzzle.line : puzzle.line.slice(0, 1));
    const found = problemsIn('pgn', text).filter(({ rule }) => isGrave(rule.level));
    counts.flagged += Number(found.length > 0);
    if (kind === 'lost') continue;
    const isOriginal =
      found[0]
        ?.fixes()
        .map(({ edits }) => applyEdits(text, edits).includes(`"${puzzle.fen.split(' ', 2).join(' ')} `)) ?? [];
    counts.repairable++;
    counts.first += Number(isOriginal[0] === true);
    counts.amongThree += Number(isOriginal.slice(0, 3).includes(true));
  }
  const percent = (part: number, whole: number) => Math.round((1000 * part) / whole) / 10;
  return {
    flagged: percent(counts.flagged, count),
    first: percent(counts.first, counts.repairable),
    amongThree: percent(counts.amongThree, counts.repairable),
  };
}
