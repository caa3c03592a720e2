import type { Connection } from 'vscode-languageserver';
import { labelsOf } from '../../core/ide';
import type { Documents } from '../documents';

/** Hints are given for at most this many lines, since some editors ask for the whole document and not the screen. */
const MOST_LINES = 2000;

export function serveInlayHints(connection: Connection, documents: Documents): void {
  connection.languages.inlayHint.on(async ({ textDocument, range: { start, end } }) => {
    const document = await documents.get(textDocument.uri, start);
    const wanted = document?.settings.inlayHints;
    if (!document || !(wanted?.ranks || wanted?.fields)) return [];
    const lastLine = Math.min(end.line, start.line + MOST_LINES);
    return [...document.blocksIn(start.line, lastLine)]
      .flatMap(({ analysis, lines }) =>
        analysis.records
          .flatMap((record) => labelsOf(record, wanted))
          .map(({ offset, text }) => ({ position: lines.toPosition(offset), label: text })),
      )
      .filter(({ position }) => start.line <= position.line && position.line <= lastLine);
  });
}
