import type { Connection, Hover, InitializeParams, MarkupKind } from 'vscode-languageserver';
import { escapeMarkdown, textBoard, type Style } from '../../core/draw';
import { fromPlainPicture, hoverAt, toPlainPicture, type Legend } from '../../core/ide';
import type { BoardParams, HoverAnswer } from '../../protocol/server';
import type { Documents } from '../documents';
import type { OpenDocument } from '../open-document';
import { onRequest } from '../requests';

export const hoverKindOf = ({ capabilities }: InitializeParams): MarkupKind =>
  capabilities.textDocument?.hover?.contentFormat?.find((kind) => kind === 'markdown' || kind === 'plaintext') ??
  'plaintext';

const asCode = (text: string): string => (text.includes('`') ? `\`\` ${text} \`\`` : `\`${text}\``);
const paragraphs = (parts: (string | undefined)[]): string => parts.filter(Boolean).join('\n\n');

function legendInMarkdown({ title, rows }: Legend): string {
  const items = rows.map(({ text, meaning, isPointedAt }) => {
    const row = `${asCode(text)} ${escapeMarkdown(meaning)}`;
    return isPointedAt ? `- **${row}**` : `- ${row}`;
  });
  return [`${title}:`, ...items].join('\n');
}

function legendInText({ title, rows }: Legend): string {
  const items = rows.map(({ text, meaning, isPointedAt }) => `${isPointedAt ? '>' : ' '} ${text}  ${meaning}`);
  return [`${title}:`, ...items].join('\n');
}

/** Terminal editors show neither images nor tables, so the board is text. */
function render({ title, legend, sentences, picture, fen }: HoverAnswer, kind: MarkupKind, style: Style): string {
  const board = picture && textBoard(fromPlainPicture(picture), style);
  if (kind === 'plaintext') return paragraphs([title, legend && legendInText(legend), ...sentences, fen, board]);
  const [first, ...more] = [...(legend ? [legendInMarkdown(legend)] : []), ...sentences.map(escapeMarkdown)];
  const fenced = (language: string, text?: string): string | undefined => text && `\`\`\`${language}\n${text}\n\`\`\``;
  // A hover scrolls when it is tall, so the board comes before the general explanation.
  return paragraphs([`**${escapeMarkdown(title)}**`, first, fenced('fen', fen), fenced('text', board), ...more]);
}

function answerAt(document: OpenDocument, position: BoardParams['position']): HoverAnswer | null {
  const { analysis, offset, lines } = document.glanceAt(position);
  const content = hoverAt(analysis, offset, document.shown(analysis.problems));
  if (!content) return null;
  const { title, legend, sentences, fen, picture } = content;
  return { range: lines.toRange(content), title, legend, sentences, fen, picture: picture && toPlainPicture(picture) };
}

export function serveHover(connection: Connection, documents: Documents, kind: MarkupKind): void {
  connection.onHover(async ({ textDocument, position }): Promise<Hover | null> => {
    const document = await documents.get(textDocument.uri);
    const answer = document && answerAt(document, position);
    if (!document || !answer) return null;
    return { contents: { kind, value: render(answer, kind, document.settings.style) }, range: answer.range };
  });
  onRequest(connection, 'fen/hover', async ({ uri, position }) => {
    const document = await documents.get(uri);
    return document ? answerAt(document, position) : null;
  });
}
