import type { Located } from '../../fen/located';
import { FOUND } from '../../fen/policy';
import type { Span } from '../../text/spans';
import { decode, encodedFields, variantOfLink } from './links';
import { findPlacements, hasSlash } from './placements';

const SHORTEST_PLACEMENT = 13;
/** Room for the fields, with a line wrap among them. */
const LONGEST_FIELDS = 120;

/** A quote, the end of a tag, or the brace of a LaTeX argument. */
const OPENER = /(?:[`"'“‘>]|[a-z=\]]\{)$/;

const KEY = /(?:^|[\r\n])[ \t]*(?:- )?[a-z][\w-]*: $/;
const LONGEST_KEY = 60;
const UP_TO_NEXT_KEY = /^[^\r\n]*(?=\s*(?:$|[\r\n][ \t]*(?:---|(?:- )?[\w-]+:)))/;

/**
 * If a placement begins the value of a key in front matter or YAML, returns the end of its line. The result is
 * undefined for any other placement, and for a value that is wrapped onto the next line.
 */
function endOfValue(text: string, { start, end }: Span): number | undefined {
  if (text[start - 2] !== ':' || !KEY.test(text.slice(Math.max(start - LONGEST_KEY, 0), start))) return undefined;
  const rest = UP_TO_NEXT_KEY.exec(text.slice(end, end + LONGEST_FIELDS));
  return rest ? end + rest[0].length : undefined;
}

function locate(text: string, placement: Span, offset: number): Located {
  const { start } = placement;
  const slash = /%2F|\\\//i.exec(text.slice(start, placement.end))?.[0] ?? '/';
  const fields = encodedFields(text, placement.end);
  const closedAt = fields?.end ?? endOfValue(text, placement);
  const end = closedAt ?? Math.min(placement.end + LONGEST_FIELDS, text.length);
  const enclosed = closedAt !== undefined || OPENER.test(text.slice(Math.max(start - 2, 0), start));
  const followsBar = /\|[^\r\n|]*$/.test(text.slice(Math.max(start - LONGEST_FIELDS, 0), start));
  const { variant, variantSpan } = variantOfLink(text, placement);
  const located: Located = {
    text: text.slice(start, end),
    offset: offset + start,
    policy: FOUND,
    placementEnd: placement.end - start,
    enclosed,
    followsBar,
    variant,
    variantSpan: variantSpan && { start: offset + variantSpan.start, end: offset + variantSpan.end },
  };
  if (!fields && slash === '/' && text[placement.end - 3] !== '%') return located;
  const encoding = { space: fields?.space ?? (slash[0] === '%' ? '%20' : ' '), slash };
  const decoded = decode(text, { start, end }, encoding.space, placement.end);
  return {
    ...located,
    text: decoded.text,
    offsets: decoded.offsets.map((at) => offset + at),
    encoding,
    placementEnd: decoded.offsets.indexOf(placement.end),
  };
}

/** The FENs in running text: prose, code, links and comments. */
export function findFens(text: string, span: Span): Located[] {
  if (span.end - span.start < SHORTEST_PLACEMENT) return [];
  const part = text.slice(span.start, span.end);
  return hasSlash(part) ? Array.from(findPlacements(part), (placement) => locate(part, placement, span.start)) : [];
}
