import { isMarkdown } from '../document/containers/markdown';
import type { AnalysedBlock } from '../document/driver/live-document';
import type { Container } from '../document/split/container';
import { LONGEST_FEN } from '../fen/types';
import { isBlankLine, lineAround } from '../text/lines';
import { touches } from '../text/spans';
import { suggestBoards, suggestInFence, suggestInRecord, type Suggestion } from './completion';
import { moveSlotAt } from './moves/move-slot';
import { suggestMoves } from './moves/suggest-moves';

/** Closes the list once a suggestion is typed in full, so that the arrow keys move the cursor again. */
export const unlessFinished = (suggestions: Suggestion[], text: string, offset: number): Suggestion[] =>
  suggestions.some((one) => [one.text, one.label].includes(text.slice(one.start, offset))) ? [] : suggestions;

export function suggestAt(
  container: Container,
  analysed: Pick<AnalysedBlock, 'text' | 'analysis' | 'context'>,
  offset: number,
  isAsked: boolean,
): Suggestion[] {
  if (!isAsked && !container.suggestsUnasked) return [];
  const { text, analysis } = analysed;
  const slot = moveSlotAt(analysed, offset, isMarkdown(container));
  if (slot) return suggestMoves(text, slot);
  const line = lineAround(text, offset);
  if (container.linePolicy && isBlankLine(text.slice(line.start, line.end))) {
    return isAsked ? suggestBoards({ start: offset, end: offset }, container.linePolicy.fields === 'four') : [];
  }
  const record = analysis.records.findLast(({ located }) => located.offset <= offset && located.offset >= line.start);
  // A space after a placement in a comment rarely begins a field.
  const isNear =
    record && offset - record.located.offset <= LONGEST_FEN && (isAsked || record.located.policy.isDeclared);
  const inRecord = isNear ? suggestInRecord(record, text, offset) : [];
  const fence = analysis.fences.find(({ span, body }) => touches(body, offset) && line.start > span.start);
  const isOurs = fence?.language === 'fen' || /^[\s>]*(?:fen|notation):/.test(text.slice(line.start, offset));
  return fence && isOurs ? [...inRecord, ...suggestInFence(fence.text, offset)] : inRecord;
}
