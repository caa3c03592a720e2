import { valueIn } from '../../fen/sections';
import type { Game } from '../../pgn/game';
import { checkNearMiss } from '../../rules/pgn/comment-position';
import { isSound, placedInBlock, type Analysis, type ChessFence } from '../analyse/analysis';
import type { KnownLine } from './known';
import type { Recollection } from './recollection';

/** A diagram may show an earlier position, in one of so many lines that lead up to the last. */
const MOST_LINES_BACK = 50;

function gamesLeadingTo(line: KnownLine): Game[] {
  const games: Game[] = [];
  for (let at: KnownLine | undefined = line; at && games.length < MOST_LINES_BACK; at = at.from?.line)
    games.push(at.game);
  return games;
}

/** Flags a fence's first diagram if it is nearly, but not quite, where the moves directly above it have led. */
export function checkAgainstMovesAbove(
  analysis: Analysis,
  { diagrams: [diagram] }: ChessFence,
  known: Recollection,
): void {
  const { record } = diagram;
  if (!record || !isSound(analysis, record)) return;
  const above = known.justAbove();
  const line = above.at(-1);
  if (line?.kind !== 'line' || !line.game.isPlayedOut) return;
  const games = [
    ...gamesLeadingTo(line),
    ...above.slice(-MOST_LINES_BACK).flatMap((entry) => (entry.kind === 'line' ? entry.game : [])),
  ];
  const comment = `${line.remark} ${valueIn(diagram, 'caption')?.text ?? ''}`;
  const found = checkNearMiss({ record, comment }, line.game, line.last, games);
  if (found) analysis.noted.push(placedInBlock(found, record));
}
