import { GROUPS, RULES, groupOf, type Rule } from '../../core/rules';

const INTRODUCTION = `# Rules

<!-- Generated from core/rules by "npm run generate". -->
<!-- fen-ignore-file: the examples are wrong on purpose -->

| Level | Meaning |
|---|---|
| error | Breaks FEN's grammar, or is a PGN move that cannot be played. |
| warning | Reads, but is incomplete or contradicts itself, so that programs reject or misread it. |
| information | Loads anywhere, but deserves a look. |
| hint | Style. |

One mistake gives one diagnostic and hides what merely follows from it.
[Configuration](configuration.md) says how to change a level or silence a rule.`;

const LONGEST_EXAMPLE = 300;

function section({
  code,
  level,
  explanation,
  example,
  exampleFile = 'fen',
  fix,
  isRepaired,
  isOffByDefault,
}: Rule): string {
  const shown = example.length > LONGEST_EXAMPLE ? `${example.slice(0, 60)}…` : example.trimEnd();
  const fence = shown.includes('```') ? '````' : '```';
  const sample = `${fence}text\n${shown}\n${fence}`;
  return [
    `### ${code}`,
    `**${isOffByDefault ? 'off by default' : level}**. ${explanation}`,
    `In a \`.${exampleFile}\` file:`,
    sample,
    fix && `Quick fix: ${fix}`,
    isRepaired && `${fix ? 'It also offers' : 'Quick fix: Offers'} the likeliest [repairs](writing.md#repairs).`,
  ]
    .filter(Boolean)
    .join('\n\n');
}

export function ruleReference(): string {
  const groups = GROUPS.flatMap((group) => [
    `## ${group}`,
    ...RULES.filter((rule) => groupOf(rule) === group).map(section),
  ]);
  return [INTRODUCTION, ...groups].join('\n\n');
}
