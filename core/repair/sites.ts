import type { Square } from 'chessops/types';
import { rankOf, type Board } from '../chess/board';
import { isCheckCount, isValid } from '../fen/fields';
import { fillRanks } from '../fen/placement';
import { cellOfSquare, ranksOf } from '../fen/ranks';
import { FIELD_NAMES, isWhole, type Fen } from '../fen/types';
import type { Problem } from '../rules/rule';
import type { KeysAt } from '../text/slips';
import { covering, tokenAt, tokenOf, touches, wholeOf, type Span, type Token } from '../text/spans';
import type { RepairTarget } from './guess';

/** A short stretch of text to search for a slip. Reading it is far cheaper than parsing the record for each guess. */
export interface SlipSite {
  span: Token;
  /** Where in the span's text the slip may be. */
  window: Span;
  /** The keys worth inserting or substituting. If this is absent, no missing, stray or wrong key is tried. */
  keysFor?: (text: string) => KeysAt;
  /** Whether `text` would be flawless in place of the span. As a side effect, it writes the ranks to `board`. */
  read(text: string): boolean;
  /** The board that `read` writes to. It is absent if the site holds no rank. */
  board?: Board;
}

export const RANK_KEYS = 'PNBRQKpnbrqk12345678/';
const KEYS_OF_FIELDS = ' -wbKQkq0123456789acdefgh';
/** A site with more characters than this is not searched, because one slip damages two ranks at most. */
const LONGEST_SITE = 40;
/** A slip may show a character or two away from where it was made. */
const MARGIN = 2;

/**
 * Whether a text is a space followed by valid fields, which may stop early. A counter such as `01` is refused, and so
 * is a halfmove clock without a fullmove number, because nobody means to write those.
 */
function areFields(text: string): boolean {
  const [before, ...words] = text.split(' ').filter((word, index) => index < 4 || !isCheckCount(word));
  const isMeant = (word: string, slot: number): boolean => isValid(FIELD_NAMES[slot], word) && !/^0\d/.test(word);
  return before === '' && words.length !== 4 && words.length <= 5 && words.every(isMeant);
}

/**
 * A character's weight is the number of squares that it fills. A slash weighs 1,000 and a character that does not
 * belong in a rank weighs a million, so that one sum counts squares, slashes and such characters separately.
 */
const SLASH_WEIGHT = 1000;
const WEIGHTS = new Map([...RANK_KEYS].map((key) => [key, key === '/' ? SLASH_WEIGHT : Number(key) || 1]))
  .set('~', 0)
  .set('', 0);
const weightOf = (key: string): number => WEIGHTS.get(key) ?? SLASH_WEIGHT ** 2;
const KEYS_BY_WEIGHT = new Map(
  [...RANK_KEYS].map((key) => [
    weightOf(key),
    [...RANK_KEYS].filter((other) => weightOf(other) === weightOf(key)).join(''),
  ]),
);

/** The keys that would make the text exactly `ranks` ranks of eight squares: for `ppppppp`, a piece or a 1. */
function keysToFill(text: string, ranks: number): KeysAt {
  let lack = 8 * ranks + SLASH_WEIGHT * (ranks - 1);
  for (let at = 0; at < text.length; at++) lack -= weightOf(text[at]);
  return (_, typed) => KEYS_BY_WEIGHT.get(lack + weightOf(typed)) ?? '';
}

/** Reads ranks `first` to `last`, counted from the top, onto a copy of a board. */
function ranksSite(span: Token, around: Board, first: number, last: number): SlipSite {
  const board = around.slice();
  return {
    span,
    window: wholeOf(span.text),
    keysFor: (text) => keysToFill(text, last - first + 1),
    board,
    read: (text) => fillRanks(board, text, first, last) === text.length,
  };
}

const SCRATCH = new Uint8Array(64);
const isFlawless = (rank: string): boolean => fillRanks(SCRATCH, rank, 0, 0) === rank.length;

/** The text between the slashes, whatever the parser has made of it. */
function segmentsOf({ text, placement }: Fen): Token[] {
  const segments: Token[] = [];
  for (const segment of text.slice(0, placement.end).split('/')) {
    const previousEnd = segments.at(-1)?.end ?? -1;
    segments.push(tokenAt(previousEnd + 1, segment));
  }
  return segments;
}

/** One site from the first faulty rank to the last. The flawless ranks above and below are already on its board. */
function faultyRanks(segments: readonly Token[], fen: Fen): SlipSite | undefined {
  const first = segments.findIndex(({ text }) => !isFlawless(text));
  const last = segments.findLastIndex(({ text }) => !isFlawless(text));
  const below = segments.slice(last + 1);
  if (first < 0 || first + below.length >= 8) return undefined;
  const board = new Uint8Array(64);
  segments.slice(0, first).forEach(({ text }, index) => fillRanks(board, text, index, index));
  below.forEach(({ text }, index) => fillRanks(board, text, 8 - below.length + index, 8 - below.length + index));
  const span = tokenOf(fen.text, covering(segments[first], segments[last]));
  return ranksSite(span, board, first, 7 - below.length);
}

/** One site for the last rank and the fields together, since a slip may lie between them. */
function tail(fen: Fen, lastRank: Token, problems: readonly Span[]): SlipSite {
  const span = tokenOf(fen.text, { start: lastRank.start, end: fen.end });
  const within = (offset: number): number => Math.min(Math.max(offset - span.start, 0), span.text.length);
  const window = {
    start: within(Math.min(...problems.map(({ start }) => start)) - MARGIN),
    end: within(Math.max(...problems.map(({ end }) => end)) + MARGIN),
  };
  const board = fen.placement.board.slice();
  const pocket = fen.placement.pocket?.text ?? '';
  return {
    span,
    window,
    board,
    keysFor: () => (offset) => (offset > lastRank.text.length ? KEYS_OF_FIELDS : `${RANK_KEYS} `),
    read(text) {
      const end = fillRanks(board, text, 7, 7);
      return end >= 0 && text.startsWith(pocket, end) && areFields(text.slice(end + pocket.length));
    },
  };
}

const rankSite = ({ text, placement }: Fen, rank: Span, index: number): SlipSite =>
  ranksSite(tokenOf(text, rank), placement.board, index, index);

function fieldSite(fen: Fen, problem: Problem, keysFor?: SlipSite['keysFor']): SlipSite | undefined {
  for (const name of FIELD_NAMES) {
    const span = fen[name];
    if (span && span.start <= problem.start && problem.end <= span.end)
      return { span, window: wholeOf(span.text), keysFor, read: (text) => isValid(name, text) };
  }
  return undefined;
}

/** The one rank or field that a problem stands in. */
export function ownSite({ record: { fen }, problem }: RepairTarget): SlipSite | undefined {
  const { ranks } = ranksOf(fen);
  const index = ranks.findIndex((rank) => touches(rank, problem.start) && touches(rank, problem.end));
  const isInRank = ranks.length === 8 && index >= 0;
  const site = isInRank ? rankSite(fen, ranks[index], index) : fieldSite(fen, problem, () => () => KEYS_OF_FIELDS);
  return site && site.span.text.length <= LONGEST_SITE ? site : undefined;
}

/** The sites to search for a syntax error. Those in which one slip would explain several problems come first. */
export function* sitesOfGrammar(target: RepairTarget): Generator<SlipSite> {
  const { record, problem, all } = target;
  const segments = segmentsOf(record.fen);
  const lastRank = segments[segments.length - 1];
  const inTail = all.filter(({ end }) => end >= lastRank.start);
  // A lone wrong field is searched by itself, unless it may hold a key of the next field, as in `wK Qkq`.
  const holdsOtherKey = [record.fen.side, record.fen.enPassant].some(
    (field) => field?.valid === false && field.text.length > 1,
  );
  const mayBeBetween =
    holdsOtherKey || inTail.length > 1 || record.fen.slips.length > 0 || problem.start < record.fen.placement.end;
  const reachesFields = mayBeBetween && inTail.some(({ end }) => end > record.fen.placement.end);
  const wider = [
    segments.length === 8 && reachesFields && inTail.includes(problem) ? tail(record.fen, lastRank, inTail) : undefined,
    problem.start <= record.fen.placement.end ? faultyRanks(segments, record.fen) : undefined,
  ];
  for (const site of wider) if (site && site.span.text.length <= LONGEST_SITE) yield site;
  const own = ownSite(target);
  if (own) yield own;
}

/** The counters are one site, since the space between them may be what has slipped. */
function countersSite({ text, halfmove, fullmove }: Fen, { start }: Problem): SlipSite | undefined {
  if (!halfmove || !fullmove || start < halfmove.start) return undefined;
  const span = tokenOf(text, covering(halfmove, fullmove));
  return {
    span,
    window: wholeOf(span.text),
    read: (meant) => areFields(` w - - ${meant}`) && !meant.endsWith(' 0'),
  };
}

/**
 * The sites to search in a record that parses: the problem's field, and the ranks of `squares`. No missing or wrong key
 * is tried in them.
 */
export function sitesOfMeaning({ record: { fen }, problem }: RepairTarget, squares: readonly Square[]): SlipSite[] {
  const inField = countersSite(fen, problem) ?? fieldSite(fen, problem);
  const sites = inField && inField.span.text.length <= LONGEST_SITE ? [inField] : [];
  const ranks = isWhole(fen.placement) && squares.length > 0 ? ranksOf(fen).ranks : [];
  ranks.forEach((rank, index) => {
    const named = squares.filter((square) => rankOf(square) === 7 - index);
    if (named.length === 0) return;
    const first = cellOfSquare(ranks, Math.min(...named)) ?? rank;
    const last = cellOfSquare(ranks, Math.max(...named)) ?? rank;
    // The window has one more character on each side, because a swap may involve the neighbouring character.
    const window = {
      start: Math.max(first.start - 1, rank.start) - rank.start,
      end: Math.min(last.end + 1, rank.end) - rank.start,
    };
    sites.push(Object.assign(rankSite(fen, rank, index), { window, keysFor: undefined }));
  });
  return sites;
}
