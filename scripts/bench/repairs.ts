import { join } from 'node:path';
import { folderWith } from '../../test/support/folders';
import { TestServer, rangeOn } from '../../test/support/server';
import { faultyLines, fenLines } from './inputs';
import { race } from './race';
import { quantile, type Row } from './results';

const REQUESTS = 1000;

async function fixTimes(): Promise<number[]> {
  const server = await TestServer.start({ command: ['dist/server.js', '--stdio'] });
  const document = server.open('file:///faulty.fen', faultyLines(REQUESTS).join(''));
  await document.diagnostics;
  const times: number[] = [];
  for (let line = 0; line < REQUESTS; line++) {
    const start = performance.now();
    await document.ask('codeAction', {
      range: rangeOn(line, 0, 200),
      context: { diagnostics: [], only: ['quickfix'] },
    });
    times.push(performance.now() - start);
  }
  server.stop();
  return times;
}

export async function* repairRows(): AsyncGenerator<Row> {
  const times = await fixTimes();
  const slowest = Math.max(...times);
  yield {
    what: 'The quick fixes of a faulty FEN, slowest of 1,000',
    measured: `${slowest.toFixed(0)} ms (median: ${quantile(times, 0.5).toFixed(1)} ms)`,
    target: 'within 50 ms',
    isMet: slowest <= 50,
  };
  const file = join(folderWith({ 'faulty.fen': faultyLines(20_000).join('') }), 'faulty.fen');
  const sound = join(folderWith({ 'sound.fen': fenLines(20_000) }), 'sound.fen');
  const [ofFaulty] = race([['dist/cli.js', 'check', file]], 1);
  const [ofSound] = race([['dist/cli.js', 'check', sound]]);
  yield {
    what: '`fen check` on 20,000 faulty lines, against as many sound ones',
    measured: `${(ofFaulty / ofSound).toFixed(1)} times the time (${ofFaulty.toFixed(2)} s against ${ofSound.toFixed(2)} s)`,
    target: 'at most 15',
    isMet: ofFaulty / ofSound <= 15,
  };
}
