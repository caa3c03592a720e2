import { normalizeMove, type Position } from 'chessops/chess';
import { makeSan } from 'chessops/san';
import type { Move } from 'chessops/types';
import { moveEquals } from 'chessops/util';
import { notationOfText } from '../../draw/notation-of-text';
import { positionOf } from '../../fen/position';
import { valueIn } from '../../fen/sections';
import { numberLabel, positionAfter, type Game, type MoveNode } from '../../pgn/game';
import { ENGLISH, type Notation } from '../../pgn/languages';
import { inEnglish, inNotation } from '../../pgn/translate';
import type { Focus } from '../board/focus';
import type { Refusal } from '../board/types';
import { addToGame, addToProse, withCursorAfter, type NewMove } from './add-move';
import { firstMovesEdit } from './first-moves';
import { Movetext } from './movetext';
import type { MovesEdit } from './types';

/** Where a move that is played on the board goes in the text. */

export const NO_PLACE =
  'Moves can be recorded in a PGN game, a pgn fence or a fen fence, and at the end of a line of moves in prose.';

const NOT_AT_END = 'In prose, a move is recorded only at the end of a line of moves. A pgn fence takes variations.';

export function takesMoves({ record, game, inFence }: Focus): boolean {
  if (inFence && inFence.fence.language !== 'fen' && !inFence.fence.holdsGames) return false;
  if (game) return game.kind === 'movetext' && (!record || record === game.startRecord);
  return inFence !== undefined && inFence.diagram.record === record && inFence.diagram.games.length === 0;
}

/**
 * The language in which new moves are written into a game. A PGN file is meant to be English, so it gets other letters
 * only if the game's own moves already use them.
 */
export function notationOfGame({ language: { notation, clues }, moves }: Game): Notation {
  const isOwn = ({ text }: MoveNode): boolean => inEnglish(text, notation) !== text || /[♔-♟]/.test(text);
  return clues.isInMarkdown || notation === ENGLISH || moves.some(isOwn) ? notation : ENGLISH;
}

function notationAt(focus: Focus): Notation {
  const { record, game, inFence } = focus;
  if (game) return notationOfGame(game);
  return notationOfText(record?.context ?? {}, inFence && valueIn(inFence.diagram, 'notation')?.text);
}

const positionOfFocus = ({ record, game, move }: Focus): Position | undefined =>
  game ? positionAfter(game, move) : record && positionOf(record);

export const isMoveOfNode = (move: Move, node: MoveNode): boolean =>
  node.move !== undefined && moveEquals(node.move, move);

/** The move as the replay would give it, with castling from the king to its rook. Undefined if it is not legal. */
export function legalAt(focus: Focus, move: Move): Move | undefined {
  const position = positionOfFocus(focus);
  return position?.isLegal(move) ? normalizeMove(position, move) : undefined;
}

function newMove(position: Position, move: Move, notation: Notation): NewMove {
  const { fullmoves: number, turn: color } = position;
  return { number, color, word: inNotation(makeSan(position, move), notation) };
}

function asFirstMove(text: string, focus: Focus, move: NewMove): MovesEdit | Refusal {
  const added = firstMovesEdit(text, focus, `${numberLabel(move.number, move.color)} ${move.word}`);
  return added ? withCursorAfter(move.word, added) : { refusal: NO_PLACE };
}

/**
 * Writes a move that was played on the board, which must come from `legalAt`. If the text already has that move, there
 * is no edit, and the cursor goes to it.
 */
export function recordMove(text: string, focus: Focus, move: Move): MovesEdit | Refusal {
  const { game, move: previous, inFence } = focus;
  const replies = (previous ?? game)?.children ?? [];
  const known = replies.find((node) => isMoveOfNode(move, node));
  if (known) return { edits: [], cursor: known.end };
  const position = positionOfFocus(focus);
  if (!position) return { refusal: NO_PLACE };
  const added = newMove(position, move, notationAt(focus));
  if (!game) return asFirstMove(text, focus, added);
  if (game.isInProse)
    return game.isPlayedOut && replies.length === 0 ? addToProse(text, game, added) : { refusal: NOT_AT_END };
  const movetext = Movetext.of(text, game, inFence?.fence.text);
  if ('refusal' in movetext) return movetext;
  return addToGame(movetext, previous, added) ?? asFirstMove(text, focus, added);
}
