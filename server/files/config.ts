import { dirname, join, resolve } from 'node:path';
import ignore, { type Ignore } from 'ignore';
import { getNodeValue, parseTree, printParseErrorCode, type Node, type ParseError } from 'jsonc-parser';
import { readRegularFile, stampOf } from '../../cli/disk/descriptors';
import { patternPath } from '../../cli/disk/paths';
import { VARIANTS, variantNamed } from '../../core/chess';
import {
  CODES_AND_GROUPS,
  SETTABLE_LEVELS,
  isSettableLevel,
  type RuleSettings,
  type SettableLevel,
} from '../../core/rules';
import { BlockLines, list, quote, similarWords, splitLines } from '../../core/text';
import { UserError, codeOf, reasonOf } from './errors';

export const CONFIG_NAME = '.fenrc.json';
const KEYS = ['rules', 'variant', 'ignore'];

export interface Config {
  folder: string;
  rules: RuleSettings;
  variant: string | undefined;
  ignored: Ignore;
}

const suggestion = (word: string, known: readonly string[]): string =>
  similarWords(word, known).map((meant) => `; did you mean ${meant}?`)[0] ?? '';

export function checkedLevel(name: string, level: unknown): SettableLevel {
  if (!CODES_AND_GROUPS.includes(name)) {
    throw new UserError(`${quote(name)} is no rule code or group${suggestion(name, CODES_AND_GROUPS)}`);
  }
  if (isSettableLevel(level)) return level;
  throw new UserError(`the level of ${name} is ${list(SETTABLE_LEVELS, 'or')}, not ${quote(String(level))}`);
}

export function checkedVariant(name: unknown): string {
  if (typeof name === 'string' && variantNamed(name)) return name;
  throw new UserError(
    `the variant is ${list(
      VARIANTS.map(({ id }) => id),
      'or',
    )}, not ${quote(String(name))}`,
  );
}

/** A `.fenrc.json` that cannot be used. */
export class ConfigError extends UserError {
  constructor(
    readonly path: string,
    readonly reason: string,
    readonly range = new BlockLines([''], 0).toRange({ start: 0, end: 0 }),
  ) {
    super(`${path}: ${reason}`);
  }
}

const entriesOf = (node: Node): [key: Node, value: Node][] =>
  (node.children ?? []).map(({ children = [] }) => [children[0], children[1]]);

function parseConfig(text: string, path: string): Config {
  const lines = new BlockLines(splitLines(text), 0);
  function fail({ offset, length }: Pick<Node, 'offset' | 'length'>, reason: string): never {
    throw new ConfigError(path, reason, lines.toRange({ start: offset, end: offset + length }));
  }
  function checked<T>(node: Node, check: () => T): T {
    try {
      return check();
    } catch (error) {
      fail(node, reasonOf(error));
    }
  }
  function readRules(node: Node): RuleSettings {
    if (node.type !== 'object') fail(node, '"rules" must be a JSON object');
    const levels = entriesOf(node).map(([name, level]) => {
      const culprit = CODES_AND_GROUPS.includes(name.value) ? level : name;
      return [name.value, checked(culprit, () => checkedLevel(name.value, getNodeValue(level)))];
    });
    return Object.fromEntries(levels);
  }
  function readPatterns(key: Node, node: Node): Ignore {
    const isList = node.type === 'array' && node.children?.every(({ type }) => type === 'string');
    if (!isList) fail(node, `"${key.value}" must be a list of patterns, such as ["drafts/"]`);
    return ignore().add(getNodeValue(node));
  }

  const errors: ParseError[] = [];
  const root = parseTree(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
  if (errors.length > 0) {
    const fault = printParseErrorCode(errors[0].error)
      .replace(/(?<=.)[A-Z]/g, ' $&')
      .toLowerCase();
    fail(errors[0], `line ${lines.toPosition(errors[0].offset).line + 1} is not valid JSON (${fault})`);
  }
  if (root && root.type !== 'object') fail(root, 'the file must be a JSON object');
  const config: Config = { folder: dirname(path), rules: {}, variant: undefined, ignored: ignore() };
  for (const [key, value] of root ? entriesOf(root) : []) {
    if (key.value === 'rules') config.rules = readRules(value);
    else if (key.value === 'variant') config.variant = checked(value, () => checkedVariant(getNodeValue(value)));
    else if (key.value === 'ignore') config.ignored = readPatterns(key, value);
    else if (key.value !== '$schema') fail(key, `${quote(key.value)} is no key; the keys are ${list(KEYS)}`);
  }
  return config;
}

/** Finds the nearest `.fenrc.json` above a file, and reads each only once. */
export class Configs {
  private readonly byFolder = new Map<string, Config | ConfigError | undefined>();
  private readonly stamps = new Map<string, string>();

  /** Whether a file that was read, or looked for in vain, has changed since. */
  isStale(): boolean {
    return [...this.stamps].some(([path, stamp]) => stampOf(path) !== stamp);
  }

  /** Throws a ConfigError if that file is broken. */
  nearest(path: string): Config | undefined {
    const found = this.inOrAbove(dirname(resolve(path)));
    if (found instanceof ConfigError) throw found;
    return found;
  }

  private inOrAbove(folder: string): Config | ConfigError | undefined {
    if (!this.byFolder.has(folder)) this.byFolder.set(folder, this.read(folder));
    return this.byFolder.get(folder);
  }

  private read(folder: string): Config | ConfigError | undefined {
    const path = join(folder, CONFIG_NAME);
    this.stamps.set(path, stampOf(path));
    try {
      return parseConfig(decodeWhole(readRegularFile(path)), path);
    } catch (error) {
      if (error instanceof ConfigError) return error;
      if (!['ENOENT', 'ENOTDIR'].includes(codeOf(error))) return new ConfigError(path, reasonOf(error));
      return dirname(folder) === folder ? undefined : this.inOrAbove(dirname(folder));
    }
  }
}

export const isIgnoredBy = (config: Config | undefined, path: string): boolean =>
  config?.ignored.ignores(patternPath(config.folder, path)) ?? false;
