import type { Position } from 'chessops/chess';
import type { Color } from 'chessops/types';
import { sideName } from '../../chess/board';
import { toBlockEdit, toBlockSpan } from '../../fen/located';
import type { FenRecord } from '../../fen/record';
import { editFields } from '../../fen/write';
import { isSearchable } from '../../mate/solve';
import { continuationOf, positionAfter, type Game, type MoveNode } from '../../pgn/game';
import type { MateClaim } from '../../rules/mate/claim';
import { STATED_TURN } from '../../rules/mate/mate-rules';
import { problem, related, type Fix, type Problem } from '../../rules/rule';
import type { Span } from '../../text/spans';
import { isPlayable, type Analysis } from '../analyse/analysis';
import { positionsOf } from '../placing/diagram-positions';
import type { Statements } from './read-claims';

/** Decides which position a text's statements are about, and adds its claim of mate. */

export interface Stated extends Statements {
  record: FenRecord;
  game: Game | undefined;
  group: MateClaim['group'];
  /** The move after which a fence's `ply` shows the board. */
  shown?: MoveNode;
  removal?: Fix;
}

/**
 * Returns the move after which the statements hold, or undefined if they are about the FEN itself. Some puzzle
 * collections begin the solution with the opponent's move. Such a line has an even number of plies: exactly four for a
 * mate in two, or any even number if the text names the side that moves second as the solver.
 */
function moveBeforeTask({ game, mate, turn, shown }: Stated): MoveNode | undefined {
  const first = game && continuationOf(game);
  const plies = game?.mainLineWords.length ?? 0;
  if (shown || !first || first.opcode || (mate && mate.moves < 0)) return shown;
  const solver = mate?.by ?? turn?.side;
  const endsWithReply = plies % 2 === 0 && solver !== undefined && solver !== first.color;
  return endsWithReply || (solver === undefined && plies === 2 * (mate?.moves ?? 0)) ? first : undefined;
}

function statedOtherwise({ record, game }: Stated, span: Span, side: Color): Problem {
  const { fen, located } = record;
  const edits = editFields(fen, { side: side[0] }).map((edit) => toBlockEdit(located, edit));
  const message = `This gives ${sideName(side)} the move, but the FEN's side to move is ${sideName(fen.turn ?? 'white')}.`;
  // If the written moves can be played, the FEN's side to move is right and must not be changed.
  const fixes = (): Fix[] =>
    game?.moves.length ? [] : [{ title: `Give ${sideName(side)} the move in the FEN`, edits }];
  return problem(STATED_TURN, span, message, {
    fixes,
    related: [related(toBlockSpan(located, fen.side ?? fen.placement), "The FEN's side to move")],
  });
}

/** The position that the statements are about. A bare placement takes its side to move from them. */
function statedPositionOf({ record, game, mate, turn }: Stated, after: MoveNode | undefined): Position | undefined {
  if (game?.isReplayed) return positionAfter(game, after);
  const positions = positionsOf(record);
  const side = record.fen.turn ?? turn?.side ?? mate?.by;
  // Several positions fit if a bare placement leaves open whether a pawn may be taken en passant.
  const fitting = positions.filter((position) => position.turn === side);
  return fitting.length === 1 ? fitting[0] : undefined;
}

export function addStated(analysis: Analysis, stated: Stated): void {
  const { record, game, group, mate, turn } = stated;
  if ((!mate && !turn) || !isPlayable(analysis, record)) return;
  const after = moveBeforeTask(stated);
  const position = statedPositionOf(stated, after);
  if (!position) return;
  // A first move that cannot be played has its own squiggle, which already points at the side to move.
  const isMoveBlamed = game !== undefined && game.breaks.length > 0 && game.moves.length === 0;
  if (turn && turn.side !== position.turn) {
    if (!isMoveBlamed) analysis.noted.push(statedOtherwise(stated, turn, turn.side));
    return;
  }
  if (!mate || !isSearchable(position)) return;
  // "White mates in two" with Black to move says that no move saves Black.
  const moves = mate.by && mate.by !== position.turn ? -mate.moves : mate.moves;
  analysis.claims.push({
    start: mate.start,
    end: mate.end,
    moves,
    record,
    game,
    after,
    position,
    group,
    isTurnStated: turn !== undefined,
    removal: stated.removal,
  });
}
