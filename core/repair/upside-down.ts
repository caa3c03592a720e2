import { KING, SQUARES, colorOf, kindOf, rankOf, seenBy, type Board } from '../chess/board';
import { recordAfter, type FenRecord } from '../fen/record';
import { isWhole } from '../fen/types';
import { editFields, writePlacement } from '../fen/write';
import { checkRecord } from '../rules/check-record';
import { groupOf, problem, type Fix, type Group, type Problem } from '../rules/rule';
import { isGrammar } from './guess';
import { boardCostFor } from './likelihood';

/** A board that was written from Black's side, or from rank 1 upwards. */

const FLIPS = [
  { title: "Turn the board round: it was written from Black's side", from: (square: number) => 63 - square },
  { title: 'Reverse the ranks: rank 8 comes first', from: (square: number) => square ^ 56 },
];

const MESSAGE =
  "The board is probably upside down: White's pieces stand at the top and Black's at the bottom, and the position is impossible that way. A FEN runs from a8 to h1, whoever is to move.";

/** The groups of rules whose problems depend on which way up the board is. */
const ORIENTED: Group[] = ['unreachable', 'castling', 'en-passant', 'side', 'placement'];

/** Both kings, and two thirds of all pieces and pawns, stand in the other side's half. */
function looksUpsideDown(board: Board): boolean {
  const men = SQUARES.filter((square) => board[square] !== 0);
  const abroad = men.filter((square) => rankOf(seenBy(colorOf(board[square]), square)) >= 4);
  return abroad.filter((square) => kindOf(board[square]) === KING).length === 2 && 3 * abroad.length >= 2 * men.length;
}

export const isOriented = ({ rule }: Problem): boolean => ORIENTED.includes(groupOf(rule));

/** The ways of flipping the board that leave a possible position, the likelier first. */
function soundFlips(record: FenRecord): Fix[] {
  const { fen } = record;
  const costOf = boardCostFor(record);
  return FLIPS.map(({ title, from }) => {
    const board = fen.placement.board.map((_, square) => fen.placement.board[from(square)]);
    const placement = writePlacement(board, fen.placement.promoted?.map(from));
    return { title, edits: editFields(fen, { placement }), board };
  })
    .filter(({ edits }) => {
      const turned = recordAfter(record, edits);
      return turned !== undefined && !checkRecord(turned).some(isOriented);
    })
    .sort((a, b) => costOf(a.board) - costOf(b.board));
}

/**
 * If turning the board mends every problem for which `isOriented` is true, this gives one problem to report in their
 * place. That problem keeps the code of the first of them.
 */
export function explainedAsUpsideDown(record: FenRecord, all: readonly Problem[]): Problem | undefined {
  const { placement } = record.fen;
  const first = all.find(isOriented);
  const isInQuestion = first && !all.some(isGrammar) && isWhole(placement);
  const fixes = isInQuestion && looksUpsideDown(placement.board) ? soundFlips(record) : [];
  return first && fixes.length > 0 ? problem(first.rule, placement, MESSAGE, { fixes: () => fixes }) : undefined;
}
