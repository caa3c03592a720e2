import type { Position } from 'chessops/chess';
import { usualStart } from '../../chess/start-positions';
import { variantNamed } from '../../chess/variants';
import type { Context } from '../../fen/record';
import { emptyGame, isListBesideFen, type Game } from '../../pgn/game';
import { languagesThatFit, readingOf } from '../../pgn/game-notation';
import type { Notation } from '../../pgn/languages';
import { playWritten } from '../../pgn/moves';
import { replay } from '../../pgn/replay';
import { parseGames } from '../../pgn/syntax/parse';
import { inEnglish } from '../../pgn/translate';
import { offeringLanguages } from '../../rules/pgn/piece-letters';
import { moveInProse } from '../../rules/pgn/placing';
import { lastIndexUpTo } from '../../text/binary-search';
import { matchAt, type Span, type Token } from '../../text/spans';
import { findRuns, type Run } from '../find/runs';
import { plyAt } from '../placing/known';
import { landmarksIn } from '../placing/landmarks';
import { place, type Demand, type Placing } from '../placing/place';
import type { Recollection } from '../placing/recollection';
import type { Analysis } from './analysis';

/** Places the runs of moves in prose, and adds each as a game of its own. */

interface Job {
  analysis: Analysis;
  context: Context;
  known: Recollection;
  usual: Position | undefined;
  text: string;
  /** The text with all but the runs' moves blanked, so that the parser of PGN can read it. */
  movesOnly: string;
}

/** A way to read a run: with or without the words at its ends that may be prose. */
interface RunReading {
  moves: Token[];
  ply: number | undefined;
  demand: Demand;
}

function readingsOf({ moves, ply, head, mayEndInProse }: Run): RunReading[] {
  const endings = mayEndInProse ? [moves, moves.slice(0, -1)] : [moves];
  const withHead = head && ply ? endings.map((rest) => [head, ...rest]) : [];
  return [
    ...withHead.map((all): RunReading => ({ moves: all, ply: (ply ?? 0) - 1, demand: 'continue' })),
    ...endings.map((own, index): RunReading => ({
      moves: own,
      ply,
      demand: index < endings.length - 1 ? 'fit' : undefined,
    })),
  ];
}

type PlacedRun = RunReading & { placing: Placing };

function placeRun({ known, usual }: Job, run: Run, notation: Notation): PlacedRun | undefined {
  for (const reading of readingsOf(run)) {
    const words = reading.moves.map(({ text }) => inEnglish(text, notation));
    const placing = place(
      { ply: reading.ply, words, setting: run.setting, scope: run.scope },
      known,
      usual,
      reading.demand,
    );
    // Dots before a move without a number give it to Black.
    if (placing && (reading.ply !== undefined || placing.position.turn === 'black')) return { ...reading, placing };
  }
  return undefined;
}

function gameOf(run: Run, placed: PlacedRun | undefined): Game {
  const position = placed?.placing.position.clone();
  if (position && placed?.ply !== undefined) position.fullmoves = Math.floor(placed.ply / 2) + 1;
  const game = emptyGame(Math.min(run.start, placed?.moves[0].start ?? Infinity), [], undefined, position);
  const { fen, spot } = placed?.placing ?? {};
  game.continues = { diagram: fen?.record, moves: spot?.line.game, after: spot?.node };
  return game;
}

const ANNOTATION = /[!?]{0,2}/y;
const LONGEST_REMARK = 300;

const spanOf = (text: string, moves: readonly Token[]): Span => {
  const { end } = moves[moves.length - 1];
  return { start: moves[0].start, end: end + (matchAt(ANNOTATION, text, end)?.[0].length ?? 0) };
};

/** A file that shows no chess has no moves: "1. a4" may be the first of a list of paper sizes. */
const mayBeChess = ({ known, context }: Job, run: Run): boolean =>
  run.moves.length > 1 ||
  context.fileLanguage?.showsChess === true ||
  [...known].some(({ kind }) => kind === 'fen' || kind === 'line');

function addRun(job: Job, run: Run, isRemembered: boolean): void {
  const { analysis, context, known, text, movesOnly } = job;
  if (!mayBeChess(job, run)) return;
  const placings = new Map<Notation, PlacedRun | undefined>();
  function placedIn(notation: Notation): PlacedRun | undefined {
    if (!placings.has(notation)) placings.set(notation, placeRun(job, run, notation));
    return placings.get(notation);
  }
  // The language is chosen without a word before the number, which is tried only where it fits.
  const [own] = parseGames(movesOnly, spanOf(text, run.moves), true);
  const clues = { named: context.notation, isFence: true, ofFile: context.fileLanguage };
  const reading = readingOf(own, clues, (notation) => {
    const placed = placedIn(notation);
    const game = gameOf(run, placed);
    if (placed && placed.moves[0] === run.head) playWritten(game.initial, inEnglish(run.head.text, notation));
    return game;
  });
  const placed = reading.rivals.length === 0 ? placedIn(reading.notation) : undefined;
  if (!placed) {
    const isMainLine = run.setting !== 'plain' && !run.scope.parent && run.moves.length > 1;
    return isMainLine && isRemembered ? known.add({ kind: 'unplaced' }) : undefined;
  }
  const { placing, moves, ply } = placed;
  const game = gameOf(run, placed);
  game.reading = reading;
  game.isInProse = true;
  game.text = movesOnly;
  game.movetext = spanOf(text, moves);
  game.end = game.movetext.end;
  [game.syntax] = parseGames(movesOnly, game.movetext, true);
  const log = replay(game.syntax, game, true);
  game.isPlayedOut = log.last !== undefined;
  analysis.games.push(game);
  for (const failure of log.failures)
    analysis.noted.push(offeringLanguages(moveInProse(failure, log), languagesThatFit(game)));
  const firstPly = ply ?? (placing.spot && plyAt(placing.spot));
  const remark = text.slice(game.end, game.end + LONGEST_REMARK).replace(/```[^]*|~~~[^]*/, '');
  if (isRemembered) known.addLine(game, placing, { setting: run.setting, scope: run.scope, firstPly, remark });
}

function withOnlyMoves(text: string, runs: readonly Run[]): string {
  const parts: string[] = [];
  let at = 0;
  for (const move of runs.flatMap(({ head, moves }) => (head ? [head, ...moves] : moves))) {
    const { start, end } = spanOf(text, [move]);
    parts.push(' '.repeat(start - at), text.slice(start, end));
    at = end;
  }
  return parts.join('');
}

function jobOf(analysis: Analysis, text: string, runs: readonly Run[], context: Context, known: Recollection): Job {
  const variant = variantNamed(context.variant ?? '');
  return {
    analysis,
    context,
    known,
    text,
    usual: variant && usualStart(variant),
    movesOnly: withOnlyMoves(text, runs),
  };
}

/** Leaves out the runs that have been read as a list beside a FEN, in a table's cell. */
function runsOutside(lists: readonly Game[], runs: Run[]): Run[] {
  const listed = lists.flatMap(({ moves, breaks }) => [...moves, ...breaks]).map(({ start }) => start);
  listed.sort((a, b) => a - b);
  const isListed = ({ start }: Span): boolean =>
    listed[lastIndexUpTo(listed.length, (at) => listed[at], start)] === start;
  return runs.filter(({ moves }) => !moves.some(isListed));
}

/** The span's FENs and its tables' lists must have been added. They and its headings become known as they are passed. */
export function addRuns(analysis: Analysis, text: string, span: Span, context: Context, known: Recollection): void {
  const { games } = analysis;
  const lists = games.slice(games.findLastIndex((game) => game.start < span.start || !isListBesideFen(game)) + 1);
  const runs = runsOutside(lists, findRuns(text, span));
  const job = jobOf(analysis, text, runs, context, known);
  // A list is known from where both its FEN and its first move have been passed.
  const listed = lists.map((list) => ({
    start: Math.max(list.moves.at(0)?.start ?? 0, (list.startRecord?.located.offset ?? 0) + 1),
    list,
  }));
  for (const next of [...landmarksIn(text, span), ...listed, ...runs].sort((a, b) => a.start - b.start)) {
    known.addFensBefore(next.start);
    if ('landmark' in next) known.add(next.landmark);
    else if ('list' in next) known.addLine(next.list, undefined, { setting: 'plain' });
    else addRun(job, next, true);
  }
  if (lists.length > 0) games.sort((a, b) => a.start - b.start);
  known.addFensBefore(span.end);
}

/** A caption only mentions moves, so nothing continues from them. */
export function addCaptionRuns(
  analysis: Analysis,
  text: string,
  caption: Span,
  context: Context,
  known: Recollection,
): void {
  const runs = findRuns(text, caption);
  const job = jobOf(analysis, text, runs, context, known);
  for (const run of runs) addRun(job, { ...run, setting: 'plain' }, false);
}
