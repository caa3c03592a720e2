import MarkdownIt from 'markdown-it';
import { withPlainDashes } from '../../pgn/notation';
import { firstLineEndIn } from '../../text/lines';
import { replace, type Edit, type Token } from '../../text/spans';
import { quote } from '../../text/wording';
import { problem, type Fix, type Problem, type Rule } from '../rule';

export const MARKUP_IN_GAME: Rule = {
  code: 'pgn/markup',
  level: 'warning',
  explanation:
    "HTML, a forum's tags or Markdown stand among the tags and moves, where programs stumble over them. Only the first in a game is shown.",
  example: '1. e4 e5<br />\n2. Nf3 *\n',
  exampleFile: 'pgn',
  fix: 'Removes it throughout the game, and writes an HTML entity as its character. Comments and the values of tags stay.',
};

const BREAKS_LINE = /^<\/?(?:br|p|div|li|tr)\b/i;

export const isEntity = ({ text }: Token): boolean => text.startsWith('&');

function kindOf({ text }: Token): string {
  if (text.startsWith('[')) return "a forum's markup";
  return /^[<&]/.test(text) ? 'HTML' : 'Markdown';
}

const characterOf = ({ text }: Token): string =>
  withPlainDashes(new MarkdownIt('zero').utils.unescapeAll(text)).replace(/\s/, ' ');

/** Tags that touch, such as `</b><br>`, are removed as one. */
function joinTouching(markup: readonly Token[]): Token[] {
  const runs: Token[] = [];
  for (const token of markup) {
    const last = runs.at(-1);
    if (last?.end !== token.start || isEntity(last) || isEntity(token)) runs.push(token);
    else runs[runs.length - 1] = { start: last.start, end: token.end, text: last.text + token.text };
  }
  return runs;
}

/** Leaves a line break or a space where the markup separated two words, as in `e4<br>e5`. */
function removal(text: string, run: Token, lineBreak: string): Edit {
  const [before, after] = [text.charAt(run.start - 1), text.charAt(run.end)];
  const isWithinLine = /[^\r\n]/.test(before) && /[^\r\n]/.test(after);
  if (isWithinLine && run.text.split(/(?=<)/).some((tag) => BREAKS_LINE.test(tag))) return replace(run, lineBreak);
  return replace(run, /[\w+#!?]/.test(before) && /\w/.test(after) ? ' ' : '');
}

/**
 * Reports the first HTML, forum tag or Markdown in a game. Within a fence, the fix turns `<br>` into a space and not a
 * line break, since a new line would lack the fence's indentation or `>` marks.
 */
export function checkMarkup(text: string, markup: readonly Token[], isInMarkdown: boolean): Problem | undefined {
  const first = markup.at(0);
  if (!first) return undefined;
  const fixes = (): Fix[] => {
    const lineBreak = isInMarkdown ? ' ' : (firstLineEndIn(text) ?? '\n');
    const characters = new Map<string, string>();
    const edits = joinTouching(markup).map((run) => {
      if (!isEntity(run)) return removal(text, run, lineBreak);
      if (!characters.has(run.text)) characters.set(run.text, characterOf(run));
      return replace(run, characters.get(run.text) ?? '');
    });
    return [{ title: 'Remove the markup from the game', edits }];
  };
  const more = markup.length > 1 ? ` The game holds ${markup.length - 1} more.` : '';
  return problem(MARKUP_IN_GAME, first, `${quote(first.text)} is ${kindOf(first)}, not PGN.${more}`, { fixes });
}
