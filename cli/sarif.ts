import { isAbsolute } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { ProblemWithLines } from '../core/document';
import { explainCode } from '../core/ide';
import { LEVELS, RULES, type Level, type Rule } from '../core/rules';
import type { Extent } from '../core/text';
import { name, version } from '../package.json';
import { withForwardSlashes } from '../workspace/disk/paths';
import { pathInRepository } from '../workspace/disk/repository';
import { say } from './output';

/** SARIF 2.1.0, for code scanning. */

const SARIF_LEVELS: Record<Level, string> = { error: 'error', warning: 'warning', information: 'note', hint: 'note' };

const SCHEMA = 'https://json.schemastore.org/sarif-2.1.0.json';
const HEAD = `{"$schema": "${SCHEMA}", "version": "2.1.0", "runs": [{"columnKind": "utf16CodeUnits", "results": [`;

const uriOfFile = (file: string): string =>
  isAbsolute(file) ? pathToFileURL(file).href : withForwardSlashes(file).split('/').map(encodeURIComponent).join('/');

const locationOf = (file: string, { start, end }: Extent): object => ({
  physicalLocation: {
    artifactLocation: { uri: uriOfFile(pathInRepository(file)) },
    region: {
      startLine: start.line + 1,
      startColumn: start.character + 1,
      endLine: end.line + 1,
      endColumn: end.character + 1,
    },
  },
});

/** Escapes braces and brackets, which SARIF would read as placeholders and as links. */
const messageOf = (text: string): object => ({ text: text.replace(/[{}]/g, '$&$&').replace(/[[\]]/g, '\\$&') });

function resultOf(file: string, { problem, level, lines }: ProblemWithLines): object {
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

const describedRule = ({ code, level, explanation, fix, isOffByDefault }: Rule): object => ({
  id: code,
  shortDescription: { text: explanation.split(/(?<=\.) (?=[A-Z])/)[0] },
  fullDescription: { text: explanation },
  help: { text: fix ? `${explanation} Quick fix: ${fix}` : explanation, markdown: explainCode(code, '###') },
  defaultConfiguration: { level: SARIF_LEVELS[level], enabled: !isOffByDefault },
});

/** GitHub refuses a SARIF file that has more results than this. */
const MOST_RESULTS = 25_000;

/** Prints nothing until the end, so that the gravest results can be kept if there are too many for GitHub. */
export class SarifReport {
  private readonly byLevel = LEVELS.map((): { number: number; json: string }[] => []);
  private total = 0;

  entry(file: string, found: ProblemWithLines): string {
    return JSON.stringify(resultOf(file, found));
  }

  inTurn(json: string, level: Level): string {
    const results = this.byLevel[LEVELS.indexOf(level)];
    this.total++;
    if (results.length < MOST_RESULTS) results.push({ number: this.total, json });
    return '';
  }

  end(): string {
    const kept = this.byLevel
      .flat()
      .slice(0, MOST_RESULTS)
      .sort((a, b) => a.number - b.number);
    const [shown, total] = [kept.length, this.total].map((count) => count.toLocaleString('en'));
    if (shown !== total)
      say(`The SARIF file holds the gravest ${shown} of ${total} problems, since GitHub takes no more.`);
    const tool = JSON.stringify({ driver: { name, version, rules: RULES.map(describedRule) } });
    return `${HEAD}${kept.map(({ json }) => `\n  ${json}`).join(',')}\n], "tool": ${tool}}]}\n`;
  }
}
