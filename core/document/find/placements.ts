import { plain } from '../../fen/lookalikes';
import { matchAt, type Span } from '../../text/spans';

/** Finds text that is recognisably a placement, typos included. In doubt it finds nothing. */

export interface FoundPlacement extends Span {
  /** True if the placement has eight ranks of eight squares. */
  isPerfect: boolean;
}

interface Segment extends Span {
  /** `exact` is a sound rank, `near` one with a typo. */
  fit: 'exact' | 'near' | 'no';
  foreignLetters: number;
  hasMan: boolean;
}

const CHARACTER = String.raw`[\dA-Za-z♔-♟\u0370-\u052f\uff10-\uff5a\u00ad\u2060\u200b-\u200d]`;
const WRAP = String.raw`[ \t]{0,9}(?:\r\n?|\n)[ \t>]{0,20}`;
const SLASH = String.raw`(?: ?(?:\\?/{1,2}|%2[Ff]|[⁄∕／])(?:${WRAP}| )?)`;
/**
 * Matches the "~" that marks a promoted piece in Crazyhouse. It does not match "~~", which is Markdown's strikethrough,
 * or a "~" between fields, which is a space in LaTeX.
 */
const PROMOTED = String.raw`~(?!~|[wb]~\S{1,4}~(?:-|[a-h][36]))`;
/** A figurine may have an emoji selector. */
const RANK = `(?:${CHARACTER}\\ufe0e?\\ufe0f?(?:${PROMOTED})?){1,24}`;
const RUN = new RegExp(`(?<!${CHARACTER})${RANK}(?:${SLASH}${RANK}){3,40}`, 'g');
const SEGMENT = new RegExp(`(?:%2[Ff])?(${RANK})`, 'g');
const NEXT_LINE = new RegExp(`/?${WRAP}[pnbrqk1-8/]+`, 'iy');
const PREVIOUS_LINE = new RegExp(`(?<!\\w)[pnbrqk1-8/]+${WRAP}/?$`, 'i');
const FIELDS = /(?:[ _+]|%20| \| )[wb](?:[ _+]|%20| \| )[-KQkqA-Ha-h]/y;
/** A pocket, or a slash too many, between the ranks and the fields. */
const POCKET =
  /(?:\[|%5B)[pnbrqk-]{0,64}(?:\](?![([])|%5D)|(?:\/|%2F)[pnbrq]{0,64}(?=(?:[ _+]|%20)[wb](?:[ _+]|%20))/iy;
/** What follows a deliberate fragment: more ranks, an ellipsis, or the next piece of a string. */
const GOES_ON = /\/|\.\.|…|["'`]\s*(?:[+\\]|\.\s*["']|["'`])|\\\s|[$<{]/y;

function classify(text: string, start: number): Segment {
  const ascii = plain(text).replaceAll('~', '');
  let width = 0;
  for (const character of ascii) width += /\d/.test(character) ? Number(character) : 1;
  const foreignLetters = ascii.replace(/[pnbrqk\d]/gi, '').length;
  const isExact = width === 8 && foreignLetters === 0 && !/0|\d\d/.test(ascii);
  // Ranks run together where slashes are lost, or where a letter stands in place of one.
  const isOneRank = Math.abs(width - 8) <= 1;
  const isNear = foreignLetters === 0 ? width <= 3 * 8 : foreignLetters <= 2 && (isOneRank || width === 8 + 1 + 8);
  const fitIfInexact = isNear ? 'near' : 'no';
  const fit = isExact ? 'exact' : fitIfInexact;
  return { start, end: start + text.length, fit, foreignLetters, hasMan: /[pnbrqk]/i.test(ascii) };
}

function segmentsOf(text: string, run: Span): Segment[] {
  // The end of an escape such as \n or %3D is matched as part of the first rank, so skip it.
  const escape = /^(?:\\[nrt]|%[\dA-F]{2})/i.exec(text.slice(Math.max(run.start - 1, 0), run.start + 2))?.[0];
  const start = run.start + (escape ? escape.length - 1 : 0);
  return [...text.slice(start, run.end).matchAll(SEGMENT)].map((match) =>
    classify(match[1], start + match.index + match[0].length - match[1].length),
  );
}

/** The segments that are ranks, without the rest of a path or a link. */
function ranksAmong(segments: Segment[], hasFields: boolean): Segment[] {
  let first = segments.findIndex(({ fit }) => fit === 'exact');
  let last = segments.findLastIndex(({ fit }) => fit === 'exact');
  if (first < 0) return [];
  const lacksRanks = (): boolean => last - first + 1 < 8;
  // If fields follow, a run of faulty ranks before them belongs to the placement, even beyond the eighth.
  const leadsToFields = (): boolean => hasFields && segments[last].fit === 'near';
  while (segments[last + 1]?.fit === 'near' && (lacksRanks() || leadsToFields())) last++;
  while (segments[first - 1]?.fit === 'near' && lacksRanks()) first--;
  return segments.slice(first, last + 1);
}

const isPerfect = (ranks: readonly Segment[]): boolean =>
  ranks.length === 8 && ranks.every(({ fit }) => fit === 'exact');

const isPerfectText = (text: string): boolean => isPerfect(text.split('/').map((rank) => classify(rank, 0)));

/** The whole placement, if a line break cut it in two. */
function rejoined(text: string, { start, end }: Span): Span | undefined {
  const after = matchAt(NEXT_LINE, text, end)?.[0].length ?? 0;
  const before = PREVIOUS_LINE.exec(text.slice(Math.max(start - 100, 0), start))?.[0].length ?? 0;
  return [
    { start, end: end + after },
    { start: start - before, end },
  ].find((span) => isPerfectText(text.slice(span.start, span.end).replace(/[\s>]/g, '')));
}

/** What may stand between two pieces of one placement. */
const GLUE = new RegExp(
  [
    /<\/?[a-z][^<>]{0,60}>/, // rnbq<b>k</b>bnr
    /["'`][\s+.\\]*["'`]/, // "rnbqkbnr/" + "pppppppp"
    /[\\%]?[ \t]*[\r\n]\s*(?:\/{2,3}!?|[#*>]+|--)?[ \t]*/, // a line end, and the next line's comment mark
    /\*+|==|`/, // rnbq**k**bnr
  ]
    .map(({ source }) => source)
    .join('|'),
  'gi',
);
const LONGEST_SPLIT_PLACEMENT = 150;

/** Whether the text is one part of a sound placement that markup or code has cut apart. */
function isPartOfSplitPlacement(text: string, { start, end }: Span): boolean {
  const before =
    /[pnbrqk1-8/]*$/i.exec(text.slice(Math.max(start - LONGEST_SPLIT_PLACEMENT, 0), start).replace(GLUE, ''))?.[0] ??
    '';
  const after = /^[pnbrqk1-8/]*/i.exec(text.slice(end, end + LONGEST_SPLIT_PLACEMENT).replace(GLUE, ''))?.[0] ?? '';
  return [before, ''].some((head) => [after, ''].some((tail) => isPerfectText(head + text.slice(start, end) + tail)));
}

const BOARD_WITH_STARS = /[pnbrqk1-8/*]*/i.source;

/** Whether the text is part of a board on which `*` fills a square, as the duck does in Duck chess. */
function isPartOfStarredBoard(text: string, { start, end }: Span): boolean {
  const before =
    new RegExp(`${BOARD_WITH_STARS}$`, 'i').exec(
      text.slice(Math.max(start - LONGEST_SPLIT_PLACEMENT, 0), start),
    )?.[0] ?? '';
  const after = new RegExp(BOARD_WITH_STARS, 'i').exec(text.slice(end, end + LONGEST_SPLIT_PLACEMENT))?.[0] ?? '';
  const board = before + text.slice(start, end) + after;
  // The outer stars may be emphasis.
  const readings = [board, board.replace(/^\*+/, ''), board.replace(/\*+$/, ''), board.replace(/^\*+|\*+$/g, '')];
  return readings.some((reading) => reading.includes('*') && isPerfectText(reading.replaceAll('*', 'p')));
}

/** Text with fewer ranks than this is probably a path or a date, and with more than `MOST_RANKS` a table of numbers. */
const FEWEST_RANKS = 6;
const MOST_RANKS = 12;
/** More letters than this that name no chess piece suggest another game or another language. */
const MOST_FOREIGN_LETTERS = 3;
/** At least this many ranks must be flawless. Fewer are needed if fields follow, since those are evidence too. */
const SOUND_RANKS = { alone: 4, withFields: 3 };

function isRecognisable(text: string, ranks: readonly Segment[], { start, end }: Span): boolean {
  const exact = ranks.filter(({ fit }) => fit === 'exact');
  const hasFields = matchAt(FIELDS, text, end) !== null;
  const foreignLetters = ranks.reduce((sum, rank) => sum + rank.foreignLetters, 0);
  if (ranks.length < FEWEST_RANKS || ranks.length > MOST_RANKS || foreignLetters > MOST_FOREIGN_LETTERS) return false;
  const isCutAtEnd = matchAt(GOES_ON, text, end) && (ranks.length < 8 || ranks[7].fit !== 'exact');
  const isCutAtStart = /(?:\.\.|…|["'`}>]\/)\/?$/.test(text.slice(Math.max(start - 3, 0), start));
  if (isCutAtEnd || (isCutAtStart && (ranks.length < 8 || ranks[0].fit !== 'exact'))) return false;
  if (hasFields) return exact.length >= SOUND_RANKS.withFields;
  return exact.length >= SOUND_RANKS.alone && 2 * exact.length >= ranks.length && exact.some((r) => r.hasMan);
}

function placementIn(text: string, run: Span): FoundPlacement | undefined {
  const segments = segmentsOf(text, run);
  let ranks = ranksAmong(segments, matchAt(FIELDS, text, run.end) !== null);
  if (ranks.length === 0) return undefined;
  // With a garbled first or last rank, the count still shows where the placement is.
  if (segments.length === 8 && ranks.length === 7 && !/[/.]/.test(text[run.start - 1] ?? '')) ranks = segments;
  const span = { start: ranks[0].start, end: ranks[ranks.length - 1].end };
  const whole = isPerfect(ranks) ? span : rejoined(text, span);
  const found = whole ?? span;
  const end = found.end + (matchAt(POCKET, text, found.end)?.[0].length ?? 0);
  const isSlip = (): boolean =>
    isRecognisable(text, ranks, { start: span.start, end }) &&
    !isPartOfSplitPlacement(text, span) &&
    !isPartOfStarredBoard(text, span);
  if (!whole && !isSlip()) return undefined;
  return { start: found.start, end, isPerfect: whole !== undefined };
}

const ANY_SLASH = /[/⁄∕／]|%2F/gi;
/** How far before a slash a rank can begin, counting emoji selectors, a space and a backslash. */
const LONGEST_RANK = 100;
/** One step searches only this far past the next slash, so that its cost is bounded in a long run of slashes. */
const LONGEST_RUN = 2000;

/** One step of the search from an offset, and where the next one begins. */
function searchFrom(text: string, at: number): { found?: FoundPlacement; next: number } {
  const slash = matchAt(ANY_SLASH, text, at)?.index;
  if (slash === undefined) return { next: text.length };
  const limit = slash + LONGEST_RUN;
  const run = matchAt(RUN, text.slice(0, limit + LONGEST_RUN), Math.max(at, slash - LONGEST_RANK));
  if (!run || run.index >= limit) return { next: Math.min(limit, text.length) };
  const end = run.index + run[0].length;
  const found = placementIn(text, { start: run.index, end });
  return { found: found && found.start >= at ? found : undefined, next: Math.max(end, found?.end ?? 0) };
}

export function* findPlacements(text: string): Generator<FoundPlacement, undefined> {
  for (let at = 0; at < text.length;) {
    const { found, next } = searchFrom(text, at);
    if (found) yield found;
    at = next;
  }
}

export const hasSlash = (text: string): boolean => matchAt(ANY_SLASH, text, 0) !== null;

export const mayHoldFen = (text: string): boolean => !findPlacements(text).next().done;
