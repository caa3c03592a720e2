import type { Board } from '../../chess/board';
import type { FailedMove, ReplayLog } from '../../pgn/replay-log';
import type { Edit, Span, Token } from '../../text/spans';
import { counted, list, quote } from '../../text/wording';
import { KEY_VALUE } from '../record/fence-keys';
import { problem, type Fix, type Problem, type Rule } from '../rule';
import { failedMove } from './failed-moves';

/** Rules about moves in Markdown that take their position from the text above them. */

const MOVE_IN_PROSE: Rule = {
  code: 'pgn/move-in-prose',
  level: 'information',
  explanation: 'A move in Markdown prose cannot be played, in a line whose position is certain.',
  example: '**1. e4 e5 2. Nf3 Nc6 3. Bb6 a6**\n',
  exampleFile: 'md',
  fix: 'Offers the legal moves that it resembles.',
};

const UNPLACED_MOVES: Rule = {
  code: 'pgn/unplaced-moves',
  level: 'hint',
  explanation: 'Moves in Markdown could start from several positions above them, or those of a `pgn` fence fit none.',
  example: '```pgn\n31... Rxc2 32. Kh1\n```\n',
  exampleFile: 'md',
  fix: 'In a fence, names a diagram with the key `diagram`. In prose, adds bold type or brackets.',
};

export const PLACING_RULES = [MOVE_IN_PROSE, UNPLACED_MOVES];

export function moveInProse(failure: FailedMove, log: ReplayLog): Problem {
  const { position, start } = failure;
  const number = { start, end: start, value: position.fullmoves, color: position.turn };
  const found = failedMove({ ...failure, number }, log);
  // Safe fixes are applied without asking, which must never happen to a writer's prose.
  const fixes = (): Fix[] => (found.fixes?.() ?? []).map((fix) => ({ ...fix, safe: false }));
  return { ...found, rule: MOVE_IN_PROSE, fixes };
}

export interface DiagramOffer {
  name: string;
  edit: Edit;
  board: Board;
}

/**
 * Reports a fence whose moves fit no position above it, or several. `fitting` is the number of positions that they fit.
 * `offers` lists the diagrams at which they could begin, and is absent if the fence cannot have a `diagram` key.
 */
export function unplacedMoves(span: Span, fitting: number, offers?: () => DiagramOffer[]): Problem {
  const cause =
    fitting > 0
      ? `can be played in ${fitting} positions above them`
      : 'fit no position above them, so they are not checked or drawn';
  const message = `These moves ${cause}. ${offers ? 'The key "diagram" or "fen"' : 'A FEN tag'} says where they begin.`;
  const fixes = (): Fix[] =>
    (offers?.() ?? []).map(({ name, edit, board }) => ({
      title: `Begin at diagram ${quote(name)}`,
      edits: [edit],
      board,
    }));
  return problem(UNPLACED_MOVES, span, message, { fixes });
}

/** Reports a run of moves in prose that could begin at several positions. `starts` names those for the message. */
export function movesInDoubt(span: Span, starts: readonly string[], fixes: () => Fix[]): Problem {
  const message = `This may follow ${list(starts, 'or')}, so it has no board. Bold type for the main line, or brackets round a sideline, would settle it.`;
  return problem(UNPLACED_MOVES, span, message, { fixes });
}

export function unknownDiagram(name: Token, count: number): Problem {
  const message = `diagram takes "start", or the caption or number of a diagram above, not ${quote(name.text)}. This fence has ${counted(count, 'diagram')} above it.`;
  return problem(KEY_VALUE, name, message);
}
