import { applyEdits } from '../text/spans';
import { chooseNotation, languagesToOffer, meaningsIn, type Trial } from './choose-notation';
import { emptyGame, type Game } from './game';
import { ENGLISH, OTHER_LETTERS, isForeign, notationNamed, type Notation } from './languages';
import { countLetters, type LetterCounts } from './letter-counts';
import { IN_ENGLISH, type NotationClues, type Reading } from './reading';
import { replay } from './replay';
import { Scanner } from './scanner';
import { translationOf } from './translate';

/** Applies the rule for the language of moves to movetext. */

/** So many characters of a game decide its language. They are played again in each candidate after every edit. */
const SAMPLE = 20_000;
const OTHER_LETTER_IN_MOVE = new RegExp(
  `[${OTHER_LETTERS}][^\\s]?[^\\s]?[1-8]?[-x:×@]?[a-hасе][1-8]|[a-h18][=/(]?[${OTHER_LETTERS}]|Kp`,
);

/** A text, and where a game's moves begin in it. */
type Movetext = Pick<Scanner, 'text' | 'start'>;

const sampleAt = ({ text, start }: Movetext): Scanner => new Scanner(text, { start, end: start + SAMPLE });

function lettersAt(movetext: Movetext): LetterCounts {
  const [sample, moves] = [sampleAt(movetext), [] as string[]];
  for (; sample.kind !== 'end' && sample.kind !== 'tag' && sample.kind !== 'result'; sample.advance())
    if (sample.kind === 'move') moves.push(sample.token);
  return countLetters(moves);
}

function tryIn(notation: Notation, movetext: Movetext, game: Game, { isFence }: NotationClues): Trial {
  game.reading = { ...IN_ENGLISH, notation };
  const { failures, falseSigns } = replay(sampleAt(movetext), game, isFence);
  return {
    played: game.moves.map(({ san }) => san),
    falseSigns: falseSigns.length,
    isFlawless: game.isReplayed && failures.length + falseSigns.length === 0,
  };
}

/** The reading of the line that a game goes on from, if one of that line's moves comes before it. */
const readingAbove = ({ continues }: Game): Reading | undefined => continues?.after && continues.moves?.reading;

/** `begin` gives the game without its moves. Where they start from may depend on how they are read. */
export function readingOf(movetext: Movetext, clues: NotationClues, begin: (notation: Notation) => Game): Reading {
  const { text, start } = movetext;
  const isNamed = notationNamed(clues.named) !== undefined;
  // Most games of a database are settled by this test, without scanning them twice.
  if (!clues.isFence && !isNamed && !OTHER_LETTER_IN_MOVE.test(text.slice(start, start + SAMPLE))) return IN_ENGLISH;
  const letters = lettersAt(movetext);
  const trialOf = (notation: Notation): Trial => tryIn(notation, movetext, begin(notation), clues);
  const reading = chooseNotation(letters, clues, trialOf);
  const above = clues.isFence && !isNamed ? readingAbove(begin(reading.notation)) : undefined;
  return above ? chooseNotation(letters, clues, trialOf, above) : reading;
}

const restarted = ({ movetext, tags, isReplayed, initial }: Game): Game =>
  emptyGame(movetext.start, tags, undefined, isReplayed ? initial : undefined);

/** For a game in which a move fails. `movetext` is where it was replayed from. */
export function languagesThatFit(game: Game, movetext: Movetext): Notation[] {
  const { reading } = game;
  const trialOf = (notation: Notation): Trial => tryIn(notation, movetext, restarted(game), reading.clues);
  const fitting = languagesToOffer(lettersAt(movetext), reading, trialOf);
  return fitting.filter((notation) => readingAbove(game)?.alike.includes(notation) ?? true);
}

/** Whether a game that is translated would be read as the same moves, without naming its new language. */
export function survivesTranslation(game: Game, from: Notation, to: Notation, clues = game.reading.clues): boolean {
  const { start } = game.movetext;
  const movetext = { start, end: Math.min(game.movetext.end, start + SAMPLE) };
  const text = applyEdits(game.text.slice(0, movetext.end), translationOf({ text: game.text, movetext }, from, to));
  const { notation, rivals } = readingOf({ text, start }, clues, () => restarted(game));
  const letters = lettersAt({ text, start });
  const [read, meant] = [notation, to].map((each) => meaningsIn(letters, isForeign(each) ? each : ENGLISH));
  return rivals.length === 0 && read === meant;
}
