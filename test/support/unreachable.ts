import { takeCensus } from '../../core/chess';
import { FEN_LINES } from '../../core/document';
import { readRecord, type Context, type FenRecord } from '../../core/fen';
import { onlyLastMove } from '../../core/retro';
import { checkUnreachable, type Problem } from '../../core/rules';
import type { Played, Style } from './unreachable-games';

export function recordOf(text: string, context: Context = {}): FenRecord {
  const record = readRecord({ text, offset: 0, policy: FEN_LINES.linePolicy! }, context);
  if (!record) throw new Error(`Too long for a FEN: ${text}`);
  return record;
}

export function proofAgainst(text: string, context: Context = {}): Problem | undefined {
  const record = recordOf(text, context);
  return checkUnreachable(record, takeCensus(record.fen.placement.board));
}

/** What the rules claim about a position from a game that is not so. */
export function falseClaim({ fen, move, isCastling }: Played, style: Style): string | undefined {
  const context = { mayBeChess960: style.chess960 };
  const proof = proofAgainst(fen, context);
  if (proof) return `${fen}: ${proof.message}`;
  const last = onlyLastMove(recordOf(fen, context));
  const isRight = !last || (last.from === move.from && (isCastling || last.to === move.to));
  return isRight ? undefined : `${fen}: the last move was not ${last.description}.`;
}
