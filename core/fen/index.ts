/** From text to a record whose fields have spans, and minimal edits back. */

export { positionOf } from '../chess/position';
export { toBlockEdit } from '../locate/located';
export { readRecord, spanOfRecord, type Context, type FenRecord } from '../record';
export { parseFen } from './parse';
export { FIELD_TITLES, isWhole, type FieldName } from './types';
export { writeFen, writePlacement } from './write';
