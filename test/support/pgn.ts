import type { Position } from 'chessops/chess';
import { makeSan } from 'chessops/san';
import { AT_TOP, addAllGames, addFaults, emptyAnalysis, type Analysis, type GameOptions } from '../../core/document';
import { randomMoves, type Random } from './random-games';

export function analysePgn(text: string, options?: GameOptions): Analysis {
  const analysis = emptyAnalysis();
  addAllGames(analysis, text, { start: 0, end: text.length }, {}, options);
  addFaults(analysis, { inherited: AT_TOP });
  return analysis;
}

export const setUp = (fen: string, moves: string, tags = ''): string =>
  `${tags}[SetUp "1"]\n[FEN "${fen}"]\n\n${moves}\n`;

/** The numbered moves of a random game that White begins, which is played on `position`. */
export function randomMovetext(position: Position, random: Random, plies: number): string {
  const words = Array.from(randomMoves(position, random, plies), (move) => {
    return (position.turn === 'white' ? `${position.fullmoves}. ` : '') + makeSan(position, move);
  });
  return words.map((word, index) => word + (index % 10 === 9 ? '\n' : ' ')).join('');
}
