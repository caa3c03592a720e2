/** Spans, edits, lines, encodings and wording. */

export { fromBase64, toBase64 } from './base64';
export { lastIndexUpTo } from './binary-search';
export { BYTE_ORDER_MARK, decode, decodeWhole, inWholeCharacters, type Chunks, markedEncoding } from './encoding';
export { BlockLines, type Extent, type Point, type RangeEdit } from './line-index';
export { lengthWithoutLineEnd, splitLines, firstLineEndIn, lineAround } from './lines';
export { applyEdits, insert, minimalEdits, touches, type Edit, type Span } from './spans';
export { EncodedText, textSource, type TextSource, needsEncoding } from './text-source';
export { LONGEST_MESSAGE, capitalised, counted, list, quote, wrapped } from './wording';
