import { legalMovesOf } from '../../chess/legal-moves';
import { isWon, meantMoves, type MeantMove } from '../../pgn/meant-moves';
import { playAsFarAsLegal } from '../../pgn/moves';
import { whyNot } from '../../pgn/why-not';
import { placingBy, type Attempt, type Placing } from './place';
import { plyIn } from './spots';
import type { RunToPlace } from './steps';
import type { Spot, Story } from './story';

/**
 * Decides whether a run that can be played in full nowhere has a slip, that is, a wrong move or sign, or belongs to a
 * position that is not known.
 */

/**
 * True if another move in place of the one that fails lets the rest be played, or gives the mate that its "#" claims.
 */
function isOneSlip({ way, tip, count }: Attempt, words: readonly string[]): boolean {
  const [slip, ...rest] = words.slice(count);
  // A lone move that is illegal in a new game may solve a puzzle shown in a picture, but "Mf3" is wrong anywhere.
  const isNoMove = whyNot(tip.position, slip).kind === 'unreadable';
  const hasWitnesses = way.step === 'new game' ? isNoMove || words.length > 1 : words.length > 2;
  const mends = ({ after }: MeantMove): boolean =>
    slip.endsWith('#') ? isWon(after) : hasWitnesses && playAsFarAsLegal(after.clone(), rest) === rest.length;
  return meantMoves(tip.position, slip, rest).some(mends);
}

/**
 * True if the moves can be played once the move before them is replaced, as prose often does in words:
 * "Had Black taken back". A run of fewer than three plies does not count, since it would fit by chance.
 */
function fitsAfterOtherMove({ before }: Spot, words: readonly string[]): boolean {
  if (!before || words.length < 3) return false;
  return legalMovesOf(before.position).some((move) => {
    const position = before.position.clone();
    position.play(move);
    return playAsFarAsLegal(position, words) === words.length;
  });
}

function isConvincing(attempt: Attempt, { isMarked, words }: RunToPlace, { isPastHeading }: Story): boolean {
  const { way, count } = attempt;
  const { step, start } = way;
  if (start.diagram?.isPlayable === false || (count < words.length && fitsAfterOtherMove(start, words))) return false;
  // A heading may begin another opening, whose first moves could be played here as well.
  if (isPastHeading && start.before) return count === words.length && isMarked && step === 'continuation';
  if (count >= 2) return true;
  if (!isMarked || step === 'branch' || step === 'mention') return false;
  const hasItsNumber = step === 'continuation' || (start.ply > 1 && start.ply === plyIn(start.position));
  return hasItsNumber || (step === 'diagram' && count > 0) || (count < words.length && isOneSlip(attempt, words));
}

/**
 * Places a run as far as its wrong move, if the attempts that get furthest are convincing and agree on one start.
 * Otherwise `placing` is returned as it is.
 */
export function placeUpToSlip(story: Story, run: RunToPlace, placing: Placing): Placing {
  const tried = placing.tried.filter(({ way }) => way.step !== 'mention');
  const most = Math.max(...tried.map(({ count }) => count));
  const convincing = tried.filter((attempt) => attempt.count === most && isConvincing(attempt, run, story));
  const slipped = placingBy(convincing, placing);
  return slipped.start ? slipped : placing;
}
