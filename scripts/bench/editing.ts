import { TestServer, rangeOn, type TestDocument } from '../../test/support/server';
import { fenLines, games, markdown } from './inputs';
import { memoryRow, quantile, type Row } from './results';
import { firstCheck, keystrokes, measuredServer, pointNear } from './server';

const KEYSTROKES = 200;

interface Case {
  name: string;
  extension: string;
  large: string;
  small: string;
  /** Text after which a typed letter is an error. */
  target: RegExp;
}

/** The times of hovers that are sent, one after the other, from the opening to the first diagnostics. */
async function hovers(server: TestServer, document: TestDocument, line: number): Promise<number[]> {
  let isChecked = false;
  void document.diagnostics.then(() => (isChecked = true));
  // This resolves only after the document's text has been written, so sending that is not timed.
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
  const { server, end } = await measuredServer();
  const p95 = async (document: TestDocument, text: string): Promise<number> =>
    quantile(await keystrokes(document, pointNear(text, 0.5, target), KEYSTROKES), 0.95);
  const inSmall = await p95(server.open(`file:///small.${extension}`, small), small);
  const last = pointNear(large, 1, target).line;
  const document = server.open(`file:///large.${extension}`, large);
  const [first, ...later] = await hovers(server, document, last);
  const hover = Math.max(...later);
  await firstCheck(server, document);
  const inLarge = await p95(document, large);
  const memory = await end();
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
  if (extension === 'fen') yield memoryRow(`Server memory, ${name}`, memory);
}

export async function* editingRows(): AsyncGenerator<Row> {
  const fen = /^\w(?=\w*\/)/;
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
    target: /^1\. (?=[a-h])/,
  });
  yield* rowsOf({ name: '1 MB of Markdown', extension: 'md', large: markdown(2800), small: markdown(9), target: fen });
}
