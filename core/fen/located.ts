import type { Edit, Span } from '../text/spans';
import type { ParseHints } from './types';

/** A candidate FEN, cut out of its container and decoded. */
export interface Located extends ParseHints {
  text: string;
  /** Where the text starts in its block. */
  offset: number;
  /** For decoded text: the block offset of each character, and of the end. */
  offsets?: number[];
  /** How the container writes a space and a slash. */
  encoding?: { space: string; slash: string };
  /** The variant that a tag, a link or a fence names. */
  variant?: string;
  /** The span in which a link names the variant. */
  variantSpan?: Span;
  /** True if only the grammar is checked, as under `strict: false`, so the position need not be legal. */
  grammarOnly?: boolean;
}

const toBlockOffset = ({ offset, offsets }: Located, at: number): number => offsets?.[at] ?? offset + at;

export const toBlockSpan = (located: Located, { start, end }: Span): Span => ({
  start: toBlockOffset(located, start),
  end: toBlockOffset(located, end),
});

/** The offset in the record's text of the character that covers a block offset. */
export function toRecordOffset({ offset, offsets }: Located, blockOffset: number): number {
  return offsets ? offsets.findLastIndex((at) => at <= blockOffset) : blockOffset - offset;
}

/** Moves an edit into the block, and writes its text as the container does. */
export function toBlockEdit(located: Located, edit: Edit): Edit {
  const { encoding } = located;
  const encode = (character: string): string => {
    if (character === '+') return encoding?.space === '+' ? '%2B' : character;
    return (character === ' ' ? encoding?.space : encoding?.slash) ?? character;
  };
  return { ...toBlockSpan(located, edit), text: edit.text.replace(/[ /+]/g, encode) };
}
