import type { InFence } from '../../document/analyse/stops';
import { GAME_LANGUAGES } from '../../document/find/fence-languages';
import { holdsMoves, readKeysAbove } from '../../fen/fence-body';
import type { FenRecord } from '../../fen/record';
import type { Game } from '../../pgn/game';
import { Scanner } from '../../pgn/scanner';
import { endOfLine, isBlankLine, lineAround, trimmed } from '../../text/lines';
import { insert, type Edit } from '../../text/spans';
import type { Focus } from '../board/focus';
import { marginAt, newKey } from '../board/new-key';

/** Puts moves into a game or a diagram that has none. */

/** After the line at an offset, parted from it by `gap` empty lines. */
function below(text: string, offset: number, gap: number, moves: string): Edit {
  const margin = marginAt(text, offset);
  return insert(endOfLine(text, offset), `${`\n${margin.trimEnd()}`.repeat(gap)}\n${margin}${moves}`);
}

/** The end of the tags or keys, and how many empty lines part moves from them. */
interface Header {
  end: number;
  gap: number;
}

/** Between the comments and the result. `header` is given if the moves begin on a line of their own. */
function inMovetext(text: string, scanner: Scanner, moves: string, header?: Header): Edit | undefined {
  if (scanner.kind === 'result') return insert(scanner.start, `${moves} `);
  if (scanner.kind !== 'end') return undefined;
  const comment = scanner.comments.at(-1);
  if (comment && text[comment.end] === '}') return insert(comment.end + 1, ` ${moves}`);
  if (comment && !comment.isClosed) return undefined;
  return header && below(text, (comment ?? header).end, comment ? 0 : header.gap, moves);
}

/** For the FEN of a fence itself. Other plug-ins would not read a `moves:` key as we do. */
function inDiagram(text: string, place: InFence, { located }: FenRecord, moves: string): Edit | undefined {
  const { fence, diagram } = place;
  if (GAME_LANGUAGES.includes(fence.language)) {
    const scanner = new Scanner(fence.text, readKeysAbove(fence.text, fence.body).games);
    return inMovetext(text, scanner, moves, { end: trimmed(fence.text, fence.body).end, gap: 0 });
  }
  if (fence.language !== 'fen') return undefined;
  const value = diagram.own.findLast(holdsMoves)?.value;
  if (!value) return newKey(text, place, located.offset, 'moves', moves);
  if (value.text !== '') return inMovetext(text, new Scanner(fence.text, value), moves);
  if (text[value.start - 1] !== ':') return insert(value.start, moves);
  return text[value.start] === ' ' ? insert(value.start + 1, moves) : insert(value.start, ` ${moves}`);
}

function inGame(text: string, game: Game, moves: string): Edit | undefined {
  const scanner = new Scanner(game.text, game.movetext);
  const lastTag = game.tags.at(-1);
  if (lastTag || scanner.kind !== 'end') return inMovetext(text, scanner, moves, lastTag && { ...lastTag, gap: 1 });
  const written = game.reading.clues.isFence ? moves : `${moves} *`;
  const { start, end } = lineAround(game.text, game.start);
  return isBlankLine(game.text.slice(start, end)) ? insert(game.start, written) : below(text, game.start, 0, written);
}

/** Undefined where the text has no place for them. */
export function firstMovesEdit(text: string, { record, game, inFence }: Focus, moves: string): Edit | undefined {
  if (record && inFence?.diagram.record === record) return inDiagram(text, inFence, record, moves);
  return game && !game.bestMoves ? inGame(text, game, moves) : undefined;
}
