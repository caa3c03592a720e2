import { EXPLAINED, explainCode } from '../../core/ide';
import { GROUPS } from '../../core/rules';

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
\`fen.rules\` and \`.fenrc.json\` change a level, and each diagnostic has a quick fix that silences it.`;

export function ruleReference(): string {
  const groups = GROUPS.flatMap((group) => [
    `## ${group}`,
    ...EXPLAINED.filter(({ code }) => code.startsWith(`${group}/`)).map(({ code }) => explainCode(code, '###')),
  ]);
  return [INTRODUCTION, ...groups].join('\n\n');
}
