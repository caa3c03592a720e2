import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { createConnection } from 'vscode-languageserver/node';
import { DISK } from '../../workspace/disk/disk-files';
import { filesIn } from '../../workspace/disk/folder-search';
import { uriOf } from '../../workspace/disk/paths';
import { GitIgnores } from '../../workspace/git-ignore';
import type { Host, Timers } from '../host';

/** The protocol library takes one turn of the event loop to read a message, and more to dispatch it. */
const TURNS_PER_MESSAGE = 4;

export const NODE_TIMERS: Timers = {
  async pause() {
    for (let turn = 0; turn < TURNS_PER_MESSAGE; turn++) await setImmediate();
  },
  every: (milliseconds, run) => void setInterval(run, milliseconds).unref(),
};

export function nodeHost(): Host {
  return {
    connect: (options) => createConnection(options),
    disk: DISK,
    async *filesIn(folder, configs) {
      // Like an editor's own search, it passes over a folder that cannot be read.
      for await (const path of filesIn(folder.fsPath, new GitIgnores(DISK, folder), { configs, fail: () => undefined }))
        yield uriOf(path);
    },
    timers: NODE_TIMERS,
    ruleReference: pathToFileURL(join(__dirname, 'rules.md')).href,
    onFailure: (log) => void process.on('unhandledRejection', log),
  };
}
