import type { URI } from 'vscode-uri';
import { capitalised } from '../core/text';
import { ConfigError, type Config } from '../workspace/config';
import type { Configs } from '../workspace/configs';
import { severityOf } from './diagnostics';
import type { Publish } from './publisher';

/** Shows what is wrong with a `.fenrc.json` in that file, for as long as it is wrong. */
export class BrokenConfigs {
  private readonly broken = new Map<string, URI>();

  constructor(private readonly send: Publish) {}

  /** The nearest `.fenrc.json` above a file, unless that is broken. */
  async usableFor(file: URI, configs: Configs): Promise<Config | undefined> {
    try {
      return await configs.nearest(file);
    } catch (error) {
      if (!(error instanceof ConfigError)) throw error;
      if (!this.broken.has(error.uri.toString())) this.report(error);
      return undefined;
    }
  }

  /** Reads the broken files again, and clears the diagnostics of those that are mended. */
  async review(configs: Configs): Promise<void> {
    const known = [...this.broken];
    this.broken.clear();
    for (const [key, uri] of known) {
      await this.usableFor(uri, configs);
      if (!this.broken.has(key)) this.send({ uri: key, diagnostics: [] });
    }
  }

  private report({ uri, reason, range }: ConfigError): void {
    const message = `${capitalised(reason)}${reason.endsWith('?') ? '' : '.'} None of this file's settings apply until it is mended and saved.`;
    this.broken.set(uri.toString(), uri);
    const diagnostic = { range, severity: severityOf('error'), code: 'file/broken-config', source: 'fen', message };
    this.send({ uri: uri.toString(), diagnostics: [diagnostic] });
  }
}
