import { BlockLines } from '../text/line-index';
import { splitLines } from '../text/lines';
import { applyEdits, insert } from '../text/spans';
import { addressesIn, hasTemplate } from './addresses';
import type { ExportMessage } from './job';
import { isRemote } from './raw-html';

/** Adjusts a lesson's relative links and images for a copy in another folder. */

export const asAddress = (path: string): string =>
  encodeURI(path).replace(/[()#?']/g, (sign) => `%${sign.charCodeAt(0).toString(16).toUpperCase()}`);

/** False for `#top`, `?page=2`, `/a.png`, `C:\a.png` and any URL. */
const isRelative = (address: string): boolean => /^(?![a-z]:)[^/\\#?]/i.test(address) && !isRemote(address);

export function rebased(lesson: string, wayBack: string): string {
  const own = addressesIn(lesson).filter(({ text }) => isRelative(text) && !hasTemplate(text));
  const edits = own.map(({ start }) => insert(start, asAddress(wayBack)));
  return applyEdits(lesson, edits);
}

/** Warns about each path that holds a template, such as `{{ base }}/a.png`, which only a site generator can resolve. */
export function templateWarnings(lesson: string): ExportMessage[] {
  if (!hasTemplate(lesson)) return [];
  const lines = new BlockLines(splitLines(lesson), 0);
  return addressesIn(lesson)
    .filter(({ text }) => hasTemplate(text) && !isRemote(text))
    .map(({ start, text }) => ({
      line: lines.toPosition(start).line + 1,
      message: `The path "${text}" has a template, which an export cannot fill in, so it is left alone.`,
    }));
}
