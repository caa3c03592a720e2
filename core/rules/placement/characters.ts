import { squaresOfCell } from '../../fen/ranks';
import type { Cell, Rank } from '../../fen/types';
import type { Edit } from '../../text/spans';
import { list, quote } from '../../text/wording';
import { problem, related, type Problem, type Rule } from '../rule';
import { quotedWithLookAlike } from '../shared';

/** Rules about single characters of the placement. */

export const UNKNOWN_LETTER: Rule = {
  code: 'placement/unknown-letter',
  level: 'error',
  explanation: 'A rank holds only the letters `KQRBNP` for White, `kqrbnp` for Black, and the digits 1 to 8.',
  example: '4k3/8/8/8/8/8/8/4K1S1 w - - 0 1',
  hasRepairs: true,
};

const LOOK_ALIKE: Rule = {
  code: 'placement/look-alike',
  level: 'error',
  explanation: 'Figurines, Cyrillic or Greek letters, spaces and invisible characters come in with pasted text.',
  example: '4♚3/8/8/8/8/8/8/4♔3 w - - 0 1',
  fix: 'Writes the plain characters.',
};

export const CHARACTER_RULES = [UNKNOWN_LETTER, LOOK_ALIKE];

/** More unknown characters than this probably have one cause, and are reported as one problem. */
const MOST_SEPARATE = 3;

export const isUnknown = (cell: Cell): boolean => cell.kind === 'unknown' || cell.text === '0';

function unknownLetters(ranks: Rank[]): Problem[] {
  const found = ranks.flatMap((rank, index) => rank.cells.filter(isUnknown).map((cell) => ({ cell, index })));
  const advice = 'The pieces are K, Q, R, B, N and P, in lower case for Black, and 1 to 8 count empty squares.';
  if (found.length <= MOST_SEPARATE) {
    return found.map(({ cell, index }) =>
      problem(UNKNOWN_LETTER, cell, `${quotedWithLookAlike(cell.text)} has no meaning in a rank. ${advice}`, {
        squares: squaresOfCell(cell, index),
      }),
    );
  }
  const cells = found.map(({ cell }) => cell);
  const letters = [...new Set(cells.map(({ text }) => quote(text)))].slice(0, 8);
  const message = `${list(letters)} ${letters.length > 1 ? 'have' : 'has'} no meaning in a rank. ${advice}`;
  const squares = found.flatMap(({ cell, index }) => squaresOfCell(cell, index));
  const others = cells.slice(1, 9).map((cell) => related(cell, 'Another unknown character'));
  return [problem(UNKNOWN_LETTER, cells[0], message, { squares, related: others })];
}

function lookAlikes(ranks: Rank[]): Problem[] {
  // A space in a rank of the wrong length probably replaced a character, so only the length is reported.
  const pasted = ranks.flatMap(({ cells, width }) =>
    cells.filter((cell) => cell.meant ?? (cell.kind === 'stray' && (width === 8 || cell.text !== ' '))),
  );
  if (pasted.length === 0) return [];
  const [first] = pasted;
  const edits: Edit[] = pasted.map(({ start, text, meant }) => ({
    start,
    end: start + text.length,
    text: meant ?? '',
  }));
  const message = first.meant
    ? `${quotedWithLookAlike(first.text)} stands for ${first.meant}, but programs read only the plain character.`
    : `${/^[ \t]+$/.test(first.text) ? 'A space' : quotedWithLookAlike(first.text)} does not belong inside a rank.`;
  const title = first.meant ? 'Write plain characters' : 'Remove it';
  return [problem(LOOK_ALIKE, first, message, { fixes: () => [{ title, edits, safe: true }] })];
}

export const checkCharacters = (ranks: Rank[]): Problem[] => [...unknownLetters(ranks), ...lookAlikes(ranks)];
