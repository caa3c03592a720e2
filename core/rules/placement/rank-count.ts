import { readRanks } from '../../fen/ranks';
import type { Fen, Rank } from '../../fen/types';
import { covering, insert, replace } from '../../text/spans';
import { counted } from '../../text/wording';
import { problem, type Fix, type Problem, type Rule } from '../rule';
import { checkCharacters } from './characters';
import { checkRankLengths } from './rank-length';
import { SLASH, badSlashes, misplacedSlash } from './slashes';

const RANK_COUNT: Rule = {
  code: 'placement/rank-count',
  level: 'error',
  explanation: 'A placement has eight ranks, from rank 8 down to rank 1.',
  example: '4k3/8/8/8/8/8/4K3 w - - 0 1',
  fix: 'Adds or removes an empty rank.',
};

export const RANK_RULES = [RANK_COUNT, SLASH];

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
  if (slashes.length) problems.push(badSlashes(slashes, fen.placement));
  const misplaced = misplacedSlash(ranks);
  const isExplained = (found: Problem): boolean =>
    misplaced !== undefined && misplaced.start <= found.start && found.end <= misplaced.end;
  problems.push(...checkCharacters(ranks).filter((found) => !isExplained(found)));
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
