import { commentOffset } from '../../pgn/comments';
import { continuationOf, labelOf, numberLabel, positionAfter, type Game, type MoveNode } from '../../pgn/game';
import { playAsFarAsLegal, readMove } from '../../pgn/moves';
import type { FailedMove, ReplayLog } from '../../pgn/replay-log';
import { insert, replace, type Span } from '../../text/spans';
import { problem, related, type Fix, type Problem } from '../rule';
import { ILLEGAL_MOVE } from './failed-moves';

/** A variation that answers the move before it, although it has to replace that move: `3. Bxd8 (3... Kxd8)`. */

export interface MisplacedReply {
  problem: Problem;
  /**
   * The failed moves that need no report of their own: those inside the parentheses, and the move after the parentheses
   * if removing them makes it legal.
   */
  consequences: FailedMove[];
}

function withoutParentheses(text: string, { start, end }: Span): Fix {
  const opener = { start, end: start + (text[start + 1] === ' ' ? 2 : 1) };
  const closer = { start: end - (text[end - 2] === ' ' ? 2 : 1), end };
  const edits = [
    replace(opener, /\s/.test(text[start - 1]) ? '' : ' '),
    replace(closer, /\w/.test(text.charAt(end)) ? ' ' : ''),
  ];
  return { title: 'Remove the parentheses', edits };
}

function movedBehind(text: string, variation: Span, reply: MoveNode): Fix {
  const withSpace = { start: variation.start - (text[variation.start - 1] === ' ' ? 1 : 0), end: variation.end };
  const edits = [
    replace(withSpace, /\w/.test(text.charAt(variation.end)) ? ' ' : ''),
    insert(commentOffset(text, reply), ` ${text.slice(variation.start, variation.end)}`),
  ];
  return { title: `Move the variation behind ${labelOf(reply)}`, edits };
}

export function misplacedReply(game: Game, failure: FailedMove, { failures }: ReplayLog): MisplacedReply | undefined {
  const { replaces, variation, number, text, english, following } = failure;
  if (!replaces || !variation || number?.color === replaces.color) return undefined;
  const position = positionAfter(game, replaces);
  if (!readMove(position, english)) return undefined;
  const label = `${numberLabel(number?.value ?? position.fullmoves, position.turn)} ${text}`;

  const reply = continuationOf(replaces);
  const next = failures.find(({ parent, opensLine }) => parent === replaces && !opensLine);
  const joined = next ? [english, ...following, next.english] : [];
  const goesOn = playAsFarAsLegal(position, joined) === joined.length;
  const fixes = (): Fix[] => {
    if (reply) return [movedBehind(game.text, variation, reply)];
    return goesOn ? [withoutParentheses(game.text, variation)] : [];
  };
  const advice = reply ? `It belongs behind ${reply.text}.` : 'A reply stands without them.';
  const message = `${label} answers ${replaces.text}, but parentheses hold a variation, which replaces the move before it. ${advice}`;
  const details = { fixes, related: [related(replaces, 'The move that the variation would replace.')] };
  const consequences = failures.filter(
    (other) => (variation.start < other.start && other.start < variation.end) || (goesOn && other === next),
  );
  return { problem: problem(ILLEGAL_MOVE, failure, message, details), consequences };
}
