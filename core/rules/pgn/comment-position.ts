import type { Position } from 'chessops/chess';
import type { Color, Move, Square } from 'chessops/types';
import { boardOf, changedSquares, rankOf, roleOf, sideName, squareList, type Board } from '../../chess/board';
import { isShownBy } from '../../chess/identity';
import { parseFen } from '../../fen/parse';
import { ALONE } from '../../fen/policy';
import type { FenRecord } from '../../fen/record';
import { FIELD_NAMES, type Fen } from '../../fen/types';
import { editFields, type FieldValues } from '../../fen/write';
import { breakBefore, fenOf, labelOf, moveBefore, positionAfter, type Game, type MoveNode } from '../../pgn/game';
import { play } from '../../pgn/moves';
import { problem, type Fix, type Problem, type Rule } from '../rule';

export const COMMENT_POSITION: Rule = {
  code: 'pgn/comment-position',
  level: 'information',
  explanation:
    'A FEN in a comment, or a diagram directly below moves, is nearly, but not quite, the position there. One that is unrelated, occurs elsewhere in the game, lies a few moves ahead or is offered for comparison is left alone.',
  example: '1. e4 {rnbqkbnr/pppppppp/8/8/3P4/8/PPP1PPPP/RNBQKBNR b KQkq - 0 1} *\n',
  exampleFile: 'pgn',
  fix: 'Writes the position that the moves lead to.',
};

/** Playing one move in place of another changes up to this many squares. */
const MOST_CHANGED = 4;
/** This many pieces must match for each square that differs, since any two sparse endings differ in only a few. */
const LEAST_SHARED_PER_CHANGE = 2;
const MOST_PLIES_AHEAD = 3;
/** At most this many nearly matching FENs of a game are checked, since each costs a search through the whole game. */
const MOST_SEARCHES = 20;

/** Words with which a writer shows another position on purpose. */
const COMPARISON =
  /\b(?:compare[ds]?|cf|if|with|without|instead|were|would|imagine|similar|like|unlike|but|whereas|versus|vs|than)\b/i;

function occursIn(game: Game, board: Board, turn: Color | undefined): boolean {
  const waiting: [MoveNode | Game, Position][] = [[game, game.initial]];
  for (let next = waiting.pop(); next; next = waiting.pop()) {
    const [owner, position] = next;
    if (isShownBy(position, board, turn)) return true;
    for (const child of owner.children) {
      const after = position.clone();
      play(after, child.move);
      waiting.push([child, after]);
    }
  }
  return false;
}

/**
 * Whether `board` can be reached from `position` within `plies` plies. Only moves between squares on which the two
 * differ are tried. A side may pass, as when a comment shows a threat.
 */
function liesAhead(position: Position, board: Board, plies: number): boolean {
  const changed = changedSquares(boardOf(position), board);
  if (changed.length === 0 || plies === 0) return changed.length === 0;
  const moves = changed.flatMap((from) =>
    [...position.dests(from)]
      .filter((to) => changed.includes(to))
      .map((to): Move => {
        const promotes = position.board.pawn.has(from) && rankOf(to) % 7 === 0;
        if (!promotes) return { from, to, promotion: undefined };
        return { from, to, promotion: board[to] ? roleOf(board[to]) : 'queen' };
      }),
  );
  return [...moves, undefined].some((move) => {
    const after = position.clone();
    play(after, move);
    return liesAhead(after, board, plies - 1);
  });
}

function differing(record: FenRecord, position: Position, node: MoveNode | undefined, changed: Square[]): Problem {
  const { fen } = record;
  const place = node ? `after ${labelOf(node)}` : 'at the start';
  const values = fieldsIn(fenOf(position), fen);
  const fixes = (): Fix[] => [
    { title: `Write the position ${place}`, edits: editFields(fen, values), board: boardOf(position) },
  ];
  if (changed.length === 0) {
    const message = `This is the board ${place}, but there the side to move is ${sideName(position.turn)}.`;
    return problem(COMMENT_POSITION, fen.side ?? fen.placement, message, { fixes });
  }
  const message = `This is nearly the position ${place}, but differs from it on ${squareList(changed)}.`;
  return problem(COMMENT_POSITION, fen.placement, message, { squares: changed, fixes });
}

/** Returns the field values of the FEN `text`, but only for the fields that `like` has, so a short FEN stays short. */
function fieldsIn(text: string, like: Fen): FieldValues {
  const right = parseFen(text, { policy: ALONE });
  const fields = FIELD_NAMES.flatMap((name) => (like[name] ? [[name, right[name]?.text]] : []));
  return { placement: text.slice(0, right.placement.end), ...Object.fromEntries(fields) };
}

/** A sound FEN in a comment, with the comment's text. */
export interface Commented {
  record: FenRecord;
  comment: string;
}

/**
 * Returns the squares on which a FEN differs from `position`, if it looks like a faulty copy of that position. The list
 * is empty if only the side to move differs. The result is undefined if the FEN is the same or far off, or if its
 * comment offers it for comparison.
 */
function nearMissSquares({ record, comment }: Commented, position: Position): Square[] | undefined {
  const { placement, turn } = record.fen;
  const changed = changedSquares(boardOf(position), placement.board);
  const shared = position.board.occupied.size() - changed.filter((square) => position.board.has(square)).length;
  const isNear = changed.length <= MOST_CHANGED && shared >= LEAST_SHARED_PER_CHANGE * changed.length;
  const isSame = changed.length === 0 && (turn ?? position.turn) === position.turn;
  return isNear && !isSame && !COMPARISON.test(comment) ? changed : undefined;
}

/**
 * Reports a FEN that is nearly, but not quite, the position after `node`. A FEN that shows a position from anywhere in
 * `games` is not reported. Offsets count from the record's start.
 */
export function checkNearMiss(
  commented: Commented,
  game: Game,
  node: MoveNode | undefined,
  games = [game],
): Problem | undefined {
  const { placement, turn } = commented.record.fen;
  const position = positionAfter(game, node);
  const changed = nearMissSquares(commented, position);
  if (!changed || (changed.length > 0 && liesAhead(position, placement.board, MOST_PLIES_AHEAD))) return undefined;
  const occurs = games.some((other) => occursIn(other, placement.board, changed.length > 0 ? undefined : turn));
  return occurs ? undefined : differing(commented.record, position, node, changed);
}

/** The problems count their offsets from their record's start. */
export function checkCommentPositions(game: Game, commented: readonly Commented[]): Map<FenRecord, Problem> {
  const problems = new Map<FenRecord, Problem>();
  let searches = 0;
  for (const fen of game.isReplayed ? commented : []) {
    const { offset } = fen.record.located;
    const node = moveBefore(game, offset);
    if (breakBefore(game, offset) || !nearMissSquares(fen, positionAfter(game, node))) continue;
    if (++searches > MOST_SEARCHES) break;
    const found = checkNearMiss(fen, game, node);
    if (found) problems.set(fen.record, found);
  }
  return problems;
}
