import { fillRanks } from '../../fen/placement';
import { wholeOf } from '../../text/spans';
import { addCommands } from '../analyse/add-commands';
import { addFound } from '../analyse/add-record';
import { emptyAnalysis } from '../analyse/analysis';
import { mayHoldFen } from '../find/placements';
import { lineComments, type Container } from '../split/container';
import { lineBlockEnd, readDirectives } from '../split/directives';
import { COMMENTS_BY_NAME } from './comment-marks';

const ANY_COMMENT = /(?:\/\/|\/\*|[#;*%']|--)[/*#;! \t]*$/;

/** Ranks at a line's end, perhaps in a string that the next line continues. */
const ENDS_IN_RANKS = /(?<![\w/])((?:[pnbrqk1-8]{1,8}\/){1,7}[pnbrqk1-8]{0,8})(?:\\?["'`]|\\n"|[\s+.,\\%])*$/i;
const MOST_LINES_OF_A_FEN = 9;
const LONGEST_LINE_END = 120;

function isCutShort(line: string): boolean {
  const ranks = line.includes('/') ? ENDS_IN_RANKS.exec(line.slice(-LONGEST_LINE_END))?.[1] : undefined;
  return ranks !== undefined && fillRanks(new Uint8Array(64), ranks, 0, 7) < 0;
}

/** A block is one line, or the few lines that one placement is spread over. */
function blockEnd(lines: readonly string[], from: number): number {
  const first = lineBlockEnd(lines, from);
  let end = first;
  while (end < Math.min(lines.length, first + MOST_LINES_OF_A_FEN) && isCutShort(lines[end - 1])) end++;
  return end;
}

/** Any other text, JSON and LaTeX included. FENs are found in it line by line, and it is never rewritten. */
export const SOURCE_CODE: Container = {
  languages: [],
  extensions: [],
  blockEnd,
  analyse(text, context) {
    const analysis = emptyAnalysis();
    addFound(analysis, text, wholeOf(text), context);
    addCommands(analysis, text, wholeOf(text), context);
    return analysis;
  },
  directives: (text) => readDirectives(text, wholeOf(text), ANY_COMMENT),
  isCostly: mayHoldFen,
  isReadInExcerpts: true,
  // Tests hold wrong FENs on purpose.
  isCheckedOnRequest: true,
};

/** Returns the container for a programming language, or undefined if we do not know how it writes comments. */
export function sourceCodeIn(languageId: string | undefined, extension: string): Container | undefined {
  const comments = COMMENTS_BY_NAME.get(languageId ?? '') ?? COMMENTS_BY_NAME.get(extension);
  return comments && { ...SOURCE_CODE, comments };
}

/** Plain text has no comments of its own, so a directive is written after "#", as in a `.fen` file. */
export const PLAIN_TEXT: Container = { ...SOURCE_CODE, comments: lineComments('#') };
