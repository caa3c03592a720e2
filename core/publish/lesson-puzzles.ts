import { captionOf, continuedAmong, type DrawnFence, type Figure, type Prose } from '../draw/figures';
import { shownMoveOf } from '../draw/markings';
import type { FenRecord } from '../fen/record';
import type { Game } from '../pgn/game';
import { plyOf } from '../pgn/numbers';
import { BlockLines } from '../text/line-index';
import { splitLines } from '../text/lines';
import { tokenOf } from '../text/spans';
import { LEFT_OUT, isPuzzle, type Entry, type Puzzle } from './puzzles';

/** In a lesson, a diagram's solution is its own moves, and all that continues it in fences and in prose. */

/** The puzzle that each FEN and each game belongs to, and by its position each diagram that has no moves of its own. */
type Owners = Map<FenRecord | Game | string, Puzzle>;

/** Something in the lesson, with what it adds to the sheet once all above it has been added. */
interface Item {
  line: number;
  offset: number;
  add(owners: Owners): Entry | undefined;
}

function beginsBeforeShown({ continues, initial }: Game, { shown }: Puzzle): boolean {
  if (!shown) return false;
  return !continues?.moves || plyOf(initial.fullmoves, initial.turn) <= plyOf(shown.number, shown.color);
}

function join(puzzle: Puzzle, game: Game, owners: Owners): undefined {
  puzzle.sequels.push(game);
  owners.set(game, puzzle);
}

const positionOf = ({ fen }: FenRecord): string => `${fen.placement.board} ${fen.turn}`;

/** The puzzle whose FEN a solution repeats. With another caption, or a `ply`, it is meant as a puzzle of its own. */
function repeatedBy(figure: Figure, owners: Owners): Puzzle | undefined {
  const { game, record, drawing } = figure;
  if (!game?.startRecord || drawing.ply !== undefined) return undefined;
  const puzzle = owners.get(positionOf(record));
  return puzzle && (drawing.caption ?? puzzle.caption) === puzzle.caption ? puzzle : undefined;
}

function addFigure(figure: Figure, line: number, owners: Owners): Entry | undefined {
  const { game, record, drawing } = figure;
  const continued = game && (game.startRecord ? repeatedBy(figure, owners) : continuedAmong(owners, game));
  if (game && continued) {
    if (game.startRecord) owners.set(record, continued);
    return beginsBeforeShown(game, continued) ? { line, message: LEFT_OUT.beforeShown } : join(continued, game, owners);
  }
  if (game && !game.startRecord && drawing.ply === undefined) return { line, message: LEFT_OUT.fromNoDiagram };
  const shown = game && shownMoveOf(game, drawing);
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
  owners.set(game ?? positionOf(record), puzzle);
  return puzzle;
}

function itemsOfFence({ fence, lines, items }: DrawnFence): Item[] {
  const first = lines.start.line + 1;
  const warning = (message: string): Item => ({
    line: first,
    offset: fence.span.start,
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
    return { line, offset, add: (owners) => addFigure(item, line, owners) };
  });
}

function itemsOfProse({ lines, records, games }: Prose): Item[] {
  const at = (offset: number): Omit<Item, 'add'> => ({ line: lines.toPosition(offset).line + 1, offset });
  const fens = records.map((record): Item => {
    const place = at(record.located.offset);
    const puzzle = { line: place.line, record, game: undefined, sequels: [], caption: '' };
    return { ...place, add: (owners) => owners.set(record, puzzle).get(record) };
  });
  const runs = games.map((game): Item => {
    function add(owners: Owners): undefined {
      const puzzle = continuedAmong(owners, game);
      return puzzle && !beginsBeforeShown(game, puzzle) ? join(puzzle, game, owners) : undefined;
    }
    return { ...at(game.start), add };
  });
  return [...fens, ...runs];
}

export function entriesOfLesson(fences: readonly DrawnFence[], prose: readonly Prose[]): Entry[] {
  const items = [...fences.flatMap(itemsOfFence), ...prose.flatMap(itemsOfProse)];
  const owners: Owners = new Map();
  const entries = items
    .sort((a, b) => a.line - b.line || a.offset - b.offset)
    .flatMap((item) => item.add(owners) ?? []);
  // A FEN that no fence draws is a puzzle only if it has a solution.
  const isMention = (entry: Entry): boolean => isPuzzle(entry) && !entry.drawing && entry.sequels.length === 0;
  return entries.map((entry) => (isMention(entry) ? { line: entry.line, message: LEFT_OUT.inProse } : entry));
}
