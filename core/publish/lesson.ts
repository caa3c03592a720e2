import MarkdownIt, { type MarkdownIt as Markdown, type Token } from 'markdown-it';
import { MDX } from '../document/containers/markdown';
import type { DrawnFence } from '../draw/figures';
import { pageWordsIn } from '../draw/page-words';
import { lastIndexUpTo } from '../text/binary-search';
import { BlockLines, type Point } from '../text/line-index';
import { lineSpans, splitLines } from '../text/lines';
import type { Span } from '../text/spans';
import { parseWithout } from './cut-out';
import { footnotes, type NoteFindings } from './footnotes';
import { frontMatterOf, type FrontMatter } from './front-matter';
import { alerts, taskLists } from './github-markdown';
import { hiddenIn } from './hidden';
import type { ExportMessage, ExportJob } from './job';
import { obsidianEmbeds } from './obsidian-markdown';

/** A lesson as its readers are meant to see it. */
export interface Lesson {
  settings: FrontMatter['settings'];
  tokens: Token[];
  /** Whether readers see a point of the source. They do not see hidden text, or a footnote that no shown text cites. */
  isShown: (point: Point) => boolean;
  /** Obsidian's comments, as spans of the source. */
  privateNotes: Span[];
  errors: ExportMessage[];
  warnings: ExportMessage[];
}

/** Markdown as GitHub and Obsidian write it. */
export const lessonMarkdown = (): Markdown =>
  new MarkdownIt({ html: true, linkify: true }).use(footnotes).use(taskLists).use(obsidianEmbeds);

/** Parses a lesson without its hidden text. The job's `lang` overrides the one in the front matter. */
export function readLesson(source: string, { container, lang }: ExportJob, markdown = lessonMarkdown()): Lesson {
  const { settings, body, warnings } = frontMatterOf(source);
  settings.lang = lang ?? settings.lang;
  markdown.use(alerts, pageWordsIn(settings.lang).alerts);
  const { spans, privateNotes, doubts } = hiddenIn(body, container === MDX ? 'mdx' : 'markdown');
  const findings: NoteFindings = { unusedLines: new Set() };
  const tokens = parseWithout(markdown, body, spans, findings);
  const [rows, lines, shift] = [lineSpans(body), new BlockLines(splitLines(body), 1), source.length - body.length];
  function isShown({ line, character }: Point): boolean {
    // The lines of the front matter are empty in the body.
    const offset = Math.min(rows[line].start + character, rows[line].end);
    const nearest: Span | undefined = spans[lastIndexUpTo(spans.length, (index) => spans[index].start, offset)];
    return !(nearest && nearest.start <= offset && offset < nearest.end) && !findings.unusedLines.has(line);
  }
  return {
    settings,
    tokens,
    isShown,
    privateNotes: privateNotes.map(({ start, end }) => ({ start: start + shift, end: end + shift })),
    errors: doubts.map(({ start, message }) => ({ line: lines.toPosition(start).line, message })),
    warnings,
  };
}

/**
 * Whether readers see a fence. The start of its last line is tested, since a comment that hides the fence may open
 * partway through its first line.
 */
export const isFenceShown = ({ lines }: DrawnFence, isShown: Lesson['isShown']): boolean =>
  isShown({ line: lines.end.line, character: 0 });
