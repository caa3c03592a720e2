import { analyseBlock } from '../document/analyse-block';
import type { Analysis, KeyedFence } from '../document/block-analysis';
import { MARKDOWN } from '../document/containers/markdown';
import { mayHoldFence } from '../document/find/markdown-structure';
import type { CheckOptions } from '../document/inheritance';
import { walk } from '../document/walk';
import type { Problem } from '../rules/rule';
import { BlockLines } from '../text/line-index';
import { splitLines } from '../text/lines';
import { touches } from '../text/spans';
import { textSource } from '../text/text-source';
import { describePosition } from './describe';
import type { Diagrams } from './markdown-fences';
import { escapeMarkup } from './markup';
import { pictureOf, type Picture, type Style } from './picture';
import { boardSvg, svgDataUri } from './svg';

function drawFigure(picture: Picture, style: Style, caption: string | undefined): string {
  const image = `<img src="${svgDataUri(boardSvg(picture, style))}" alt="${escapeMarkup(describePosition(picture))}">`;
  return `<figure class="fen-diagram">${image}${caption ? `<figcaption>${escapeMarkup(caption)}</figcaption>` : ''}</figure>`;
}

function drawError(source: string, messages: readonly string[]): string {
  const paragraphs = messages.map((message) => `<p>${escapeMarkup(message)}</p>`);
  const quoted = source.trim() && `<code>${escapeMarkup(source.trim())}</code>`;
  return `<div class="fen-error">${quoted}${paragraphs.join('')}</div>`;
}

const messagesOf = (problems: readonly Problem[]): string[] => problems.map(({ message }) => message);

/** A board for each FEN, or the reason why it cannot be read. `errors` are the block's. */
function drawFence(
  { text, body }: KeyedFence,
  { records }: Analysis,
  errors: readonly Problem[],
  style: Style,
): string {
  const own = records.filter(({ located }) => touches(body, located.offset));
  if (own.length === 0) {
    const messages = messagesOf(errors.filter(({ start }) => touches(body, start)));
    return drawError(text.slice(body.start, body.end), messages.length > 0 ? messages : ['This fence holds no FEN.']);
  }
  const figures = own.map((record) => {
    const messages = messagesOf(errors.filter((found) => found.record === record));
    if (messages.length > 0) return drawError(record.located.text, messages);
    const { orientation = style.orientation, arrows, marks, caption } = record.located.drawing ?? {};
    return drawFigure({ ...pictureOf(record), arrows, marks }, { ...style, orientation }, caption);
  });
  return figures.join('');
}

/** Draws the `fen` fences of a Markdown text, with the verdict that the editor and the command line give. */
export function diagramsIn(source: string, options: CheckOptions, style: Style): Diagrams {
  const { levels, batches } = walk(textSource(source), MARKDOWN, options);
  const diagrams = new Map<number, string>();
  for (const { line, text, context } of [...batches].flat().filter((block) => mayHoldFence(block.text))) {
    const analysis = analyseBlock(MARKDOWN, text, context);
    const errors = analysis.problems.filter(({ rule }) => levels.get(rule) === 'error');
    const lines = new BlockLines(splitLines(text), line);
    for (const fence of analysis.fences.filter(({ isOurs }) => isOurs)) {
      diagrams.set(lines.toPosition(fence.span.start).line, drawFence(fence, analysis, errors, style));
    }
  }
  return diagrams;
}
