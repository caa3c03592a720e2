import { FOUND } from '../fen/policy';
import { LONGEST_FEN } from '../fen/types';
import { wholeOf } from '../text/spans';
import { firstLinesOf, type TextSource } from '../text/text-source';
import type { Container } from './container';
import { EPD_LINES, FEN_LINES } from './containers/fen-lines';
import { MARKDOWN } from './containers/markdown';
import { PGN } from './containers/pgn';
import { SOURCE_CODE } from './containers/source-code';
import { locateLine } from './find/on-a-line';
import { findPlacements } from './find/placements';

const CONTAINERS: readonly Container[] = [FEN_LINES, EPD_LINES, PGN, MARKDOWN];

export const LANGUAGES = CONTAINERS.flatMap(({ languages }) => languages);

const extensionOf = (path: string): string => /\.(\w+)$/.exec(path)?.[1].toLowerCase() ?? '';

/** The container of a file that we check by its name alone. */
export function containerOfPath(path: string): Container | undefined {
  const extension = extensionOf(path);
  return CONTAINERS.find(({ extensions }) => extensions.includes(extension));
}

const containerOfLanguage = (languageId: string | undefined): Container | undefined =>
  CONTAINERS.find(({ languages }) => languages.some((language) => language === languageId));

/** Editors have language ids of their own, such as `gfm` or `text`, or send none. Then the extension decides. */
export function containerFor(languageId: string | undefined, path: string): Container {
  const [named, byPath] = [containerOfLanguage(languageId), containerOfPath(path)];
  // The language `fen` also takes in `.epd` files.
  if (named === FEN_LINES && byPath === EPD_LINES) return byPath;
  return named ?? byPath ?? SOURCE_CODE;
}

/** How many of a file's first lines say whether it holds FEN lines. */
const LINES_TO_TELL = 100;

/** For a file that the user names: FEN lines if its first line and most others begin with a placement. */
export function containerOfFile(path: string, source: TextSource): Container {
  const named = containerOfPath(path);
  if (named) return named;
  const records = firstLinesOf(source, LINES_TO_TELL).flatMap((line) => locateLine(line, wholeOf(line), FOUND) ?? []);
  const verdicts = records.map(({ text }) => findPlacements(text.slice(0, LONGEST_FEN)).next().value?.start === 0);
  return verdicts[0] && 2 * verdicts.filter(Boolean).length >= verdicts.length ? FEN_LINES : SOURCE_CODE;
}
