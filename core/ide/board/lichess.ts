import type { Rules } from 'chessops/types';
import type { FenRecord } from '../../fen/record';
import { writeFen } from '../../fen/write';
import { unreadablePart } from './lock';

const VARIANT_KEYS: Record<Rules, string> = {
  chess: 'standard',
  crazyhouse: 'crazyhouse',
  '3check': 'threeCheck',
  atomic: 'atomic',
  antichess: 'antichess',
  horde: 'horde',
  racingkings: 'racingKings',
  kingofthehill: 'kingOfTheHill',
};

/** The analysis board's address; undefined for a FEN that cannot be read or a variant that Lichess lacks. */
export function lichessUrl({ fen, variant, chess960 }: FenRecord): string | undefined {
  if (!variant || unreadablePart(fen)) return undefined;
  const key = chess960 && variant.rules === 'chess' ? 'chess960' : VARIANT_KEYS[variant.rules];
  const path = writeFen(fen, true).replaceAll(' ', '_').split('/').map(encodeURIComponent).join('/');
  return `https://lichess.org/analysis/${key}/${path}`;
}
