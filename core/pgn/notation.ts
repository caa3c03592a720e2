import { FIGURINES } from '../fen/lookalikes';
import { PIECE_LETTER } from './languages';

/** Cyrillic and Greek letters, and the Latin ones of a move that they look like. */
const TWINS = 'асеԁхХВКРОоΒΚΝΡΟοχ';
const LATIN = 'acedxxBKPOoBKNPOox';
const TWIN = new RegExp(`[${TWINS}]`, 'g');

/** A character class that matches the given letters and their Cyrillic and Greek look-alikes. */
const anyOf = (letters: string): string =>
  `[${letters}${[...TWINS].filter((_, at) => letters.includes(LATIN[at])).join('')}]`;

/** For a character class: the letters beyond `\w` that may continue a word. */
export const WORD_LETTERS = 'À-ɏΑ-ԯ\\uFF10-\\uFF5A';

const SELECTOR = '[\\uFE0E\\uFE0F]?';
/** A pattern for a piece's letter in any language. Which piece the letter means is left to the replay. */
export const PIECE = `(?:${PIECE_LETTER}|${anyOf('KBN')})${SELECTOR}`;
const PAWN = `${anyOf('P♙♟')}${SELECTOR}`;
const FILE = anyOf('abcdefgh');
const CAPTURE = anyOf('x:×');
const TYPESET_DASH = /[–—‑‐‒―−]/g;
export const DASH = `[-${TYPESET_DASH.source.slice(1)}`;
const ORIGIN = `${FILE}?[1-8]?(?:${CAPTURE}|${DASH})?`;
const PROMOTION = `(?:[=/]?${PIECE}|\\(${PIECE}\\)|=[qrbnk]|[qrbnk](?![a-z\\d]))`;
const CASTLING = `${anyOf('O0o')}(?:${DASH}${anyOf('O0o')}){1,2}|OOO?`;
const NULL_MOVE = '--(?![-+])|Z0|0000|@@@@';
// The plus of an evaluation such as "+-" or "+/=" is no check.
const CHECK = `(?:[+#]{1,2}(?!${DASH}|[/=]))?`;

const FORMS = [
  `${PIECE}${ORIGIN}${FILE}[1-8]`,
  `(?:${PAWN})?${ORIGIN}${FILE}(?:[2-7]|[18]${PROMOTION}?)`,
  CASTLING,
  NULL_MOVE,
  `(?:${PIECE}|${PAWN})?@${FILE}[1-8]`,
];

/** A move as people and programs write it. */
export const MOVE = new RegExp(`(?:${FORMS.join('|')})${CHECK}`, 'y');
/** A pawn capture by its files alone, "ef" or "exf". It is no part of `MOVE`, since "de" may as well begin prose. */
export const SHORT_CAPTURE = new RegExp(`${FILE}${CAPTURE}?${FILE}${PROMOTION}?${CHECK}(?![\\w${WORD_LETTERS}])`, 'y');
export const RESULT = new RegExp(`1${DASH}0|0${DASH}1|1/2(?:${DASH}1/2)?|½(?:${DASH}½)?|0[.,]5${DASH}0[.,]5|\\*`, 'y');

const WHOLE_NULL_MOVE = new RegExp(`^(?:${NULL_MOVE})[+#]*$`);
const WHOLE_CASTLING = new RegExp(`^(?:${CASTLING})$`);

export const isNullMove = (text: string): boolean => WHOLE_NULL_MOVE.test(text);

export const withPlainDashes = (text: string): string => text.replace(TYPESET_DASH, '-');

export const isTypesetResult = (text: string): boolean =>
  withPlainDashes(text) !== text && /^(?:1-0|0-1|1\/2-1\/2|½-½)$/.test(withPlainDashes(text));

export const isDoubleZero = (text: string): boolean => withPlainDashes(text) === '0-0';

export const inLatin = (text: string): string => text.replace(TWIN, (twin) => LATIN[TWINS.indexOf(twin)]);

/** A move or a result in the characters that programs read. */
export function withoutLookAlikes(text: string): string {
  const plain = withPlainDashes(inLatin(text)).replaceAll('½', '1/2');
  return plain.replace(/^[0oO](?:-[0oO]){1,2}(?!\d)/, (castling) => castling.replace(/[0o]/g, 'O'));
}

/** Cyrillic "К" looks like the king's K, but in Russian notation it stands for the knight. */
export const mayBeRussianKnight = (text: string): boolean => text.includes('\u041A');

/** A move without figurines, check signs and annotations, in the letters that SAN uses. */
export function plainMove(text: string): string {
  const plain = withPlainDashes(text)
    .replace(/[♔-♟]/g, (figurine) => 'KQRBNP'[FIGURINES.indexOf(figurine) % 6])
    .replace(/[+#!?()/]|\uFE0E|\uFE0F|(?<=[36]) ?e\.?p\.?/g, '')
    .replace(/[:×]/, 'x')
    .replace(/^P(?=[a-h])/, '');
  if (!WHOLE_CASTLING.test(plain) || inLatin(plain) !== plain) return plain;
  return plain.replaceAll('-', '').length === 2 ? 'O-O' : 'O-O-O';
}
