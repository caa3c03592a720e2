import { variantNamed } from '../../chess/variants';
import type { Located } from '../../fen/located';
import { matchAt, type Span } from '../../text/spans';

const ENCODED_FIELDS = /(_|\+|%20)(?:[\w+\-\u2010-\u2015]|%[\dA-F]{2}){1,100}/iy;
/** The no-break spaces of LaTeX and HTML. */
const UNBROKEN_FIELDS = /(~|&nbsp;)(?=\w\1)(?:[\w-]|\1(?=[\w-])){1,100}/y;
const ESCAPE = /%[2-7][\dA-F]|\\\//iy;
const VARIANT_IN_PATH = /\/(\w+)(?:\/|\?fen=)$/d;
const VARIANT_IN_QUERY = /[?&](?:amp;)?variant=([\w-]+)/d;
const LONGEST_LINK = 300;

/** How the fields after a placement are joined, if not by spaces, and where they end. */
export function encodedFields(text: string, placementEnd: number): { space: string; end: number } | undefined {
  const match = matchAt(ENCODED_FIELDS, text, placementEnd) ?? matchAt(UNBROKEN_FIELDS, text, placementEnd);
  return match ? { space: match[1], end: placementEnd + match[0].length } : undefined;
}

/** The span's text without its escapes, and where each character came from. */
export function decode(
  text: string,
  span: Span,
  space: string,
  placementEnd: number,
): { text: string; offsets: number[] } {
  let decoded = '';
  const offsets: number[] = [];
  for (let at = span.start; at < span.end;) {
    const isSpace = text.startsWith(space, at) && at >= placementEnd;
    const written = isSpace ? space : (matchAt(ESCAPE, text, at)?.[0] ?? text[at]);
    if (isSpace) decoded += ' ';
    else decoded += written.length === 3 ? decodeURIComponent(written) : written.at(-1);
    offsets.push(at);
    at += written.length;
  }
  return { text: decoded, offsets: [...offsets, span.end] };
}

/** The variant that the link round a placement names. */
export function variantOfLink(text: string, placement: Span): Pick<Located, 'variant' | 'variantSpan'> {
  const before = text.slice(Math.max(placement.start - LONGEST_LINK, 0), placement.start);
  const head = before.slice(before.lastIndexOf('://') + 1);
  if (!/^\/\/[^\s"'<>()]*$/.test(head)) return {};
  const start = placement.start - head.length;
  const link = /^[^\s"'<>()]*/.exec(text.slice(start, placement.end + LONGEST_LINK))?.[0] ?? '';
  const inPath = VARIANT_IN_PATH.exec(head);
  const named = VARIANT_IN_QUERY.exec(link) ?? (inPath && variantNamed(inPath[1]) ? inPath : undefined);
  const place = named?.indices?.[1];
  return place ? { variant: named[1], variantSpan: { start: start + place[0], end: start + place[1] } } : {};
}
