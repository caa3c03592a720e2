import MarkdownIt, { type MarkdownIt as Markdown, type Token } from 'markdown-it';
import { pageWordsIn } from '../draw/page-words';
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
  new MarkdownIt({ html: true, linkify: true }).use(footnotes).use(taskLists).use(obsidianComments).use(obsidianEmbeds);

/** `lang` wins over the front matter's. */
export function readLesson(source: string, markdown = lessonMarkdown(), lang?: string): Lesson {
  const { settings, body, warnings } = frontMatterOf(source);
  settings.lang = lang ?? settings.lang;
  markdown.use(alerts, pageWordsIn(settings.lang).alerts);
  markdown.use(leaveOutHidden, (warning: ExportMessage) => warnings.push(warning));
  return { settings, tokens: markdown.parse(body, {}), warnings };
}
