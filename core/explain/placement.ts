import type { Square } from 'chessops/types';
import { makeSquare } from 'chessops/util';
import { COLORS, colorOf, manName, roleOf, sideName } from '../chess/board';
import { menInHand } from '../fen/extras';
import { readRanks, squaresOfCell } from '../fen/ranks';
import type { Cell, Fen, Rank, Token } from '../fen/types';
import { capitalised, counted, list, quote } from '../words';
import { explanation, type Explanation } from './explanation';

const READING =
  'The ranks run from 8 down to 1, each from file a to h. Upper case is White, and a digit counts empty squares.';

const stretch = (squares: Square[]): string =>
  squares.length > 1 ? `${makeSquare(squares[0])}–${makeSquare(squares[squares.length - 1])}` : makeSquare(squares[0]);

function inWords(cell: Cell, index: number): string {
  const squares = squaresOfCell(cell, index);
  if (cell.kind === 'unknown' || cell.width === 0) return `unknown character ${quote(cell.text)}`;
  const what = cell.kind === 'man' ? manName(cell.man) : counted(cell.width, 'empty square');
  if (squares.length === 0) return `${what} beyond the board`;
  return cell.kind === 'man' ? `${what} on ${stretch(squares)}` : `${what}: ${stretch(squares)}`;
}

function rankInWords({ cells }: Rank, index: number): string {
  const parts = cells.slice(0, 16).map((cell) => {
    const squares = squaresOfCell(cell, index);
    return cell.kind === 'empty' && squares.length ? `${stretch(squares)} empty` : inWords(cell, index);
  });
  return `${index < 8 ? `Rank ${8 - index}` : 'A rank too many'}: ${parts.join(', ') || 'nothing yet'}.`;
}

export function explainPlacement(fen: Fen, offset: number): Explanation {
  const { ranks } = readRanks(fen.text, fen.placement);
  const index = Math.max(
    ranks.findLastIndex(({ start }) => start <= offset),
    0,
  );
  const rank = ranks[index];
  const next = ranks.at(index + 1);
  const cell = next && offset >= rank.end ? undefined : rank.cells.findLast(({ start }) => start <= offset);
  if (cell) {
    const promoted =
      fen.text[cell.end - 1] === '~'
        ? ['The ~ marks a promoted pawn: if captured, it goes into the pocket as a pawn.']
        : [];
    const doubt =
      ranks.length === 8 ? [] : [`With ${counted(ranks.length, 'rank')} instead of 8, they are counted from the top.`];
    const sentences = [...promoted, rankInWords(rank, index), ...doubt, READING];
    return explanation(cell, capitalised(inWords(cell, index)), sentences, { marks: squaresOfCell(cell, index) });
  }
  if (!next || index > 6) return explanation(fen.placement, 'Placement', [READING]);
  const marks = next.cells.flatMap((other) => squaresOfCell(other, index + 1));
  const title = `Rank ${8 - index} ends and rank ${7 - index} begins`;
  return explanation({ start: rank.end, end: next.start }, title, [rankInWords(next, index + 1), READING], { marks });
}

export function explainPocket(fen: Fen, pocket: Token): Explanation {
  const hands = COLORS.map((color) => {
    const roles = menInHand(fen)
      .filter((man) => colorOf(man) === color)
      .map(roleOf);
    const held = [...new Set(roles)].map((role) => counted(roles.filter((other) => other === role).length, role));
    return `${sideName(color)} has ${list(held) || 'nothing'} in hand.`;
  });
  return explanation(pocket, 'Crazyhouse pockets', [
    hands.join(' '),
    'A captured man changes colour and can be dropped on an empty square instead of a move.',
  ]);
}
