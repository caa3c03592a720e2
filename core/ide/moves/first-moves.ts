import type { InFence } from '../../document/analyse/stops';
import { GAME_LANGUAGES } from '../../document/find/fence-languages';
import { holdsMoves, readKeysAbove } from '../../fen/fence-body';
import type { FenRecord } from '../../fen/record';
import type { Game } from '../../pgn/game';
import { parseGames } from '../../pgn/syntax/parse';
import type { GameSyntax } from '../../pgn/syntax/tree';
import { endOfLine, isBlankLine, lineAround, trimmed } from '../../text/lines';
import { insert, type Edit } from '../../text/spans';
import type { Focus } from '../board/focus';
import { marginAt, newKey } from '../board/new-key';

/** Puts moves into a game or a diagram that has none. */

/** Inserts moves on a new line below the line at an offset, with `gap` empty lines in between. */
function below(text: string, offset: number, gap: number, moves: string): Edit {
  const margin = marginAt(text, offset);
  return insert(endOfLine(text, offset), `${`\n${margin.trimEnd()}`.repeat(gap)}\n${margin}${moves}`);
}

/** The end of the tags or keys, and how many empty lines part moves from them. */
interface Header {
  end: number;
  gap: number;
}

/**
 * Inserts moves after a game's comments and before its result. `header` is given if the moves may begin a new line
 * below the tags or keys.
 */
function inMovetext(text: string, syntax: GameSyntax, moves: string, header?: Header): Edit | undefined {
  const [first] = syntax.moves;
  if (syntax.stray) return undefined;
  if (first.kind === 'result') return insert(first.start, `${moves} `);
  if (first.kind !== 'end') return undefined;
  const comment = syntax.comments.findLast(({ start }) => start > (syntax.tags.at(-1)?.end ?? -1));
  if (comment && text[comment.end] === '}') return insert(comment.end + 1, ` ${moves}`);
  if (comment && !comment.isClosed) return undefined;
  return header && below(text, (comment ?? header).end, comment ? 0 : header.gap, moves);
}

/**
 * Inserts the first moves for a FEN that stands in a fence by itself, and not in a PGN tag. Only a `fen` fence gets a
 * `moves:` key, because other plug-ins would not read that key as we do.
 */
function inDiagram(text: string, place: InFence, { located }: FenRecord, moves: string): Edit | undefined {
  const { fence, diagram } = place;
  if (GAME_LANGUAGES.includes(fence.language)) {
    const [syntax] = parseGames(fence.text, readKeysAbove(fence.text, fence.body).games);
    const header = { end: trimmed(fence.text, fence.body).end, gap: 0 };
    return syntax.tags.length === 0 ? inMovetext(text, syntax, moves, header) : undefined;
  }
  if (fence.language !== 'fen') return undefined;
  const value = diagram.own.findLast(holdsMoves)?.value;
  if (!value) return newKey(text, place, located.offset, 'moves', moves);
  if (value.text !== '') return inMovetext(text, parseGames(fence.text, value)[0], moves);
  if (text[value.start - 1] !== ':') return insert(value.start, moves);
  return text[value.start] === ' ' ? insert(value.start + 1, moves) : insert(value.start, ` ${moves}`);
}

function inGame(text: string, game: Game, moves: string): Edit | undefined {
  const { syntax } = game;
  const lastTag = game.tags.at(-1);
  if (lastTag || syntax.moves[0].kind !== 'end')
    return inMovetext(text, syntax, moves, lastTag && { ...lastTag, gap: 1 });
  const { start, end } = lineAround(game.text, game.start);
  return isBlankLine(game.text.slice(start, end)) ? insert(game.start, moves) : below(text, game.start, 0, moves);
}

/** The edit that writes the first moves of a game or a diagram. It is undefined if the text has no place for moves. */
export function firstMovesEdit(text: string, { record, game, inFence }: Focus, moves: string): Edit | undefined {
  if (record && inFence?.diagram.record === record) return inDiagram(text, inFence, record, moves);
  return game?.kind === 'movetext' ? inGame(text, game, moves) : undefined;
}
