import { Chess } from 'chessops/chess';
import { makeFen, parseFen } from 'chessops/fen';
import type { NormalMove } from 'chessops/types';
import { makeSquare, squareFile, squareRank } from 'chessops/util';
import { seenBy } from '../../core/chess';
import { legalMoves, pick, type Random } from './random-games';

/** How much a player likes each kind of move; a quiet move by a queen, rook or bishop counts 1. */
export interface Style {
  name: string;
  plies: number;
  push: number;
  pawnCapture: number;
  pieceCapture: number;
  king: number;
  /** A factor for pushing a pawn that has left the first three ranks. */
  running: number;
  /** A factor for each rank that a piece advances. */
  invading: number;
  chess960: boolean;
}

const EVEN = { push: 1, pawnCapture: 1, pieceCapture: 1, king: 1, running: 1, invading: 1, chess960: false };

/** Evenly random games soon lose the men and the home pawns that the proofs depend on, so most styles keep them. */
export const STYLES: readonly Style[] = [
  { ...EVEN, name: 'even', plies: 300 },
  { ...EVEN, name: 'short', plies: 12, pawnCapture: 10, pieceCapture: 10 },
  { ...EVEN, name: 'few pawn moves', plies: 160, push: 0.02, pawnCapture: 0.3, king: 3 },
  { ...EVEN, name: 'knight raids', plies: 80, push: 0.004, pawnCapture: 0.3, pieceCapture: 3 },
  { ...EVEN, name: 'promotion races', plies: 240, push: 12, pawnCapture: 0.15, pieceCapture: 0.002 },
  { ...EVEN, name: 'captures by pawns only', plies: 160, push: 1.5, pawnCapture: 30, pieceCapture: 0.001 },
  { ...EVEN, name: 'lone runners', plies: 200, push: 0.03, pieceCapture: 0.03, king: 0.05, running: 200 },
  { ...EVEN, name: 'early captures', plies: 100, push: 0.1, pawnCapture: 50, pieceCapture: 0.01, running: 100 },
  { ...EVEN, name: 'king walks', plies: 300, push: 0.03, pawnCapture: 0.1, pieceCapture: 4, king: 12, invading: 2 },
  { ...EVEN, name: 'invasions', plies: 300, push: 0.05, pawnCapture: 0.05, pieceCapture: 0.05, invading: 2.5 },
  { ...EVEN, name: 'Chess960', plies: 80, push: 0.3, chess960: true },
];

const CASTLING = 20;

function shuffledStart(random: Random): Chess {
  const rank = Array<string>(8).fill('');
  const free = (): number[] => rank.flatMap((letter, file) => (letter ? [] : [file]));
  rank[pick(random, [0, 2, 4, 6])] = 'b';
  rank[pick(random, [1, 3, 5, 7])] = 'b';
  for (const letter of 'qnn') rank[pick(random, free())] = letter;
  for (const letter of 'rkr') rank[free()[0]] = letter;
  const black = rank.join('');
  const fen = `${black}/pppppppp/8/8/8/8/PPPPPPPP/${black.toUpperCase()} w KQkq - 0 1`;
  return Chess.fromSetup(parseFen(fen).unwrap()).unwrap();
}

function liking({ board, turn }: Chess, { from, to }: NormalMove, style: Style): number {
  const rank = (square: number): number => squareRank(seenBy(turn, square));
  if (board.pawn.has(from)) {
    if (squareFile(from) !== squareFile(to)) return style.pawnCapture;
    return rank(from) > 2 ? style.push * style.running : style.push;
  }
  if (board[turn].has(to)) return CASTLING;
  const base = board.occupied.has(to) ? style.pieceCapture : board.king.has(from) ? style.king : 1;
  return base * style.invading ** (rank(to) - rank(from));
}

function chooseMove(position: Chess, style: Style, random: Random): NormalMove {
  const moves = legalMoves(position) as NormalMove[];
  const likings = moves.map((move) => liking(position, move, style));
  let lot = random() * likings.reduce((sum, each) => sum + each);
  return moves.find((_, index) => (lot -= likings[index]) < 0) ?? moves[0];
}

export interface Played {
  fen: string;
  move: NormalMove;
  isCastling: boolean;
}

/** The position after each move of a random game. Its en passant square is written in either of the usual ways. */
export function* styledGame(style: Style, random: Random): Generator<Played> {
  const position = style.chess960 ? shuffledStart(random) : Chess.default();
  for (let ply = 0; ply < style.plies && position.hasDests(); ply++) {
    const move = chooseMove(position, style, random);
    const isCastling = position.board[position.turn].has(move.to);
    position.play(move);
    const fields = makeFen(position.toSetup()).split(' ');
    if (position.epSquare !== undefined && random() < 0.5) fields[3] = makeSquare(position.epSquare);
    yield { fen: fields.join(' '), move, isCastling };
  }
}
