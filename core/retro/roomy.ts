import type { Color } from 'chessops/types';
import { BISHOP, KNIGHT, fileOf } from '../chess/board';
import { surplus, type Army } from '../chess/census';
import { hasHemmedIntruder } from './cage';
import { HOME, floodFromMiddle, guardedSquares, halfBehindPawns, type Area } from './home-half';
import { cheapestOrigins } from './pawn-origins';
import { AMPLE_VICTIMS, crossedPawns } from './pawn-passing';
import { areasByManOf } from './piece-account';
import type { Situation } from './situation';

/**
 * Most positions from real games fail every proof for the same reason: no piece is shut in or promoted, and more than
 * enough have been captured for what the pawns have done. This test sees that without making a survey.
 */

/** Whether the pieces in a side's half can have walked there, and its bishops can have left their homes. */
function isOpen(now: Situation, color: Color, own: Army, enemy: Army): boolean {
  const { board } = now;
  const flip = color === 'white' ? 0 : 56;
  let pawns: Area = 0;
  for (const pawn of own.pawns) if ((pawn ^ flip) < 24) pawns |= 1 << (pawn ^ flip);
  if (pawns === 0) return true;
  const half = halfBehindPawns(color, pawns);
  const { walls, open } = half;
  if (~(open.straight | walls)) return false;

  let [bishops, hasIntruder] = [0, false];
  for (const piece of own.pieces)
    if ((piece ^ flip) < 16 && (board[piece] & 7) === BISHOP) bishops |= 1 << (piece ^ flip);
  for (const piece of enemy.pieces) {
    if ((piece ^ flip) >= 16 || (board[piece] & 7) === KNIGHT) continue;
    if ((board[piece] & 7) === BISHOP) bishops |= 1 << (piece ^ flip);
    hasIntruder = true;
  }
  if (flip ? own.lightBishops : own.darkBishops) bishops |= HOME.queensBishop;
  if (flip ? own.darkBishops : own.lightBishops) bishops |= HOME.kingsBishop;
  if (bishops & ~open.diagonal) return false;

  const king = enemy.king ^ flip;
  if (king < 24 && !(floodFromMiddle(half, 'any', guardedSquares(half)) & (1 << king))) return false;
  return !hasIntruder || walls === 0 || !hasHemmedIntruder(areasByManOf(now), half);
}

function hasDoubledPawn({ pawns }: Army): boolean {
  let files = 0;
  for (const pawn of pawns) {
    if (files & (1 << fileOf(pawn))) return true;
    files |= 1 << fileOf(pawn);
  }
  return false;
}

/** They may have died at home, where no pawn can have taken them. */
const BISHOPS_OUT_OF_REACH = 2;

function hasAmpleVictims(color: Color, own: Army, enemy: Army, detours: number): boolean {
  const captures = (hasDoubledPawn(own) ? cheapestOrigins(color, own.pawns).captures : 0) + detours;
  return captures === 0 || captures + AMPLE_VICTIMS + BISHOPS_OUT_OF_REACH <= 16 - enemy.men;
}

/** True only if no proof about the placement can hold. */
export function isRoomy(now: Situation): boolean {
  const { white, black } = now.census;
  const hasCaptures = white.men < 16 && black.men < 16 && white.pawns.length + black.pawns.length < 16;
  if (!hasCaptures || now.unmoved.length > 0 || now.shuffled || surplus(white) + surplus(black) > 0) return false;
  if (!isOpen(now, 'white', white, black) || !isOpen(now, 'black', black, white)) return false;
  const detours = 2 * crossedPawns(now).length;
  return hasAmpleVictims('white', white, black, detours) && hasAmpleVictims('black', black, white, detours);
}
