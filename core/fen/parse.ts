import type { Color } from 'chessops/types';
import type { Token } from '../text/spans';
import { align, reorder } from './align';
import { declaredWords, type Words } from './declared-words';
import { isCheckCount, isValid } from './fields';
import { foundWords } from './found-words';
import { endOfPlacement, readPlacement } from './placement';
import { FIELD_NAMES, type Fen, type Field, type FieldName, type ParseHints } from './types';

/** Only this many words are matched to fields, which keeps `align` cheap. Any further words count as extra. */
const MOST_ALIGNED = 9;
const MEN_IN_A_SET = 32;

/** Reads what can be read of a FEN that begins at the start of `text`. Never throws. */
export function parseFen(text: string, reading: ParseHints): Fen {
  const placement = readPlacement(text, reading);
  const end = endOfPlacement(placement);
  const fen: Fen = {
    text,
    end,
    placement,
    side: undefined,
    castling: undefined,
    enPassant: undefined,
    halfmove: undefined,
    fullmove: undefined,
    checks: undefined,
    latePocket: undefined,
    turn: undefined,
    slips: [],
    separator: ' ',
    tail: text.length,
  };
  if (!readCleanFields(fen)) {
    const words = (reading.policy.isDeclared ? declaredWords : foundWords)(text, end, reading);
    readFields(fen, words, reading);
    readGaps(fen, words, reading);
  }
  fen.turn = turnOf(fen.side?.text);
  return fen;
}

export const turnOf = (side: string | undefined): Color | undefined =>
  side === 'w' ? 'white' : side === 'b' ? 'black' : undefined;

/** The fast path: three or five valid fields, single spaces, and nothing after them. */
function readCleanFields(fen: Fen): boolean {
  const { text } = fen;
  const fields = new Array<Field | undefined>(5);
  let count = 0;
  let end = fen.end;
  while (end < text.length && count < 5 && text.charCodeAt(end) === 32) {
    const start = ++end;
    while (end < text.length && text.charCodeAt(end) !== 32) end++;
    const word = text.slice(start, end);
    if (!isValid(FIELD_NAMES[count], word)) return false;
    fields[count++] = { start, end, text: word, valid: true };
  }
  if (end < text.length || (count !== 5 && count !== 3)) return false;
  fen.end = end;
  fen.side = fields[0];
  fen.castling = fields[1];
  fen.enPassant = fields[2];
  fen.halfmove = fields[3];
  fen.fullmove = fields[4];
  return true;
}

function readGaps(fen: Fen, { tokens, dangling }: Words, reading: ParseHints): void {
  const bad: Token[] = [];
  let start = endOfPlacement(fen.placement);
  // Gaps after the last field are not checked: the words there are reported as extra anyway.
  const end = Math.max(...[fen.checks, ...FIELD_NAMES.map((name) => fen[name])].map((field) => field?.end ?? 0));
  for (const token of tokens.filter((word) => word.start < end)) {
    const gap = { start, end: token.start, text: fen.text.slice(start, token.start) };
    start = token.end;
    if (gap.text === ' ' || /[\r\n]/.test(gap.text)) continue;
    if (gap.text === '') fen.slips.push({ kind: 'glued', token, at: 0, stray: 0 });
    else if (reading.policy.allowsBars && /^\s*\\?\|\s*$/.test(gap.text)) fen.separator = gap.text;
    else if (/^[ \t\0]+$/.test(gap.text)) fen.slips.push({ kind: 'spacing', gap });
    else bad.push(gap);
  }
  if (dangling?.start === start) bad.push(dangling);
  if (bad.length) fen.slips.push({ kind: 'separator', gaps: bad });
}

/** Finds a pocket after the fields. Unless Crazyhouse is named, it must bring the men on the board up to 32. */
function findLatePocket(
  { placement }: Fen,
  tokens: readonly Token[],
  { hasPockets, policy }: ParseHints,
): Token | undefined {
  const last = tokens.length === 6 || (tokens.length === 4 && policy.allowsLatePocket) ? tokens.at(-1) : undefined;
  const letters = last && /^\[?([pnbrq]+)\]?$/i.exec(last.text)?.[1];
  if (letters === undefined || placement.pocket) return undefined;
  const menOnBoard = placement.board.filter(Boolean).length;
  return hasPockets || menOnBoard + letters.length === MEN_IN_A_SET ? last : undefined;
}

/** The words with their check counts in place: `3+3` after the en passant square, `+0+0` at the end. */
const withChecks = (fields: readonly Token[], checks: Token | undefined): Token[] =>
  checks ? fields.toSpliced(checks.text.startsWith('+') ? fields.length : 3, 0, checks) : [...fields];

function readFields(fen: Fen, words: Words, reading: ParseHints): void {
  const setField = (name: FieldName, token: Token): void => {
    fen[name] = { start: token.start, end: token.end, text: token.text, valid: isValid(name, token.text) };
  };
  let previous: Token = { start: 0, end: fen.end, text: '' };
  fen.tail = words.tail;
  fen.end = words.tokens.at(-1)?.end ?? fen.end;
  fen.latePocket = findLatePocket(fen, words.tokens, reading);
  const written = words.tokens.filter((token) => token !== fen.latePocket);
  fen.checks = written.length > 3 ? written.find((token) => isCheckCount(token.text)) : undefined;
  const tokens = written.filter((token) => token !== fen.checks);
  const areChecksEarly = written.slice(0, 3).some((token) => token === fen.checks);

  const inOrder = tokens.length <= 5 && tokens.every((token, slot) => isValid(FIELD_NAMES[slot], token.text));
  const ordered = inOrder ? tokens : reorder(tokens);
  if (areChecksEarly) {
    fen.slips.push({ kind: 'shuffled', tokens: written, ordered: withChecks(ordered ?? tokens, fen.checks) });
  } else if (ordered && !inOrder) fen.slips.push({ kind: 'shuffled', tokens, ordered });
  if (ordered) return ordered.forEach((token, slot) => setField(FIELD_NAMES[slot], token));
  let missing: FieldName[] = [];
  const extras = tokens.slice(MOST_ALIGNED).map((token) => ({ kind: 'extra', token }) as const);
  for (const role of [...align(tokens.slice(0, MOST_ALIGNED)), ...extras]) {
    if (role.kind === 'missing') {
      missing.push(role.name);
      continue;
    }
    if (missing.length)
      fen.slips.push({ kind: 'missing', names: missing, gap: { start: previous.end, end: role.token.start } });
    missing = [];
    if (role.kind === 'glued') fen.slips.push(role);
    else {
      if (role.kind === 'field') setField(role.name, role.token);
      else fen.slips.push({ kind: 'extra', token: role.token, previous });
      previous = role.token;
    }
  }
}
