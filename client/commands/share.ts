import { Uri, env, window, workspace, type FileSystemError, type TextDocument } from 'vscode';
import { boardSvg, bottomSide, svgDataUri, textBoard, type Picture, type Style } from '../../core/draw';
import { fromPlainPicture } from '../../core/ide';
import type { BoardAnswer } from '../../protocol/server';
import { fileNameOf, withoutLinks } from '../documents';

/** The position that a command acts on. */
export interface ShownPosition {
  document: TextDocument;
  answer: BoardAnswer;
  style: Style;
}

const PNG_BOARD_PIXELS = 720;
const STATUS_MS = 4000;

const GUESSED = 'Part of the placement cannot be read, so its diagram would be a guess. Correct the FEN first.';

const SAVE_FAILURES: [RegExp, string][] = [
  [/FileNotFound|ENOENT|ENOTDIR|not a directory/, 'its folder does not exist and cannot be made'],
  [/NoPermissions|EACCES|EPERM|EROFS|readonly/i, 'there is no permission to write there'],
  [/IsADirectory|EISDIR/, 'a folder has that name'],
  [/ENOSPC/, 'the disk is full'],
  [/EDQUOT/, 'the disk quota is used up'],
];

export function refuse(reason: string): void {
  void window.showWarningMessage(withoutLinks(reason));
}

export function whyNotSaved(error: unknown): string {
  const { code, message } = error as FileSystemError;
  return SAVE_FAILURES.find(([pattern]) => pattern.test(`${code} ${message}`))?.[1] ?? message;
}

/** A picture that is copied or saved does not mark the squares of problems. */
function sharedPicture({ view }: BoardAnswer): Picture {
  return { ...fromPlainPicture(view.picture), problemSquares: [] };
}

async function copy(text: string, what: string): Promise<void> {
  await env.clipboard.writeText(text);
  window.setStatusBarMessage(`Copied the ${what}.`, STATUS_MS);
}

export const copyFen = ({ answer }: ShownPosition): Promise<void> => copy(answer.view.fen, 'FEN');

export async function copyDiagram({ answer, style }: ShownPosition): Promise<void> {
  if (answer.view.isGuessed) return refuse(GUESSED);
  const lines = [textBoard({ ...sharedPicture(answer), marks: [], arrows: [] }, style), answer.view.status];
  return copy(`${lines.filter(Boolean).join('\n')}\n`, 'diagram');
}

export const folderToSaveIn = (document: Uri): Uri | undefined =>
  workspace.fs.isWritableFileSystem(document.scheme)
    ? Uri.joinPath(document, '..')
    : workspace.workspaceFolders?.[0]?.uri;

async function save(
  { document, answer }: ShownPosition,
  format: 'svg' | 'png',
  draw: () => Promise<Uint8Array>,
): Promise<void> {
  if (answer.view.isGuessed) return refuse(GUESSED);
  const { uri } = document;
  const folder = folderToSaveIn(uri);
  const move = answer.game?.move && answer.game.label.replace(/[^\w-]/g, '');
  const parts = [fileNameOf(uri).replace(/\.\w+$/, ''), answer.ordinal?.number ?? 'position', move];
  const name = `${parts.filter(Boolean).join('-')}.${format}`;
  const filters = { [`${format.toUpperCase()} image`]: [format] };
  const target = await window.showSaveDialog({ defaultUri: folder && Uri.joinPath(folder, name), filters });
  if (!target) return;
  const image = await draw();
  try {
    await workspace.fs.writeFile(target, image);
  } catch (error) {
    return refuse(`${fileNameOf(target)} could not be saved: ${whyNotSaved(error)}.`);
  }
  window.setStatusBarMessage(`Saved ${fileNameOf(target)}.`, STATUS_MS);
}

export const saveSvg = (shown: ShownPosition): Promise<void> =>
  save(shown, 'svg', async () => new TextEncoder().encode(boardSvg(sharedPicture(shown.answer), shown.style)));

export const savePng = (shown: ShownPosition, rasterise: (svgUri: string) => Promise<Uint8Array>): Promise<void> =>
  save(shown, 'png', () => rasterise(svgDataUri(boardSvg(sharedPicture(shown.answer), shown.style, PNG_BOARD_PIXELS))));

export async function openInLichess({ answer: { view }, style }: ShownPosition): Promise<void> {
  if (!view.lichessUrl) {
    return void window.showWarningMessage(
      'Lichess cannot load this position: its FEN has an error, or its variant is not played there.',
    );
  }
  await env.openExternal(Uri.parse(`${view.lichessUrl}?color=${bottomSide(style, view.picture.turn)}`));
}
