import type { Diagnostic } from 'vscode-languageserver';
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

  /** Takes the diagnostics back, and gives new ones to the files that are still broken. */
  async review(configs: Configs): Promise<void> {
    const known = [...this.broken];
    this.broken.clear();
    for (const [key, uri] of known) {
      await this.usableFor(uri, configs);
      if (!this.broken.has(key)) this.publish(uri, []);
    }
  }

  private report({ uri, reason, range }: ConfigError): void {
    const message = `${capitalised(reason)}${reason.endsWith('?') ? '' : '.'} None of this file's settings apply until it is mended and saved.`;
    this.broken.set(uri.toString(), uri);
    this.publish(uri, [{ range, severity: severityOf('error'), code: 'file/broken-config', source: 'fen', message }]);
  }

  private publish(uri: URI, diagnostics: Diagnostic[]): void {
    this.send({ uri: uri.toString(), diagnostics });
  }
}
