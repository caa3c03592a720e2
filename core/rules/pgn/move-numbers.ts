import { sideName } from '../../chess/board';
import { toBlockEdit } from '../../fen/located';
import { editFields } from '../../fen/write';
import { numberLabel, type Game } from '../../pgn/game';
import type { ReplayLog } from '../../pgn/replay-log';
import { minimalEdits, replace } from '../../text/spans';
import { problem, type Fix, type Problem, type Rule } from '../rule';
import { detailsOfRepair, sideRepair, suitsOtherSide } from './against-fen';

const MOVE_NUMBER: Rule = {
  code: 'pgn/move-number',
  level: 'hint',
  explanation:
    'A move number differs from the count since the start position, or the first one has the dots of the other side. Only the first in a game is shown.',
  example: '1. e4 e5 3. Nf3 *\n',
  exampleFile: 'pgn',
  fix: 'Corrects the number, or the fullmove number of the FEN if the game counts from another.',
};

export const FIRST_MOVE_SIDE: Rule = {
  code: 'pgn/first-move-side',
  level: 'warning',
  explanation:
    'The first move is numbered for Black, but the FEN tag gives White the move. Either side could play the moves, and programs follow the FEN.',
  example: '[SetUp "1"]\n[FEN "r5k1/5ppp/8/8/8/8/5PPP/R5K1 w - - 0 20"]\n\n20... Ra4 *\n',
  exampleFile: 'pgn',
  fix: 'Corrects the side to move, or the number.',
};

export const NUMBER_RULES = [FIRST_MOVE_SIDE, MOVE_NUMBER];

/**
 * Reports a first move that is legal for the FEN's side to move but numbered for the other side, such as "20... Ra4"
 * when the FEN gives White the move.
 */
export function checkFirstSide({ startRecord: record, moves }: Game, log: ReplayLog): Problem | undefined {
  const { firstNumber: number, firstWord } = log;
  const first = moves.at(0);
  if (!record?.fen.turn || !number?.color || !first || first.start !== firstWord?.start) return undefined;
  if (number.color === first.color) return undefined;
  const suitsBoth = suitsOtherSide(record, log);
  // Puzzles write "1." for whoever begins.
  if (!suitsBoth && number.color === 'white') return undefined;
  const label = numberLabel(number.value, first.color);
  const renumber = { title: `Number it ${label}`, edits: [replace(number, label)] };
  const message = `${first.text} is numbered as a move by ${sideName(number.color)}, but the FEN's side to move is ${sideName(first.color)}.`;
  if (!suitsBoth) return problem(MOVE_NUMBER, number, message, { fixes: () => [renumber] });
  const { related, fixes } = detailsOfRepair(record, sideRepair(record));
  return number.color === 'black'
    ? problem(FIRST_MOVE_SIDE, first, message, { related, fixes: () => [...fixes(), renumber] })
    : problem(MOVE_NUMBER, number, message, { related, fixes: () => [renumber, ...fixes()] });
}

export function checkMoveNumbers({ startRecord, moves }: Game, { misnumbered }: ReplayLog): Problem | undefined {
  // A fullmove number that is missing or wrong is reported by another rule.
  const fullmove = startRecord?.fen.fullmove;
  if (!misnumbered || (startRecord && !(fullmove?.valid && Number(fullmove.text) > 0))) return undefined;
  const { number, node } = misnumbered;
  const written = String(number.value);
  if (startRecord && node === moves[0]) {
    const edits = editFields(startRecord.fen, { fullmove: written }).map((edit) =>
      toBlockEdit(startRecord.located, edit),
    );
    const fixes = (): Fix[] =>
      number.value > 0 ? [{ title: `Set the FEN's fullmove number to ${written}`, edits }] : [];
    const message = `The moves count from ${written}, but the FEN's fullmove number is ${node.number}.`;
    return problem(MOVE_NUMBER, number, message, { fixes });
  }
  const edits = minimalEdits(written, String(node.number), number.start);
  const fixes = (): Fix[] => [{ title: `Number it ${node.number}`, edits }];
  return problem(MOVE_NUMBER, number, `This is move ${node.number}, not ${written}.`, { fixes });
}
