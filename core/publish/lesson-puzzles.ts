import { captionOf, continuedAmong, figuresOf, type DrawnFence, type Figure, type Prose } from '../draw/figures';
import { shownMoveOf } from '../draw/markings';
import type { FenRecord } from '../fen/record';
import { isListBesideFen, type Game } from '../pgn/game';
import { plyOf } from '../pgn/syntax/numbers';
import { BlockLines } from '../text/line-index';
import { splitLines } from '../text/lines';
import { tokenOf } from '../text/spans';
import { isFenceShown, type Lesson } from './lesson';
import { LEFT_OUT, isPuzzle, markedMoveOf, type PuzzleOrWarning, type Puzzle } from './puzzles';
import { solutionTexts } from './written-keys';

/** In a lesson, a diagram's solution is its own moves, and all that continues it in fences and in prose. */

/**
 * Maps each FEN and each game to the puzzle that it belongs to. A diagram without moves is also entered under its
 * `boardAndTurnOf` string, so that a later solution which repeats its FEN can find it.
 */
type Owners = Map<FenRecord | Game | string, Puzzle>;

/**
 * A figure, a FEN or a run of moves in the lesson. `add` is called in the order of the text: it returns a new puzzle or
 * a warning, or else attaches the item's moves to an earlier puzzle.
 */
interface LessonItem {
  line: number;
  offset: number;
  game?: Game;
  /** How much of it the lesson's readers see. */
  seen: 'all' | 'part' | 'nothing';
  add: (owners: Owners) => PuzzleOrWarning | undefined;
}

function beginsBeforeShown({ continues, initial }: Game, { shown }: Puzzle): boolean {
  if (!shown) return false;
  return !continues?.moves || plyOf(initial.fullmoves, initial.turn) <= plyOf(shown.number, shown.color);
}

function join(puzzle: Puzzle, game: Game, owners: Owners): undefined {
  puzzle.sequels.push(game);
  owners.set(game, puzzle);
}

const boardAndTurnOf = ({ fen }: FenRecord): string => `${fen.placement.board} ${fen.turn}`;

/**
 * Returns the earlier puzzle that a figure solves by repeating its FEN and adding moves. A figure with a different
 * caption or with a `ply` key is a puzzle of its own.
 */
function repeatedBy(figure: Figure, owners: Owners): Puzzle | undefined {
  const { game, record, drawing } = figure;
  if (!game?.startRecord || drawing.ply !== undefined) return undefined;
  const puzzle = owners.get(boardAndTurnOf(record));
  return puzzle && (drawing.caption ?? puzzle.caption) === puzzle.caption ? puzzle : undefined;
}

function addFigure(figure: Figure, line: number, owners: Owners): PuzzleOrWarning | undefined {
  const { game, record, drawing } = figure;
  const continued = game && (game.startRecord ? repeatedBy(figure, owners) : continuedAmong(owners, game));
  if (game && continued) {
    if (game.startRecord) owners.set(record, continued);
    return beginsBeforeShown(game, continued) ? { line, message: LEFT_OUT.beforeShown } : join(continued, game, owners);
  }
  if (game && !game.startRecord && drawing.ply === undefined) return { line, message: LEFT_OUT.fromNoDiagram };
  const shown =
    (game && (drawing.ply === undefined ? markedMoveOf(game) : undefined)) || (game && shownMoveOf(game, drawing));
  const puzzle = {
    line,
    record,
    game,
    shown,
    sequels: [],
    drawing,
    caption: captionOf(figure),
    notation: figure.notation,
  };
  owners.set(record, puzzle);
  owners.set(game ?? boardAndTurnOf(record), puzzle);
  return puzzle;
}

function itemsOfFence(drawn: DrawnFence, { isShown }: Lesson): LessonItem[] {
  const { fence, lines, items } = drawn;
  const seen = isFenceShown(drawn, isShown) ? 'all' : 'nothing';
  const first = lines.start.line + 1;
  const warning = (message: string): LessonItem => ({
    line: first,
    offset: fence.span.start,
    seen,
    add: () => ({ line: first, message }),
  });
  if (items.length === 0) {
    const isUnplaced = fence.diagrams.some(({ games }) => games.some(({ isReplayed }) => !isReplayed));
    return [warning(isUnplaced ? LEFT_OUT.unplaced : LEFT_OUT.undrawn)];
  }
  const own = new BlockLines(splitLines(tokenOf(fence.text, fence.span).text), first);
  return items.map((item) => {
    if (item.kind === 'failure') return warning(LEFT_OUT.undrawn);
    const offset = item.game?.start ?? item.record.located.offset;
    const { line } = own.toPosition(Math.max(offset - fence.span.start, 0));
    return { line, offset, game: item.game, seen, add: (owners) => addFigure(item, line, owners) };
  });
}

function itemsOfProse(
  { lines, records, games }: Prose,
  { isShown }: Lesson,
  inCaptions: ReadonlySet<Game>,
): LessonItem[] {
  function at(offset: number, parts = [offset]): Omit<LessonItem, 'add'> {
    const shown = parts.filter((part) => isShown(lines.toPosition(part))).length;
    const seen = shown === parts.length ? 'all' : shown > 0 ? 'part' : 'nothing';
    return { line: lines.toPosition(offset).line + 1, offset, seen };
  }
  const fens = records.map((record): LessonItem => {
    const place = at(record.located.offset);
    const puzzle = { line: place.line, record, game: undefined, sequels: [], caption: '' };
    return { ...place, add: (owners) => owners.set(record, puzzle).get(record) };
  });
  // The moves of a caption are printed with it, under the board.
  const runs = games
    .filter((game) => !inCaptions.has(game))
    .map((game): LessonItem => {
      function add(owners: Owners): undefined {
        const puzzle = continuedAmong(owners, game);
        return puzzle && !beginsBeforeShown(game, puzzle) ? join(puzzle, game, owners) : undefined;
      }
      const starts = game.moves.map(({ start }) => start);
      return { ...at(game.start, [game.start, ...starts]), game, add };
    });
  return [...fens, ...runs];
}

/** Hidden items add nothing. Nor do moves that go on from hidden moves, since their solution would have a gap. */
function entriesOf(items: readonly LessonItem[], owners: Owners): PuzzleOrWarning[] {
  const [hidden, afterGap] = [new Set<Game | undefined>(), new Set<Game | undefined>()];
  return items.flatMap(({ line, game, seen, add }) => {
    const { moves, after } = game?.continues ?? {};
    const hasGap = moves !== undefined && (afterGap.has(moves) || (after !== undefined && hidden.has(moves)));
    if (seen === 'all' && !hasGap) return add(owners) ?? [];
    (hasGap ? afterGap : hidden).add(game);
    return seen === 'nothing' ? [] : { line, message: LEFT_OUT.afterHidden };
  });
}

export function entriesOfLesson(
  fences: readonly DrawnFence[],
  prose: readonly Prose[],
  lesson: Lesson,
): PuzzleOrWarning[] {
  const inCaptions = new Set(fences.flatMap(figuresOf).flatMap(({ captionRuns }) => captionRuns?.games ?? []));
  const items = [
    ...fences.flatMap((fence) => itemsOfFence(fence, lesson)),
    ...prose.flatMap((part) => itemsOfProse(part, lesson, inCaptions)),
  ];
  const owners: Owners = new Map();
  const entries = entriesOf(
    items.sort((a, b) => a.line - b.line || a.offset - b.offset),
    owners,
  );
  const runs = items.flatMap(({ line, game }) => {
    const puzzle = game?.isInProse && !isListBesideFen(game) ? owners.get(game) : undefined;
    return game && puzzle ? { line: line - 1, game, puzzle } : [];
  });
  const keys = solutionTexts(lesson.tokens, runs);
  for (const { puzzle } of runs) puzzle.writtenKeys = keys;
  // A FEN that no fence draws is a puzzle only if it has a solution.
  const isMention = (entry: PuzzleOrWarning): boolean =>
    isPuzzle(entry) && !entry.drawing && entry.sequels.length === 0;
  return entries.map((entry) => (isMention(entry) ? { line: entry.line, message: LEFT_OUT.inProse } : entry));
}
