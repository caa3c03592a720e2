import { homedir } from 'node:os';
import { Uri, env, window, workspace, type TextDocument } from 'vscode';
import type { BoardAnswer } from '../../core/board/messages';
import { fromPlainPicture } from '../../core/board/plain-picture';
import { bottomSide, type Picture, type Style } from '../../core/draw/picture';
import { boardSvg, svgDataUri } from '../../core/draw/svg';
import { textBoard } from '../../core/draw/text-board';
import { fileNameOf } from '../documents';

/** The position that a command acts on. */
export interface Shown {
  document: TextDocument;
  answer: BoardAnswer;
  style: Style;
}

const PNG_BOARD_PIXELS = 720;
const STATUS_MS = 4000;

/** Without the squares that problems name. */
function sharedPicture({ view }: BoardAnswer): Picture {
  return { ...fromPlainPicture(view.picture), faults: [] };
}

async function copy(text: string, what: string): Promise<void> {
  await env.clipboard.writeText(text);
  window.setStatusBarMessage(`Copied the ${what}.`, STATUS_MS);
}

export const copyFen = ({ answer }: Shown): Promise<void> => copy(answer.view.fen, 'FEN');

export function copyDiagram({ answer, style }: Shown): Promise<void> {
  const lines = [textBoard({ ...sharedPicture(answer), marks: [], arrows: [] }, style), answer.view.status];
  return copy(`${lines.filter(Boolean).join('\n')}\n`, 'diagram');
}

async function save(
  { document, answer }: Shown,
  format: 'svg' | 'png',
  draw: () => Promise<Uint8Array>,
): Promise<void> {
  const { uri } = document;
  const folder = workspace.fs.isWritableFileSystem(uri.scheme)
    ? Uri.joinPath(uri, '..')
    : (workspace.workspaceFolders?.[0]?.uri ?? Uri.file(homedir()));
  const name = `${fileNameOf(uri).replace(/\.\w+$/, '')}-${answer.ordinal?.number ?? 'position'}.${format}`;
  const filters = { [`${format.toUpperCase()} image`]: [format] };
  const target = await window.showSaveDialog({ defaultUri: Uri.joinPath(folder, name), filters });
  if (!target) return;
  await workspace.fs.writeFile(target, await draw());
  window.setStatusBarMessage(`Saved ${fileNameOf(target)}.`, STATUS_MS);
}

export const saveSvg = (shown: Shown): Promise<void> =>
  save(shown, 'svg', async () => Buffer.from(boardSvg(sharedPicture(shown.answer), shown.style)));

export const savePng = (shown: Shown, rasterise: (svgUri: string) => Promise<Uint8Array>): Promise<void> =>
  save(shown, 'png', () => rasterise(svgDataUri(boardSvg(sharedPicture(shown.answer), shown.style, PNG_BOARD_PIXELS))));

export async function openInLichess({ answer: { view }, style }: Shown): Promise<void> {
  if (!view.lichessUrl) {
    return void window.showWarningMessage(
      'Lichess cannot load this position: its FEN has an error, or its variant is not played there.',
    );
  }
  await env.openExternal(Uri.parse(`${view.lichessUrl}?color=${bottomSide(style, view.picture.turn)}`));
}
