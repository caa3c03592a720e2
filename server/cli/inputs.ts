import { readdirSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { isatty } from 'node:tty';
import type { Container } from '../../core/document/container';
import { containerFor, languageOfPath } from '../../core/document/languages';
import type { RuleSettings } from '../../core/rules/levels';
import { GROUPS } from '../../core/rules/rule';
import { Configs, checkedLevel, checkedVariant, isIgnoredBy } from '../files/config';
import { UserError, reasonOf } from '../files/errors';
import { GitIgnores } from '../files/git-ignore';
import { Source } from '../files/source';
import type { CheckSettings } from '../settings';
import { complain } from './output';

/** The options that `check` and `fix` share. */
export const INPUT_OPTIONS = {
  rule: { type: 'string', multiple: true },
  variant: { type: 'string' },
  'stdin-filename': { type: 'string' },
} as const;

export interface InputOptions {
  rule?: string[];
  variant?: string;
  'stdin-filename'?: string;
}

export interface Input {
  name: string;
  /** Undefined for standard input. */
  path: string | undefined;
  source: Source;
  container: Container;
  settings: CheckSettings;
}

export function readRuleFlags(flags: readonly string[] = []): RuleSettings {
  const entries = flags.map((flag) => {
    const [name, level] = flag.split(/=(.*)/s);
    if (level === undefined)
      throw new UserError(`--rule takes CODE=LEVEL, such as --rule ${name || 'unreachable'}=off`);
    return [name, checkedLevel(name, level)];
  });
  return Object.fromEntries(entries);
}

const ALL_OFF: RuleSettings = Object.fromEntries(GROUPS.map((group) => [group, 'off']));

type Fail = (path: string, error: unknown) => void;

/** Links to folders are not followed, since they may form a loop. */
function* filesIn(folder: string, gitIgnores: GitIgnores, fail: Fail): Generator<string> {
  let entries;
  try {
    entries = readdirSync(folder, { withFileTypes: true }).sort((a, b) => (a.name < b.name ? -1 : 1));
  } catch (error) {
    return fail(folder, error);
  }
  for (const entry of entries) {
    const path = join(folder, entry.name);
    const isFolder = entry.isDirectory();
    const isWanted = isFolder
      ? entry.name !== '.git'
      : languageOfPath(path) && (entry.isFile() || entry.isSymbolicLink());
    if (!isWanted || gitIgnores.ignores(path, isFolder)) continue;
    if (isFolder) yield* filesIn(path, gitIgnores, fail);
    else yield path;
  }
}

function* filesNamed(paths: readonly string[], fail: Fail): Generator<string> {
  for (const path of paths) {
    try {
      if (path !== '-' && statSync(path).isDirectory()) yield* filesIn(path, new GitIgnores(path), fail);
      else yield path;
    } catch (error) {
      fail(path, error);
    }
  }
}

/** Visits every file once. One that fails is named and the rest go on; the result says whether all went well. */
export function forEachInput(paths: readonly string[], options: InputOptions, visit: (input: Input) => void): boolean {
  if (paths.length === 0 && isatty(0)) throw new UserError('name a file or a folder, or pipe text in; see fen --help');
  const flags = readRuleFlags(options.rule);
  const variant = options.variant === undefined ? undefined : checkedVariant(options.variant);
  const configs = new Configs();
  const seen = new Set<string>();
  const complaints = new Set<string>();
  const complainOnce = (message: string): void => {
    if (!complaints.has(message)) complain(message);
    complaints.add(message);
  };
  const fail: Fail = (path, error) => complainOnce(`${path}: ${reasonOf(error)}`);

  for (const file of filesNamed(paths.length ? paths : ['-'], fail)) {
    if (seen.size === seen.add(resolve(file)).size) continue;
    const path = file === '-' ? undefined : file;
    const name = path ?? options['stdin-filename'] ?? '<stdin>';
    let config;
    try {
      config = configs.nearest(name);
    } catch (error) {
      complainOnce(reasonOf(error));
      continue;
    }
    const isIgnored = isIgnoredBy(config, name);
    if (isIgnored && path !== undefined) continue;
    // Ignored standard input is still read, so that `fix` passes it through.
    const rules = [config?.rules ?? {}, flags, ...(isIgnored ? [ALL_OFF] : [])];
    let source: Source | undefined;
    try {
      source = new Source(path);
      const container = containerFor(languageOfPath(name) ?? 'fen', name);
      visit({ name, path, source, container, settings: { rules, variant: variant ?? config?.variant } });
    } catch (error) {
      fail(name, error);
    } finally {
      source?.close();
    }
  }
  return complaints.size === 0;
}
