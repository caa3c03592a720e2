import { applyEdits } from '../text/spans';
import { chooseNotation, languagesToOffer, meaningsIn, type Trial } from './choose-notation';
import { emptyGame, type Game } from './game';
import { ENGLISH, OTHER_LETTERS, isForeign, notationNamed, type Notation } from './languages';
import { countLetters, type LetterCounts } from './letter-counts';
import { IN_ENGLISH, type NotationClues, type GameLanguage } from './game-language';
import { replay } from './replay';
import { parseGames } from './syntax/parse';
import { beginningOf, flattened, type GameSyntax } from './syntax/tree';
import { translationOf } from './translate';

/** Works out which language a PGN game's moves are written in, by the rule that `chooseNotation` implements. */

/**
 * Only this many characters of a game's moves decide its language, because they are replayed in each candidate language
 * after every edit.
 */
const SAMPLE = 20_000;
const OTHER_LETTER_IN_MOVE = new RegExp(
  `[${OTHER_LETTERS}][^\\s]?[^\\s]?[1-8]?[-x:×@]?[a-hасе][1-8]|[a-h18][=/(]?[${OTHER_LETTERS}]|Kp`,
);

const lettersOf = ({ moves }: GameSyntax): LetterCounts =>
  countLetters(flattened(moves).flatMap(({ kind, text }) => (kind === 'move' ? text : [])));

function tryIn(notation: Notation, sample: GameSyntax, game: Game, { isInMarkdown }: NotationClues): Trial {
  game.language = { ...IN_ENGLISH, notation };
  const { failures, falseSigns } = replay(sample, game, isInMarkdown);
  return {
    played: game.moves.map(({ san }) => san),
    falseSigns: falseSigns.length,
    isFlawless: game.isReplayed && failures.length + falseSigns.length === 0,
  };
}

/** The language of the line that a game goes on from, if one of that line's moves comes before it. */
const languageAbove = ({ continues }: Game): GameLanguage | undefined => continues?.after && continues.moves?.language;

/**
 * Chooses the language of a game's moves. `begin` makes the game without its moves, and takes a language because the
 * starting position may depend on how the moves are read.
 */
export function languageOfGame(
  syntax: GameSyntax,
  clues: NotationClues,
  begin: (notation: Notation) => Game,
): GameLanguage {
  const { start } = syntax.moves[0];
  const isNamed = notationNamed(clues.named) !== undefined;
  const written = syntax.text.slice(start, Math.min(start + SAMPLE, syntax.end));
  // Most games of a database are settled by this test, without counting their letters.
  if (!clues.isInMarkdown && !isNamed && !OTHER_LETTER_IN_MOVE.test(written)) return IN_ENGLISH;
  const sample = beginningOf(syntax, SAMPLE);
  const letters = lettersOf(sample);
  const trialOf = (notation: Notation): Trial => tryIn(notation, sample, begin(notation), clues);
  const language = chooseNotation(letters, clues, trialOf);
  const above = clues.isInMarkdown && !isNamed ? languageAbove(begin(language.notation)) : undefined;
  return above ? chooseNotation(letters, clues, trialOf, above) : language;
}

const restarted = ({ movetext, tags, isReplayed, initial }: Game): Game =>
  emptyGame(movetext.start, tags, undefined, isReplayed ? initial : undefined);

/** The languages in which a game could be played without a fault. They are offered when one of its moves fails. */
export function languagesThatFit(game: Game): Notation[] {
  const { language, syntax } = game;
  const sample = beginningOf(syntax, SAMPLE);
  const trialOf = (notation: Notation): Trial => tryIn(notation, sample, restarted(game), language.clues);
  const fitting = languagesToOffer(lettersOf(sample), language, trialOf);
  return fitting.filter((notation) => languageAbove(game)?.alike.includes(notation) ?? true);
}

/** Whether a game that is translated would be read as the same moves, without naming its new language. */
export function survivesTranslation(game: Game, from: Notation, to: Notation, clues = game.language.clues): boolean {
  const sample = beginningOf(game.syntax, SAMPLE);
  const text = applyEdits(sample.text.slice(0, sample.end), translationOf(sample, from, to));
  const [rewritten] = parseGames(text, { start: game.movetext.start, end: text.length }, true);
  const { notation, rivals } = languageOfGame(rewritten, clues, () => restarted(game));
  const letters = lettersOf(rewritten);
  const [read, meant] = [notation, to].map((each) => meaningsIn(letters, isForeign(each) ? each : ENGLISH));
  return rivals.length === 0 && read === meant;
}
