import { addGames } from '../document/analyse/add-games';
import { emptyAnalysis } from '../document/analyse/analysis';
import { checkMovesAndClaims } from '../document/check/check-claims';
import { mayHoldFen } from '../document/find/placements';
import type { Context, FenRecord } from '../fen/record';
import { derivedRecord } from '../pgn/derived-record';
import { mainLineOf, type Game } from '../pgn/game';
import { parseGames } from '../pgn/syntax/parse';
import type { Problem } from '../rules/rule';
import { wholeOf } from '../text/spans';

/** Moves that are given in place of a FEN, such as "1. e4 e5". */

/**
 * Whether a text is moves and not a FEN. It must begin with a move or a move number, and must not look like a FEN from
 * a numbered list, such as "1. rnbqkbnr/…".
 */
export function areMovesAlone(text: string): boolean {
  const [{ stray, header, moves }] = parseGames(text, wholeOf(text));
  const first = stray ?? header.at(0) ?? moves[0];
  const opensMoves = first.kind === 'move' || (first.kind === 'number' && /\D/.test(first.text));
  return opensMoves && !mayHoldFen(text.split('{')[0]);
}

function analyse(text: string, context: Context, isInMarkdown: boolean): { games: Game[]; problems: Problem[] } {
  const analysis = emptyAnalysis();
  addGames(analysis, text, wholeOf(text), context, { isInMarkdown });
  return { games: analysis.games, problems: checkMovesAndClaims(analysis, false).problems };
}

const hasError = (problems: readonly Problem[]): boolean => problems.some(({ rule }) => rule.level === 'error');

/**
 * Plays the moves, and gives the record of the position after the main line. If a move has an error that stops the
 * line, there are only problems. The function throws if there is neither a position nor an error that explains why.
 */
export function playMovesAlone(text: string, context: Context): { record?: FenRecord; problems: Problem[] } {
  // The moves are first read as in a fence, which allows any language's letters. A fence reports nothing where move
  // numbers jump or are missing, so such moves are read again as plain PGN.
  const asFence = analyse(text, context, true);
  const isSettled = asFence.games[0].isPlayedOut || hasError(asFence.problems);
  const analysis = isSettled ? asFence : analyse(text, context, false);
  const [game, other] = analysis.games;
  const problems = analysis.problems.filter(({ rule }) => rule.code !== 'pgn/foreign-letters');
  if (other) throw new Error('give the moves of one game');
  if (game.isPlayedOut) return { record: derivedRecord(game, mainLineOf(game).at(-1)), problems };
  if (hasError(problems)) return { problems };
  throw new Error(`the moves lead to no position: ${game.whyNotReplayed ?? 'no move can be played'}`);
}
