import { describePosition } from '../draw/describe';
import {
  captionOf,
  figuresOf,
  pictureAt,
  pixelsOf,
  stillMoveOf,
  styleOfFigure,
  type DrawnFence,
  type Figure,
} from '../draw/figures';
import { escapeMarkdown } from '../draw/markup';
import { movesAsText } from '../draw/move-text';
import type { Style } from '../draw/picture';
import { boardSvg } from '../draw/svg';
import type { Game } from '../pgn/game';
import { hashOf } from '../text/hash';
import { firstLineEndIn, splitLines } from '../text/lines';
import type { ExportJob, Publication } from './job';
import { asAddress, rebased } from './rebase';

/** A copy of a lesson in which each board is an image, for sites that know no chess. */

/** An image is named by a hash of its content, so that adding a diagram renames no other image. */
const imageNameOf = (svg: string): string => `board-${hashOf(svg)}.svg`;

export const IMAGE_NAME = /^board-[\da-z]{14}\.svg$/;

const imageFolderOf = (copyName: string): string => `${copyName.replace(/\.md$/, '')}-diagrams`;

/** A site generator would take a brace for the start of a template. */
const escaped = (text: string): string => escapeMarkdown(text).replaceAll('{', '&#123;');

/** Puts comments in italics, and escapes the start so that "1." does not begin a Markdown list. */
function movesInMarkdown(game: Game, style: Style): string {
  const moves = movesAsText(game, style, ({ text, isComment }) =>
    isComment ? ` _${escaped(text.trim())}_ ` : escaped(text),
  );
  return moves.replace(/^[#+=-]|(?<=^\d+)[.)]/, '\\$&');
}

export function markdownCopy(source: string, fences: readonly DrawnFence[], { out, style }: ExportJob): Publication {
  const images = { folder: imageFolderOf(out.name), files: new Map<string, string>() };

  function paragraphsOf(figure: Figure): string[] {
    const picture = pictureAt(figure, stillMoveOf(figure));
    const svg = `${boardSvg(picture, styleOfFigure(figure, style), pixelsOf(figure))}\n`;
    const name = imageNameOf(svg);
    images.files.set(name, svg);
    const caption = escaped(captionOf(figure).trim());
    const image = `![${describePosition(picture)}](${asAddress(`${images.folder}/${name}`)})`;
    return [image, caption && `_${caption}_`, figure.game ? movesInMarkdown(figure.game, style) : ''].filter(Boolean);
  }

  const written = splitLines(source);
  const lines = splitLines(rebased(source, out.wayBack));
  const lineEnd = firstLineEndIn(source) ?? '\n';
  const hasText = (line = ''): boolean => /[^\s>]/.test(line);
  for (const fence of fences.filter(({ items }) => items.length > 0)) {
    const { start, end } = fence.lines;
    // Each new line repeats the fence's indentation and `>` marks, to stay within its list or quotation.
    const opening = /^[^`~]*/.exec(written[start.line])?.[0] ?? '';
    const indent = opening.replace(/[^\s>]/g, ' ');
    const gap = indent.trimEnd() + lineEnd;
    const paragraphs = figuresOf(fence).flatMap(paragraphsOf);
    const before = opening === indent && hasText(written[start.line - 1]) ? gap : '';
    const after = hasText(written[end.line + 1]) ? gap : '';
    lines.fill('', start.line, end.line + 1);
    lines[start.line] = before + opening + paragraphs.join(lineEnd + gap + indent) + lineEnd + after;
  }
  return { text: lines.join(''), images, warnings: [] };
}
