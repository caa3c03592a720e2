/** Spans, edits, lines, encodings and wording. */

export { lastIndexUpTo } from '../search';
export { capitalised, counted, list, quote, similarWords, wrapped } from '../words';
export { applyEdits, insert, lengthWithoutLineEnd, minimalEdits, splitLines, type Edit, type Span } from './spans';
