/** The letters that each language gives the pieces. */

export interface Notation {
  /** The language's code, such as `de`. */
  code: string;
  name: string;
  /** The language's letter for each of K, Q, R, B and N. */
  letters: ReadonlyMap<string, string>;
  /** The English letter for each of the language's own, in every spelling. */
  meanings: ReadonlyMap<string, string>;
  /** Moves leave the pawn's letter out, so only a translated FEN has it. */
  pawn: string;
}

/**
 * Each row has a language's code, its name, and its letters for king, queen, rook, bishop, knight and pawn. Slashes
 * part a letter from the other spellings that people type for it.
 */
const ROWS = [
  ['en', 'English', 'K/\u041a Q R B N P'],
  ['de', 'German', 'K D T L S B'],
  ['nl', 'Dutch', 'K D T L P O'],
  ['fr', 'French', 'R D T F C P'],
  ['es', 'Spanish', 'R D T A C P'],
  ['it', 'Italian', 'R D T A C P'],
  ['pt', 'Portuguese', 'R D T B C P'],
  ['pl', 'Polish', 'K H W G S P'],
  ['cs', 'Czech', 'K D V S J P'],
  ['hu', 'Hungarian', 'K V B F H G'],
  ['tr', 'Turkish', 'Ş/S\u0327/S V K F A P'],
  // The other spellings have Latin letters that look like the Cyrillic ones.
  ['ru', 'Russian', 'Кр/Kp/\u041ap/K\u0440 Ф Л С/C К/K П'],
  ['sv', 'Swedish', 'K D T L S B'],
  ['da', 'Danish', 'K D T L S B'],
  ['no', 'Norwegian', 'K D T L S B'],
  ['fi', 'Finnish', 'K D T L R S'],
  ['is', 'Icelandic', 'K D H B R P'],
  ['ro', 'Romanian', 'R D T N C P'],
  ['et', 'Estonian', 'K L V O R P'],
];

function notationOf([code, name, row]: string[]): Notation {
  const columns = row.split(' ').map((column) => column.split('/'));
  const pieces = [...'KQRBN'].map((english, index) => ({ english, spellings: columns[index] }));
  return {
    code,
    name,
    letters: new Map(pieces.map(({ english, spellings }) => [english, spellings[0]])),
    meanings: new Map(pieces.flatMap(({ english, spellings }) => spellings.map((own) => [own, english] as const))),
    pawn: columns[5][0],
  };
}

export const NOTATIONS = ROWS.map(notationOf);
export const ENGLISH = NOTATIONS[0];
/** Figurines are read in every language. This notation writes them, and reads letters as English ones. */
export const FIGURINE = notationOf(['figurines', 'figurines', '♔/♚ ♕/♛ ♖/♜ ♗/♝ ♘/♞ ♙']);

export const NOTATION_CODES = NOTATIONS.map(({ code }) => code);

export const isForeign = (notation: Notation): boolean => notation !== ENGLISH && notation !== FIGURINE;

/** The code of a language tag such as `pt-BR`. Norwegian has a tag for each of its written forms. */
export const languageCodeOf = (tag: string): string =>
  tag
    .toLowerCase()
    .replace(/[-_]\w[\w-]*$/, '')
    .replace(/^n[bn]$/, 'no');

export const notationNamed = (tag: string | undefined): Notation | undefined =>
  tag === undefined ? undefined : NOTATIONS.find(({ code }) => code === languageCodeOf(tag));

/**
 * Whether a value is a known language tag or `auto`. `auto` asks for the language to be detected, even if a wider
 * scope, such as the settings, names one.
 */
export const isNotationName = (name: unknown): name is string =>
  typeof name === 'string' && (name === 'auto' || notationNamed(name) !== undefined);

const SPELLINGS = [...new Set([...NOTATIONS, FIGURINE].flatMap(({ meanings }) => [...meanings.keys()]))];
const SINGLE_LETTERS = SPELLINGS.filter(({ length }) => length === 1).join('');

/**
 * Matches an O only where it can be the Estonian bishop: before a square ("Oc4") or as a promotion ("e8=O"). The O of
 * "O-O" is not matched.
 */
const BISHOP_O = 'O(?=[a-h1-8x:×@])|(?<=[a-h18=/(])O(?![-–O])';

/** A pattern for a piece's letter in any language, or for its figurine. */
export const PIECE_LETTER = `(?:${SPELLINGS.filter(({ length }) => length > 1).join('|')}|${BISHOP_O}|[${SINGLE_LETTERS.replace('O', '')}])`;
/** For a character class: the one-character piece letters and figurines, apart from the English K, Q, R, B and N. */
export const OTHER_LETTERS = SINGLE_LETTERS.replace(/[KQRBN]/g, '');
