import { Chess, type Position } from 'chessops/chess';
import { fenOf } from '../../core/pgn';
import { randomMoves, type Random } from './random-games';

export const START = 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR';
export const WHOLE = `${START} w KQkq - 0 1`;
/** After 1. d4. */
export const D4 = 'rnbqkbnr/pppppppp/8/8/3P4/8/PPP1PPPP/RNBQKBNR';
/** They fail as standard chess, and are sound in Antichess. */
export const KINGLESS = [...'rnqb'].map((piece) => `8/8/8/8/8/8/1${piece}6/7R w - - 0 1`);

/** The FEN before every move of random games. */
export function playedFens(random: Random, count: number, start: () => Position = () => Chess.default()): string[] {
  const fens: string[] = [];
  while (fens.length < count) {
    const position = start();
    fens.push(...Array.from(randomMoves(position, random, 120), () => fenOf(position)));
  }
  return fens.slice(0, count);
}

export const fence = (info: string, body: string): string => `\`\`\`${info}\n${body}\n\`\`\`\n`;

/** White's first rank in each of the 960 start arrays. */
export function chess960Ranks(): string[] {
  const withInserted = (ranks: string[], letter: string) =>
    ranks.flatMap((rank) => [...`${rank} `].map((_, at) => rank.slice(0, at) + letter + rank.slice(at)));
  return [...new Set([...'QNNBB'].reduce(withInserted, ['RKR']))].filter((rank) => /B(?:..)*B/.test(rank));
}
