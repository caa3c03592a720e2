/** Spans, edits, lines, encodings and wording. */

export { BlockLines } from './line-index';
export { applyEdits, insert, lengthWithoutLineEnd, minimalEdits, splitLines, type Edit, type Span } from './spans';
export { capitalised, counted, list, quote, similarWords, wrapped } from './wording';
