import { matchAt, tokenAt, type Token } from '../text/spans';
import { align, reorder, type WordRole } from './align';
import type { Words } from './declared-words';
import { isValid, resembles } from './fields';
import { plain } from './lookalikes';
import { FIELD_NAMES, type FieldName, type ParseHints } from './types';

const PROSE_GAP = /[^\S\r\n]*(?:\r\n?|\n)(?:[^\S\r\n]|>)*|[^\S\r\n]+/y;
const BAR_GAP = /[^\S\r\n]*\\?\|[^\S\r\n]*/y;
/** Scripts that are written without spaces may follow a field directly. */
const PROSE_WORD = /[-+\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}\p{N}\p{Pd}\p{Cf}−]+/uy;
/** Three or five fields that end at a quote, with `_` or `=` typed for a dash: Shift held, or the next key hit. */
const WHOLE_STRING = /(?= [^"'`]{0,8}[_=]) [wb] (?:[-_=]|[KQkq]{1,4}) (?:[-_=]|[a-h][36])(?: \d+ \d+)?(?=["'`])/y;
/** "w-" or "w--" */
const SIDE_WITH_DASHES = /^[wb]\p{Pd}+$/u;
/** Matches what follows a word if the word is no field but the start of a path, a move number, a call or a decimal. */
const WORD_GOES_ON = /[/(=%]|[.:,]\d|['’]\p{L}|\.\.|\.\s*(?:(?:\p{Lu}р?)?[a-h]?x?[a-h][1-8]|O-O)/uy;
/** Three-check's "3+3" or "+0+0". With larger numbers, such as "5+3", it is a time control. */
const CHECK_COUNT = /^\+?[0-3]\+[0-3]$/;
const MORE_PROSE = /\s+\p{L}/uy;
/** Matches prose after a dash, which shows that the dash is no en passant field: "– 12 players solved it". */
const SENTENCE_AFTER_DASH = /\s+(?:\d\S*\s+)?\p{L}/uy;
/** In the clock's place, such a word shows that the number after it is no move number: "depth 5", "D1 48". */
const LABEL = /^(?:\p{L}{2,}|D\d)$/u;
/**
 * A lower-case word or a dash in the clock's place shows that the number after it is no move number, provided that
 * prose follows the number: "a 6 move mate", "– 6 moves".
 */
const WORD_OR_DASH = /^(?:[a-z]+|\p{Pd})$/u;
/** "1-0", "0–0" or "2-3 moves" */
const SCORE_OR_RANGE = /^\d+\p{Pd}\d+$/u;

/** The most words that are looked at: the five fields, the check counts, and one word to show where they end. */
const MOST_CANDIDATES = 7;
/** Side, castling and en passant. */
const FIELDS_BEFORE_COUNTERS = 3;

/**
 * Evidence that words are fields and not prose. The reading with the highest sum wins; without a positive one, the
 * placement stands alone. The weights are such that one slip among sound fields is found, while a sentence that begins
 * with something like a field is not.
 */
const EVIDENCE = {
  soundField: 2,
  /** Chess960 rights such as "a" or "be" are also words. */
  fileLetters: 0.5,
  /** The last word is Chess960 rights, and capitals ("HAha") or a closing quote show that it is not prose. */
  plainFileLetters: 1,
  /** An invalid last word, after enough valid fields to show that it was meant as a field too. */
  vouchedSlip: 0.5,
  nearMiss: -0.5,
  strayLetter: -1,
  strayWord: -2,
  missingField: -2,
  /** A further missing field in the same place counts less, since one slip explains both. */
  alsoMissing: -1,
  extraWord: -3,
  lostSpace: -2,
  characterForSpace: -4,
  wrongOrder: -3,
};

/**
 * A faulty last word counts as a field only if the words before it have this much evidence. Each threshold is named
 * after about how many valid fields reach it.
 */
const VOUCHES = { oneField: 2, twoFields: 4, fourFields: 7 };

/** The text round the words that are being judged. */
interface SurroundingText {
  text: string;
  /** A quote, a backtick or the end of a link follows the last word, so that it belongs to the record. */
  isClosed: boolean;
}

const isFollowedByProse = (text: string, { end }: Token): boolean => matchAt(MORE_PROSE, text, end) !== null;
const isValidField = (role: WordRole): boolean => role.kind === 'field' && isValid(role.name, role.token.text);
const isFileLetters = (name: FieldName, word: string): boolean => name === 'castling' && /^[a-h]+$/i.test(word);

/** The words after the placement that could be fields at all. */
function candidates(text: string, from: number): Token[] {
  const gapPattern = matchAt(BAR_GAP, text, from) ? BAR_GAP : PROSE_GAP;
  const tokens: Token[] = [];
  for (let at = from; tokens.length < MOST_CANDIDATES;) {
    const isGluedSide = at === from && /[wb]/.test(text[at] ?? '');
    const gap = isGluedSide ? '' : matchAt(gapPattern, text, at)?.[0];
    const word = gap === undefined ? undefined : matchAt(PROSE_WORD, text, at + gap.length)?.[0];
    if (gap === undefined || word === undefined) break;
    const isAmongCounters = tokens.length >= FIELDS_BEFORE_COUNTERS;
    // If single spaces separate the fields, a number after a tab or several spaces belongs to another column.
    const startsColumn = isAmongCounters && /^[ \t]{2,}$|^\t$/.test(gap) && text.slice(from, tokens[0].start) === ' ';
    if (startsColumn) break;
    if (tokens.length === FIELDS_BEFORE_COUNTERS && SCORE_OR_RANGE.test(word)) break;
    if (word.includes('+') && !CHECK_COUNT.test(word)) break;
    const token = tokenAt(at + gap.length, word);
    // A sentence may end with the FEN's last field and the next begin with a move.
    const endsSentence = tokens.length === FIELD_NAMES.length - 1 && text.startsWith('. ', token.end);
    if (matchAt(WORD_GOES_ON, text, token.end) && !endsSentence) break;
    tokens.push(token);
    at = token.end;
  }
  return tokens;
}

function evidenceOf(role: WordRole, previous: WordRole | undefined): number {
  if (role.kind === 'missing') return previous?.kind === 'missing' ? EVIDENCE.alsoMissing : EVIDENCE.missingField;
  if (role.kind === 'extra') return EVIDENCE.extraWord;
  if (role.kind === 'glued') return role.stray > 0 ? EVIDENCE.characterForSpace : EVIDENCE.lostSpace;
  const word = role.token.text;
  if (isValid(role.name, word)) return isFileLetters(role.name, word) ? EVIDENCE.fileLetters : EVIDENCE.soundField;
  if (resembles(role.name, word)) return EVIDENCE.nearMiss;
  return word.length === 1 ? EVIDENCE.strayLetter : EVIDENCE.strayWord;
}

/** Whether a faulty last word is an attempt at its field, given the evidence `before` it. */
function isLastSlip(name: FieldName, token: Token, { text, isClosed }: SurroundingText, before: number): boolean {
  const word = token.text;
  if (isClosed)
    return before >= VOUCHES.fourFields || (resembles(name, word) && before >= VOUCHES.oneField) || /^[WB]$/.test(word);
  if (name === 'castling') return before >= VOUCHES.oneField && /^(?=.*[KQkq].*[KQkq])\w{3,5}$/.test(plain(word));
  if (name === 'enPassant')
    return before >= VOUCHES.twoFields && !matchAt(SENTENCE_AFTER_DASH, text, token.end) && resembles(name, word);
  return name === 'fullmove' && before >= VOUCHES.fourFields && /\d/.test(word) && resembles(name, word);
}

/** No later field confirms the last word, so it is judged more strictly: it scores 0 if it is more likely prose. */
function evidenceOfLast(name: FieldName, token: Token, around: SurroundingText, before: number): number {
  const { text, isClosed } = around;
  const word = token.text;
  if (!isValid(name, word)) return isLastSlip(name, token, around, before) ? EVIDENCE.vouchedSlip : 0;
  if (isFileLetters(name, word)) return /^[A-H]{2}/.test(word) || isClosed ? EVIDENCE.plainFileLetters : 0;
  const startsLine = /[\r\n][\s>]*$/.test(text.slice(0, token.start));
  // In "KQkq - 20 moves" the number is a count, not a clock.
  const isCount = name === 'halfmove' && word !== '0' && (isFollowedByProse(text, token) || startsLine);
  return isCount ? 0 : EVIDENCE.soundField;
}

/** Sums the evidence of the words. The sum is 0 unless the last word itself counts as a field. */
function totalEvidence(roles: readonly WordRole[], around: SurroundingText): number {
  const last = roles[roles.length - 1];
  if (last.kind !== 'field') return 0;
  const before = roles.slice(0, -1).reduce((sum, role, index) => sum + evidenceOf(role, roles[index - 1]), 0);
  const ofLast = evidenceOfLast(last.name, last.token, around, before);
  return ofLast > 0 ? before + ofLast : 0;
}

/** Whether enough valid fields, or a closing quote, show that words with a slip are not prose ("Black - to move"). */
function isVouchedFor(roles: readonly WordRole[], { text, isClosed }: SurroundingText): boolean {
  const last = roles[roles.length - 1];
  const clock =
    roles.flatMap((role) => (role.kind === 'field' && role.name === 'halfmove' ? role.token.text : [])).at(0) ?? '';
  if (!isClosed && LABEL.test(clock) && !resembles('halfmove', clock)) return false;
  if (WORD_OR_DASH.test(clock) && 'token' in last && isFollowedByProse(text, last.token)) return false;
  // Three valid fields are enough, and a valid side to move counts as two of them.
  return isClosed || roles.filter(isValidField).length + Number(isValidField(roles[0])) >= FIELDS_BEFORE_COUNTERS;
}

function scoreOf(tokens: Token[], around: SurroundingText, isRow: boolean): number {
  if (around.isClosed && tokens.length === 1 && SIDE_WITH_DASHES.test(tokens[0].text)) return EVIDENCE.vouchedSlip;
  const roles = align(tokens);
  // In a table, two cells such as "w | -" may as well be unrelated columns.
  if (roles.every(isValidField)) return isRow && roles.length === 2 ? 0 : totalEvidence(roles, around);
  // A table's other columns may hold anything, so there a slip counts only among all five fields.
  if (isRow && (roles.length !== FIELD_NAMES.length || roles.some(({ kind }) => kind !== 'field'))) return 0;
  const isUnmistakable = around.isClosed || tokens.some((token) => /^[KQkq]{2}/.test(token.text));
  const isShuffled = tokens.length >= FIELDS_BEFORE_COUNTERS + (isUnmistakable ? 0 : 1) && reorder(tokens);
  if (isShuffled) return EVIDENCE.soundField * tokens.length + EVIDENCE.wrongOrder;
  return isVouchedFor(roles, around) ? totalEvidence(roles, around) : 0;
}

/** The words after a placement in running text, as far as they fit its fields. */
export function foundWords(text: string, from: number, reading: ParseHints): Words {
  const whole = reading.enclosed ? matchAt(WHOLE_STRING, text, from)?.[0] : undefined;
  if (whole) {
    const tokens = Array.from(whole.matchAll(/\S+/g), (word) => tokenAt(from + word.index, word[0]));
    return { tokens, tail: text.length };
  }
  const all = candidates(text, from);
  const fields = all.filter((token, index) => index < FIELDS_BEFORE_COUNTERS || !CHECK_COUNT.test(token.text));
  const isRow = reading.followsBar === true && matchAt(BAR_GAP, text, from) !== null;
  let best = { count: 0, score: 0 };
  // Try ever fewer words, starting with one more than there are fields in case one is extra. Fewer words win a tie.
  for (let count = Math.min(fields.length, FIELD_NAMES.length + 1); best.score < EVIDENCE.soundField * count; count--) {
    const isClosed = reading.enclosed === true && !/[^\S\r\n]/.test(text.charAt(fields[count - 1].end));
    const score = scoreOf(fields.slice(0, count), { text, isClosed }, isRow);
    if (score > 0 && score >= best.score) best = { count, score };
  }
  const end = fields[best.count]?.start ?? Infinity;
  return { tokens: all.filter((token) => token.start < end), tail: text.length };
}
