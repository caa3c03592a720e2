import { Range, languages, workspace, type Diagnostic, type Position, type TextDocument, type Uri } from 'vscode';
import { wrapped } from '../../core/text';
import { fileNameOf } from '../documents';

/**
 * VS Code has no API for a hover's size, so these are its measures in pixels, at a font size of 14. A taller hover
 * scrolls, and the Quick Fix link at its bottom is the first thing to go out of view.
 */
const TALLEST_HOVER = 250;
const LINK_BAR = 25;
const PADDING = 10;
const RELATED_GAP = 8;
const LINE_PER_FONT_SIZE = 1.36;
/** A diagnostic's message is set in the editor's font, and wraps at 500 pixels. */
const MESSAGE_WIDTH = 500;
const WIDTH_PER_FONT_SIZE = 0.61;
export const TABLE_SPACING = 8;
/** Below this, the pieces cannot be told apart. */
export const SMALLEST_BOARD = 96;

const INVISIBLE = /[\p{Z}\p{Default_Ignorable_Code_Point}]/u;

export interface Room {
  height: number;
  fontSize: number;
  lineHeight: number;
}

function heightOf(
  { message, source, code, relatedInformation = [] }: Diagnostic,
  fileName: string,
  room: Room,
): number {
  const columns = Math.floor(MESSAGE_WIDTH / (WIDTH_PER_FONT_SIZE * room.fontSize));
  const label = `${source}(${typeof code === 'object' ? code.value : code})`;
  const related = relatedInformation.map((other) => `${fileName}(000, 00): ${other.message}`);
  const lines = [`${message}_${label}`, ...related].reduce((sum, text) => sum + wrapped(text, columns).length, 0);
  return PADDING + lines * room.lineHeight + related.length * RELATED_GAP;
}

function wholeRoom(scope: TextDocument | Uri): Room {
  const fontSize = workspace.getConfiguration('editor', scope).get('fontSize', 14);
  return { height: TALLEST_HOVER - PADDING, fontSize, lineHeight: Math.round(LINE_PER_FONT_SIZE * fontSize) };
}

/** VS Code may add a note of its own on a character that is not ASCII: 'U+2013 "–" could be confused with…'. */
function linesOfNoteOn(character: string, document: TextDocument): number {
  const settings = workspace.getConfiguration('editor.unicodeHighlight', document);
  const nonBasic = settings.get('nonBasicASCII');
  if (nonBasic === true || (nonBasic === 'inUntrustedWorkspace' && !workspace.isTrusted)) return 1;
  if (INVISIBLE.test(character)) return settings.get('invisibleCharacters') ? 1 : 0;
  return settings.get('ambiguousCharacters') ? 2 : 0;
}

/** The room that the diagnostics at a position, and VS Code's own notes, leave. */
export function roomForHover(document: TextDocument, position: Position): Room {
  const whole = wholeRoom(document);
  // VS Code also shows the diagnostics that are one character away.
  const near = new Range(position.translate(0, position.character > 0 ? -1 : 0), position.translate(0, 1));
  const diagnostics = languages.getDiagnostics(document.uri).filter(({ range }) => range.intersection(near));
  const notes = [...new Set(document.getText(near).match(/\P{ASCII}/gu))]
    .map((character) => linesOfNoteOn(character, document))
    .filter((lines) => lines > 0);
  const taken = [
    diagnostics.length > 0 ? LINK_BAR : 0,
    ...diagnostics.map((diagnostic) => heightOf(diagnostic, fileNameOf(document.uri), whole)),
    ...notes.map((lines) => PADDING + lines * whole.lineHeight),
  ];
  return { ...whole, height: taken.reduce((left, height) => left - height, whole.height) };
}

/** Drops a diagnostic's links to its squares if they would leave the hover no room for the board. */
export function leaveRoomForBoard(uri: Uri, diagnostics: readonly Diagnostic[]): void {
  const whole = wholeRoom(uri);
  const tallest = whole.height - LINK_BAR - TABLE_SPACING - SMALLEST_BOARD;
  for (const diagnostic of diagnostics) {
    const hasList = (diagnostic.relatedInformation?.length ?? 0) > 1;
    if (hasList && heightOf(diagnostic, fileNameOf(uri), whole) > tallest) diagnostic.relatedInformation = undefined;
  }
}
