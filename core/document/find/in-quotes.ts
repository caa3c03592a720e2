import type { Located } from '../../fen/located';
import { tokenAt, type Token } from '../../text/spans';
import { findPlacements } from './placements';

/** A FEN inside quotes, or after a label, where nothing but a FEN belongs. Offsets count from the block's start. */
export interface Wrapped {
  inner: Located;
  before: Token;
  /** The closing quote or bracket, if one ends the line or stands before its comment. */
  after?: Token;
  /** More cells follow, as in a table. */
  hasColumns: boolean;
}

/** Text that starts with ranks has no quote or label before it, so the costly search is skipped. */
const STARTS_WITH_RANKS = /^[pnbrqk\d]*\/[pnbrqk\d/]{9}/i;

const OPENER = /["'`“”‘’„«([{<]/;
const CLOSER = /(?:<\/\w{1,9}>|["'`“”‘’»)\]}>]){1,9}[,;]?(?=$|\s{1,99}#)/;

export function unwrap(located: Located): Wrapped | undefined {
  const { text, offset } = located;
  if (STARTS_WITH_RANKS.test(text)) return undefined;
  const [placement] = findPlacements(text.slice(0, 2000));
  const before = text.slice(0, placement?.start ?? 0);
  const isQuote = /^["'`“”‘’„«]+$/.test(before);
  if (!isQuote && !(placement?.isPerfect && /[\s:="'`“”‘’([{<>]$/.test(before))) return undefined;
  const rest = text.slice(before.length);
  const cellEnd = before === '"' ? /"(?=[,;\t] ?\S)/.exec(rest) : null;
  const closer = cellEnd ?? (OPENER.test(before) ? CLOSER.exec(rest) : null);
  const start = offset + before.length;
  return {
    inner: { ...located, text: rest.slice(0, closer?.index), offset: start },
    before: tokenAt(offset, before),
    after: closer ? tokenAt(start + closer.index, closer[0]) : undefined,
    hasColumns: cellEnd !== null,
  };
}
