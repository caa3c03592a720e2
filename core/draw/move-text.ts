import { mayHoldDirective } from '../document/split/directives';
import { commentOffset, withGlyphs, wordsOfComment } from '../pgn/comments';
import type { Game, MoveNode } from '../pgn/game';
import { FIGURINE, type Notation } from '../pgn/languages';
import { translated } from '../pgn/translate';
import type { Span } from '../text/spans';
import { escapeMarkup } from './markup';
import type { Style } from './picture';

/** A game's moves for a reader: as they are written, but without braces, commands and numeric glyphs. */

interface MoveTextPart {
  text: string;
  move?: MoveNode;
  isComment?: boolean;
  /** True if `text` is HTML from `afterMove`, which must not be escaped. */
  isInset?: boolean;
}

const plainOf = (text: string): string =>
  withGlyphs(text.replace(/^[ \t]*%.*|\[[%#][^\][]*\]/gm, '')).replace(/\s+/g, ' ');

export const shownMove = (written: string, notation: Notation, { figurines }: Style): string =>
  figurines ? translated(written, notation, FIGURINE) : written;

type HtmlOfMove = (move: MoveNode) => string;

function partsOfMoves({ text, movetext, moves, comments }: Game, style: Style, afterMove?: HtmlOfMove): MoveTextPart[] {
  const spans: (Span & { move?: MoveNode })[] = [
    ...moves.map((move) => ({ start: move.start, end: move.end, move })),
    ...comments.filter(({ start }) => start > movetext.start),
  ];
  const parts: MoveTextPart[] = [];
  let at = movetext.start;
  for (const { start, end, move } of spans.sort((a, b) => a.start - b.start)) {
    parts.push({ text: plainOf(text.slice(at, move ? start : start - 1)) });
    const written = text.slice(start, end);
    if (move) parts.push({ text: shownMove(written, move.notation, style), move });
    else parts.push({ text: mayHoldDirective(written) ? '' : ` ${wordsOfComment(written)} `, isComment: true });
    at = end + Number(!move && text[end] === '}');
    const inset = move && afterMove?.(move);
    if (!inset) continue;
    at = commentOffset(text, move);
    parts.push({ text: plainOf(text.slice(end, at)) }, { text: inset, isInset: true });
  }
  // The result `*` of an unfinished game tells a reader nothing.
  parts.push({ text: plainOf(text.slice(at, movetext.end)).replace(/\s*\*\s*$/, '') });
  return parts.filter((part) => part.text !== '' && !(part.isComment && part.text.trim() === ''));
}

export const movesAsText = (game: Game, style: Style, write = ({ text }: MoveTextPart): string => text): string =>
  partsOfMoves(game, style)
    .map(write)
    .join('')
    .replace(/\s+/g, ' ')
    .replace(/(?<=\() | (?=\))/g, '')
    .trim();

/** `attributesOf` returns extra attributes for a move's `<span>`, and `afterMove` returns HTML to put after a move. */
export function movesAsHtml(
  game: Game,
  style: Style,
  attributesOf: HtmlOfMove = () => '',
  afterMove?: HtmlOfMove,
): string {
  const parts = partsOfMoves(game, style, afterMove).map(({ text, move, isComment, isInset }) => {
    if (isInset) return text;
    if (move)
      return `<span class="fen-move${move.depth > 0 ? ' fen-aside' : ''}"${attributesOf(move)}>${escapeMarkup(text)}</span>`;
    // A no-break space keeps a move number on the same line as its move.
    return isComment ? `<i>${escapeMarkup(text)}</i>` : escapeMarkup(text).replace(/(?<=\d\.+) $/, '\u00a0');
  });
  return parts
    .join('')
    .replace(/\(\s*<i> /g, '(<i>')
    .replace(/ <\/i>\s*\)/g, '</i>)')
    .trim();
}
