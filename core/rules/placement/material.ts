import type { Color, Rules, Square } from 'chessops/types';
import { makeSquare, opposite } from 'chessops/util';
import {
  BISHOP,
  COLORS,
  KING,
  KNIGHT,
  PAWN,
  QUEEN,
  ROOK,
  SQUARES,
  colorOf,
  isLight,
  kindOf,
  manOf,
  rankOf,
  sideName,
  squareList,
  squaresOf,
} from '../../chess/board';
import { surplus, type Army, type Census } from '../../chess/census';
import type { Fen } from '../../fen/types';
import { menInHand } from '../../fen/variant-extras';
import { counted, list } from '../../text/wording';
import { problem, related, type Problem, type Rule } from '../rule';
import { spanOfSquare } from '../shared';

/** Rules about which pieces and pawns are on the board. */

const KING_COUNT: Rule = {
  code: 'placement/king-count',
  level: 'warning',
  explanation: 'Each side has one king, except in Antichess, in Horde and after an explosion in Atomic.',
  example: '8/8/8/8/8/8/3P4/4K3 w - - 0 1',
  hasRepairs: true,
};

const BACK_RANK_PAWN: Rule = {
  code: 'placement/back-rank-pawn',
  level: 'warning',
  explanation: 'No pawn stands on rank 1 or 8: it starts on its second rank and promotes on its last.',
  example: '4k2P/8/8/8/8/8/8/4K3 b - - 0 1',
  hasRepairs: true,
};

const TOO_MANY_MEN: Rule = {
  code: 'placement/too-many-men',
  level: 'warning',
  explanation: 'Each piece beyond those of the start array is a promoted pawn. Bishops count by square colour.',
  example: '4k3/8/8/8/8/8/PPPPPPPP/RR2K2R w - - 0 1',
  hasRepairs: true,
};

export const MEN_RULES = [KING_COUNT, BACK_RANK_PAWN, TOO_MANY_MEN];

function kingsWanted(census: Census, color: Color, rules: Rules, turn: Color | undefined): number {
  const { kings } = census[color];
  const enemyKings = census[opposite(color)].kings;
  if (rules === 'antichess') return kings;
  if (rules === 'horde') {
    // The side without a king is the horde. If both sides or neither have one, the horde is White.
    const isHordeClear = (kings === 0) !== (enemyKings === 0);
    const isHorde = isHordeClear ? kings === 0 : color === 'white';
    return isHorde ? 0 : 1;
  }
  const hasJustExploded = rules === 'atomic' && kings === 0 && enemyKings === 1 && turn !== opposite(color);
  return hasJustExploded ? 0 : 1;
}

export function checkKings(fen: Fen, census: Census, rules: Rules): Problem[] {
  const wrong = COLORS.filter((color) => census[color].kings !== kingsWanted(census, color, rules, fen.turn));
  const lacking = wrong.filter((color) => census[color].kings === 0);
  if (lacking.length === 2) return [problem(KING_COUNT, fen.placement, 'Neither side has a king: add a K and a k.')];
  const crowded = wrong.filter((color) => census[color].kings > 0);
  if (crowded.length === 0) {
    return lacking.map((color) =>
      problem(KING_COUNT, fen.placement, `${sideName(color)} has no king: add a ${color === 'white' ? 'K' : 'k'}.`),
    );
  }
  return crowded.map((color) => {
    const squares = squaresOf(fen.placement.board, manOf(color, KING));
    const has = `${sideName(color)} has ${counted(squares.length, 'king')}, on ${squareList(squares)}`;
    const allowed = squares.length > 1 ? 'but a side has one' : 'but the horde has none';
    const but = lacking.length ? `and ${sideName(lacking[0])} has none` : allowed;
    // The king farther from home is the likelier intruder.
    const [first, ...others] = color === 'white' ? squares.toReversed() : squares;
    return problem(KING_COUNT, spanOfSquare(fen, first), `${has}, ${but}.`, {
      squares,
      related: others.map((square) => related(spanOfSquare(fen, square), `The king on ${makeSquare(square)}`)),
    });
  });
}

const BACK_RANKS = SQUARES.filter((square) => rankOf(square) % 7 === 0);

export function checkBackRanks(fen: Fen, census: Census, rules: Rules): Problem[] {
  const { board, knownRanks } = fen.placement;
  const isOnLastRank = (square: Square): boolean => (rankOf(square) === 7) === (colorOf(board[square]) === 'white');
  const pawns = BACK_RANKS.filter((square) => {
    if (kindOf(board[square]) !== PAWN || !(knownRanks & (1 << rankOf(square)))) return false;
    return rules !== 'horde' || isOnLastRank(square) || census[colorOf(board[square])].kings > 0;
  });
  return (pawns.length > 2 ? [pawns] : pawns.map((pawn) => [pawn])).map((squares) => {
    const [square] = squares;
    const reason = isOnLastRank(square) ? 'a pawn promotes on its last rank' : 'pawns start on their second rank';
    const message = `No pawn can stand on ${squareList(squares, 'or')}: ${reason}.`;
    return problem(BACK_RANK_PAWN, spanOfSquare(fen, square), message, { squares });
  });
}

function tooManyMen(fen: Fen, color: Color, army: Army): Problem {
  const of = (kind: number): Square[] => squaresOf(fen.placement.board, manOf(color, kind));
  const kinds: [string, Square[], number][] = [
    ['king', of(KING), 1],
    ['queen', of(QUEEN), 1],
    ['rook', of(ROOK), 2],
    ['light-squared bishop', of(BISHOP).filter(isLight), 1],
    ['dark-squared bishop', of(BISHOP).filter((square) => !isLight(square)), 1],
    ['knight', of(KNIGHT), 2],
  ];
  const extra = kinds.filter(([, squares, atStart]) => squares.length > atStart);
  const pawns = army.pawns.length;
  const squares = pawns > 8 ? army.pawns : extra.flatMap(([, found]) => found);
  const pieces = list(extra.map(([name, found]) => counted(found.length, name)));
  const gone = pawns === 8 ? 'all 8 pawns are still there' : `only ${counted(8 - pawns, 'pawn is', 'pawns are')} gone`;
  const message =
    pawns > 8
      ? `${sideName(color)} has ${pawns} pawns, but a side starts with 8.`
      : `${sideName(color)} has ${pieces}. That takes ${counted(surplus(army), 'promotion')}, but ${gone}.`;
  const farthest = color === 'white' ? Math.max(...squares) : Math.min(...squares);
  return problem(TOO_MANY_MEN, spanOfSquare(fen, farthest), message, { squares });
}

/** Captured pieces change sides in Crazyhouse, so both colours are counted together. */
function checkCrazyhouseSet(fen: Fen): Problem[] {
  const men = [...fen.placement.board, ...menInHand(fen)].map(kindOf);
  const count = (kind: number): number => men.filter((other) => other === kind).length;
  const promoted = [KNIGHT, BISHOP, ROOK, QUEEN].map((kind) => Math.max(count(kind) - (kind === QUEEN ? 2 : 4), 0));
  const pawns = promoted.reduce((sum, extra) => sum + extra, count(PAWN));
  const message = `Board and pockets hold ${pawns} pawns and promoted pieces, but a set has 16 pawns.`;
  return pawns > 16 ? [problem(TOO_MANY_MEN, fen.placement.pocket ?? fen.placement, message)] : [];
}

export function checkMaterial(fen: Fen, census: Census, rules: Rules): Problem[] {
  if (rules === 'crazyhouse') return checkCrazyhouseSet(fen);
  return COLORS.flatMap((color) => {
    const army = census[color];
    if (rules === 'horde' && army.kings === 0) {
      return army.men > 36
        ? problem(TOO_MANY_MEN, fen.placement, `The horde has ${army.men} pieces, but starts with 36.`)
        : [];
    }
    if (rules === 'racingkings' && army.pawns.length) {
      return problem(TOO_MANY_MEN, spanOfSquare(fen, army.pawns[0]), 'Racing Kings has no pawns.', {
        squares: army.pawns,
      });
    }
    return army.pawns.length + surplus(army) > 8 ? tooManyMen(fen, color, army) : [];
  });
}

/**
 * Whether a side has one king, no more men than promotions allow, and no pawn on rank 1 or 8. In standard chess it then
 * breaks no rule of this file, so the slower checks can be skipped.
 */
export const isOrdinary = (army: Army): boolean =>
  army.kings === 1 &&
  army.pawns.length + surplus(army) <= 8 &&
  (army.pawns.length === 0 || (army.pawns[0] >= 8 && army.pawns[army.pawns.length - 1] < 56));
