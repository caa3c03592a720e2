import { squaresOfCell } from '../../fen/ranks';
import type { Cell, Fen, Rank } from '../../fen/types';
import { covering, replace } from '../../text/spans';
import { counted } from '../../text/wording';
import { problem, type Problem, type Rule } from '../rule';
import { isUnknown } from './characters';

const RANK_LENGTH: Rule = {
  code: 'placement/rank-length',
  level: 'error',
  explanation: 'The pieces and the empty squares of a rank add up to eight.',
  example: '4k3/8/8/8/4P4/8/8/4K3 w - - 0 1',
  hasRepairs: true,
};

const TOUCHING_DIGITS: Rule = {
  code: 'placement/touching-digits',
  level: 'error',
  explanation: 'One digit counts each run of empty squares, so two digits never touch.',
  example: '4k3/8/8/44/8/8/8/4K3 w - - 0 1',
  fix: 'Adds the digits up.',
  hasRepairs: true,
};

export const RANK_LENGTH_RULES = [RANK_LENGTH, TOUCHING_DIGITS];

/** More ranks than this with the same slip probably have one cause, and are reported as one problem. */
const MOST_SEPARATE = 4;

const widthOf = (cells: readonly Cell[]): number => cells.reduce((sum, { width }) => sum + width, 0);

function digitRuns({ cells }: Rank): Cell[][] {
  const runs: Cell[][] = [];
  cells.forEach((cell, index) => {
    if (cell.kind !== 'empty') return;
    if (cells[index - 1]?.kind === 'empty') runs[runs.length - 1].push(cell);
    else runs.push([cell]);
  });
  return runs.filter((run) => run.length > 1);
}

function wrongLength(ranks: Rank[], rank: Rank): Problem {
  const index = ranks.indexOf(rank);
  const name = ranks.length === 8 ? `Rank ${8 - index}` : 'This rank';
  const lack = 8 - rank.width;
  const message = `${name} has ${counted(rank.width, 'square')}, ${Math.abs(lack)} too ${lack > 0 ? 'few' : 'many'}: its pieces and digits must add up to 8.`;
  // An empty rank has no text to mark but its slash.
  const span = rank.start < rank.end ? rank : { start: Math.max(rank.start - 1, 0), end: Math.max(rank.end, 1) };
  return problem(RANK_LENGTH, span, message, {
    squares: index < 8 ? Array.from({ length: 8 }, (_, file) => (7 - index) * 8 + file) : [],
  });
}

function touchingDigits(runs: { run: Cell[]; index: number }[]): Problem {
  const [{ run, index }] = runs;
  const edits = runs.map(({ run: cells }) => replace(covering(cells[0], cells[cells.length - 1]), `${widthOf(cells)}`));
  const message = `Two digits never touch: ${widthOf(run)} empty squares in a row are written ${widthOf(run)}.`;
  return problem(TOUCHING_DIGITS, edits[0], message, {
    squares: run.flatMap((cell) => squaresOfCell(cell, index)),
    fixes: () => [{ title: 'Add the digits up', edits, safe: true }],
  });
}

export function checkRankLengths(fen: Fen, ranks: Rank[], problems: Problem[]): void {
  // With fewer than eight ranks, the last one may still be being typed, so its length is not judged. Nor is that of a
  // rank with an unknown character, whose width is unknown.
  const judged = (ranks.length < 8 ? ranks.slice(0, -1) : ranks).filter(({ cells }) => !cells.some(isUnknown));
  const wrong = judged.filter(({ width }) => width !== 8 && (ranks.length <= 8 || width > 0));
  if (wrong.length <= MOST_SEPARATE) problems.push(...wrong.map((rank) => wrongLength(ranks, rank)));
  else {
    const message = `${wrong.length} ranks do not have 8 squares; the first has ${wrong[0].width}. If this is a variant, name it.`;
    problems.push(problem(RANK_LENGTH, wrong[0].start < wrong[0].end ? wrong[0] : fen.placement, message));
  }
  const runs = judged.flatMap((rank) =>
    rank.width === 8 ? digitRuns(rank).map((run) => ({ run, index: ranks.indexOf(rank) })) : [],
  );
  if (runs.length > MOST_SEPARATE) problems.push(touchingDigits(runs));
  else problems.push(...runs.map((run) => touchingDigits([run])));
}
