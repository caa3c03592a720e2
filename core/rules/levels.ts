import { RULES } from './catalog';
import { GROUPS, LEVELS, groupOf, type Level, type Rule } from './rule';

export const SETTABLE_LEVELS = [...LEVELS, 'off'] as const;
export type SettableLevel = (typeof SETTABLE_LEVELS)[number];

/** Levels by code or group. */
export type RuleSettings = Partial<Record<string, SettableLevel>>;

/** The level of each rule that is on. */
export type Levels = ReadonlyMap<Rule, Level>;

export const isSettableLevel = (value: unknown): value is SettableLevel =>
  SETTABLE_LEVELS.some((level) => level === value);

/** Whether a `fen-ignore` comment's codes and groups cover a rule. A comment that names none covers every rule. */
export const covers = (names: readonly string[], rule: Rule): boolean =>
  names.length === 0 || names.includes(rule.code) || names.includes(groupOf(rule));

/** A later layer of settings beats an earlier one, and within a layer a code beats its group. */
export function resolveLevels(layers: readonly RuleSettings[], ignored: readonly (readonly string[])[]): Levels {
  const levels = new Map<Rule, Level>();
  for (const rule of RULES) {
    let level: SettableLevel = rule.isOffByDefault ? 'off' : rule.level;
    for (const layer of layers) {
      const groupLevel = layer[groupOf(rule)];
      const followsGroup = !rule.isOffByDefault || groupLevel === 'off';
      level = layer[rule.code] ?? (followsGroup ? groupLevel : undefined) ?? level;
    }
    if (level !== 'off' && !ignored.some((names) => covers(names, rule))) levels.set(rule, level);
  }
  return levels;
}

export const DEFAULT_LEVELS = resolveLevels([], []);

export const ALL_OFF: RuleSettings = Object.fromEntries(GROUPS.map((group) => [group, 'off']));
