import { START_PLACEMENT } from '../chess/board';
import type { Variant } from '../chess/variants';
import { replace, type Edit, type Span } from '../text/spans';
import { problem, type Fix, type Problem, type Rule } from './rule';

/** Rules that look beyond one record. */

export const DUPLICATE_POSITION: Rule = {
  code: 'file/duplicate-position',
  level: 'information',
  isOffByDefault: true,
  explanation:
    'The same position stands earlier in the file. The counters do not count, nor does an en passant square without a capture, nor a FEN in a PGN comment or before UCI moves.',
  example: `${START_PLACEMENT} w KQkq - 0 1\n${START_PLACEMENT} w KQkq - 4 3`,
  fix: 'In a `.fen` or `.epd` file, removes the line unless its `bm` differs, it has a comment or other data than an `id`, or an ignore comment stands above it.',
};

export const LIKELY_VARIANT: Rule = {
  code: 'file/likely-variant',
  level: 'warning',
  explanation:
    'Most of the first hundred positions of a `.fen` or `.epd` file or a table fail as standard chess, but are sound in a variant. The file gets this one warning, and is checked as that variant.',
  example: ['8/8/8/8/8/8/1r6/7R', '8/8/8/8/8/8/1n6/7R', '8/8/8/8/8/8/1q6/7R']
    .map((board) => `${board} w - - 0 1`)
    .join('\n'),
  fix: 'Adds the `fen-variant` comment, except in a table, where other programs would read it as a row.',
};

/**
 * An editor checks no block of more characters than this. The first check of a block cannot pause, and takes up to a
 * second for each million characters.
 */
export const LARGEST_BLOCK = 12_000_000;

export const TOO_LARGE: Rule = {
  code: 'file/too-large',
  level: 'information',
  explanation: `An editor does not check a single game, fence, table or line of more than ${LARGEST_BLOCK / 1e6} million characters, since all other files would wait for it. \`fen check\` does.`,
};

export function tooLarge(text: string): Problem {
  const message = `The ${Math.round(text.length / 1e6)} million characters that begin here are one piece, which is too large to check in the editor. "fen check" checks it.`;
  return problem(TOO_LARGE, { start: 0, end: 1 }, message);
}

export function duplicatePosition(
  span: Span,
  firstLine: number,
  hasOtherBestMove: boolean,
  ownLine: Span | undefined,
): Problem {
  const message = `This position is already on line ${firstLine + 1}${hasOtherBestMove ? ', with another bm' : ''}.`;
  const fixes = (): Fix[] => (ownLine ? [{ title: 'Remove this line', edits: [replace(ownLine, '')] }] : []);
  const first = { start: span.start, end: span.end, line: firstLine, message: 'The position comes first here.' };
  return problem(DUPLICATE_POSITION, span, message, { related: [first], fixes });
}

/** `comment` makes the edit that adds a directive. It is absent in a file that takes no comments. */
export function otherVariant(span: Span, { id, title }: Variant, comment?: (directive: string) => Edit): Problem {
  const remedy = comment
    ? `begin the file with "# fen-variant: ${id}"`
    : `add a Variant column, or set "variant": "${id}" for this file under "overrides" in .fenrc.json`;
  const message = `Most positions here fail as standard chess, but are sound in ${title}, so they are checked as that. If that is meant, ${remedy}.`;
  const fixes = (): Fix[] =>
    comment ? [{ title: `Declare ${title} for this file`, edits: [comment(`fen-variant: ${id}`)] }] : [];
  return problem(LIKELY_VARIANT, span, message, { fixes });
}
