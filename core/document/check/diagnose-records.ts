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
import type { BlockAnalysis } from '../analyse/analyse-block';
import { toBlockProblem, type Analysis } from '../analyse/analysis';
import { gameAt } from '../analyse/stops';
import { flawlessPositionOn } from '../find/flawless';
import type { BlockContext } from '../split/context';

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
  return { neighbours: [above, below].filter((found) => found !== undefined), moves: game?.mainLineWords ?? [] };
}

/** For a pasted FEN in quotes, offers first the fixes that both remove the quotes and restore plain characters. */
function withPasteFixes(text: string, quotes: Problem, record: FenRecord, paste: PasteRepair, found: Problem): Problem {
  const unquoting = quotes.fixes?.().at(0);
  if (!unquoting) return found;
  const wholes = paste.fixes.map((fix) => ({
    ...fix,
    edits: [...fix.edits.map((edit) => toBlockEdit(record.located, edit)), ...unquoting.edits],
    isNeverInBulk: unquoting.isNeverInBulk,
  }));
  const isPartial = (fix: Fix): boolean => wholes.some(({ title }) => title === fix.title);
  const fixes = (most?: number): Fix[] =>
    afterPasteFixes(wholes, found.fixes?.(most).filter((fix) => !isPartial(fix)) ?? [], text);
  return { ...found, fixes };
}

/**
 * Returns `others`, the block's problems from elsewhere, followed by the problems of its records with their fixes.
 * `faults` has each record's problems as the rules found them, before any repair.
 */
export function diagnoseRecords(
  { analysis, text, context }: BlockAnalysis,
  faults: ReadonlyMap<FenRecord, Problem[]> | undefined,
  others: readonly Problem[],
): Problem[] {
  const problems = [...others];
  const quotesAt = new Map(others.flatMap(({ rule, record }, index) => (rule === STRAY_TEXT ? [[record, index]] : [])));
  analysis.records.forEach((record, index) => {
    const at = quotesAt.get(record) ?? -1;
    const quotes = at < 0 ? undefined : others[at];
    const own = faults?.get(record) ?? [];
    // A FEN in quotes is examined even if it is sound, as a word processor may have capitalised its first letter.
    if (own.length === 0 && !(quotes && /^[A-Z]/.test(record.fen.text))) return;
    const evidenceOf = (): Evidence => evidenceFor(analysis, index, context);
    const paste = quotes && pasteRepair(record, own, evidenceOf, text.slice(quotes.start, quotes.end));
    if (paste) problems[at] = withPasteFixes(text, quotes, record, paste, quotes);
    for (const found of diagnose(record, own, evidenceOf)) {
      const placed = toBlockProblem(found, record);
      problems.push(quotes && paste?.mends(placed) ? withPasteFixes(text, quotes, record, paste, placed) : placed);
    }
  });
  return problems;
}
