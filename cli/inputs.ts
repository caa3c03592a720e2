import { isatty } from 'node:tty';
import { FEN_LINES, containerFor, type CheckOptions, type Container } from '../core/document';
import { ALL_OFF, checkedLevel, checkedNotation, checkedVariant, type RuleSettings } from '../core/rules';
import { quote } from '../core/text';
import { isIgnoredBy, optionsOf } from '../workspace/config';
import { Configs } from '../workspace/configs';
import { DiskFile } from '../workspace/disk/disk-file';
import { DISK } from '../workspace/disk/disk-files';
import type { Fail } from '../workspace/disk/folder-search';
import { uriOf } from '../workspace/disk/paths';
import { UserError, reasonOf } from '../workspace/errors';
import { filesNamed } from './file-search';
import { guessEncoding } from './guess-encoding';
import { complain } from './output';
import { holdsFen } from './unchecked';

/** The command-line options that say how files are to be read. */
export const READING_OPTIONS = {
  variant: { type: 'string' },
  notation: { type: 'string' },
  encoding: { type: 'string' },
  'stdin-filename': { type: 'string' },
} as const;

/** The options that `check`, `fix` and `export` share. */
export const INPUT_OPTIONS = { ...READING_OPTIONS, rule: { type: 'string', multiple: true } } as const;

export interface InputOptions {
  rule?: string[];
  variant?: string;
  notation?: string;
  encoding?: string;
  'stdin-filename'?: string;
  /** If true, the search of a folder also looks for FENs in files of unchecked kinds, for the summary to name. */
  reportsUncheckedFiles?: boolean;
}

export interface InputFile {
  name: string;
  /** Undefined for standard input. */
  path: string | undefined;
  source: DiskFile;
  container: Container;
  settings: CheckOptions;
}

function readRuleFlags(flags: readonly string[] = []): RuleSettings {
  const entries = flags.map((flag) => {
    const [name, level] = flag.split(/=(.*)/s);
    if (level === undefined)
      throw new UserError(`--rule takes CODE=LEVEL, such as --rule ${name || 'unreachable'}=off`);
    return [name, checkedLevel(name, level)];
  });
  return Object.fromEntries(entries);
}

function checkedEncoding(label: string): string {
  try {
    return new TextDecoder(label).encoding;
  } catch {
    throw new UserError(`--encoding takes a name such as utf-8, windows-1251 or shift_jis, not ${quote(label)}`);
  }
}

const NAMELESS = '<stdin>';

export const NO_FILES =
  'No file was checked: none is a .fen, .epd, .pgn or .md file that is not ignored. Name other files, or list them under "include" in .fenrc.json.';

export interface Visits {
  visited: number;
  /** False if any file could not be read or processed. */
  ranAll: boolean;
  /** With `reportsUncheckedFiles`, the files that hold FENs and were not visited. */
  passedOver: string[];
}

/** An error that ends the whole run. Any other error ends only the work on the current file. */
export class FatalError extends Error {}

/** Calls `visit` once for each file. If a file fails, `report` gets a message about it and the run goes on. */
export async function forEachInput(
  paths: readonly string[],
  options: InputOptions,
  visit: (input: InputFile) => void | Promise<void>,
  report = complain,
): Promise<Visits> {
  if (paths.length === 0 && isatty(0)) throw new UserError('name a file or a folder, or pipe text in; see fen --help');
  const flags = readRuleFlags(options.rule);
  const variant = options.variant === undefined ? undefined : checkedVariant(options.variant);
  const notation = options.notation === undefined ? undefined : checkedNotation(options.notation);
  const encoding = options.encoding === undefined ? undefined : checkedEncoding(options.encoding);
  const configs = new Configs(DISK);
  const seen = new Set<string>();
  let visited = 0;
  const complaints = new Set<string>();
  const complainOnce = (message: string): void => {
    if (!complaints.has(message)) report(message);
    complaints.add(message);
  };
  const fail: Fail = (path, error) => complainOnce(`${path}: ${reasonOf(error)}`);

  const others = options.reportsUncheckedFiles ? { isOfInterest: holdsFen, found: [] } : undefined;

  for await (const file of filesNamed(paths.length ? paths : ['-'], { configs, fail, others })) {
    // Files are compared by URI, whose drive letter is always in lower case, so that "C:" and "c:" are the same.
    const key = uriOf(file).toString();
    if (seen.has(key)) continue;
    seen.add(key);
    const path = file === '-' ? undefined : file;
    const name = path ?? options['stdin-filename'] ?? NAMELESS;
    let config;
    try {
      config = await configs.nearest(uriOf(name));
    } catch (error) {
      complainOnce(reasonOf(error));
      continue;
    }
    const isIgnored = isIgnoredBy(config, uriOf(name));
    if (isIgnored && path !== undefined) continue;
    // Ignored standard input is still read, so that `fix` passes it through.
    const own = optionsOf(config, uriOf(name));
    const rules = [...own.rules, flags, ...(isIgnored ? [ALL_OFF] : [])];
    let source: DiskFile | undefined;
    try {
      source = await DiskFile.open(path, encoding === undefined ? guessEncoding : () => encoding);
      if (source.isArchive && !isIgnored)
        throw new UserError('it is compressed; unpack it, or save a spreadsheet as CSV');
      const container = name === NAMELESS ? FEN_LINES : containerFor(undefined, name, source);
      const settings = { rules, variant: variant ?? own.variant, notation: notation ?? own.notation };
      await visit({ name, path, source, container, settings });
      visited += Number(!isIgnored);
    } catch (error) {
      if (error instanceof FatalError) throw error;
      fail(name, error);
    } finally {
      source?.close();
    }
  }
  const passedOver = others?.found.filter((path) => !seen.has(uriOf(path).toString())) ?? [];
  return { visited, ranAll: complaints.size === 0, passedOver };
}
