import type { FieldName } from '../../fen/types';
import type { Game } from '../../pgn/game';
import { isDoubleZero } from '../../pgn/notation';
import type { FailedMove, ReplayLog } from '../../pgn/replay-log';
import { swallowsMoves } from '../../pgn/swallowed';
import { isForfeited } from '../../pgn/syntax/tags';
import type { Comment } from '../../pgn/syntax/tree';
import { tokenAt, tokenOf, type Span, type Token } from '../../text/spans';
import { groupOf, isGrave, type Group, type Problem } from '../rule';
import { MOVE_AGAINST_FEN, findRepair, isCastling, moveAgainstFen } from './against-fen';
import { falseSign } from './signs';
import { doubledMove, failedMove, lookAlike, repeatedNumber } from './failed-moves';
import { isEntity } from './markup';
import { misplacedReply } from './misplaced-reply';
import { FIRST_MOVE_SIDE, checkFirstSide, checkMoveNumbers } from './move-numbers';
import { checkFormOfResult, checkResult } from './results';
import { NON_STANDARD_SAN, checkCastlingZeros, checkSpelling } from './spelling';
import { bareComment, checkLeadingDashes, longNullMove } from './stray-words';
import {
  UNCLOSED_COMMENT,
  earlyResult,
  nestedComment,
  tooDeep,
  unclosedComment,
  unclosedVariation,
  unmatchedBracket,
} from './syntax';
import { checkStart } from './wrong-start';

/** A game with what its scan and its replay found. */
export interface ScannedGame {
  text: string;
  game: Game;
  log: ReplayLog;
  comments: readonly Comment[];
  markup: readonly Token[];
  /** What the FEN tag's own rules found. */
  fenProblems: readonly Problem[];
  /** The game stands in Markdown, where it is read by people and not by programs. */
  isInMarkdown: boolean;
}

/** At most this many failed moves or comments of a game are searched for a cause, since each search replays a line. */
const MOST_SEARCHES = 16;

/**
 * For each FEN field, the rule groups that report a mistake in it. If the FEN already has an error or a warning from
 * one of them, a move that fails because of that field is not reported as well.
 */
const GROUPS_BY_FIELD: Partial<Record<FieldName, Group[]>> = {
  side: ['side', 'en-passant'],
  castling: ['castling', 'record'],
  enPassant: ['en-passant', 'record'],
};

const isFieldReported = ({ fenProblems }: ScannedGame, field: FieldName): boolean =>
  fenProblems.some(({ rule }) => isGrave(rule.level) && GROUPS_BY_FIELD[field]?.includes(groupOf(rule)));

/** After a move number or before another result, the replay takes a double forfeit's "0-0" for castling. */
const isDoubleForfeit = (game: Game, { text, following }: FailedMove): boolean =>
  isDoubleZero(text) && following.length === 0 && isForfeited(game.tags);

/** In "O&ndash;O" the entity is reported, and not the broken move around it. */
const touchesEntity = ({ markup }: ScannedGame, { start, end }: Span): boolean =>
  markup.some((token) => isEntity(token) && token.text !== '&nbsp;' && (token.start === end || token.end === start));

function checkFailures(scanned: ScannedGame, failures: readonly FailedMove[]): Problem[] {
  const { text, game, log } = scanned;
  const record = game.startRecord;
  const wrongStart = failures.length > 0 ? checkStart(text, game, log) : undefined;
  if (wrongStart) return [wrongStart];
  const reported = new Set<string>();
  const explained = new Set<FailedMove>();
  return failures.flatMap((failure, index) => {
    if (explained.has(failure) || isDoubleForfeit(game, failure) || touchesEntity(scanned, failure)) return [];
    const reply = index < MOST_SEARCHES ? misplacedReply(game, failure, log) : undefined;
    reply?.consequences.forEach((other) => explained.add(other));
    if (reply) return [reply.problem];
    if (isCastling(failure) && isFieldReported(scanned, 'castling')) return [];
    const repeated =
      index < MOST_SEARCHES ? (repeatedNumber(game, failure, log) ?? doubledMove(text, failure)) : undefined;
    if (repeated) return [repeated];
    const repair = record && index < MOST_SEARCHES && findRepair(record, failure, log);
    if (!repair) return [failedMove(failure, log)];
    if (reported.has(repair.reason) || isFieldReported(scanned, repair.field)) return [];
    reported.add(repair.reason);
    return [moveAgainstFen(record, failure, repair, log)];
  });
}

/** A "{" within a comment is allowed, but trouble right after that comment shows that a "}" was left out. */
function overrunComment({ text, game, comments }: ScannedGame, trouble: Span): Problem | undefined {
  const comment = comments.findLast(({ end }) => end < trouble.start);
  if (!comment || text[comment.start - 1] !== '{') return undefined;
  const inner = text.slice(comment.start, comment.end).indexOf('{');
  const movesBetween = game.moves.filter(({ start }) => comment.end < start && start < trouble.start);
  return inner >= 0 && movesBetween.length < 2 ? nestedComment(comment, comment.start + inner) : undefined;
}

/** Finds a comment that lacks its "}" and swallows moves, even if the moves after it happen to be legal. */
function swallowingComment({ text, game, comments }: ScannedGame): Problem | undefined {
  let searches = 0;
  for (const comment of comments) {
    const inner = comment.isClosed && text[comment.start - 1] === '{' ? text.indexOf('{', comment.start) : -1;
    if (inner < 0 || inner > comment.end) continue;
    if (swallowsMoves(text, game, comment, inner)) return nestedComment(comment, inner);
    if (++searches === MOST_SEARCHES) break;
  }
  return undefined;
}

/** Finds an unclosed or too deep bracket, after which the rest of the game cannot be trusted. */
function checkBrackets(scanned: ScannedGame): Problem | undefined {
  const { log, comments } = scanned;
  const misnumberedLater = log.misnumbered?.node.parent && log.misnumbered.node;
  const troubles = [misnumberedLater, log.failures.at(0), log.bareComments.at(0), log.strayClosers.at(0)].filter(
    (found) => found !== undefined,
  );
  const overrun =
    swallowingComment(scanned) ?? troubles.map((trouble) => overrunComment(scanned, trouble)).find(Boolean);
  if (overrun) return overrun;
  if (log.tooDeep) return tooDeep(log.tooDeep);
  const comment = comments.at(-1);
  if (comment && !comment.isClosed) return unclosedComment(comment);
  return log.unclosedVariation && unclosedVariation(log.unclosedVariation);
}

/** Wrong numbers also follow from a move left out and from the wrong side to move, which are reported as such. */
function checkNumbers(scanned: ScannedGame, failed: readonly Problem[]): Problem | undefined {
  const { game, log } = scanned;
  const isFenBlamed = isFieldReported(scanned, 'side') || failed.some(({ rule }) => rule === MOVE_AGAINST_FEN);
  const side = isFenBlamed ? undefined : checkFirstSide(game, log);
  if (side?.rule === FIRST_MOVE_SIDE) return side;
  return log.failures.length > 0 ? undefined : (checkMoveNumbers(game, log) ?? side);
}

/** Reports spellings that people understand but other programs refuse, such as "g1-f3" or "½-½". */
const checkForPrograms = ({ text, game, log }: ScannedGame, isInDoubt: boolean): (Problem | undefined)[] => [
  ...log.longNullMoves.map(longNullMove),
  checkLeadingDashes(log.leadingDashes),
  isInDoubt || game.language.rivals.length > 0
    ? undefined
    : checkSpelling(NON_STANDARD_SAN, log.misspelt, tokenAt(0, text)),
  ...checkFormOfResult(game, log),
];

export function checkMovetext(scanned: ScannedGame): Problem[] {
  const { text, log } = scanned;
  const bracket = checkBrackets(scanned);
  const isCertain = ({ start }: Span): boolean => !bracket || start < bracket.start;
  const failed = checkFailures(scanned, log.failures.filter(isCertain));
  const numbers = bracket ? undefined : checkNumbers(scanned, failed);
  // With the wrong start, or a move left out, the moves were not played where their writer saw them.
  const isInDoubt =
    numbers?.rule === FIRST_MOVE_SIDE ||
    failed.some(({ rule }) => rule === MOVE_AGAINST_FEN) ||
    (failed.length > 0 && log.misnumbered !== undefined);
  const problems = [
    ...failed,
    ...log.bareComments.filter(isCertain).map((span) => bareComment(tokenOf(text, span))),
    ...log.lookAlikes.map((word) => lookAlike(word, true, scanned.game.language.notation)),
    ...log.strayClosers.slice(0, 1).filter(isCertain).map(unmatchedBracket),
    bracket,
    log.earlyResult && earlyResult(text, log.earlyResult),
    numbers,
    ...log.falseSigns.filter(({ node }) => isCertain(node) && !isInDoubt).flatMap(falseSign),
    bracket || log.earlyResult ? undefined : checkResult(scanned.game, isInDoubt ? { ...log, last: undefined } : log),
    checkCastlingZeros(log.castlingWithZeros),
    ...(scanned.isInMarkdown || bracket ? [] : checkForPrograms(scanned, isInDoubt)),
  ];
  return problems.filter((found) => found !== undefined);
}

/**
 * Whether a problem leaves it unknown which positions the writer had in mind. What the text says about the game's
 * positions is then not checked.
 */
export const putsGameInDoubt = ({ rule }: Problem): boolean => rule === UNCLOSED_COMMENT || rule === FIRST_MOVE_SIDE;
