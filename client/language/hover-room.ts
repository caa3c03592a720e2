import { Range, languages, workspace, type Diagnostic, type Position, type TextDocument } from 'vscode';
import { wrapped } from '../../core/text';

/**
 * VS Code tells no extension how large a hover may be. These are its measures in pixels, at a font size of 14. What does
 * not fit is scrolled to, and the Quick Fix link at the bottom goes first.
 */
const TALLEST_HOVER = 250;
const LINK_BAR = 25;
const PADDING = 10;
const RELATED_GAP = 8;
const LINE_PER_FONT_SIZE = 1.36;
/** A problem's message is set in the editor's font, and wraps at 500 pixels. */
const MESSAGE_WIDTH = 500;
const WIDTH_PER_FONT_SIZE = 0.61;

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

/** The room that is left below the problems at a position. */
export function roomForHover(document: TextDocument, position: Position): Room {
  const fontSize = workspace.getConfiguration('editor', document).get('fontSize', 14);
  const whole = { height: TALLEST_HOVER - PADDING, fontSize, lineHeight: Math.round(LINE_PER_FONT_SIZE * fontSize) };
  // VS Code also shows the problems that are one character away.
  const near = new Range(position.translate(0, position.character > 0 ? -1 : 0), position.translate(0, 1));
  const problems = languages.getDiagnostics(document.uri).filter(({ range }) => range.intersection(near));
  const fileName = document.uri.path.replace(/.*\//, '');
  const taken = problems.reduce(
    (sum, problem) => sum + heightOf(problem, fileName, whole),
    problems.length > 0 ? LINK_BAR : 0,
  );
  return { ...whole, height: whole.height - taken };
}
