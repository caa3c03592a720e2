import { readFileSync } from 'node:fs';
import { Chess } from 'chessops/chess';
import { parseFen as parseSetup } from 'chessops/fen';
import { makeUci } from 'chessops/util';
import { check } from '../../core';
import { writeRank } from '../../core/fen';
import { isGrave } from '../../core/rules';
import { splitLines } from '../../core/text';
import { randomMovetext } from '../../test/support/pgn';
import { fence, playedFens } from '../../test/support/positions';
import { puzzles } from '../../test/support/puzzles';
import { randomMoves, seeded } from '../../test/support/random-games';
import { withSlip } from '../../test/support/slips';

/** Generated, seeded input: positions and games of random legal play. */

const random = seeded(2024);
const FENS = playedFens(random, 100_000);
const GAMES = Array.from({ length: 1000 }, () => randomMovetext(Chess.default(), random, 80));

export const repeated = (count: number, make: (index: number) => string): string =>
  Array.from({ length: count }, (_, index) => make(index)).join('');

export const fenLines = (count: number): string => repeated(count, (index) => `${FENS[index % FENS.length]}\n`);

/** Each line has a slip that gets an error or a warning. Every tenth has a second one. */
export function faultyLines(count: number): string[] {
  const lines: string[] = [];
  for (let index = 0; lines.length < count; index++) {
    const once = withSlip(FENS[(index * 7) % FENS.length], random);
    const typed = lines.length % 10 === 9 ? withSlip(once, random) : once;
    if (check(typed, { language: 'fen' }).some(({ level }) => isGrave(level))) lines.push(`${typed}\n`);
  }
  return lines;
}

export const games = (count: number): string =>
  repeated(
    count,
    (index) =>
      `[Event "Game ${index}"]\n[Site "?"]\n[Date "????.??.??"]\n[Round "?"]\n[White "?"]\n[Black "?"]\n[Result "*"]\n\n${GAMES[index % GAMES.length]}*\n\n`,
  );

const PROSE = 'A plan is worth more than a move, and the position below shows why the plan comes first.';

/** A section has 12 lines and about 400 characters, with two FENs. */
export const markdown = (sections: number): string =>
  repeated(
    sections,
    (index) =>
      `## Lesson ${index}\n\n${PROSE}\nCompare \`${FENS[2 * index]}\` with it.\n\n${fence('fen', FENS[2 * index + 1])}\n- ${PROSE}\n- Why?\n\n`,
  );

export const PUZZLE_HEADER =
  'PuzzleId,FEN,Moves,Rating,RatingDeviation,Popularity,NbPlays,Themes,GameUrl,OpeningTags\n';

/** Rows in the form of Lichess's puzzle database, each with four moves. */
export function puzzleRows(count: number): string {
  const rows = FENS.slice(0, 10_000).map((fen, index) => {
    const position = Chess.fromSetup(parseSetup(fen).unwrap()).unwrap();
    const moves = Array.from(randomMoves(position, random, 4), makeUci).join(' ');
    return `${index},${fen},${moves},1913,75,94,6230,crushing long middlegame,https://lichess.org/787zsVup/black#48,\n`;
  });
  return repeated(count, (index) => rows[index % rows.length]);
}

/** How many of a hundred rows claim a mate in one, two and three. */
const MATES_PER_HUNDRED = [12, 12, 2];

/** Such rows, with mates among them. */
export function rowsWithClaims(count: number): string {
  const mates = MATES_PER_HUNDRED.flatMap((share, index) => puzzles(seeded(27 + index), 10 * share, index + 1));
  const claiming = mates.map(
    ({ fen, moves, line }) =>
      `m,${fen},${line.join(' ')},1913,75,94,6230,mate mateIn${moves} short,https://lichess.org/787zsVup#48,\n`,
  );
  const rows = [...claiming, ...splitLines(puzzleRows(1000 - claiming.length)).slice(0, -1)];
  // A step that shares no factor with 1000 mixes the kinds.
  return repeated(count, (index) => rows[(index * 387) % 1000]);
}

/** The positions of the file that FEN_POSITIONS names, or else those of random play. Repeats have other move numbers. */
export function realPositions(count: number): string {
  const path = process.env.FEN_POSITIONS;
  const fens = path ? readFileSync(path, 'utf8').trim().split(/\r?\n/) : FENS;
  const later = (number: string, index: number): string => `${Number(number) + Math.floor(index / fens.length)}`;
  return repeated(count, (index) => `${fens[index % fens.length].replace(/\d+$/, (number) => later(number, index))}\n`);
}

/** All different: eight pawns of each side spell the line's number by the ranks that they stand on. */
export function distinctLines(from: number, count: number): string {
  const ranksOfSide = (number: number, pawn: string): string => {
    const digits = [...number.toString(3).padStart(8, '0')];
    return [...'012'].map((rank) => writeRank(digits.map((digit) => (digit === rank ? pawn : '.')).join(''))).join('/');
  };
  const [black, white] = [...'pP'].map((pawn) =>
    Array.from({ length: 3 ** 8 }, (_, number) => ranksOfSide(number, pawn)),
  );
  return repeated(count, (index) => {
    const number = from + index;
    return `7k/${black[Math.floor(number / 3 ** 8)]}/${white[number % 3 ** 8]}/K7 w - - 0 1\n`;
  });
}
