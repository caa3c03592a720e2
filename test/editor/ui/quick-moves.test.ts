import { START } from '../positions';
import { button, openWithBoard, playAtOnce, textIs } from './session';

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

  it('may be a promotion', async () => {
    const fen = '8/8/P7/7k/8/8/8/4K3 w - - 0 50';
    await openWithBoard('hurried-pawn.fen', fen, fen, 'Play');
    await playAtOnce(['a6a7', 'h5h4', 'a7a8'], 'clicks');
    await button('Rook').click();
    await textIs('R7/8/8/8/7k/8/8/4K3 b - - 0 51');
  });
});
