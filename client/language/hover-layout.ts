import { Hover, MarkdownString, languages, type Position, type TextDocument } from 'vscode';

/** The server escapes document text, so only its own image can match. */
const BOARD_IMAGE = /^!\[Board\]\((data:image\/svg\+xml;base64,[\w+/=]+)\)$/m;

/** VS Code cuts a hover off at 250 pixels, and puts the problems there above our part. */
const BOARD_HEIGHT = { alone: 216, belowProblem: 152 };

/** Moves the board beside the text, so that all of it shows without scrolling. */
export function withBoardBeside(
  hover: Hover | null | undefined,
  { uri }: TextDocument,
  position: Position,
): Hover | undefined {
  const content = hover?.contents[0];
  const image = content instanceof MarkdownString ? BOARD_IMAGE.exec(content.value) : null;
  if (!hover || !image) return hover ?? undefined;
  const hasProblem = languages.getDiagnostics(uri).some(({ range }) => range.contains(position));
  const board = `<img alt="Board" height="${BOARD_HEIGHT[hasProblem ? 'belowProblem' : 'alone']}" src="${image[1]}">`;
  const text = image.input.replace(image[0], '');
  const laidOut = new MarkdownString(
    `<table><tr><td>${board}</td><td>&nbsp;</td><td>\n\n${text}\n\n</td></tr></table>`,
  );
  laidOut.supportHtml = true;
  return new Hover(laidOut, hover.range);
}
