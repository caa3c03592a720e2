import type { Position } from 'chessops/chess';
import type { Analysis } from '../../document/analyse/analysis';
import type { ProblemWithLines } from '../../document/whole-file/problem-with-lines';
import { notationOfText } from '../../draw/notation-of-text';
import { positionOf } from '../../fen/position';
import type { FenRecord } from '../../fen/record';
import { valueIn } from '../../fen/sections';
import { derivedRecord } from '../../pgn/derived-record';
import { ENGLISH, notationNamed, type Notation } from '../../pgn/languages';
import { groupOf, type Group } from '../../rules/rule';
import type { Focus } from '../board/focus';
import type { Refusal } from '../board/types';
import type { SinglePosition } from '../single-position';

/** The position that the user wants solved, and the piece letters for the answer. */
export interface SolvingTask {
  position: Position;
  notation: Notation;
}

function solvingTaskOf(record: FenRecord, notation: Notation, position = positionOf(record)): SolvingTask | Refusal {
  if (record.variant?.rules !== 'chess') return { refusal: 'Only standard chess and Chess960 can be solved.' };
  if (position) return { position, notation };
  return {
    refusal: record.fen.turn ? 'An illegal position cannot be solved.' : 'The FEN does not say whose turn it is.',
  };
}

export function taskAt({ claims }: Analysis, focus: Focus): SolvingTask | Refusal {
  const { game, move, inFence } = focus;
  const record = focus.record ?? derivedRecord(focus.game, move);
  const key = inFence && valueIn(inFence.diagram, 'notation')?.text;
  const notation = game?.moves.at(0)?.notation ?? notationOfText(record.context, key);
  // If the FEN has no side to move, the position of its mate claim supplies one, as with "White mates in 2".
  return solvingTaskOf(record, notation, claims.find((claim) => claim.record === record && !claim.after)?.position);
}

/**
 * Warnings of these groups do not stop a position from being solved. No mate depends on the counters, and a wrong mate
 * claim or key move is the very reason why a user may ask for the solution.
 */
const HARMLESS_WARNINGS: Group[] = ['halfmove', 'fullmove', 'epd', 'pgn'];

const spoilsPosition = ({ problem, level }: ProblemWithLines): boolean =>
  level === 'error' || (level === 'warning' && !HARMLESS_WARNINGS.includes(groupOf(problem.rule)));

/** The task for a position that is given on its own. The function throws the reason if it cannot be solved. */
export function taskAlone({ record, problems }: SinglePosition, notation: string | undefined): SolvingTask {
  const fault = problems.find(spoilsPosition);
  if (fault || !record) throw new Error((fault ?? problems.at(-1))?.problem.message);
  const task = solvingTaskOf(record, notationNamed(notation) ?? ENGLISH);
  if ('refusal' in task) throw new Error(task.refusal);
  return task;
}
