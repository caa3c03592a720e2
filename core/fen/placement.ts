import { manOfLetter, type Board } from '../chess/board';
import { matchAt, type Token } from '../text/spans';
import { plain } from './lookalikes';
import { placementOf, readRanks } from './ranks';
import type { Placement, ParseHints } from './types';

const MAN_BY_CODE = Uint8Array.from({ length: 128 }, (_, code) => manOfLetter(String.fromCharCode(code)));

const [ONE, EIGHT, ZERO, SLASH, TILDE] = [...'180/~'].map((character) => character.charCodeAt(0));

/**
 * Puts flawless ranks on a board, from `first` to `last` as counted from the top. It returns where they end in the
 * text, or -1 if they have a flaw. It skips the `~` that marks a promoted piece in Crazyhouse.
 */
export function fillRanks(board: Board, text: string, first: number, last: number): number {
  board.fill(0, (7 - last) * 8, (8 - first) * 8);
  return fillEmptyRanks(board, text, first, last, true);
}

function fillEmptyRanks(board: Board, text: string, first: number, last: number, skipsTildes: boolean): number {
  const lastEnd = (8 - last) * 8;
  let rankEnd = (8 - first) * 8;
  let square = rankEnd - 8;
  let afterDigit = false;
  let at = 0;
  for (; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code >= ONE && code <= EIGHT) {
      if (afterDigit) return -1;
      square += code - ZERO;
      afterDigit = true;
      continue;
    }
    afterDigit = false;
    if (code === SLASH) {
      if (square !== rankEnd || rankEnd === lastEnd) return -1;
      rankEnd -= 8;
      square = rankEnd - 8;
    } else if (!MAN_BY_CODE[code]) break;
    else if (square >= rankEnd) return -1;
    else {
      board[square++] = MAN_BY_CODE[code];
      if (skipsTildes && text.charCodeAt(at + 1) === TILDE) at++;
    }
  }
  return square === lastEnd && rankEnd === lastEnd ? at : -1;
}

/** The fast path: eight flawless ranks, followed by the end or a space. */
function readClean(text: string): Placement | undefined {
  const board = new Uint8Array(64);
  const end = fillEmptyRanks(board, text, 0, 7, false);
  if (end < 0 || (end < text.length && text[end] !== ' ')) return undefined;
  return {
    start: 0,
    end,
    board,
    clean: true,
    knownRanks: 0xff,
    pocket: undefined,
    promoted: undefined,
    ranks: undefined,
  };
}

/** Matches a word up to a space, or to what stands for a space before the side: `%20`, `_w`, `+b`, `,w` or `| b`. */
const WORD = /(?:(?!%20|[_+,]+\s*[wb](?![a-z\d/])|\|\s*[wb]\b)[^\s;\0])*/iy;
const GAP = /\s+/y;
const isRankLike = (word: string): boolean => /^[pnbrqk\d/\\~]+$/i.test(plain(word));
const widthOfLastRank = (word: string): number =>
  readRanks(word, { start: 0, end: word.length }).ranks.at(-1)?.width ?? 0;
const rankCount = (text: string): number => readRanks(text, { start: 0, end: text.length }).ranks.length;

/** Where the placement ends. It goes on over spaces while it lacks ranks and the next word supplies some. */
function findEnd(text: string): number {
  let end = matchAt(WORD, text, 0)?.[0].length ?? 0;
  for (let words = 0; words < 64; words++) {
    const nextStart = end + (matchAt(GAP, text, end)?.[0].length ?? 0);
    const next = matchAt(WORD, text, nextStart)?.[0] ?? '';
    if (nextStart === end || /^[wb]?$/.test(next)) break;
    const sofar = text.slice(0, end);
    const ranks = rankCount(sofar);
    const isCastling = /^[KQkq]+$/.test(next);
    const lacksRanks = ranks < 8 && isRankLike(sofar.replace(/\s/g, '').slice(-1));
    const suppliesRanks = lacksRanks && (/[/\\]/.test(next) || (isRankLike(next) && widthOfLastRank(next) === 8));
    const fillsRank =
      ranks <= 8 &&
      isRankLike(next) &&
      !isCastling &&
      (/[/\\]$/.test(sofar) || (ranks > 1 && widthOfLastRank(sofar) + widthOfLastRank(next) === 8));
    if (!suppliesRanks && !fillsRank) break;
    end = nextStart + next.length;
  }
  return end;
}

function findPocket(text: string, end: number, hasPockets: boolean | undefined): Token | undefined {
  const body = text.slice(0, end);
  const bracket = body.indexOf('[');
  if (bracket > 0 && !body.includes('/', bracket)) return { start: bracket, end, text: body.slice(bracket) };
  const parts = body.split('/');
  if (parts.length !== 9 || /\d/.test(parts[8])) return undefined;
  const start = end - parts[8].length - 1;
  if (!hasPockets) {
    // Unless the variant is named, the ninth rank must hold just what a game of Crazyhouse could put in hand.
    const men = body.replace(/[^a-z]/gi, '').length;
    const fits = /^[pnbrq]+$/i.test(parts[8]) && men <= 32 && (parts[8].length !== 8 || men === 32);
    if (!fits || !readClean(body.slice(0, start).replaceAll('~', ''))) return undefined;
  }
  return { start, end, text: body.slice(start) };
}

export function readPlacement(text: string, reading: ParseHints): Placement {
  const clean = readClean(reading.placementEnd === undefined ? text : text.slice(0, reading.placementEnd));
  if (clean) return clean;
  let end = reading.placementEnd ?? findEnd(text);
  // A side to move that lost its space: "…/RNBQKBNRw KQkq".
  const hasGluedSide = /[wb]/.test(text[end - 1] ?? '') && !/^\s+[wb](?:\s|$)/i.test(text.slice(end, end + 8));
  if (hasGluedSide && readClean(text.slice(0, end - 1))) end--;
  const pocket = findPocket(text, end, reading.hasPockets);
  const span = { start: 0, end: pocket?.start ?? end };
  const placement = readClean(text.slice(0, span.end));
  if (placement?.end === span.end) return { ...placement, pocket };
  return placementOf(readRanks(text, span), span, pocket);
}

/** The end of the first field, pocket included. */
export const endOfPlacement = (placement: Placement): number => placement.pocket?.end ?? placement.end;
