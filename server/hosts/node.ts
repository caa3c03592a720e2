import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { getHeapStatistics, setFlagsFromString } from 'node:v8';
import { createConnection } from 'vscode-languageserver/node';
import { DISK } from '../../cli/disk/disk-files';
import type { Host, Timers } from '../host';

/** The protocol library takes one turn of the event loop to read a message, and more to dispatch it. */
const TURNS_PER_MESSAGE = 4;
const LARGE_HEAP_BYTES = 150_000_000;
const HEAP_POLL_MS = 500;

export const NODE_TIMERS: Timers = {
  async pause() {
    for (let turn = 0; turn < TURNS_PER_MESSAGE; turn++) await setImmediate();
  },
  every: (milliseconds, run) => void setInterval(run, milliseconds).unref(),
};

/** With memory to spare, V8 lets a heap grow fourfold before it collects. That spares a small one pauses; 0 leaves it so. */
function limitHeapGrowth(): void {
  setFlagsFromString(`--heap-growing-percent=${getHeapStatistics().used_heap_size > LARGE_HEAP_BYTES ? 40 : 0}`);
}

export function nodeHost(): Host {
  NODE_TIMERS.every(HEAP_POLL_MS, limitHeapGrowth);
  return {
    connect: (options) => createConnection(options),
    disk: DISK,
    timers: NODE_TIMERS,
    ruleReference: pathToFileURL(join(__dirname, 'rules.md')).href,
    onFailure: (log) => void process.on('unhandledRejection', log),
  };
}
