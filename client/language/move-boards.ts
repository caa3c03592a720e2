import { MarkdownString, Uri, type CompletionItem } from 'vscode';
import { smallBoardSvg, svgDataUri } from '../../core/draw';
import { fromPlainPicture } from '../../core/ide';
import type { CompletionData } from '../../protocol/server';
import { styleFor } from '../settings';

const BOARD_SIZE = 200;

/** Replaces the text board that the server sends with a suggested move by a picture of that board. */
export function withDrawnBoard(item: CompletionItem & { data?: CompletionData }): CompletionItem {
  if (!item.data) return item;
  const { uri, picture } = item.data;
  const image = svgDataUri(smallBoardSvg(fromPlainPicture(picture), styleFor(Uri.parse(uri)), BOARD_SIZE));
  const documentation = new MarkdownString(`<img alt="Board" height="${BOARD_SIZE}" src="${image}">`);
  documentation.supportHtml = true;
  return Object.assign(item, { documentation });
}
