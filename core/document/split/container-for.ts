import { FOUND } from '../../fen/policy';
import { isBlankLine } from '../../text/lines';
import { wholeOf } from '../../text/spans';
import { firstLinesOf, type TextSource } from '../../text/text-source';
import { EPD_LINES, FEN_LINES } from '../containers/fen-lines';
import { MARKDOWN, MDX } from '../containers/markdown';
import { NOTEBOOK } from '../containers/notebook';
import { hasObjects, withObjects } from '../containers/objects';
import { PGN } from '../containers/pgn';
import { PLAIN_TEXT, SOURCE_CODE, sourceCodeIn } from '../containers/source-code';
import { TABLE, headerIn, isRowWithMoves } from '../containers/table';
import { TEXT_LIST } from '../containers/text-list';
import { readRow } from '../find/cells';
import { beginsWithRanks, locateLine } from '../find/on-a-line';
import { findPlacements } from '../find/placements';
import type { Container } from './container';
import { extensionOf } from './file-names';

const CONTAINERS: readonly Container[] = [FEN_LINES, EPD_LINES, PGN, MARKDOWN, MDX, TABLE, NOTEBOOK];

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

/** A list may give each FEN a caption and a solution. */
const LINES_PER_LISTED_FEN = 3;
const PLAIN_EXTENSIONS = ['txt', 'text', 'log'];

const UCI_POSITION = /^\s*position\s+(?:fen|startpos)\b/;

/** Spreadsheets save a table with tabs as text. */
const isTableWithTabs = (lines: readonly string[]): boolean =>
  lines.some((line, index) => {
    const columns = index + 1 < lines.length ? headerIn(line) : undefined;
    const cell = columns && readRow(lines[index + 1], 0, columns.separator).cells.at(columns.fens[0]);
    return (
      cell &&
      columns.separator === '\t' &&
      findPlacements(lines[index + 1].slice(cell.start, cell.end)).next().value?.start === 0
    );
  });

/** Rows that were cut from Lichess's puzzles, and saved as text. */
function areRowsWithMoves(lines: readonly string[]): boolean {
  const rows = lines.filter(isRowWithMoves).length;
  return rows > 0 && 2 * rows >= lines.filter((line) => !isBlankLine(line)).length;
}

/** Undefined for text that is neither a list of positions, nor PGN, nor a table. */
function containerOfContent(lines: readonly string[]): Container | undefined {
  const written = lines.filter((line) => UCI_POSITION.test(line) || locateLine(line, wholeOf(line), FOUND));
  const arePositions = written.map((line) => UCI_POSITION.test(line) || beginsWithRanks(line.trimStart()));
  const [first, count] = [arePositions.indexOf(true), arePositions.filter(Boolean).length];
  const isLog = first >= 0 && UCI_POSITION.test(written[first]) && count < written.length;
  if (first === 0 && !isLog && 2 * count >= written.length) return FEN_LINES;
  if (/^\s*\[(?:Event|Site|White|FEN|SetUp) "[^"]*"\]/.test(written.at(0) ?? '')) return PGN;
  if (isTableWithTabs(lines)) return TABLE;
  return isLog || (count > 0 && LINES_PER_LISTED_FEN * count >= written.length - first) ? TEXT_LIST : undefined;
}

function containerOfOtherFile(languageId: string | undefined, extension: string, source?: TextSource): Container {
  const lines = source ? firstLinesOf(source, LINES_TO_TELL) : [];
  const byContent = source && containerOfContent(lines);
  const code = sourceCodeIn(languageId, extension);
  const isCode = code !== undefined || hasObjects(languageId, extension);
  // Source code is never a `TEXT_LIST`: its FEN lines are a string, and the last may end in the closing quotes.
  if (byContent && !(isCode && byContent === TEXT_LIST)) return byContent;
  if (!isCode && areRowsWithMoves(lines)) return TABLE;
  if (hasObjects(languageId, extension)) return withObjects(code ?? SOURCE_CODE);
  return code ?? (PLAIN_EXTENSIONS.includes(extension) ? PLAIN_TEXT : SOURCE_CODE);
}

/**
 * The language decides, if it is ours; editors also have ids of their own, such as `gfm` or `text`. Then the extension
 * does, and then the first lines.
 */
export function containerFor(languageId: string | undefined, path: string, source?: TextSource): Container {
  const [named, byPath] = [containerOfLanguage(languageId), containerOfPath(path)];
  // A language may take in several kinds of file, as `fen` does `.epd`.
  if (byPath?.languages.some((language) => language === languageId)) return byPath;
  return named ?? byPath ?? containerOfOtherFile(languageId, extensionOf(path), source);
}

const NUMBERED = [...CONTAINERS, TEXT_LIST];

/** Names a file's container to another thread. It is -1 for one that follows from the path alone. */
export const numberOfContainer = (container: Container): number => NUMBERED.indexOf(container);

export const containerNumbered = (number: number, path: string): Container =>
  NUMBERED[number] ?? containerFor(undefined, path);

/** Whether an editor checks such a file without being asked to. */
export const isCheckedUnasked = (languageId: string, path: string): boolean =>
  !containerFor(languageId, path).isCheckedOnRequest;
