import type { Position } from 'chessops/chess';
import { BLACK, KING, KNIGHT, PAWN, QUEEN, ROOK, SQUARES, boardOf } from '../chess/board';
import {
  ATTACKERS,
  CENTRE,
  KING_STEPS,
  KNIGHT_STEPS,
  OFF_BOARD,
  RANK,
  STEPS,
  STEP_TOWARDS,
  paddedOf,
  checkingSteps,
  slides,
  type PaddedSquare,
} from './geometry';

/**
 * A board on which moves are made and taken back in place. chessops copies the position for each move, which is far
 * slower.
 */

/** Two cells, a promotion and a flag in one number. Castling goes from the king to its rook. 0 is no move. */
export type PackedMove = number;

export const fromOf = (ply: PackedMove): PaddedSquare => ply & 127;
export const toOf = (ply: PackedMove): PaddedSquare => (ply >> 7) & 127;
export const promotionOf = (ply: PackedMove): number => (ply >> 14) & 7;
const CASTLES = 1 << 17;
const EN_PASSANT = 1 << 18;

const NOWHERE = -1;
const CELLS = Uint8Array.from(SQUARES, paddedOf);
const forwardOf = (side: number): number => (side === BLACK ? -RANK : RANK);

export class SearchBoard {
  readonly men = new Uint8Array(128);
  /** The side to move: 0 for White, or `BLACK`. */
  side: number;
  /** The kings' cells: White's at index 0, and Black's at index `BLACK`. */
  private readonly kings = new Uint8Array(BLACK + 1);
  private skipped: PaddedSquare;
  /** A bit for each file with a rook that may castle: White's 8, and then Black's. */
  private rights = 0;
  /** Indexed by cell: the rights that end when a man leaves it or is captured on it. */
  private readonly rightsAt = new Uint16Array(128);

  constructor(position: Position) {
    boardOf(position).forEach((man, square) => {
      this.men[paddedOf(square)] = man;
      if ((man & 7) === KING) this.kings[man & BLACK] = paddedOf(square);
    });
    for (const rook of position.castles.castlingRights) {
      const side = rook < 8 ? 0 : BLACK;
      const right = 1 << (side + (rook & 7));
      this.rights |= right;
      this.rightsAt[paddedOf(rook)] |= right;
      this.rightsAt[this.kings[side]] |= right;
    }
    this.side = position.turn === 'white' ? 0 : BLACK;
    this.skipped = position.epSquare === undefined ? NOWHERE : paddedOf(position.epSquare);
  }

  isAttacked(cell: PaddedSquare, by: number): boolean {
    const { men } = this;
    for (let index = 0; index < 8; index++) {
      const knight = cell + KNIGHT_STEPS[index];
      if (!(knight & OFF_BOARD) && men[knight] === (KNIGHT | by)) return true;
      if (this.isAttackedAlong(cell, KING_STEPS[index], by)) return true;
    }
    return false;
  }

  /** Whether the first man that `step` leads to from a cell attacks it. */
  private isAttackedAlong(cell: PaddedSquare, step: number, by: number): boolean {
    const { men } = this;
    let at = cell + step;
    while (!(at & OFF_BOARD) && men[at] === 0) at += step;
    return !(at & OFF_BOARD) && (men[at] & BLACK) === by && (ATTACKERS[CENTRE + cell - at] & (1 << men[at])) !== 0;
  }

  isCheck(): boolean {
    return this.isAttacked(this.kings[this.side], this.side ^ BLACK);
  }

  /** A quick test before a move is made, which is false only if the move certainly gives no check. */
  mayGiveCheck(ply: PackedMove): boolean {
    const king = this.kings[this.side ^ BLACK];
    const from = fromOf(ply);
    if (ply >> 14 || STEP_TOWARDS[CENTRE + from - king]) return true;
    return (ATTACKERS[CENTRE + king - toOf(ply)] & (1 << this.men[from])) !== 0;
  }

  /** A quick test before a side in check moves, which is false only if the move certainly leaves its king in check. */
  mayAnswerCheck(ply: PackedMove): boolean {
    const king = this.kings[this.side];
    if (fromOf(ply) === king || ply & EN_PASSANT) return true;
    const step = STEP_TOWARDS[CENTRE + toOf(ply) - king];
    return step ? this.isAttackedAlong(king, step, this.side ^ BLACK) : (this.men[toOf(ply)] & 7) === KNIGHT;
  }

  /** Whether the move that has just been made gives check. */
  hasGivenCheck(ply: PackedMove): boolean {
    if (ply & (CASTLES | EN_PASSANT)) return this.isCheck();
    const king = this.kings[this.side];
    const mover = this.side ^ BLACK;
    const direct = STEP_TOWARDS[CENTRE + toOf(ply) - king];
    const uncovered = STEP_TOWARDS[CENTRE + fromOf(ply) - king];
    if (uncovered && this.isAttackedAlong(king, uncovered, mover)) return true;
    if (direct) return this.isAttackedAlong(king, direct, mover);
    return (ATTACKERS[CENTRE + king - toOf(ply)] & (1 << this.men[toOf(ply)])) !== 0;
  }

  /** After a move is made: whether it has left its own king in check. */
  isIllegal(ply: PackedMove, wasCheck: boolean): boolean {
    const king = this.kings[this.side ^ BLACK];
    if (wasCheck || king === toOf(ply) || ply & (CASTLES | EN_PASSANT)) return this.isAttacked(king, this.side);
    const uncovered = STEP_TOWARDS[CENTRE + fromOf(ply) - king];
    return uncovered !== 0 && this.isAttackedAlong(king, uncovered, this.side);
  }

  /** Writes the moves, including those that `isIllegal` then refuses, from `start` on. Returns their end. */
  generate(plies: Int32Array, start: number): number {
    const { men, side } = this;
    let end = start;
    for (let index = 0; index < 64; index++) {
      const from = CELLS[index];
      const man = men[from];
      if (man === 0 || (man & BLACK) !== side) continue;
      end = (man & 7) === PAWN ? this.addPawnMoves(plies, end, from) : this.addPieceMoves(plies, end, from);
    }
    return (this.rights >> side) & 255 ? this.addCastling(plies, end) : end;
  }

  /** Like `generate`, but it may leave out moves that give no check. */
  generateChecks(plies: Int32Array, start: number): number {
    const { men, side } = this;
    const king = this.kings[side ^ BLACK];
    let end = start;
    for (let index = 0; index < 64; index++) {
      const from = CELLS[index];
      const man = men[from];
      if (man === 0 || (man & BLACK) !== side) continue;
      const isPawn = (man & 7) === PAWN;
      const isSpecial = isPawn && (this.skipped !== NOWHERE || from >> 4 === (side ? 1 : 6));
      if (isSpecial || this.mayUncover(from, king))
        end = isPawn ? this.addPawnMoves(plies, end, from) : this.addPieceMoves(plies, end, from);
      else if (!isPawn) end = this.addDirectChecks(plies, end, from, king);
      else if (Math.abs((from & 7) - (king & 7)) <= 2 && Math.abs((from >> 4) - (king >> 4)) <= 3)
        end = this.addPawnMoves(plies, end, from);
    }
    return (this.rights >> side) & 255 ? this.addCastling(plies, end) : end;
  }

  /** Whether a man of the side to move is all that stands between the other king and a piece that would attack it. */
  private mayUncover(from: PaddedSquare, king: PaddedSquare): boolean {
    const step = STEP_TOWARDS[CENTRE + from - king];
    if (!step || !this.isClear(king, from)) return false;
    const man = this.men[from];
    this.men[from] = 0;
    const uncovers = this.isAttackedAlong(king, step, this.side);
    this.men[from] = man;
    return uncovers;
  }

  private addDirectChecks(plies: Int32Array, start: number, from: PaddedSquare, king: PaddedSquare): number {
    const { men, side } = this;
    const table = checkingSteps(men[from] & 7, king - from);
    let end = start;
    for (let index = 0; index < table.length; index++) {
      const to = from + table[index];
      if (to & OFF_BOARD || (men[to] !== 0 && (men[to] & BLACK) === side)) continue;
      if (this.isClear(king, to) && this.isClear(from, to)) plies[end++] = from | (to << 7);
    }
    return end;
  }

  /** Whether no man stands between two cells. A knight's way is always clear. */
  private isClear(from: PaddedSquare, to: PaddedSquare): boolean {
    const step = STEP_TOWARDS[CENTRE + to - from];
    for (let at = from + step; step !== 0 && at !== to; at += step) if (this.men[at] !== 0) return false;
    return true;
  }

  /**
   * Whether a move that was found in another position can be made here too, perhaps into check. The answer is always
   * false for castling, en passant, promotions and double pushes.
   */
  allows(ply: PackedMove): boolean {
    const { men, side } = this;
    const from = fromOf(ply);
    const to = toOf(ply);
    const man = men[from];
    if (ply >> 14 || man === 0 || (man & BLACK) !== side || (men[to] !== 0 && (men[to] & BLACK) === side)) return false;
    const attacks = (ATTACKERS[CENTRE + to - from] & (1 << man)) !== 0;
    if ((man & 7) !== PAWN) return attacks && this.isClear(from, to);
    return (to >> 4) % 7 !== 0 && (men[to] === 0 ? to - from === forwardOf(side) : attacks);
  }

  /** A legal step of the king, or 0. */
  escape(): PackedMove {
    const { men, side } = this;
    const king = this.kings[side];
    let ply = 0;
    men[king] = 0;
    for (let index = 0; index < 8 && !ply; index++) {
      const to = king + KING_STEPS[index];
      const isFree = !(to & OFF_BOARD) && (men[to] === 0 || (men[to] & BLACK) !== side);
      if (isFree && !this.isAttacked(to, side ^ BLACK)) ply = king | (to << 7);
    }
    men[king] = KING | side;
    return ply;
  }

  private addPieceMoves(plies: Int32Array, start: number, from: PaddedSquare): number {
    const { men, side } = this;
    const steps = STEPS[men[from] & 7];
    const goesOn = slides(men[from] & 7);
    let end = start;
    for (let index = 0; index < steps.length; index++) {
      for (let to = from + steps[index]; !(to & OFF_BOARD); to += steps[index]) {
        if (men[to] === 0 || (men[to] & BLACK) !== side) plies[end++] = from | (to << 7);
        if (men[to] !== 0 || !goesOn) break;
      }
    }
    return end;
  }

  private addPawnMoves(plies: Int32Array, start: number, from: PaddedSquare): number {
    const { men, side } = this;
    const ahead = from + forwardOf(side);
    const promotes = ahead >> 4 === (side ? 0 : 7);
    let end = start;
    for (let to = ahead - 1; to <= ahead + 1; to++) {
      if (to & OFF_BOARD) continue;
      const ply = from | (to << 7);
      if (to === this.skipped && to !== ahead) plies[end++] = ply | EN_PASSANT;
      if (to === ahead ? men[to] !== 0 : men[to] === 0 || (men[to] & BLACK) === side) continue;
      if (promotes) for (let kind = QUEEN; kind >= KNIGHT; kind--) plies[end++] = ply | (kind << 14);
      else plies[end++] = ply;
    }
    const twoAhead = ahead + forwardOf(side);
    if (from >> 4 === (side ? 6 : 1) && men[ahead] === 0 && men[twoAhead] === 0) plies[end++] = from | (twoAhead << 7);
    return end;
  }

  private addCastling(plies: Int32Array, start: number): number {
    const king = this.kings[this.side];
    let end = start;
    for (let file = 0; file < 8; file++) {
      const rook = (king & 112) + file;
      if (this.rights & (1 << (this.side + file)) && this.mayCastle(king, rook))
        plies[end++] = king | (rook << 7) | CASTLES;
    }
    return end;
  }

  /**
   * Whether the way is clear and safe for castling. The test follows Chess960's rules, which include the usual ones.
   */
  private mayCastle(king: PaddedSquare, rook: PaddedSquare): boolean {
    const [kingTo, rookTo] = castledCells(king, rook);
    const last = Math.max(king, rook, kingTo, rookTo);
    for (let cell = Math.min(king, rook, kingTo, rookTo); cell <= last; cell++)
      if (this.men[cell] !== 0 && cell !== king && cell !== rook) return false;
    for (let cell = Math.min(king, kingTo); cell <= Math.max(king, kingTo); cell++)
      if (this.isAttacked(cell, this.side ^ BLACK)) return false;
    return true;
  }

  /** Makes a move. The result packs what `takeBack` needs: the captured man, the rights and the skipped cell. */
  make(ply: PackedMove): number {
    const { men, side } = this;
    const from = fromOf(ply);
    const to = toOf(ply);
    const man = men[from];
    const before = men[to] | (this.rights << 4) | ((this.skipped + 1) << 20);
    men[from] = 0;
    if (ply & CASTLES) {
      const [kingTo, rookTo] = castledCells(from, to);
      men[to] = 0;
      men[(this.kings[side] = kingTo)] = man;
      men[rookTo] = ROOK | side;
    } else {
      men[to] = promotionOf(ply) ? promotionOf(ply) | side : man;
      if (ply & EN_PASSANT) men[to - forwardOf(side)] = 0;
      if ((man & 7) === KING) this.kings[side] = to;
    }
    this.rights &= ~(this.rightsAt[from] | this.rightsAt[to]);
    this.skipped = (man & 7) === PAWN && to - from === 2 * forwardOf(side) ? from + forwardOf(side) : NOWHERE;
    this.side ^= BLACK;
    return before;
  }

  takeBack(ply: PackedMove, before: number): void {
    const { men } = this;
    const side = (this.side ^= BLACK);
    const from = fromOf(ply);
    const to = toOf(ply);
    if (ply & CASTLES) {
      for (const cell of castledCells(from, to)) men[cell] = 0;
      men[from] = KING | side;
    } else men[from] = promotionOf(ply) ? PAWN | side : men[to];
    men[to] = before & 15;
    if (ply & EN_PASSANT) men[to - forwardOf(side)] = PAWN | (side ^ BLACK);
    if ((men[from] & 7) === KING) this.kings[side] = from;
    this.rights = (before >> 4) & 0xffff;
    this.skipped = (before >> 20) - 1;
  }
}

/** Where king and rook end up: on the g- and f-files, or on the c- and d-files. */
const castledCells = (king: PaddedSquare, rook: PaddedSquare): [PaddedSquare, PaddedSquare] =>
  rook > king ? [(king & 112) + 6, (king & 112) + 5] : [(king & 112) + 2, (king & 112) + 3];
