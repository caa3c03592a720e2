/** What word processors, web pages and other keyboards put in place of FEN's characters. */

const pairs = (from: string, to: string): [string, string][] => [...from].map((character, at) => [character, to[at]]);

export const FIGURINES = '♔♕♖♗♘♙♚♛♜♝♞♟';

/** These are kept as they are: Unicode normalisation would turn the move number `31²` into 312. */
const FOOTNOTE_MARKS = '⁰¹²³⁴⁵⁶⁷⁸⁹';

const TWINS = new Map([
  ...pairs(FIGURINES, 'KQRBNPkqrbnp'),
  ...pairs('АВСЕКНРасекрԛԝ', 'ABCEKHPacekpqw'), // Cyrillic
  ...pairs('ΑΒΕΗΚΝΡκρ', 'ABEHKNPkp'), // Greek
  ...pairs('‐‑‒–—―−', '-------'),
  ...pairs('⁄∕', '//'),
  ...pairs(FOOTNOTE_MARKS, FOOTNOTE_MARKS),
]);

/** Zero-width characters, soft hyphens and emoji selectors. */
export const isInvisible = (character: string): boolean => /^[\p{Cf}\p{Variation_Selector}]$/u.test(character);

const isOddSpace = (character: string): boolean => character !== ' ' && /^\p{Zs}$/u.test(character);

/** The text with every look-alike replaced by the ASCII character that it can only mean. */
export function plain(text: string): string {
  if (!/[^ -~]/.test(text)) return text;
  return [...text]
    .map((character) => (isInvisible(character) ? '' : (TWINS.get(character) ?? character.normalize('NFKC'))))
    .join('');
}

export function nameOfCharacter(character: string): string | undefined {
  if (character === '\u00a0' || character === '\u202f') return 'a no-break space';
  if (isOddSpace(character)) return 'a typographic space';
  if (isInvisible(character)) return 'an invisible character';
  if (character === '–') return 'an en dash';
  if (character === '—') return 'an em dash';
  if (TWINS.get(character) === '-') return 'a typographic dash';
  if (FIGURINES.includes(character)) return 'a chess figurine';
  if (/\p{Script=Cyrillic}/u.test(character)) return 'a Cyrillic letter';
  if (/\p{Script=Greek}/u.test(character)) return 'a Greek letter';
  return plain(character) === character ? undefined : 'a look-alike character';
}
