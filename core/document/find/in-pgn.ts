import type { Tag } from '../../pgn/tags';
import { trimmed, type Span } from '../../text/spans';
import { findFens } from './in-prose';
import type { Located } from '../../fen/located';

/** The value of a FEN or CurrentPosition tag. Blanks inside the quotes are no part of it. */
export function locateInTag(text: string, tag: Tag, form: 'fen-tag' | 'current-position', variant?: string): Located {
  const { start, end } = trimmed(text, tag.value);
  return { text: text.slice(start, end), offset: start, form, reading: { extent: 'whole' }, variant };
}

/** A link in the comment may name a variant of its own. */
export function locateInComment(text: string, comment: Span, variant?: string): Located[] {
  const found = findFens(text, comment);
  for (const located of found) located.variant ??= variant;
  return found;
}
