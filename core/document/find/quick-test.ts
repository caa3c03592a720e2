import { GAME_LANGUAGES, KEYED_LANGUAGES, openerOf } from './fence-languages';
import { mayHoldFen } from './placements';
import { formsIn, mayHoldForm } from './site-forms';

/** The editor's client runs these tests to decide whether to start a server, so this file imports next to nothing. */

const CERTAIN_FENCE = openerOf(['fen', ...GAME_LANGUAGES]);
/** A `chess` or `chessboard` fence may hold anything, so it counts only if the text also has a key such as `fen:`. */
const KEYED_FENCE = openerOf(KEYED_LANGUAGES);
const CHESS_KEY = /^[ \t>]*(?:fen|moves|pgn):/im;

export const hasChessFence = (text: string): boolean =>
  CERTAIN_FENCE.test(text) ||
  (mayHoldForm(text) && formsIn(text, []).length > 0) ||
  (KEYED_FENCE.test(text) && CHESS_KEY.test(text));

const RANKS_IN_A_ROW = /\/(?:[1-8pnbrqk]{1,8}\\?\/){3}/i;

/** Several times as quick as `mayHoldFen` on source code, but it misses a FEN that is in a link or badly garbled. */
export const holdsPlainFen = (text: string): boolean => RANKS_IN_A_ROW.test(text) && mayHoldFen(text);
