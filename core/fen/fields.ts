import { plain } from './lookalikes';
import type { FieldName } from './types';

const CASTLING = /^(?:-|(?=.)(?:K[A-H]?|[A-H]{0,2})Q?(?:k[a-h]?|[a-h]{0,2})q?)$/;
const USUAL_CASTLING = new Set('KQkq KQk KQq KQ Kkq Kk Kq K Qkq Qk Qq Q kq k q'.split(' '));

function isNumber(text: string): boolean {
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code < 48 || code > 57) return false;
  }
  return text.length > 0;
}

const hasTwoRightsAtMost = (text: string): boolean => !/[A-Z]{3}|[a-z]{3}|(.)\1/.test(text);

export function isValid(name: FieldName, text: string): boolean {
  switch (name) {
    case 'side':
      return text === 'w' || text === 'b';
    case 'castling':
      return text === '-' || USUAL_CASTLING.has(text) || (CASTLING.test(text) && hasTwoRightsAtMost(text));
    case 'enPassant':
      return text === '-' || /^[a-h][36]$/.test(text);
    default:
      return isNumber(text);
  }
}

const COUNTER_LIKE = /^[-+]?[\dOolI]{1,6}[^\d\s]?$|^\d+[.,]\d+$/;
const LIKENESS: Record<FieldName, RegExp> = {
  side: /^(?:[wb]\W?|white|black)$/i,
  castling: /^(?:-+|(?=.*[KQkq].*[KQkq])[A-Za-z-]{2,6}|[KQkq]-+|-+[KQkq]|[A-Ha-h]{3,4}|[O0]-[O0](?:-[O0])?)$/,
  enPassant: /^(?:-+|[a-z]\d|\d[a-h]|[a-h]\d\W)$/i,
  halfmove: COUNTER_LIKE,
  fullmove: COUNTER_LIKE,
};

/** Whether a word looks like an attempt at the field. */
export function resembles(name: FieldName, text: string): boolean {
  const ascii = plain(text);
  return isValid(name, ascii) || LIKENESS[name].test(ascii);
}

export const isCheckCount = (text: string): boolean => /^\+?\d+\+\d+$/.test(text);
