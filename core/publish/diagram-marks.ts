import { wordsOfComment } from '../pgn/comments';
import { breakBefore, moveAt, moveBefore, type Game, type MoveNode } from '../pgn/game';
import { applyEdits, replace, tokenOf, type Edit, type Span } from '../text/spans';

/** Finds where a game asks for a printed diagram. */

const MARK = /\$201(?!\d)|\[#\]|(?<![^\s!?+#()}])D(?![^\s(){])/g;

const blanked = (span: Span): Edit => replace(span, ' '.repeat(span.end - span.start));

/**
 * Finds a game's diagram marks, such as `[#]` or `$201`. `moves` holds each move that a mark follows, and undefined for
 * a mark before the first move. `text` is the game's text with spaces in place of the marks.
 */
export function diagramMarksIn(game: Game): { moves: Set<MoveNode | undefined>; text: string } {
  const { text, movetext, comments } = game;
  const withoutComments = applyEdits(text, comments.map(blanked));
  const marks: Span[] = [];
  function addMatches(source: string, span: Span, pattern: RegExp): void {
    for (const { 0: mark, index } of tokenOf(source, span).text.matchAll(pattern))
      marks.push({ start: span.start + index, end: span.start + index + mark.length });
  }
  addMatches(withoutComments, movetext, MARK);
  for (const comment of comments) {
    const isOnlyWord = wordsOfComment(tokenOf(text, comment).text) === 'Diagram';
    addMatches(text, comment, isOnlyWord ? /Diagram|\[#\]/g : /\[#\]/g);
  }
  // A "D" at the end of a move may be a promotion, and a mark after a move that cannot be played has no position.
  const placed = marks.filter(({ end }) => !moveAt(game, end) && !breakBefore(game, end));
  return {
    moves: new Set(placed.map(({ start }) => moveBefore(game, start))),
    text: applyEdits(text, placed.map(blanked)),
  };
}
