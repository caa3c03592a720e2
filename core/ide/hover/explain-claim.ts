import { boardOf, sideName } from '../../chess/board';
import { solve } from '../../mate/solve';
import { arrowOf } from '../../pgn/moves';
import type { MateClaim } from '../../rules/mate/claim';
import { inMoves, lineInWords } from '../../rules/mate/wording';
import { list } from '../../text/wording';
import type { HoverContent } from './explanation';

/** A hover must come at once, so it searches for no longer than about a tenth of a second. */
const STEPS_OF_A_HOVER = 100_000;
const MOST_KEYS = 8;

/** The hover on a claim such as "mate in 2", which solves the position and shows the solution. */
export function hoverOnClaim({ start, end, moves, position, game }: MateClaim): HoverContent | undefined {
  if (moves < 0) return undefined;
  const { mate, noneWithin } = solve(position, STEPS_OF_A_HOVER, moves);
  const notation = game?.language.notation;
  const side = sideName(position.turn);
  const arrows = mate?.keys.map((key) => arrowOf(position, key));
  const hover = { start, end, picture: { board: boardOf(position), turn: position.turn, arrows } };
  if (!mate) {
    const sentence =
      noneWithin >= moves
        ? `${side} has no such mate.`
        : `The search has not got that far. There is no mate ${inMoves(noneWithin)}.`;
    return { ...hover, title: `Mate ${inMoves(moves)}`, sentences: [sentence] };
  }
  const keys = mate.keys.slice(0, MOST_KEYS).map((key) => lineInWords(position, [key], notation));
  const sentences = [
    `${keys.length > 1 ? 'Keys' : 'Key'}: ${list(keys)}`,
    ...(mate.line.length > 1 ? [`Main line: ${lineInWords(position, mate.line, notation)}`] : []),
  ];
  return { ...hover, title: `${side} mates ${inMoves(mate.moves)}`, sentences: [sentences.join('. ')] };
}
