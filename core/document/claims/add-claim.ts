import type { Position } from 'chessops/chess';
import type { Color } from 'chessops/types';
import { sideName } from '../../chess/board';
import { toBlockEdit, toBlockSpan } from '../../fen/located';
import type { FenRecord } from '../../fen/record';
import { editFields } from '../../fen/write';
import { isSearchable } from '../../mate/solve';
import { continuationOf, positionAfter, type Game, type MoveNode } from '../../pgn/game';
import { repairsByClaim } from '../../repair/by-claim';
import { checkClaim } from '../../rules/mate/check-claim';
import type { MateClaim } from '../../rules/mate/claim';
import { STATED_TURN } from '../../rules/mate/mate-rules';
import { isGrave, problem, related, type Fix, type Problem } from '../../rules/rule';
import { touches, type Span } from '../../text/spans';
import { isPlayable, type Analysis } from '../analyse/analysis';
import { positionsOf } from '../placing/known';
import type { Statements } from './read-claims';

/** Decides which position a text's statements are about, and adds what the search makes of them. */

export interface Stated extends Statements {
  record: FenRecord;
  game: Game | undefined;
  group: MateClaim['group'];
  /** A fence's `ply` shows the board after this move. */
  shown?: MoveNode;
  removal?: Fix;
}

/** A set that plays the opponent's move first has two plies for each of the solver's, or names the other side. */
function opponentsMoveIn({ game, mate, turn, shown }: Stated): MoveNode | undefined {
  const first = game && continuationOf(game);
  const plies = game?.writtenMoves.length ?? 0;
  if (shown || !first || first.opcode || (mate && mate.moves < 0)) return shown;
  const solver = mate?.by ?? turn?.side;
  const endsWithReply = plies % 2 === 0 && solver !== undefined && solver !== first.color;
  return endsWithReply || (solver === undefined && plies === 2 * (mate?.moves ?? 0)) ? first : undefined;
}

function statedOtherwise({ record, game }: Stated, span: Span, side: Color): Problem {
  const { fen, located } = record;
  const edits = editFields(fen, { side: side[0] }).map((edit) => toBlockEdit(located, edit));
  const message = `This gives ${sideName(side)} the move, but the FEN's side to move is ${sideName(fen.turn ?? 'white')}.`;
  // Moves that can be played show that the FEN is right.
  const fixes = (): Fix[] =>
    game?.moves.length ? [] : [{ title: `Give ${sideName(side)} the move in the FEN`, edits }];
  return problem(STATED_TURN, span, message, {
    fixes,
    related: [related(toBlockSpan(located, fen.side ?? fen.placement), "The FEN's side to move")],
  });
}

/** A diagram that names no side to move has the one that its text names. */
function positionOf({ record, game, mate, turn }: Stated, after: MoveNode | undefined): Position | undefined {
  if (game?.isReplayed) return positionAfter(game, after);
  const positions = positionsOf(record);
  const side = record.fen.turn ?? turn?.side ?? mate?.by;
  // Whether a pawn may be taken en passant is not known either.
  const fitting = positions.filter((position) => position.turn === side);
  return fitting.length === 1 ? fitting[0] : undefined;
}

/** The problems of the moves that only follow from a wrong position. */
const CONSEQUENCES = /\/false-(?:check|result)$/;

function withRepairs(analysis: Analysis, claim: MateClaim, failure: Span): void {
  const found = analysis.problems.findLast(({ start }) => touches(failure, start));
  const own = found?.fixes;
  if (!found || found.rule.code === 'pgn/move-against-fen') return;
  found.fixes = (most) => {
    const [moves, repairs] = [own?.(most) ?? [], repairsByClaim(claim)];
    return [...repairs.filter(({ title }) => !moves.some((fix) => fix.title === title)), ...moves];
  };
}

function addMateClaim(analysis: Analysis, claim: MateClaim): void {
  const { record, game } = claim;
  analysis.claims.push(claim);
  const failure = game?.breaks.find(({ failedMove }) => failedMove !== undefined);
  // The move that cannot be played is reported already.
  if (failure && !game?.isPlayedOut) return withRepairs(analysis, claim, failure);
  const found = record.context.skipsMates ? undefined : checkClaim(claim, () => repairsByClaim(claim));
  if (!found) return;
  const follows = ({ rule, start }: Problem): boolean =>
    CONSEQUENCES.test(rule.code) && game !== undefined && touches(game, start);
  if (isGrave(found.rule.level) && game) analysis.problems = analysis.problems.filter((other) => !follows(other));
  analysis.problems.push({ ...found, record: claim.group === 'epd' ? record : undefined });
}

export function addStated(analysis: Analysis, stated: Stated): void {
  const { record, game, group, mate, turn } = stated;
  if ((!mate && !turn) || !isPlayable(analysis, record)) return;
  const after = opponentsMoveIn(stated);
  const position = positionOf(stated, after);
  if (!position) return;
  const isMoveBlamed = game !== undefined && game.breaks.length > 0 && game.moves.length === 0;
  if (turn && turn.side !== position.turn) {
    if (!isMoveBlamed) analysis.problems.push(statedOtherwise(stated, turn, turn.side));
    return;
  }
  if (!mate || !isSearchable(position)) return;
  // "White mates in two" with Black to move says that no move saves Black.
  const moves = mate.by && mate.by !== position.turn ? -mate.moves : mate.moves;
  addMateClaim(analysis, {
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
