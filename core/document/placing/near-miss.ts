import { valueIn } from '../../fen/sections';
import { mainLineOf, type Game } from '../../pgn/game';
import { checkNearMiss } from '../../rules/pgn/comment-position';
import { isSound, toBlockProblem, type Analysis, type ChessFence } from '../analyse/analysis';
import { illustratedBy } from './narrator';
import type { Story } from './story';

/** A diagram may show an earlier position on purpose, so up to this many games that lead to the last are searched. */
const MOST_GAMES_BACK = 50;

function gamesLeadingTo(last: Game): Game[] {
  const games: Game[] = [];
  for (let game: Game | undefined = last; game && games.length < MOST_GAMES_BACK; game = game.continues?.moves)
    games.push(game);
  return games;
}

/** Flags a fence's first diagram if it is nearly, but not quite, where the moves directly above it have led. */
export function checkAgainstMovesAbove(analysis: Analysis, { diagrams: [diagram] }: ChessFence, story: Story): void {
  const { record } = diagram;
  const { game, remark } = story.justAbove ?? {};
  if (!record || !isSound(analysis, record) || !game?.isPlayedOut) return;
  const comment = `${remark} ${valueIn(diagram, 'caption')?.text ?? ''}`;
  const found = checkNearMiss({ record, comment }, game, mainLineOf(game).at(-1), gamesLeadingTo(game));
  if (!found || illustratedBy(story, record)) return;
  analysis.looksBack = true;
  analysis.noted.push(toBlockProblem(found, record));
}
