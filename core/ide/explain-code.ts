import { checkText } from '../document/driver/driver';
import { containerFor } from '../document/split/container-for';
import { RULES } from '../rules/catalog';
import { ruleCalled } from '../rules/checked-options';
import type { Rule } from '../rules/rule';
import { textSource } from '../text/text-source';

/** What a diagnostic's code means, in the same words for the editor, the command line and the rule reference. */

/** The language server reports these two itself. They are not rules, and their level cannot be set. */
const NOTICES: Rule[] = [
  {
    code: 'file/more-problems',
    level: 'information',
    explanation:
      'An editor is sent at most 500 problems of a file: the gravest, and of those the nearest to the last edit. This counts the rest, which `fen check` lists. Its level cannot be set.',
  },
  {
    code: 'file/broken-config',
    level: 'error',
    explanation:
      'A `.fenrc.json` is not valid JSON, or has a key or a value that is not known, as in `{ "rules": { "sied": "off" } }`. None of its settings apply until it is mended and saved. Its level cannot be set.',
  },
];

export const EXPLAINED: readonly Rule[] = [...RULES, ...NOTICES];

const LONGEST_EXAMPLE = 300;

function exampleOf({ code, level, example, exampleFile = 'fen' }: Rule): string[] {
  if (example === undefined) return [];
  const container = containerFor(undefined, `example.${exampleFile}`);
  const problems = [...checkText(textSource(example), container, { rules: [{ [code]: level }] })].flat();
  const message = problems.find(({ problem }) => problem.rule.code === code)?.problem.message;
  const shown = example.length > LONGEST_EXAMPLE ? `${example.slice(0, 60)}…` : example.trimEnd();
  const fence = shown.includes('```') ? '````' : '```';
  return [
    `In a \`.${exampleFile}\` file:`,
    `${fence}text\n${shown}\n${fence}`,
    `> ${message?.replace(/[*_<]/g, '\\$&')}`,
  ];
}

/** Writes Markdown under a heading that begins with `heading`, such as `##`. Throws for an unknown code. */
export function explainCode(code: string, heading: string): string {
  const explained = NOTICES.find((notice) => notice.code === code) ?? ruleCalled(code);
  const { level, explanation, fix, hasRepairs, isOffByDefault } = explained;
  const repairs =
    hasRepairs && `${fix ? 'It also offers' : 'Quick fix: Offers'} the positions that were most likely meant.`;
  const paragraphs = [
    `${heading} ${code}`,
    `**${isOffByDefault ? 'off by default' : level}**. ${explanation}`,
    ...exampleOf(explained),
    [fix && `Quick fix: ${fix}`, repairs].filter(Boolean).join(' '),
  ];
  return `${paragraphs.filter(Boolean).join('\n\n')}\n`;
}
