import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { delimiter } from 'node:path';
import { Chess } from 'chessops/chess';
import { parseFen } from 'chessops/fen';
import { fenOf, positionAfter } from '../../core/pgn';
import { analysePgn, randomMovetext, setUp } from '../support/pgn';
import { seeded } from '../support/random-games';

/** The FEN after every ply of every game. Debian installs the program in /usr/games. */
function judge(pgn: string): string[][] {
  const output = execFileSync('pgn-extract', ['-s', '--fencomments', '--nofauxep'], {
    input: pgn,
    stdio: 'pipe',
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
    env: { ...process.env, PATH: [process.env.PATH, '/usr/games'].join(delimiter) },
  });
  const games = output.split('[Event ').slice(1);
  return games.map((game) => Array.from(game.matchAll(/\{([^}]*)\}/g), ([, fen]) => fen.trim().replace(/\s+/g, ' ')));
}

const STARTS = {
  'the usual start': 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1',
  'a position rich in castling': 'r3k2r/ppp2ppp/8/3pp3/3PP3/8/PPP2PPP/R3K2R w KQkq - 0 20',
  'a position rich in en passant and promotions': '4k3/p1p1p1p1/8/1P1P1P1P/1p1p1p1p/8/P1P1P1P1/4K3 w - - 0 30',
};
const GAMES = 100;

describe('replay against pgn-extract', () => {
  for (const [name, fen] of Object.entries(STARTS)) {
    it(`gives the same FEN after every ply of ${GAMES} random games from ${name}`, () => {
      const pgn = Array.from({ length: GAMES }, (_, seed) => {
        const position = Chess.fromSetup(parseFen(fen).unwrap()).unwrap();
        return setUp(fen, `${randomMovetext(position, seeded(seed), 160)}*`, `[Event "${seed}"]\n`);
      }).join('\n');
      const { games, problems } = analysePgn(pgn);
      const expected = judge(pgn);
      assert.deepEqual([problems, games.length, expected.length], [[], GAMES, GAMES]);
      games.forEach((game, seed) => {
        const fens = game.moves.map((node) => fenOf(positionAfter(game, node)));
        assert.deepEqual(fens, expected[seed], `seed ${seed}`);
      });
    });
  }
});
