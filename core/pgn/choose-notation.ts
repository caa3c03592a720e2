import { applyEdits } from '../text/spans';
import { emptyGame, type Game } from './game';
import { ENGLISH, FIGURINE, NOTATIONS, OTHER_LETTERS, notationNamed, type Notation } from './languages';
import { countKnown, countLetters, knowingMost, type LetterCounts } from './letter-counts';
import { IN_ENGLISH, type NotationClues, type Reading } from './reading';
import { replay } from './replay';
import { Scanner } from './scanner';
import { inEnglish, translationOf } from './translate';

/** Chooses the language of a game's piece letters, by playing its beginning in each one that has them. */

/** So many characters of a game decide its language. */
const SAMPLE = 20_000;
const OTHER_LETTER_IN_MOVE = new RegExp(
  `[${OTHER_LETTERS}][^\\s]?[^\\s]?[1-8]?[-x:×@]?[a-hасе][1-8]|[a-h18][=/(]?[${OTHER_LETTERS}]|Kp`,
);

const sampleAt = ({ text, start }: Scanner): Scanner => new Scanner(text, { start, end: start + SAMPLE });

/** Undefined if the moves are plainly English: no other language has N or Q. */
function lettersAt({ text, start }: Scanner, sample: Scanner): LetterCounts | undefined {
  const hasOtherLetters = OTHER_LETTER_IN_MOVE.test(text.slice(start, start + SAMPLE));
  const moves: string[] = [];
  for (; sample.kind !== 'end' && sample.kind !== 'tag' && sample.kind !== 'result'; sample.advance()) {
    if (sample.kind !== 'move') continue;
    const { token } = sample;
    if (!hasOtherLetters && (token[0] === 'N' || token[0] === 'Q')) return undefined;
    moves.push(token);
  }
  return countLetters(moves);
}

/** How the sample plays in one language. */
interface Trial {
  played: string[];
  falseSigns: number;
  isFlawless: boolean;
  /** How many of the played moves mean something else than in English. */
  foreignMoves: number;
}

function tryIn(notation: Notation, scanner: Scanner, game: Game, isFence: boolean): Trial {
  game.reading = { ...IN_ENGLISH, notation };
  const { failures, falseSigns } = replay(sampleAt(scanner), game, isFence);
  return {
    played: game.moves.map(({ san }) => san),
    falseSigns: falseSigns.length,
    isFlawless: game.isReplayed && failures.length + falseSigns.length === 0,
    foreignMoves: game.moves.filter(({ text }) => inEnglish(text, notation) !== text).length,
  };
}

/** Languages that agree on all of a game's letters share one trial. */
function sharedTrials({ counts }: LetterCounts, run: (notation: Notation) => Trial): (notation: Notation) => Trial {
  const trials = new Map<string, Trial>();
  return (notation) => {
    const meanings = [...counts.keys()].map((letter) => inEnglish(letter, notation)).join();
    const trial = trials.get(meanings) ?? run(notation);
    trials.set(meanings, trial);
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
      const best = Math.max(...left.map((notation) => Number(measure(notation))));
      return left.filter((notation) => Number(measure(notation)) === best);
    },
    [...notations],
  );

/** `begin` gives the game without its moves. Where they start from may depend on how they are read. */
export function chooseNotation(scanner: Scanner, clues: NotationClues, begin: (notation: Notation) => Game): Reading {
  const named = notationNamed(clues.named);
  if (named && (clues.isFence || named === ENGLISH))
    return { notation: named, alike: [named], possible: [named], rivals: [], clues };
  const letters = lettersAt(scanner, sampleAt(scanner));
  if (!letters) return { ...IN_ENGLISH, clues };

  const knowing = knowingMost(letters);
  const ofFile = clues.ofFile?.likely && NOTATIONS.filter(({ code }) => clues.ofFile?.likely?.includes(code));
  const likely = named ? [named] : (ofFile ?? knowing);
  const lang = notationNamed(clues.ofFile?.lang);
  const trialOf = sharedTrials(letters, (notation) => tryIn(notation, scanner, begin(notation), clues.isFence));
  const hasP = letters.counts.has('P');
  const written = (notation: Notation): Notation =>
    notation === ENGLISH && countKnown(letters, FIGURINE) > countKnown(letters, ENGLISH) ? FIGURINE : notation;
  const isEnglishLikely = likely.includes(ENGLISH);
  const favourites = isEnglishLikely ? [ENGLISH] : likely;
  const [favourite] = favourites;
  const isUndisputed = favourites.every((other) => knowing.includes(other) && trialOf(other) === trialOf(favourite));
  if (isUndisputed && !(hasP && isEnglishLikely) && trialOf(favourite).isFlawless) {
    const notation = written(favourites.find((other) => other === lang) ?? favourite);
    return { notation, alike: favourites, possible: knowing, rivals: [], clues };
  }

  /** One odd letter is a slip and no sign of a language, unless it is the P that English would pass in silence. */
  const isBacked = (notation: Notation): boolean =>
    notation === ENGLISH ||
    (likely.includes(notation) && (!isEnglishLikely || notation === lang)) ||
    trialOf(notation).foreignMoves >= (hasP ? 1 : 2);
  // A PGN file is meant to be English, so English moves are right there whatever is named.
  const candidates = named ? [named, ENGLISH] : NOTATIONS.filter((n) => likely.includes(n) || knowing.includes(n));
  const tied = bestBy(
    candidates.filter(isBacked),
    (notation) => trialOf(notation).played.length,
    (notation) => -trialOf(notation).falseSigns,
    (notation) => countKnown(letters, notation),
    (notation) => likely.includes(notation),
  );
  const best = bestBy(
    tied,
    (notation) => notation === ENGLISH,
    (notation) => notation === lang,
  );
  const movesOf = (notation: Notation): string => trialOf(notation).played.join();
  const inDoubt = hasP ? tied : best;
  const firstOfEachReading = inDoubt.filter((n) => n === inDoubt.find((other) => movesOf(other) === movesOf(n)));
  return {
    notation: written(best[0]),
    alike: tied.filter((notation) => movesOf(notation) === movesOf(best[0])),
    possible: knowing,
    rivals: firstOfEachReading.filter((notation) => movesOf(notation) !== movesOf(best[0])),
    clues,
  };
}

/** Whether a game that is translated would be read as the same moves, without naming its new language. */
export function survivesTranslation(game: Game, from: Notation, to: Notation): boolean {
  const { start } = game.movetext;
  const movetext = { start, end: Math.min(game.movetext.end, start + SAMPLE) };
  const text = applyEdits(game.text.slice(0, movetext.end), translationOf({ text: game.text, movetext }, from, to));
  const scanner = new Scanner(text, { start, end: text.length });
  const begin = (): Game => emptyGame(start, game.tags, undefined, game.isReplayed ? game.initial : undefined);
  const { notation, rivals } = chooseNotation(scanner, game.reading.clues, begin);
  const letters = [...(lettersAt(scanner, sampleAt(scanner))?.counts.keys() ?? 'KQRBN')];
  return rivals.length === 0 && letters.every((letter) => inEnglish(letter, notation) === inEnglish(letter, to));
}
