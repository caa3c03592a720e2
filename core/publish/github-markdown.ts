import type { MarkdownIt, StateCore, Token } from 'markdown-it';

/** What GitHub adds to Markdown's lists and quotations. */

interface MarkedBlock {
  block: Token;
  /** The inline tokens of the block's first paragraph. */
  inline: Token[];
  match: RegExpExecArray;
}

/** Finds the blocks of a type that start with a mark such as `[x]`, and removes the mark from their text. */
function takeMarks({ tokens }: StateCore, type: string, mark: RegExp): MarkedBlock[] {
  return tokens.flatMap((block, index) => {
    const inline = block.type === type && tokens[index + 1].type === 'paragraph_open' && tokens[index + 2].children;
    const match = inline && inline[0]?.type === 'text' && mark.exec(inline[0].content);
    if (!match) return [];
    inline[0].content = inline[0].content.slice(match[0].length);
    return { block, inline, match };
  });
}

/** Renders a list item such as "- [x] Done" with a check box. */
export function taskLists(markdown: MarkdownIt): void {
  markdown.core.ruler.after('inline', 'task-lists', (state) => {
    for (const { block, inline, match } of takeMarks(state, 'list_item_open', /^\[([ xX])\](?=\s)/)) {
      const box = new state.Token('task_box', 'input', 0);
      box.attrSet('type', 'checkbox');
      if (match[1] !== ' ') box.attrSet('checked', '');
      block.attrSet('class', 'task');
      inline.unshift(new state.Token('task_open', 'label', 1), box);
      inline.push(new state.Token('task_close', 'label', -1));
    }
  });
}

/**
 * Renders a quotation that begins with "[!NOTE]" as an alert box. As in Obsidian, any word may stand for NOTE, a title
 * may follow it, and a minus sign, as in "[!tip]-", folds the box shut.
 */
export function alerts(markdown: MarkdownIt, titlesByKind: ReadonlyMap<string, string>): void {
  markdown.core.ruler.after('inline', 'alerts', (state) => {
    const marked = takeMarks(state, 'blockquote_open', /^\[!([a-z][\w-]*)\]([+-]?)\s*/i);
    const titles = new Map<Token, Token[]>();
    for (const { block, inline, match } of marked) {
      const [kind, fold] = [match[1].toLowerCase(), match[2]];
      const title = takeFirstLine(inline);
      if (title.length === 1) title[0].content ||= titlesByKind.get(kind) ?? kind[0].toUpperCase() + kind.slice(1);
      block.attrSet('class', `alert alert-${kind}`);
      if (fold) block.tag = 'details';
      if (fold === '+') block.attrSet('open', '');
      titles.set(block, titleOf(state, fold ? 'summary' : 'header', title));
    }
    const quotes: Token[] = [];
    state.tokens = state.tokens.flatMap((token) => {
      if (token.type === 'blockquote_open') quotes.push(token);
      if (token.type === 'blockquote_close') token.tag = quotes.pop()?.tag ?? token.tag;
      return [token, ...(titles.get(token) ?? [])];
    });
  });
}

/** Removes and returns the first line. A line end within emphasis or a link does not count. */
function takeFirstLine(inline: Token[]): Token[] {
  const end = inline.findIndex(({ type, level }) => type.endsWith('break') && level === 0);
  return end < 0 ? inline.splice(0) : inline.splice(0, end + 1).slice(0, -1);
}

const titleOf = (state: StateCore, tag: string, children: Token[]): Token[] => [
  new state.Token('alert_title_open', tag, 1),
  Object.assign(new state.Token('inline', '', 0), { children }),
  new state.Token('alert_title_close', tag, -1),
];
