import type { Block } from '../../document/driver/blocks';
import type { AnalysedBlock, LiveDocument } from '../../document/driver/live-document';
import { continuationOf, mainLineOf, type Game, type MoveNode } from '../../pgn/game';
import { BlockLines, type Point } from '../../text/line-index';
import { startOfGame } from './focus';
import type { Step } from './types';

/** In Markdown, one line of play may be spread over many runs and fences. These steps lead from one to the next. */

interface GameInBlock {
  game: Game;
  block: Block;
}

/** The search ahead ends after this many blocks, and `last` then leads only so far. */
const MOST_BLOCKS_AHEAD = 200;

const gamesIn = (document: LiveDocument, block: Block): GameInBlock[] =>
  document.analysisOf(block).games.map((game) => ({ game, block }));

/** The games that lead up to one, from the nearest to the first. */
function gamesBefore(document: LiveDocument, { block }: AnalysedBlock, game: Game): GameInBlock[] {
  const found: GameInBlock[] = [];
  let sought = game.continues?.moves;
  for (const other of sought ? [block, ...document.blocks.above(block)] : []) {
    const { games } = document.analysisOf(other);
    for (; sought && games.includes(sought); sought = sought.continues?.moves)
      found.push({ game: sought, block: other });
    if (!sought) break;
  }
  return found;
}

/**
 * The chain of games that continue `game`, each from the last move of the one before. Sidelines are skipped, unless
 * `game` is one itself.
 */
function gamesAfter(document: LiveDocument, { index }: AnalysedBlock, game: Game): GameInBlock[] {
  const isAside = game.continues?.isSideline === true;
  const found: GameInBlock[] = [];
  let last = mainLineOf(game).at(-1);
  for (const block of document.blocks.all.slice(index, index + 1 + (isAside ? 0 : MOST_BLOCKS_AHEAD))) {
    for (const later of gamesIn(document, block)) {
      const { continues, moves } = later.game;
      if (!last || continues?.after !== last || moves.length === 0 || (continues.isSideline && !isAside)) continue;
      found.push(later);
      last = mainLineOf(later.game).at(-1);
    }
  }
  return found;
}

/**
 * Where the cursor goes for the steps that lead out of this game into another run or fence. These override the steps of
 * `gameSteps`. The whole document must already have been split into blocks.
 */
export function lineSteps(
  document: LiveDocument,
  analysed: AnalysedBlock,
  game: Game,
  move: MoveNode | undefined,
): Partial<Record<Step, Point>> {
  if (!document.container.hasStory || game.moves.length === 0) return {};
  const pointIn = ({ block }: GameInBlock, offset: number): Point =>
    new BlockLines(document.blocks.linesOf(block), block.line).toPosition(offset);
  const steps: Partial<Record<Step, Point>> = {};

  const before = gamesBefore(document, analysed, game);
  const first = before.at(-1);
  if (first) steps.first = pointIn(first, startOfGame(first.game));
  const isAtOpening = game.isInProse ? !move?.parent : !move;
  if (first && isAtOpening && game.continues?.after) steps.back = pointIn(before[0], game.continues.after.start);

  const after = game.isPlayedOut && !move?.depth ? gamesAfter(document, analysed, game) : [];
  const [next, last] = [after.at(0), after.at(-1)];
  if (next && !continuationOf(move ?? game)) steps.forward = pointIn(next, next.game.moves[0].start);
  if (last) steps.last = pointIn(last, (mainLineOf(last.game).at(-1) ?? last.game).start);
  return steps;
}
