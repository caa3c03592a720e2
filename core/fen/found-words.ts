import { matchAt } from '../text/spans';
import { align, reorder, type Step } from './align';
import { isValid, resembles } from './fields';
import { plain } from './lookalikes';
import type { Reading, Token } from './types';
import { tokenAt, type Words } from './declared-words';

const PROSE_GAP = /[^\S\r\n]*(?:\r\n?|\n)(?:[^\S\r\n]|>)*|[^\S\r\n]+/y;
const BAR_GAP = /[^\S\r\n]*\\?\|[^\S\r\n]*/y;
/** Scripts that are written without spaces may follow a field directly. */
const PROSE_WORD = /[-+\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}\p{N}\p{Pd}\p{Cf}−]+/uy;
/** A word that goes on as a path, a move number, a call or a decimal. */
const WORD_GOES_ON = /[/(=%]|[.:,]\d|['’]\p{L}|\.\.|\.\s*(?:[KQRBN]?[a-h]?x?[a-h][1-8]|O-O)/uy;
/** Larger numbers are a time control. */
const CHECK_COUNT = /^\+?[0-3]\+[0-3]$/;
const MORE_PROSE = /\s+\p{L}/uy;

function candidates(text: string, from: number): Token[] {
  const gapPattern = matchAt(BAR_GAP, text, from) ? BAR_GAP : PROSE_GAP;
  const tokens: Token[] = [];
  for (let at = from; tokens.length < 7;) {
    const isGluedSide = at === from && /[wb]/.test(text[at] ?? '');
    const gap = isGluedSide ? '' : matchAt(gapPattern, text, at)?.[0];
    const word = gap === undefined ? undefined : matchAt(PROSE_WORD, text, at + gap.length)?.[0];
    if (gap === undefined || word === undefined) break;
    // Numbers that are set further off than the fields are a column of their own.
    if (tokens.length >= 3 && /^[ \t]{2,}$|^\t$/.test(gap) && tokens[0].start === from + 1 && text[from] === ' ') break;
    if (word.includes('+') && !CHECK_COUNT.test(word)) break;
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
function evidence(steps: readonly Step[], text: string, closes: boolean): number {
  const last = steps[steps.length - 1];
  if (last.kind !== 'field') return 0;
  let score = 0;
  steps.slice(0, -1).forEach((step, index) => {
    if (step.kind === 'missing') score -= steps[index - 1]?.kind === 'missing' ? 1 : 2;
    else if (step.kind === 'extra') score -= 3;
    else if (step.kind === 'glued') score -= 2 + 2 * step.stray;
    else {
      const word = step.token.text;
      if (isValid(step.name, word)) score += /^[a-h]+$/i.test(word) && step.name === 'castling' ? 0.5 : 2;
      else score -= resembles(step.name, word) ? 0.5 : word.length === 1 ? 1 : 2;
    }
  });
  const ofLast = evidenceOfLast(last, text, closes, score);
  return ofLast > 0 ? score + ofLast : 0;
}

const isSound = (step: Step): boolean => step.kind === 'field' && isValid(step.name, step.token.text);

/** "Black - to move" is a FEN with a slip only on paper: a slip counts where the sound fields vouch for it. */
function isVouchedFor(steps: readonly Step[], text: string, closes: boolean): boolean {
  const sound = steps.filter(isSound);
  const last = steps[steps.length - 1];
  const isWordAmongProse = (step: Step): boolean =>
    step.kind === 'field' &&
    step.name === 'halfmove' &&
    /^[a-z]+$/.test(step.token.text) &&
    'token' in last &&
    matchAt(MORE_PROSE, text, last.token.end) !== null;
  return !steps.some(isWordAmongProse) && sound.length + Number(isSound(steps[0])) + (closes ? 3 : 0) >= 3;
}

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

function scoreOf(tokens: Token[], text: string, enclosed: boolean, isRow: boolean): number {
  const closes = enclosed && !/[^\S\r\n]/.test(text.charAt(tokens[tokens.length - 1].end));
  const steps = align(tokens);
  // A table's other columns may hold anything, so there a slip counts only among all five fields.
  if (steps.every(isSound)) return isRow && steps.length === 2 ? 0 : evidence(steps, text, closes);
  if (isRow && (steps.length !== 5 || steps.some(({ kind }) => kind !== 'field'))) return 0;
  const isShuffled =
    tokens.length >= (closes || tokens.some((token) => /^[KQkq]{2}/.test(token.text)) ? 3 : 4) && reorder(tokens);
  if (isShuffled) return 2 * tokens.length - 3;
  return isVouchedFor(steps, text, closes) ? evidence(steps, text, closes) : 0;
}

/** The words after a placement in running text, as far as they fit its fields. */
export function foundWords(text: string, from: number, reading: Reading): Words {
  const all = candidates(text, from);
  const fields = all.filter((token, index) => index < 3 || !CHECK_COUNT.test(token.text));
  const isRow = reading.followsBar === true && matchAt(BAR_GAP, text, from) !== null;
  let best = { count: 0, score: 0 };
  for (let count = Math.min(fields.length, 6); count > 0 && best.score < 2 * count; count--) {
    const score = scoreOf(fields.slice(0, count), text, reading.enclosed === true, isRow);
    if (score > best.score || (score === best.score && score > 0)) best = { count, score };
  }
  const end = fields[best.count]?.start ?? Infinity;
  const tokens = all.filter((token) => token.start < end);
  return { tokens, tail: text.length };
}
