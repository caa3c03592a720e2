import type { Env, MarkdownIt, StateCore, Token } from 'markdown-it';
import footnoteSyntax from 'markdown-it-footnote';

/**
 * Footnotes are parsed and rendered by markdown-it-footnote. Its step that gathers the notes at the end of the page is
 * replaced here, because the original copies all the page's tokens for each note, which is slow.
 */

interface Note {
  id: number;
  blocks: Token[];
  references: number;
}

/** The parser's environment, in which it notes the lines of the footnotes that nothing refers to. */
export type NoteFindings = Env & { unusedLines: Set<number> };

const newToken = (state: StateCore, type: string, meta: Token['meta'] = null): Token =>
  Object.assign(new state.Token(type, '', 0), { meta });

/** The text of "^[a note]" becomes the children of its reference, where other steps find it. */
function attachInlineNotes({ tokens, env }: StateCore): void {
  const { list } = (env.footnotes ?? {}) as { list?: { tokens?: Token[] }[] };
  for (const token of tokens.flatMap(({ children }) => children ?? []))
    if (token.type === 'footnote_ref') token.children = list?.[Number(token.meta?.id)].tokens ?? null;
}

/** Removes the footnote definitions from the tokens, and returns them by their labels. */
function takeDefinitions(state: StateCore): Map<unknown, Token[]> {
  const definitions = new Map<unknown, Token[]>();
  const open: Token[][] = [[]];
  for (const token of state.tokens) {
    if (token.type === 'footnote_reference_open') {
      open.unshift([]);
      definitions.set(token.meta?.label, open[0]);
    } else if (token.type === 'footnote_reference_close') open.shift();
    else open[0].push(token);
  }
  state.tokens = open[0];
  return definitions;
}

const paragraphOf = (state: StateCore, children: Token[]): Token[] => [
  new state.Token('paragraph_open', 'p', 1),
  Object.assign(newToken(state, 'inline'), { children }),
  new state.Token('paragraph_close', 'p', -1),
];

/** The links back to the text stand in the note's last paragraph. */
function listItemOf(state: StateCore, { id, blocks, references }: Note): Token[] {
  const links = Array.from({ length: references }, (_, subId) => newToken(state, 'footnote_anchor', { id, subId }));
  const end = blocks.length - Number(blocks.at(-1)?.type === 'paragraph_close');
  const [open, close] = [newToken(state, 'footnote_open', { id }), newToken(state, 'footnote_close')];
  return [open, ...blocks.slice(0, end), ...links, ...blocks.slice(end), close];
}

function gatherNotes(state: StateCore): void {
  const definitions = takeDefinitions(state);
  const notes = new Map<unknown, Note>();
  function numberReferences(blocks: readonly Token[]): void {
    for (const token of blocks.flatMap(({ children }) => children ?? [])) {
      if (token.type !== 'footnote_ref') continue;
      const label = token.meta?.label ?? token;
      const blocks = definitions.get(label) ?? paragraphOf(state, token.children ?? []);
      const note = notes.get(label) ?? { id: notes.size, blocks, references: 0 };
      notes.set(label, note);
      token.meta = { id: note.id, subId: note.references++ };
    }
  }
  numberReferences(state.tokens);
  // A note may refer to another, which this loop then reaches too.
  for (const { blocks } of notes.values()) numberReferences(blocks);
  const { unusedLines } = state.env as NoteFindings;
  for (const { map } of [...definitions].flatMap(([label, blocks]) => (notes.has(label) ? [] : blocks)))
    if (map) for (let line = map[0]; line < map[1]; line++) unusedLines.add(line);
  if (notes.size === 0) return;
  const items = [...notes.values()].flatMap((note) => listItemOf(state, note));
  const [open, close] = [newToken(state, 'footnote_block_open'), newToken(state, 'footnote_block_close')];
  state.tokens = [...state.tokens, open, ...items, close];
}

export function footnotes(markdown: MarkdownIt): void {
  const { ruler } = markdown.use(footnoteSyntax).core;
  ruler.after('inline', 'inline-notes', attachInlineNotes);
  ruler.at('footnote_tail', gatherNotes);
}
