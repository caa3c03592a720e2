import { parse } from 'jsonc-parser';
import type { Token } from 'markdown-it';
import { decodeWhole } from '../text/encoding';
import type { ExportMessage, ExportJob } from './job';

/** Obsidian's "![[a.png]]" gives only a file's name, so the file must be looked for in the vault. */

const IMAGE_NAME = /\.(?:png|jpe?g|gif|webp|avif|svg)$/i;

/** The lesson's own folder, the vault's folder for attachments, and the vault's root. */
async function foldersToSearch({ folder, root }: ExportJob): Promise<string[]> {
  for (let way = ''; ; way += '../') {
    const settings = await folder.read(`${way}.obsidian/app.json`);
    if (settings) {
      const attachments = String(parse(decodeWhole(settings))?.attachmentFolderPath ?? '');
      return ['', attachments.startsWith('./') ? `${attachments}/` : `${way}./${attachments}/`, way];
    }
    if ((await folder.realPath(way)) === (await folder.realPath(`${way}../`))) return ['', root];
  }
}

async function pathOf(name: string, folders: readonly string[], { folder }: ExportJob): Promise<string | undefined> {
  for (const way of folders) if (await folder.realPath(way + name)) return way + name;
  return undefined;
}

/** Turns an embed into an image token if its image is found, and otherwise into text with a warning. */
export async function resolveEmbeds(tokens: readonly Token[], job: ExportJob): Promise<ExportMessage[]> {
  const warnings: ExportMessage[] = [];
  let folders: string[] | undefined;
  let line = 0;
  for (const token of tokens.flatMap((block) => [block, ...(block.children ?? [])])) {
    if (token.map) line = token.map[0] + 1;
    if (token.type.endsWith('break')) line++;
    if (token.type !== 'embed') continue;
    const name = String(token.meta?.name);
    const isImage = IMAGE_NAME.test(name);
    if (isImage) folders ??= await foldersToSearch(job);
    const path = isImage && folders ? await pathOf(name, folders, job) : undefined;
    token.type = path ? 'image' : 'text';
    if (path) token.attrSet('src', path.replace(/[%#?:]/g, encodeURIComponent));
    else {
      const reason = isImage ? "is not beside the lesson, among the vault's attachments or in its root" : 'is no image';
      warnings.push({ line, message: `"${name}" ${reason}, so its embed stays text.` });
    }
  }
  return warnings;
}
