import { makeSan } from 'chessops/san';
import type { Move } from 'chessops/types';
import { makeUci } from 'chessops/util';
import { boardOf } from '../../chess/board';
import { legalMovesOf } from '../../chess/legal-moves';
import { squaresOfMove } from '../../pgn/game';
import { inNotation } from '../../pgn/translate';
import { matchAt } from '../../text/spans';
import type { Suggestion } from '../completion';
import type { MoveSlot } from './move-slot';

/** The legal moves as completions. */

function suggestionOf({ position, notation, number, word, uci }: MoveSlot, move: Move): Suggestion {
  const san = makeSan(position, move);
  const [from, to] = squaresOfMove({ move, san, color: position.turn });
  const reached = position.clone();
  reached.play(move);
  // Outside Chess960, an engine castles by the king's two steps.
  const inUci = uci === 'standard' && san.startsWith('O') ? makeUci({ from, to }) : makeUci(move);
  const label = uci ? inUci : inNotation(san, notation);
  const picture = { board: boardOf(reached), turn: reached.turn, marks: to === undefined ? [from] : [from, to] };
  return { ...word, text: number + label, label, detail: uci ? san : '', picture };
}

const REST_OF_WORD = /[^\s(){};,"'*_!?$]*/y;

/** Each replaces the whole word at the cursor. */
export function suggestMoves(text: string, slot: MoveSlot): Suggestion[] {
  const end =
    slot.word.end +
    (slot.word.start < slot.word.end ? (matchAt(REST_OF_WORD, text, slot.word.end)?.[0].length ?? 0) : 0);
  const whole = { ...slot, word: { start: slot.word.start, end } };
  return legalMovesOf(slot.position)
    .map((move) => suggestionOf(whole, move))
    .sort((a, b) => (a.label < b.label ? -1 : 1));
}
