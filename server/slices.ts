import { LSPErrorCodes, ResponseError, type CancellationToken } from 'vscode-languageserver';
import type { Block } from '../core/document';
import type { Timers } from './host';
import type { OpenDocument } from './open-document';

/** Long work pauses this often, so that keystrokes and requests get their turn. */
const SLICE_MS = 2;
const LINES_PER_SPLIT = 500;

export const contentModified = (): ResponseError =>
  new ResponseError(LSPErrorCodes.ContentModified, 'The document has changed.');

const cancelled = (): ResponseError => new ResponseError(LSPErrorCodes.RequestCancelled, 'Cancelled.');

/** Tells long work when to pause. */
export class Slices {
  private end = performance.now() + SLICE_MS;

  constructor(private readonly timers: Timers) {}

  get isUsedUp(): boolean {
    return performance.now() >= this.end;
  }

  async next(): Promise<void> {
    await this.timers.pause();
    this.end = performance.now() + SLICE_MS;
  }
}

/** Splits the whole document into blocks, with pauses. Returns false if `isOutdated` stopped the work. */
export async function splitInSlices(
  { blocks }: OpenDocument,
  slices: Slices,
  isOutdated: () => boolean,
): Promise<boolean> {
  while (blocks.splitEnd < blocks.lines.length) {
    blocks.splitTo(blocks.splitEnd + LINES_PER_SPLIT);
    if (!slices.isUsedUp) continue;
    await slices.next();
    if (isOutdated()) return false;
  }
  return true;
}

/**
 * Gives each Markdown block down to `line` its story: the positions and moves above it, from which its own moves may
 * continue. Returns false if `isOutdated` stopped the work.
 */
export async function tellInSlices(
  document: OpenDocument,
  line: number,
  slices: Slices,
  isOutdated: () => boolean,
): Promise<boolean> {
  if (document.container.hasStory && !(await splitInSlices(document, slices, isOutdated))) return false;
  while (!document.isToldTo(line)) {
    document.tellNext();
    if (!slices.isUsedUp) continue;
    await slices.next();
    if (isOutdated()) return false;
  }
  return true;
}

/** Visits the blocks for a request until `visit` returns false. An edit or a cancellation ends the request. */
export async function forEachBlock(
  document: OpenDocument,
  token: CancellationToken,
  visit: (block: Block, index: number) => unknown,
): Promise<void> {
  const { version } = document;
  const slices = new Slices(document.timers);
  const isOutdated = (): boolean => token.isCancellationRequested || document.version !== version;
  let isCurrent = await splitInSlices(document, slices, isOutdated);
  for (let index = 0; isCurrent && index < document.blocks.all.length; index++) {
    document.tellTo(document.blocks.all[index].line);
    if (visit(document.blocks.all[index], index) === false) return;
    if (!slices.isUsedUp) continue;
    await slices.next();
    isCurrent = !isOutdated();
  }
  if (token.isCancellationRequested) throw cancelled();
  if (!isCurrent) throw contentModified();
}

/** Runs a generator to its end, and pauses at a `yield` when a slice is used up. A cancellation ends the request. */
export async function runInSlices<T>(work: Generator<void, T>, timers: Timers, token: CancellationToken): Promise<T> {
  const slices = new Slices(timers);
  while (!token.isCancellationRequested) {
    const { done, value } = work.next();
    if (done) return value;
    if (slices.isUsedUp) await slices.next();
  }
  throw cancelled();
}
