import type { Position } from 'chessops/chess';
import { makeSan } from 'chessops/san';
import type { Color, Move } from 'chessops/types';
import { matchAt, tokenAt, type Token } from '../text/spans';
import { positionAfter, type Game, type MoveNode } from './game';
import { ENGLISH, type Notation } from './languages';
import { play, readMove } from './moves';
import { MOVE, isNullMove, withPlainDashes } from './notation';
import { falseSignOf } from './signs';
import { misspelling, type Misspelt } from './standard-san';
import { inEnglish } from './translate';

/** Moves that are listed without PGN's syntax: EPD's operands, a UCI command or a table's cell. */
export interface MoveList {
  /** The opcode or the column. */
  name: string;
  words: Token[];
  /** True if each move follows the one before it, as in `pv`. False if all are alternatives, as in `bm`. */
  isLine: boolean;
  /** The words may be free text, so one that does not look like a move is not a problem. */
  mayBeText?: boolean;
  /** The language of its piece letters; English by default. */
  notation?: Notation;
  /** Gives the languages in which all the moves of the list's row could be played, to offer when a move fails. */
  languagesThatFit?: () => Notation[];
}

export const englishOf = ({ notation = ENGLISH }: MoveList, { text }: Token): string => inEnglish(text, notation);

/** The list's EPD opcode, such as `bm` or `pv`. UCI's `moves` and a table's column have none. */
export const opcodeOf = ({ name }: MoveList): string | undefined => (name.length === 2 ? name : undefined);

/** A word that names no legal move in `position`. */
export interface ListFailure {
  list: MoveList;
  index: number;
  position: Position;
}

/** A legal move whose `x`, `+` or `#` is untrue in `position`. */
export interface ListedSign {
  node: MoveNode;
  /** The move without its annotations. */
  written: Token;
  position: Position;
}

export interface ListFaults {
  failures: ListFailure[];
  falseSigns: ListedSign[];
  /** Only the operands of EPD have to be standard SAN. */
  misspelt: Misspelt[];
}

/** No more alternatives than this are read, since no position of standard chess has more legal moves. */
const MOST_ALTERNATIVES = 256;

/** Whether a word is no move but a check sign, annotation, move number or score, as test suites put among moves. */
export const isNonMove = ({ text }: Token): boolean =>
  /^(?:[-+#!?=/.…*\d]+|e\.?p\.?|or|and)$/.test(withPlainDashes(text)) && !/^0[-\p{Pd}−]0|^0000$/u.test(text);

/** In a line of play `--` is a null move, where among choices it is only a dash. */
export const isMoveOf = ({ isLine }: MoveList, word: Token): boolean =>
  !isNonMove(word) || (isLine && isNullMove(word.text));

/** EPD's `am` names a move to avoid and `sm` the move that was played, so neither gives a solution. */
export const givesSolution = (opcode: string | undefined): boolean => opcode !== 'am' && opcode !== 'sm';

const GLUED_MOVE_NUMBER = /^\d*(?:\.+|…)(?=.)/;
/** "e4/d4" are two choices, but "e8/Q" is a promotion. */
const WORD = /(?:[^\s,"'[\]/]|\/(?![a-hKQRBN]\w*[1-8]))+/g;

/** The words of a stretch of text, without quotes, a list's brackets and glued move numbers. */
export const wordsIn = ({ start, text }: Token): Token[] =>
  Array.from(text.matchAll(WORD), ({ 0: word, index }) => {
    const number = GLUED_MOVE_NUMBER.exec(word)?.[0] ?? '';
    return tokenAt(start + index + number.length, word.slice(number.length));
  });

/** Most of these moves are never shown, so their SAN is worked out only when it is asked for. */
class ListedMove implements MoveNode {
  readonly start: number;
  readonly end: number;
  readonly text: string;
  readonly color: Color;
  readonly number: number;
  children: MoveNode[] = [];

  constructor(
    word: Token,
    readonly move: Move | undefined,
    readonly parent: MoveNode | undefined,
    readonly depth: number,
    before: Position,
    private readonly game: Game,
    readonly opcode: string | undefined,
    readonly notation: Notation,
  ) {
    this.start = word.start;
    this.end = word.end;
    this.text = word.text;
    this.color = before.turn;
    this.number = before.fullmoves;
  }

  get san(): string {
    return this.move ? makeSan(positionAfter(this.game, this.parent), this.move) : '--';
  }
}

function falseSignIn(position: Position, node: MoveNode): ListedSign | undefined {
  const text = /[x:×+#]/.test(node.text) ? matchAt(MOVE, node.text, 0)?.[0] : undefined;
  if (!text || !node.move || !falseSignOf(position, node.move, text)) return undefined;
  return { node, written: tokenAt(node.start, text), position: position.clone() };
}

function replayList(game: Game, list: MoveList, isMain: boolean, faults: ListFaults): void {
  const { failures, falseSigns } = faults;
  const position = list.isLine ? game.initial.clone() : game.initial;
  const opcode = opcodeOf(list);
  const signsBefore = falseSigns.length;
  let parent: MoveNode | undefined;
  for (const [index, word] of list.words.entries()) {
    if (!list.isLine && index === MOST_ALTERNATIVES) return;
    if (!isMoveOf(list, word)) continue;
    const move = readMove(position, englishOf(list, word));
    if (!move && !(list.isLine && isNullMove(word.text) && !position.isCheck())) {
      // A dash after the mate leads to a remark, as in "pv Ra8# -- forced".
      if (isNonMove(word) && position.isEnd()) return;
      failures.push({ list, index, position });
      game.breaks.push({ start: word.start, end: word.end, failedMove: word.text, after: parent });
      if (list.isLine) return;
      continue;
    }
    const continuesMain = isMain && (list.isLine || game.children.every(({ depth }) => depth > 0));
    const node = new ListedMove(
      word,
      move,
      parent,
      continuesMain ? 0 : 1,
      position,
      game,
      opcode,
      list.notation ?? ENGLISH,
    );
    // In a line, later false signs mostly follow from the first.
    const sign = list.isLine && falseSigns.length > signsBefore ? undefined : falseSignIn(position, node);
    if (sign) falseSigns.push(sign);
    const written = opcode && !list.mayBeText ? matchAt(MOVE, word.text, 0)?.[0] : undefined;
    const misspelt = move && written && misspelling(position, move, tokenAt(word.start, written));
    if (misspelt) faults.misspelt.push(misspelt);
    (parent ?? game).children.push(node);
    game.moves.push(node);
    if (list.name === 'bm' && !parent) game.bestMoves.push(node);
    if (!list.isLine) continue;
    play(position, move);
    parent = node;
  }
}

/** Adds the lists' moves to a game. The first line of play is its main line, or else the first solution. */
export function replayLists(game: Game, lists: readonly MoveList[]): ListFaults {
  const main = lists.find(({ isLine }) => isLine) ?? lists.find(({ name }) => givesSolution(name));
  const faults: ListFaults = { failures: [], falseSigns: [], misspelt: [] };
  game.kind = 'move-list';
  const played = main ?? lists.find(({ name }) => name === 'sm');
  game.listedLine =
    played?.words.filter((word) => isMoveOf(played, word)).slice(0, played.isLine ? undefined : 1) ?? [];
  game.mainLineWords = played ? game.listedLine.map((word) => englishOf(played, word)) : [];
  if (game.isReplayed) for (const list of lists) replayList(game, list, list === main, faults);
  return faults;
}
