import type { FileLanguage } from '../fen/record';
import { ENGLISH, type Notation } from './languages';

/** What speaks for a language, apart from a game's own moves. */
export interface NotationClues {
  /** The code that a key, a comment or the settings name. */
  named?: string;
  /** The game stands in Markdown, where it may be a fragment and need not be English. */
  isFence: boolean;
  ofFile?: FileLanguage;
}

/** The language in which a game's moves are read. */
export interface GameLanguage {
  notation: Notation;
  /** The languages that give the same meaning to its letters, and to those of the line that it continues. */
  alike: readonly Notation[];
  /** The languages that have its letters, and that a further move might show it to be in. */
  possible: readonly Notation[];
  /** A language for each other set of moves that fits as well. */
  rivals: readonly Notation[];
  /** Every language that plays as far gives the same moves, including those that only a preference ruled out. */
  isCertain: boolean;
  clues: NotationClues;
}

export const IN_ENGLISH: GameLanguage = {
  notation: ENGLISH,
  alike: [ENGLISH],
  possible: [ENGLISH],
  rivals: [],
  isCertain: true,
  clues: { isFence: false },
};
