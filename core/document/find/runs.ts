import { MOVE, isNullMove } from '../../pgn/notation';
import { plyOf } from '../../pgn/syntax/numbers';
import { tokenAt, type Span, type Token } from '../../text/spans';

/** Finds the runs of numbered moves in Markdown prose, such as `**8. e5 dxe5 9. Nxe5**`. */

/** A paragraph, or a pair of brackets in one. */
export interface Scope {
  parent: Scope | undefined;
}

/** Moves whose numbers run on, with nothing but markup and annotations between them. */
export interface Run {
  /** The offset of the run's first number, or else of its first move. */
  start: number;
  /** The ply of the first of `moves`. It is undefined for a move by Black with only dots before it, as in "...e5". */
  ply: number | undefined;
  moves: Token[];
  /**
   * A word like a move directly before the first number, such as "e5" in "e5 2. Nf3". It may be Black's move after a
   * remark, or only the name of a square at the end of that remark.
   */
  head: Token | undefined;
  /** True if the last of `moves` has no number and may belong to the sentence: "after 1. e4 d5 is under control". */
  mayEndInProse: boolean;
  /** True if the run is in bold type, which is how writers mark the main line. */
  isMarked: boolean;
  /** True if only markup stands before the run in its line. `opensParagraph` says the same of its paragraph. */
  opensLine: boolean;
  opensParagraph: boolean;
  isFirstOfParagraph: boolean;
  scope: Scope;
}

interface Word extends Token {
  /** For a move number, the ply that it stands for. A move has none. */
  ply?: number;
  isBold: boolean;
  scope: Scope;
  /** Where its paragraph begins. */
  paragraph: number;
}

const DOT = String.raw`(?:\\?\.|…|&hellip;)`;
const NUMBER = String.raw`(?<![\p{L}\p{N}]|\d[.,])[1-9]\d{0,3}(?: ?${DOT}(?: ?${DOT}){0,3}|(?=[\s|*]))`;
/** Matches a move that is not the beginning of a longer word, or of a FEN such as "b7/8/…". */
const WHOLE_MOVE = String.raw`(?:${MOVE.source})(?!(?!N\b)[\p{L}\p{N}]|/[^\s/]{1,8}/)`;
/** Addresses, comments, a game's tags, escaped marks, and the braces of a site generator's shortcodes. */
const SKIPPED = String.raw`https?://[^\s<>]+|\]\([^\s()]*\)|<!--[^]*?(?:-->|$(?![^]))|^\[\w+ ".*"\]|\\[*_]|\{[{%]|[}%]\}`;
const NEW_PARAGRAPH = String.raw`(?:\r\n?|\n)[ \t>]*(?=[\r\n|#]|[-*+] )`;
const BOLD = String.raw`\*\*|__|</?(?:b|strong)>`;
/** The square bracket of a link opens no sideline. */
const OPENER = String.raw`[({]|\[(?![^[\]]{0,500}\]\()`;
const PARTS = new RegExp(
  String.raw`${SKIPPED}|(${NEW_PARAGRAPH})|(${BOLD})|(${OPENER})|([)}\]])|(?<![\p{L}\p{N}])(${WHOLE_MOVE})|(${NUMBER})`,
  'gmu',
);

const MARKUP = String.raw`[\s*_\x60|\\>[]|&nbsp;|</?(?:b|strong|i|em|br|td|tr) ?/?>|\]\([^\s()]*\)`;
const ANNOTATION = String.raw`[!?‼⁇⁈⁉=±∓⩱⩲∞□N]|[+\-−]/?[+\-−=]|\$\d+|e\.p\.`;
/** What may stand between two words of a run. A longer stretch is not searched. */
const GAP = new RegExp(String.raw`^(?:${MARKUP}|${ANNOTATION}|\.{3}|…){0,80}$`);
const BLANK_LINE = /(?:\r\n?|\n)[ \t>]*(?<!\r(?=\n))[\r\n]/;

const NUMBERED_MOVES = new RegExp(
  String.raw`(?:\d[ .…\\&]|\.\.|…)(?:${MARKUP}|[.…]|&?(?:hellip|nbsp);){0,40}${WHOLE_MOVE}`,
  'gu',
);

/** A quick test, which is true for every text with a run. */
export const mayHoldRun = (text: string): boolean => text.search(NUMBERED_MOVES) >= 0;

/** Whether a mark such as `**` leaves bold type open. One within a word, or between spaces, changes nothing. */
function isOpenAfter(text: string, { start, end }: Span, wasOpen: boolean): boolean {
  if (text[start] === '<') return text[start + 1] !== '/';
  const [before, after] = [text[start - 1] ?? ' ', text[end] ?? ' '];
  if (wasOpen && /\S/.test(before)) return false;
  return wasOpen || (/\S/.test(after) && !/[\p{L}\p{N}]/u.test(before));
}

function numbersAndMovesIn(text: string): Word[] {
  const words: Word[] = [];
  let [isBold, paragraph] = [false, 0];
  let scope: Scope = { parent: undefined };
  for (const { 0: part, 1: gap, 2: mark, 3: opener, 4: closer, 5: move, 6: number, index } of text.matchAll(PARTS)) {
    const span = { start: index, end: index + part.length };
    if (gap) [isBold, paragraph, scope] = [false, span.end, { parent: undefined }];
    else if (opener) scope = { parent: scope };
    else if (closer) scope = scope.parent ?? scope;
    else if (mark) isBold = isOpenAfter(text, span, isBold);
    else if (move && !isNullMove(move)) words.push({ ...span, text: move, isBold, scope, paragraph });
    else if (number) {
      const color = /…|&|\..*\./.test(number) ? 'black' : 'white';
      words.push({ ...span, text: number, ply: plyOf(parseInt(number), color), isBold, scope, paragraph });
    }
  }
  return words;
}

const LINE_OPENING = /^(?:[\s>#*_`|+[.…-]|\d+[.)] |<\w+>)*$/;
/** A result, and then the line's end or a remark in parentheses. */
const LINE_CLOSING = new RegExp(`^(?:${MARKUP}|${ANNOTATION}|[-.\\d/½–]){0,80}(?:$|[({])`);
/** No more of a line than this is read on either side of a run. */
const LONGEST_MARGIN = 200;

const lineBefore = (text: string, start: number): string =>
  text.slice(Math.max(start - LONGEST_MARGIN, 0), start).replace(/^[^]*[\r\n]/, '');

/** True if a run stands on a line of its own, or in a heading. */
function hasOwnLine(text: string, start: number, end: number): boolean {
  const before = lineBefore(text, start);
  const after = text.slice(end, end + LONGEST_MARGIN).replace(/[\r\n][^]*/, '');
  return /^#+ /.test(before) || (LINE_OPENING.test(before) && LINE_CLOSING.test(after));
}

const areInSameBrackets = (a: Word, b: Word): boolean => a.scope === b.scope || (!a.scope.parent && !b.scope.parent);

const isMoveWord = (word: Word | undefined): word is Word => word !== undefined && word.ply === undefined;

function runsIn(text: string, endsAtLines = false): Run[] {
  const words = numbersAndMovesIn(text);
  const gapBefore = (index: number): string => text.slice(words[index - 1].end, words[index].start);
  const followsOn = (index: number): boolean =>
    index > 0 &&
    index < words.length &&
    areInSameBrackets(words[index - 1], words[index]) &&
    !(endsAtLines && /[\r\n]/.test(gapBefore(index)) && !isMoveWord(words[index])) &&
    GAP.test(gapBefore(index)) &&
    !BLANK_LINE.test(gapBefore(index));
  const isMoveAt = (index: number): boolean => isMoveWord(words[index]) && followsOn(index);
  const isAfterDots = ({ start }: Word): boolean => /(?:\.{3}|…) ?$/.test(text.slice(Math.max(start - 4, 0), start));

  const runs: Run[] = [];
  let [taken, lastParagraph] = [0, -1];
  for (let first = 0; first < words.length; first = Math.max(first + 1, taken)) {
    const { ply, start, scope, paragraph } = words[first];
    const isNumbered = ply !== undefined;
    if (isNumbered ? !isMoveAt(first + 1) : !isAfterDots(words[first])) continue;
    let next = first + (isNumbered ? 2 : 1);
    const moves = [words[next - 1]];
    const { isBold } = moves[0];
    for (let due = (ply ?? NaN) + 1; !Number.isNaN(due); due++) {
      const hasNumber = words[next]?.ply === due && followsOn(next) && isMoveAt(next + 1);
      if (hasNumber && words[next + 1].isBold === isBold) next += 2;
      else if (due % 2 === 1 && isMoveAt(next)) next += 1;
      else break;
      moves.push(words[next - 1]);
    }
    const last = words[next - 1];
    const isAlone = hasOwnLine(text, start, last.end);
    // Without a dot, a number before one move is too common in prose.
    if (isNumbered ? moves.length === 1 && /\d$/.test(words[first].text) : !isAlone) continue;
    const mayBeSquare = !isBold && !isAlone && /^[a-h][1-8]$/.test(last.text);
    const isSetApart = moves.length > 1 && (last.isBold !== isBold || /[\r\n|]/.test(gapBefore(next - 1)));
    const hasHead =
      isNumbered && ply > 0 && ply % 2 === 0 && first > taken && isMoveWord(words[first - 1]) && followsOn(first);
    runs.push({
      start,
      ply,
      moves,
      head: hasHead ? words[first - 1] : undefined,
      mayEndInProse: moves.length > 1 && isMoveWord(words[next - 2]) && (mayBeSquare || isSetApart),
      isMarked: isBold,
      opensLine: LINE_OPENING.test(lineBefore(text, start)),
      opensParagraph: start - paragraph < LONGEST_MARGIN && LINE_OPENING.test(text.slice(paragraph, start)),
      isFirstOfParagraph: paragraph !== lastParagraph,
      scope,
    });
    [taken, lastParagraph] = [next, paragraph];
  }
  return runs;
}

/** With `endsAtLines`, as among solutions, a number that opens a line begins a new run, since it may be a list's. */
export function findRuns(text: string, span: Span, endsAtLines: boolean): Run[] {
  const part = text.slice(span.start, span.end);
  const inText = ({ start, text: word }: Token): Token => tokenAt(span.start + start, word);
  return (mayHoldRun(part) ? runsIn(part, endsAtLines) : []).map((run) => ({
    ...run,
    start: span.start + run.start,
    moves: run.moves.map(inText),
    head: run.head && inText(run.head),
  }));
}

const PARAGRAPH = /(?:.+(?:\r\n?|\n)?){1,50}/g;

/** True if a text has a move and the other side's reply. One move is no sign of chess: "1. a4" may be a paper size. */
export function hasMovesInARow(text: string): boolean {
  const due = new Set<number>();
  for (const [paragraph] of text.matchAll(PARAGRAPH)) {
    for (const { moves, ply = NaN } of mayHoldRun(paragraph) ? runsIn(paragraph) : []) {
      if (moves.length > 1 || due.has(ply)) return true;
      if (ply >= 0) due.add(ply + 1);
    }
  }
  return false;
}
