import type { Context } from '../fen/record';
import { ENGLISH, notationNamed, type Notation } from '../pgn/languages';

/** The piece letters for new moves: those that are named, else those of the file's moves, else of its `lang`. */
export function notationOfText({ notation, fileLanguage }: Context, fenceKey?: string): Notation {
  const lang = notationNamed(fileLanguage?.lang) ?? ENGLISH;
  const likely = fileLanguage?.likely ?? [lang.code];
  const shown = [lang, ENGLISH].find(({ code }) => likely.includes(code)) ?? notationNamed(likely[0]);
  return notationNamed(fenceKey ?? notation) ?? shown ?? ENGLISH;
}
