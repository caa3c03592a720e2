import { findPlacements } from './placements';

/** The client asks these before it starts a server, so they import next to nothing. */

export const mayHoldFen = (text: string): boolean => !findPlacements(text).next().done;

export const hasChessFence = (text: string): boolean =>
  /(?:```|~~~)[ \t]*(?:fen|pgn|chessboard-pgn)(?![\w-])/i.test(text) ||
  (/(?:```|~~~)[ \t]*chess(?:board)?(?![\w-])/i.test(text) && /^[ \t>]*(?:fen|moves|pgn):/im.test(text));
