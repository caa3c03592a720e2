import type { FileLanguage } from '../../fen/record';
import type { Game } from '../../pgn/game';
import { splitLines } from '../../text/lines';
import { applyEdits, type Edit, type Span } from '../../text/spans';
import type { Container } from '../split/container';
import type { CheckOptions } from '../split/context';
import { fileLanguageOf } from '../whole-file/survey';
import type { Block, Blocks } from './blocks';
import { walk } from './driver';

/**
 * The games of a Markdown file share one language, which is guessed from their piece letters. An edit to the letters of
 * one game could therefore change how another game is read.
 */

const linesAfter = (blocks: Blocks, block: Block, edits: readonly Edit[]): string[] =>
  blocks.lines
    .slice(0, block.line)
    .concat(splitLines(applyEdits(blocks.textOf(block), edits)), blocks.lines.slice(block.line + block.lineCount))
    .filter((line) => line !== '');

/** The language that the file would show after edits to one block. */
export const fileLanguageAfter = (blocks: Blocks, block: Block, edits: readonly Edit[]): FileLanguage | undefined =>
  fileLanguageOf(blocks.container, [linesAfter(blocks, block, edits)]);

/**
 * Lists how each move is read, leaving out the games that touch `edited` and those that continue them. A move is
 * identified by its distance from `edited`, which is the same before and after the edit.
 */
function readingsOutside(edited: Span, lines: string[], container: Container, options: CheckOptions): string[] {
  const source = { lines: (): string[][] => [lines], mayInclude: (): boolean => false };
  const inEditedLine = new Set<Game | undefined>();
  let blockEnd = 0;
  return [...walk(source, container, options).blocks].flatMap((block) => {
    const blockStart = blockEnd;
    blockEnd += block.text.length;
    return block.analysis.games.flatMap((game) => {
      const { start, end, moves, breaks, continues } = game;
      const isAbove = blockStart + end < edited.start;
      if ((!isAbove && blockStart + start <= edited.end) || inEditedLine.has(continues?.moves)) inEditedLine.add(game);
      if (inEditedLine.has(game)) return [];
      const distanceOf = (span: Span): number => blockStart + span.start - (isAbove ? edited.start : edited.end);
      return [...moves.map((move) => `${distanceOf(move)} ${move.san}`), ...breaks.map((at) => `${distanceOf(at)}`)];
    });
  });
}

/** True if edits to one block leave the meaning of the moves in all other lines of play unchanged. */
export function keepsOtherReadings(
  blocks: Blocks,
  block: Block,
  edits: readonly Edit[],
  options: CheckOptions,
): boolean {
  const { container, lines } = blocks;
  if (!container.languageOf) return true;
  const likelyAfter = (applied: readonly Edit[]): string => `${fileLanguageAfter(blocks, block, applied)?.likely}`;
  if (likelyAfter(edits) === likelyAfter([])) return true;
  const blockStart = lines.slice(0, block.line).join('').length;
  const start = blockStart + edits.reduce((first, edit) => Math.min(first, edit.start), Infinity);
  const end = blockStart + edits.reduce((last, edit) => Math.max(last, edit.end), 0);
  const growth = edits.reduce((sum, edit) => sum + edit.text.length - (edit.end - edit.start), 0);
  const after = readingsOutside({ start, end: end + growth }, linesAfter(blocks, block, edits), container, options);
  return readingsOutside({ start, end }, lines, container, options).join() === after.join();
}
