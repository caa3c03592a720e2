import { endOfPlacement } from '../../fen/placement';
import type { FenRecord } from '../../fen/record';
import { FIELD_NAMES, type Field, type FieldName } from '../../fen/types';
import { quote } from '../../text/wording';
import { explainCastling } from './explain-castling';
import { explainChecks, explainFullmove, explainHalfmove } from './explain-counters';
import { explainEnPassant } from './explain-en-passant';
import { explainOperation } from './explain-operations';
import { explainPlacement, explainPocket } from './explain-placement';
import { explainSide } from './explain-side';
import { explanation, type Explanation } from './explanation';

function explainField(record: FenRecord, name: FieldName, field: Field, offset: number): Explanation {
  switch (name) {
    case 'side':
      return explainSide(record, field);
    case 'castling':
      return explainCastling(record, field, offset);
    case 'enPassant':
      return explainEnPassant(record, field);
    case 'halfmove':
      return explainHalfmove(record, field);
    case 'fullmove':
      return explainFullmove(record, field);
  }
}

/** What stands at an offset of the record's text. A space counts as part of the field before it. */
export function explainRecord(record: FenRecord, offset: number): Explanation | undefined {
  const { fen, variant, located, context } = record;
  if (!variant) {
    const name = quote(located.variant ?? context.variant ?? '');
    return explanation({ start: 0, end: fen.end }, `A position in ${name}`, [
      'This variant is not modelled, so its FEN is not explained.',
    ]);
  }
  if (offset > fen.end || (offset >= fen.tail && fen.tail < fen.text.length)) return explainOperation(record, offset);
  const fields = FIELD_NAMES.flatMap((name) => {
    const field = fen[name];
    return field && field.start <= offset ? { name, field } : [];
  });
  const last = fields.sort((a, b) => a.field.start - b.field.start).at(-1);
  if (fen.checks && fen.checks.start <= offset && fen.checks.start > (last?.field.start ?? 0))
    return explainChecks(record, fen.checks);
  if (fen.latePocket && offset >= fen.latePocket.start) return explainPocket(record, fen.latePocket);
  if (last) return explainField(record, last.name, last.field, offset);
  const { pocket } = fen.placement;
  if (pocket && offset >= pocket.start) return explainPocket(record, pocket);
  return endOfPlacement(fen.placement) > 0 ? explainPlacement(fen, offset) : undefined;
}

/** Every field after the placement, and each castling right on its own. */
export function explainAllFields(record: FenRecord): Explanation[] {
  const { fen } = record;
  const rights = fen.castling?.valid ? [...fen.castling.text].map((_, at) => (fen.castling?.start ?? 0) + at) : [];
  const starts = [fen.placement.pocket, fen.checks, ...FIELD_NAMES.map((name) => fen[name])].flatMap(
    (field) => field?.start ?? [],
  );
  return [...new Set([...starts, ...rights])]
    .sort((a, b) => a - b)
    .flatMap((offset) => explainRecord(record, offset) ?? []);
}
