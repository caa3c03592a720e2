import type { URI } from 'vscode-uri';
import type { TextSource } from '../core/text';

/** Files on the disk, or those that only an editor can reach. */
export interface Files {
  /** The file that holds a document, if the host can reach it. */
  locate(document: URI): URI | undefined;
  /** The editor says when it changes, and asking again and again would be costly. */
  isWatched(file: URI): boolean;
  /** Undefined if there is no such file. */
  read(file: URI): Promise<Uint8Array | undefined>;
  /** For a text that may not fit in memory. */
  open(file: URI): Promise<OpenFile>;
  /** Empty if nothing is there. It differs once the file has been written, made or removed. */
  stamp(file: URI): Promise<string>;
  /**
   * The files below a repository's root that git tracks or would add, and the folders that lead to them, as relative
   * paths. They are in lower case, since git may keep the old name of a folder that was renamed only in case. Undefined
   * without git.
   */
  knownToGit(root: URI, onlyBelow?: string): Promise<Set<string> | undefined>;
}

export interface OpenFile extends TextSource {
  close(): void;
}
