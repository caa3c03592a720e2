import MarkdownIt, { type Token } from 'markdown-it';
import footnotes from 'markdown-it-footnote';
import { frontMatterOf } from './front-matter';
import { piecesOf } from './html-pieces';

/**
 * Finds the offsets of the addresses in a lesson's links and images. markdown-it gives no offsets, so each place that
 * may lead to an address gets a mark that holds its offset, and the parser shows which marks end up in a link. For
 * example, `[a](b)` is parsed as `[a‹4›](b)`, since `b` stands at offset 4.
 */

export interface Address {
  /** Its offset in the lesson. */
  start: number;
  /** The address with its escapes decoded. One that holds a template stays as it is written. */
  text: string;
}

/** Characters for private use, which Markdown and HTML pass on as text. */
const RESERVED = /[\ue000-\ue002]/g;
const markFor = (start: number): string => `\ue000${start}\ue001`;
const MARKS = /\ue000\d+\ue001/g;
const LAST_MARK = /\ue000(\d+)\ue001$/;
const FIRST_MARK = /^\ue000(\d+)\ue001/;
/** A `srcset` is split at a comma that follows a size or precedes a space. Any other comma is part of an address. */
const BETWEEN_SOURCES = /,(?<=\s[\d.]+[wx],)|,(?=\ue000\d+\ue001\s)/;
const MASK = '\ue002';

/** The tags of Liquid, Hugo or Nunjucks. They are masked, so that their spaces and quotes do not end an address. */
const TEMPLATES = /\{\{[^{}`\r\n]*\}\}|\{%[^{}`\r\n]*%\}|<%[^<>`\r\n]*%>|\$\{[^{}`\r\n]*\}/g;

export const hasTemplate = (address: string): boolean => /\{[{%]|<%|\$\{/.test(address);

const ATTRIBUTES = ['href', 'src', 'srcset', 'poster'];

/** An address may follow on the next line, which in a quotation opens with `>`. */
const GAP = String.raw`[ \t]*(?:(?:\r\n?|\n)[ \t>]*)?`;
/**
 * Matches the `](` of a link or the `]:` of a definition. `[]:` is left out, because it is plain text that a mark
 * between its brackets would turn into a definition.
 */
const AFTER_LABEL = String.raw`\](?<!\[\s*\](?=:))(?=([(:]${GAP}<?))`;
const BEFORE_VALUE = String.raw`(?:\b(?:${ATTRIBUTES.join('|')})\s*=(?:${GAP}["']|[ \t]*(?=[^\s>]))|,)(?=(${GAP}))`;
const PLACES = new RegExp(String.raw`\\.|${AFTER_LABEL}|${BEFORE_VALUE}`, 'gi');

/** Each mark holds the offset at which its address would start. `shift` is added to it. */
function withMarks(text: string, shift: number): string {
  const masked = text.replace(RESERVED, '\ufffd').replace(TEMPLATES, ({ length }) => MASK.repeat(length));
  return masked.replace(PLACES, (place, afterLabel: string | undefined, gap: string | undefined, at: number) => {
    const end = shift + at + place.length;
    if (afterLabel !== undefined) return markFor(end + afterLabel.length) + place;
    return gap === undefined ? place : place + markFor(end + gap.length);
  });
}

function afterLabel(label: string, address: string): Address[] {
  const start = LAST_MARK.exec(label)?.[1];
  return start ? [{ start: Number(start), text: address.replace(MARKS, '') }] : [];
}

function inAttribute([name, value]: [string, string]): Address[] {
  if (!ATTRIBUTES.includes(name)) return [];
  const parts = name === 'srcset' ? value.split(BETWEEN_SOURCES) : [value];
  return parts.flatMap((part) => {
    const start = FIRST_MARK.exec(part)?.[1];
    return start ? { start: Number(start), text: part.replace(MARKS, '').trim() } : [];
  });
}

function inTokens(tokens: readonly Token[]): Address[] {
  let link = '';
  return tokens.flatMap((token, index) => {
    if (token.type === 'link_open') link = String(token.attrGet('href'));
    if (token.type === 'link_close') return afterLabel(tokens[index - 1].content, link);
    if (token.type === 'image') return afterLabel(token.content, String(token.attrGet('src')));
    if (token.type.startsWith('html_'))
      return piecesOf(token.content).flatMap(({ attributes }) => [...attributes].flatMap(inAttribute));
    return inTokens(token.children ?? []);
  });
}

export function addressesIn(lesson: string): Address[] {
  // With these two rules off, each footnote stays where it is written, whether or not it is used.
  const markdown = new MarkdownIt({ html: true }).use(footnotes).disable(['footnote_inline', 'footnote_tail']);
  markdown.normalizeLink = (address): string => address;
  const { body } = frontMatterOf(lesson);
  const definitions: Record<string, { title: string; href: string }> = {};
  const tokens = markdown.parse(withMarks(body, lesson.length - body.length), { references: definitions });
  return [...inTokens(tokens), ...Object.entries(definitions).flatMap(([label, { href }]) => afterLabel(label, href))]
    .map(({ start, text }) => ({ start, text: text.includes(MASK) ? lesson.slice(start, start + text.length) : text }))
    .sort((one, other) => one.start - other.start);
}
