import { Hover, MarkdownString, Range, languages, type Diagnostic, type Position, type Uri } from 'vscode';
import { escapeMarkup, smallBoardSvg, svgDataUri } from '../../core/draw';
import { fromPlainPicture, type Legend } from '../../core/ide';
import { wrapped } from '../../core/text';
import { sameAs, type Branch, type Elsewhere, type HoverAnswer } from '../../protocol/server';
import { toRange } from '../ranges';
import { styleFor } from '../settings';
/** The board's height in pixels. It is less below a diagnostic, or the Quick Fix link would scroll out of sight. */
const BOARD_HEIGHT = { alone: 144, belowDiagnostic: 104 };
/** VS Code would let the text make the hover as wide as the editor, so we break its lines ourselves. */
const COLUMNS = 42;

const GO_TO = 'fen.goTo';
const POINTED_AT = 'background-color:var(--vscode-editor-findMatchHighlightBackground);';

/** Wraps and escapes a text as HTML, which keeps a document's words from being read as Markdown. */
const inLines = (text: string): string => wrapped(text, COLUMNS).map(escapeMarkup).join('<br>');

/** A rank on one line, with the character under the pointer marked. */
function rankLine({ title, rows }: Legend): string {
  const cells = rows.map(({ text, isPointedAt }) =>
    isPointedAt ? `<span style="${POINTED_AT}"><strong>${escapeMarkup(text)}</strong></span>` : escapeMarkup(text),
  );
  return `${escapeMarkup(title)}: <code>${cells.join('')}</code>`;
}

function linksTo(elsewhere: Elsewhere): string {
  function link({ label, target }: Branch): string {
    const address = `command:${GO_TO}?${encodeURIComponent(JSON.stringify([{ uri: elsewhere.uri, position: target }]))}`;
    return `<br><a href="${escapeMarkup(address)}">${escapeMarkup(label)}</a>`;
  }
  return sameAs(elsewhere, link);
}

/** A hover lists a diagnostic's related places. Two or more are mostly squares, which the board marks anyway. */
export function withoutListOfSquares(diagnostic: Diagnostic): Diagnostic {
  if ((diagnostic.relatedInformation?.length ?? 0) > 1) diagnostic.relatedInformation = undefined;
  return diagnostic;
}

/** Lays out a small board with a title and up to two sentences. The sentences are left out below a diagnostic. */
export function layOutHover(answer: HoverAnswer, uri: Uri, position: Position): Hover {
  const { title, legend, sentences, fen, elsewhere, notice, picture } = answer;
  // VS Code also shows the diagnostics that are one character away.
  const near = new Range(position.translate(0, position.character > 0 ? -1 : 0), position.translate(0, 1));
  const hasDiagnostic = languages.getDiagnostics(uri).some(({ range }) => range.intersection(near));
  const height = hasDiagnostic ? BOARD_HEIGHT.belowDiagnostic : BOARD_HEIGHT.alone;
  const image = picture && svgDataUri(smallBoardSvg(fromPlainPicture(picture), styleFor(uri), height));
  const board = image ? `<td><img alt="Board" height="${height}" src="${image}"></td><td>&nbsp;</td>` : '';
  const details = hasDiagnostic ? [] : [...sentences.slice(0, 2).map(inLines), elsewhere && linksTo(elsewhere)];
  const paragraphs = [`<strong>${inLines(title)}</strong>`, legend && rankLine(legend), ...details];
  const below = [
    fen && !hasDiagnostic && `<code>${escapeMarkup(fen)}</code>`,
    notice && `<em>${escapeMarkup(notice)}</em>`,
  ];
  const [beside, under] = [paragraphs, below].map((parts) =>
    parts.map((html) => (html ? `<p>${html}</p>` : '')).join(''),
  );
  const content = new MarkdownString(`<table><tr>${board}<td>${beside}</td></tr></table>${under}`);
  content.supportHtml = true;
  if (elsewhere) content.isTrusted = { enabledCommands: [GO_TO] };
  return new Hover(content, toRange(answer.range));
}
