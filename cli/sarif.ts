import { isAbsolute } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { PlacedProblem } from '../core/document';
import { RULES, type Level, type Rule } from '../core/rules';
import type { Extent } from '../core/text';
import type { Report } from './reports';
import { name, version } from '../package.json';
import { withForwardSlashes } from './disk/paths';

/** SARIF 2.1.0, for code scanning. The results are written as they are found, so they come before the tool. */

const SARIF_LEVELS: Record<Level, string> = { error: 'error', warning: 'warning', information: 'note', hint: 'note' };

const HEAD = '{"version": "2.1.0", "runs": [{"columnKind": "utf16CodeUnits", "results": [';

const uriOfFile = (file: string): string =>
  isAbsolute(file) ? pathToFileURL(file).href : withForwardSlashes(file).split('/').map(encodeURIComponent).join('/');

const locationOf = (file: string, { start, end }: Extent): object => ({
  physicalLocation: {
    artifactLocation: { uri: uriOfFile(file) },
    region: {
      startLine: start.line + 1,
      startColumn: start.character + 1,
      endLine: end.line + 1,
      endColumn: end.character + 1,
    },
  },
});

/** Braces would be read as placeholders, and brackets as links. */
const messageOf = (text: string): object => ({ text: text.replace(/[{}]/g, '$&$&').replace(/[[\]]/g, '\\$&') });

function resultOf(file: string, { problem, level, lines }: PlacedProblem): object {
  return {
    ruleId: problem.rule.code,
    ruleIndex: RULES.indexOf(problem.rule),
    level: SARIF_LEVELS[level],
    message: messageOf(problem.message),
    locations: [locationOf(file, lines.toRange(problem))],
    relatedLocations: problem.related?.map((other, id) => ({
      id,
      ...locationOf(file, lines.toRelated(other)),
      message: messageOf(other.message),
    })),
  };
}

const describedRule = ({ code, level, explanation, isOffByDefault }: Rule): object => ({
  id: code,
  shortDescription: { text: explanation },
  defaultConfiguration: { level: SARIF_LEVELS[level], enabled: !isOffByDefault },
});

export const SARIF: Report = {
  entry: (file, found, isFirst) => `${isFirst ? HEAD : ','}\n  ${JSON.stringify(resultOf(file, found))}`,
  end: (isEmpty) =>
    `${isEmpty ? HEAD : ''}\n], "tool": ${JSON.stringify({ driver: { name, version, rules: RULES.map(describedRule) } })}}]}\n`,
};
