import { readFileSync } from 'node:fs';
import { Chess } from 'chessops/chess';
import { article } from '../../test/support/articles';
import { randomMovetext, repertoire } from '../../test/support/pgn';
import { playedFens } from '../../test/support/positions';
import { asPgn, puzzles } from '../../test/support/puzzles';
import { seeded } from '../../test/support/random-games';

/** The benchmark's input, generated from seeded random play. */

const random = seeded(2024);
const FENS = playedFens(random, 100_000);
const GAMES = Array.from({ length: 1000 }, () => randomMovetext(Chess.default(), random, 80));
/** Of a hundred puzzles, 45 are mates in one, 45 in two and 10 in three. */
const PUZZLES = [45, 45, 10].flatMap((count, index) => puzzles(seeded(27 + index), count, index + 1));

const repeated = <T>(items: readonly T[], count: number, write: (item: T, index: number) => string): string =>
  Array.from({ length: count }, (_, index) => write(items[index % items.length], index)).join('');

const ROSTER = '[Site "?"]\n[Date "????.??.??"]\n[Round "?"]\n[White "?"]\n[Black "?"]\n[Result "*"]\n';

export const games = (count: number): string =>
  repeated(GAMES, count, (moves, index) => `[Event "Game ${index}"]\n${ROSTER}\n${moves}*\n\n`);

/** The positions of the file that FEN_POSITIONS names, or else those of random play. Repeats have other move numbers. */
export function positions(count: number): string {
  const path = process.env.FEN_POSITIONS;
  const fens = path ? readFileSync(path, 'utf8').trim().split(/\r?\n/) : FENS;
  const later = (number: string, index: number): string => `${Number(number) + Math.floor(index / fens.length)}`;
  return repeated(fens, count, (fen, index) => `${fen.replace(/\d+$/, (number) => later(number, index))}\n`);
}

export interface Input {
  language: 'fen' | 'pgn' | 'markdown';
  extension: string;
  /** The text at a multiple of its usual size. */
  make(scale: number): string;
  /** The cursor stands at the start of the last match in the first half of the text. */
  cursor: RegExp;
  exports: string[];
}

const PAWN_MOVE = /(?<=\d\. )[a-h][1-8] /g;
const RANKS = /\/\w+\/\w+ [wb] /g;
const PGN = { language: 'pgn', extension: 'pgn' } as const;
const MARKDOWN = { language: 'markdown', extension: 'md' } as const;

export const INPUTS: Record<string, Input> = {
  lines: { language: 'fen', extension: 'fen', make: (scale) => positions(100_000 * scale), cursor: RANKS, exports: [] },
  games: { ...PGN, make: (scale) => games(5500 * scale), cursor: PAWN_MOVE, exports: [] },
  repertoire: { ...PGN, make: (scale) => repertoire(seeded(26), 150_000 * scale), cursor: PAWN_MOVE, exports: [] },
  puzzles: {
    ...PGN,
    make: (scale) => repeated(PUZZLES, 5000 * scale, (puzzle) => `${asPgn(puzzle, puzzle.line)}\n`),
    cursor: RANKS,
    exports: ['worksheet'],
  },
  table: {
    ...MARKDOWN,
    make: (scale) =>
      `| FEN | Task | Solution |\n|---|---|---|\n${repeated(PUZZLES, 5000 * scale, ({ fen, moves, line }) => `| ${fen} | Mate in ${moves} | ${line.join(' ')} |\n`)}`,
    cursor: RANKS,
    exports: ['html', 'markdown'],
  },
  book: {
    ...MARKDOWN,
    make: (scale) => article(seeded(24), 150_000 * scale).text,
    cursor: /(?<=^\*\*\d\d\. )[a-h][1-8] /gm,
    exports: ['html', 'markdown'],
  },
};
