import type { FieldName } from '../../fen/types';
import type { Game } from '../../pgn/game';
import type { FailedMove, Findings } from '../../pgn/replay';
import type { Comment } from '../../pgn/scanner';
import { tagNamed } from '../../pgn/tags';
import type { Span } from '../../text';
import { isGrave, type Group, type Problem } from '../rule';
import { findRepair, isCastling, moveAgainstFen } from './against-fen';
import { checkCastlingZeros, checkMoveNumbers, failedMove } from './moves';
import { nestedComment, tooDeep, unclosedComment, unclosedVariation, unmatchedBracket } from './syntax';

/** One game, read. */
export interface Movetext {
  text: string;
  game: Game;
  findings: Findings;
  comments: readonly Comment[];
  /** What the FEN tag's own rules found. */
  fenProblems: readonly Problem[];
}

/** Each search replays a line from the start, so their number is bounded. */
const MOST_REPAIR_SEARCHES = 16;

/** A fault in one of these groups already points at the field. */
const GROUPS_BY_FIELD: Partial<Record<FieldName, Group[]>> = {
  side: ['side', 'en-passant'],
  castling: ['castling', 'record'],
  enPassant: ['en-passant', 'record'],
};

const isAlreadyFaulted = ({ fenProblems }: Movetext, field: FieldName): boolean =>
  fenProblems.some(
    ({ rule }) => isGrave(rule.level) && GROUPS_BY_FIELD[field]?.some((group) => rule.code.startsWith(`${group}/`)),
  );

/** Some organisers end a game that both sides forfeit with "0-0". */
const isDoubleForfeit = ({ tags }: Game, { text, reply }: FailedMove): boolean =>
  text === '0-0' && reply === undefined && tagNamed(tags, 'Result')?.value.text === text;

function checkFailures(movetext: Movetext, failures: readonly FailedMove[]): Problem[] {
  const { game, findings } = movetext;
  const record = game.startRecord;
  const reported = new Set<string>();
  return failures.flatMap((failure, index) => {
    if (isDoubleForfeit(game, failure)) return [];
    if (isCastling(failure) && isAlreadyFaulted(movetext, 'castling')) return [];
    const repair = record && index < MOST_REPAIR_SEARCHES && findRepair(record, failure, findings.firstNumber);
    if (!repair) return [failedMove(failure)];
    if (reported.has(repair.reason) || isAlreadyFaulted(movetext, repair.field)) return [];
    reported.add(repair.reason);
    return [moveAgainstFen(record, failure, repair)];
  });
}

/** A "{" within a comment is allowed, but trouble right after that comment shows that a "}" was left out. */
function overrunComment({ text, game, comments }: Movetext, trouble: Span): Problem | undefined {
  const comment = comments.findLast(({ end }) => end < trouble.start);
  if (!comment || text[comment.start - 1] !== '{') return undefined;
  const inner = text.slice(comment.start, comment.end).indexOf('{');
  const movesBetween = game.moves.filter(({ start }) => comment.end < start && start < trouble.start);
  return inner >= 0 && movesBetween.length < 2 ? nestedComment(comment, comment.start + inner) : undefined;
}

/** The fault in the brackets after which nothing in the game is certain. */
function checkBrackets(movetext: Movetext): Problem | undefined {
  const { findings, comments } = movetext;
  const afterJump = findings.misnumbered?.node.parent && findings.misnumbered.node;
  const troubles = [afterJump, findings.failures.at(0), findings.strayClosers.at(0)].filter(
    (found) => found !== undefined,
  );
  const overrun = troubles.map((trouble) => overrunComment(movetext, trouble)).find(Boolean);
  if (overrun) return overrun;
  if (findings.tooDeep) return tooDeep(findings.tooDeep);
  const comment = comments.at(-1);
  if (comment && !comment.isClosed) return unclosedComment(comment);
  return findings.unclosedVariation && unclosedVariation(findings.unclosedVariation);
}

export function checkMovetext(movetext: Movetext): Problem[] {
  const { game, findings } = movetext;
  const bracket = checkBrackets(movetext);
  const isCertain = ({ start }: Span): boolean => !bracket || start < bracket.start;
  const failures = findings.failures.filter(isCertain);
  const problems = [
    ...checkFailures(movetext, failures),
    ...findings.strayClosers.slice(0, 1).filter(isCertain).map(unmatchedBracket),
    bracket,
    // A move left out shows as an illegal move and as wrong numbers.
    bracket || failures.length > 0 ? undefined : checkMoveNumbers(game, findings),
    checkCastlingZeros(findings.castlingWithZeros),
  ];
  return problems.filter((found) => found !== undefined);
}
