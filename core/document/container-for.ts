import { LONGEST_FEN } from '../fen/types';
import { locateLine } from './find/on-a-line';
import { findPlacements } from './find/placements';
import type { Container } from './container';
import { EPD_LINES, FEN_LINES, SOURCE_CODE } from './containers/fen-lines';
import { MARKDOWN } from './containers/markdown';
import { PGN } from './containers/pgn';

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

const OWN_LANGUAGES = ['fen', 'epd', 'pgn', 'markdown'];

/** Editors have language ids of their own, such as `gfm` or `text`, or send none. Then the extension decides. */
export function containerFor(languageId: string | undefined, path: string): Container {
  const language = OWN_LANGUAGES.find((own) => own === languageId) ?? languageOfPath(path);
  if (language === 'epd' || (language === 'fen' && extensionOf(path) === 'epd')) return EPD_LINES;
  if (language === 'fen') return FEN_LINES;
  if (language === 'pgn') return PGN;
  return language === 'markdown' ? MARKDOWN : SOURCE_CODE;
}

/** How many of a file's first lines say whether it holds FEN lines. */
export const LINES_TO_TELL = 100;

/** For a file whose name says nothing: FEN lines if its first line and most others begin with a placement. */
export function containerForLines(firstLines: readonly string[]): Container {
  const records = firstLines.flatMap((line) => locateLine(line, { start: 0, end: line.length }, 'fen') ?? []);
  const verdicts = records.map(({ text }) => findPlacements(text.slice(0, LONGEST_FEN)).next().value?.start === 0);
  return verdicts[0] && 2 * verdicts.filter(Boolean).length >= verdicts.length ? FEN_LINES : SOURCE_CODE;
}

export const isFenFile = (container: Container): boolean => container === FEN_LINES || container === EPD_LINES;
