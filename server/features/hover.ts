import type { Connection, Hover, InitializeParams } from 'vscode-languageserver';
import type { Style } from '../../core/draw/picture';
import { boardSvg, svgDataUri } from '../../core/draw/svg';
import { textBoard } from '../../core/draw/text-board';
import { hoverAt, type HoverContent } from '../../core/explain/hover';
import type { Documents } from '../documents';
import { asObject } from '../settings';

const BOARD_PIXELS = 200;

export type HoverFormat = 'image' | 'markdown' | 'plaintext';

/** Terminal editors show no images, so only our own client gets one. */
export function hoverFormatOf({ capabilities, initializationOptions }: InitializeParams): HoverFormat {
  if (asObject(initializationOptions).client === 'fen-language-support') return 'image';
  return capabilities.textDocument?.hover?.contentFormat?.includes('markdown') ? 'markdown' : 'plaintext';
}

/** Also breaks up what Markdown would turn into a link by itself. */
const escaped = (text: string): string => text.replace(/[\\`*_[\]<>&~|$@]|:(?=\S)|(?<=www)\./g, '\\$&');

function render({ title, sentences, picture, fen }: HoverContent, format: HoverFormat, style: Style): string {
  const join = (parts: (string | undefined)[]): string => parts.filter(Boolean).join('\n\n');
  if (format === 'plaintext') return join([title, ...sentences, fen, picture && textBoard(picture, style)]);
  const board =
    picture &&
    (format === 'image'
      ? `![Board](${svgDataUri(boardSvg(picture, style, BOARD_PIXELS))})`
      : `\`\`\`text\n${textBoard(picture, style)}\n\`\`\``);
  const [first, ...more] = sentences.map(escaped);
  // A hover scrolls when it is tall, so the board comes before the general explanation.
  return join([`**${escaped(title)}**`, first, fen && `\`\`\`fen\n${fen}\n\`\`\``, board, ...more]);
}

export function serveHover(connection: Connection, documents: Documents, format: HoverFormat): void {
  connection.onHover(async ({ textDocument, position }): Promise<Hover | null> => {
    const document = await documents.get(textDocument.uri);
    if (!document) return null;
    const { analysis, offset, lines } = document.glanceAt(position);
    const content = hoverAt(analysis, offset, document.shown(analysis.problems));
    if (!content) return null;
    const value = render(content, format, document.settings.style);
    return {
      contents: { kind: format === 'plaintext' ? 'plaintext' : 'markdown', value },
      range: lines.toRange(content),
    };
  });
}
