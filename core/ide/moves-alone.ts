import { addGames } from '../document/analyse/add-games';
import { emptyAnalysis } from '../document/analyse/analysis';
import { checkMovesAndClaims } from '../document/check/check-claims';
import { mayHoldFen } from '../document/find/quick-test';
import type { Context, FenRecord } from '../fen/record';
import { derivedRecord } from '../pgn/derived-record';
import { mainLineOf, type Game } from '../pgn/game';
import { parseGames } from '../pgn/syntax/parse';
import type { Problem } from '../rules/rule';
import { wholeOf } from '../text/spans';

/** Moves that are given in place of a FEN, such as "1. e4 e5". */

/** The text begins with a move or its number. A FEN from a numbered list does too, and stays a FEN. */
export function areMovesAlone(text: string): boolean {
  const [{ stray, header, moves }] = parseGames(text, wholeOf(text));
  const first = stray ?? header.at(0) ?? moves[0];
  const opensMoves = first.kind === 'move' || (first.kind === 'number' && /\D/.test(first.text));
  return opensMoves && !mayHoldFen(text.split('{')[0]);
}

function analyse(text: string, context: Context, isFence: boolean): { games: Game[]; problems: Problem[] } {
  const analysis = emptyAnalysis();
  addGames(analysis, text, wholeOf(text), context, { isFence });
  return { games: analysis.games, problems: checkMovesAndClaims(analysis, false).problems };
}

const hasError = (problems: readonly Problem[]): boolean => problems.some(({ rule }) => rule.level === 'error');

/** The position after the main line, unless an error stops it. It throws if no error says why there is none. */
export function playMovesAlone(text: string, context: Context): { record?: FenRecord; problems: Problem[] } {
  // A fence takes the letters of any language, but gives up in silence where move numbers jump or are missing.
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
