import type { Position } from 'chessops/chess';
import { SquareSet } from 'chessops/squareSet';
import type { NormalMove, Role } from 'chessops/types';
import { charToRole } from 'chessops/util';
import { FILES } from '../chess/board';

/** A pawn capture that names two neighbouring files and no rank. */
export interface ShortCapture {
  fromFile: string;
  toFile: string;
  promotion: Role | undefined;
  /** The captures that fit, without regard to promotion. */
  moves: NormalMove[];
}

export function readShortCapture(position: Position, plain: string): ShortCapture | undefined {
  const match = /^([a-h])x?([a-h])(?:=?([KQRBN])|=([kqrbn]))?$/.exec(plain);
  if (!match) return undefined;
  const [, fromFile, toFile] = match;
  const [origin, target] = [FILES.indexOf(fromFile), FILES.indexOf(toFile)];
  if (Math.abs(origin - target) !== 1) return undefined;
  const pawns = position.board.pieces(position.turn, 'pawn').intersect(SquareSet.fromFile(origin));
  const moves = [...pawns].flatMap((from) =>
    [...position.dests(from).intersect(SquareSet.fromFile(target))].map((to) => ({ from, to })),
  );
  return { fromFile, toFile, promotion: charToRole(match[3] ?? match[4] ?? ''), moves };
}

export function onlyMoveOf(position: Position, { moves, promotion }: ShortCapture): NormalMove | undefined {
  const fitting = promotion ? moves.filter(({ to }) => SquareSet.backranks().has(to)) : moves;
  const move = fitting.length === 1 ? { ...fitting[0], promotion } : undefined;
  return move && position.isLegal(move) ? move : undefined;
}
