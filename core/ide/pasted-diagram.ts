import { STANDARD } from '../chess/variants';
import { findFens } from '../document/find/in-prose';
import { frontMatterEnd, offsetsInCodeSpans, structuresOf } from '../document/find/markdown-structure';
import { readRecord, spanOfRecord } from '../fen/record';
import { lineAround } from '../text/lines';
import { applyEdits, replace, wholeOf, type Span } from '../text/spans';

/** Turns a FEN that is pasted into Markdown into a `fen` fence. */

const LINK = /^https?:\/\/\S+$/i;

/** The lines inside the fence. Undefined unless the text is one FEN, or one link that holds a FEN. */
function bodyFor(pasted: string): string[] | undefined {
  const found = findFens(pasted, wholeOf(pasted));
  const record = found.length === 1 ? readRecord(found[0], {}) : undefined;
  if (!record) return undefined;
  const { start, end } = spanOfRecord(record);
  if (!LINK.test(pasted) && (start > 0 || end < pasted.length)) return undefined;
  const fen = record.fen.text.slice(0, record.fen.end).replace(/\s+/g, ' ');
  const { variant } = record.located;
  return variant && record.variant !== STANDARD ? [fen, `variant: ${variant}`] : [fen];
}

/** The indentation, quote marks and bullets with which a line begins. */
const MARKS = /^(?:[ \t>]|(?:[-*+]|\d{1,9}[.)])[ \t])*/;
const FOOTNOTE = /^\[\^[^\]\s]+\]:/;

/** What takes the place of `selection`: a fence on lines of its own. Undefined where no fence can stand. */
export function pastedDiagram(text: string, selection: Span, pasted: string): string | undefined {
  const body = bodyFor(pasted.trim());
  const { start, end } = selection;
  if (!body || start < frontMatterEnd(text) || offsetsInCodeSpans(text, [start]).size > 0) return undefined;
  if (structuresOf(text).some((taken) => taken.start <= end && start <= taken.end)) return undefined;

  const before = text.slice(lineAround(text, start).start, start);
  const after = text.slice(end, lineAround(text, end).end);
  const marks = MARKS.exec(before)?.[0] ?? '';
  const newLine = `\n${FOOTNOTE.test(before) ? '    ' : marks.replace(/[^\t>]/g, ' ')}`;
  const lead = marks === before ? '' : newLine;
  const fence = lead + ['```fen', ...body, '```'].join(newLine) + (after.trim() && newLine);
  // In indented code and in HTML, these lines would be no fence.
  const fences = structuresOf(applyEdits(text, [replace(selection, fence)]));
  const opening = start + lead.length;
  return fences.some((made) => made.start <= opening && opening < made.body.start) ? fence : undefined;
}
