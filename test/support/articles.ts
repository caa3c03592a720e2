import { Chess, type Position } from 'chessops/chess';
import { makeBoardFen } from 'chessops/fen';
import { makeSan } from 'chessops/san';
import type { Move } from 'chessops/types';
import { legalMoves, pick, randomMoves, type Random } from './random-games';

export interface Article {
  text: string;
  /** Where each move stands, and the placement that it leads to. */
  moves: { offset: number; placement: string }[];
}

const REMARK = 'A plan is worth more than a move, and this one keeps every option open for now';

/** Annotated random games: a bold main line, and after every few moves a remark and a sideline with one of its own. */
export function article(random: Random, length: number): Article {
  const written: Article = { text: '', moves: [] };
  function write(position: Position, move: Move, needsNumber: boolean) {
    if (position.turn === 'white' || needsNumber)
      written.text += `${position.fullmoves}${position.turn === 'white' ? '.' : '...'} `;
    const after = position.clone();
    after.play(move);
    written.moves.push({ offset: written.text.length, placement: makeBoardFen(after.board) });
    written.text += makeSan(position, move);
  }
  function sideline(start: Position, plies: number, mayBranch: boolean) {
    const position = start.clone();
    let [needsNumber, gap] = [true, ''];
    for (const move of randomMoves(position, random, plies)) {
      written.text += gap;
      write(position, move, needsNumber);
      [needsNumber, gap] = [mayBranch && random() < 0.2, ' '];
      if (!needsNumber) continue;
      written.text += ' (';
      sideline(position, 2, false);
      written.text += ')';
    }
  }
  for (let number = 1; written.text.length < length; number++) {
    written.text += `## Game ${number}\n\n`;
    const position = Chess.default();
    for (let paragraph = 0; paragraph < 16 && !position.isEnd(); paragraph++) {
      let before = position;
      for (let ply = 0, plies = 2 + Math.floor(random() * 5); ply < plies && !position.isEnd(); ply++) {
        const move = pick(random, legalMoves(position));
        written.text += ply === 0 ? '**' : ' ';
        write(position, move, ply === 0);
        before = position.clone();
        position.play(move);
      }
      written.text += `**\n\n${REMARK}. Instead `;
      sideline(before, 1 + Math.floor(random() * 6), true);
      written.text += ' is less clear.\n\n';
    }
  }
  return written;
}
