import { Chess, type Position } from 'chessops/chess';
import { makeSan } from 'chessops/san';
import { AT_TOP, addingGames, checkBlock, containerFor, emptyAnalysis, type GameOptions } from '../../core/document';
import { randomMoves, type Random } from './random-games';

export function analysePgn(text: string, options?: GameOptions) {
  const analysis = emptyAnalysis();
  Array.from(addingGames(analysis, text, { start: 0, end: text.length }, {}, options));
  const { problems } = checkBlock(containerFor('pgn', ''), { analysis, text, context: { inherited: AT_TOP } });
  return { ...analysis, problems };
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

/** One game of about `length` characters, with variations within variations and a comment now and then. */
export function repertoire(random: Random, length: number): string {
  const words: string[] = [];
  let written = 0;
  function write(word: string) {
    written += word.length + 1;
    words.push(word);
  }
  /** A line of play, whose variations fill the text up to `end`. */
  function addLine(start: Position, plies: number, end: number) {
    const position = start.clone();
    let ply = 0;
    let needsNumber = true;
    for (const move of randomMoves(position, random, plies)) {
      if (position.turn === 'white' || needsNumber)
        write(`${position.fullmoves}${position.turn === 'white' ? '.' : '...'}`);
      write(makeSan(position, move));
      const before = written;
      if (random() < 0.03) write('{ White keeps a small edge. }');
      const share = (end - written) / (plies - ply++);
      if (share > 40 && position.fullmoves > 1) {
        write('(');
        addLine(position, 6 + Math.floor(random() * 8), written + share);
        write(')');
      }
      needsNumber = written > before;
    }
  }
  addLine(Chess.default(), 24, length);
  return `[Event "Repertoire"]\n\n${words.map((word, index) => word + (index % 14 === 13 ? '\n' : ' ')).join('')}*\n`;
}
