import { frontMatterEnd } from '../document/find/markdown-structure';

/** A plain value in a lesson's front matter. */
export const settingIn = (lesson: string, name: 'title' | 'lang'): string | undefined =>
  new RegExp(`^${name}:[ \\t]*(["']?)(.+?)\\1[ \\t]*$`, 'm').exec(lesson.slice(0, frontMatterEnd(lesson)))?.[2];

/** Its line ends stay, since diagrams go by their lines. */
export function withoutFrontMatter(lesson: string): string {
  const end = frontMatterEnd(lesson);
  return lesson.slice(0, end).replace(/[^\r\n]+/g, '') + lesson.slice(end);
}
