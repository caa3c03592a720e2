import type { Connection, PublishDiagnosticsParams } from 'vscode-languageserver';

export type Publish = (params: PublishDiagnosticsParams) => void;

/** With a `ruleReference`, each diagnostic links to its rule there. */
export function publisherOn(connection: Connection, ruleReference: string | undefined): Publish {
  return (params) => {
    for (const diagnostic of ruleReference ? params.diagnostics : []) {
      diagnostic.codeDescription = { href: `${ruleReference}#${String(diagnostic.code).replace('/', '')}` };
    }
    void connection.sendDiagnostics(params);
  };
}
