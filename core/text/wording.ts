const LONGEST_QUOTE = 24;

/** The most characters in a message. A longer one goes unread, and pushes the board and the fixes out of a hover. */
export const LONGEST_MESSAGE = 250;

/** Of several wordings, from the fullest to the briefest, the first that is short enough for a message. */
export const fitting = (...wordings: string[]): string =>
  wordings.find(({ length }) => length <= LONGEST_MESSAGE) ?? wordings[wordings.length - 1];

export const codePoint = (character: string): string =>
  `U+${(character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0')}`;

/** Document text for a message: short, on one line, with invisible characters spelled out. */
export function quote(text: string): string {
  const characters = [...text.slice(0, 2 * LONGEST_QUOTE + 2)];
  const shown = characters.slice(0, LONGEST_QUOTE).join('') + (characters.length > LONGEST_QUOTE ? '…' : '');
  return `"${shown.replace(/[\p{C}\p{Zl}\p{Zp}]/gu, (character) => `<${codePoint(character)}>`)}"`;
}

/** "a, b and c" */
export const list = (items: readonly string[], conjunction = 'and'): string =>
  items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${conjunction} ${items.at(-1)}`;

/** "1 rank", "7 ranks" */
export const counted = (count: number, one: string, many = `${one}s`): string => `${count} ${count === 1 ? one : many}`;

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

const letterPairs = (word: string): string[] => [...`^${word}`].map((letter, at) => letter + (word[at] ?? '$'));

/** The word among `known` that a misspelt one most resembles, if any comes close. */
export function similarWords(word: string, known: readonly string[]): string[] {
  const pairs = letterPairs(word.slice(0, 60).toLowerCase());
  const likeness = (other: string): number =>
    (2 * letterPairs(other).filter((pair) => pairs.includes(pair)).length) / (pairs.length + other.length + 1);
  const close = known.filter((other) => likeness(other) >= 0.55);
  return close.sort((a, b) => likeness(b) - likeness(a)).slice(0, 1);
}

/** A text's lines when it is wrapped between words. */
export const wrapped = (text: string, columns: number): string[] =>
  text.match(new RegExp(`\\S.{0,${columns - 1}}(?= |$)|\\S{${columns}}`, 'gu')) ?? [];
