import { toBase64 } from '../text/base64';
import { decodeWhole } from '../text/encoding';
import { hasTemplate } from './addresses';
import type { ExportMessage, ExportJob } from './job';
import { isRemote } from './raw-html';

/** Embeds a lesson's local images in its page as `data:` addresses. */

/** The first bytes of each image format, matched as one character for each byte. */
const SIGNATURES = {
  'image/png': /^\x89PNG\r\n/,
  'image/jpeg': /^\xff\xd8\xff/,
  'image/gif': /^GIF8[79]a/,
  'image/webp': /^RIFF[^]{4}WEBP/,
  'image/avif': /^[^]{4}ftyp(?:[^]{4})*?avi[fs]/,
};
const SIGNATURE_BYTES = 64;

/** The XML declaration, comments and a document type may come before the root element. */
const PROLOG = /\s+|<\?[^]*?\?>|<!--[^]*?-->|<!DOCTYPE[^>[]*(?:\[[^\]]*\]\s*)?>/gy;
const PROLOG_BYTES = 1 << 16;

function imageTypeOfContent(bytes: Uint8Array): string | undefined {
  const start = String.fromCharCode(...bytes.subarray(0, SIGNATURE_BYTES));
  const [type] = Object.entries(SIGNATURES).find(([, signature]) => signature.test(start)) ?? [];
  if (type) return type;
  const root = decodeWhole(bytes.subarray(0, PROLOG_BYTES)).replace(PROLOG, '');
  return /^<(?:\w+:)?svg[\s/>]/.test(root) ? 'image/svg+xml' : undefined;
}

function pathOf(address: string): string {
  const path = address.replace(/[?#].*/, '');
  try {
    return decodeURIComponent(path);
  } catch {
    return path;
  }
}

/** Returns the relative path, such as `../../`, from `folder` up to the nearest folder that contains `.git`. */
export async function repositoryAbove(folder: ExportJob['folder']): Promise<string | undefined> {
  for (let way = ''; ; way += '../') {
    if (await folder.realPath(`${way}.git`)) return way;
    if ((await folder.realPath(way)) === (await folder.realPath(`${way}../`))) return undefined;
  }
}

/** `/images/a.png` is tried from the project's root, and then as an absolute path, which some editors write. */
async function locate(
  path: string,
  { folder, root }: ExportJob,
): Promise<{ path: string; realPath: string } | undefined> {
  for (const candidate of path.startsWith('/') ? [`${root}.${path}`, path] : [path]) {
    const realPath = await folder.realPath(candidate);
    if (realPath) return { path: candidate, realPath };
  }
  return undefined;
}

const isWithin = (folder: string, path: string): boolean => path.startsWith(folder.replace(/\/?$/, '/'));

interface Carried {
  data?: string;
  error?: string;
  warning?: string;
}

async function carry(address: string, job: ExportJob): Promise<Carried> {
  if (address.startsWith('data:image/')) return { data: address };
  const path = pathOf(address);
  // On Windows, \\host\share\a.png is on the network too.
  if (isRemote(address) || /^[/\\]{2}/.test(path))
    return { warning: `The image ${address} is on the network, so the page only links to it.` };
  // `templateWarnings` reports such a path.
  if (hasTemplate(path)) return {};
  const file = await locate(path, job);
  if (!file) return { error: `The image "${path}" does not exist.` };
  const project = await job.folder.realPath(job.root);
  if (!project || !isWithin(project, file.realPath))
    return {
      error: `The image "${path}" is outside the lesson's project, at ${file.realPath}. To publish it, copy it into ${project ?? 'the project'}.`,
    };
  const bytes = await job.folder.read(file.path).catch(() => undefined);
  if (!bytes) return { error: `The image "${path}" is no file that can be read.` };
  const type = imageTypeOfContent(bytes);
  if (!type)
    return { error: `"${path}" holds no PNG, JPEG, GIF, WebP, AVIF or SVG image, so the page cannot show it.` };
  return { data: `data:${type};base64,${toBase64(bytes)}` };
}

/** `images` maps each address to its line. `data` maps it to its `data:` address, if the image can be embedded. */
export async function embeddedImages(
  images: ReadonlyMap<string, number>,
  job: ExportJob,
): Promise<{ data: Map<string, string>; errors: ExportMessage[]; warnings: ExportMessage[] }> {
  const carried = { data: new Map<string, string>(), errors: [] as ExportMessage[], warnings: [] as ExportMessage[] };
  for (const [address, line] of images) {
    const { data, error, warning } = await carry(address, job);
    if (data) carried.data.set(address, data);
    if (error) carried.errors.push({ line, message: error });
    if (warning) carried.warnings.push({ line, message: warning });
  }
  return carried;
}
