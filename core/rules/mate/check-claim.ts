import type { Move } from 'chessops/types';
import { moveEquals } from 'chessops/util';
import { sideName } from '../../chess/board';
import { STEPS_OF_A_CLAIM, defenceWithin, judge, type Defence, type Judgement } from '../../mate/judge';
import { unlessSpent } from '../../mate/solve';
import { list } from '../../text/wording';
import { problem, related, type Fix, type Problem } from '../rule';
import { givenKeysOf, type MateClaim } from './claim';
import { MATE_RULES } from './mate-rules';
import { playProvedLine } from './proved-line';
import { inMoves, lineInWords } from './wording';

/**
 * Checks a claim such as "mate in two", and turns the search's verdict into a problem. A message names a key (the first
 * move of a mate) only if the text gives a solution itself, so that no puzzle is spoilt.
 */

const MOST_KEYS_NAMED = 4;

const written = ({ position, game }: MateClaim, ...line: Move[]): string =>
  lineInWords(position, line, game?.language.notation);

/** Says why `key` fails, in a sentence without its full stop, such as "After 1. Ra2 a6 there is no mate". */
function refutation(claim: MateClaim, key: Move, defence: Defence): string {
  if (defence === 'stalemate') return `${written(claim, key)} stalemates`;
  return claim.moves === 1
    ? `${written(claim, key)} is no mate`
    : `After ${written(claim, key, defence)} there is no mate${claim.moves > 2 ? ' in time' : ''}`;
}

/** A verdict is undefined if the claim is true, and `undecided` if the search has run out of steps. */
type ClaimVerdict = Problem | 'undecided' | undefined;

function checkMated(claim: MateClaim, repairs: () => Fix[]): ClaimVerdict {
  const { position, moves, group } = claim;
  const answer = unlessSpent(() => ({ defence: defenceWithin(position, -moves, { steps: STEPS_OF_A_CLAIM }) }));
  if (!answer) return 'undecided';
  const { defence } = answer;
  if (!defence) return undefined;
  const reason = defence === 'stalemate' ? 'it is stalemate' : `${written(claim, defence)} holds out longer`;
  const message = `${sideName(position.turn)} is not mated ${inMoves(-moves)}: ${reason}.`;
  return problem(MATE_RULES[group].falseMate, claim, message, {
    fixes: () => [...repairs(), ...(claim.removal ? [claim.removal] : [])],
  });
}

/**
 * Reports other keys that mate as quickly, unless the text has them as its solution or as a variation. If the text
 * gives no solution, the message only counts the keys.
 */
function secondKey(claim: MateClaim, { otherKeys }: Judgement): Problem | undefined {
  const { position, moves, group, game, after } = claim;
  const known = (after ?? game)?.children ?? [];
  const others = otherKeys.filter((key) => !known.some(({ move }) => move && moveEquals(move, key)));
  const rule = MATE_RULES[group].secondKey;
  if (givenKeysOf(claim).length === 0) {
    const message = `${sideName(position.turn)} has ${otherKeys.length} first moves that mate ${inMoves(moves)}.`;
    return otherKeys.length > 1 ? problem(rule, claim, message) : undefined;
  }
  const names = others.slice(0, MOST_KEYS_NAMED).map((key) => written(claim, key));
  if (others.length > names.length) names.push(`${others.length - names.length} more`);
  const message = `${list(names)} ${others.length > 1 ? 'mate' : 'mates'} ${inMoves(moves)} as well.`;
  return others.length > 0 ? problem(rule, claim, message) : undefined;
}

/** `repairs` returns the fixes that each correct one likely slip in the FEN, so that the claim becomes true. */
export function checkClaim(claim: MateClaim, repairs: () => Fix[]): ClaimVerdict {
  const { position, moves, group, game } = claim;
  if (moves < 0) return checkMated(claim, repairs);
  const rules = MATE_RULES[group];
  const given = givenKeysOf(claim).flatMap((node) => (node.move ? { node, move: node.move } : []));
  const judgement = judge(
    position,
    moves,
    given.map(({ move }) => move),
  );
  if (!judgement) return 'undecided';
  const { shortest, defences } = judgement;
  const failing = defences.findIndex(Boolean);
  const defence = defences[failing];
  const why = defence && refutation(claim, given[failing].move, defence);
  if (!shortest) {
    const message = `${sideName(position.turn)} has no mate ${inMoves(moves)}.${why ? ` ${why}.` : ''}`;
    return problem(rules.falseMate, claim, message, {
      fixes: () => [...repairs(), ...(claim.removal ? [claim.removal] : [])],
    });
  }
  const works = `${written(claim, shortest.key)} mates ${inMoves(shortest.moves)}`;
  if (why && game) {
    const { node } = given[failing];
    const fixes = (): Fix[] => {
      const proved = playProvedLine(claim, game, node, shortest);
      // If more than the key would have to change, one slip in the FEN is the likelier cause.
      return proved.isNeverInBulk ? [...repairs(), proved] : [proved, ...repairs()];
    };
    return problem(rules.wrongKey, node, `${why}; ${works}.`, { fixes, related: [related(claim, 'The claim')] });
  }
  if (shortest.moves === moves)
    return secondKey(claim, judgement) ?? (judgement.areKeysDecided ? undefined : 'undecided');
  const shorter = given.length > 0 ? works : `${sideName(position.turn)} mates ${inMoves(shortest.moves)}`;
  return problem(rules.shorterMate, claim, `There is a shorter mate: ${shorter}.`);
}
