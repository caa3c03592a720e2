import type { Position } from 'chessops/chess';
import { usualStart } from '../../chess/start-positions';
import { variantNamed } from '../../chess/variants';
import type { Analysis, ChessFence } from '../../document/analyse/analysis';
import { storyAt } from '../../document/placing/narrator';
import { place } from '../../document/placing/place';
import type { BlockContext } from '../../document/split/context';
import { notationOfText } from '../../draw/notation-of-text';
import { holdsMoves, type KeyEntry } from '../../fen/fence-body';
import { positionOf } from '../../fen/position';
import { valueIn } from '../../fen/sections';
import {
  breakBefore,
  isListBesideFen,
  moveAt,
  moveBefore,
  numberLabel,
  positionAfter,
  type Game,
} from '../../pgn/game';
import { ENGLISH, type Notation } from '../../pgn/languages';
import { wordsIn } from '../../pgn/move-list';
import { playAsFarAsLegal } from '../../pgn/moves';
import { plyOf } from '../../pgn/syntax/numbers';
import { lineAround } from '../../text/lines';
import { tokenAt, touches, type Span } from '../../text/spans';
import { numberIn } from './movetext';
import { notationOfGame } from './record';

/** Whether a move can stand at the cursor, and in which position. */

export interface MoveSlot {
  position: Position;
  notation: Notation;
  /** What is typed of the move. */
  word: Span;
  /** The move number that is due and not typed, with its space. */
  number: string;
  /** Set if the move is part of a UCI command for an engine. The value says how castling is written. */
  uci?: 'standard' | 'chess960';
}

/** A block, and the word before the cursor. */
interface WordAtCursor {
  analysis: Analysis;
  text: string;
  context: BlockContext;
  word: Span;
  /** The text before the word, cut down to its last `LONGEST_LOOK_BACK` characters. */
  before: string;
}

const LONGEST_LOOK_BACK = 2000;
const TYPED_NUMBER = /(\d+) ?(\.{2,3}|…|\. ?\.\.\.|\\?\.)[\s>*_]*$/;

/** The operands of EPD's `bm` and its like, and the moves of a UCI command. */
const OPERANDS = /(?:^|[\s;])([abps]m|pv|moves)\s([^;"]*)$/;

function inOperation({ analysis: { records, games }, text, word, before }: WordAtCursor): MoveSlot | undefined {
  const line = lineAround(text, word.start);
  const [, opcode, operands] = OPERANDS.exec(text.slice(line.start, word.start).slice(-LONGEST_LOOK_BACK)) ?? [];
  const isInString = (before.slice(line.start - word.start).match(/"/g)?.length ?? 0) % 2 === 1;
  if (opcode === undefined || isInString) return undefined;
  const record = records.findLast(({ located }) => touches(line, located.offset) && located.policy.hasTail);
  const list = games.find((game) => game.kind === 'move-list' && game.isReplayed && touches(line, game.start));
  const position = record ? positionOf(record) : list && positionAfter(list, undefined);
  const played = ['pv', 'moves'].includes(opcode) ? wordsIn(tokenAt(0, operands)).map((move) => move.text) : [];
  if (!position || playAsFarAsLegal(position, played) < played.length) return undefined;
  const uci = record?.chess960 ? 'chess960' : 'standard';
  return { position, notation: ENGLISH, word, number: '', uci: opcode === 'moves' ? uci : undefined };
}

function inGame({ text, word, before }: WordAtCursor, game: Game): MoveSlot | undefined {
  const { start } = word;
  const stop = breakBefore(game, start);
  const isBroken = stop && !(stop.start === start && stop.end > start);
  const isInComment = game.comments.some((comment) => touches(comment, start));
  const isOutside = start <= (game.tags.at(-1)?.end ?? -1) || start > (game.result?.start ?? Infinity);
  if (!game.isReplayed || isBroken || isInComment || isOutside || /^[ \t]*[%[]/.test(before.replace(/^[^]*[\r\n]/, '')))
    return undefined;
  const own = moveAt(game, start);
  const previous = own?.start === start ? own.parent : moveBefore(game, start);
  const position = positionAfter(game, previous);
  const { fullmoves, turn } = position;
  const followsMove = turn === 'black' && previous !== undefined && !/[(){};]/.test(text.slice(previous.end, start));
  const number =
    followsMove || TYPED_NUMBER.test(before) ? '' : numberIn(text, game, { number: fullmoves, color: turn });
  return { position, notation: notationOfGame(game), word, number };
}

/**
 * The slot after a move number that begins a run or a fence, such as a typed "12.". Its position is the one that the
 * text above gives that number.
 */
function afterNumber({ analysis, context, word, before }: WordAtCursor): MoveSlot | undefined {
  const [, value, dots] = TYPED_NUMBER.exec(before) ?? [];
  if (value === undefined) return undefined;
  const variant = variantNamed(context.variant ?? '');
  const color = /^\\?\.$/.test(dots) ? 'white' : 'black';
  const typed = {
    ply: plyOf(Number(value), color),
    words: [],
    isMarked: false,
    opensParagraph: false,
    start: word.start,
  };
  const story = storyAt(analysis, context, word.start);
  // Suggestions are only offers, so of several readings the first will do.
  const { taken } = place(story, { ...typed, scope: { parent: undefined } }, variant && usualStart(variant));
  const position = taken.at(0)?.way.start.position;
  return position?.turn === color ? { position, notation: notationOfText(context), word, number: '' } : undefined;
}

function inFence(site: WordAtCursor, fence: ChessFence): MoveSlot | undefined {
  const { word, context, before } = site;
  const holdsPgn = fence.holdsGames;
  const diagram = holdsPgn
    ? fence.diagrams.at(-1)
    : fence.diagrams.findLast(({ own }) => own.some((entry) => holdsMoves(entry) && entry.key.end < word.start));
  const line = lineAround(fence.text, word.start);
  const isOnLine = ({ key, value }: KeyEntry): boolean => key.end < word.start && line.start <= value.end;
  const entry = diagram?.own.find(isOnLine);
  if (!diagram || (holdsPgn ? entry : !entry || !holdsMoves(entry))) return undefined;
  const game = diagram.games.findLast(({ movetext }) => movetext.start <= word.start) ?? diagram.games.at(0);
  if (game && game.moves.length > 0) return inGame(site, game);
  if (!diagram.record) return game?.startRecord ? inGame(site, game) : afterNumber(site);
  const position = positionOf(diagram.record);
  const notation = notationOfText(context, valueIn(diagram, 'notation')?.text);
  const number = position && !TYPED_NUMBER.test(before) ? `${numberLabel(position.fullmoves, position.turn)} ` : '';
  return position && { position, notation, word, number };
}

/** The slot in Markdown prose: within a run of moves, directly after one, or after a typed move number. */
function inProse(site: WordAtCursor): MoveSlot | undefined {
  const { analysis, text, word } = site;
  const run = analysis.games.findLast((game) => game.isInProse && !isListBesideFen(game) && game.start <= word.start);
  const isOwnMove = run && touches(run, word.start);
  const isNext = run?.isPlayedOut && /^[ \t]+$/.test(text.slice(run.end, word.start));
  if (run && (isOwnMove || isNext)) return inGame(site, run);
  return site.context.fileLanguage?.showsChess ? afterNumber(site) : undefined;
}

/** `hasProse` is true for Markdown. */
export function moveSlotAt(
  { analysis, text, context }: Pick<WordAtCursor, 'analysis' | 'text' | 'context'>,
  offset: number,
  hasProse: boolean,
): MoveSlot | undefined {
  const typed = /[^\s(){};.…,"'*_:]*$/.exec(text.slice(Math.max(offset - 20, 0), offset))?.[0] ?? '';
  // A digit begins a move number or a result.
  if (/^\d/.test(typed)) return undefined;
  const word = { start: offset - typed.length, end: offset };
  const site = {
    analysis,
    text,
    context,
    word,
    before: text.slice(Math.max(word.start - LONGEST_LOOK_BACK, 0), word.start),
  };
  const fence = analysis.fences.find(({ body }) => touches(body, offset));
  if (fence) return inFence(site, fence) ?? inOperation(site);
  if (hasProse) return inProse(site);
  const game = analysis.games.findLast(({ start, kind }) => start <= offset && kind === 'movetext');
  return game ? inGame(site, game) : inOperation(site);
}
