import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { BlockLines, splitLines, type Extent, type Point } from '../../core/text';
import type { BoardAnswer } from '../../protocol/server';
import { folderWith } from '../../test/support/folders';
import { TestServer, rangeOn, type TestDocument } from '../../test/support/server';
import { recordingMemory } from './results';

/** What the rows about the server share. */

export async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** A server whose `end` gives its peak memory in kilobytes. */
export async function measuredServer(): Promise<{ server: TestServer; end(): Promise<number> }> {
  const memory = join(folderWith({}), 'memory');
  const server = await TestServer.start({ command: [...recordingMemory(memory), 'dist/server.js', '--stdio'] });
  async function end(): Promise<number> {
    void server.connection.sendNotification('exit');
    await once(server.process, 'exit');
    server.stop();
    return Number(readFileSync(memory, 'utf8'));
  }
  return { server, end };
}

/** Where the last match of `target` before a share of the text ends. */
export function pointNear(text: string, share: number, target: RegExp): Point {
  const match = [...text.slice(0, text.length * share).matchAll(new RegExp(target, 'gm'))].at(-1);
  if (!match) throw new Error(`The text has no ${target}.`);
  return new BlockLines(splitLines(text), 0).toPosition(match.index + match[0].length);
}

/** The times of typing a slip and taking it back, with a new line now and then. A sound text must show just that slip. */
export async function keystrokes(
  document: TestDocument,
  { line, character }: Point,
  count: number,
  isSound = true,
): Promise<number[]> {
  const times: number[] = [];
  async function type(range: Extent, text: string, hasProblem?: boolean): Promise<void> {
    const start = performance.now();
    const { length } = await document.change(range, text);
    times.push(performance.now() - start);
    if (isSound && hasProblem !== undefined && length > 0 !== hasProblem)
      throw new Error(`${document.uri} has ${length} problems.`);
  }
  for (let round = 0; times.length < count; round++) {
    await type(rangeOn(line, character), 'K', true);
    await type(rangeOn(line, character, character + 1), '', false);
    if (round % 4) continue;
    await type(rangeOn(line, 0), '\n');
    await type({ start: rangeOn(line, 0).start, end: rangeOn(line + 1, 0).start }, '', false);
  }
  return times;
}

/** The first push may be a partial one. The panel's count of the positions comes only when every block is checked. */
export async function firstCheck(server: TestServer, { uri, diagnostics }: TestDocument): Promise<void> {
  await diagnostics;
  const ask = (): Promise<BoardAnswer> =>
    server.connection.sendRequest('fen/board', { uri, position: rangeOn(0, 0).start });
  while (!(await ask()).ordinal) await setTimeout(100);
}
