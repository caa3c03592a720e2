import { holdsMoves } from '../../fen/fence-body';
import { valueIn } from '../../fen/sections';
import type { Game } from '../../pgn/game';
import { ENGLISH, isForeign, type Notation } from '../../pgn/languages';
import { endOfLine, firstLineEndIn, isBlankLine, lineAround, skipBlanks } from '../../text/lines';
import { insert, replace, touches, type Edit } from '../../text/spans';
import { lineAbove } from '../split/container';
import type { Analysis, ChessFence } from './analysis';

/** A new key above the line at `offset`. It takes its quote marks from the opening line, where they are not blanked. */
export function keyAbove({ text, span }: ChessFence, offset: number, entry: string): Edit {
  const marks = /^[^`~]*>/.exec(text.slice(span.start, endOfLine(text, span.start)))?.[0].replace(/[^\s>]/g, ' ') ?? '';
  const indent = text.slice(lineAround(text, offset).start + marks.length, offset);
  return insert(offset, entry + (firstLineEndIn(text) ?? '\n') + marks + indent);
}

/** Names a game's language: by a key in its fence, or by a comment above it in a PGN file. */
export function namingEdits({ fences }: Analysis, game: Game, notation: Notation): Edit[] {
  const { code } = isForeign(notation) ? notation : ENGLISH;
  const fence = fences.find(({ body }) => touches(body, game.movetext.end));
  const diagram = fence?.diagrams.find(({ games }) => games.includes(game));
  if (!fence || !diagram) {
    const { text, start } = game;
    const line = lineAround(text, start);
    const comment = lineAbove(text, line.start, `% fen-notation: ${code}`, firstLineEndIn(text) ?? '\n');
    return isBlankLine(text.slice(line.start, start)) ? [comment] : [];
  }
  const named = valueIn({ ...diagram, shared: [] }, 'notation');
  if (named) return [replace(named, code)];
  const firstLine = diagram.own.find(holdsMoves)?.key.start ?? skipBlanks(fence.text, fence.body.start);
  return [keyAbove(fence, firstLine, `notation: ${code}`)];
}
