import { hashOf } from '../text/hash';
import { firstLineEndIn } from '../text/lines';
import type { Publication } from './job';

/** The source note is an exported file's last line. It tells a later export the file's source, and if it was edited. */

export interface ExportSource {
  /** The source's file name. */
  name: string;
  /** A hash of the path from the export to the source. The path itself would publish the names of private folders. */
  place: string;
}

const SOURCE_NOTE =
  /^(?:<!-- |\[\/\/\]: # ")Exported by FEN Language Support from (\S*), place (\w+), checksum (\w+)(?: -->|")\n$/;

/** Git may change the line ends of a file that nobody has edited. */
export const withPlainLineEnds = (text: string): string => text.replace(/\r\n?/g, '\n');

/**
 * Returns the export's text with the source note as its last line. A page gets an HTML comment. A Markdown copy, which
 * is the only export that has `images`, gets an unused link definition, since some sites would show an HTML comment.
 */
export function withSourceNote({ text, images }: Publication, { name, place }: ExportSource): string {
  const lineEnd = firstLineEndIn(text) ?? '\n';
  const body = text + lineEnd + (/[\r\n]$/.test(text) ? '' : lineEnd);
  const checksum = hashOf(withPlainLineEnds(body));
  const words = `Exported by FEN Language Support from ${encodeURIComponent(name)}, place ${place}, checksum ${checksum}`;
  return body + (images ? `[//]: # "${words}"` : `<!-- ${words} -->`) + lineEnd;
}

/**
 * Returns the source that a file's last line names, or undefined if that line is no source note or the file has been
 * edited since its export. `text` must have "\n" line ends. The source's name is returned still URL-encoded.
 */
export function exportSourceOf(text: string): ExportSource | undefined {
  const start = text.lastIndexOf('\n', text.length - 2) + 1;
  const [, name, place, checksum] = SOURCE_NOTE.exec(text.slice(start)) ?? [];
  return checksum && checksum === hashOf(text.slice(0, start)) ? { name, place } : undefined;
}
