import { insert, replace, type Token } from '../../text/spans';
import { quote } from '../../text/wording';
import { problem, type Problem } from '../rule';
import { changeTo } from '../shared';
import { UNREADABLE_MOVE } from './failed-moves';

/** Text among the moves that is no move, although the replay has understood it and gone on. */

/** Reports a comment that lacks its "{" or both braces. If the "}" is there, `words` includes it. */
export function bareComment(words: Token): Problem {
  const isClosed = words.text.endsWith('}');
  const edits = [insert(words.start, '{'), ...(isClosed ? [] : [insert(words.end, '}')])];
  const lack = isClosed ? 'but its opening brace is missing' : 'which PGN writes between braces';
  return problem(UNREADABLE_MOVE, words, `${quote(words.text)} looks like a comment, ${lack}.`, {
    fixes: () => [{ title: isClosed ? 'Insert "{"' : 'Put it between braces', edits }],
  });
}

export const longNullMove = (dashes: Token): Problem =>
  problem(UNREADABLE_MOVE, dashes, 'Programs do not read "---". A null move, which passes the turn, is written "--".', {
    fixes: () => [changeTo(dashes, '--')],
  });

/** `moves` are the moves of one game that each have a dash before them, together with that dash. */
export function checkLeadingDashes(moves: readonly Token[]): Problem | undefined {
  if (moves.length === 0) return undefined;
  const edits = moves.map(({ start }) => replace({ start, end: start + 1 }, ''));
  const title = moves.length > 1 ? `Remove the dash from ${moves.length} moves` : 'Remove the dash';
  const message = `Programs do not read ${quote(moves[0].text)}: no move begins with a dash.`;
  return problem(UNREADABLE_MOVE, moves[0], message, { fixes: () => [{ title, edits }] });
}
