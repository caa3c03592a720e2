import MarkdownIt, { type MarkdownIt as Markdown, type Token } from 'markdown-it';
import { footnotes } from './footnotes';
import { frontMatterOf, type FrontMatter } from './front-matter';
import { alerts, taskLists } from './github-markdown';
import { leaveOutHidden } from './hidden';
import type { ExportMessage } from './job';
import { obsidianComments, obsidianEmbeds } from './obsidian-markdown';

/** A lesson as its readers are meant to see it. */
export interface Lesson {
  settings: FrontMatter['settings'];
  tokens: Token[];
  warnings: ExportMessage[];
}

/** Markdown as GitHub and Obsidian write it. */
export const lessonMarkdown = (): Markdown =>
  new MarkdownIt({ html: true, linkify: true })
    .use(footnotes)
    .use(taskLists)
    .use(alerts)
    .use(obsidianComments)
    .use(obsidianEmbeds);

export function readLesson(source: string, markdown = lessonMarkdown()): Lesson {
  const { settings, body, warnings } = frontMatterOf(source);
  markdown.use(leaveOutHidden, (warning: ExportMessage) => warnings.push(warning));
  return { settings, tokens: markdown.parse(body, {}), warnings };
}
