import type { FileLanguage } from '../fen/record';
import { ENGLISH, type Notation } from './languages';

/** What speaks for a language, apart from a game's own moves. */
export interface NotationClues {
  /** The code that a key, a comment or the settings name. */
  named?: string;
  /**
   * True if the game stands in Markdown, in a fence or in prose, where it may be a fragment and need not be English.
   */
  isInMarkdown: boolean;
  ofFile?: FileLanguage;
}

/** The language in which a game's moves are read. */
export interface GameLanguage {
  notation: Notation;
  /**
   * The languages in which the game's piece letters mean the same as in `notation`. If the game continues a line of
   * play further up, they must also agree on that line's letters.
   */
  alike: readonly Notation[];
  /** The languages that know most of the game's piece letters, and so may turn out to be right as moves are added. */
  possible: readonly Notation[];
  /**
   * The languages that fit as well as `notation` but give different moves. Of several that give the same moves, only
   * the first is listed.
   */
  rivals: readonly Notation[];
  /**
   * True if all the candidate languages in which as many moves are legal give the same moves. Unlike `rivals`, this
   * also counts those that lost a tie-break, such as the one for the file's own language.
   */
  isCertain: boolean;
  clues: NotationClues;
}

export const IN_ENGLISH: GameLanguage = {
  notation: ENGLISH,
  alike: [ENGLISH],
  possible: [ENGLISH],
  rivals: [],
  isCertain: true,
  clues: { isInMarkdown: false },
};
