import type { Position } from 'chessops/chess';
import { usualStart } from '../../chess/start-positions';
import { variantNamed } from '../../chess/variants';
import type { ChessFence } from '../../document/analyse/analysis';
import type { AnalysedBlock } from '../../document/driver/live-document';
import { GAME_LANGUAGES } from '../../document/find/fence-languages';
import { startNamed } from '../../document/placing/fence-origin';
import { storyAt } from '../../document/placing/narrator';
import { distinct, startsAt } from '../../document/placing/spots';
import type { Container } from '../../document/split/container';
import { notationOfText } from '../../draw/notation-of-text';
import { readKeysAbove, type FenceKey } from '../../fen/fence-body';
import { valueIn } from '../../fen/sections';
import { emptyGame, type Game } from '../../pgn/game';
import { IN_ENGLISH } from '../../pgn/game-language';
import { parseGames } from '../../pgn/syntax/parse';
import { tagNamed, type Tag } from '../../pgn/syntax/tags';
import { endBefore } from '../../pgn/syntax/tree';
import { promisesFen } from '../../rules/pgn/tag-rules';
import { endOfLine } from '../../text/lines';
import { touches, wholeOf } from '../../text/spans';
import { focusAt, type Focus, type Unknown } from './focus';

/**
 * The analysis finds no position in an empty PGN file or `pgn` fence. The panel still shows the starting position
 * there, so that the first move can be recorded.
 */

const valueOfKey = (fence: ChessFence | undefined, name: FenceKey): string | undefined =>
  fence?.diagrams.map((diagram) => valueIn(diagram, name)?.text).at(0);

/**
 * The starting position of an empty game. A fence without tags starts where the text above it has stopped, because its
 * moves will be read from there once they are written.
 */
function startOf(
  { analysis, context }: AnalysedBlock,
  fence: ChessFence | undefined,
  tags: readonly Tag[],
): Position | undefined {
  const variant = variantNamed(
    tagNamed(tags, 'Variant')?.value.text ?? valueOfKey(fence, 'variant') ?? context.variant ?? '',
  );
  const usual = variant && usualStart(variant);
  if (!fence || tags.length > 0) return usual;
  const story = storyAt(analysis, context, fence.span.start);
  const name = valueOfKey(fence, 'diagram');
  if (name) return startNamed(name, story, { number: undefined, words: [] }, usual)?.position ?? usual;
  const starts = distinct(
    story.readings.flatMap(
      ({ newDiagram, main }) => (newDiagram && startsAt(newDiagram, undefined).at(0)) ?? main ?? [],
    ),
  );
  if (starts.length !== 1 || (story.isPastHeading && starts[0].before)) return usual;
  return Object.assign(starts[0].position.clone(), { fullmoves: Math.floor(starts[0].ply / 2) + 1 });
}

function emptyGameAt(container: Container, analysed: AnalysedBlock, offset: number): Focus | undefined {
  const { analysis, context } = analysed;
  const fence = analysis.fences.find(
    ({ body, span }) => touches(body, offset) && offset > endOfLine(analysed.text, span.start),
  );
  const isPgn = fence ? GAME_LANGUAGES.includes(fence.language) : container.languages.includes('pgn');
  const hasPosition = fence ? fence.diagrams.some(({ located }) => located) : analysis.games.length > 0;
  if (!isPgn || hasPosition) return undefined;
  const text = fence?.text ?? analysed.text;
  const games = fence ? readKeysAbove(text, fence.body).games : wholeOf(text);
  const [syntax] = parseGames(text, games);
  const { tags, moves, stray, comments, next } = syntax;
  const result = moves[0].text === '*' ? moves[0] : undefined;
  const isEmpty = !next && !stray && moves.length === (result ? 2 : 1) && comments.at(-1)?.isClosed !== false;
  if (!isEmpty || offset < games.start || tagNamed(tags, 'FEN') || promisesFen(tags)) return undefined;

  const start = endOfLine(text, Math.max(offset, endBefore(moves[0])));
  const notation = notationOfText(context, valueOfKey(fence, 'notation'));
  const game: Game = {
    ...emptyGame(start, tags, undefined, startOf(analysed, fence, tags)),
    ...{ syntax, text: syntax.text, result, movetext: { start: tags.at(-1)?.end ?? games.start, end: games.end } },
    language: { ...IN_ENGLISH, notation, clues: { isInMarkdown: fence !== undefined } },
  };
  return game.isReplayed ? { start, game } : undefined;
}

/** What the panel shows for a cursor in a block. */
export const focusIn = (container: Container, analysed: AnalysedBlock, offset: number): Focus | Unknown | undefined =>
  emptyGameAt(container, analysed, offset) ?? focusAt(analysed.analysis, analysed.text, offset);
