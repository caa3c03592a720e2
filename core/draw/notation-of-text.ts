import type { Context } from '../fen/record';
import { ENGLISH, notationNamed, type Notation } from '../pgn/languages';

/**
 * Chooses the piece letters in which to write new moves. A language that a fence's key, a comment or a setting names
 * comes first, then that of the file's other moves, then the `lang` of its front matter, and then English.
 */
export function notationOfText({ notation, fileLanguage }: Context, fenceKey?: string): Notation {
  const lang = notationNamed(fileLanguage?.lang) ?? ENGLISH;
  const likely = fileLanguage?.likely ?? [lang.code];
  const shown = [lang, ENGLISH].find(({ code }) => likely.includes(code)) ?? notationNamed(likely[0]);
  return notationNamed(fenceKey ?? notation) ?? shown ?? ENGLISH;
}
