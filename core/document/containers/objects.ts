import type { FenRecord } from '../../fen/record';
import { holdsOnlyMoves } from '../../pgn/written-list';
import { addNamedCells } from '../analyse/add-beside';
import type { Analysis } from '../analyse/analysis';
import { listNamed, mayNameList, plainName } from '../find/list-names';
import { codeTokensIn, isMark, objectsIn, type CodeToken } from '../find/object-literals';
import type { Container } from '../split/container';
import { AT_TOP } from '../split/context';
import { SOURCE_CODE } from './source-code';

/** Source code with object literals, including JSON. The moves of an object are replayed from its FEN. */

/** A block ends after this many lines, so that an unclosed brace does not make one block of the rest of the file. */
const MOST_LINES_OF_AN_OBJECT = 500;
/** A longer line is not searched for the end of an object. */
const LONGEST_LINE = 10_000;

const RANKS = /^\w+\\?\/\w+\\?\//;
const MOVE_NUMBER = /^\s*\d{1,3}\s?[.…]/;
/**
 * This quick test matches a string that begins with a move number. It also matches a backtick at the end of a line,
 * since a template string may have its moves in the lines below.
 */
const MAY_BEGIN_MOVES = /["'`]\s*\d{1,3}\s?[.…]|`\s*$/;

const bearsOnMoves = (name: string): boolean => name === 'variant' || listNamed(name) !== undefined;

/** Whether a member may matter to the replay. `value` is the first token of its value. */
function mayMatter(key: CodeToken, value: CodeToken): boolean {
  if (value.kind === 'string' && (RANKS.test(value.text) || MOVE_NUMBER.test(value.text))) return true;
  return (
    value.text.startsWith('`') ||
    ((value.kind === 'string' || isMark(value, '[(')) && bearsOnMoves(plainName(key.text)))
  );
}

/** How many objects are open after a line, counted from the outermost that has shown a FEN or moves. */
function depthAfter(line: string, before: number): number {
  const tokens = [...codeTokensIn(line)];
  return tokens.reduce((depth, token, index) => {
    if (depth > 0) return depth + Number(isMark(token, '{')) - Number(isMark(token, '}'));
    return Number(index > 1 && isMark(tokens[index - 1], ':') && mayMatter(tokens[index - 2], token));
  }, before);
}

const mayHoldMoves = (text: string): boolean => mayNameList(text) || MAY_BEGIN_MOVES.test(text);

/**
 * This quick test spares most lines the tokeniser. It is true if a line may have a member with a FEN, moves or a
 * variant, and does not hold a whole object.
 */
const mayLeaveObjectOpen = (line: string): boolean =>
  !(line.includes('{') && /\}[\s,\]]*$/.test(line.slice(-8))) &&
  line.includes(':') &&
  (/\/|variant/i.test(line) || mayHoldMoves(line));

/** A block runs from an object's first FEN or moves to its end. */
function blockEnd(lines: readonly string[], from: number): number {
  const least = SOURCE_CODE.blockEnd(lines, from, AT_TOP);
  const most = Math.min(lines.length, from + MOST_LINES_OF_AN_OBJECT);
  let end = from;
  for (let depth = 0; end < least || (depth > 0 && end < most); end++) {
    const line = lines[end];
    if (line.length > LONGEST_LINE) depth = 0;
    else if (depth > 0 ? /[{}]/.test(line) : mayLeaveObjectOpen(line)) depth = depthAfter(line, depth);
  }
  return end;
}

function addObjects(analysis: Analysis, text: string): void {
  const recordAt = new Map<number, FenRecord[]>(analysis.records.map((record) => [record.located.offset, [record]]));
  for (const members of objectsIn(text)) {
    const fields = members.map(({ key, value }) => {
      const name = plainName(key);
      const isLine = !listNamed(name) && MOVE_NUMBER.test(value.text) && holdsOnlyMoves(value);
      return { name: isLine ? 'moves' : name, value, records: recordAt.get(value.start) ?? [] };
    });
    addNamedCells(analysis, fields);
  }
  // `objectsIn` yields an inner object before the one round it, so the games are put back in the order of the text.
  analysis.games.sort((a, b) => a.start - b.start);
}

/** The language ids and file extensions whose objects are read. */
const NAMES = /^(?:(?:nd)?json\w*|(?:java|type)script(?:react)?|[cm]?[jt]sx?|python|py)$/;

export const hasObjects = (languageId: string | undefined, extension: string): boolean =>
  NAMES.test(languageId ?? '') || NAMES.test(extension);

/** Extends a container of source code, so that the moves in an object are replayed from the FEN in that object. */
export const withObjects = (code: Container): Container => ({
  ...code,
  blockEnd,
  analyse(text, context) {
    const analysis = code.analyse(text, context);
    if (analysis.records.length > 0 && mayHoldMoves(text)) addObjects(analysis, text);
    return analysis;
  },
});
