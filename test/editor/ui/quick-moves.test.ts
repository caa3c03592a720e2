import { START } from '../positions';
import assert from 'node:assert/strict';
import { Chess } from 'chess.js';
import { pick, seeded } from '../../support/random-games';
import { boardShows, press, slowDown, vscode, button, openWithBoard, playAtOnce, textIs } from './session';

describe('moves that are made before the last one is written', () => {
  const moves = ['e2e4', 'e7e5', 'g1f3', 'b8c6', 'f3e5', 'c6e5'];

  for (const by of ['drags', 'clicks'] as const) {
    it(`are all played, by ${by}`, async () => {
      await openWithBoard(`hurried-${by}.fen`, START, START, 'Play');
      await playAtOnce(moves, by);
      await textIs('r1bqkbnr/pppp1ppp/8/4n3/4P3/8/PPPP1PPP/RNBQKB1R w KQkq - 0 4');
    });
  }

  it('are all set up', async () => {
    await openWithBoard('hurried-set-up.fen', START, START, 'Set up');
    await playAtOnce(moves.slice(0, 4), 'clicks');
    await textIs('r1bqkbnr/pppp1ppp/2n5/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R w KQkq - 0 1');
  });

  for (const seed of [1, 2, 3]) {
    it(`show at once and are all recorded, in a random game against a slow editor (seed ${seed})`, async () => {
      const fen = 'r3k2r/1P4P1/8/2p2p2/2P2P2/8/1p4p1/R3K2R w KQkq - 0 1';
      const header = `[SetUp "1"]\n[FEN "${fen}"]\n\n`;
      await openWithBoard(`hurried-${seed}.pgn`, `${header}*`, fen, 'Record');
      await slowDown(1500);
      const [game, random] = [new Chess(fen), seeded(seed)];
      for (let ply = 0; ply < 16 && !game.isGameOver(); ply++) {
        const legal = game.moves({ verbose: true });
        const special = legal.filter(({ flags }) => /[kqp]/.test(flags));
        const { from, to, promotion } = game.move(pick(random, special.length > 0 && random() < 0.6 ? special : legal));
        await playAtOnce([from + to], ply % 2 ? 'clicks' : 'drags');
        if (promotion) await press(promotion);
        const pieces = game
          .board()
          .flat()
          .flatMap((piece) => (piece ? `${piece.square} ${piece.color}${piece.type}` : []));
        const labels = await vscode.board
          .getByRole('gridcell')
          .evaluateAll((cells) => cells.map(({ ariaLabel }) => ariaLabel!));
        const shown = labels
          .filter((label) => !label.endsWith('empty'))
          .map((label) => label.replace('knight', 'n').replace(/, (\w)\w+ (\w).*/, ' $1$2'));
        assert.deepEqual(shown, pieces);
      }
      await boardShows(game.fen());
      await slowDown(0);
      assert.deepEqual((await vscode.text()).slice(header.length).match(/[A-Za-z]\S+/g), game.history());
    });
  }

  it('are refused behind one that is refused, and the panel says so', async () => {
    const epd = `${START.slice(0, -4)} bm e4;`;
    await openWithBoard('hurried.epd', epd, START.slice(0, -4), 'Play');
    await slowDown(600_000);
    await playAtOnce(['e2e4', 'e7e5'], 'clicks');
    await vscode.board.getByRole('gridcell', { name: 'e5, black pawn' }).waitFor();
    await slowDown(0);
    await vscode.board.locator('.notice', { hasText: /bm on this line.*not done either/ }).waitFor();
    await vscode.board.getByRole('gridcell', { name: 'e2, white pawn' }).waitFor();
    await textIs(epd);
  });

  it('may be a promotion', async () => {
    const fen = '8/8/P7/7k/8/8/8/4K3 w - - 0 50';
    await openWithBoard('hurried-pawn.fen', fen, fen, 'Play');
    await playAtOnce(['a6a7', 'h5h4', 'a7a8'], 'clicks');
    await button('Rook').click();
    await textIs('R7/8/8/8/7k/8/8/4K3 b - - 0 51');
  });
});
