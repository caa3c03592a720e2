import type { Square } from 'chessops/types';
import type { Arrow } from '../../chess/board';
import type { Picture } from '../../draw/picture';
import type { Span } from '../../text/spans';

/** A rank, character by character. */
export interface Legend {
  title: string;
  rows: { text: string; meaning: string; isPointedAt: boolean }[];
}

/** What is said about one part of the text. All of it is plain text. */
export interface Explanation extends Span {
  title: string;
  legend?: Legend;
  /** The most important come first, because the panel and a small hover show only those. */
  sentences: string[];
  marks?: Square[];
  arrows?: Arrow[];
}

/** What a hover shows. Its span counts from the start of the block, and not from the start of a FEN. */
export interface HoverContent extends Span {
  title: string;
  legend?: Legend;
  sentences: string[];
  picture?: Picture;
  /** The FEN of a position that is not written down. */
  fen?: string;
}

export const explanation = (
  span: Span,
  title: string,
  sentences: string[],
  drawn: Pick<Explanation, 'marks' | 'arrows' | 'legend'> = {},
): Explanation => ({ start: span.start, end: span.end, title, sentences, ...drawn });
