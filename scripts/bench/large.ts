import assert from 'node:assert/strict';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { folderWith } from '../../test/support/folders';
import { repertoire } from '../../test/support/pgn';
import { fence } from '../../test/support/positions';
import { seeded } from '../../test/support/random-games';
import { largeSamples } from '../../test/support/samples';
import { TestServer, rangeOn } from '../../test/support/server';
import { growthRow } from './command-line';
import { faultyLines, fenLines, games } from './inputs';
import { race } from './race';
import { memoryRow, peakOfCheck, quantile, type Row } from './results';
import { firstCheck, keystrokes, measuredServer, pointNear, timed } from './server';

/** One big block, one long line, and files that have only just been opened or are all wrong. */

/** Where a typed letter is an error: before a pawn's move, or in the first rank of a FEN. */
const SLIP = /(?<=\d\. )(?=[a-h][1-8] )|(?<=^|[ `])\w(?=\w*(?:\/\w+){7} )/;
const MEGABYTE = 1_000_000;
const QUICK_KEY_MS = 10;

const timeRow = (what: string, milliseconds: number, most: number): Row => ({
  what,
  measured: `${milliseconds.toFixed(1)} ms`,
  target: `within ${most} ms`,
  isMet: milliseconds <= most,
});

async function* blockRows(): AsyncGenerator<Row> {
  const [small, large] = [10_000, MEGABYTE].map((length) => largeSamples(seeded(16), length));
  for (const [name, { extension }] of Object.entries(large)) {
    const server = await TestServer.start();
    const medians: number[] = [];
    for (const { text } of [small[name], large[name]]) {
      const document = server.open(`file:///${text.length}.${extension}`, text);
      await firstCheck(server, document);
      medians.push(quantile(await keystrokes(document, pointNear(text, 0.5, SLIP), 60), 0.5));
    }
    server.stop();
    yield {
      what: `Keystroke to diagnostics, one ${name} of 1 MB`,
      measured: `${medians[1].toFixed(0)} ms (10 KB: ${medians[0].toFixed(1)} ms)`,
      target: 'at most 5 times, or 50 ms',
      isMet: medians[1] <= Math.max(5 * medians[0], 50),
    };
  }
}

async function* repertoireRows(): AsyncGenerator<Row> {
  const text = repertoire(seeded(16), 1.8 * MEGABYTE);
  const position = pointNear(text, 0.5, SLIP);
  const server = await TestServer.start();
  const document = server.open('file:///repertoire.pgn', text);
  await firstCheck(server, document);
  const board = (): Promise<unknown> => server.connection.sendRequest('fen/board', { uri: document.uri, position });
  const hover = (): Promise<unknown> => document.ask('hover', { position });
  /** One key, and the requests that an editor with an open panel then sends. A later key may cancel them. */
  const key = (): Promise<unknown> =>
    Promise.all([
      document.change(rangeOn(position.line + 1, 0), ' '),
      board(),
      hover(),
      document.ask('documentSymbol'),
    ]);

  const times: Record<'one' | 'eleven' | 'hover' | 'step', number[]> = { one: [], eleven: [], hover: [], step: [] };
  for (let round = 0; round < 11; round++) {
    times.one.push(await timed(key));
    times.hover.push(await timed(hover));
    times.step.push(await timed(board));
    for (let count = 0; count < 10; count++) {
      key().catch(() => undefined);
      await setTimeout(QUICK_KEY_MS);
    }
    times.eleven.push(await timed(key));
  }
  server.stop();
  const [one, eleven] = [times.one, times.eleven].map((samples) => quantile(samples, 0.5));
  yield {
    what: 'The last of eleven quick keys in a 1.8 MB game',
    measured: `${eleven.toFixed(0)} ms (one key: ${one.toFixed(0)} ms)`,
    target: 'at most 2 times',
    isMet: eleven <= 2 * one,
  };
  yield timeRow('A hover in that game after an edit', quantile(times.hover, 0.5), 16);
  yield timeRow('A step on the panel there', quantile(times.step, 0.5), 16);
}

async function* justOpenedRows(): AsyncGenerator<Row> {
  const server = await TestServer.start();
  // The check starts at the edits and wraps round, so a problem just above them appears only when it is over.
  const lines = fenLines(100_000).split('\n').with(49_900, 'x').join('\n');
  const times: number[] = [];
  for (let round = 0; times.length < 200; round++) {
    const document = server.open(`file:///${round}.fen`, lines);
    await document.ask('hover', { position: rangeOn(50_000, 1).start });
    const typed = await keystrokes(document, { line: 50_000, character: 1 }, 40, false);
    if ((await document.change(rangeOn(50_000, 0), '')).length > 0)
      throw new Error('The first check was already over.');
    times.push(...typed);
    await document.close();
  }
  yield timeRow('Keystroke, p95, 100,000 lines during the first check', quantile(times, 0.95), 16);

  const json = JSON.stringify(fenLines(180_000).split('\n'));
  const document = server.open('file:///a.json', json, 'json');
  await document.diagnostics;
  const hovers: number[] = [];
  for (const share of [0.1, 0.5, 0.9]) {
    const position = { line: 0, character: json.indexOf('/', json.length * share) - 1 };
    hovers.push(await timed(async () => assert.ok(await document.ask('hover', { position }))));
  }
  server.stop();
  yield timeRow('Slowest hover in a 10 MB line of JSON', Math.max(...hovers), 50);
}

async function* allFaultyRows(): AsyncGenerator<Row> {
  const part = faultyLines(10_000).join('');
  const text = part.repeat(Math.round((45 * MEGABYTE) / part.length));
  const position = pointNear(text.slice(0, 30 * part.length), 1, SLIP);
  const { server, end } = await measuredServer();
  const document = server.open('file:///faulty.fen', text);
  await firstCheck(server, document);
  const times = await keystrokes(document, position, 100, false);
  yield memoryRow('Server memory, 45 MB of faulty lines', await end(), 500);
  yield timeRow('Keystroke there, p95', quantile(times, 0.95), 50);
}

function* commandRows(): Generator<Row> {
  const ignoring = (count: number): string =>
    fence('fen', fenLines(count).replace(/^(.+) [wb] /gm, '# fen-ignore-next-line side\n$1 x '));
  const folder = folderWith({
    'line.pgn': games(36_000).replaceAll('\n', ' '),
    'few.md': ignoring(2000),
    'many.md': ignoring(20_000),
  });
  yield memoryRow('`fen check` memory on 20 MB of PGN in one line', peakOfCheck(join(folder, 'line.pgn')));
  const [few, many] = race(['few.md', 'many.md'].map((name) => ['dist/cli.js', 'check', join(folder, name)]));
  yield growthRow('ignore comments in one block', few, many);
}

export const LARGE_PARTS = {
  blocks: blockRows,
  repertoire: repertoireRows,
  'just-opened': justOpenedRows,
  'all-faulty': allFaultyRows,
  'one-block': commandRows,
};
