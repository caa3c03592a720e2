import type { Span } from '../../text/spans';

/** Finds headings, and among them those below which solutions are gathered. */

export interface Heading {
  start: number;
  title: string;
  gathersSolutions: boolean;
}

/** "Solutions" and "answers", in the languages whose moves we read. */
const SOLUTIONS =
  'solutions|answers|lösungen|oplossingen|soluciones|soluzioni|soluções|rozwiązania|řešení|megoldások|çözümler|решения|ответы|lösningar|løsninger|ratkaisut|lausnir|soluții|lahendused';
const NAMES_SOLUTIONS = new RegExp(`(?<!\\p{L})(?:${SOLUTIONS})(?!\\p{L})`, 'iu');

/** A heading after "#", one above a line of "=" or "-", or a line that holds only the word for solutions. */
const HEADING = new RegExp(
  String.raw`^#{1,6} (.*)|^(\S.{0,200})(?=(?:\r\n?|\n)(?:={3,}|-{3,})[ \t]*$)|^(?:[ \t>*_]|<\w+>){0,40}(${SOLUTIONS})(?:[ \t:.*_]|</\w+>){0,40}$`,
  'gimu',
);

export const hasHeading = (text: string): boolean => text.search(HEADING) >= 0;

export function headingsIn(text: string, span: Span): Heading[] {
  return Array.from(text.slice(span.start, span.end).matchAll(HEADING), (match) => {
    const title = match[1] ?? match[2] ?? match[3];
    return { start: span.start + match.index, title, gathersSolutions: NAMES_SOLUTIONS.test(title) };
  });
}
