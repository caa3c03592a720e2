import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { folderWith } from '../../test/support/folders';
import { TestServer, rangeOn, type TestDocument } from '../../test/support/server';
import { fenLines, games, markdown } from './inputs';
import { memoryRow, quantile, recordingMemory, type Row } from './results';

const KEYSTROKES = 200;

interface Case {
  name: string;
  extension: string;
  large: string;
  small: string;
  /** A line on which a typed letter is an error. */
  target: RegExp;
}

const lineNear = (text: string, share: number, target: RegExp): number => {
  const lines = text.split('\n');
  return lines.findLastIndex((line, index) => index <= lines.length * share && target.test(line));
};

/** The p95 of typing a slip and taking it back, with a new line now and then. */
async function keystrokes(document: TestDocument, line: number): Promise<number> {
  const times: number[] = [];
  const time = async (pushed: () => Promise<unknown[]>, problems?: number): Promise<void> => {
    const start = performance.now();
    const { length } = await pushed();
    times.push(performance.now() - start);
    if (problems !== undefined && Math.min(length, 1) !== problems)
      throw new Error(`${document.uri} has ${length} problems.`);
  };
  for (let round = 0; times.length < KEYSTROKES; round++) {
    await time(() => document.change(rangeOn(line, 3), 'K'), 1);
    await time(() => document.change(rangeOn(line, 3, 4), ''), 0);
    if (round % 4) continue;
    await time(() => document.change(rangeOn(line, 0), '\n'));
    await time(() => document.change({ start: rangeOn(line, 0).start, end: rangeOn(line + 1, 0).start }, ''), 0);
  }
  return quantile(times, 0.95);
}

/** The times of hovers that are sent, one after the other, from the opening to the first diagnostics. */
async function hovers(server: TestServer, document: TestDocument, line: number): Promise<number[]> {
  let isChecked = false;
  void document.diagnostics.then(() => (isChecked = true));
  // The clock starts once the text has left us.
  await server.connection.sendNotification('$/opened');
  const times: number[] = [];
  do {
    const start = performance.now();
    if (!(await document.ask('hover', { position: rangeOn(line, 4).start }))) throw new Error('There is no hover.');
    times.push(performance.now() - start);
  } while (!isChecked);
  if (times.length < 2) throw new Error('The check ended before a second hover.');
  return times;
}

async function* rowsOf({ name, extension, large, small, target }: Case): AsyncGenerator<Row> {
  const memory = join(folderWith({}), 'memory');
  const server = await TestServer.start({
    command: [...recordingMemory(memory), 'dist/server.js', '--stdio'],
  });
  const inSmall = await keystrokes(server.open(`file:///small.${extension}`, small), lineNear(small, 0.5, target));
  const [middle, end] = [lineNear(large, 0.5, target), lineNear(large, 1, target)];
  const document = server.open(`file:///large.${extension}`, large);
  const [first, ...later] = await hovers(server, document, end);
  const hover = Math.max(...later);
  // The first push may be a partial one; this request ends only when every block has been looked at.
  await document.ask('codeAction', { range: rangeOn(0, 0), context: { diagnostics: [], only: ['source.fixAll'] } });
  const inLarge = await keystrokes(document, middle);
  void server.connection.sendNotification('exit');
  await once(server.process, 'exit');
  server.stop();
  yield {
    what: `Keystroke to diagnostics, p95, ${name}`,
    measured: `${inLarge.toFixed(1)} ms (100 lines: ${inSmall.toFixed(1)} ms)`,
    target: 'at most 3 times, or 16 ms',
    isMet: inLarge <= Math.max(3 * inSmall, 16),
  };
  yield {
    what: `Slowest hover during the first check, ${name}`,
    measured: `${hover.toFixed(0)} ms (sent along with the text: ${first.toFixed(0)} ms)`,
    target: 'within 50 ms',
    isMet: hover <= 50,
  };
  if (extension === 'fen') yield memoryRow(`Server memory, ${name}`, Number(readFileSync(memory, 'utf8')));
}

export async function* editingRows(): AsyncGenerator<Row> {
  const fen = /^\w+\//;
  yield* rowsOf({
    name: '100,000 FEN lines',
    extension: 'fen',
    large: fenLines(100_000),
    small: fenLines(100),
    target: fen,
  });
  yield* rowsOf({
    name: '10,000 games',
    extension: 'pgn',
    large: games(10_000),
    small: games(6),
    target: /^1\. [a-h]/,
  });
  yield* rowsOf({ name: '1 MB of Markdown', extension: 'md', large: markdown(2800), small: markdown(9), target: fen });
}
