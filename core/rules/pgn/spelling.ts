import type { Misspelt } from '../../pgn/standard-san';
import { matchAt, minimalEdits, type Token } from '../../text/spans';
import { counted } from '../../text/wording';
import { problem, type Fix, type Problem, type Rule } from '../rule';
import { changeTo } from '../shared';

/** Rules about moves that people understand, but that are not spelt as programs expect. */

export const NON_STANDARD_SAN: Rule = {
  code: 'pgn/non-standard-san',
  level: 'hint',
  explanation:
    'The standard gives each move one spelling, with `x`, `+` and `#` where they are due and no needless square. Some tools compare moves as text. A game of a `.pgn` file gets one hint.',
  example: '1. e4 e5 2. g1-f3 *\n',
  exampleFile: 'pgn',
  fix: 'Writes standard SAN throughout the game.',
};

const CASTLING_ZEROS: Rule = {
  code: 'pgn/castling-zeros',
  level: 'hint',
  explanation: 'PGN writes castling with the letter O, not with zeros. Only the first in a game is shown.',
  example: '1. e4 e5 2. Nf3 Nf6 3. Bc4 Bc5 4. 0-0 *\n',
  exampleFile: 'pgn',
  fix: 'Writes the letter throughout the game.',
};

export const SPELLING_RULES = [NON_STANDARD_SAN, CASTLING_ZEROS];

/** A check sign that stands apart, as in "Qh5 +" or "Qh5!+". Writing another would double it. */
const LATE_SIGN = /[ !?]{0,3}[+#]/y;

/** Reports all the misspelt moves of a game or an EPD line as one problem. `text` is the source that contains them. */
export function checkSpelling(rule: Rule, all: readonly Misspelt[], text: Token): Problem | undefined {
  const moves = all.filter(({ written }) => !matchAt(LATE_SIGN, text.text, written.end - text.start));
  if (moves.length === 0) return undefined;
  const [{ written, san }] = moves;
  const others =
    moves.length > 1 ? ` ${counted(moves.length - 1, 'later move is', 'later moves are')} not standard either.` : '';
  const fixes = (): Fix[] => [
    { title: 'Write standard SAN', edits: moves.flatMap((move) => changeTo(move.written, move.san).edits) },
  ];
  return problem(rule, written, `In standard SAN, ${written.text} is written ${san}.${others}`, { fixes });
}

export function checkCastlingZeros(moves: readonly Token[]): Problem | undefined {
  if (moves.length === 0) return undefined;
  const fixes = (): Fix[] => {
    const edits = moves.flatMap(({ text, start }) => minimalEdits(text, text.replaceAll('0', 'O'), start));
    return [{ title: 'Write castling with the letter O', edits, safe: true }];
  };
  return problem(CASTLING_ZEROS, moves[0], 'PGN writes castling with the letter O, not with zeros.', { fixes });
}
