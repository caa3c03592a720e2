import { START_PLACEMENT } from '../../chess/board';
import { lineAround } from '../../text/lines';
import { insert, type Span } from '../../text/spans';
import { problem, type Problem, type Rule } from '../rule';

export const FENCE_IN_HTML: Rule = {
  code: 'record/fence-in-html',
  level: 'information',
  explanation:
    'In Markdown, HTML runs on to the next blank line. A fence within it is shown as plain text, and its moves are not checked.',
  example: `<details>\n\`\`\`fen\n${START_PLACEMENT}\n\`\`\`\n</details>`,
  exampleFile: 'md',
  fix: 'Inserts the blank line.',
};

export function fenceInHtml(text: string, opener: Span): Problem {
  const { start } = lineAround(text, opener.start);
  const quoteMarks = text.slice(start, opener.start).trimEnd();
  const message = 'This fence is not drawn, since it is part of the HTML above it. Put a blank line before it.';
  return problem(FENCE_IN_HTML, opener, message, {
    fixes: () => [{ title: 'Insert a blank line', edits: [insert(start, `${quoteMarks}\n`)] }],
  });
}
