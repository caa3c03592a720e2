import type { Color, Square } from 'chessops/types';
import { parseSquare } from 'chessops/util';
import type { Arrow } from '../chess/board';
import { lineSpans, trimmed } from '../text/lines';
import { tokenOf, type Span, type Token } from '../text/spans';

/** The keys of a `fen` fence, as other chess plug-ins write them. */
export const FENCE_KEYS = {
  fen: 'The position.',
  orientation: 'The side at the bottom: white or black.',
  arrows: 'Arrows to draw, such as e2->e4 g1->f3.',
  squares: 'Squares to mark, such as g5 f7.',
  caption: 'Text under the board.',
  variant: 'The variant whose rules apply.',
  strict: 'With false, only the grammar is checked.',
};
export type FenceKey = keyof typeof FENCE_KEYS;

export const isFenceKey = (name: string): name is FenceKey => Object.hasOwn(FENCE_KEYS, name);

export interface Entry {
  /** In lower case. */
  key: Token;
  written: string;
  /** Without quotes round it. */
  value: Token;
}

/** What the keys say about the picture. */
export interface Drawing {
  orientation?: Color;
  arrows: Arrow[];
  marks: Square[];
  caption?: string;
}

export interface FenceBody {
  entries: Entry[];
  /** The lines without a key. */
  bareLines: Span[];
  drawing: Drawing;
  variant?: Token;
  strict: boolean;
}

function readEntry(text: string, line: Span): Entry | undefined {
  const match = /^([A-Za-z][\w-]{0,40})[ \t]*:(?!\/\/)/.exec(text.slice(line.start, line.end));
  if (!match) return undefined;
  const value = tokenOf(text, trimmed(text, { start: line.start + match[0].length, end: line.end }));
  // As in YAML, a value may be quoted and have a comment after it. A caption may well hold a "#".
  const quoted = /^("[^"]*"|'[^']*')(?:\s+#.*)?$/.exec(value.text)?.[1];
  const comment = /^(?:caption|fen)$/i.test(match[1]) ? -1 : value.text.search(/\s#/);
  const plain = trimmed(text, { start: value.start, end: comment < 0 ? value.end : value.start + comment });
  return {
    key: { start: line.start, end: line.start + match[1].length, text: match[1].toLowerCase() },
    written: match[1],
    value: tokenOf(text, quoted ? { start: value.start + 1, end: value.start + quoted.length - 1 } : plain),
  };
}

/** The items of an `arrows` or `squares` value. */
export const itemsOf = ({ start, text }: Token): Token[] =>
  [...text.matchAll(/[^\s,;[\]](?: ?-> ?|[^\s,;[\]])*/g)].map(({ 0: item, index }) => ({
    start: start + index,
    end: start + index + item.length,
    text: item,
  }));

export function parseArrow(text: string): Arrow | undefined {
  const [, from = '', to = ''] = /^(..)(?: ?-> ?|[-→>])?(..)$/.exec(text) ?? [];
  const arrow = { from: parseSquare(from), to: parseSquare(to) };
  return arrow.from === undefined || arrow.to === undefined || from === to ? undefined : (arrow as Arrow);
}

/** Reads the body of a `fen`, `chess` or `chessboard` fence. */
export function readFence(text: string, span: Span): FenceBody {
  const entries: Entry[] = [];
  const bareLines: Span[] = [];
  for (const { start, end } of lineSpans(text.slice(span.start, span.end))) {
    const line = trimmed(text, { start: span.start + start, end: span.start + end });
    const entry = readEntry(text, line);
    if (entry) entries.push(entry);
    else if (line.start < line.end) bareLines.push(line);
  }
  const values = (key: FenceKey): Token[] =>
    entries.filter((entry) => entry.key.text === key).map(({ value }) => value);
  const items = (key: FenceKey): string[] => values(key).flatMap((value) => itemsOf(value).map((item) => item.text));
  const orientation = values('orientation').at(-1)?.text.toLowerCase();
  return {
    entries,
    bareLines,
    drawing: {
      orientation: orientation === 'white' || orientation === 'black' ? orientation : undefined,
      arrows: items('arrows').flatMap((item) => parseArrow(item) ?? []),
      marks: items('squares').flatMap((item) => parseSquare(item) ?? []),
      caption: values('caption').at(-1)?.text,
    },
    variant: values('variant').at(-1),
    strict: values('strict').at(-1)?.text.toLowerCase() !== 'false',
  };
}
