import { Chess } from 'chessops/chess';
import { randomMovetext } from '../../test/support/pgn';
import { fence, playedFens } from '../../test/support/positions';
import { seeded } from '../../test/support/random-games';

/** Generated, seeded input: positions and games of random legal play. */

const random = seeded(2024);
const FENS = playedFens(random, 100_000);
const GAMES = Array.from({ length: 1000 }, () => randomMovetext(Chess.default(), random, 80));

const repeated = (count: number, make: (index: number) => string): string =>
  Array.from({ length: count }, (_, index) => make(index)).join('');

export const fenLines = (count: number): string => repeated(count, (index) => `${FENS[index % FENS.length]}\n`);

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
