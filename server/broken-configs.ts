import type { Connection, Diagnostic } from 'vscode-languageserver';
import { URI } from 'vscode-uri';
import { capitalised } from '../core/text';
import { severityOf } from './diagnostics';
import { ConfigError, type Config, type Configs } from './files/config';

/** Shows what is wrong with a `.fenrc.json` in that file, for as long as it is wrong. */
export class BrokenConfigs {
  private readonly paths = new Set<string>();

  constructor(private readonly connection: Connection) {}

  /** The nearest `.fenrc.json` above a file, unless that is broken. */
  usableFor(path: string, configs: Configs): Config | undefined {
    try {
      return configs.nearest(path);
    } catch (error) {
      if (!(error instanceof ConfigError)) throw error;
      if (!this.paths.has(error.path)) this.report(error);
      return undefined;
    }
  }

  /** Takes the diagnostics back, and gives new ones to the files that are still broken. */
  review(configs: Configs): void {
    for (const path of [...this.paths]) {
      this.paths.delete(path);
      this.usableFor(path, configs);
      if (!this.paths.has(path)) this.publish(path, []);
    }
  }

  private report({ path, reason, range }: ConfigError): void {
    const message = `${capitalised(reason)}${reason.endsWith('?') ? '' : '.'} None of this file's settings apply until it is mended and saved.`;
    this.paths.add(path);
    this.publish(path, [{ range, severity: severityOf('error'), code: 'file/broken-config', source: 'fen', message }]);
  }

  private publish(path: string, diagnostics: Diagnostic[]): void {
    void this.connection.sendDiagnostics({ uri: URI.file(path).toString(), diagnostics });
  }
}
