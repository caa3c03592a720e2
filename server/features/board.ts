import type { Connection, Position } from 'vscode-languageserver';
import { stopsOf, type AnalysedBlock } from '../../core/document';
import {
  branchesAt,
  cellSpans,
  commentTextOn,
  editMoves,
  editsAt,
  editsOfChoice,
  elsewhere,
  focusIn,
  gameSteps,
  isTiedToMoves,
  labelOfFocus,
  lineSteps,
  newDiagramAt,
  newPositionAt,
  recordingAt,
  symbolOfMove,
  viewInScene,
  type Focus,
} from '../../core/ide';
import { annotatedLabelOf, commentOffset, type MoveNode } from '../../core/pgn';
import {
  OUTDATED,
  type BoardAnswer,
  type Branch,
  type EditAnswer,
  type EditParams,
  type GameView,
  type NoBoard,
  type ParamsOf,
} from '../../protocol/server';
import { addressedFocus } from '../addressed-focus';
import type { Documents } from '../documents';
import type { OpenDocument } from '../open-document';
import { onRequest } from '../requests';
import { StopSearch } from './board-stops';
import { lineLink } from './line-link';

interface FocusInBlock {
  analysed: AnalysedBlock;
  focus: Focus;
  cursor?: number;
}

function foundAt(
  { container }: OpenDocument,
  analysed: AnalysedBlock,
  offset: number,
): FocusInBlock | NoBoard | undefined {
  const focus = focusIn(container, analysed, offset);
  return focus && ('reason' in focus ? focus : { analysed, focus });
}

/** The position at the cursor, or else the last one before it, or else the document's first. */
async function find(
  document: OpenDocument,
  position: Position,
  search: StopSearch,
): Promise<FocusInBlock | NoBoard | undefined> {
  const here = document.blockAt(position);
  const found = foundAt(document, here, here.offset);
  if (found) return 'reason' in found ? found : { ...found, cursor: here.offset };
  const earlier = await search.neighbour(here.index, -1);
  const index = earlier ?? (await search.neighbour(here.index - 1, 1));
  if (index === undefined) return undefined;
  const analysed = document.blockNumbered(index);
  return foundAt(
    document,
    analysed,
    earlier === undefined ? stopsOf(analysed.analysis)[0].start : analysed.text.length,
  );
}

async function stepsOf(
  document: OpenDocument,
  { analysed, focus }: FocusInBlock,
  stop: number,
  search: StopSearch,
): Promise<BoardAnswer['steps']> {
  async function neighbour(direction: 1 | -1): Promise<Position | undefined> {
    const inBlock = stopsOf(analysed.analysis)[stop + direction];
    if (inBlock) return analysed.lines.toPosition(inBlock.start);
    const index = await search.neighbour(analysed.index, direction);
    const other = index === undefined ? undefined : document.blockNumbered(index);
    const nearest = other && stopsOf(other.analysis).at(direction > 0 ? 0 : -1);
    return nearest && other.lines.toPosition(nearest.start);
  }
  const moves = Object.entries(focus.game ? gameSteps(focus.game, focus.move) : {});
  return {
    previous: await neighbour(-1),
    next: await neighbour(1),
    ...Object.fromEntries(moves.map(([step, offset]) => [step, analysed.lines.toPosition(offset)])),
    ...(focus.game && lineSteps(document, analysed, focus.game, focus.move)),
  };
}

const MOST_SEQUELS = 3;

/** At the last move of a game or variation, finds other places in the file where moves follow the same position. */
function sequelsOf(document: OpenDocument, { analysed, focus: { game, move } }: FocusInBlock): Branch[] {
  if (!game || !move || move.children.length > 0) return [];
  const symbol = symbolOfMove(analysed, game, move);
  const found = elsewhere(document, analysed, symbol, MOST_SEQUELS, ({ next }) => next !== undefined);
  return found.map((other) => lineLink(other, other.next));
}

function gameViewOf({ analysed: { text, lines }, focus }: FocusInBlock, sequels: Branch[]): GameView | undefined {
  const { game, move, record, failedMove } = focus;
  if (!game) return undefined;
  const { instead, next } = branchesAt(game, move);
  const toBranch = (node: MoveNode): Branch => ({
    label: annotatedLabelOf(game, node) + (node.opcode ? ` (${node.opcode})` : ''),
    target: lines.toPosition(node.start),
  });
  const played = record || failedMove !== undefined ? undefined : move;
  return {
    label: labelOfFocus(focus),
    move: played && {
      range: lines.toRange(played),
      commentAt: game.isInProse ? undefined : lines.toPosition(commentOffset(text, played)),
      isInVariation: played.depth > 0,
    },
    failedMove,
    comment: commentTextOn(game, move),
    instead: instead.map(toBranch),
    next: next.map(toBranch),
    sequels,
    isDerived: !record,
    isTiedToMoves: isTiedToMoves(focus),
  };
}

async function board(document: OpenDocument, position: Position): Promise<BoardAnswer | NoBoard | null> {
  const { uri, version } = document;
  const search = new StopSearch(document);
  await search.splitAll();
  const found = await find(document, position, search);
  if (!found || 'reason' in found) return found ?? null;
  const { analysed, focus, cursor } = found;
  const { analysis, lines } = analysed;
  const { record } = focus;
  const stop = stopsOf(analysis).findLastIndex(({ start }) => start <= focus.start);
  const steps = await stepsOf(document, found, stop, search);
  const counts = await search.count(analysed.index);
  const problems = document.problemsAt(analysed);
  return {
    address: { uri, version, position: lines.toPosition(focus.start) },
    view: viewInScene(focus, { problems, cursor }),
    ordinal: counts && { number: counts.before + stop + 1, count: counts.total },
    steps,
    cells: record ? cellSpans(record).map((span) => (span ? lines.toRange(span) : null)) : [],
    game: gameViewOf(found, steps.forward ? [] : sequelsOf(document, found)),
    recording: recordingAt(analysed.text, focus),
  };
}

function edit(document: OpenDocument | undefined, params: EditParams): EditAnswer {
  const found = addressedFocus(document, params);
  if (!found) return { refusal: OUTDATED };
  const { text, focus, lines } = found;
  const edits = editsAt(text, focus, params.gesture);
  return 'refusal' in edits ? edits : { edits: edits.map((change) => lines.toTextEdit(change)) };
}

function moves(document: OpenDocument | undefined, params: ParamsOf<'fen/editMoves'>): EditAnswer {
  const found = addressedFocus(document, params);
  return document && found ? editMoves(document, found, found.focus, params.gesture) : { refusal: OUTDATED };
}

async function fix(
  document: OpenDocument | undefined,
  { version, position, choice }: ParamsOf<'fen/fix'>,
): Promise<EditAnswer> {
  const found = document?.version === version ? await find(document, position, new StopSearch(document)) : undefined;
  if (!document || !found || 'reason' in found) return { refusal: OUTDATED };
  const { analysed, focus, cursor } = found;
  const edits = editsOfChoice(focus, { problems: document.problemsAt(analysed), cursor }, choice);
  return edits ? { edits: edits.map((change) => analysed.lines.toTextEdit(change)) } : { refusal: OUTDATED };
}

/** The panel's requests: what to draw, and how to change the text. */
export function serveBoard(connection: Connection, documents: Documents): void {
  onRequest(connection, 'fen/board', async ({ uri, position }) => {
    const document = await documents.get(uri, position);
    return document ? board(document, position) : null;
  });
  onRequest(connection, 'fen/edit', async (params) => edit(await documents.get(params.uri), params));
  onRequest(connection, 'fen/editMoves', async (params) => moves(await documents.get(params.uri), params));
  onRequest(connection, 'fen/fix', async (params) => fix(await documents.get(params.uri), params));
  onRequest(connection, 'fen/newDiagram', async ({ uri, position }) => {
    const document = await documents.get(uri, position);
    return (document && newDiagramAt(document, document.blockAt(position))) ?? null;
  });
  onRequest(connection, 'fen/newPosition', async ({ uri, position }) => {
    const document = await documents.get(uri, position);
    return (document && newPositionAt(document, position)) ?? null;
  });
}
