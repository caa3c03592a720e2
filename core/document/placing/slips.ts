import { legalMovesOf } from '../../chess/legal-moves';
import { isWon, meantMoves, type MeantMove } from '../../pgn/meant-moves';
import { playAsFarAsLegal } from '../../pgn/moves';
import { whyNot } from '../../pgn/why-not';
import { placingBy, type Attempt, type Placing } from './place';
import { plyIn } from './spots';
import type { RunToPlace } from './steps';
import type { Spot, Story } from './story';

/** Decides whether a run that fits nowhere in full has a slip, or belongs to a position that is not known. */

/** Whether some other move in place of the one that fails lets the rest be played, or gives the mate that it claims. */
function isOneSlip({ way, tip, count }: Attempt, words: readonly string[]): boolean {
  const [slip, ...rest] = words.slice(count);
  // One move that is illegal at the start may solve a pictured puzzle, but "Mf3" is wrong anywhere.
  const isNoMove = whyNot(tip.position, slip).kind === 'unreadable';
  const hasWitnesses = way.step === 'new game' ? isNoMove || words.length > 1 : words.length > 2;
  const mends = ({ after }: MeantMove): boolean =>
    slip.endsWith('#') ? isWon(after) : hasWitnesses && playAsFarAsLegal(after.clone(), rest) === rest.length;
  return meantMoves(tip.position, slip, rest).some(mends);
}

/** Prose often names another last move in words: "Had Black taken back". Fewer than three plies fit after one by chance. */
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

/** The run is placed up to its slip if the ways that lead furthest have one start, and it surely belongs there. */
export function placeUpToSlip(story: Story, run: RunToPlace, placing: Placing): Placing {
  const tried = placing.tried.filter(({ way }) => way.step !== 'mention');
  const most = Math.max(...tried.map(({ count }) => count));
  const convincing = tried.filter((attempt) => attempt.count === most && isConvincing(attempt, run, story));
  const slipped = placingBy(convincing, placing);
  return slipped.start ? slipped : placing;
}
