import type { MarkdownIt, StateCore, StateInline } from 'markdown-it';
import { matchAt } from '../text/spans';

/** What Obsidian adds to Markdown. */

function readCommentMark(state: StateInline, isSilent: boolean): boolean {
  if (!state.src.startsWith('%%', state.pos)) return false;
  if (!isSilent) state.push('comment_mark', '', 0).content = '%%';
  state.pos += 2;
  return true;
}

/** Raw HTML runs on to the next blank line, so a `%%` may also stand within an HTML block. */
const COMMENT_MARK = /^%%|%%$/gm;

/** Each pair of marks becomes an element that is never shown. A last mark without a partner is text. */
function pairCommentMarks({ tokens }: StateCore): void {
  const holders = tokens
    .flatMap((token) => token.children ?? token)
    .flatMap((token) => [token, ...(token.children ?? [])])
    .filter(({ type }) => type === 'comment_mark' || type === 'html_block');
  const count = holders.flatMap(({ content }) => content.match(COMMENT_MARK) ?? []).length;
  let seen = 0;
  function tagFor(mark: string): string {
    seen++;
    if (seen % 2 === 0) return '</template>';
    return seen < count ? '<template>' : mark;
  }
  for (const token of holders) {
    token.content = token.content.replace(COMMENT_MARK, tagFor);
    if (token.type === 'comment_mark') token.type = 'html_inline';
  }
}

/** "%% A comment %%", which may hold whole paragraphs. */
export function obsidianComments(markdown: MarkdownIt): void {
  markdown.inline.ruler.push('comment-mark', readCommentMark);
  markdown.core.ruler.after('inline-notes', 'comment-marks', pairCommentMarks);
}

const EMBED = /!\[\[([^[\]|\n]+)(?:\|([^[\]\n]*))?\]\]/y;
const WIDTH = /(?:^|\|)(\d+)(?:x\d+)?$/;

function readEmbed(state: StateInline, isSilent: boolean): boolean {
  const [written, name = '', label = ''] = matchAt(EMBED, state.src, state.pos) ?? [];
  // "![[1]](a.png)" is an ordinary image.
  if (!written || state.pos + written.length > state.posMax || state.src[state.pos + written.length] === '(')
    return false;
  state.pos += written.length;
  if (isSilent) return true;
  const token = state.push('embed', '', 0);
  token.content = written;
  token.meta = { name: name.trim(), description: label.replace(WIDTH, ''), width: WIDTH.exec(label)?.[1] };
  return true;
}

/** "![[a.png]]" or "![[a.png|A description|200]]" */
export function obsidianEmbeds(markdown: MarkdownIt): void {
  markdown.inline.ruler.before('image', 'embed', readEmbed);
}
