import type { Rules, Square } from 'chessops/types';
import { parseSquare } from 'chessops/util';
import { takeCensus, type Census } from '../chess/census';
import { checkersOf } from '../chess/checkers';
import { isPerft } from '../fen/operations';
import { isDiagram, type FenRecord } from '../fen/record';
import { isWhole, type Fen } from '../fen/types';
import { invalidCastling } from './castling/letters';
import { checkCastlingRights } from './castling/rights';
import { WRONG_SIDE, checkEnPassant, invalidEnPassant } from './en-passant';
import { checkMoveNumber, invalidFullmove } from './fullmove';
import { checkClock, invalidHalfmove } from './halfmove';
import { checkChecks } from './placement/checks';
import { MEN_RULES, checkBackRanks, checkKings, checkMaterial, isOrdinary } from './placement/material';
import { checkRanks } from './placement/rank-count';
import { checkLayout } from './record/layout';
import { checkVariantFields } from './record/variant-fields';
import { checkCompleteness, checkIsFen, checkSecondFen } from './record/whole-record';
import { isGrave, type Problem } from './rule';
import { OPPONENT_IN_CHECK, invalidSide } from './side';
import { checkUnreachable } from './unreachable';

/** Runs the rules on a record. Causes are checked first, so that their consequences are not reported as well. */

const isGraveProblem = ({ rule }: Problem): boolean => isGrave(rule.level);

function checkGrammar(record: FenRecord, problems: Problem[]): void {
  const { fen } = record;
  if (!fen.placement.clean) checkRanks(fen, problems);
  if (fen.slips.length || fen.latePocket) checkLayout(record, problems);
  if (fen.side?.valid === false) problems.push(invalidSide(fen.side));
  if (fen.castling?.valid === false) problems.push(invalidCastling(fen.castling));
  if (fen.enPassant?.valid === false) problems.push(invalidEnPassant(fen, fen.enPassant));
  if (fen.halfmove?.valid === false) problems.push(invalidHalfmove(fen.halfmove));
  if (fen.fullmove?.valid === false) problems.push(invalidFullmove(fen.fullmove));
  checkCompleteness(record, problems);
}

function checkBoard(fen: Fen, census: Census, checkers: Square[], rules: Rules, problems: Problem[]): void {
  if (!isWhole(fen.placement)) {
    problems.push(...checkBackRanks(fen, census, rules));
    return;
  }
  if (rules !== 'chess' || !isOrdinary(census.white) || !isOrdinary(census.black)) {
    const kings = checkKings(fen, census, rules);
    const pawns = checkBackRanks(fen, census, rules);
    problems.push(...kings, ...pawns);
    if (kings.length) return;
    if (pawns.length === 0) problems.push(...checkMaterial(fen, census, rules));
  }
  const check = checkChecks(fen, census, checkers, rules);
  if (check) problems.push(check);
}

function checkAgreement(record: FenRecord, census: Census, rules: Rules, problems: Problem[]): void {
  const { fen } = record;
  const { castling, enPassant, halfmove, fullmove } = fen;
  if (castling?.valid && castling.text !== '-') {
    // A wrong piece on a king's or rook's home square is reported once, and not again for the castling right.
    const isReported = (square: Square): boolean =>
      problems.some(({ rule, squares }) => MEN_RULES.includes(rule) && squares?.includes(square));
    problems.push(
      ...checkCastlingRights(record, castling, census).filter(({ squares }) => !squares?.every(isReported)),
    );
  }
  const skipped = enPassant?.valid ? parseSquare(enPassant.text) : undefined;
  const badPush = enPassant && skipped !== undefined ? checkEnPassant(fen, enPassant, skipped, rules) : undefined;
  // The wrong side to move is one mistake, however many fields show it.
  const isRepeat = badPush?.rule === WRONG_SIDE && problems.some(({ rule }) => rule === OPPONENT_IN_CHECK);
  if (badPush && !isRepeat) problems.push(badPush);
  const doublePush = skipped !== undefined && !badPush ? enPassant : undefined;
  const counter =
    (fullmove?.valid ? checkMoveNumber(fen, fullmove) : undefined) ??
    (halfmove?.valid ? checkClock(fen, halfmove, doublePush) : undefined);
  if (counter) problems.push(counter);
}

/** A record that is sound enough for retro analysis, with what its other rules have already worked out. */
export interface SoundPosition {
  record: FenRecord;
  census: Census;
  checkers: Square[];
}

/** Runs all rules but those of retro analysis, which cost the most. `sound` is set if they apply to the record. */
export function examine(record: FenRecord): { problems: Problem[]; sound?: SoundPosition } {
  const { fen, variant } = record;
  const problems: Problem[] = [];
  if (!variant) return { problems };
  const notFen = fen.placement.clean ? undefined : checkIsFen(record);
  if (notFen) return { problems: [notFen] };
  checkGrammar(record, problems);
  const second = problems.length > 0 ? checkSecondFen(record) : undefined;
  if (second) return { problems: [second] };
  if (fen.checks || fen.placement.pocket || fen.placement.promoted) problems.push(...checkVariantFields(fen, variant));
  if (isDiagram(record)) return { problems };
  const census = takeCensus(fen.placement.board);
  const checkers = fen.turn ? checkersOf(fen.placement.board, census, fen.turn, variant.rules) : [];
  checkBoard(fen, census, checkers, variant.rules, problems);
  checkAgreement(record, census, variant.rules, problems);
  const isSound = fen.enPassant && variant.rules === 'chess' && !problems.some(isGraveProblem) && !isPerft(fen);
  return { problems, sound: isSound ? { record, census, checkers } : undefined };
}

export function checkRecord(record: FenRecord): Problem[] {
  const { problems, sound } = examine(record);
  const unreachable = sound && checkUnreachable(record, sound.census, sound.checkers);
  return unreachable ? [...problems, unreachable] : problems;
}
