import { isBlank } from '../../text/lines';

/** For a character class: the no-break, typographic and zero-width spaces that come with text from web pages. */
const ODD_SPACES = '\\u00A0\\u1680\\u2000-\\u200B\\u2028\\u2029\\u202F\\u205F\\u3000';
export const ODD_SPACE = new RegExp(`[${ODD_SPACES}]`);
/** A pattern for one space within a line. */
export const SPACE = `[ \\t${ODD_SPACES}]`;

export function isSpaceAt(text: string, at: number): boolean {
  const code = text.charCodeAt(at);
  // The standard counts the vertical tab as white space, and printers' files have form feeds.
  return isBlank(code) || code === 0x0b || code === 0x0c || (code >= 0xa0 && ODD_SPACE.test(text[at]));
}

export function skipSpaces(text: string, from: number, to = text.length): number {
  while (from < to && isSpaceAt(text, from)) from++;
  return from;
}
