import { parse, type DefaultTreeAdapterTypes as Tree } from 'parse5';
import type { Span, Token } from '../text/spans';
import { markupOf, type Dialect, type Doubt } from './markup-scan';

/** Decides which spans of a lesson are hidden from its readers. Every export goes by this one answer. */

export interface Hidden {
  /** In the order of the text, and none overlaps another. */
  spans: Span[];
  /** Obsidian's `%% … %%` comments. A Markdown copy must cut them out, since a site would show them as text. */
  privateNotes: Span[];
  /**
   * The places where it is unclear what is hidden, such as an unclosed comment. Each stops the export, since a guess
   * would either lose text or publish what was meant to be hidden.
   */
  doubts: Doubt[];
}

const NEVER_SHOWN = ['template', 'script', 'style', 'noscript'];
const HIDING_STYLE = /(?<![\w-])(?:display\s*:[\s']*none|visibility\s*:[\s']*(?:hidden|collapse))/i;

const hides = ({ tagName, attrs }: Tree.Element): boolean =>
  NEVER_SHOWN.includes(tagName) ||
  attrs.some(({ name, value }) => name === 'hidden' || (name === 'style' && HIDING_STYLE.test(value)));

const OPENING = '<body>';
/** This text is appended before parsing. An unclosed element takes it in, and so ends beyond the lesson's end. */
const ENDING = '\n.';

/** The outermost hidden elements. The walk has a stack of its own, because unclosed tags nest without limit. */
function hiddenElementsIn(html: string): Token[] {
  const found: Token[] = [];
  const waiting: Tree.ChildNode[] = parse(OPENING + html + ENDING, { sourceCodeLocationInfo: true }).childNodes;
  for (let node; (node = waiting.pop());) {
    if (!('tagName' in node)) continue;
    const place = node.sourceCodeLocation;
    if (place && hides(node)) {
      // parse5 gives no true end to a script or template that runs to the end of the text.
      const isUnclosed = !place.endTag && NEVER_SHOWN.includes(node.tagName);
      const [start, end] = [place.startOffset - OPENING.length, place.endOffset - OPENING.length];
      found.push({ start, end: isUnclosed ? Infinity : end, text: node.tagName });
    } else for (const child of node.childNodes) waiting.push(child);
  }
  return found;
}

function doubtAbout({ start, end, text: name }: Token, html: string): Doubt[] {
  if (end > html.length) return [{ start, message: `This hidden <${name}> is never closed. End it with </${name}>.` }];
  if (name !== 'style' || !HIDING_STYLE.test(html.slice(start, end))) return [];
  const message = 'An export applies no style sheet, and would show what this one hides. Use the attribute "hidden".';
  return [{ start, message }];
}

function merged(spans: Span[]): Span[] {
  const apart: Span[] = [];
  for (const { start, end } of spans.sort((a, b) => a.start - b.start)) {
    const last = apart.at(-1);
    if (last && start <= last.end) last.end = Math.max(last.end, end);
    else apart.push({ start, end });
  }
  return apart;
}

export function hiddenIn(body: string, dialect: Dialect): Hidden {
  const { html, comments, doubts } = markupOf(body, dialect);
  const elements = hiddenElementsIn(html);
  return {
    spans: merged([...comments, ...elements.filter(({ end }) => end <= html.length)]),
    privateNotes: comments.filter(({ start }) => body.startsWith('%%', start)),
    doubts: [...doubts, ...elements.flatMap((element) => doubtAbout(element, html))].sort((a, b) => a.start - b.start),
  };
}
