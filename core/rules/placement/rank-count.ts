import { ranksOf } from '../../fen/ranks';
import type { Fen } from '../../fen/types';
import { covering } from '../../text/spans';
import { counted } from '../../text/wording';
import { problem, type Problem, type Rule } from '../rule';
import { checkCharacters } from './characters';
import { checkRankLengths } from './rank-length';
import { SLASH, badSlashes, misplacedSlash } from './slashes';

const RANK_COUNT: Rule = {
  code: 'placement/rank-count',
  level: 'error',
  explanation: 'A placement has eight ranks, from rank 8 down to rank 1.',
  example: '4k3/8/8/8/8/8/4K3 w - - 0 1',
  hasRepairs: true,
};

export const RANK_RULES = [RANK_COUNT, SLASH];

export function checkRanks(fen: Fen, problems: Problem[]): void {
  const { ranks, badSlashes: slashes } = ranksOf(fen);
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
    problems.push(problem(RANK_COUNT, span, message));
  }
  if (ranks.length <= 12) checkRankLengths(fen, ranks, problems);
}
