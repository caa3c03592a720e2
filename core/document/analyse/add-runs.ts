import type { Position } from 'chessops/chess';
import { usualStart } from '../../chess/start-positions';
import { variantNamed } from '../../chess/variants';
import type { Context } from '../../fen/record';
import type { GameLanguage } from '../../pgn/game-language';
import { emptyGame, isListBesideFen, mainLineOf, type Game } from '../../pgn/game';
import { languagesThatFit, languageOfGame } from '../../pgn/game-notation';
import type { Notation } from '../../pgn/languages';
import { playWritten } from '../../pgn/moves';
import { replay } from '../../pgn/replay';
import { parseGames } from '../../pgn/syntax/parse';
import { inEnglish } from '../../pgn/translate';
import { offeringLanguages } from '../../rules/pgn/piece-letters';
import { moveInProse } from '../../rules/pgn/placing';
import { lastIndexUpTo } from '../../text/binary-search';
import { lineSpans } from '../../text/lines';
import { matchAt, tokenOf, type Span, type Token } from '../../text/spans';
import { findRuns, type Run, type Scope } from '../find/runs';
import { hintOnRun } from '../placing/doubts';
import { headingsIn } from '../placing/headings';
import type { Narrator } from '../placing/narrator';
import { placingBy, storyAfter, storyAfterLost, type Placing } from '../placing/place';
import { placeUpToSlip } from '../placing/slips';
import { isGathering, placeAmongSolutions } from '../placing/solutions';
import { continuedAt } from '../placing/spots';
import type { RunToPlace } from '../placing/steps';
import type { Story } from '../placing/story';
import { emptyAnalysis, type Analysis } from './analysis';

/** Works out where each run of moves in prose starts, and adds a game for each run whose start is certain. */

interface RunsToAdd {
  analysis: Analysis;
  context: Context;
  usual: Position | undefined;
  text: string;
  /** The text with all but the runs' moves blanked, so that the parser of PGN can read it. */
  movesOnly: string;
}

/** A run with the result of placing it. `moves` may include or omit a word at either end that could be prose. */
interface PlacedRun {
  story: Story;
  run: RunToPlace;
  moves: Token[];
  placing: Placing;
}

function placeRun(story: Story, run: Run, notation: Notation, usual: Position | undefined): PlacedRun {
  const { moves, ply, head, mayEndInProse } = run;
  function placed(tokens: Token[], firstPly: number | undefined): PlacedRun {
    const words = tokens.map(({ text }) => inEnglish(text, notation));
    return { ...placeAmongSolutions(story, { ...run, ply: firstPly, words }, usual), moves: tokens };
  }
  const endings = mayEndInProse ? [moves, moves.slice(0, -1)] : [moves];
  for (const rest of head && ply ? endings : []) {
    const withHead = placed([head as Token, ...rest], (ply ?? 0) - 1);
    const { taken } = withHead.placing;
    if (taken.length > 0 && taken.every(({ way }) => way.step === 'continuation')) return withHead;
  }
  let last = placed(endings[0], ply);
  if (last.placing.taken.length === 0 && mayEndInProse) last = placed(endings[1], ply);
  // Dots before a move without a number give it to Black.
  if (ply === undefined)
    return {
      ...last,
      placing: placingBy(
        last.placing.taken.filter(({ way }) => way.start.position.turn === 'black'),
        last.placing,
      ),
    };
  return last.placing.taken.length > 0 ? last : { ...last, placing: placeUpToSlip(last.story, last.run, last.placing) };
}

/** Creates a game without moves yet, which starts at the position of the first way that fits the run. */
function gameOf({ run, moves, placing }: PlacedRun): Game {
  const start = placing.taken.at(0)?.way.start;
  const position = start?.position.clone();
  if (position && run.ply !== undefined) position.fullmoves = Math.floor(run.ply / 2) + 1;
  const game = emptyGame(Math.min(run.start, moves[0].start), [], undefined, position);
  game.continues = start && continuedAt(start);
  return game;
}

const ANNOTATION = /[!?]{0,2}/y;
const LONGEST_REMARK = 300;

const spanOf = (text: string, moves: readonly Token[]): Span => {
  const { end } = moves[moves.length - 1];
  return { start: moves[0].start, end: end + (matchAt(ANNOTATION, text, end)?.[0].length ?? 0) };
};

/**
 * Places a run in the language that `languageOfGame` chooses for it. If languages that give different moves fit equally
 * well, the run stays unplaced.
 */
function placeInLanguage(
  job: RunsToAdd,
  story: Story,
  run: Run,
  usual: Position | undefined,
): PlacedRun & { language: GameLanguage } {
  const { context, text, movesOnly } = job;
  const placings = new Map<Notation, PlacedRun>();
  function placeIn(notation: Notation): PlacedRun {
    const placed = placings.get(notation) ?? placeRun(story, run, notation, usual);
    placings.set(notation, placed);
    return placed;
  }
  // The language is chosen without the run's `head`, the word before its first number, which may be no move at all.
  const [syntax] = parseGames(movesOnly, spanOf(text, run.moves), true);
  const clues = { named: context.notation, isInMarkdown: true, ofFile: context.fileLanguage };
  const language = languageOfGame(syntax, clues, (notation) => {
    const placed = placeIn(notation);
    const game = gameOf(placed);
    if (game.isReplayed && placed.moves[0] === run.head) playWritten(game.initial, inEnglish(run.head.text, notation));
    return game;
  });
  const placed = placeIn(language.notation);
  return { ...placed, placing: language.rivals.length > 0 ? placingBy([], placed.placing) : placed.placing, language };
}

function addGameOf(
  { analysis, text, movesOnly }: RunsToAdd,
  placed: PlacedRun,
  language: GameLanguage,
  isSideline: boolean,
): Game {
  const game = gameOf(placed);
  game.continues = { ...game.continues, isSideline };
  game.language = language;
  game.isInProse = true;
  game.text = movesOnly;
  game.movetext = spanOf(text, placed.moves);
  game.end = game.movetext.end;
  [game.syntax] = parseGames(movesOnly, game.movetext, true);
  const log = replay(game.syntax, game, true);
  game.isPlayedOut = log.last !== undefined;
  analysis.games.push(game);
  if (log.failures.length > 0)
    analysis.checks.push(() =>
      log.failures.map((failure) => offeringLanguages(moveInProse(failure, log), languagesThatFit(game))),
    );
  return game;
}

/** Returns the story after the run. */
function addRun(job: RunsToAdd, given: Story, run: Run, mayBeginGame = true): Story {
  const { analysis, context, text } = job;
  // A single move is ignored in a file with no other sign of chess: "1. a4" may begin a list of paper sizes.
  if (run.moves.length === 1 && !context.fileLanguage?.showsChess && !given.diagrams && !given.runEnds) return given;
  analysis.looksBack = true;
  const placed = placeInLanguage(job, given, run, mayBeginGame ? job.usual : undefined);
  const { story, placing, moves } = placed;
  const { taken, start, written } = placing;
  if (taken.length === 0) return storyAfterLost(story, placed.run);
  const readings = taken.flatMap(({ way, tip }) => way.readingsAfter(tip));
  const tips = [...new Set(taken.map(({ tip }) => tip))];
  const after = storyAfter(story, readings, tips, start !== undefined);
  if (!start) {
    // Later runs are in doubt for the same reason, so only the first gets a hint.
    if (!story.isInDoubt) analysis.noted.push(hintOnRun(placing, placed.run, moves[0], spanOf(text, moves).end));
    return after;
  }
  const game = addGameOf(job, placed, placed.language, !readings.some(({ main }) => main && tips.includes(main)));
  Object.assign(written, { game, moves: mainLineOf(game) });
  const remark = text.slice(game.end, game.end + LONGEST_REMARK).replace(/```[^]*|~~~[^]*/, '');
  return { ...after, justAbove: { game, remark } };
}

const paragraphOf = (scope: Scope): Scope => (scope.parent ? paragraphOf(scope.parent) : scope);

/**
 * False for a lone first move, such as "1. e4", in a paragraph whose other runs fit no position. Such a paragraph is
 * probably about a picture of a position, and not about a new game.
 */
function mayBeginGame(job: RunsToAdd, story: Story, run: Run, paragraph: readonly Run[]): boolean {
  if (run.ply !== 0 || run.moves.length > 1) return true;
  const others = paragraph.filter(({ ply, moves }) => ply !== 0 || moves.length > 1);
  if (others.length === 0) return true;
  const trial = { ...job, analysis: emptyAnalysis() };
  let told = story;
  for (const later of paragraph.slice(paragraph.indexOf(run))) {
    told = addRun(trial, told, later);
    if (others.includes(later) && !told.lost) return true;
  }
  return job.analysis.games.some(
    ({ start }) => start >= paragraph[0].start && others.some((other) => other.start === start),
  );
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

function jobOf(analysis: Analysis, text: string, runs: readonly Run[], context: Context): RunsToAdd {
  const variant = variantNamed(context.variant ?? '');
  return { analysis, context, text, usual: variant && usualStart(variant), movesOnly: withOnlyMoves(text, runs) };
}

/** Leaves out the runs that have been read as a list beside a FEN, in a table's cell. */
function runsOutside(lists: readonly Game[], runs: Run[]): Run[] {
  const listed = lists.flatMap(({ moves, breaks }) => [...moves, ...breaks]).map(({ start }) => start);
  listed.sort((a, b) => a - b);
  const isListed = ({ start }: Span): boolean =>
    listed[lastIndexUpTo(listed.length, (at) => listed[at], start)] === start;
  return runs.filter(({ moves }) => !moves.some(isListed));
}

/** The words that open each line, up to its first run. */
function lineOpenings(text: string, span: Span, runs: readonly Run[]): Token[] {
  return lineSpans(text.slice(span.start, span.end)).map((line) => {
    const [start, end] = [span.start + line.start, span.start + line.end];
    const before = lastIndexUpTo(runs.length, (index) => runs[index].start, start - 1);
    const isInRun = (runs[before]?.moves.at(-1)?.end ?? -1) > start;
    return tokenOf(text, { start, end: isInRun ? start : Math.min(end, runs[before + 1]?.start ?? end) });
  });
}

/**
 * Adds the runs of moves in a span of prose. The span's FENs and the move lists of its tables must already be in the
 * analysis. The narrator is given those, the headings and the runs in the order of the text.
 */
export function addRuns(analysis: Analysis, text: string, span: Span, context: Context, narrator: Narrator): void {
  const { games } = analysis;
  const lists = games.slice(games.findLastIndex((game) => game.start < span.start || !isListBesideFen(game)) + 1);
  const headings = headingsIn(text, span);
  const hasSolutions = isGathering(narrator.story) || headings.some(({ gathersSolutions }) => gathersSolutions);
  const runs = runsOutside(lists, findRuns(text, span, hasSolutions));
  const job = jobOf(analysis, text, runs, context);
  const paragraphs = new Map<Scope, Run[]>();
  for (const run of runs)
    if (!paragraphs.get(paragraphOf(run.scope))?.push(run)) paragraphs.set(paragraphOf(run.scope), [run]);
  function passRun(run: Run): void {
    const mayBegin = mayBeginGame(job, narrator.story, run, paragraphs.get(paragraphOf(run.scope)) ?? []);
    narrator.tell(run.start, addRun(job, narrator.story, run, mayBegin));
  }
  const events = [
    ...headings.map((heading) => ({ start: heading.start, pass: () => narrator.passHeading(heading) })),
    ...(hasSolutions ? lineOpenings(text, span, runs) : []).map((label) => ({
      start: label.start,
      pass: () => narrator.passLabel(label),
    })),
    // The narrator is given a list only after both its FEN and its first move, whichever column comes first.
    ...lists.map((list) => ({
      start: Math.max(list.moves.at(0)?.start ?? 0, (list.startRecord?.located.offset ?? 0) + 1),
      pass: () => narrator.passGame(list, undefined, false),
    })),
    ...runs.map((run) => ({ start: run.start, pass: () => passRun(run) })),
  ];
  for (const { start, pass } of events.sort((a, b) => a.start - b.start)) {
    narrator.passFensBefore(start);
    pass();
  }
  if (lists.length > 0) games.sort((a, b) => a.start - b.start);
  narrator.passFensBefore(span.end);
}

/** A caption only mentions moves, so the story stays as it is. */
export function addCaptionRuns(analysis: Analysis, text: string, caption: Span, context: Context, story: Story): void {
  const runs = findRuns(text, caption, false);
  const job = jobOf(analysis, text, runs, context);
  for (const run of runs) addRun(job, story, run);
}
