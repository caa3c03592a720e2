import { FOUND } from '../fen/policy';
import { LONGEST_FEN } from '../fen/types';
import { wholeOf } from '../text/spans';
import { firstLinesOf, type TextSource } from '../text/text-source';
import type { Container } from './container';
import { EPD_LINES, FEN_LINES } from './containers/fen-lines';
import { MARKDOWN, MDX } from './containers/markdown';
import { NOTEBOOK } from './containers/notebook';
import { PGN } from './containers/pgn';
import { SOURCE_CODE } from './containers/source-code';
import { TABLE, headerIn } from './containers/table';
import { readRow } from './find/cells';
import { locateLine } from './find/on-a-line';
import { findPlacements } from './find/placements';

const CONTAINERS: readonly Container[] = [FEN_LINES, EPD_LINES, PGN, MARKDOWN, MDX, TABLE, NOTEBOOK];

const extensionOf = (path: string): string => /\.(\w+)$/.exec(path)?.[1].toLowerCase() ?? '';

/** The kinds that a folder is searched for. Others are checked if they are named, or included by `.fenrc.json`. */
export const SEARCHED_EXTENSIONS = ['fen', 'epd', 'pgn', 'md', 'markdown'];

export const isSearchedFor = (path: string): boolean => SEARCHED_EXTENSIONS.includes(extensionOf(path));

function containerOfPath(path: string): Container | undefined {
  const extension = extensionOf(path);
  return CONTAINERS.find(({ extensions }) => extensions.includes(extension));
}

const containerOfLanguage = (languageId: string | undefined): Container | undefined =>
  CONTAINERS.find(({ languages }) => languages.some((language) => language === languageId));

/** How many of a file's first lines say what it holds. */
const LINES_TO_TELL = 100;

function containerOfContent(lines: readonly string[]): Container {
  if (lines.at(0)?.startsWith('position startpos')) return FEN_LINES;
  const records = lines.flatMap((line) => locateLine(line, wholeOf(line), FOUND) ?? []);
  const verdicts = records.map(({ text }) => findPlacements(text.slice(0, LONGEST_FEN)).next().value?.start === 0);
  const opensWithRanks = verdicts[0] || /^[pnbrqk1-8]+\/[pnbrqk1-8]+\//i.test(records[0]?.text ?? '');
  if (opensWithRanks && 2 * verdicts.filter(Boolean).length >= verdicts.length) return FEN_LINES;
  if (/^\[(?:Event|Site|White|FEN|SetUp) "[^"]*"\]/.test(records[0]?.text ?? '')) return PGN;
  // Spreadsheets save a table with tabs as text.
  const isTable = lines.some((line, index) => {
    const columns = index + 1 < lines.length ? headerIn(line) : undefined;
    const cell = columns && readRow(lines[index + 1], 0, columns.separator).cells.at(columns.fens[0]);
    return (
      cell &&
      columns.separator === '\t' &&
      findPlacements(lines[index + 1].slice(cell.start, cell.end)).next().value?.start === 0
    );
  });
  return isTable ? TABLE : SOURCE_CODE;
}

/**
 * The language decides, if it is ours; editors also have ids of their own, such as `gfm` or `text`. Then the extension
 * does, and then the first lines.
 */
export function containerFor(languageId: string | undefined, path: string, source?: TextSource): Container {
  const [named, byPath] = [containerOfLanguage(languageId), containerOfPath(path)];
  // A language may take in several kinds of file, as `fen` does `.epd`.
  if (byPath?.languages.some((language) => language === languageId)) return byPath;
  return named ?? byPath ?? (source ? containerOfContent(firstLinesOf(source, LINES_TO_TELL)) : SOURCE_CODE);
}

/** Whether an editor checks such a file without being asked to. */
export const isCheckedUnasked = (languageId: string, path: string): boolean =>
  !containerFor(languageId, path).isCheckedOnRequest;
