import ignore, { type Ignore } from 'ignore';
import { parse, printParseErrorCode, type ParseError } from 'jsonc-parser';
import { statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { VARIANTS, variantNamed } from '../../core/chess/variants';
import { CODES_AND_GROUPS } from '../../core/rules/catalog';
import { SETTABLE_LEVELS, isSettableLevel, type RuleSettings, type SettableLevel } from '../../core/rules/levels';
import { splitLines } from '../../core/text';
import { list, quote, similarWords } from '../../core/words';
import { readRegularFile } from './descriptors';
import { decodeWhole } from './encoding';
import { UserError, codeOf, reasonOf } from './errors';
import { patternPath } from './paths';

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

function checkedObject(value: unknown, name: string): Record<string, unknown> {
  if (typeof value === 'object' && value !== null && !Array.isArray(value)) return value as Record<string, unknown>;
  throw new UserError(`${name} must be a JSON object`);
}

function parseConfig(text: string, folder: string): Config {
  const errors: ParseError[] = [];
  const json: unknown = parse(text, errors, { allowTrailingComma: true });
  if (errors.length) {
    const fault = printParseErrorCode(errors[0].error)
      .replace(/(?<=.)[A-Z]/g, ' $&')
      .toLowerCase();
    throw new UserError(`line ${splitLines(text.slice(0, errors[0].offset)).length} is not valid JSON (${fault})`);
  }
  const { rules = {}, variant, ignore: patterns = [], ...others } = checkedObject(json, 'the file');
  const unknown = Object.keys(others).find((key) => key !== '$schema');
  if (unknown !== undefined) throw new UserError(`${quote(unknown)} is no key; the keys are ${list(KEYS)}`);
  if (!Array.isArray(patterns) || patterns.some((pattern) => typeof pattern !== 'string')) {
    throw new UserError('"ignore" must be a list of patterns, such as ["drafts/"]');
  }
  const levels = Object.entries(checkedObject(rules, '"rules"')).map(([name, level]) => [
    name,
    checkedLevel(name, level),
  ]);
  return {
    folder,
    rules: Object.fromEntries(levels),
    variant: variant === undefined ? undefined : checkedVariant(variant),
    ignored: ignore().add(patterns),
  };
}

/** Differs once the file has been written, made or removed. */
function stampOf(path: string): string {
  try {
    const stats = statSync(path, { throwIfNoEntry: false });
    return stats ? `${stats.ino} ${stats.size} ${stats.mtimeMs} ${stats.ctimeMs}` : '';
  } catch (error) {
    return codeOf(error);
  }
}

/** Finds the nearest `.fenrc.json` above a file, and reads each only once. */
export class Configs {
  private readonly byFolder = new Map<string, Config | UserError | undefined>();
  private readonly stamps = new Map<string, string>();

  /** Whether a file that was read, or looked for in vain, has changed since. */
  isStale(): boolean {
    return [...this.stamps].some(([path, stamp]) => stampOf(path) !== stamp);
  }

  /** Throws a UserError if that file is broken. */
  nearest(path: string): Config | undefined {
    const found = this.inOrAbove(dirname(resolve(path)));
    if (found instanceof UserError) throw found;
    return found;
  }

  private inOrAbove(folder: string): Config | UserError | undefined {
    if (!this.byFolder.has(folder)) this.byFolder.set(folder, this.read(folder));
    return this.byFolder.get(folder);
  }

  private read(folder: string): Config | UserError | undefined {
    const path = join(folder, CONFIG_NAME);
    this.stamps.set(path, stampOf(path));
    try {
      return parseConfig(decodeWhole(readRegularFile(path)), folder);
    } catch (error) {
      if (!['ENOENT', 'ENOTDIR'].includes(codeOf(error))) return new UserError(`${path}: ${reasonOf(error)}`);
      return dirname(folder) === folder ? undefined : this.inOrAbove(dirname(folder));
    }
  }
}

export const isIgnoredBy = (config: Config | undefined, path: string): boolean =>
  config?.ignored.ignores(patternPath(config.folder, path)) ?? false;
