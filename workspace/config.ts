import ignore, { type Ignore } from 'ignore';
import { getNodeValue, parseTree, printParseErrorCode, type Node, type ParseError } from 'jsonc-parser';
import { Utils, type URI } from 'vscode-uri';
import type { CheckOptions } from '../core/document';
import { CODES_AND_GROUPS, checkedLevel, checkedNotation, checkedVariant, type RuleSettings } from '../core/rules';
import { BlockLines, list, quote, splitLines } from '../core/text';
import { UserError, reasonOf } from './errors';
import { pathWithin } from './uris';

export const CONFIG_NAME = '.fenrc.json';
const KEYS = ['rules', 'variant', 'notation', 'ignore', 'include', 'overrides'];
const OVERRIDE_KEYS = ['files', 'rules', 'variant', 'notation'];

/** What the top of the file sets for all files, and an entry of `overrides` for some. */
interface Choices {
  rules?: RuleSettings;
  variant?: string;
  notation?: string;
}

interface Override extends Choices {
  files: Ignore;
}

export interface Config extends Choices {
  folder: URI;
  overrides: Override[];
  ignored: Ignore;
  included: Ignore;
}

/** A `.fenrc.json` that cannot be used. */
export class ConfigError extends UserError {
  constructor(
    readonly uri: URI,
    readonly reason: string,
    readonly range = new BlockLines([''], 0).toRange({ start: 0, end: 0 }),
  ) {
    super(`${uri.fsPath}: ${reason}`);
  }
}

const entriesOf = (node: Node): [key: Node, value: Node][] =>
  (node.children ?? []).map(({ children = [] }) => [children[0], children[1]]);

export function parseConfig(text: string, uri: URI): Config {
  const lines = new BlockLines(splitLines(text), 0);
  function fail({ offset, length }: Pick<Node, 'offset' | 'length'>, reason: string): never {
    throw new ConfigError(uri, reason, lines.toRange({ start: offset, end: offset + length }));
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
  function readChoice(choices: Choices, key: Node, value: Node, keys: readonly string[]): void {
    if (key.value === 'rules') choices.rules = readRules(value);
    else if (key.value === 'variant') choices.variant = checked(value, () => checkedVariant(getNodeValue(value)));
    else if (key.value === 'notation') choices.notation = checked(value, () => checkedNotation(getNodeValue(value)));
    else fail(key, `${quote(key.value)} is no key; the keys are ${list(keys)}`);
  }
  function readOverride(node: Node): Override {
    const entries = node.type === 'object' ? entriesOf(node) : [];
    const files = entries.findLast(([key]) => key.value === 'files');
    if (!files) fail(node, 'each entry of "overrides" must be a JSON object with "files"');
    const override: Override = { files: readPatterns(...files) };
    for (const [key, value] of entries) if (key.value !== 'files') readChoice(override, key, value, OVERRIDE_KEYS);
    return override;
  }
  function readOverrides(node: Node): Override[] {
    if (node.type !== 'array')
      fail(node, '"overrides" must be a list, such as [{ "files": ["anti/"], "variant": "antichess" }]');
    return (node.children ?? []).map(readOverride);
  }

  const errors: ParseError[] = [];
  const root = parseTree(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
  if (errors.length > 0) {
    const reason = printParseErrorCode(errors[0].error)
      .replace(/(?<=.)[A-Z]/g, ' $&')
      .toLowerCase();
    fail(errors[0], `line ${lines.toPosition(errors[0].offset).line + 1} is not valid JSON (${reason})`);
  }
  if (root && root.type !== 'object') fail(root, 'the file must be a JSON object');
  const config: Config = { folder: Utils.dirname(uri), overrides: [], ignored: ignore(), included: ignore() };
  for (const [key, value] of root ? entriesOf(root) : []) {
    if (key.value === 'overrides') config.overrides = readOverrides(value);
    else if (key.value === 'ignore') config.ignored = readPatterns(key, value);
    else if (key.value === 'include') config.included = readPatterns(key, value);
    else if (key.value !== '$schema') readChoice(config, key, value, KEYS);
  }
  return config;
}

/** What the settings choose for one file. A later entry of `overrides` wins. */
export function optionsOf(config: Config | undefined, file: URI): CheckOptions {
  const matching = config?.overrides.filter(({ files }) => files.ignores(pathWithin(config.folder, file))) ?? [];
  const layers: Choices[] = [config ?? {}, ...matching];
  return {
    rules: layers.map(({ rules }) => rules ?? {}),
    variant: layers.findLast(({ variant }) => variant !== undefined)?.variant,
    notation: layers.findLast(({ notation }) => notation !== undefined)?.notation,
  };
}

export const isIgnoredBy = (config: Config | undefined, file: URI): boolean =>
  config?.ignored.ignores(pathWithin(config.folder, file)) ?? false;

export const isIncludedBy = (config: Config | undefined, file: URI): boolean =>
  config?.included.ignores(pathWithin(config.folder, file)) ?? false;
