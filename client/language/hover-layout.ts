import { Hover, MarkdownString } from 'vscode';
import { escapeMarkup, smallBoardSvg, svgDataUri, type Style } from '../../core/draw';
import { fromPlainPicture, type Legend } from '../../core/ide';
import { wrapped } from '../../core/text';
import { sameAs, type Branch, type Elsewhere, type HoverAnswer } from '../../protocol/server';
import { toRange } from '../ranges';
import { SMALLEST_BOARD, TABLE_SPACING, type Room } from './hover-room';

const LARGEST_BOARD = 224;
const PARAGRAPH_GAP = 8;
const TEXT_WIDTH = 440;
const WIDTH_PER_FONT_SIZE = 0.56;
const POINTED_AT = 'background-color:var(--vscode-editor-findMatchHighlightBackground);';

/** One paragraph in HTML, which keeps a document's text from being read as Markdown. */
interface Paragraph {
  html: string;
  lines: number;
}

/** Stops VS Code from wrapping the text, which in a narrow editor would make the hover too tall. We wrap it. */
const unbreakable = (text: string): string =>
  escapeMarkup(text).replaceAll(' ', '&nbsp;').replace(/[-–]/g, '$&&#8288;');

/** In two columns, so that a full rank takes four lines. */
function legendParagraph({ rows }: Legend): Paragraph {
  const cells = rows.map(({ text, meaning, isPointedAt }) => {
    const words = unbreakable(meaning);
    const shown = isPointedAt ? `<span style="${POINTED_AT}"><strong>${words}</strong></span>` : words;
    return `<td><code>${escapeMarkup(text)}</code></td><td>${shown}&emsp;</td>`;
  });
  const height = rows.length > 4 ? Math.ceil(rows.length / 2) : rows.length;
  const lines = cells.slice(0, height).map((cell, row) => `<tr>${cell}${cells[row + height] ?? ''}</tr>`);
  // A table's rows stand further apart than lines.
  return { html: `<table>${lines.join('')}</table>`, lines: 1.25 * height };
}

const GO_TO = 'fen.goTo';

/** Each link has a line of its own, since it must not be cut in two. */
function linksParagraph(elsewhere: Elsewhere): Paragraph {
  function link({ label, target }: Branch): string {
    const address = `command:${GO_TO}?${encodeURIComponent(JSON.stringify([{ uri: elsewhere.uri, position: target }]))}`;
    return `<a href="${escapeMarkup(address)}">${unbreakable(label)}</a>`;
  }
  const html = sameAs(elsewhere, link).replace(', <a', ',<br><a');
  return { html: `<p>${html}</p>`, lines: elsewhere.places.length };
}

function paragraphsOf({ title, legend, sentences, fen, elsewhere }: HoverAnswer, columns: number): Paragraph[] {
  function paragraph(text: string): Paragraph {
    const lines = wrapped(text, columns);
    return { html: `<p>${lines.map(unbreakable).join('<br>')}</p>`, lines: lines.length };
  }
  const rank = legend ? ` · ${legend.title.toLowerCase()}` : '';
  return [
    { html: `<p><strong>${unbreakable(title)}</strong>${unbreakable(rank)}</p>`, lines: 1 },
    ...(legend ? [legendParagraph(legend)] : []),
    ...sentences.slice(0, 1).map((sentence) => paragraph(sentence)),
    ...(elsewhere ? [linksParagraph(elsewhere)] : []),
    ...(fen ? [{ html: `<p><code>${escapeMarkup(fen)}</code></p>`, lines: 2 }] : []),
    ...sentences.slice(1).map((sentence) => paragraph(sentence)),
  ];
}

function asManyAsFit(paragraphs: Paragraph[], { height, lineHeight }: Room): Paragraph[] {
  let left = height - TABLE_SPACING - PARAGRAPH_GAP;
  return paragraphs.filter(({ lines }) => {
    left -= lines * lineHeight + PARAGRAPH_GAP;
    return left >= 0;
  });
}

/** The board beside the text, both cut to the room, so that nothing has to be scrolled to. */
export function layOutHover(answer: HoverAnswer, room: Room, style: Style): Hover | undefined {
  const boardHeight = Math.min(room.height - TABLE_SPACING, LARGEST_BOARD);
  const picture = boardHeight >= SMALLEST_BOARD && answer.picture;
  const paragraphs = asManyAsFit(
    paragraphsOf(answer, Math.floor(TEXT_WIDTH / (WIDTH_PER_FONT_SIZE * room.fontSize))),
    room,
  );
  if (paragraphs.length === 0) return undefined;
  const image = picture && svgDataUri(smallBoardSvg(fromPlainPicture(picture), style, boardHeight));
  const board = image ? `<td><img alt="Board" height="${boardHeight}" src="${image}"></td><td>&nbsp;</td>` : '';
  const text = paragraphs.map(({ html }) => html).join('');
  const content = new MarkdownString(`<table><tr>${board}<td>${text}</td></tr></table>`);
  content.supportHtml = true;
  if (answer.elsewhere) content.isTrusted = { enabledCommands: [GO_TO] };
  return new Hover(content, toRange(answer.range));
}
