import assert from 'node:assert/strict';
import { join } from 'node:path';
import { Chess } from 'chessops/chess';
import { fen } from '../support/cli';
import { folderWith } from '../support/folders';
import { randomMovetext } from '../support/pgn';
import { fence, playedFens } from '../support/positions';
import { seeded } from '../support/random-games';
import { withSlip } from '../support/slips';

/** Enough input for two workers, with all that reaches from one part of a file to another. */
function collection() {
  const random = seeded(27);
  const fens = playedFens(random, 5000);
  const repeated = (count: number, make: (index: number) => string) =>
    Array.from({ length: count }, (_, index) => make(index)).join('');
  const spoilt = (index: number) => (index % 499 === 0 ? withSlip(fens[index % 5000], random) : fens[index % 5000]);
  const KINGLESS = '8/8/8/8/8/8/1r6/7R w - - 0 1';
  const line = (index: number) => {
    if (index % 1000 === 1) return `# fen-ignore-next-line\n${KINGLESS}\n`;
    if (index % 4000 === 2) return `# fen-variant: ${index % 8000 === 2 ? 'antichess' : 'standard'}\n`;
    return `${index % 1000 === 3 ? KINGLESS : spoilt(index)}\n`;
  };
  // Comments make up the size without taking time.
  const padding = `${'x'.repeat(2000)}\n`;
  const game = (index: number) =>
    `% ${padding}[Event "${index}"]\n\n${randomMovetext(Chess.default(), random, 6)}${index % 50 ? '' : '4. Ke5 '}*\n\n`;
  const files = {
    'a.fen': `${repeated(9000, line)}# fen-ignore-file halfmove\n`,
    'b.pgn': repeated(800, game),
    'c.csv': `FEN;Moves\r\n${repeated(3000, (index) => `${spoilt(index)};${index % 700 ? '' : 'a1h8'}\r\n`)}`,
    'd.md': repeated(
      300,
      (index) => `**1. e4 e5**\n\n${fence('fen', spoilt(index))}\n**2. Nf3 N${index % 100 ? 'c' : 'b'}6**\n\n`,
    ),
    'e.json': JSON.stringify(
      Array.from({ length: 600 }, (_, index) => ({ fen: spoilt(index) })),
      null,
      1,
    ),
    ...Object.fromEntries(Array.from({ length: 20 }, (_, index) => [`many/${index}.fen`, spoilt(499 * index)])),
    'note.cjs': `if (!require('worker_threads').isMainThread) require('fs').writeSync(2, 'A worker.\\n');`,
    'host.cjs': `const threads = require('worker_threads');
      require('os').availableParallelism = () => 64;
      process.constrainedMemory = () => Number(process.env.LIMIT);
      const { Worker } = threads;
      threads.Worker = function (...args) { require('fs').writeSync(2, 'A worker.\\n'); return new Worker(...args); };`,
    'large.fen': `# ${padding}`.repeat(4000),
    'die.cjs': `const { parentPort } = require('worker_threads');
      if (parentPort) parentPort.postMessage = () => { throw new Error('the cause'); };`,
  };
  return { folder: folderWith(files), sought: fens[77] };
}

describe('several threads', () => {
  const { folder, sought } = collection();
  const PATHS = ['b.pgn', 'a.fen', 'gone.fen', 'c.csv', 'd.md', 'e.json', 'many'];
  const preloading = (name: string) => ({ NODE_OPTIONS: `--require ${JSON.stringify(join(folder, name))}` });

  it('are few on a host with many cores, and fewer within a limit on memory', () => {
    const workersWithin = (limit: number) =>
      fen(folder, ['check', 'large.fen'], '', { ...preloading('host.cjs'), LIMIT: `${limit}` }).stderr.split('A worker')
        .length - 1;
    assert.deepEqual([0, 2 ** 29, 2 ** 27].map(workersWithin), [3, 1, 0]);
  });

  const COMMANDS = [
    ['check', '--all'],
    ['check', '--format=json'],
    ['check', '--format=sarif'],
    ['find', sought],
  ];
  for (const command of COMMANDS) {
    it(`give the output and the exit code of one, for ${command.join(' ')}`, () => {
      const [one, three] = ['1', '3'].map((jobs) =>
        fen(folder, [...command, '--jobs', jobs, ...PATHS], '', preloading('note.cjs')),
      );
      assert.deepEqual(
        [one, three].map(({ stderr }) => stderr.split('A worker.\n').length - 1),
        [0, 2],
      );
      assert.match(one.stdout, /a\.fen[^]*c\.csv[^]*d\.md[^]*e\.json/);
      assert.equal(three.stdout, one.stdout);
      assert.deepEqual([three.status, three.stderr.replaceAll('A worker.\n', '')], [one.status, one.stderr]);
    });
  }

  it('are not started for a small run', () =>
    assert.equal(fen(folder, ['check', '--jobs=4', 'many'], '', preloading('note.cjs')).stderr, ''));

  it('fail the run with the cause if one of them dies', () => {
    const { status, stderr } = fen(folder, ['check', '--jobs=2', 'b.pgn', 'a.fen'], '', preloading('die.cjs'));
    assert.deepEqual([status, stderr], [2, 'fen: a worker thread died: the cause\n']);
  });

  it('need a number from 1', () =>
    assert.match(
      fen(folder, ['check', '--jobs=0', 'many']).stderr,
      /--jobs takes a number of threads from 1, not "0"/,
    ));
});
