import { sideName } from '../chess/board';
import type { Analysis } from '../document/analyse/analysis';
import { givenNameOf, spanOfRecord, type FenRecord } from '../fen/record';
import { writeFen } from '../fen/write';
import { annotatedLabelOf } from '../pgn/comments';
import { isListBesideFen, labelOf, type Game } from '../pgn/game';
import { parseGames } from '../pgn/syntax/parse';
import { shallowest, variationsIn } from '../pgn/syntax/variations';
import { lastIndexUpTo } from '../text/binary-search';
import { wholeOf, type Span } from '../text/spans';

export interface OutlineEntry extends Span {
  kind: 'game' | 'variation' | 'position';
  name: string;
  detail: string;
  children: OutlineEntry[];
}

const LONGEST_NAME = 100;

/** The name that the text gives the position, or else whose move it is. */
function nameOf(record: FenRecord): string {
  const { fen } = record;
  const given = givenNameOf(record).slice(0, LONGEST_NAME);
  const move = fen.fullmove?.valid && Number(fen.fullmove.text) > 1 ? `, move ${fen.fullmove.text}` : '';
  return given || (fen.turn ? `${sideName(fen.turn)} to move${move}` : 'Position');
}

/** An editor asks for the outline after every edit, so a large game lists only its upper levels. */
const MOST_VARIATIONS = 500;
/** VS Code itself shows no more folding ranges than this by default. */
const MOST_FOLDS = 5000;

/**
 * The outline entries of a game's variations. Each is named by its first move, and is nested under the line that it
 * branches off from.
 */
function branchesOf(game: Game): OutlineEntry[] {
  const { moves } = game;
  const levels: OutlineEntry[][] = [[]];
  for (const { start, end, depth } of shallowest(variationsIn(game.syntax.moves), MOST_VARIATIONS)) {
    const first = moves[lastIndexUpTo(moves.length, (index) => moves[index].start, start) + 1];
    const entry: OutlineEntry = { start, end, kind: 'variation', name: '', detail: '', children: [] };
    levels[depth] = entry.children;
    if (!first || first.start > end) continue;
    const [main] = (first.parent ?? game).children;
    const detail = main === first ? '' : `instead of ${labelOf(main)}`;
    levels[depth - 1]?.push({ ...entry, name: annotatedLabelOf(game, first), detail });
  }
  return levels[0];
}

const inTextOrder = (a: Span, b: Span): number => a.start - b.start;

/** The spans that can be folded in a block of PGN, which are its games and their variations. */
export const foldsOf = (text: string): Span[] =>
  parseGames(text, wholeOf(text))
    .filter(({ tags, moves }) => tags.length > 0 || moves.length > 1)
    .flatMap((game) => [game, ...shallowest(variationsIn(game.moves), MOST_FOLDS)])
    .map(({ start, end }) => ({ start, end }));

/** A block's games with the variations and positions in them, and the positions outside games. */
export function outlineOf({ records, games }: Analysis): OutlineEntry[] {
  const entries = games
    .filter((game) => !isListBesideFen(game) && !game.isInProse)
    .map((game): OutlineEntry => ({
      start: game.start,
      end: game.end,
      kind: 'game',
      name: game.title.trim() || 'Game',
      detail: '',
      children: branchesOf(game),
    }));
  const loose: OutlineEntry[] = [];
  for (const record of records.filter(({ fen }) => fen.text.slice(0, fen.end).includes('/'))) {
    const span = spanOfRecord(record);
    const game = entries.find(({ start, end }) => start <= span.start && span.end <= end);
    const detail = writeFen(record.fen, false).slice(0, LONGEST_NAME);
    (game?.children ?? loose).push({ ...span, kind: 'position', name: nameOf(record), detail, children: [] });
  }
  for (const { children } of entries) children.sort(inTextOrder);
  return [...entries, ...loose].sort(inTextOrder);
}
