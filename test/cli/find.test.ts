import assert from 'node:assert/strict';
import { SAVED_AS, fen } from '../support/cli';
import { folderWith } from '../support/folders';

const E4 = 'rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR';
const GAME = '[White "Müller"]\n[Black "B"]\n\n1. d4 (1. e4 c5) *\n';

describe('fen find', () => {
  const folder = folderWith({ 'a.pgn': GAME, 'b.fen': `${E4} w KQkq - 0 2 # tempo\n`, 'c.md': 'Nothing.' });
  const IN_GAME = 'a.pgn:4:11: 1. e4, then 1... c5 (Müller – B)\n';

  it('prints the places of a FEN, with or without quotes, or of moves', () => {
    for (const sought of [[`${E4} b KQkq e3 0 1`], `${E4} b KQkq - 3 9`.split(' '), ['1. e4']]) {
      const { status, stdout } = fen(folder, ['find', ...sought, '.']);
      assert.deepEqual([status, stdout], [0, IN_GAME]);
    }
  });

  it('takes a bare placement for either side to move', () =>
    assert.equal(fen(folder, ['find', E4, '.']).stdout, `${IN_GAME}b.fen:1:1: FEN (tempo)\n`));

  it('reads a file however it is saved', () => {
    const files = Object.fromEntries(Object.values(SAVED_AS).map((save, index) => [`${index}.pgn`, save(GAME)]));
    const { stdout } = fen(folderWith(files), ['find', E4, '.']);
    assert.equal(stdout.replace(/^\d/gm, 'a'), IN_GAME.repeat(Object.keys(files).length));
  });

  it('writes JSON, also for standard input', () => {
    const { stdout } = fen(folder, ['find', E4, '--format', 'json', '--stdin-filename', 'x.pgn'], '1. e4 *');
    const place = { file: 'x.pgn', line: 1, column: 4, endLine: 1, endColumn: 6 };
    assert.deepEqual(JSON.parse(stdout), [{ ...place, label: '1. e4', next: null, title: '' }]);
  });

  it('exits 1 without a place, and 2 with the cause if it cannot search', () => {
    const outcome = (...args: string[]) => {
      const { status, stderr } = fen(folder, ['find', ...args]);
      return `${status} ${stderr}`;
    };
    assert.match(outcome('1. a3', '.'), /^1 The position is not in 3 files/);
    assert.match(outcome(E4.replace('4P3', '4P2'), '.'), /^2 fen: the position to find cannot be read: Rank 4/);
    assert.match(outcome(E4, 'gone.pgn'), /^2 fen: gone.pgn: /);
    assert.match(outcome(), /^2 fen: give a FEN/);
  });
});
