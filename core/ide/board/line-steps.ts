import { boardEquals } from 'chessops/board';
import type { Block } from '../../document/driver/blocks';
import type { AnalysedBlock, LiveDocument } from '../../document/driver/live-document';
import { endOf, plyAt, positionAt, type Known, type KnownLine } from '../../document/placing/known';
import { continuationOf, type Game, type MoveNode } from '../../pgn/game';
import { BlockLines, type Point } from '../../text/line-index';
import { startOfGame } from './focus';
import type { Step } from './types';

/** In Markdown, one line of play may be spread over many runs and fences. These steps lead from one to the next. */

interface LineInBlock {
  line: KnownLine;
  block: Block;
}

/** The search ahead ends after this many blocks, and `last` then leads only so far. */
const MOST_BLOCKS_AHEAD = 200;

const linesIn = (known: readonly Known[], block: Block): LineInBlock[] =>
  known.flatMap((line) => (line.kind === 'line' ? { line, block } : []));

/** The lines that lead up to `line`, from the nearest to the first. */
function linesBefore(document: LiveDocument, { block, analysis }: AnalysedBlock, line: KnownLine): LineInBlock[] {
  const found: LineInBlock[] = [];
  let sought = line.from?.line;
  for (const other of sought ? [block, ...document.blocks.above(block)] : []) {
    const known = other === block ? analysis.known : document.knownIn(other);
    for (; sought && known.includes(sought); sought = sought.from?.line) found.push({ line: sought, block: other });
    if (!sought) break;
  }
  return found;
}

/** The rest of the game's lines, in the order of the text. */
function linesAfter(document: LiveDocument, { block, analysis, index }: AnalysedBlock, line: KnownLine): LineInBlock[] {
  const lines = linesIn(analysis.known.slice(analysis.known.indexOf(line) + 1), block);
  const beginsGame = (later: LineInBlock): boolean => later.line.beginsGame;
  const isInOwnParagraph = line.role === 'sideline';
  for (const other of isInOwnParagraph ? [] : document.blocks.all.slice(index + 1, index + 1 + MOST_BLOCKS_AHEAD)) {
    if (lines.some(beginsGame)) break;
    lines.push(...linesIn(document.knownIn(other), other));
  }
  return lines.some(beginsGame) ? lines.slice(0, lines.findIndex(beginsGame)) : lines;
}

/** Of those that begin where `line` ends, the first that is set like it, or else the first that is no sideline. */
function sequelOf(line: KnownLine, later: readonly LineInBlock[]): LineInBlock | undefined {
  const [ply, { board }] = [plyAt(endOf(line)), positionAt(endOf(line))];
  const sequels = later.filter(
    (other) => other.line.firstPly === ply && boardEquals(other.line.game.initial.board, board),
  );
  return (
    sequels.find((other) => other.line.setting === line.setting) ??
    sequels.find((other) => other.line.role !== 'sideline')
  );
}

/** They take the place of those within the game. The document must have been split to its end. */
export function lineSteps(
  document: LiveDocument,
  analysed: AnalysedBlock,
  game: Game,
  move: MoveNode | undefined,
): Partial<Record<Step, Point>> {
  const own = linesIn(analysed.analysis.known, analysed.block).find(({ line }) => line.game === game)?.line;
  if (!own) return {};
  const pointIn = ({ block }: LineInBlock, offset: number): Point =>
    new BlockLines(document.blocks.linesOf(block), block.line).toPosition(offset);
  const steps: Partial<Record<Step, Point>> = {};

  const before = linesBefore(document, analysed, own);
  const first = before.at(-1);
  if (first) steps.first = pointIn(first, startOfGame(first.line.game));
  const isAtOpening = game.isInProse ? !move?.parent : !move;
  if (first && isAtOpening && own.from?.node) steps.back = pointIn(before[0], own.from.node.start);

  const later = game.isPlayedOut && !move?.depth ? linesAfter(document, analysed, own) : [];
  const next = sequelOf(own, later);
  if (next && !continuationOf(move ?? game)) steps.forward = pointIn(next, next.line.game.moves[0].start);
  let last = next;
  for (let sequel = next; sequel; sequel = sequelOf(sequel.line, later.slice(later.indexOf(sequel) + 1))) last = sequel;
  if (last?.line.last) steps.last = pointIn(last, last.line.last.start);
  return steps;
}
