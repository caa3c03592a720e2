import { makeSan } from 'chessops/san';
import { parseSquare } from 'chessops/util';
import { sideName } from '../../chess/board';
import type { Token } from '../../fen/types';
import { editFields } from '../../fen/write';
import { toBlockEdit } from '../../locate/located';
import { numberLabel, type Game } from '../../pgn/game';
import { play, readMove, whyNot } from '../../pgn/moves';
import type { FailedMove, Findings } from '../../pgn/replay';
import { minimalEdits } from '../../text';
import { list, quote } from '../../words';
import { problem, type Fix, type Problem, type Rule } from '../rule';

const ILLEGAL_MOVE: Rule = {
  code: 'pgn/illegal-move',
  level: 'error',
  explanation: 'The move cannot be played in its position. The rest of its line is not replayed; other lines are.',
  example: '1. e4 e5 2. Ke3 *\n',
  exampleFile: 'pgn',
  fix: 'Offers the legal moves to the same square.',
};

const AMBIGUOUS_MOVE: Rule = {
  code: 'pgn/ambiguous-move',
  level: 'error',
  explanation: 'More than one man can make the move, so it must name the file or rank that the man comes from.',
  example: '1. d4 d5 2. Nf3 Nf6 3. Nd2 *\n',
  exampleFile: 'pgn',
  fix: 'Offers each of the moves.',
};

const UNREADABLE_MOVE: Rule = {
  code: 'pgn/unreadable-move',
  level: 'error',
  explanation:
    'A word among the moves is no move. PGN uses the English letters K, Q, R, B and N, and braces for comments.',
  example: '1. e4 e5 2. Sf3 *\n',
  exampleFile: 'pgn',
  fix: 'Offers the legal moves that it resembles.',
};

const MOVE_NUMBER: Rule = {
  code: 'pgn/move-number',
  level: 'hint',
  explanation: 'A move number differs from the count since the start position. Only the first in a game is shown.',
  example: '1. e4 e5 3. Nf3 *\n',
  exampleFile: 'pgn',
  fix: 'Corrects the number, or the fullmove number of the FEN if the game counts from another.',
};

const CASTLING_ZEROS: Rule = {
  code: 'pgn/castling-zeros',
  level: 'hint',
  explanation: 'PGN writes castling with the letter O, not with zeros. Only the first in a game is shown.',
  example: '1. e4 e5 2. Nf3 Nf6 3. Bc4 Bc5 4. 0-0 *\n',
  exampleFile: 'pgn',
  fix: 'Writes the letter throughout the game.',
};

export const MOVE_RULES = [ILLEGAL_MOVE, AMBIGUOUS_MOVE, UNREADABLE_MOVE, MOVE_NUMBER, CASTLING_ZEROS];

/** "12... Nf6", for text that is written like a move. */
export const labelOfFailure = ({ position, text }: FailedMove): string =>
  `${numberLabel(position.fullmoves, position.turn)} ${text}`;

/** A move left out, or a variation put after the wrong move, hands a move to the wrong side. */
function turnNote({ position, text }: FailedMove): string {
  const passed = position.clone();
  play(passed, undefined);
  const move = position.isCheck() ? undefined : readMove(passed, text);
  return move
    ? ` It is ${sideName(position.turn)}'s turn; ${makeSan(passed, move)} is a move for ${sideName(passed.turn)}.`
    : '';
}

export function failedMove(failure: FailedMove): Problem {
  const { position, text, start } = failure;
  const { kind, reason, candidates } = whyNot(position, text);
  const fixes = (): Fix[] => candidates.map((san) => ({ title: `Play ${san}`, edits: minimalEdits(text, san, start) }));
  if (kind === 'unreadable')
    return problem(UNREADABLE_MOVE, failure, `${quote(text)} is no move: ${reason}.`, { fixes });
  const target = parseSquare(text.match(/[a-h][1-8]/g)?.at(-1) ?? '');
  const details = { fixes, squares: target === undefined ? [] : [target] };
  const label = labelOfFailure(failure);
  return kind === 'ambiguous'
    ? problem(AMBIGUOUS_MOVE, failure, `${label} is ambiguous: ${reason}. Write ${list(candidates, 'or')}.`, details)
    : problem(ILLEGAL_MOVE, failure, `${label} cannot be played: ${reason}.${turnNote(failure)}`, details);
}

export function checkMoveNumbers({ startRecord, moves }: Game, { misnumbered }: Findings): Problem | undefined {
  // A fullmove number that is missing or wrong has a diagnostic of its own.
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

export function checkCastlingZeros(moves: readonly Token[]): Problem | undefined {
  if (moves.length === 0) return undefined;
  const fixes = (): Fix[] => {
    const edits = moves.flatMap(({ text, start }) => minimalEdits(text, text.replaceAll('0', 'O'), start));
    return [{ title: 'Write castling with the letter O', edits, safe: true }];
  };
  return problem(CASTLING_ZEROS, moves[0], 'PGN writes castling with the letter O, not with zeros.', { fixes });
}
