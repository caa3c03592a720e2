import type { Color } from 'chessops/types';
import { opposite } from 'chessops/util';
import { BISHOP, BLACK, KING, PAWN, fileOf, manOf } from '../chess/board';
import { surplus, type Army } from '../chess/census';
import { hasHemmedIntruder } from './cage';
import {
  EVERYWHERE,
  FIRST_THREE_RANKS,
  FIRST_TWO_RANKS,
  HOME,
  floodFromMiddle,
  guardedSquares,
  halfBehindPawns,
} from './home-half';
import { cheapestOrigins } from './pawn-origins';
import { AMPLE_VICTIMS, crossedPawns } from './pawn-passing';
import { areaOf, areasByManOf, type AreasByMan } from './piece-account';
import type { Situation } from './situation';

/**
 * Most positions from real games fail every proof for the same reason: no piece is shut in or promoted, and more than
 * enough have been captured for what the pawns have done. This test sees that without making a survey.
 */

/** Whether the pieces in a side's half can have walked there, and its bishops can have left their homes. */
function isOpen(areas: AreasByMan, color: Color, own: Army): boolean {
  const pawns = areaOf(areas, manOf(color, PAWN), color) & FIRST_THREE_RANKS;
  if (pawns === 0) return true;
  const half = halfBehindPawns(color, pawns);
  const { walls, open } = half;
  if ((open.straight | walls) !== EVERYWHERE) return false;

  const isWhite = color === 'white';
  let bishops = (areaOf(areas, BISHOP, color) | areaOf(areas, BLACK | BISHOP, color)) & FIRST_TWO_RANKS;
  if (isWhite ? own.darkBishops : own.lightBishops) bishops |= HOME.queensBishop;
  if (isWhite ? own.lightBishops : own.darkBishops) bishops |= HOME.kingsBishop;
  if (bishops & ~open.diagonal) return false;

  const enemyKing = areaOf(areas, manOf(opposite(color), KING), color) & FIRST_THREE_RANKS;
  if (enemyKing && !(floodFromMiddle(half, 'any', guardedSquares(half)) & enemyKing)) return false;
  return walls === 0 || !hasHemmedIntruder(areas, half);
}

function hasDoubledPawn({ pawns }: Army): boolean {
  let files = 0;
  for (const pawn of pawns) {
    if (files & (1 << fileOf(pawn))) return true;
    files |= 1 << fileOf(pawn);
  }
  return false;
}

/**
 * Two of the enemy's missing men may be bishops that were captured at home, where no pawn can have taken them. So two
 * are not counted as victims of pawns.
 */
const BISHOPS_OUT_OF_REACH = 2;

function hasAmpleVictims(color: Color, own: Army, enemy: Army, detours: number): boolean {
  const captures = (hasDoubledPawn(own) ? cheapestOrigins(color, own.pawns).captures : 0) + detours;
  return captures === 0 || captures + AMPLE_VICTIMS + BISHOPS_OUT_OF_REACH <= 16 - enemy.men;
}

/** A quick test that is true only if no proof about the placement can hold. False proves nothing. */
export function isPlainlyReachable(now: Situation): boolean {
  const { white, black } = now.census;
  const hasCaptures = white.men < 16 && black.men < 16 && white.pawns.length + black.pawns.length < 16;
  if (!hasCaptures || now.unmoved.length > 0 || now.mayBeChess960 || surplus(white) + surplus(black) > 0) return false;
  const areas = areasByManOf(now);
  if (!isOpen(areas, 'white', white) || !isOpen(areas, 'black', black)) return false;
  const detours = 2 * crossedPawns(now).length;
  return hasAmpleVictims('white', white, black, detours) && hasAmpleVictims('black', black, white, detours);
}
