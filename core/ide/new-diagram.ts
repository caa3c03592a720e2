import { STANDARD } from '../chess/variants';
import { gameAt } from '../document/analyse/stops';
import { isMarkdown } from '../document/containers/markdown';
import type { AnalysedBlock, LiveDocument } from '../document/driver/live-document';
import { frontMatterEnd, paragraphAround } from '../document/find/markdown-structure';
import { derivedRecord } from '../pgn/derived-record';
import { moveAt, moveBefore } from '../pgn/game';
import type { RangeEdit } from '../text/line-index';
import { firstLineEndIn, isBlankLine, lineAround } from '../text/lines';
import { insert, type Edit, type Span } from '../text/spans';

/** The quote marks and the indentation that keep new lines in the list or quotation of a paragraph. */
function marginOf(text: string, paragraph: Span): string {
  const opening = /^(?:[ \t>]|(?:[-*+]|\d{1,9}[.)])[ \t])*/.exec(text.slice(paragraph.start, paragraph.end))?.[0] ?? '';
  // "12. Nf3" is a list to Markdown, but to its writer a paragraph of moves.
  return /^\d+\.\s+$/.test(opening) ? '' : opening.replace(/[^\s>]/g, ' ');
}

function fenceBelow(text: string, offset: number, body: readonly string[], lineEnd: string): Edit {
  const frontMatter = { start: 0, end: text.slice(0, frontMatterEnd(text)).trimEnd().length };
  const paragraph = offset < frontMatter.end ? frontMatter : paragraphAround(text, offset);
  const margin = marginOf(text, paragraph);
  const next = lineAround(text, Math.min(paragraph.end + lineEnd.length, text.length));
  const isFollowed = next.start > paragraph.end && !isBlankLine(text.slice(next.start, next.end).replaceAll('>', ''));
  const lines = ['', '```fen', ...body, '```', ...(isFollowed ? [''] : [])];
  return insert(paragraph.end, lines.map((line) => lineEnd + (line ? margin + line : margin.trimEnd())).join(''));
}

/**
 * Inserts a `fen` fence with the position after the move at the cursor, below that move's paragraph. The result is
 * undefined unless the cursor is among playable moves in a Markdown file.
 */
export function newDiagramAt(document: LiveDocument, place: AnalysedBlock & { offset: number }): RangeEdit | undefined {
  const { analysis, offset, index } = place;
  const game = isMarkdown(document.container) ? gameAt(analysis, offset) : undefined;
  // The cursor may also be beside a move, such as on its "!", or on the number before the game's first move.
  const move = game && (moveAt(game, offset) ?? moveBefore(game, offset) ?? game.moves.at(0));
  if (!game || !move || game.breaks.some(({ start }) => move.end <= start && start <= offset)) return undefined;
  const { fen, variant } = derivedRecord(game, move);
  const isImplied = variant === STANDARD || variant?.id === place.context.variant;
  const body = [fen.text, ...(variant && !isImplied ? [`variant: ${variant.id}`] : [])];
  const { text, lines } = document.tableAround(index);
  const inTable = lines.toOffset(place.lines.toPosition(offset));
  return lines.toTextEdit(fenceBelow(text, inTable, body, firstLineEndIn(document.blocks.lines[0]) ?? '\n'));
}
