import type { Connection, ConnectionOptions } from 'vscode-languageserver';
import type { URI } from 'vscode-uri';
import type { Configs } from '../workspace/configs';
import type { Files } from '../workspace/files';

/** All that the server needs from the platform that it runs on. */
export interface Host {
  connect(options: ConnectionOptions): Connection;
  /** The files on the disk. A browser has none. */
  disk?: Files;
  /** Lists the files in a folder on the disk that `fen check` would take when it is given that folder. */
  filesIn?(folder: URI, configs: Configs): AsyncIterable<URI>;
  timers: Timers;
  /** The address of the rule reference. */
  ruleReference?: string;
  /** Passes unhandled promise rejections to `log`. */
  onFailure(log: (error: unknown) => void): void;
}

export interface Timers {
  /** Lets waiting messages be handled. */
  pause(): Promise<void>;
  /** Repeats for as long as the server runs, without keeping it alive. */
  every(milliseconds: number, run: () => void): void;
}
