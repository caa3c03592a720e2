import { hashOf } from '../text/hash';
import { wayBetweenPaths, type Folder, type Publication } from './job';
import { IMAGE_NAME } from './markdown-copy';
import { exportSourceOf, withSourceNote, withPlainLineEnds, type ExportSource } from './source-note';

/** Writes an export into a folder without destroying the user's files. */

export interface Destination {
  folder: Folder;
  name: string;
  /** The real path of the exported source. Undefined for text that is in no file, such as standard input. */
  source: string | undefined;
}

/** No export is this large. The limit keeps a database that is named by mistake from being read whole. */
const MOST_BYTES_READ = 256 << 20;

/**
 * The search upwards for an existing folder stops when its `../../` path has this many characters. On a missing drive
 * it would otherwise never end.
 */
const LONGEST_PATH = 1024;

const NO_PLACE = 'none';

/**
 * Describes an export's source. `place` is the hash of a relative path, so that it stays the same when a project is
 * moved or cloned with its exports.
 */
async function exportSourceFor({ folder, source }: Destination): Promise<ExportSource> {
  if (source === undefined) return { name: '-', place: NO_PLACE };
  const name = source.replace(/.*\//s, '');
  // The export's folder may have yet to be made, and so may those above it.
  for (let up = ''; up.length < LONGEST_PATH; up += '../') {
    const existing = await folder.realPath(up);
    if (existing) return { name, place: hashOf(up + wayBetweenPaths(existing, source)) };
  }
  return { name, place: NO_PLACE };
}

/** A missing file reads as an empty one, since replacing either loses nothing. */
async function textIn(folder: Folder, path: string): Promise<string> {
  const bytes = await folder.read(path, MOST_BYTES_READ);
  return withPlainLineEnds(new TextDecoder().decode(bytes?.subarray(0, MOST_BYTES_READ)));
}

const imagesOf = ({ images }: Publication): [path: string, svg: string][] =>
  images ? [...images.files].map(([file, svg]) => [`${images.folder}/${file}`, svg]) : [];

async function lossOfExport(destination: Destination): Promise<string | undefined> {
  const { folder, name } = destination;
  const present = await textIn(folder, name);
  if (!present) return undefined;
  const [earlier, { place }] = [exportSourceOf(present), await exportSourceFor(destination)];
  if (!earlier) return `${name} is not an earlier export, or has been edited since.`;
  if (place === NO_PLACE) return `${name} may have been exported from another source, since this text is in no file.`;
  return earlier.place === place ? undefined : `${name} was exported from another source (${earlier.name}).`;
}

/** A sentence for each file that the export may replace only with the user's consent. */
export async function lossesOf(publication: Publication, destination: Destination): Promise<string[]> {
  const loss = await lossOfExport(destination);
  const losses = loss ? [loss] : [];
  for (const [path, svg] of imagesOf(publication)) {
    // An image is named by its content, so any other content under that name is the user's.
    const present = await textIn(destination.folder, path);
    if (present && present !== withPlainLineEnds(svg)) losses.push(`${path} has been edited since it was exported.`);
  }
  return losses;
}

/** Writes a file, unless it already holds exactly this text. */
async function update(folder: Folder, path: string, text: string): Promise<void> {
  const wanted = new TextEncoder().encode(text);
  const present = await folder.read(path, wanted.length + 1);
  const isSame = present?.length === wanted.length && present.every((byte, index) => byte === wanted[index]);
  if (!isSame) await folder.write(path, wanted);
}

/** Writes the images first, so that after a failure no copy lacks one. */
export async function store(publication: Publication, destination: Destination): Promise<void> {
  const { folder, name } = destination;
  for (const [path, svg] of imagesOf(publication)) await update(folder, path, svg);
  await update(folder, name, withSourceNote(publication, await exportSourceFor(destination)));
}

/**
 * Returns a sentence for each board image of an earlier export that the new copy does not use. Those images are not
 * deleted, because another page may show them.
 */
export async function leftovers({ text, images }: Publication, { folder, name }: Destination): Promise<string[]> {
  if (!images) return [];
  const files = await folder.list(images.folder).catch(() => []);
  return files
    .filter((file) => IMAGE_NAME.test(file) && !text.includes(file))
    .map((file) => `${name} no longer needs ${images.folder}/${file}. Delete it if no other page shows it.`);
}
