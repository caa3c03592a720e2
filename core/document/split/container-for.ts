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

/**
 * A folder is searched for files with these extensions. Other files are checked only if the user names them, or if
 * `.fenrc.json` includes them.
 */
export const SEARCHED_EXTENSIONS = ['fen', 'epd', 'pgn', 'md', 'markdown'];

export const isSearchedFor = (path: string): boolean => SEARCHED_EXTENSIONS.includes(extensionOf(path));

function containerOfPath(path: string): Container | undefined {
  const extension = extensionOf(path);
  return CONTAINERS.find(({ extensions }) => extensions.includes(extension));
}

const containerOfLanguage = (languageId: string | undefined): Container | undefined =>
  CONTAINERS.find(({ languages }) => languages.some((language) => language === languageId));

/** If neither its language nor its extension tells what a file holds, this many of its first lines are read. */
const LINES_TO_TELL = 100;

/** A text counts as a list of FENs if one line in this many is a FEN, since each may have a caption and a solution. */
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

/** True if at least half the lines are rows with a FEN and UCI moves, as in an extract from Lichess's puzzles. */
function areRowsWithMoves(lines: readonly string[]): boolean {
  const rows = lines.filter(isRowWithMoves).length;
  return rows > 0 && 2 * rows >= lines.filter((line) => !isBlankLine(line)).length;
}

/** Returns the container that a file's first lines suggest, or undefined if they are no list of FENs, PGN or table. */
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
 * Chooses a file's container by its language id. If no container claims the id, as with an editor's own `gfm` or
 * `text`, the file's extension decides, and failing that its first lines.
 */
export function containerFor(languageId: string | undefined, path: string, source?: TextSource): Container {
  const [named, byPath] = [containerOfLanguage(languageId), containerOfPath(path)];
  // One language id may cover several containers, as `fen` covers both `.fen` and `.epd`. The extension then decides.
  if (byPath?.languages.some((language) => language === languageId)) return byPath;
  return named ?? byPath ?? containerOfOtherFile(languageId, extensionOf(path), source);
}

const NUMBERED = [...CONTAINERS, TEXT_LIST];

/**
 * Returns a number that stands for a container in a message to another thread. It is -1 for source code and plain text,
 * whose container the other thread works out from the path.
 */
export const numberOfContainer = (container: Container): number => NUMBERED.indexOf(container);

export const containerNumbered = (number: number, path: string): Container =>
  NUMBERED[number] ?? containerFor(undefined, path);

/** Whether an editor checks such a file without being asked to. */
export const isCheckedUnasked = (languageId: string, path: string): boolean =>
  !containerFor(languageId, path).isCheckedOnRequest;
