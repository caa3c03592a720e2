import type { URI } from 'vscode-uri';
import { variantNamed } from '../core/chess';
import type { CheckOptions } from '../core/document';
import { DEFAULT_STYLE, readStyle, type Style } from '../core/draw';
import { isNotationName } from '../core/pgn';
import { isSettableLevel, type RuleSettings } from '../core/rules';
import { isIgnoredBy, isIncludedBy, optionsOf, type Config } from '../workspace/config';

export interface Settings extends CheckOptions {
  /** A `.fenrc.json` lists the file under `ignore`. */
  isIgnored: boolean;
  /** A `.fenrc.json` lists the file under `include`. */
  isIncluded: boolean;
  checkLanguages: string[];
  inlayHints: { ranks: boolean; fields: boolean };
  style: Style;
}

export const DEFAULT_SETTINGS: Settings = {
  rules: [],
  variant: undefined,
  notation: undefined,
  isIgnored: false,
  isIncluded: false,
  checkLanguages: [],
  inlayHints: { ranks: false, fields: false },
  style: DEFAULT_STYLE,
};

export const asObject = (value: unknown): Record<string, unknown> =>
  typeof value === 'object' && value !== null ? (value as Record<string, unknown>) : {};

/** Merges the editor's `fen` section, which is not validated yet, with a `.fenrc.json`, which wins. */
export function readSettings(section: unknown, config: Config | undefined, file: URI | undefined): Settings {
  const { rules, variant, notation, checkLanguages, inlayHints, board } = asObject(section);
  const levels = Object.entries(asObject(rules)).filter(([, level]) => isSettableLevel(level));
  const own: CheckOptions = file ? optionsOf(config, file) : { rules: [] };
  return {
    ...DEFAULT_SETTINGS,
    rules: [Object.fromEntries(levels) as RuleSettings, ...own.rules],
    variant: own.variant ?? (typeof variant === 'string' && variantNamed(variant) ? variant : undefined),
    notation: own.notation ?? (isNotationName(notation) ? notation : undefined),
    isIgnored: file !== undefined && isIgnoredBy(config, file),
    isIncluded: file !== undefined && isIncludedBy(config, file),
    checkLanguages: Array.isArray(checkLanguages) ? checkLanguages.map(String) : [],
    inlayHints: { ranks: asObject(inlayHints).ranks === true, fields: asObject(inlayHints).fields === true },
    style: readStyle(board),
  };
}
