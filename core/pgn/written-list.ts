import type { Position } from 'chessops/chess';
import { boardMovesOf } from '../chess/legal-moves';
import { matchAt, tokenAt, type Token } from '../text/spans';
import { chooseNotation, languagesToOffer, type Trial } from './choose-notation';
import { ENGLISH, isForeign, type Notation } from './languages';
import { countKnown, countLetters } from './letter-counts';
import { isNonMove, wordsIn, type MoveList } from './move-list';
import { UCI, play, playAsFarAsLegal, readMove } from './moves';
import { MOVE, SHORT_CAPTURE } from './notation';
import type { NotationClues } from './game-language';
import { falseSignOf } from './signs';
import { plyOf } from './syntax/numbers';
import { inEnglish } from './translate';

/** Reads a table's cell or a value in JSON, where people write moves in any language, or something else altogether. */

/** Coordinates, with any typo in them, or a piece's move in lower case. */
const LOOSE_MOVE = /[a-z]\d[-x]?[a-z]\d{1,2}[a-z]?|[kqrn]x?[a-h][1-8][+#]?/y;
const EVALUATION = /^[-+/=±∓⩱⩲∞□.…:!?]*$/;

/**
 * The move in a word, without an annotation, an evaluation or a full stop after it: "Nf3" for "Nf3!?". The result is
 * undefined if the word is not written like a move.
 */
function asMove({ start, text }: Token): Token | undefined {
  for (const pattern of [MOVE, LOOSE_MOVE, SHORT_CAPTURE]) {
    const move = matchAt(pattern, text, 0)?.[0];
    // "be" and "ad" are words.
    if (!move || /^[a-h]{2}$/.test(move)) continue;
    if (EVALUATION.test(text.slice(move.length))) return tokenAt(start, move);
  }
  return undefined;
}

const NUMBER_AT_END = /(?<!\d)(\d{1,4}) ?([.…][ .…]{0,8})$/;

interface LeadingMoves {
  words: Token[];
  /** The moves open a sentence and have no numbers, so they may be squares or threats: "e4 is weak". */
  mayBeProse: boolean;
}

/** The moves up to the first other word, or to a number that is out of turn and so begins a variation or a threat. */
function leadingMovesOf(value: Token, all: readonly Token[]): LeadingMoves {
  const words: Token[] = [];
  let firstPly: number | undefined;
  for (const word of all) {
    const move = asMove(word);
    if (!move && EVALUATION.test(word.text)) continue;
    if (!move) return { words, mayBeProse: firstPly === undefined };
    const gap = value.text.slice((words.at(-1)?.end ?? value.start) - value.start, move.start - value.start);
    const number = NUMBER_AT_END.exec(gap);
    if (number) {
      const ply = plyOf(Number(number[1]), /…|\..*\./.test(number[2]) ? 'black' : 'white') - words.length;
      if (ply !== (firstPly ??= ply)) break;
    }
    words.push(move);
  }
  return { words, mayBeProse: false };
}

/** How a list plays in one language. */
interface ListTrial {
  /** The list's moves in English letters. They stop before the first move whose piece letter the language lacks. */
  moves: string[];
  isLine: boolean;
  /**
   * `legal` counts the moves before the first illegal one. `flawless` also stops at a move with an untrue "x", "+" or
   * "#".
   */
  legal: number;
  flawless: number;
}

function isLineIn(start: Position, moves: readonly string[], name: string): boolean {
  if (name === 'bm') return playAsFarAsLegal(start.clone(), moves.slice(0, 2)) === 2 && !readMove(start, moves[1]);
  // Some tables list the moves to choose from.
  return moves.some((move) => !readMove(start, move)) || playAsFarAsLegal(start.clone(), moves) === moves.length;
}

function hasLettersOf(notation: Notation, { text }: Token): boolean {
  if (notation === ENGLISH && /^[KQRBN]?[a-h1-8x+#]+$/.test(text)) return true;
  const letters = countLetters([text]);
  return letters.counts.size === 0 || /[♔-♟]/.test(text) || countKnown(letters, notation) > 0;
}

function tryIn(notation: Notation, start: Position, words: readonly Token[], name: string): ListTrial {
  const foreign = words.findIndex((word) => !hasLettersOf(notation, word));
  const moves = words.slice(0, foreign < 0 ? undefined : foreign).map(({ text }) => inEnglish(text, notation));
  const trial = { moves, isLine: isLineIn(start, moves, name), legal: 0, flawless: 0 };
  const position = start.clone();
  for (const text of moves) {
    const move = readMove(position, text);
    if (!move) break;
    if (trial.flawless === trial.legal && !falseSignOf(position, move, text)) trial.flawless++;
    trial.legal++;
    if (trial.isLine) play(position, move);
  }
  return trial;
}

/**
 * Whether the first faulty move would be right for the side that has just moved, either in place of that side's last
 * move or after some reply to it. The writer then gave a second choice, or left the reply out.
 */
function isSameSideAgain(start: Position, { moves, flawless }: ListTrial): boolean {
  if (flawless === 0 || flawless === moves.length) return false;
  function fitsIn(position: Position): boolean {
    const move = readMove(position, moves[flawless]);
    return move !== undefined && !falseSignOf(position, move, moves[flawless]);
  }
  const position = start.clone();
  playAsFarAsLegal(position, moves.slice(0, flawless - 1));
  if (fitsIn(position)) return true;
  playAsFarAsLegal(position, [moves[flawless - 1]]);
  return boardMovesOf(position).some((reply) => {
    const after = position.clone();
    after.play(reply);
    return fitsIn(after);
  });
}

const wordsOf = (value: Token): Token[] =>
  wordsIn({ ...value, text: value.text.replace(/[{(;][^]*/, '') }).filter((word) => !isNonMove(word));

/** The moves that a value begins with, as they are written. */
export const leadingMovesIn = (value: Token): Token[] => leadingMovesOf(value, wordsOf(value)).words;

/** Whether a value is a line of play, and not a sentence that begins with one. */
export function holdsOnlyMoves(value: Token): boolean {
  const words = wordsOf(value);
  return words.some(asMove) && words.every((word) => asMove(word) || EVALUATION.test(word.text));
}

/** The text of a cell or a JSON value, with the name of the `MoveList` that it will become, such as `bm`. */
export interface NamedValue {
  name: string;
  value: Token;
}

type WrittenList = LeadingMoves & { name: string };

function tryRowIn(notation: Notation, start: Position, lists: readonly WrittenList[]): Trial {
  const trials = lists.map(({ words, name }) => tryIn(notation, start, words, name));
  return {
    played: trials.flatMap(({ moves, legal }) => moves.slice(0, legal)),
    falseSigns: trials.filter(({ legal, flawless }) => flawless < legal).length,
    isFlawless: trials.every(({ flawless }, index) => flawless === lists[index].words.length),
  };
}

function listIn(notation: Notation, start: Position, { name, words, mayBeProse }: WrittenList): MoveList | undefined {
  const trial = tryIn(notation, start, words, name);
  // A language that we do not read may give a known letter to another piece.
  const isInDoubt = mayBeProse || trial.moves.length < words.length || (name !== 'bm' && isSameSideAgain(start, trial));
  const kept = isInDoubt ? words.slice(0, trial.flawless) : words;
  return kept.length > 0 ? { name, words: kept, isLine: trial.isLine, mayBeText: true, notation } : undefined;
}

/** Tables hold millions of UCI moves, which programs wrote and which have no language. */
function uciList(name: string, words: Token[], start: Position): MoveList | undefined {
  const moves = words.map(({ text }) => text);
  const isUci = moves.length > 0 && moves.every((move) => UCI.test(move));
  return isUci ? { name, words, isLine: isLineIn(start, moves, name), mayBeText: true } : undefined;
}

/**
 * Reads the values of one row, all in the same language. The result has a move list for each value, or undefined where
 * a value has no moves to replay.
 */
export function readLists(row: readonly NamedValue[], start: Position, clues: NotationClues): (MoveList | undefined)[] {
  const words = row.map(({ value }) => wordsOf(value));
  const uci = row.map(({ name }, index) => uciList(name, words[index], start));
  if (uci.every(Boolean)) return uci;
  const lists = row.map(({ name, value }, index) => {
    const beginning = leadingMovesOf(value, uci[index] ? [] : words[index]);
    return { name, words: beginning.words, mayBeProse: beginning.mayBeProse };
  });
  const letters = countLetters(lists.flatMap((list) => list.words.map(({ text }) => text)));
  const trialOf = (notation: Notation): Trial => tryRowIn(notation, start, lists);
  const language = chooseNotation(letters, clues, trialOf);
  if (language.rivals.length > 0) return uci;
  const notation = isForeign(language.notation) ? language.notation : ENGLISH;
  const languagesThatFit = (): Notation[] => languagesToOffer(letters, language, trialOf);
  return lists.map((written, index) => {
    const list = uci[index] ? undefined : listIn(notation, start, written);
    if (list) list.languagesThatFit = languagesThatFit;
    return list ?? uci[index];
  });
}
