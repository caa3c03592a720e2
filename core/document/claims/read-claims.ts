import type { Color } from 'chessops/types';
import { covering, part, tokenAt, type Span, type Token } from '../../text/spans';
import {
  AND,
  BESIDE_MATE,
  BLACK,
  FILLERS,
  IN,
  LABELS,
  MATE,
  MOVES,
  NUMBERS,
  OTHER_KIND,
  THREAT,
  TO,
  TURN,
  WHITE,
} from './words';

/** Reads "White to move" and "Mate in two" in a tag, a comment, a caption or a cell. */

export interface Statements {
  mate?: Span & { moves: number; by?: Color };
  turn?: Span & { side: Color };
}

/** A full stop, "!" or "?" ends a sentence if a word follows it. The full stop in "1. Qh5" does not. */
const SENTENCE_END = /(?<=[.!?])\s+(?=\p{L}+(?![\p{L}\d]))|\n/gu;
/** Punctuation parts a sentence into phrases. A phrase keeps its "?", the range "2 - 3" and the move "...e5" whole. */
const PHRASE_END = /[:;!()[\]|]|(?<=\?)|(?:\s-+\s|[–—/])(?!\s*[2-9]\b)|(?<!\.)\.(?!\.)|(?:\.{2,}|…)(?!\.|\s*\S*\d)/g;
const WORD = /[\p{L}\p{N}][\p{L}\p{N}'’]*|[^\s,*_".…-]/gu;
const MOVE = /[a-h][1-8]|[O0]-[O0]/;
/** A longer text is an annotation, and sets no task. */
const LONGEST_TEXT = 300;

/** Only a text with a word for mate or for a side can state anything, so this quick test skips most tags and cells. */
const MAY_STATE = new RegExp([...MATE, ...WHITE, ...BLACK].join('|'), 'iu');

const sideOf = ({ text }: Token): Color | undefined =>
  WHITE.includes(text) ? 'white' : BLACK.includes(text) ? 'black' : undefined;

const numberOf = (word: Token | undefined): number =>
  word && /^\d\d?$/.test(word.text)
    ? Number(word.text)
    : NUMBERS.findIndex((names) => word && names.includes(word.text)) + 1;

const isAmong = (word: Token | undefined, ...lists: string[][]): boolean =>
  word !== undefined && lists.some((list) => list.includes(word.text));

const wordsOf = ({ start, text }: Token): Token[] =>
  Array.from(text.matchAll(WORD), ({ 0: word, index }) => ({
    ...tokenAt(start + index, word),
    text: word.toLowerCase().replace('’', "'"),
  }));

function splitAt(whole: Token, separator: RegExp): Token[] {
  const gaps = Array.from(whole.text.matchAll(separator), ({ 0: gap, index }) => tokenAt(index, gap));
  return [0, ...gaps.map(({ end }) => end)].map((from, index) => part(whole, from, gaps.at(index)?.start));
}

/** The number of moves, as in "in two" or "2 lépésben". The "to" of "to move" is not the Danish word for two. */
const countIn = (words: readonly Token[]): Token | undefined =>
  words.find((word, index) => numberOf(word) > 0 && isAmong(words[index - 1], IN)) ??
  words.find((word, index) => numberOf(word) > 0 && word.text !== 'to' && isAmong(words[index + 1], MOVES));

/** The mate that a phrase claims. Every word must be known, since "Avoid mate in two" claims nothing. */
function mateIn(words: readonly Token[]): Statements['mate'] {
  const mate = words.find((word) => isAmong(word, MATE));
  const count = countIn(words);
  const isKnown = (word: Token, index: number): boolean =>
    word === count ||
    word.text === '?' ||
    isAmong(word, MATE, WHITE, BLACK, TO, TURN, IN, MOVES, AND, FILLERS, BESIDE_MATE, LABELS) ||
    (isAmong(words[index - 1], LABELS) && /^\d+$/.test(word.text));
  // "Mate in 2?" sets a task, but the answer to "Can White mate in 2?" may be no.
  const isOpenQuestion = words.at(-1)?.text === '?' && isAmong(words[0], FILLERS, BESIDE_MATE);
  if (!mate || !count || isOpenQuestion || !words.every(isKnown)) return undefined;
  // In "Black to move, White mates in two" the later side mates.
  const by = words.map(sideOf).findLast(Boolean);
  const [first, last] = mate.start < count.start ? [mate, count] : [count, mate];
  return { ...covering(first, last), moves: numberOf(count), by };
}

/**
 * Returns the side that a phrase gives the move, if the phrase sets a task. The phrase must open with the side and its
 * verb, and may go on only with "and" or a mate. "Black to move" is a task wherever it stands. "Black plays" may as
 * well report a move, as in "Black plays: e5", so it is a task only if `isComplete`, which means that the phrase ends a
 * sentence without moves.
 */
function turnIn(words: readonly Token[], hasMate: boolean, isComplete: boolean): Statements['turn'] {
  const end = words.findIndex((word) => !isAmong(word, WHITE, BLACK, TO, TURN, FILLERS));
  const opening = end < 0 ? words : words.slice(0, end);
  const [named, verb] = [opening.find(sideOf), opening.find((word) => isAmong(word, TURN))];
  const side = named && sideOf(named);
  if (!side || !verb) return undefined;
  const endsThere = end < 0 || isAmong(words[end], AND);
  const isTask = isAmong(words[words.indexOf(verb) - 1], TO) || (isComplete && words.filter(sideOf).length === 1);
  if (!hasMate && !(endsThere && isTask)) return undefined;
  return { ...(named.start < verb.start ? covering(named, verb) : covering(verb, named)), side };
}

/**
 * Returns what each phrase of a sentence states. Phrases after one with a move, as in "After Kh8 - mate in 2", are left
 * out, because they are about a later position.
 */
function statementsOfSentence(sentence: Token): Statements[] {
  const phrases = splitAt(sentence, PHRASE_END).filter((phrase) => wordsOf(phrase).length > 0);
  const firstWithMove = phrases.findIndex(({ text }) => MOVE.test(text));
  return phrases.slice(0, firstWithMove < 0 ? undefined : firstWithMove + 1).map((phrase) => {
    const words = wordsOf(phrase);
    const mate = THREAT.test(sentence.text) ? undefined : mateIn(words);
    return { mate, turn: turnIn(words, mate !== undefined, firstWithMove < 0 && phrase === phrases.at(-1)) };
  });
}

/** Lichess tags its puzzles with themes such as `mateIn2`. Its `mateIn5` stands for five or more, and is not read. */
const THEME = /\bmateIn([1-4])\b/;

function statementsOfText(whole: Token): Statements[] {
  const { start, text } = whole;
  if (text.length > LONGEST_TEXT || !MAY_STATE.test(text)) return [];
  const theme = THEME.exec(text);
  if (theme) return [{ mate: { ...tokenAt(start + theme.index, theme[0]), moves: Number(theme[1]) } }];
  return splitAt(whole, SENTENCE_END).flatMap(statementsOfSentence);
}

/** The first of several statements, or undefined if they contradict each other. */
const agreed = <T>(found: readonly T[], valueOf: (one: T) => unknown): T | undefined =>
  found.every((one) => valueOf(one) === valueOf(found[0])) ? found.at(0) : undefined;

/** What the texts beside one position state of it. */
export function statementsIn(texts: readonly Token[]): Statements {
  const found = texts.flatMap(statementsOfText);
  const mates = found.flatMap(({ mate }) => mate ?? []);
  const turns = found.flatMap(({ turn }) => turn ?? []);
  const isOtherKind = mates.length > 0 && texts.some(({ text }) => OTHER_KIND.test(text));
  return {
    mate: isOtherKind ? undefined : agreed(mates, ({ moves }) => moves),
    turn: agreed(turns, ({ side }) => side),
  };
}
