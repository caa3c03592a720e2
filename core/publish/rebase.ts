import { BlockLines } from '../text/line-index';
import { splitLines } from '../text/lines';
import { applyEdits, insert } from '../text/spans';
import { addressesIn, hasTemplate } from './addresses';
import type { ExportMessage } from './job';
import { isRemote } from './raw-html';

/** The addresses of a lesson's own images and links, as they are from another folder. */

export const asAddress = (path: string): string =>
  encodeURI(path).replace(/[()#?']/g, (sign) => `%${sign.charCodeAt(0).toString(16).toUpperCase()}`);

/** Not the page itself, and nothing that starts at a root, on a drive or on the network. */
const isRelative = (address: string): boolean => /^(?![a-z]:)[^/\\#?]/i.test(address) && !isRemote(address);

export function rebased(lesson: string, wayBack: string): string {
  const own = addressesIn(lesson).filter(({ text }) => isRelative(text) && !hasTemplate(text));
  return applyEdits(
    lesson,
    own.map(({ start }) => insert(start, asAddress(wayBack))),
  );
}

/** Only the site generator knows where such a path leads. */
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
