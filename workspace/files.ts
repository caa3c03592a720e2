import type { URI } from 'vscode-uri';
import type { TextSource } from '../core/text';

/** Files on the disk, or those that only an editor can reach. */
export interface Files {
  /** The file that holds a document, if the host can reach it. */
  locate(document: URI): URI | undefined;
  /** Whether the editor reports changes to the file, so that its `stamp` need not be polled. */
  isWatched(file: URI): boolean;
  /** Reads a whole file. The result is undefined if there is no such file. */
  read(file: URI): Promise<Uint8Array | undefined>;
  /** Makes a small file, or replaces it. */
  write(file: URI, text: string): Promise<void>;
  /** Opens a file for reading in chunks, since its text may not fit in memory. */
  open(file: URI): Promise<OpenFile>;
  /** A string that changes whenever the file is written, made or removed. Empty if there is no file. */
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
