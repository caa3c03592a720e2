import type { MarkdownIt, StateInline } from 'markdown-it';
import { matchAt } from '../text/spans';

/** Reads Obsidian's embeds. */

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

/** Teaches markdown-it to read embeds such as "![[a.png]]" or "![[a.png|A description|200]]". */
export function obsidianEmbeds(markdown: MarkdownIt): void {
  markdown.inline.ruler.before('image', 'embed', readEmbed);
}
