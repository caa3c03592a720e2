import { commentsBefore, commentsOn } from '../../pgn/comments';
import type { Game, MoveNode } from '../../pgn/game';
import { nextInLine } from '../../pgn/syntax/written-lines';
import { covering, insert, replace, tokenAt, tokenOf, type Edit, type Span, type Token } from '../../text/spans';
import { startOfGame } from '../board/focus';
import type { Refusal } from '../board/types';
import { offsetAfter, replyTo, type Movetext } from './movetext';
import type { MovesEdit } from './types';

/** Writes and changes the comment on a move. */

const COMMAND = /\[[%#][^\][]*\]/g;

/** The words of a comment, without commands such as `[%clk 0:05:00]`. */
function commentWordsIn({ text }: Game, { start, end }: Span): Token[] {
  const blanked = text.slice(start, end).replace(COMMAND, (command) => ' '.repeat(command.length));
  return Array.from(blanked.matchAll(/\S+/g), ({ 0: word, index }) => tokenAt(start + index, word));
}

/** The comment that the panel edits: the first one on the move that has words. */
const editedComment = (game: Game, move: MoveNode | undefined): Span | undefined =>
  [...commentsOn(game, move), ...commentsBefore(game, move)].find(
    (comment) => commentWordsIn(game, comment).length > 0,
  );

export function editableWords(game: Game, move: MoveNode | undefined): string {
  const comment = editedComment(game, move);
  return comment
    ? commentWordsIn(game, comment)
        .map(({ text }) => text)
        .join(' ')
    : '';
}

/**
 * Adds a new comment after those that a move already has, or before the game's first move if `node` is undefined. The
 * edit that inserts the comment is the first in the result, which `opensComment` of a refactoring relies on.
 */
export function addComment(movetext: Movetext, node: MoveNode | undefined, words: string): MovesEdit | Refusal {
  if (!node) {
    const start = movetext.written.moves.at(0)?.start;
    if (start === undefined) return { refusal: 'Record a move first.' };
    return { edits: [insert(start, `{${words}} `)], cursor: start };
  }
  const move = movetext.writtenOf(node);
  const added = insert(move.notesEnd, `${movetext.gapAt(move.notesEnd)}{${words}}`);
  return { edits: [added, ...movetext.numbering(nextInLine(move), replyTo(node))], cursor: node.end };
}

/** Replaces only the words that differ, so that the comment's line breaks and commands stay. */
function reworded(game: Game, comment: Span, wanted: readonly string[]): Edit {
  const { text } = game;
  const words = commentWordsIn(game, comment);
  if (wanted.length === 0 && !text.slice(comment.start, comment.end).match(COMMAND)) {
    const start = comment.start - 1 - Number(text[comment.start - 2] === ' ');
    return replace({ start, end: comment.end + Number(text[comment.start - 1] === '{') }, '');
  }
  // One old word and one new word always remain between the equal ends, so the spaces round them are right.
  const most = Math.min(words.length, wanted.length) - 1;
  let [head, tail] = [0, 0];
  while (head < most && words[head].text === wanted[head]) head++;
  while (head + tail < most && words.at(-1 - tail)?.text === wanted.at(-1 - tail)) tail++;
  const changed = tokenOf(text, covering(words[head], words[words.length - 1 - tail]));
  return replace(
    changed,
    [...wanted.slice(head, wanted.length - tail), ...(changed.text.match(COMMAND) ?? [])].join(' '),
  );
}

/** Makes `text` the words of a move's comment. An empty text removes them. */
export function setComment(movetext: Movetext, node: MoveNode | undefined, text: string): MovesEdit | Refusal {
  const { game } = movetext;
  const opener = movetext.text[game.movetext.start - 1];
  const closer = ['}', ...(opener === '"' || opener === "'" ? [opener] : [])].find((sign) => text.includes(sign));
  if (closer) return { refusal: `A comment here cannot hold ${closer}, which would end it.` };
  const words = text.match(/\S+/g) ?? [];
  const comment = editedComment(game, node);
  if (!comment && words.length > 0) return addComment(movetext, node, words.join(' '));
  const edits = comment && words.join(' ') !== editableWords(game, node) ? [reworded(game, comment, words)] : [];
  return { edits, cursor: offsetAfter(edits, node?.end ?? startOfGame(game)) };
}
