import { applyEdits, modify, parse } from 'jsonc-parser';
import { firstLineEndIn } from '../core/text';

/** Writes into the `overrides` of a `.fenrc.json`, and keeps its comments and its layout. */

/** A pattern that matches one file and no other. */
const patternOf = (path: string): string => `/${path.replace(/[\\*?[\]]| $/g, '\\$&')}`;

/** The text of the settings with one rule switched off for the file at `path`, which is relative to their folder. */
export function withRuleOff(text: string, path: string, code: string): string {
  const files = [patternOf(path)];
  const overrides: { files: string[] }[] = parse(text)?.overrides ?? [];
  // Only the last entry is sure to win over all others.
  const isLastOwn = String(overrides.at(-1)?.files) === String(files);
  const formattingOptions = { insertSpaces: !text.includes('\n\t'), tabSize: 2, eol: firstLineEndIn(text) ?? '\n' };
  const [place, value] = isLastOwn
    ? [['overrides', overrides.length - 1, 'rules', code], 'off']
    : [['overrides', -1], { files, rules: { [code]: 'off' } }];
  return applyEdits(text, modify(text, place, value, { formattingOptions }));
}
