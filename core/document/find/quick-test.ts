import { GAME_LANGUAGES, KEYED_LANGUAGES, openerOf } from './fence-languages';
import { findPlacements } from './placements';
import { formsIn, mayHoldForm } from './site-forms';

/** The client asks these before it starts a server, so they import next to nothing. */

export const mayHoldFen = (text: string): boolean => !findPlacements(text).next().done;

const CERTAIN_FENCE = openerOf(['fen', ...GAME_LANGUAGES]);
/** A `chess` fence may hold anything else. */
const KEYED_FENCE = openerOf(KEYED_LANGUAGES);
const CHESS_KEY = /^[ \t>]*(?:fen|moves|pgn):/im;

export const hasChessFence = (text: string): boolean =>
  CERTAIN_FENCE.test(text) ||
  (mayHoldForm(text) && formsIn(text, []).length > 0) ||
  (KEYED_FENCE.test(text) && CHESS_KEY.test(text));
