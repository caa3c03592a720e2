import { usualStart } from '../../chess/start-positions';
import { variantNamed } from '../../chess/variants';
import type { AnalysedBlock } from '../../document/edits/live-analysis';
import { GAME_LANGUAGES } from '../../document/find/fence-languages';
import type { Container } from '../../document/split/container';
import { notationOfText } from '../../draw/notation-of-text';
import { readKeysAbove } from '../../fen/fence-body';
import { valueIn } from '../../fen/sections';
import { emptyGame } from '../../pgn/game';
import { IN_ENGLISH } from '../../pgn/reading';
import { endOfLine, isBlankLine } from '../../text/lines';
import { tokenAt, tokenOf, touches, wholeOf } from '../../text/spans';
import { focusAt, type Focus, type Unknown } from './focus';

/** An empty PGN file or `pgn` fence has no game for the analysis. The panel shows one, so that moves can be recorded. */
function emptyGameAt(container: Container, analysed: AnalysedBlock, offset: number): Focus | undefined {
  const { analysis, context } = analysed;
  const fence = analysis.fences.find(
    ({ body, span }) => touches(body, offset) && offset > endOfLine(analysed.text, span.start),
  );
  const isPgn = fence ? GAME_LANGUAGES.includes(fence.language) : container.languages.includes('pgn');
  if (!isPgn || fence?.diagrams.some(({ located }) => located)) return undefined;
  const text = fence?.text ?? analysed.text;
  const movetext = fence ? readKeysAbove(text, fence.body).games : wholeOf(text);
  const written = tokenOf(text, movetext).text;
  if (offset < movetext.start || !isBlankLine(written.replace('*', ''))) return undefined;
  const keyed = (name: 'variant' | 'notation'): string | undefined =>
    fence?.diagrams.map((diagram) => valueIn(diagram, name)?.text).at(0);
  const variant = variantNamed(keyed('variant') ?? context.variant ?? '');
  const game = emptyGame(endOfLine(text, offset), [], undefined, variant && usualStart(variant));
  const result = written.includes('*') ? tokenAt(movetext.start + written.indexOf('*'), '*') : undefined;
  const notation = notationOfText(context, keyed('notation'));
  const reading = { ...IN_ENGLISH, notation, clues: { isFence: fence !== undefined } };
  return game.isReplayed ? { start: game.start, game: { ...game, text, movetext, result, reading } } : undefined;
}

/** What the panel shows for a cursor in a block. */
export const focusIn = (container: Container, analysed: AnalysedBlock, offset: number): Focus | Unknown | undefined =>
  emptyGameAt(container, analysed, offset) ?? focusAt(analysed.analysis, analysed.text, offset);
