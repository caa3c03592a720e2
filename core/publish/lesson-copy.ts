import { isSitesOwn } from '../document/analyse/analysis';
import type { DrawnFence } from '../draw/figures';
import type { Point } from '../text/line-index';
import { cutOut } from './cut-out';
import type { ExportJob, Outcome } from './job';
import { isFenceShown, readLesson } from './lesson';
import { markdownCopy } from './markdown-copy';

/**
 * Exports a lesson as Markdown in which the boards are images. A hidden fence gets no image, and chess in a site's own
 * syntax, such as `{{<pgn>}}`, is left for the site to draw. Obsidian's `%%` comments are cut out, since a site would
 * print them. Other hidden text stays, because a site hides it too and may need it, as with a script or
 * `<!-- more -->`.
 */
export function lessonCopy(source: string, fences: readonly DrawnFence[], job: ExportJob): Outcome {
  const { errors, privateNotes, isShown } = readLesson(source, job);
  if (errors.length > 0) return { errors };
  const { text, origins } = cutOut(source, privateNotes);
  const newLines = new Map(origins.map((origin, line) => [origin, line]));
  const moved = (point: Point): Point => ({ ...point, line: newLines.get(point.line) ?? point.line });
  const shown = fences
    .filter((fence) => isFenceShown(fence, isShown) && !isSitesOwn(fence.fence))
    .map((fence) => ({ ...fence, lines: { start: moved(fence.lines.start), end: moved(fence.lines.end) } }));
  return markdownCopy(text, shown, job);
}
