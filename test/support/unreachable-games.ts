import { Chess } from 'chessops/chess';
import { makeFen, parseFen } from 'chessops/fen';
import type { NormalMove } from 'chessops/types';
import { makeSquare, squareFile, squareRank } from 'chessops/util';
import { legalMoves, pick, type Random } from './random-games';

/** How much a player likes each kind of move; a quiet move by a piece other than a knight or king counts 1. */
export interface Style {
  name: string;
  plies: number;
  push: number;
  pawnCapture: number;
  pieceCapture: number;
  knight: number;
  king: number;
  chess960: boolean;
}

const EVEN = { push: 1, pawnCapture: 1, pieceCapture: 1, knight: 1, king: 1, chess960: false };

/** Evenly random games soon lose the men and the home pawns that the proofs depend on, so most styles keep them. */
export const STYLES: readonly Style[] = [
  { ...EVEN, name: 'even', plies: 300 },
  { ...EVEN, name: 'short', plies: 12, pawnCapture: 10, pieceCapture: 10 },
  { ...EVEN, name: 'few pawn moves', plies: 160, push: 0.02, pawnCapture: 0.3, king: 3 },
  { ...EVEN, name: 'knight raids', plies: 80, push: 0.004, pawnCapture: 0.3, pieceCapture: 3 },
  { ...EVEN, name: 'promotion races', plies: 240, push: 12, pawnCapture: 0.15, pieceCapture: 0.002 },
  { ...EVEN, name: 'captures by pawns only', plies: 160, push: 1.5, pawnCapture: 30, pieceCapture: 0.001 },
  { ...EVEN, name: 'lone runners', plies: 200, push: 0.03, pawnCapture: 1, pieceCapture: 0.03, king: 0.05 },
  { ...EVEN, name: 'king walks', plies: 300, push: 0.03, pawnCapture: 0.1, pieceCapture: 4, king: 12 },
  { ...EVEN, name: 'Chess960', plies: 80, push: 0.3, chess960: true },
];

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
  const role = board.getRole(from);
  if (role === 'pawn') {
    // A pawn that has set out keeps going, so that promotions happen while the others are at home.
    const eagerness = squareRank(from) === (turn === 'white' ? 1 : 6) || style.name !== 'lone runners' ? 1 : 60;
    return squareFile(from) === squareFile(to) ? style.push * eagerness : style.pawnCapture;
  }
  if (board[turn].has(to)) return 20;
  if (board.occupied.has(to)) return style.pieceCapture;
  return role === 'knight' || role === 'king' ? style[role] : 1;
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
