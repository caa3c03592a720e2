import type { Env, MarkdownIt, StateCore, Token } from 'markdown-it';
import { formsIn, mayHoldForm } from '../document/find/site-forms';
import { lineSpans } from '../text/lines';
import { applyEdits, covering, replace, tokenOf, type Span } from '../text/spans';
import { framed, type Diagrams } from './markdown-fences';

/**
 * Lets markdown-it draw forms, which are a site's own syntax for chess, such as `{{<pgn>}}`. A form may span paragraphs
 * or stand within HTML, so it is replaced by a mark before the text is parsed, and the mark is replaced by the drawing
 * once the page is rendered.
 */

export interface MarkedForm {
  mark: string;
  written: string;
  /** The line on which it opens. */
  line: number;
}

const MARK = /\ue000form\d+\ue001/g;
const MARK_OR_ITS_PARAGRAPH = new RegExp(`<p(?: [^<>]*)?>(${MARK.source})</p>|${MARK.source}`, 'g');

/** When markdown-it renders with this environment, forms are neither marked nor drawn, and stay ordinary text. */
const KEEPS_FORMS = { fenKeepsForms: true };

function codeIn({ md, src }: StateCore): Span[] {
  const [tokens, lines] = [[] as Token[], lineSpans(src)];
  md.block.parse(src, md, {}, tokens);
  return tokens.flatMap(({ type, map }) =>
    map && (type === 'fence' || type === 'code_block') ? covering(lines[map[0]], lines[map[1] - 1]) : [],
  );
}

export function markForms(markdown: MarkdownIt): void {
  const replaced = new WeakMap<StateCore, { source: string; marked: string; written: Map<string, string> }>();
  markdown.core.ruler.before('block', 'fen-mark-forms', (state) => {
    const source = state.src;
    if (state.inlineMode || state.env === (KEEPS_FORMS as Env) || !mayHoldForm(source)) return;
    const written = new Map<string, string>();
    const marks = formsIn(source, codeIn(state)).map((form, index) => {
      const [mark, { text }] = [`\ue000form${index}\ue001`, tokenOf(source, form)];
      written.set(mark, text);
      return replace(form, mark + text.replace(/[^\n]/g, ''));
    });
    state.src = applyEdits(source, marks);
    replaced.set(state, { source, marked: state.src, written });
  });
  markdown.core.ruler.before('inline', 'fen-note-forms', (state) => {
    const { source = '', marked, written } = replaced.get(state) ?? {};
    if (state.src === marked) state.src = source;
    for (const token of written?.size ? state.tokens : []) {
      const forms = token.content.split('\n').flatMap((text, index) =>
        Array.from(text.matchAll(MARK), ([mark]) => ({
          mark,
          written: written?.get(mark),
          line: (token.map?.[0] ?? 0) + index,
        })),
      );
      if (forms.length > 0) token.meta = { ...token.meta, fenForms: forms.filter((form) => form.written) };
    }
  });
}

export const formsOf = ({ meta }: Token): MarkedForm[] => (meta?.fenForms as MarkedForm[] | undefined) ?? [];

/** Puts each form's drawing in the place of its mark. One that has none is rendered as it is written. */
export function withForms(
  html: string,
  forms: readonly MarkedForm[],
  diagrams: Diagrams,
  markdown: MarkdownIt,
): string {
  const byMark = new Map(forms.map((form) => [form.mark, form]));
  return html.replace(MARK_OR_ITS_PARAGRAPH, (whole, mark = whole) => {
    const form = byMark.get(mark);
    if (!form) return whole;
    const figures = diagrams.get(form.line);
    return figures ? framed(figures, form.line) : markdown.render(form.written, KEEPS_FORMS);
  });
}
