import type { Connection, Hover, InitializeParams, MarkupKind } from 'vscode-languageserver';
import { escapeMarkdown, textBoard, type Style } from '../../core/draw';
import { elsewhere, fromPlainPicture, hoverAt, symbolAt, toPlainPicture, type Legend } from '../../core/ide';
import { sameAs, type BoardParams, type Branch, type HoverAnswer } from '../../protocol/server';
import type { Documents } from '../documents';
import type { OpenDocument } from '../open-document';
import { onRequest } from '../requests';
import { lineLink } from './line-link';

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

const linkTo = (uri: string, { label, target }: Branch): string =>
  `[${escapeMarkdown(label)}](<${uri.replace(/[<>\s\\]/g, encodeURIComponent)}#L${target.line + 1},${target.character + 1}>)`;

/** Terminal editors show neither images nor tables, so the board is text. */
function render(answer: HoverAnswer, kind: MarkupKind, style: Style): string {
  const { title, legend, sentences, picture, fen, notice, elsewhere: others } = answer;
  const board = picture && textBoard(fromPlainPicture(picture), style);
  if (kind === 'plaintext')
    return paragraphs([
      title,
      legend && legendInText(legend),
      ...sentences,
      others && sameAs(others, ({ label }) => label),
      fen,
      board,
      notice,
    ]);
  const [first, ...more] = [...(legend ? [legendInMarkdown(legend)] : []), ...sentences.map(escapeMarkdown)];
  const fenced = (language: string, text?: string): string | undefined => text && `\`\`\`${language}\n${text}\n\`\`\``;
  // A hover scrolls when it is tall, so the board comes before the general explanation.
  return paragraphs([
    `**${escapeMarkdown(title)}**`,
    first,
    others && sameAs(others, (place) => linkTo(others.uri, place)),
    fenced('fen', fen),
    fenced('text', board),
    ...more,
    notice,
  ]);
}

const MOST_LINKS = 2;

const NOT_CHECKED = 'This file gets no squiggles. To turn them on, list it under "include" in .fenrc.json.';

/**
 * The notice that a file is not checked appears only on the first line that is hovered over. Every hover on that line
 * has it, since editors ask again as the mouse moves.
 */
function noticeAt(document: OpenDocument, line: number): string | undefined {
  if (document.isChecked || document.settings.isIgnored) return undefined;
  document.lineOfNotice ??= line;
  return document.lineOfNotice === line ? NOT_CHECKED : undefined;
}

function answerAt(document: OpenDocument, position: BoardParams['position']): HoverAnswer | null {
  const place = document.glanceAt(position);
  const { analysis, offset, lines } = place;
  const content = hoverAt(analysis, offset, () =>
    place.block.problems?.length === 0 ? [] : document.problemsAt(place),
  );
  if (!content) return null;
  const { title, legend, sentences, fen, picture } = content;
  const symbol = fen === undefined ? undefined : symbolAt(place, offset);
  const others = symbol ? elsewhere(document, place, symbol, MOST_LINKS + 1) : [];
  const places = others.slice(0, MOST_LINKS).map((other) => lineLink(other, other.label));
  return {
    ...{ range: lines.toRange(content), title, legend, sentences, fen, picture: picture && toPlainPicture(picture) },
    notice: noticeAt(document, position.line),
    elsewhere: places.length > 0 ? { uri: document.uri, places, hasMore: others.length > MOST_LINKS } : undefined,
  };
}

export function serveHover(connection: Connection, documents: Documents, kind: MarkupKind): void {
  connection.onHover(async ({ textDocument, position }): Promise<Hover | null> => {
    const document = await documents.get(textDocument.uri, position);
    const answer = document && answerAt(document, position);
    if (!document || !answer) return null;
    return { contents: { kind, value: render(answer, kind, document.settings.style) }, range: answer.range };
  });
  onRequest(connection, 'fen/hover', async ({ uri, position }) => {
    const document = await documents.get(uri, position);
    return document ? answerAt(document, position) : null;
  });
}
