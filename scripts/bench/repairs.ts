import { join } from 'node:path';
import { folderWith } from '../../test/support/folders';
import { TestServer, rangeOn } from '../../test/support/server';
import { faultyLines } from './inputs';
import { race } from './race';
import { buildReleasedCli } from './released';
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
  const [before, now] = race(
    [buildReleasedCli(), 'dist/cli.js'].map((cli) => [cli, 'check', file]),
    1,
  );
  yield {
    what: '`fen check` on 20,000 faulty lines, against the release without repairs',
    measured: `${(now / before).toFixed(2)} times the time (${now.toFixed(2)} s against ${before.toFixed(2)} s)`,
    target: 'at most 2',
    isMet: now / before <= 2,
  };
}
