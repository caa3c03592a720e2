import { VARIANTS, variantNamed } from '../chess/variants';
import { NOTATION_CODES, isNotationName } from '../pgn/languages';
import { list, quote, similarWords } from '../text/wording';
import { CODES_AND_GROUPS, RULES } from './catalog';
import { SETTABLE_LEVELS, isSettableLevel, type RuleSettings, type SettableLevel } from './levels';
import type { Rule } from './rule';

/** Checks a user's options. Each function throws an Error that names the valid values. */

const suggestion = (word: string, known: readonly string[]): string =>
  similarWords(word, known).map((meant) => `; did you mean ${meant}?`)[0] ?? '';

export function checkedLevel(name: string, level: unknown): SettableLevel {
  if (!CODES_AND_GROUPS.includes(name)) {
    throw new Error(`${quote(name)} is no rule code or group${suggestion(name, CODES_AND_GROUPS)}`);
  }
  if (isSettableLevel(level)) return level;
  throw new Error(`the level of ${name} is ${list(SETTABLE_LEVELS, 'or')}, not ${quote(String(level))}`);
}

export function checkedVariant(name: unknown): string {
  if (typeof name === 'string' && variantNamed(name)) return name;
  const ids = VARIANTS.map(({ id }) => id);
  throw new Error(`the variant is ${list(ids, 'or')}, not ${quote(String(name))}`);
}

export function checkedNotation(code: unknown): string {
  if (isNotationName(code)) return code;
  throw new Error(`the notation is ${list(['auto', ...NOTATION_CODES], 'or')}, not ${quote(String(code))}`);
}

export function checkedChoice<T extends string>(option: string, value: unknown, choices: readonly T[]): T {
  const found = choices.find((choice) => choice === value);
  if (found === undefined) throw new Error(`${option} takes ${list(choices, 'or')}, not ${quote(String(value))}`);
  return found;
}

export function ruleCalled(code: string): Rule {
  const rule = RULES.find((known) => known.code === code);
  if (rule) return rule;
  const codes = RULES.map((known) => known.code);
  throw new Error(`${quote(code)} is no rule's code${suggestion(code, codes)}`);
}

export function checkedOptions({
  rules = {},
  variant,
  notation,
}: {
  rules?: object;
  variant?: unknown;
  notation?: unknown;
}): {
  rules: RuleSettings[];
  variant: string | undefined;
  notation: string | undefined;
} {
  const levels = Object.entries(rules).map(([name, level]) => [name, checkedLevel(name, level)]);
  return {
    rules: [Object.fromEntries(levels)],
    variant: variant === undefined ? undefined : checkedVariant(variant),
    notation: notation === undefined ? undefined : checkedNotation(notation),
  };
}
