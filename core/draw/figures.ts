import { COLORS } from '../chess/board';
import { STANDARD_START } from '../chess/start-positions';
import type { Analysis, ChessFence, Diagram } from '../document/analyse/analysis';
import { MARKDOWN } from '../document/containers/markdown';
import { walk } from '../document/driver/driver';
import type { CheckOptions } from '../document/split/context';
import type { ProblemWithLines } from '../document/whole-file/problem-with-lines';
import { drawingOf, type Drawing } from '../fen/drawing';
import { readFence } from '../fen/fence-body';
import type { FenRecord } from '../fen/record';
import { valueIn } from '../fen/sections';
import { derivedRecord, recordOfPosition } from '../pgn/derived-record';
import { isListBesideFen, mainLineOf, type Game, type MoveNode } from '../pgn/game';
import { tagNamed } from '../pgn/syntax/tags';
import type { MateClaim } from '../rules/mate/claim';
import type { Problem } from '../rules/rule';
import { BlockLines, type Extent } from '../text/line-index';
import { tokenOf, touches } from '../text/spans';
import { textSource } from '../text/text-source';
import { BOARD } from './geometry';
import { markingsAt, shownMoveOf } from './markings';
import { bottomSide, pictureOf, type Picture, type Style } from './picture';

/** Finds the boards and games in a Markdown text's chess fences. The preview and all exports draw from these. */

export interface Figure {
  kind: 'figure';
  drawing: Drawing;
  /** The position before any move. */
  record: FenRecord;
  game: Game | undefined;
  /** The value of the diagram's `notation` key, which names the language of its piece letters. */
  notation?: string;
  /** `games` holds the runs of moves in the `caption` key whose position is known. `start` is the caption's offset. */
  captionRuns?: { start: number; games: Game[] };
}

/** Shown in place of a board that cannot be drawn. */
export interface Failure {
  kind: 'failure';
  source: string;
  messages: string[];
}

export interface DrawnFence {
  fence: ChessFence;
  lines: Extent;
  /** Empty for a fence that is better left as text, such as moves that fit no position. */
  items: (Figure | Failure)[];
}

/** What a text has outside its fences. Offsets count from the start of `lines`. */
export interface Prose {
  lines: BlockLines;
  text: string;
  /** The FENs that no fence draws and no game holds. */
  records: FenRecord[];
  /** The runs of moves in prose and in captions whose start position is known. */
  games: Game[];
}

export interface Figures {
  fences: DrawnFence[];
  prose: Prose[];
  claims: MateClaim[];
  errors: ProblemWithLines[];
}

/** A longer game, such as a whole repertoire, stays text: its boards would make a page of many megabytes. */
const MOST_MOVES = 2000;

const TEXT_COLUMN_PIXELS = 720;

const messagesOf = (problems: readonly Problem[]): string[] => problems.map(({ message }) => message);

function itemOfGame(game: Game, drawing: Drawing, errors: readonly Problem[]): Figure | Failure | undefined {
  const messages = messagesOf(errors.filter(({ start }) => touches(game, start)));
  if (messages.length > 0) return { kind: 'failure', source: tokenOf(game.text, game).text, messages };
  const record = game.startRecord ?? (game.moves.length > 0 ? derivedRecord(game, undefined) : undefined);
  if (!record || game.moves.length > MOST_MOVES) return undefined;
  // Lichess writes this tag for a study's chapters.
  const tagged = tagNamed(game.tags, 'Orientation')?.value.text.toLowerCase();
  const orientation = drawing.orientation ?? COLORS.find((color) => color === tagged);
  return { kind: 'figure', drawing: { ...drawing, orientation }, record, game };
}

/** Other plug-ins draw the start position for a fence that has only keys. */
function itemsWithoutFen(
  { text, body, language, holdsGames }: ChessFence,
  diagram: Diagram,
  errors: readonly Problem[],
): (Figure | Failure)[] {
  const messages = messagesOf(errors.filter(({ start }) => touches(body, start)));
  if (language === 'fen' && messages.length === 0) messages.push('This fence holds no FEN.');
  if (messages.length > 0) return [{ kind: 'failure', source: tokenOf(text, body).text, messages }];
  if (holdsGames || readFence(text, body).bareLines.length > 0) return [];
  if (!/^(?:|start(?:pos)?)$/i.test(valueIn(diagram, 'fen')?.text ?? '')) return [];
  return [
    {
      kind: 'figure',
      drawing: drawingOf(diagram),
      record: recordOfPosition(STANDARD_START, undefined, false),
      game: undefined,
    },
  ];
}

function itemsOf(fence: ChessFence, diagram: Diagram, errors: readonly Problem[]): (Figure | Failure | undefined)[] {
  const { record, games } = diagram;
  const drawing = drawingOf(diagram);
  const messages = messagesOf(errors.filter((found) => record && found.record === record));
  if (record && messages.length > 0) return [{ kind: 'failure', source: record.located.text, messages }];
  if (games.length > 0) return games.map((game) => itemOfGame(game, drawing, errors));
  return record ? [{ kind: 'figure', drawing, record, game: undefined }] : itemsWithoutFen(fence, diagram, errors);
}

function itemsIn(fence: ChessFence, runs: readonly Game[], errors: readonly Problem[]): DrawnFence['items'] {
  const items = fence.diagrams.flatMap((diagram) => {
    const caption = valueIn(diagram, 'caption');
    const captionRuns = caption && { start: caption.start, games: runs.filter(({ start }) => touches(caption, start)) };
    const keys = { captionRuns, notation: valueIn(diagram, 'notation')?.text };
    return itemsOf(fence, diagram, errors).map((item) => (item?.kind === 'figure' ? { ...item, ...keys } : item));
  });
  return items.every((item) => item !== undefined) ? items : [];
}

/** Gives a figure that has no orientation of its own that of the nearest figure which its moves continue. */
function handOnOrientations(figures: readonly Figure[]): void {
  const shownBy = new Map<FenRecord | Game | undefined, Figure>();
  for (const figure of figures) {
    const { game, record, drawing } = figure;
    drawing.orientation ??= game && continuedAmong(shownBy, game)?.drawing.orientation;
    if (!game || game.startRecord) shownBy.set(record, figure);
    if (game) shownBy.set(game, figure);
  }
}

/**
 * Walks back through the diagrams and games that `game` continues, and returns the value in `owners` of the nearest one
 * that has an entry.
 */
export function continuedAmong<T>(owners: ReadonlyMap<unknown, T>, game: Game): T | undefined {
  for (let step = game.continues; step; step = step.moves?.continues) {
    const isPastDiagram =
      step.diagram !== undefined && step.diagram !== (step.moves?.continues?.diagram ?? step.moves?.startRecord);
    const owner = (isPastDiagram ? owners.get(step.diagram) : undefined) ?? (step.moves && owners.get(step.moves));
    if (owner) return owner;
  }
  return undefined;
}

export const figuresOf = ({ items }: DrawnFence): Figure[] => items.filter((item) => item.kind === 'figure');

function proseOf({ records, games, fences }: Analysis, text: string, lines: BlockLines): Prose {
  const drawn = new Set(fences.flatMap(({ diagrams }) => diagrams.map(({ record }) => record)));
  const inFences = games.filter((game) => !game.isInProse && !isListBesideFen(game));
  const isLoose = (record: FenRecord): boolean =>
    !drawn.has(record) && !inFences.some((game) => touches(game, record.located.offset));
  return { lines, text, records: records.filter(isLoose), games: games.filter(({ isInProse }) => isInProse) };
}

/** Checks the text as the editor does. Blocks that `isRead` rejects give neither fences nor errors. */
export function figuresIn(
  source: string,
  options: CheckOptions,
  isRead: (block: string) => boolean = () => true,
): Figures {
  const { driver, blocks } = walk(textSource(source), MARKDOWN, options);
  const fences: DrawnFence[] = [];
  const prose: Prose[] = [];
  const claims: MateClaim[] = [];
  const errors: ProblemWithLines[] = [];
  for (const block of blocks) {
    if (!isRead(block.text)) continue;
    const { analysis, lines } = block;
    const placed = driver.shownIn(block).filter(({ level }) => level === 'error');
    const own = placed.map(({ problem }) => problem);
    for (const error of placed) errors.push(error);
    const outside = proseOf(analysis, block.text, lines);
    for (const fence of analysis.fences)
      fences.push({ fence, lines: lines.toRange(fence.span), items: itemsIn(fence, outside.games, own) });
    prose.push(outside);
    for (const claim of analysis.claims) claims.push(claim);
  }
  handOnOrientations(fences.flatMap(figuresOf));
  return { fences, prose, claims, errors };
}

export function pictureAt({ record, game, drawing }: Figure, move: MoveNode | undefined): Picture {
  return { ...pictureOf(game && move ? derivedRecord(game, move) : record), ...markingsAt(game, move, drawing) };
}

/** The move after which a static image shows the game: the last, unless the fence has a FEN, `ply`, arrows or marks. */
export function stillMoveOf({ game, drawing }: Figure): MoveNode | undefined {
  if (!game) return undefined;
  const hasOwnPicture =
    game.startRecord || drawing.ply !== undefined || drawing.arrows.length + drawing.marks.length > 0;
  return hasOwnPicture ? shownMoveOf(game, drawing) : mainLineOf(game).at(-1);
}

/** Returns the style with its orientation fixed for a figure, so that "side-to-move" does not flip it at every move. */
export const styleOfFigure = ({ drawing, record }: Figure, style: Style): Style => ({
  ...style,
  orientation: drawing.orientation ?? bottomSide(style, record.fen.turn),
});

export const captionOf = ({ drawing, game }: Figure): string => drawing.caption ?? game?.title ?? '';

/** The board's width. A size in percent is measured against a typical column of text. */
export function pixelsOf({ drawing: { size } }: Figure): number {
  return size?.unit === '%' ? Math.round((size.value * TEXT_COLUMN_PIXELS) / 100) : (size?.value ?? BOARD);
}
