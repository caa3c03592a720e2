import { minimalEdits, type Edit } from '../text/spans';
import { ENGLISH, FIGURINE, PIECE_LETTER, isForeign, type Notation } from './languages';
import { inLatin } from './notation';
import { flattened, type GameSyntax, type SyntaxNode } from './syntax/tree';

/** Moves are read and worked out in English. These functions translate them on the way in and out. */

const PIECE_LETTERS = new RegExp(`(${PIECE_LETTER})[\\uFE0E\\uFE0F]?`, 'g');
/** This letter replaces one that the game's language lacks. It names no piece, so the move cannot be read. */
const NO_PIECE = 'Y';

const meaningOf = (letter: string, { meanings }: Notation): string | undefined =>
  meanings.get(letter) ?? FIGURINE.meanings.get(letter);

/** Whoever types Russian moves also types the files that look alike, such as "е", in Cyrillic. */
const withLatinFiles = (move: string, { code }: Notation): string => (code === 'ru' ? inLatin(move) : move);

/** A written move with English letters, such as "Nf3" for the German "Sf3". */
export function inEnglish(move: string, notation: Notation): string {
  if (!isForeign(notation)) return move;
  const english = move.replace(PIECE_LETTERS, (_, letter) => meaningOf(letter, notation) ?? NO_PIECE);
  return withLatinFiles(english, notation);
}

/** A move in SAN with the letters of a language. */
export const inNotation = (san: string, notation: Notation): string =>
  notation === ENGLISH ? san : san.replace(/[KQRBN]/g, (letter) => notation.letters.get(letter) ?? letter);

/**
 * Translates the piece letters of a written move and keeps the rest, so "Ng1-f3" becomes the German "Sg1-f3". A letter
 * that the language `from` lacks is left as it is.
 */
export function translated(move: string, from: Notation, to: Notation): string {
  const reader = isForeign(from) ? from : ENGLISH;
  // In Dutch, the P of the English "Pe4" would be a knight.
  const bare = reader === ENGLISH ? move.replace(/^P(?=[a-h@])/, '') : move;
  const pieces = bare.split(PIECE_LETTERS).map((part, index) => {
    const isLetter = index % 2 === 1;
    return isLetter ? (to.letters.get(meaningOf(part, reader) ?? '') ?? part) : withLatinFiles(part, from);
  });
  return pieces.join('');
}

/** A promotion such as "ef=D", which the syntax tree holds as a word. */
const SHORT_PROMOTION = new RegExp(`^[a-h][x:×]?[a-h][=/(]?${PIECE_LETTER}\\)?[+#]*$`);

/** Every move of a game, also in variations and after one that cannot be played. */
export const moveWordsOf = ({ moves }: GameSyntax): SyntaxNode[] =>
  flattened(moves).filter(({ kind, text }) => kind === 'move' || (kind === 'word' && SHORT_PROMOTION.test(text)));

/** The edits that translate the piece letters of all a game's moves. Moves inside comments are not translated. */
export function translationOf(syntax: GameSyntax, from: Notation, to: Notation): Edit[] {
  // A repertoire repeats a few hundred words many times over.
  const editOfWord = new Map<string, Edit | undefined>();
  const edits: Edit[] = [];
  for (const { text, start } of moveWordsOf(syntax)) {
    if (!editOfWord.has(text)) editOfWord.set(text, minimalEdits(text, translated(text, from, to)).at(0));
    const edit = editOfWord.get(text);
    if (edit) edits.push({ start: start + edit.start, end: start + edit.end, text: edit.text });
  }
  return edits;
}
