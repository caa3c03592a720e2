import { Utils, type URI } from 'vscode-uri';
import { isSearchedFor } from '../core/document';
import { decodeWhole } from '../core/text';
import { CONFIG_NAME, ConfigError, isIncludedBy, parseConfig, type Config } from './config';
import { reasonOf } from './errors';
import type { Files } from './files';
import { parentOf } from './uris';

/** Finds the nearest `.fenrc.json` above a file, and reads each only once. */
export class Configs {
  private readonly byFolder = new Map<string, Promise<Config | undefined>>();
  private readonly stamps: { uri: URI; stamp: string }[] = [];

  constructor(private readonly files: Files) {}

  /** The nearest `.fenrc.json` above a file. The promise rejects with a ConfigError if that `.fenrc.json` is broken. */
  async nearest(file: URI): Promise<Config | undefined> {
    const folder = parentOf(file);
    if (!folder) return undefined;
    const key = folder.toString();
    if (!this.byFolder.has(key)) this.byFolder.set(key, this.readInOrAbove(folder));
    return this.byFolder.get(key);
  }

  /** Whether a search of a folder takes this file. A broken `.fenrc.json` includes nothing. */
  async isSearched(file: URI): Promise<boolean> {
    return isSearchedFor(file.path) || isIncludedBy(await this.nearest(file).catch(() => undefined), file);
  }

  /** Whether a `.fenrc.json` that was read has changed since, or one has appeared where there was none. */
  async isStale(): Promise<boolean> {
    for (const { uri, stamp } of this.stamps) if ((await this.files.stamp(uri)) !== stamp) return true;
    return false;
  }

  private async readInOrAbove(folder: URI): Promise<Config | undefined> {
    const uri = Utils.joinPath(folder, CONFIG_NAME);
    if (!this.files.isWatched(uri)) this.stamps.push({ uri, stamp: await this.files.stamp(uri) });
    const bytes = await this.files.read(uri).catch((error) => Promise.reject(new ConfigError(uri, reasonOf(error))));
    return bytes ? parseConfig(decodeWhole(bytes), uri) : this.nearest(folder);
  }
}
