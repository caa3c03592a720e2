import type { Container } from '../document/split/container';
import type { CheckOptions } from '../document/split/context';
import type { ProblemWithLines } from '../document/whole-file/problem-with-lines';
import type { Style } from '../draw/picture';
import type { TextSource } from '../text/text-source';

export const TARGETS = ['html', 'markdown', 'worksheet'] as const;
export type Target = (typeof TARGETS)[number];

/** Who plays the first move in a table's row. */
export const FIRST_MOVES = ['solver', 'opponent'] as const;
export type FirstMove = (typeof FIRST_MOVES)[number];

/** Positions count from 1, and both ends belong to the range. */
export interface PositionRange {
  first: number;
  last: number;
}

/** Access to files. Paths are relative to one folder, and have forward slashes. */
export interface Folder {
  /** Returns a file's bytes, or undefined if there is no such file. Reading may stop after `enough` bytes. */
  read(path: string, enough?: number): Promise<Uint8Array | undefined>;
  /** The absolute path with its symbolic links followed. Undefined if nothing is there. */
  realPath(path: string): Promise<string | undefined>;
  /** Writes a file, and creates any missing folders on its path. A write that fails leaves the file unchanged. */
  write(path: string, bytes: Uint8Array): Promise<void>;
  /** The files in a folder. Empty if there is no such folder. */
  list(path: string): Promise<string[]>;
}

export interface ExportJob {
  target: Target;
  source: TextSource;
  container: Container;
  /** The source's file name. `folder` is its folder, from which images are read. */
  name: string;
  folder: Pick<Folder, 'read' | 'realPath'>;
  /** The path from `folder` up to its workspace or repository, such as `../../`. */
  root: string;
  /**
   * `name` is the exported file's name. `wayBack` is the path from its folder to the source's folder, which ends in a
   * slash, or is empty if the two are the same.
   */
  out: { name: string; wayBack: string };
  check: CheckOptions;
  style: Style;
  /** The language of the page's own words. It wins over the front matter's. */
  lang?: string;
  range?: PositionRange;
  /** Who plays the first move in a table's rows. If this is absent, it is inferred from the moves. */
  firstMove?: FirstMove;
}

/** An error or a warning about a line of the source, counted from 1. */
export interface ExportMessage {
  line: number;
  message: string;
}

export interface TableReading {
  firstMove: FirstMove;
  /** A clause such as "line 7 has an odd number of moves". */
  reason: string;
}

export interface Publication {
  text: string;
  /** The board images by file name, for a folder of their own beside the exported file. */
  images?: { folder: string; files: Map<string, string> };
  warnings: ExportMessage[];
  /** For a table: who was taken to move first, and why. */
  reading?: TableReading;
}

export type Outcome = Publication | { errors: ExportMessage[] };

export const messagesOf = (errors: readonly ProblemWithLines[]): ExportMessage[] =>
  errors.map(({ problem, lines }) => ({ line: lines.toPosition(problem.start).line + 1, message: problem.message }));

export const stemOf = (name: string): string => name.replace(/(?<=.)\.\w+$/, '');

/** The relative path between two absolute ones, such as `../lessons/`. Empty if they are the same. */
export function wayBetweenPaths(from: string, to: string): string {
  // A Windows drive letter may be in upper or lower case.
  const namesIn = (path: string): string[] =>
    path
      .replace(/^\/?[A-Z]:/, (drive) => drive.toLowerCase())
      .split('/')
      .filter(Boolean);
  const [here, there] = [namesIn(from), namesIn(to)];
  let shared = 0;
  while (shared < here.length && here[shared] === there[shared]) shared++;
  const names = [...here.slice(shared).fill('..'), ...there.slice(shared)];
  return names.map((name) => `${name}/`).join('');
}

export const RANGE_WANTED = 'a range such as 7-12, 7- or 7';

export function parseRange(text: string): PositionRange | undefined {
  const [, from, dash, to] = /^(\d*)\s*([-–]?)\s*(\d*)$/.exec(text.trim()) ?? [];
  if ((!from && !to) || (!dash && to)) return undefined;
  const range = { first: Number(from || 1), last: dash ? Number(to || Infinity) : Number(from) };
  return range.first >= 1 && range.first <= range.last ? range : undefined;
}
