import { opposite } from 'chessops/util';
import { sideName } from '../../chess/board';
import { isShownBy } from '../../chess/identity';
import { toBlockEdit, toBlockSpan } from '../../fen/located';
import { spanOfRecord, type FenRecord } from '../../fen/record';
import { isWhole } from '../../fen/types';
import { editFields } from '../../fen/write';
import { fenOf, labelOf, pathTo, type Game, type MoveNode } from '../../pgn/game';
import { play } from '../../pgn/moves';
import { minimalEdits } from '../../text/spans';
import { problem, related, type Fix, type Problem, type Rule } from '../rule';

export const CURRENT_POSITION: Rule = {
  code: 'pgn/current-position',
  level: 'warning',
  explanation:
    'The CurrentPosition tag holds no position of the main line. Only the placement and the side to move are compared, since exporters differ in the rest.',
  example: '[CurrentPosition "rnbqkbnr/pppppppp/8/8/3P4/8/PPP1PPPP/RNBQKBNR b KQkq - 0 1"]\n\n1. e4 *\n',
  exampleFile: 'pgn',
  fix: 'Corrects the side to move, or writes the position after the last move.',
};

function wrongSide({ fen, located }: FenRecord, node: MoveNode): Problem {
  const turn = opposite(node.color);
  const edits = editFields(fen, { side: turn[0] }).map((edit) => toBlockEdit(located, edit));
  const message = `CurrentPosition shows the board after ${labelOf(node)}, where the side to move is ${sideName(turn)}.`;
  return problem(CURRENT_POSITION, toBlockSpan(located, fen.side ?? fen.placement), message, {
    related: [related(node, 'The move that leads to this board.')],
    fixes: () => [{ title: `Give ${sideName(turn)} the move`, edits }],
  });
}

/** `last` is the last move of a main line that could be played to its end. */
export function checkCurrentPosition(record: FenRecord, game: Game, last: MoveNode): Problem | undefined {
  const { fen } = record;
  if (!isWhole(fen.placement)) return undefined;
  const position = game.initial.clone();
  let sameBoard: MoveNode | undefined;
  for (const node of [undefined, ...pathTo(last)]) {
    if (node) play(position, node.move);
    if (!isShownBy(position, fen.placement.board, undefined)) continue;
    if (fen.turn === undefined || fen.turn === position.turn) return undefined;
    sameBoard = node;
  }
  if (sameBoard) return wrongSide(record, sameBoard);
  const span = spanOfRecord(record);
  const fixes = (): Fix[] => {
    const edits = minimalEdits(fen.text.slice(0, fen.end), fenOf(position), span.start);
    return [{ title: `Write the position after ${labelOf(last)}`, edits }];
  };
  const message = `CurrentPosition is no position of the main line, which ends with ${labelOf(last)}.`;
  return problem(CURRENT_POSITION, span, message, { related: [related(last, 'The last move.')], fixes });
}
