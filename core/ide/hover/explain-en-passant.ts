import type { Position } from 'chessops/chess';
import { makeSan } from 'chessops/san';
import type { Square } from 'chessops/types';
import { makeSquare, opposite, parseSquare } from 'chessops/util';
import { pawnSources } from '../../chess/attacks';
import { PAWN, manOf, sideName, squareList } from '../../chess/board';
import { doublePushOver, pushFault, type DoublePush } from '../../chess/en-passant';
import type { FenRecord } from '../../fen/record';
import type { Field } from '../../fen/types';
import { list } from '../../text/wording';
import { explanation, type Explanation } from './explanation';
import { certainPosition, isDisputed } from './standing';

const MEANING =
  'This field names the square that a pawn has just skipped. The standard writes it after every double push, most programs only if a capture is possible.';

function captureOf(record: FenRecord, position: Position, push: DoublePush): { sentence: string; pawns: Square[] } {
  const color = opposite(push.color);
  const beside = pawnSources(color, push.skipped).filter(
    (square) => record.fen.placement.board[square] === manOf(color, PAWN),
  );
  if (beside.length === 0) return { sentence: `No ${color} pawn stands beside it, so there is no capture.`, pawns: [] };
  const pawns = beside.filter((from) => position.isLegal({ from, to: push.skipped }));
  if (pawns.length === 0) return { sentence: `The capture from ${squareList(beside, 'or')} is not legal here.`, pawns };
  const moves = pawns.map((from) => `${makeSan(position, { from, to: push.skipped })} (from ${makeSquare(from)})`);
  return { sentence: `${sideName(color)} can capture en passant, on this move only: ${list(moves, 'or')}.`, pawns };
}

export function explainEnPassant(record: FenRecord, field: Field): Explanation {
  const skipped = field.valid ? parseSquare(field.text) : undefined;
  if (!field.valid) return explanation(field, 'En passant square', [MEANING]);
  if (skipped === undefined)
    return explanation(field, 'No en passant square', ['No pawn can be captured en passant on this move.', MEANING]);
  const push = doublePushOver(skipped);
  const route = `from ${makeSquare(push.from)} to ${makeSquare(push.to)}`;
  const fitsBoard = !pushFault(record.fen.placement.board, push, record.variant?.rules ?? 'chess');
  const position = certainPosition(record);
  if (!position || !fitsBoard || position.turn === push.color || isDisputed(record, field)) {
    const claim = `It is right only directly after a ${push.color} pawn has gone ${route}.`;
    return explanation(field, `En passant square ${field.text}`, [claim, MEANING], { marks: [skipped, push.to] });
  }
  const { sentence, pawns } = captureOf(record, position, push);
  const pushed = `${sideName(push.color)} has just pushed a pawn ${route}.`;
  return explanation(field, `En passant square ${field.text}`, [`${pushed} ${sentence}`, MEANING], {
    marks: [skipped, push.to, ...pawns],
    arrows: [{ from: push.from, to: push.to }, ...pawns.map((from) => ({ from, to: skipped }))],
  });
}
