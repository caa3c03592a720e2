import type { Analysis } from '../document/block-analysis';
import type { Container } from '../document/container';
import { isFenFile } from '../document/container-for';
import { EPD_LINES } from '../document/containers/fen-lines';
import { MARKDOWN, fencesOf, isKeyed, unquoted } from '../document/containers/markdown';
import { LONGEST_FEN } from '../fen/types';
import { isBlankLine, lineAround, touches } from '../text/spans';
import { suggestBoards, suggestInFence, suggestInRecord, type Suggestion } from './completion';

/**
 * Unless the user asks, only `.fen`, `.epd` and `.pgn` files get suggestions. There the extension's defaults keep Enter
 * from accepting one; Markdown's settings are not ours to change.
 */
export function suggestAt(
  container: Container,
  text: string,
  analysis: Analysis,
  offset: number,
  isAsked: boolean,
): Suggestion[] {
  if (!isAsked && container === MARKDOWN) return [];
  const line = lineAround(text, offset);
  if (isFenFile(container) && isBlankLine(text.slice(line.start, line.end))) {
    return isAsked ? suggestBoards({ start: offset, end: offset }, container === EPD_LINES) : [];
  }
  const record = analysis.records.findLast(({ located }) => located.offset <= offset && located.offset >= line.start);
  const isNear =
    record && offset - record.located.offset <= LONGEST_FEN && (isAsked || record.located.form !== 'found');
  const inRecord = isNear ? suggestInRecord(record, text, offset) : [];
  const fence = container === MARKDOWN ? fencesOf(text).find(({ body }) => touches(body, offset)) : undefined;
  // In another plug-in's fence, only the value of `fen:` is ours.
  const isOurs = fence?.language === 'fen' || /^[\s>]*fen:/.test(text.slice(line.start, offset));
  const isInBody = fence && isKeyed(fence) && isOurs && line.start > fence.start;
  return isInBody ? [...inRecord, ...suggestInFence(unquoted(text, fence), offset)] : inRecord;
}
