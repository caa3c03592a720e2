import { matchAt } from '../text';
import { align, reorder, type Step } from './align';
import { isCheckCount, isValid, resembles } from './fields';
import { plain } from './lookalikes';
import { meaningOfOpcode } from './opcodes';
import type { Reading, Token } from './types';

/** The words after the placement that belong to the record. */
export interface Words {
  tokens: Token[];
  /** Where operations, moves or a comment begin. */
  tail: number;
  /** A separator that no field follows, such as a last comma. */
  dangling?: Token;
}

const tokenAt = (start: number, text: string): Token => ({ start, end: start + text.length, text });

const GAP = /(?:[\s\0\cZ_,|]|%20)*/y;
const GAP_WITH_PLUS = /(?:[\s\0\cZ_,|+]|%20)*/y;
const WORD = /(?:(?!%20)[^\s\0\cZ_,|;])+/y;
const WORD_BEFORE_PLUS = /(?:(?!%20)[^\s\0\cZ_,|;+])+/y;
const WORD_WITH_SEMICOLON = /(?:(?!%20)[^\s\0\cZ_,|])+/y;
const OPCODE = /[A-Za-z]\w*(?![^\s;])/y;

function startsOperations(text: string, at: number, fieldsBefore: number, isEpd: boolean): boolean {
  const opcode = matchAt(OPCODE, text, at)?.[0];
  if (opcode === undefined) return false;
  const rest = text.slice(at + opcode.length);
  // "c3" and "D6" may be an en passant square.
  if (/^[a-h]\d$/i.test(opcode) && !/^\s+"/.test(rest)) {
    if (fieldsBefore < 3 || /^\s+\d+\s+\d+\s*$/.test(rest)) return false;
  }
  if (meaningOfOpcode(opcode)) return true;
  return fieldsBefore >= 3 && opcode.length > 1 && (rest.includes(';') || (isEpd && /\S/.test(rest)));
}

/** Every word up to the operations or the comment, if the container has those. */
export function declaredWords(text: string, from: number, reading: Reading): Words {
  const hasTail = reading.extent !== 'whole';
  const isFormEncoded = text[from] === '+';
  const wordPattern = isFormEncoded ? WORD_BEFORE_PLUS : hasTail ? WORD : WORD_WITH_SEMICOLON;
  const tokens: Token[] = [];
  for (let at = from; ;) {
    const gap = tokenAt(at, matchAt(isFormEncoded ? GAP_WITH_PLUS : GAP, text, at)?.[0] ?? '');
    at = gap.end;
    const word = matchAt(wordPattern, text, at)?.[0];
    const startsTail =
      hasTail && (text[at] === '#' || startsOperations(text, at, tokens.length, reading.extent === 'epd'));
    if (word === undefined || startsTail) {
      const isDangling = /[_,+%]/.test(gap.text) || (gap.text.includes('|') && !reading.allowsBars);
      return { tokens, tail: at, dangling: isDangling && at === text.length ? gap : undefined };
    }
    tokens.push(tokenAt(at, word));
    at += word.length;
  }
}

const PROSE_GAP = /[^\S\r\n]*(?:\r\n?|\n)(?:[^\S\r\n]|>)*|[^\S\r\n]+/y;
const BAR_GAP = /[^\S\r\n]*\\?\|[^\S\r\n]*/y;
/** Scripts that are written without spaces may follow a field directly. */
const PROSE_WORD = /[-+\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}\p{N}\p{Pd}\p{Cf}−]+/uy;
/** A word that goes on as a path, a move number, a call or a decimal. */
const WORD_GOES_ON = /[/(=%]|[.:,]\d|['’]\p{L}|\.\.|\.\s*(?:[KQRBN]?[a-h]?x?[a-h][1-8]|O-O)/uy;
const MORE_PROSE = /\s+\p{L}/uy;

function candidates(text: string, from: number): Token[] {
  const gapPattern = matchAt(BAR_GAP, text, from) ? BAR_GAP : PROSE_GAP;
  const tokens: Token[] = [];
  for (let at = from; tokens.length < 7;) {
    const isGluedSide = at === from && /[wb]/.test(text[at] ?? '');
    const gap = isGluedSide ? '' : matchAt(gapPattern, text, at)?.[0];
    const word = gap === undefined ? undefined : matchAt(PROSE_WORD, text, at + gap.length)?.[0];
    if (gap === undefined || word === undefined) break;
    const token = tokenAt(at + gap.length, word);
    // A sentence may end with the FEN's last field and the next begin with a move.
    const endsSentence = tokens.length === 4 && text.startsWith('. ', token.end);
    if (matchAt(WORD_GOES_ON, text, token.end) && !endsSentence) break;
    tokens.push(token);
    at = token.end;
  }
  return tokens;
}

/** How strongly a reading says that its words are fields and not prose. It is 0 unless the last word convinces. */
function evidence(steps: readonly Step[], text: string, enclosed: boolean): number {
  const last = steps[steps.length - 1];
  if (last.kind !== 'field') return 0;
  let score = 0;
  steps.slice(0, -1).forEach((step, index) => {
    if (step.kind === 'missing') score -= steps[index - 1]?.kind === 'missing' ? 1 : 2;
    else if (step.kind === 'extra') score -= 3;
    else if (step.kind === 'glued') score -= 2;
    else {
      const word = step.token.text;
      if (isValid(step.name, word)) score += /^[a-h]+$/i.test(word) && step.name === 'castling' ? 0.5 : 2;
      else score -= resembles(step.name, word) ? 0.5 : word.length === 1 ? 1 : 2;
    }
  });
  const ofLast = evidenceOfLast(last, text, enclosed && !/^[^\S\r\n]/.test(text.slice(last.token.end)), score);
  return ofLast > 0 ? score + ofLast : 0;
}

/** Between bars the words may be a table's other columns, so a slip counts only among all five fields. */
const fitsBars = (steps: readonly Step[]): boolean =>
  steps.every((step) => step.kind === 'field' && (steps.length === 5 || isValid(step.name, step.token.text)));

/** The last word has no field after it to vouch for it. */
function evidenceOfLast(step: Step & { kind: 'field' }, text: string, closes: boolean, score: number): number {
  const { name, token } = step;
  const word = token.text;
  const proseFollows = matchAt(MORE_PROSE, text, token.end) !== null;
  if (isValid(name, word)) {
    if (name === 'castling' && /^[a-h]+$/i.test(word)) return /^[A-H]{2}/.test(word) || closes ? 1 : -1;
    const startsLine = /[\r\n][\s>]*$/.test(text.slice(0, token.start));
    // In "KQkq - 20 moves" the number is a count, not a clock.
    if (name === 'halfmove' && word !== '0' && (proseFollows || startsLine)) return -1;
    return 2;
  }
  if (closes) return score >= 7 || (resembles(name, word) && score >= 2) || /^[WB]$/.test(word) ? 0.5 : -1;
  if (name === 'castling') return score >= 2 && /^(?=.*[KQkq].*[KQkq])\w{3,5}$/.test(plain(word)) ? 0.5 : -1;
  if (name === 'enPassant') return score >= 4 && !proseFollows && resembles(name, word) ? 0.5 : -1;
  return name === 'fullmove' && score >= 7 && /\d/.test(word) && resembles(name, word) ? 0.5 : -1;
}

/** The words after a placement in running text, as far as they fit its fields. */
export function foundWords(text: string, from: number, reading: Reading): Words {
  const all = candidates(text, from);
  const fields = all.filter((token, index) => index < 3 || !isCheckCount(token.text));
  let best = { count: 0, score: 0 };
  for (let count = Math.min(fields.length, 6); count > 0 && best.score < 2 * count; count--) {
    const tokens = fields.slice(0, count);
    const ordered = count >= 3 ? reorder(tokens) : undefined;
    const isShuffled = ordered?.some((token, index) => token !== tokens[index]);
    const steps = align(tokens);
    if (matchAt(BAR_GAP, text, from) && !fitsBars(steps)) continue;
    const score = isShuffled ? 2 * count - 3 : evidence(steps, text, reading.enclosed ?? false);
    if (score > best.score || (score === best.score && score > 0)) best = { count, score };
  }
  const end = fields[best.count]?.start ?? Infinity;
  const tokens = all.filter((token) => token.start < end);
  return { tokens, tail: text.length };
}
