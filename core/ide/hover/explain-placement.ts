import type { Square } from 'chessops/types';
import { makeSquare } from 'chessops/util';
import { COLORS, colorOf, manName, roleOf, sideName } from '../../chess/board';
import { ranksOf, squaresOfCell } from '../../fen/ranks';
import type { FenRecord } from '../../fen/record';
import type { Cell, Fen, Rank } from '../../fen/types';
import { menInHand } from '../../fen/variant-extras';
import type { Token } from '../../text/spans';
import { capitalised, counted, list, quote } from '../../text/wording';
import { explanation, type Explanation, type Legend } from './explanation';
import { isDisputed } from './standing';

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

/** The legend stops here: a longer rank is wrong, and listing all its characters would not help. */
const MOST_ROWS = 10;

function legendOf({ cells }: Rank, index: number, pointed?: Cell): Legend {
  const rows = cells.slice(0, MOST_ROWS).map((cell) => {
    const squares = squaresOfCell(cell, index);
    const meaning = cell.kind === 'empty' && squares.length ? `${stretch(squares)} empty` : inWords(cell, index);
    return { text: quote(cell.text).slice(1, -1), meaning, isPointedAt: cell === pointed };
  });
  return { title: index < 8 ? `Rank ${8 - index}` : 'A rank too many', rows };
}

export function explainPlacement(fen: Fen, offset: number): Explanation {
  const { ranks } = ranksOf(fen);
  const lastBegun = ranks.findLastIndex(({ start }) => start <= offset);
  const index = Math.max(lastBegun, 0);
  const rank = ranks[index];
  const next = ranks.at(index + 1);
  const cell = next && offset >= rank.end ? undefined : rank.cells.findLast(({ start }) => start <= offset);
  if (cell) {
    const promoted =
      fen.text[cell.end - 1] === '~'
        ? ['The ~ marks a promoted pawn: if captured, it goes into the pocket as a pawn.']
        : [];
    const doubts = [
      ...(ranks.length === 8
        ? []
        : [`With ${counted(ranks.length, 'rank')} instead of 8, they are counted from the top.`]),
      ...(rank.width === 8
        ? []
        : [`With ${counted(rank.width, 'square')} instead of 8, they are counted from the left.`]),
    ];
    const details = { marks: squaresOfCell(cell, index), legend: legendOf(rank, index, cell) };
    return explanation(cell, capitalised(inWords(cell, index)), [...promoted, ...doubts], details);
  }
  if (!next || index > 6) return explanation(fen.placement, 'Placement', [READING]);
  const marks = next.cells.flatMap((other) => squaresOfCell(other, index + 1));
  const title = `Rank ${8 - index} ends and rank ${7 - index} begins`;
  return explanation({ start: rank.end, end: next.start }, title, [READING], {
    marks,
    legend: legendOf(next, index + 1),
  });
}

export function explainPocket(record: FenRecord, pocket: Token): Explanation {
  const hands = COLORS.map((color) => {
    const roles = menInHand(record.fen)
      .filter((man) => colorOf(man) === color)
      .map(roleOf);
    const held = [...new Set(roles)].map((role) => counted(roles.filter((other) => other === role).length, role));
    return `${sideName(color)} has ${list(held) || 'nothing'} in hand.`;
  });
  return explanation(pocket, 'Crazyhouse pockets', [
    ...(isDisputed(record, pocket) ? [] : [hands.join(' ')]),
    'A captured piece changes colour and can be dropped on an empty square instead of a move.',
  ]);
}
