import { holdsMoves } from '../../fen/fence-body';
import { valueIn } from '../../fen/sections';
import type { Game } from '../../pgn/game';
import { ENGLISH, isForeign, type Notation } from '../../pgn/languages';
import { endOfLine, firstLineEndIn, isBlankLine, lineAround, skipBlanks } from '../../text/lines';
import { insert, replace, touches, type Edit } from '../../text/spans';
import { lineAbove } from '../split/container';
import type { BlockContext } from '../split/context';
import { isSitesOwn, type Analysis, type ChessFence } from './analysis';

/**
 * Inserts a key on a new line above the one at `offset`. In a quoted fence, the ">" marks are copied from the opening
 * line, because `text` has those of the body blanked.
 */
export function keyAbove({ text, span }: ChessFence, offset: number, entry: string): Edit {
  const marks = /^[^`~]*>/.exec(text.slice(span.start, endOfLine(text, span.start)))?.[0].replace(/[^\s>]/g, ' ') ?? '';
  const indent = text.slice(lineAround(text, offset).start + marks.length, offset);
  return insert(offset, entry + (firstLineEndIn(text) ?? '\n') + marks + indent);
}

/** A comment holds for the rest of a PGN file, so a second one above the next game takes it back. */
function commentsAround({ games }: Analysis, game: Game, code: string, isLast: boolean): Edit[] {
  const { text, start } = game;
  const [line, lineEnd] = [lineAround(text, start), firstLineEndIn(text) ?? '\n'];
  if (games.some((other) => other !== game) || !isBlankLine(text.slice(line.start, start))) return [];
  const comment = lineAbove(text, line.start, `% fen-notation: ${code}`, lineEnd);
  return isLast ? [comment] : [comment, insert(text.length, `% fen-notation: auto${lineEnd}`)];
}

/** Names the language of one game: by a key in its fence, or by comments in a PGN file. */
export function namingEdits(
  analysis: Analysis,
  game: Game,
  notation: Notation,
  { nearby }: Pick<BlockContext, 'nearby'>,
): Edit[] {
  const { code } = isForeign(notation) ? notation : ENGLISH;
  const fence = analysis.fences.find(({ body }) => touches(body, game.movetext.end));
  const diagram = fence?.diagrams.find(({ games }) => games.includes(game));
  if (!fence || !diagram) return commentsAround(analysis, game, code, !nearby?.().below.length);
  // A key holds for all games of its diagram.
  if (diagram.games.length > 1 || isSitesOwn(fence)) return [];
  const named = valueIn({ ...diagram, shared: [] }, 'notation');
  if (named) return [replace(named, code)];
  const firstLine = diagram.own.find(holdsMoves)?.key.start ?? skipBlanks(fence.text, fence.body.start);
  return [keyAbove(fence, firstLine, `notation: ${code}`)];
}
