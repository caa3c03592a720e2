import type { Arrow, Ink } from '../../chess/board';
import type { InFence } from '../../document/analyse/stops';
import { isRing, itemsOf, parseAnnotation, parseShape, writeCommentShape, writeShape } from '../../fen/drawing';
import type { KeyEntry } from '../../fen/fence-body';
import { commentOffset, commentsOn, shapeCommandsIn } from '../../pgn/comments';
import type { Game, MoveNode } from '../../pgn/game';
import { isBlankLine, lineAround, trimmed } from '../../text/lines';
import { insert, replace, tokenAt, tokenOf, type Edit, type Span, type Token } from '../../text/spans';
import type { Focus } from './focus';
import { newKey } from './new-key';
import type { Refusal } from './types';

/** Writes an arrow or a ring that was drawn on the board. As on Lichess, drawing it again takes it away. */

const NOWHERE = 'Arrows are kept in a fen fence or in a comment on a move, and this position has neither.';
const OTHERS_FENCE = 'The plug-in that owns this fence would not read that. Make it a fen fence.';

/** Finds the written shape that has the same squares, whatever its colour. */
function twinAmong(
  items: readonly Token[],
  { from, to }: Arrow,
  parse = parseShape,
): { item: Token; ink: Ink } | undefined {
  for (const item of items) {
    const shape = parse(item.text);
    if (shape?.from === from && shape.to === to) return { item, ink: shape.ink ?? 'green' };
  }
  return undefined;
}

/** Removes a list item with the separator after it, or the one before it if the item is the last. */
function removalOf(item: Token, items: readonly Token[]): Edit {
  const index = items.findIndex(({ start }) => start === item.start);
  const [previous, next] = [items[index - 1], items[index + 1]];
  return replace(
    next ? { start: item.start, end: next.start } : { start: previous?.end ?? item.start, end: item.end },
    '',
  );
}

function inComment(game: Game, move: MoveNode | undefined, shape: Arrow): Edit {
  const { text } = game;
  const written = writeCommentShape(shape);
  const name = isRing(shape) ? 'csl' : 'cal';
  const comments = commentsOn(game, move);
  const commands = comments.flatMap((comment) => shapeCommandsIn(text, comment).map((own) => ({ ...own, comment })));
  for (const command of commands) {
    const twin = twinAmong(command.items, shape);
    if (!twin) continue;
    if (twin.ink !== shape.ink) return replace(twin.item, written);
    return command.items.length > 1
      ? removalOf(twin.item, command.items)
      : removalOfCommand(text, command, command.comment);
  }
  const last = commands.findLast((command) => command.name === name)?.items.at(-1);
  if (last) return insert(last.end, `,${written}`);
  const command = `[%${name} ${written}]`;
  const comment = comments.find(({ start, end }) => text[start - 1] === '{' && text[end] === '}');
  if (comment)
    return insert(trimmed(text, comment).end, isBlankLine(tokenOf(text, comment).text) ? command : ` ${command}`);
  if (move) return insert(commentOffset(text, move), ` { ${command} }`);
  return insert(game.syntax.moves[0].start, `{ ${command} } `);
}

/** Removes a command such as `[%cal Ge2e4]`, and the comment too if it holds nothing else. */
function removalOfCommand(text: string, command: Span, comment: Span): Edit {
  const words = trimmed(text, comment);
  const isAlone = words.start === command.start && words.end === command.end;
  const hasBraces = text[comment.start - 1] === '{' && text[comment.end] === '}';
  const { start, end } = isAlone && hasBraces ? { start: comment.start - 1, end: comment.end + 1 } : command;
  const takesSpaceBefore = text[start - 1] === ' ' && (isAlone || start > words.start);
  return replace(takesSpaceBefore ? { start: start - 1, end } : { start, end: end + Number(text[end] === ' ') }, '');
}

/** Edits a fence's `arrows:` or `squares:`. `text` still has Markdown's `>` marks, which a new line must repeat. */
function inKeys(text: string, { fence, diagram }: InFence, fenOffset: number, shape: Arrow): Edit {
  const name = isRing(shape) ? 'squares' : 'arrows';
  const written = fence.language === 'fen' ? writeShape(shape) : writeShape({ ...shape, ink: undefined });
  const entries = diagram.own.filter(({ key }) => key.text === name);
  const [first] = fence.diagrams;
  const standsAboveFirst = (entry: KeyEntry): boolean =>
    entry.key.text === name && entry.key.start < (first.located?.offset ?? 0);
  for (const entry of entries) {
    const items = itemsOf(entry.value);
    const twin = twinAmong(items, shape);
    if (!twin) continue;
    if (twin.ink !== shape.ink) return replace(twin.item, written);
    const line = lineAround(text, entry.key.start);
    // A key above the first of several FENs stays even when it is empty, because its place there is what makes each key
    // of that name belong to the FEN below it, and not to the one above.
    const keepsLine =
      items.length > 1 ||
      text.slice(twin.item.end, line.end).trim() !== '' ||
      (fence.diagrams.length > 1 && standsAboveFirst(entry));
    return keepsLine
      ? removalOf(twin.item, items)
      : replace({ start: line.start - (text.startsWith('\r\n', line.start - 2) ? 2 : 1), end: line.end }, '');
  }
  const value = entries.at(-1)?.value;
  const last = value && itemsOf(value).at(-1);
  if (value && last) return insert(last.end, `${value.text.includes(',') ? ',' : ''} ${written}`);
  if (value)
    return insert(value.start + Number(value.text[0] === '['), text[value.start - 1] === ':' ? ` ${written}` : written);
  return newKey(text, { fence, diagram }, fenOffset, name, written);
}

function removalOfAnnotation({ diagram }: InFence, shape: Arrow): Edit | undefined {
  const items = itemsOf(diagram.own.find(({ key }) => key.text === 'annotations')?.value ?? tokenAt(0, ''));
  const twin = twinAmong(items, shape, parseAnnotation);
  return twin && removalOf(twin.item, items);
}

export function editsOfShape(
  text: string,
  { record, game, move, inFence, failedMove }: Focus,
  shape: Arrow,
): Edit[] | Refusal {
  const language = inFence?.fence.language;
  const isKeyed = inFence !== undefined && !inFence.fence.holdsGames;
  const isForeign = isKeyed && language !== 'fen';
  if (inFence && record && record === inFence.diagram.record) {
    const removal = removalOfAnnotation(inFence, shape);
    if (removal) return [removal];
    const isReadThere = !isForeign || (language === 'chess' && shape.ink === 'green');
    return isReadThere ? [inKeys(text, inFence, record.located.offset, shape)] : { refusal: OTHERS_FENCE };
  }
  if (
    game?.kind !== 'movetext' ||
    game.isInProse ||
    (record && record !== game.startRecord) ||
    failedMove !== undefined
  )
    return { refusal: NOWHERE };
  return isForeign ? { refusal: OTHERS_FENCE } : [inComment(game, move, shape)];
}
