import type { Container } from './container';
import { EPD_LINES, FEN_LINES, SOURCE_CODE } from './lines';
import { MARKDOWN } from './markdown';
import { PGN } from './pgn';

const LANGUAGE_BY_EXTENSION = new Map([
  ['fen', 'fen'],
  ['epd', 'fen'],
  ['pgn', 'pgn'],
  ['md', 'markdown'],
  ['markdown', 'markdown'],
]);

const extensionOf = (path: string): string => /\.(\w+)$/.exec(path)?.[1].toLowerCase() ?? '';

/** The language id of a file that we check by its name alone. */
export const languageOfPath = (path: string): string | undefined => LANGUAGE_BY_EXTENSION.get(extensionOf(path));

export function containerFor(language: string, path: string): Container {
  if (language === 'epd' || (language === 'fen' && extensionOf(path) === 'epd')) return EPD_LINES;
  if (language === 'fen') return FEN_LINES;
  if (language === 'pgn') return PGN;
  return language === 'markdown' ? MARKDOWN : SOURCE_CODE;
}

export const isFenFile = (container: Container): boolean => container === FEN_LINES || container === EPD_LINES;
