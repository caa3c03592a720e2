import type { FenRecord } from '../../fen/record';
import { addFields } from '../analyse/add-beside';
import type { Analysis } from '../analyse/analysis';
import { objectsIn } from '../find/json-objects';
import { listNamed, mayNameList, plainName } from '../find/list-names';
import type { Container } from '../split/container';
import { AT_TOP } from '../split/context';
import { SOURCE_CODE } from './source-code';

/** JSON is read as source code is, and an object's moves are replayed from its FEN. */

const MOST_LINES_OF_AN_OBJECT = 500;
/** A longer line is not searched for the end of an object. */
const LONGEST_LINE = 10_000;

/** A brace, or a string. A key comes with the beginning of its value if that looks like ranks. */
const PART = /[{}]|"((?:[^"\\]|\\.)*)"(?:\s*(:)(?=\s*("\w+\\?\/\w+\\?\/)?))?/g;

/** How many objects are open after a line, counted from the outermost that has shown a FEN or moves. */
function depthAfter(line: string, before: number): number {
  let depth = before;
  for (const { 0: part, 1: key, 2: colon, 3: ranks } of line.matchAll(PART)) {
    if (depth === 0) depth = Number(colon !== undefined && (ranks !== undefined || !!listNamed(plainName(key))));
    else if (part === '{') depth++;
    else if (part === '}') depth--;
  }
  return depth;
}

/** Most lines need no closer look: those that end in a brace begin nothing that goes on. */
const mayOpen = (line: string): boolean =>
  !/\}[\s,\]]*$/.test(line.slice(-8)) && line.includes(':') && (line.includes('/') || mayNameList(line));

/** A block runs from an object's first FEN or moves to its end. */
function blockEnd(lines: readonly string[], from: number): number {
  const least = SOURCE_CODE.blockEnd(lines, from, AT_TOP);
  const most = Math.min(lines.length, from + MOST_LINES_OF_AN_OBJECT);
  let end = from;
  for (let depth = 0; end < least || (depth > 0 && end < most); end++) {
    const line = lines[end];
    if (line.length > LONGEST_LINE) depth = 0;
    else if (depth > 0 ? /[{}]/.test(line) : mayOpen(line)) depth = depthAfter(line, depth);
  }
  return end;
}

function addObjects(analysis: Analysis, text: string): void {
  const recordAt = new Map<number, FenRecord[]>(analysis.records.map((record) => [record.located.offset, [record]]));
  for (const members of objectsIn(text)) {
    addFields(
      analysis,
      members.map(({ key, value }) => ({ name: plainName(key), value, records: recordAt.get(value.start) ?? [] })),
    );
  }
  // An inner object ends before the one round it.
  analysis.games.sort((a, b) => a.start - b.start);
}

/** `code` is the container that has the comments of this kind of JSON, if it has any. */
export const asJson = (code: Container): Container => ({
  ...code,
  blockEnd,
  analyse(text, context) {
    const analysis = code.analyse(text, context);
    if (analysis.records.length > 0 && mayNameList(text)) addObjects(analysis, text);
    return analysis;
  },
});
