import { manOfLetter } from '../chess/board';
import { matchAt, type Span, type Token } from '../text/spans';
import { isInvisible, plain } from './lookalikes';
import type { BadSlash, Cell, Fen, Placement, Rank, Ranks } from './types';

const SLASH = /\s*(?:\\+ ?\/|%2F|[/\\|／⁄∕])\s*(?:>\s*)*/iy;
const SPACE = /\s+(?:>\s*)*/y;
const isWrap = (text: string): boolean => /[\r\n]/.test(text);

const PLAIN_MEN = 'PNBRQKpnbrqk';
const isPlain = (character: string): boolean => (character >= '0' && character <= '9') || PLAIN_MEN.includes(character);

function readCell(text: string, start: number, file: number): Cell {
  const character = isPlain(text[start]) ? text[start] : String.fromCodePoint(text.codePointAt(start) ?? 0);
  const end = start + character.length;
  const cell: Cell = { start, end, text: character, kind: 'unknown', file, width: 1, man: 0, meant: undefined };
  const meant = isPlain(character) ? character : plain(character);
  if (meant !== character && /^[pnbrqk1-8]$/i.test(meant)) cell.meant = meant;
  if (meant.length === 1 && meant >= '0' && meant <= '9') {
    cell.kind = 'empty';
    cell.width = Number(meant);
  } else if (meant.length === 1 && PLAIN_MEN.includes(meant)) {
    cell.kind = 'man';
    cell.man = manOfLetter(meant);
    if (text[end] === '~') cell.end++;
  } else if (isInvisible(character)) {
    cell.kind = 'stray';
    cell.width = 0;
  }
  return cell;
}

export function readRanks(fullText: string, span: Span): Ranks {
  const text = fullText.slice(0, span.end);
  const openRank = (start: number): Rank => ({ start, end: start, cells: [], width: 0 });
  const ranks = [openRank(span.start)];
  const slashes: BadSlash[] = [];
  for (let at = span.start; at < span.end;) {
    const rank = ranks[ranks.length - 1];
    const mayBeGap = !isPlain(text[at]);
    const slash = mayBeGap ? matchAt(SLASH, text, at)?.[0] : undefined;
    const gap = slash ?? (mayBeGap ? matchAt(SPACE, text, at)?.[0] : undefined);
    if (gap === undefined) {
      const cell = readCell(text, at, rank.width);
      rank.cells.push(cell);
      rank.width += cell.width;
      at = rank.end = cell.end;
      continue;
    }
    const token = { start: at, end: at + gap.length, text: gap };
    at = token.end;
    if (slash !== undefined || rank.width === 8) {
      slashes.push({ start: token.start, end: token.end, text: gap, wanted: '/' });
      ranks.push(openRank(at));
    } else if (!isWrap(gap)) rank.cells.push({ ...token, kind: 'stray', file: rank.width, width: 0, man: 0 });
  }
  return withoutSurplusSlashes(ranks, slashes);
}

/** With eight real ranks, an empty one is only a slash too many. */
function withoutSurplusSlashes(ranks: Rank[], slashes: BadSlash[]): Ranks {
  const filled = ranks.filter((rank) => rank.cells.length > 0);
  if (filled.length === 8) {
    slashes.forEach((slash, index) => {
      if (ranks[index].cells.length === 0 || slash.start >= filled[7].end) slash.wanted = '';
    });
  }
  const isFine = ({ text, wanted }: BadSlash): boolean =>
    wanted === '/' && (text === '/' || (isWrap(text) && text.replace(/[\s>]/g, '') === '/'));
  return { ranks: filled.length === 8 ? filled : ranks, badSlashes: slashes.filter((slash) => !isFine(slash)) };
}

/** Fills the board from damaged ranks as far as they fit: ranks from the top, squares from the left. */
export function placementOf(read: Ranks, { start, end }: Span, pocket: Token | undefined): Placement {
  const { ranks } = read;
  const board = new Uint8Array(64);
  let knownRanks = 0;
  let promoted: number[] | undefined;
  ranks.slice(0, 8).forEach(({ cells, width }, index) => {
    const rank = 7 - index;
    for (const cell of cells) {
      if (cell.kind !== 'man' || cell.file > 7) continue;
      board[rank * 8 + cell.file] = cell.man;
      const hasTilde = cell.end - cell.start > cell.text.length;
      if (hasTilde) promoted = [...(promoted ?? []), rank * 8 + cell.file];
    }
    const isKnown = ranks.length === 8 && width === 8 && cells.every((cell) => cell.kind !== 'unknown');
    if (isKnown) knownRanks |= 1 << rank;
  });
  return { start, end, board, clean: false, knownRanks, pocket, promoted, ranks: read };
}

/** The placement's cells. The fast path does not make them, so they are read on first use and then kept. */
export const ranksOf = ({ text, placement }: Fen): Ranks => (placement.ranks ??= readRanks(text, placement));

/** The squares that a cell of the rank at `index` from the top stands for. */
export function squaresOfCell(cell: Cell, index: number): number[] {
  const files = Array.from({ length: cell.width }, (_, step) => cell.file + step).filter((file) => file < 8);
  return index < 8 ? files.map((file) => (7 - index) * 8 + file) : [];
}

/** The character that stands for a square. */
export const cellOfSquare = (ranks: readonly Rank[], square: number): Cell | undefined =>
  ranks[7 - (square >> 3)]?.cells.find(({ file, width }) => file <= (square & 7) && (square & 7) < file + width);
