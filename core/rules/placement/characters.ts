import { manName, manOfLetter } from '../../chess/board';
import { squaresOfCell } from '../../fen/ranks';
import type { Cell, Rank } from '../../fen/types';
import { replace, type Edit } from '../../text/spans';
import { list, quote } from '../../text/wording';
import { problem, related, type Fix, type Problem, type Rule } from '../rule';
import { shown } from '../shared';

/** Rules about single characters of the placement. */

const UNKNOWN_LETTER: Rule = {
  code: 'placement/unknown-letter',
  level: 'error',
  explanation: 'A rank holds only the letters `KQRBNP` for White, `kqrbnp` for Black, and the digits 1 to 8.',
  example: '4k3/8/8/8/8/8/8/4K1S1 w - - 0 1',
  fix: 'Writes the English letter for a German or French one, a digit for its look-alike, or removes the character.',
};

const LOOK_ALIKE: Rule = {
  code: 'placement/look-alike',
  level: 'error',
  explanation: 'Figurines, Cyrillic or Greek letters, spaces and invisible characters come in with pasted text.',
  example: '4♚3/8/8/8/8/8/8/4♔3 w - - 0 1',
  fix: 'Writes the plain characters.',
};

export const CHARACTER_RULES = [UNKNOWN_LETTER, LOOK_ALIKE];

/** German, French, Spanish and Dutch initials that are no English ones. */
const FOREIGN_LETTERS: Record<string, string | undefined> = { S: 'N', C: 'N', L: 'B', F: 'B', A: 'B', T: 'R', D: 'Q' };
/** More unknown characters than this have one cause. */
const MOST_SEPARATE = 3;

export const isUnknown = (cell: Cell): boolean => cell.kind === 'unknown' || cell.text === '0';

function translated({ text }: Cell): string | undefined {
  const letter = FOREIGN_LETTERS[text.toUpperCase()];
  return text === text.toUpperCase() ? letter : letter?.toLowerCase();
}

function unknownLetterFixes(cell: Cell, rank: Rank, written: string): Fix[] {
  const changeTo = (text: string): Fix => {
    const name = manOfLetter(text) ? ` (${manName(manOfLetter(text))})` : '';
    return { title: `Change to ${text}${name}`, edits: [replace(cell, text)] };
  };
  const room = 8 - rank.width + cell.width;
  if (room <= 0) return [{ title: `Remove ${quote(cell.text)}`, edits: [replace(cell, '')] }];
  const index = rank.cells.indexOf(cell);
  const digits = [rank.cells[index - 1], rank.cells[index + 1]].map((near) =>
    near?.kind === 'empty' ? near : undefined,
  );
  const span = { start: (digits[0] ?? cell).start, end: (digits[1] ?? cell).end };
  const count = room + (digits[0]?.width ?? 0) + (digits[1]?.width ?? 0);
  const empty = {
    title: `Make it ${room > 1 ? 'empty squares' : 'an empty square'}`,
    edits: [replace(span, `${count}`)],
  };
  if (room > 1 || !/\p{L}/u.test(cell.text)) return [empty];
  const meant = translated(cell);
  const [king, ...others] = cell.text === cell.text.toUpperCase() ? 'KPNBRQ' : 'kpnbrq';
  const letters = written.includes(king) ? others : [king];
  return [...(meant ? [meant] : letters).map(changeTo), empty];
}

function unknownLetters(ranks: Rank[]): Problem[] {
  const found = ranks.flatMap((rank, index) => rank.cells.filter(isUnknown).map((cell) => ({ cell, rank, index })));
  const all = ranks.flatMap((rank) => rank.cells);
  const written = all.map(({ text }) => text).join('');
  const advice = 'The pieces are K, Q, R, B, N and P, in lower case for Black, and 1 to 8 count empty squares.';
  if (found.length <= MOST_SEPARATE) {
    return found.map(({ cell, rank, index }) =>
      problem(UNKNOWN_LETTER, cell, `${shown(cell.text)} has no meaning in a rank. ${advice}`, {
        squares: squaresOfCell(cell, index),
        fixes: () => unknownLetterFixes(cell, rank, written),
      }),
    );
  }
  const cells = found.map(({ cell }) => cell);
  const letters = [...new Set(cells.map(({ text }) => quote(text)))].slice(0, 8);
  const edits = cells.map((cell) => replace(cell, translated(cell) ?? (/[.\-_]/.test(cell.text) ? '1' : '')));
  // In German, L is the bishop and B the pawn.
  const pawns = /[ls]/i.test(written) && !/p/i.test(written) ? all.filter(({ text }) => /b/i.test(text)) : [];
  edits.push(...pawns.map((cell) => replace(cell, cell.text === 'B' ? 'P' : 'p')));
  return [
    problem(
      UNKNOWN_LETTER,
      cells[0],
      `${list(letters)} ${letters.length > 1 ? 'have' : 'has'} no meaning in a rank. ${advice}`,
      {
        squares: found.flatMap(({ cell, index }) => squaresOfCell(cell, index)),
        related: cells.slice(1, 9).map((cell) => related(cell, 'Another unknown character')),
        fixes: () => (edits.every(({ text }) => text) ? [{ title: "Write FEN's own letters and digits", edits }] : []),
      },
    ),
  ];
}

function lookAlikes(ranks: Rank[]): Problem[] {
  // In a rank of the wrong length, a space took some character's place, and the length says enough.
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
    ? `${shown(first.text)} stands for ${first.meant}, but programs read only the plain character.`
    : `${/^[ \t]+$/.test(first.text) ? 'A space' : shown(first.text)} does not belong inside a rank.`;
  const title = first.meant ? 'Write plain characters' : 'Remove it';
  return [problem(LOOK_ALIKE, first, message, { fixes: () => [{ title, edits, safe: true }] })];
}

export const checkCharacters = (ranks: Rank[]): Problem[] => [...unknownLetters(ranks), ...lookAlikes(ranks)];
