import type { Color } from 'chessops/types';
import { covering, tokenAt, type Span, type Token } from '../../text/spans';
import { AND, BLACK, FILLERS, IN, MATE, MOVES, NO_CLAIM, NUMBERS, TURN, WHITE } from './words';

/** Reads "White to move" and "Mate in two" in a tag, a comment, a caption or a cell. */

export interface Statements {
  mate?: Span & { moves: number; by?: Color };
  turn?: Span & { side: Color };
}

const SENTENCE = /[^.:;!()[\]|/\n–—]+/g;
const WORD = /[\p{L}\p{N}][\p{L}\p{N}'’]*|[^\s,*_"-]/gu;
/** A longer text is an annotation, and no task. */
const LONGEST_TEXT = 300;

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

/** "in two", or "2 lépésben". The Danish "to" is two, but not in "to move". */
const countIn = (words: readonly Token[]): Token | undefined =>
  words.find((word, index) => numberOf(word) > 0 && isAmong(words[index - 1], IN)) ??
  words.find((word, index) => numberOf(word) > 0 && word.text !== 'to' && isAmong(words[index + 1], MOVES));

/** Every word must be understood: "avoid mate in two" and "after Ra2, mate in two" claim nothing of this position. */
function mateIn(words: readonly Token[]): Statements['mate'] {
  const mate = words.find((word) => isAmong(word, MATE));
  const count = countIn(words);
  const isKnown = (word: Token, index: number): boolean =>
    word === count ||
    isAmong(word, MATE, WHITE, BLACK, TURN, IN, MOVES, AND, FILLERS) ||
    (isAmong(words[index - 1], ['puzzle', 'problem']) && /^\d+$/.test(word.text));
  if (!mate || !count || !words.every(isKnown)) return undefined;
  // In "Black to move, White mates in two" the later side mates.
  const by = words.map(sideOf).findLast(Boolean);
  const [first, last] = mate.start < count.start ? [mate, count] : [count, mate];
  return { ...covering(first, last), moves: numberOf(count), by };
}

/** The sentence must begin with it, and go on with "and" or a mate if at all. */
function turnIn(words: readonly Token[], hasMate: boolean): Statements['turn'] {
  const end = words.findIndex((word) => !isAmong(word, WHITE, BLACK, TURN, FILLERS, ['i']));
  const phrase = end < 0 ? words : words.slice(0, end);
  const [named, verb] = [phrase.find(sideOf), phrase.find((word) => isAmong(word, TURN))];
  const side = named && sideOf(named);
  if (!side || !verb || (end >= 0 && !hasMate && !isAmong(words[end], AND))) return undefined;
  return { ...(named.start < verb.start ? covering(named, verb) : covering(verb, named)), side };
}

/** The first of them, unless another contradicts it. */
const agreed = <T>(found: readonly T[], valueOf: (one: T) => unknown): T | undefined =>
  found.every((one) => valueOf(one) === valueOf(found[0])) ? found.at(0) : undefined;

/** Lichess's theme. Its `mateIn5` stands for five or more. */
const THEME = /\bmateIn([1-4])\b/;

/** What some texts beside one position state of it. */
export function statementsIn(texts: readonly Token[]): Statements {
  const mates: NonNullable<Statements['mate']>[] = [];
  const turns: NonNullable<Statements['turn']>[] = [];
  for (const { start, text } of texts) {
    if (text.length > LONGEST_TEXT || !MAY_STATE.test(text)) continue;
    const theme = THEME.exec(text);
    if (theme) mates.push({ ...tokenAt(start + theme.index, theme[0]), moves: Number(theme[1]) });
    for (const { 0: sentence, index } of theme ? [] : text.matchAll(SENTENCE)) {
      const words = wordsOf(tokenAt(start + index, sentence));
      const mate = mateIn(words);
      const turn = turnIn(words, mate !== undefined);
      if (mate) mates.push(mate);
      if (turn) turns.push(turn);
    }
  }
  const isOtherTask = mates.length > 0 && texts.some(({ text }) => NO_CLAIM.test(text));
  return {
    mate: isOtherTask ? undefined : agreed(mates, ({ moves }) => moves),
    turn: agreed(turns, ({ side }) => side),
  };
}
