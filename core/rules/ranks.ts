import { START_PLACEMENT } from '../chess/board';
import { readRanks } from '../fen/ranks';
import type { BadSlash, Fen, Rank } from '../fen/types';
import { covering, insert, replace, type Edit } from '../text';
import { counted } from '../words';
import { checkCharacters } from './characters';
import { shown } from './fixes';
import { checkRankLengths } from './rank-length';
import { problem, type Fix, type Problem, type Rule } from './rule';

/** Rules about the number of ranks and the slashes between them. */

const RANK_COUNT: Rule = {
  code: 'placement/rank-count',
  level: 'error',
  explanation: 'A placement has eight ranks, from rank 8 down to rank 1.',
  example: '4k3/8/8/8/8/8/4K3 w - - 0 1',
  fix: 'Adds or removes an empty rank.',
};

const SLASH: Rule = {
  code: 'placement/slash',
  level: 'error',
  explanation: 'One plain slash stands between two ranks, and nowhere else.',
  example: `${START_PLACEMENT}/ w KQkq - 0 1`,
  fix: 'Writes plain slashes where they belong.',
};

export const RANK_RULES = [RANK_COUNT, SLASH];

function badSlashes(slashes: BadSlash[], safe: boolean): Problem {
  const [first] = slashes;
  const message = !first.wanted
    ? 'This slash is one too many: slashes stand only between ranks.'
    : /^\s*\/\s*$/.test(first.text)
      ? 'No space belongs beside a slash: it would end the placement.'
      : `Ranks are separated by a plain slash, not by ${shown(first.text)}.`;
  const edits = slashes.map((slash) => replace(slash, slash.wanted));
  const title = first.wanted ? 'Write plain slashes' : 'Remove the slash';
  return problem(SLASH, first, message, { fixes: () => [{ title, edits, safe }] });
}

/** Slashes that are missing or surplus, if that is all that is wrong with the count. */
function misplacedSlash(ranks: Rank[]): Problem | undefined {
  const cuts: Edit[] = ranks.flatMap(({ cells, width }) =>
    width % 8
      ? []
      : cells.filter((cell) => cell.file > 0 && cell.file % 8 === 0).map(({ start }) => insert(start, '/')),
  );
  const wide = ranks.find(({ width }) => width > 8 && width % 8 === 0);
  if (wide && ranks.length + cuts.length === 8) {
    const message = `${cuts.length > 1 ? 'Slashes are' : 'A slash is'} missing: these ${wide.width} squares are ${wide.width / 8} ranks.`;
    return problem(SLASH, wide, message, {
      fixes: () => [{ title: cuts.length > 1 ? 'Insert the slashes' : 'Insert the slash', edits: cuts, safe: true }],
    });
  }
  const half = ranks.findIndex(({ width }, index) => width > 0 && width < 8 && width + ranks[index + 1]?.width === 8);
  if (ranks.length !== 9 || half < 0) return undefined;
  const slash = { start: ranks[half].end, end: ranks[half + 1].start };
  return problem(SLASH, slash, `This slash cuts rank ${8 - half} in two.`, {
    fixes: () => [{ title: 'Remove the slash', edits: [replace(slash, '')] }],
  });
}

function rankCountFixes(ranks: Rank[]): Fix[] {
  const isEmpty = (rank: Rank | undefined): boolean => rank?.cells.length === 1 && rank.width === 8;
  const firstEmpties = ranks.filter((rank, index) => isEmpty(rank) && !isEmpty(ranks[index - 1]));
  const number = (rank: Rank): number => 8 - ranks.indexOf(rank);
  if (ranks.length === 9) {
    return firstEmpties.map((rank) => {
      const index = ranks.indexOf(rank);
      const span = index ? { start: ranks[index - 1].end, end: rank.end } : { start: rank.start, end: ranks[1].start };
      return { title: `Remove the empty rank ${Math.max(number(rank), 1)}`, edits: [replace(span, '')] };
    });
  }
  if (ranks.length !== 7) return [];
  // One of a run of empty ranks is the easiest to lose.
  const places = firstEmpties.length ? firstEmpties : ranks.slice(1);
  return places.map((rank) => ({ title: `Insert an empty rank ${number(rank)}`, edits: [insert(rank.start, '8/')] }));
}

export function checkRanks(fen: Fen, problems: Problem[]): void {
  const { ranks, badSlashes: slashes } = readRanks(fen.text, fen.placement);
  if (slashes.length) problems.push(badSlashes(slashes, ranks.length === 8));
  checkCharacters(ranks, problems);
  const misplaced = ranks.length === 8 ? undefined : misplacedSlash(ranks);
  if (misplaced) {
    problems.push(misplaced);
    return;
  }
  if (ranks.length !== 8) {
    const message = `The placement has ${counted(ranks.length, 'rank')}, but a board has 8.`;
    const span = covering(ranks[0], ranks[ranks.length - 1]);
    problems.push(problem(RANK_COUNT, span, message, { fixes: () => rankCountFixes(ranks) }));
  }
  if (ranks.length <= 12) checkRankLengths(fen, ranks, problems);
}
