import { usualStart } from '../../chess/start-positions';
import { variantNamed } from '../../chess/variants';
import type { FenRecord } from '../../fen/record';
import type { Game } from '../../pgn/game';
import { areLegalFrom, mayHaveJustBeenPlayed } from '../../pgn/leading-up';
import type { MoveList } from '../../pgn/move-list';
import { UCI, playWritten } from '../../pgn/moves';
import { readLists, leadingMovesIn } from '../../pgn/written-list';
import type { Token } from '../../text/spans';
import { listNamed, namesOutcome, type ListName } from '../find/list-names';
import { addLists, gameFrom } from './add-lists';
import { emptyAnalysis, type Analysis } from './analysis';

/** The moves that a table's row or a JSON object has beside its FEN. */

export interface Listed {
  name: ListName;
  value: Token;
}

/** If this many more plies are legal from the usual start than from the FEN, the moves lead up to the FEN. */
const PLIES_OF_AN_OPENING = 4;

const textsIn = (value: Token): string[] => leadingMovesIn(value).map(({ text }) => text);

/**
 * True if a list holds the moves that led to the FEN, and not moves to be played from it. `alone` is the game that
 * results from playing only this list from the FEN.
 */
function leadsUpToFen(record: FenRecord, alone: Game, { name, value }: Listed): boolean {
  const moves = textsIn(value);
  const usual = record.variant && usualStart(record.variant);
  const isOpening = name === 'Moves' || moves.length >= PLIES_OF_AN_OPENING;
  if (usual && isOpening && areLegalFrom(usual, moves.slice(0, alone.moves.length + PLIES_OF_AN_OPENING))) return true;
  const last = moves.at(-1) ?? '';
  // A last move such as "e2e4" names no piece and often fits by chance, so it counts only if no move can be played.
  const mayEndInFen = name === 'Moves' && alone.isReplayed && (alone.moves.length === 0 || !UCI.test(last));
  return mayEndInFen && mayHaveJustBeenPlayed(alone.initial, last);
}

/**
 * True if a list starts from another position than the FEN's. It may be played after a move in another cell of its row,
 * or it may be the best move that should have been played instead of the move that led to the FEN.
 */
function belongsToOtherMove({ initial }: Game, { name, value }: Listed, row: readonly Token[]): boolean {
  return row.some((other) => {
    const move = other.start === value.start ? undefined : textsIn(other).at(0);
    if (move === undefined) return false;
    const after = initial.clone();
    if (playWritten(after, move)) return areLegalFrom(after, textsIn(value));
    return name === 'bm' && mayHaveJustBeenPlayed(initial, move);
  });
}

function startsElsewhere(record: FenRecord, game: Game, list: MoveList, listed: Listed, row: () => Token[]): boolean {
  const trial = emptyAnalysis();
  const alone = { ...gameFrom(trial, record), isReplayed: game.isReplayed };
  addLists(trial, alone, [list]);
  if (!alone.isReplayed) return leadsUpToFen(record, alone, listed);
  return trial.noted.length > 0 && (leadsUpToFen(record, alone, listed) || belongsToOtherMove(alone, listed, row()));
}

/** Adds one game with those of the lists that start from the FEN. `row` gives all values beside it. */
export function addListed(analysis: Analysis, record: FenRecord, all: readonly Listed[], row: () => Token[]): void {
  const game = gameFrom(analysis, record);
  const { notation, fileLanguage } = record.context;
  const lists = readLists(all, game.initial, { named: notation, isInMarkdown: false, ofFile: fileLanguage });
  const known = analysis.noted.length;
  const read = lists.filter((list) => list !== undefined);
  if (read.length === 0) return;
  addLists(analysis, game, read);
  if (game.isReplayed && analysis.noted.length === known) return;
  const own = read.filter((list) => !startsElsewhere(record, game, list, all[lists.indexOf(list)], row));
  if (own.length === read.length) return;
  analysis.games.pop();
  analysis.noted.length = known;
  if (own.length > 0) addLists(analysis, gameFrom(analysis, record), own);
}

/** A cell under its column's name, or a value under its key. */
export interface NamedCell {
  /** The column's name or the key, as `plainName` gives it. */
  name: string;
  value: Token;
  /** The FENs that were found in it. */
  records: readonly FenRecord[];
}

/**
 * Adds the moves beside a FEN in an object or in a row of a Markdown table. Nothing is added if there are several FENs,
 * since we cannot tell which of them the moves start from.
 */
export function addNamedCells(analysis: Analysis, fields: readonly NamedCell[]): void {
  const holders = fields.filter(({ records }) => records.length > 0);
  if (holders.length !== 1 || holders[0].records.length > 1 || namesOutcome(holders[0].name)) return;
  const [record] = holders[0].records;
  // The FEN was read without regard to a `variant` cell. If the two differ, the moves would get the wrong rules.
  const variant = fields.find(({ name }) => name === 'variant')?.value.text.trim();
  if (variant && variantNamed(variant)?.rules !== record.variant?.rules) return;
  const others = fields.filter((field) => field !== holders[0]);
  const listed = others.flatMap(({ name, value }) => {
    const list = listNamed(name);
    return list ? { name: list, value } : [];
  });
  if (listed.length > 0 && gameFrom(analysis, record).isReplayed)
    addListed(analysis, record, listed, () => others.map(({ value }) => value));
}
