import { ENGLISH, FIGURINE, NOTATIONS, PIECE_LETTER, type Notation } from './languages';

/** Which languages have the piece letters that some moves are written with. */

export interface LetterCounts {
  /** How often each piece letter or figurine occurs. */
  counts: Map<string, number>;
  /** True if some pawn move is written without a letter, as "e4" is. A P in another move is then not a pawn. */
  hasBarePawnMove: boolean;
}

const PIECE_LETTERS = new RegExp(PIECE_LETTER, 'g');

export function countLetters(moves: Iterable<string>): LetterCounts {
  const letters: LetterCounts = { counts: new Map(), hasBarePawnMove: false };
  for (const move of moves) {
    letters.hasBarePawnMove ||= /^[a-h]/.test(move);
    // Crazyhouse writes "P@e4" beside "e4".
    for (const letter of move.normalize().replace(/^P@/, '').match(PIECE_LETTERS) ?? [])
      letters.counts.set(letter, (letters.counts.get(letter) ?? 0) + 1);
  }
  return letters;
}

/**
 * How many of the counted letters belong to a language. Its other spellings count only if one of its proper letters
 * occurs too. Otherwise every Latin K, which people type for the Russian knight, would be a sign of Russian.
 */
export function countKnown({ counts, hasBarePawnMove }: LetterCounts, notation: Notation): number {
  let [known, hasProper] = [0, notation === FIGURINE];
  for (const [letter, count] of counts) {
    const meaning = notation.meanings.get(letter);
    if (meaning === undefined) continue;
    known += count;
    hasProper ||= notation.letters.get(meaning) === letter;
  }
  const pawns = notation === ENGLISH && !hasBarePawnMove ? (counts.get('P') ?? 0) : 0;
  return (hasProper ? known : 0) + pawns;
}

/** How many of the letters English lacks. A figurine belongs to every language. */
export const countNonEnglish = ({ counts }: LetterCounts): number =>
  [...counts].reduce((sum, [letter, count]) => sum + (/^[KQRBN♔-♟]$/.test(letter) ? 0 : count), 0);

/** The languages that know the most of the counted letters. If there are no letters, all languages tie. */
export function knowingMost(letters: LetterCounts): Notation[] {
  const known = NOTATIONS.map((notation) => countKnown(letters, notation));
  const most = Math.max(...known);
  return NOTATIONS.filter((_, index) => known[index] === most);
}

/**
 * The languages that the letters point to. This is English alone, unless another language knows more of them. With a P,
 * the languages that tie with English stay in, since P may be the Dutch knight.
 */
export function languagesOf(letters: LetterCounts): Notation[] {
  if (countNonEnglish(letters) === 0) return [ENGLISH];
  const knowing = knowingMost(letters);
  return knowing.includes(ENGLISH) && !letters.counts.has('P') ? [ENGLISH] : knowing;
}

/** A word such as "Sf3", "exd5" or "e8=D", but no rank of a FEN. */
const MOVE_IN_TEXT = new RegExp(
  `(?<![\\p{L}\\d/])${PIECE_LETTER}?[a-h]?[1-8]?[-x:×]?[a-h][1-8](?:=?${PIECE_LETTER})?(?![\\p{L}\\d/])`,
  'gu',
);

/** Only this many moves decide a file's language, because they are counted again after every edit. */
const MOST_COUNTED = 300;

function* firstMovesIn(text: string): Generator<string> {
  let count = 0;
  for (const [move] of text.matchAll(MOVE_IN_TEXT)) {
    if (count++ === MOST_COUNTED) return;
    yield move;
  }
}

/** The codes of the languages that a text's piece letters speak for; undefined if it has none. */
export function likelyNotationsOf(text: string): string[] | undefined {
  const letters = countLetters(firstMovesIn(text));
  return knowingMost(letters).length < NOTATIONS.length ? languagesOf(letters).map(({ code }) => code) : undefined;
}
