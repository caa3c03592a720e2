import { makeBoardFen } from 'chessops/fen';
import type { Color } from 'chessops/types';
import { charToRole, kingCastlesTo, makeSquare, opposite, parseSquare } from 'chessops/util';
import { kindOfRole, manName, manOf } from '../../chess/board';
import { usualStart } from '../../chess/start-positions';
import { spanOfRecord, type FenRecord } from '../../fen/record';
import { pathTo, type Game } from '../../pgn/game';
import { playAsFarAsLegal } from '../../pgn/moves';
import { plainMove } from '../../pgn/notation';
import type { FailedMove, ReplayLog } from '../../pgn/replay-log';
import { tagsNamed } from '../../pgn/syntax/tags';
import { whyNot } from '../../pgn/why-not';
import { skipBlanks } from '../../text/lines';
import { replace } from '../../text/spans';
import { problem, related, type Fix, type Problem } from '../rule';
import { MOVE_AGAINST_FEN, playableWith, sideRepair } from './against-fen';
import { ILLEGAL_MOVE, labelOfFailure } from './failed-moves';
import { removeTag } from './tag-rules';

/** A FEN tag that is missing, or that holds another position than the one before the first move. */

interface FailedGame {
  text: string;
  game: Game;
  record: FenRecord;
  log: ReplayLog;
  failure: FailedMove;
}

/** This many moves are needed as evidence of where a game starts, since one move fits many positions by chance. */
const LEAST_OPENING_MOVES = 2;

/**
 * Reports a game whose moves fit the usual start position and not its FEN. Some programs write the position on screen
 * into the FEN tag, and that is often the game's last.
 */
function startsAsUsual({ text, game, record, log, failure }: FailedGame): Problem | undefined {
  const { mainLine, firstNumber } = log;
  const position = record.variant && usualStart(record.variant)?.clone();
  if (!position || (firstNumber && (firstNumber.value !== 1 || firstNumber.color === 'black'))) return undefined;
  const fenBoard = makeBoardFen(game.initial.board);
  if (fenBoard === makeBoardFen(position.board)) return undefined;
  const played = playAsFarAsLegal(position, mainLine);
  const isFinal = played === mainLine.length && makeBoardFen(position.board) === fenBoard;
  // A game at odds also fits the usual start, but it does not fail at once.
  const failsAtOnce = pathTo(failure.parent).length < LEAST_OPENING_MOVES;
  const fromFen = Math.max(pathTo(failure.parent).length, playableWith(record, sideRepair(record).values, mainLine));
  if (!isFinal && !(failsAtOnce && played >= fromFen + LEAST_OPENING_MOVES)) return undefined;
  const holds = isFinal ? 'the position after the last move' : 'another position';
  const message = `The moves begin at the usual start, but the FEN${game.tags.length > 0 ? ' tag' : ''} holds ${holds}. It must hold the one before the first move, or be left out.`;
  const setUpTags = ['FEN', 'SetUp'].flatMap((name) => tagsNamed(game.tags, name));
  const fixes = (): Fix[] =>
    setUpTags.length === 0
      ? []
      : [{ title: 'Remove the FEN and SetUp tags', edits: setUpTags.map((tag) => removeTag(text, tag)) }];
  return problem(MOVE_AGAINST_FEN, failure, message, { related: [related(spanOfRecord(record), 'The FEN.')], fixes });
}

/**
 * Returns a clause such as "the white knight stands on f3" if the FEN already has the moved piece on the move's target
 * square.
 */
function arrivalOf({ fen }: FenRecord, written: string, color: Color): string | undefined {
  const move = plainMove(written);
  const [, letter = 'P', target = '', promotion] = /^([KQRBN])?.*?([a-h][1-8])(?:=?([QRBN]))?$/.exec(move) ?? [];
  const isCastling = move.startsWith('O-O');
  const square = isCastling ? kingCastlesTo(color, move === 'O-O' ? 'h' : 'a') : parseSquare(target);
  const man = manOf(color, kindOfRole(isCastling ? 'king' : (charToRole(promotion ?? letter) ?? 'pawn')));
  if (square === undefined || fen.placement.board[square] !== man) return undefined;
  return `the ${manName(man)} stands on ${makeSquare(square)}`;
}

/**
 * Reports a first move that has already been played in the FEN. Puzzle collections often give the opponent's last move
 * before the solution.
 */
function firstMoveAlreadyPlayed({ text, record, log, failure }: FailedGame): Problem | undefined {
  const { turn } = record.fen;
  const replies = log.mainLine.slice(1);
  if (!turn || failure.parent) return undefined;
  const arrival = arrivalOf(record, failure.english, opposite(turn));
  if (!arrival || playableWith(record, {}, replies) < Math.min(replies.length, LEAST_OPENING_MOVES)) return undefined;
  // Without a reply, only the number can show that the move is the other side's.
  if (replies.length === 0 && failure.number?.color !== opposite(turn)) return undefined;
  const message = `${labelOfFailure(failure, log)} has already been played in the FEN: ${arrival}. The moves begin with the one after it.`;
  const written = { start: (failure.number ?? failure).start, end: skipBlanks(text, failure.end) };
  const fixes = (): Fix[] =>
    written.end > failure.end ? [{ title: `Remove ${failure.text}`, edits: [replace(written, '')] }] : [];
  return problem(MOVE_AGAINST_FEN, failure, message, { related: [related(spanOfRecord(record), 'The FEN.')], fixes });
}

/**
 * Reports a game without a FEN whose moves are not numbered from 1 and fail at once. That is usually a puzzle, numbered
 * from 0 or from the middle of its game, whose moves were copied without the FEN tag.
 */
function lacksFen(game: Game, log: ReplayLog, failure: FailedMove): Problem | undefined {
  const { firstNumber } = log;
  if (game.continues || !firstNumber || firstNumber.value === 1) return undefined;
  const { kind, reason } = whyNot(failure.position, failure.english);
  if (kind !== 'illegal' || pathTo(failure.parent).length >= LEAST_OPENING_MOVES) return undefined;
  const message = `The moves are numbered from ${firstNumber.value} and do not fit the usual start, so the game needs a FEN tag with its position. From the usual start, ${failure.text} cannot be played: ${reason}.`;
  return problem(ILLEGAL_MOVE, failure, message);
}

/**
 * Looks for a wrong or missing start position behind a failed move of the main line. If there is one, its problem is
 * reported in place of all the game's failed moves.
 */
export function checkStart(text: string, game: Game, log: ReplayLog): Problem | undefined {
  const failure = log.failures.find(({ isInMainLine }) => isInMainLine);
  const record = game.startRecord;
  if (!failure) return undefined;
  if (!record) return lacksFen(game, log, failure);
  const failed = { text, game, record, log, failure };
  return startsAsUsual(failed) ?? firstMoveAlreadyPlayed(failed);
}
