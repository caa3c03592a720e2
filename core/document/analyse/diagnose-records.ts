import { boardOf } from '../../chess/board';
import { toBlockEdit } from '../../fen/located';
import type { FenRecord } from '../../fen/record';
import { isWhole } from '../../fen/types';
import { moveBefore, positionAfter, type Game } from '../../pgn/game';
import { diagnose } from '../../repair/diagnose';
import type { Evidence, Neighbour } from '../../repair/evidence';
import { afterPasteFixes, pasteRepair, type PasteRepair } from '../../repair/paste';
import { STRAY_TEXT } from '../../rules/record/whole-record';
import type { Fix, Problem } from '../../rules/rule';
import { flawlessPositionOn } from '../find/flawless';
import type { BlockContext } from '../split/context';
import { placedInBlock, type Analysis } from './analysis';
import { gameAt } from './stops';

/** Gives the problems of a block's records their fixes. It runs last, as repairs use nearby records and moves. */

const asNeighbour = ({ fen: { placement, turn } }: FenRecord): Neighbour | undefined =>
  isWhole(placement) ? { board: placement.board, turn } : undefined;

function nearestIn(lines: readonly string[] = []): Neighbour | undefined {
  for (const line of lines) {
    const position = flawlessPositionOn(line);
    if (position) return position;
  }
  return undefined;
}

/** The position that a game has reached at a FEN: at its comment, or after the last move for a tag. */
function reachedAt(game: Game, record: FenRecord): Neighbour[] {
  if (!game.isReplayed) return [];
  const isTag = record.located.policy.isDeclared;
  const lastMove = isTag ? game.moves.findLast(({ depth }) => depth === 0) : moveBefore(game, record.located.offset);
  const position = positionAfter(game, lastMove);
  return [{ board: boardOf(position), turn: position.turn }];
}

function evidenceFor(analysis: Analysis, index: number, context: BlockContext): Evidence {
  const { records } = analysis;
  const record = records[index];
  const game = gameAt(analysis, record.located.offset);
  if (game && game.startRecord !== record) return { neighbours: reachedAt(game, record), moves: [] };
  const [isFirst, isLast] = [index === 0, index === records.length - 1];
  const nearby = isFirst || isLast ? context.nearby?.() : undefined;
  const above = isFirst ? nearestIn(nearby?.above) : asNeighbour(records[index - 1]);
  const below = isLast ? nearestIn(nearby?.below) : asNeighbour(records[index + 1]);
  return { neighbours: [above, below].filter((found) => found !== undefined), moves: game?.writtenMoves ?? [] };
}

/** A large block's records outlive an edit. A cached diagnosis holds while the record keeps both neighbours. */
const DIAGNOSES = new WeakMap<FenRecord, { above: FenRecord; below: FenRecord; problems: readonly Problem[] }>();

/** For a pasted FEN in quotes, offers first the fixes that both remove the quotes and restore plain characters. */
function joinPasteFixes(text: string, quotes: Problem, record: FenRecord, paste: PasteRepair, placed: Problem[]): void {
  const unquoting = quotes.fixes?.().at(0);
  if (!unquoting) return;
  const wholes = paste.fixes.map((fix) => ({
    ...fix,
    edits: [...fix.edits.map((edit) => toBlockEdit(record.located, edit)), ...unquoting.edits],
    dropsWords: unquoting.dropsWords,
  }));
  const isPartial = (fix: Fix): boolean => wholes.some(({ title }) => title === fix.title);
  for (const found of [quotes, ...placed.filter(paste.mends)]) {
    const { fixes } = found;
    found.fixes = (most) => afterPasteFixes(wholes, fixes?.(most).filter((fix) => !isPartial(fix)) ?? [], text);
  }
}

export function diagnoseRecords(analysis: Analysis, text: string, context: BlockContext): void {
  const { records, memo, games } = analysis;
  const strays = analysis.problems.filter(({ rule }) => rule === STRAY_TEXT);
  const quotesOf = new Map(strays.map((found) => [found.record, found]));
  records.forEach((record, index) => {
    const quotes = quotesOf.get(record);
    const recordProblems = analysis.recordProblems?.get(record) ?? [];
    // A sound FEN in quotes may still owe its first capital to a word processor.
    if (recordProblems.length === 0 && !(quotes && /^[A-Z]/.test(record.fen.text))) return;
    const [above, below] = [records[index - 1], records[index + 1]];
    const isKept = memo && above && below && games.length === 0;
    const known = isKept ? DIAGNOSES.get(record) : undefined;
    const evidenceOf = (): Evidence => evidenceFor(analysis, index, context);
    const problems =
      known && known.above === above && known.below === below
        ? known.problems
        : diagnose(record, recordProblems, evidenceOf);
    if (isKept) DIAGNOSES.set(record, { above, below, problems });
    const placed = problems.map((found) => placedInBlock(found, record));
    const paste = quotes && pasteRepair(record, recordProblems, evidenceOf, text.slice(quotes.start, quotes.end));
    if (paste) joinPasteFixes(text, quotes, record, paste, placed);
    analysis.problems.push(...placed);
  });
}
