import { ENGLISH, FIGURINE, NOTATIONS, notationNamed, type Notation } from './languages';
import { countKnown, countNonEnglish, knowingMost, languagesOf, type LetterCounts } from './letter-counts';
import { IN_ENGLISH, type NotationClues, type GameLanguage } from './game-language';

/**
 * The rule for the language of moves. They are English, unless a language is named or the text has piece letters that
 * English lacks. Playing them only decides among the languages that this allows.
 */

/** How moves play in one language. */
export interface Trial {
  /** The moves that can be played, in English. */
  played: string[];
  falseSigns: number;
  isFlawless: boolean;
}

type TryIn = (notation: Notation) => Trial;

/** A key for what the counted letters mean in a language. Two languages with the same key read the moves alike. */
export const meaningsIn = ({ counts }: LetterCounts, { meanings }: Notation): string =>
  [...counts.keys()].map((letter) => meanings.get(letter)).join();

function sharedTrials(letters: LetterCounts, tryIn: TryIn): TryIn {
  const trials = new Map<string, Trial>();
  return (notation) => {
    // English reads "Pe4" as a pawn's move, which `meanings` does not show, so with a P it needs a trial of its own.
    const key = meaningsIn(letters, notation) + (notation === ENGLISH && letters.counts.has('P'));
    const trial = trials.get(key) ?? tryIn(notation);
    trials.set(key, trial);
    return trial;
  };
}

/** Keeps the best by the first measure, of those the best by the second, and so on. */
const bestBy = (
  notations: readonly Notation[],
  ...measures: ((notation: Notation) => number | boolean)[]
): Notation[] =>
  measures.reduce(
    (left, measure) => {
      if (left.length === 1) return left;
      const best = Math.max(...left.map((notation) => Number(measure(notation))));
      return left.filter((notation) => Number(measure(notation)) === best);
    },
    [...notations],
  );

/** The languages that the rule allows. Of those that play equally well, the `favoured` ones win. */
function candidatesFor(letters: LetterCounts, clues: NotationClues): { favoured: Notation[]; others: Notation[] } {
  const named = notationNamed(clues.named);
  // A PGN file or a table is meant to be English, so English moves are right there whatever is named.
  if (named) return { favoured: [named], others: clues.isInMarkdown ? [] : [ENGLISH] };
  const own = languagesOf(letters);
  const lang = notationNamed(clues.ofFile?.lang) ?? [];
  const ofFile = NOTATIONS.filter(({ code }) => clues.ofFile?.likely?.includes(code));
  // One odd letter may be a slip in English moves, and more are a game that the file quotes in another language.
  const mayBeEnglish = countNonEnglish(letters) <= 1;
  // A single P is enough to try other languages, since English would silently take the Dutch knight for a pawn.
  const mayBeQuoted = !mayBeEnglish || letters.counts.has('P');
  const others = [mayBeEnglish ? ENGLISH : [], mayBeQuoted ? own : [], lang].flat();
  return { favoured: ofFile.length > 0 ? ofFile : own, others };
}

/**
 * Chooses the language of some moves. If they continue a line of play, `above` is that line's language, and the choice
 * must agree with it.
 */
export function chooseNotation(
  letters: LetterCounts,
  clues: NotationClues,
  tryIn: TryIn,
  above?: GameLanguage,
): GameLanguage {
  // Nothing speaks for another language in most of a table's many rows.
  if (
    !clues.isInMarkdown &&
    !clues.named &&
    !clues.ofFile &&
    countNonEnglish(letters) === 0 &&
    countKnown(letters, FIGURINE) === 0
  )
    return IN_ENGLISH;
  const open = above?.alike ?? NOTATIONS;
  const { favoured, others } = candidatesFor(letters, clues);
  const allowed = [...new Set([...favoured, ...others])].filter((notation) => open.includes(notation));
  const candidates = allowed.length > 0 ? allowed : open;
  const trialOf = sharedTrials(letters, tryIn);
  const fitting = bestBy(candidates, (notation) => trialOf(notation).played.length);
  const best = bestBy(
    fitting,
    (notation) => -trialOf(notation).falseSigns,
    (notation) => countKnown(letters, notation),
    (notation) => favoured.includes(notation),
    (notation) => notation === notationNamed(clues.ofFile?.lang),
  );
  const [chosen] = best;
  const movesOf = (notation: Notation): string => trialOf(notation).played.join();
  const differs = (notation: Notation): boolean => notation !== chosen && movesOf(notation) !== movesOf(chosen);
  const rivals = best.filter(differs);
  const hasFigurines = chosen === ENGLISH && countKnown(letters, FIGURINE) > countKnown(letters, ENGLISH);
  const meanings = meaningsIn(letters, chosen);
  const left = notationNamed(clues.named) ? [chosen] : open;
  return {
    notation: hasFigurines ? FIGURINE : chosen,
    alike: left.filter((notation) => meaningsIn(letters, notation) === meanings),
    possible: knowingMost(letters).filter((notation) => left.includes(notation)),
    rivals: rivals.filter((rival) => rival === rivals.find((other) => movesOf(other) === movesOf(rival))),
    isCertain: !fitting.some(differs),
    clues,
  };
}

/** The languages in which moves that fail could all be played. They are only offered: the FEN may as well be wrong. */
export const languagesToOffer = (letters: LetterCounts, { clues }: GameLanguage, tryIn: TryIn): Notation[] => {
  const trialOf = sharedTrials(letters, tryIn);
  const hasAll = (notation: Notation): boolean =>
    [...letters.counts.keys()].every((letter) => notation.meanings.has(letter) || FIGURINE.meanings.has(letter));
  return notationNamed(clues.named)
    ? []
    : knowingMost(letters).filter((notation) => hasAll(notation) && trialOf(notation).isFlawless);
};
