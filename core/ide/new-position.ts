import { START_PLACEMENT } from '../chess/board';
import { insert, lineAround, lineSpans, type Edit } from '../text/spans';

export const START_FEN = `${START_PLACEMENT} w KQkq - 0 1`;

const ROSTER = { Event: '?', Site: '?', Date: '????.??.??', Round: '?', White: '?', Black: '?', Result: '*' };

/** A PGN game without moves. */
export function newGame(fen: string, variant?: string): string {
  const tags = Object.entries({ ...ROSTER, ...(variant && { Variant: variant }), SetUp: '1', FEN: fen });
  const lines = tags.map(([name, value]) => `[${name} "${value.replace(/["\\]/g, '\\$&')}"]`);
  return `${lines.join('\n')}\n\n*\n`;
}

/** The end of the line at `offset`; inside a fenced code block, the end of the line that closes it. */
function lineEndOutsideFence(text: string, offset: number): number {
  let opener: string | undefined;
  for (const { start, end } of lineSpans(text)) {
    const [, marker, info] = /^[\s>]*(`{3,}|~{3,})([^`]*)$/.exec(text.slice(start, end)) ?? [];
    if (opener === undefined) opener = marker;
    else if (marker?.startsWith(opener) && info.trim() === '') opener = undefined;
    if (end >= offset && opener === undefined) return end;
  }
  return text.length;
}

function onOwnLine(text: string, lineEnd: number, addition: string, gap: string): Edit {
  return insert(lineEnd, lineAround(text, lineEnd).start === lineEnd ? addition : gap + addition);
}

/** Adds the start position near `offset`, in the form that `kind`, a language or `epd`, has for one. */
export function newPosition(kind: string, text: string, offset: number): Edit {
  switch (kind) {
    case 'fen':
      return onOwnLine(text, lineAround(text, offset).end, START_FEN, '\n');
    case 'epd':
      return onOwnLine(text, lineAround(text, offset).end, `${START_PLACEMENT} w KQkq -`, '\n');
    case 'markdown':
      return onOwnLine(text, lineEndOutsideFence(text, offset), `\`\`\`fen\n${START_FEN}\n\`\`\``, '\n\n');
    case 'pgn': {
      // At the end, where it cannot split a game.
      const lineEnds = text.slice(text.trimEnd().length).match(/\r\n?|\n/g)?.length ?? 0;
      return insert(text.length, '\n'.repeat(text.trim() ? Math.max(2 - lineEnds, 0) : 0) + newGame(START_FEN));
    }
    default:
      return insert(offset, START_FEN);
  }
}
