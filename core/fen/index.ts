/** From text to a record whose fields have spans, and minimal edits back. */

export { drawingOf, parseShape } from './drawing';
export { isValid } from './fields';
export { toBlockEdit } from './located';
export { parseFen } from './parse';
export { ALONE } from './policy';
export { positionOf, identityOfRecord } from './position';
export { readRecord, spanOfRecord, type Context, type FenRecord } from './record';
export { FIELD_NAMES, FIELD_TITLES, isWhole, type FieldName } from './types';
export { writeFen, writePlacement, writeRank } from './write';
export { FENCE_KEYS } from './fence-body';
