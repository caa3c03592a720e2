import { decodeWhole } from '../text/encoding';
import type { Folder, Publication } from './job';
import { IMAGE_NAMES, imageNameOf, isExportedCopy, withoutMark } from './markdown-copy';
import { isExportedPage } from './page';

/** Writes an export into a folder without destroying the user's files. */

/** No lesson is this large. The limit keeps a database or a video in the folder from being read whole. */
const MOST_BYTES_READ = 16 << 20;

async function textIn(folder: Folder, path: string): Promise<string> {
  const bytes = await folder.read(path, MOST_BYTES_READ);
  return bytes ? decodeWhole(bytes.subarray(0, MOST_BYTES_READ)) : '';
}

const withPlainLineEnds = (text: string): string => text.replaceAll('\r\n', '\n');

/** Whether nothing is lost: the file is missing, empty, an earlier export, or says the same already. */
export async function mayReplace({ text }: Publication, folder: Folder, name: string): Promise<boolean> {
  const present = await textIn(folder, name);
  const saysTheSame = withPlainLineEnds(present) === withPlainLineEnds(withoutMark(text));
  return !present.trim() || saysTheSame || isExportedPage(present) || isExportedCopy(present, name);
}

/** Leaves a file alone that already holds the text. */
async function update(folder: Folder, path: string, text: string): Promise<void> {
  const wanted = new TextEncoder().encode(text);
  const present = await folder.read(path, wanted.length + 1);
  const isSame = present?.length === wanted.length && present.every((byte, index) => byte === wanted[index]);
  if (!isSame) await folder.write(path, wanted);
}

/** Finds earlier exported boards that neither the new copy nor any file beside it refers to. */
async function unusedImages(
  { folder: place, files }: Required<Publication>['images'],
  folder: Folder,
): Promise<string[]> {
  const unused = new Set<string>();
  for (const file of await folder.list(place)) {
    // A file is one of our boards only if its name is the hash of its content.
    if (!files.has(file) && imageNameOf(await textIn(folder, `${place}/${file}`)) === file) unused.add(file);
  }
  for (const neighbour of await folder.list('')) {
    if (unused.size === 0) break;
    for (const [file] of (await textIn(folder, neighbour)).matchAll(IMAGE_NAMES)) unused.delete(file);
  }
  return [...unused].map((file) => `${place}/${file}`);
}

export const removalInWords = (path: string): string => `Removed ${path}, which is no longer used.`;

/** Writes new images first and removes old ones last, so that after a failure the earlier copy still has its images. */
export async function store(
  { text, images }: Publication,
  folder: Folder,
  name: string,
  onRemoved: (path: string) => void,
): Promise<void> {
  for (const [file, svg] of images?.files ?? []) await update(folder, `${images?.folder}/${file}`, svg);
  await update(folder, name, text);
  // If a file cannot be read, it might refer to any image, so none is removed.
  const unused = images ? await unusedImages(images, folder).catch(() => []) : [];
  for (const path of unused) {
    await folder.remove(path);
    onRemoved(path);
  }
}
