import { analyseBlock, type BlockAnalysis } from '../../document/analyse/analyse-block';
import type { Container } from '../../document/split/container';
import { mainLineOf, type Game } from '../../pgn/game';
import { tagNamed } from '../../pgn/syntax/tags';
import { isPly } from '../../pgn/syntax/tree';
import { forcedResultOf } from '../../rules/pgn/results';
import { changeTo } from '../../rules/shared';
import { applyEdits, composedEdits, insert, type Edit } from '../../text/spans';
import { offsetAfter } from './movetext';
import type { MovesEdit } from './types';

/** Keeps a game's result and its PlyCount tag in step with its main line, whatever edit has changed that line. */

const hasWholeMainLine = (game: Game): boolean =>
  game.isPlayedOut || (game.isReplayed && !game.syntax.moves.some(isPly));

const resultOnBoard = (game: Game): string | undefined => forcedResultOf(game, mainLineOf(game).at(-1))?.outcome;

/**
 * The edits that bring the result and PlyCount of the edited game `after` up to date. A new mate or stalemate sets the
 * result, and removing one resets that result to "*". Any other result, such as a resignation, stays.
 */
function endingEdits(before: Game | undefined, after: Game): Edit[] {
  const [was, is] = [before && hasWholeMainLine(before) ? resultOnBoard(before) : undefined, resultOnBoard(after)];
  const tag = tagNamed(after.tags, 'Result')?.value;
  const stated = [tag, after.result].filter((token) => token !== undefined);
  const outdated = is === was ? [] : stated.filter(({ text }) => is !== undefined || text === was);
  const edits = outdated.flatMap((token) => changeTo(token, is ?? '*').edits);
  const [count, plies] = [tagNamed(after.tags, 'PlyCount')?.value, mainLineOf(after).length];
  if (count && plies !== (before && mainLineOf(before).length)) edits.push(...changeTo(count, String(plies)).edits);
  const isFirstInFile = !after.language.clues.isInMarkdown && before?.moves.length === 0 && after.moves.length > 0;
  if (isFirstInFile && !after.result)
    edits.push(insert(mainLineOf(after)[plies - 1].end, ` ${is ?? tag?.text ?? '*'}`));
  return edits;
}

/** The game that an edit has begun, as it does below a `fen:` key that had no moves. */
function gameBegunBy(games: readonly Game[], [{ start, text }]: readonly Edit[]): Game | undefined {
  return games.find(({ moves }) => moves.length > 0 && moves[0].start >= start && moves[0].start < start + text.length);
}

/** Adds to the edits of a game's moves those of its result and its PlyCount. */
export function withResultInStep(
  container: Container,
  block: BlockAnalysis,
  game: Game | undefined,
  change: MovesEdit,
): MovesEdit {
  if (game?.isInProse || change.edits.length === 0) return change;
  const edited = analyseBlock(container, applyEdits(block.text, change.edits), block.context);
  const after = game ? edited.games.at(block.analysis.games.indexOf(game)) : gameBegunBy(edited.games, change.edits);
  const further = after?.kind === 'movetext' && hasWholeMainLine(after) ? endingEdits(game, after) : [];
  return { edits: composedEdits(change.edits, further), cursor: offsetAfter(further, change.cursor) };
}
