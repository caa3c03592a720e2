const PIECE = '[KQRBN♔-♘♚-♞]\\uFE0E?';
const PAWN = '[P♙♟][\\uFE0E\\uFE0F]?';
const DASH = '[-–—‑]';
const ORIGIN = `[a-h]?[1-8]?(?:[x:×]|${DASH})?`;
const PROMOTION = `(?:[=/]?${PIECE}|\\(${PIECE}\\)|=[qrbnk]|[qrbnk](?![a-z\\d]))`;
const CASTLING = `[O0o](?:${DASH}[O0o]){1,2}|OOO?`;
const NULL_MOVE = '--(?![-+])|Z0|0000|@@@@';
// The plus of an evaluation such as "+-" or "+/=" is no check.
const CHECK = '(?:[+#]{1,2}(?![-/=]))?';

const FORMS = [
  `${PIECE}${ORIGIN}[a-h][1-8]`,
  `(?:${PAWN})?${ORIGIN}[a-h](?:[2-7]|[18]${PROMOTION}?)`,
  CASTLING,
  NULL_MOVE,
  `(?:${PIECE}|${PAWN})?@[a-h][1-8]`,
];

/** A move as people and programs write it. */
export const MOVE = new RegExp(`(?:${FORMS.join('|')})${CHECK}`, 'y');
export const RESULT = new RegExp(`1${DASH}0|0${DASH}1|1/2(?:${DASH}1/2)?|½(?:${DASH}½)?|\\*`, 'y');

const WHOLE_NULL_MOVE = new RegExp(`^(?:${NULL_MOVE})[+#]*$`);
const WHOLE_CASTLING = new RegExp(`^(?:${CASTLING})$`);
const FIGURINES = '♔♕♖♗♘♙♚♛♜♝♞♟';

export const isNullMove = (text: string): boolean => WHOLE_NULL_MOVE.test(text);

/** A move without figurines, check signs and annotations, in the letters that SAN uses. */
export function plainMove(text: string): string {
  const plain = text
    .replace(/[♔-♟]/g, (figurine) => 'KQRBNP'[FIGURINES.indexOf(figurine) % 6])
    .replace(/[+#!?()/]|\uFE0E|\uFE0F|(?<=[36]) ?e\.?p\.?/g, '')
    .replace(/[:×]/, 'x')
    .replace(/[–—‑]/g, '-')
    .replace(/^P(?=[a-h])/, '');
  if (!WHOLE_CASTLING.test(plain)) return plain;
  return plain.replaceAll('-', '').length === 2 ? 'O-O' : 'O-O-O';
}
