import type { Span } from '../../text/spans';
import type { Landmark } from './known';

/** "Solutions" and "answers", in the languages whose moves we read. */
const SOLUTIONS =
  'solutions|answers|lösungen|oplossingen|soluciones|soluzioni|soluções|rozwiązania|řešení|megoldások|çözümler|решения|ответы|lösningar|løsninger|ratkaisut|lausnir';

/** A heading, or a line of a few words that announces the solutions. */
const LANDMARK = new RegExp(
  String.raw`^(?:(?=.{0,50}$).*?(?<!\p{L})(${SOLUTIONS})(?!\p{L})|#{1,6} |(?<=\S[ \t]*(?:\r\n?|\n))(?:={3,}|-{3,})[ \t]*$)`,
  'gimu',
);

export const hasLandmark = (text: string): boolean => text.search(LANDMARK) >= 0;

export function landmarksIn(text: string, span: Span): { start: number; landmark: Landmark }[] {
  return Array.from(text.slice(span.start, span.end).matchAll(LANDMARK), ({ 1: solutions, index }) => ({
    start: span.start + index,
    landmark: { kind: solutions ? 'solutions' : 'heading' },
  }));
}
