import { isBlank } from '../text';

/** For a character class: the no-break, typographic and zero-width spaces that come with text from web pages. */
export const ODD_SPACES = '\\u00A0\\u1680\\u2000-\\u200B\\u2028\\u2029\\u202F\\u205F\\u3000';
export const ODD_SPACE = new RegExp(`[${ODD_SPACES}]`);
/** A pattern for one space within a line. */
export const SPACE = `[ \\t${ODD_SPACES}]`;

export function isSpaceAt(text: string, at: number): boolean {
  const code = text.charCodeAt(at);
  return isBlank(code) || (code >= 0xa0 && ODD_SPACE.test(text[at]));
}

export function skipSpaces(text: string, from: number, to = text.length): number {
  while (from < to && isSpaceAt(text, from)) from++;
  return from;
}
