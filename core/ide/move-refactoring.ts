import type { RangeEdit } from '../text/line-index';
import type { Refusal } from './board/types';

/** A refactoring on offer. Its edits may be as long as a whole game, so they are worked out only once it is chosen. */
export interface MoveRefactoring {
  title: string;
  edits(): RangeEdit[] | Refusal;
  /** The first edit ends in an empty comment, which the user goes on to fill. */
  opensComment?: boolean;
}
