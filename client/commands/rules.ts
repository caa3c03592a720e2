import { Uri, commands, window, type Diagnostic } from 'vscode';
import { EXPLAINED, explainCode } from '../../core/ide';
import { RULE_SCHEME } from '../contract';

/** Each rule has a page that is made on demand, so that none needs the network. */

export const pageOfRule = ({ path }: Uri): string => explainCode(path.replace(/^\/|\.md$/g, ''), '#');

export function withLinkToRule(diagnostic: Diagnostic): Diagnostic {
  const value = String(typeof diagnostic.code === 'object' ? diagnostic.code.value : diagnostic.code);
  diagnostic.code = {
    value,
    target: Uri.from({ scheme: 'command', path: 'fen.explainRule', query: JSON.stringify([value]) }),
  };
  return diagnostic;
}

export async function explainRule(named: unknown): Promise<void> {
  const choices = EXPLAINED.map(({ code, explanation }) => ({ label: code, detail: explanation.replaceAll('`', '') }));
  const code =
    typeof named === 'string'
      ? named
      : (await window.showQuickPick(choices, { title: 'Explain a rule', matchOnDetail: true }))?.label;
  if (code)
    await commands.executeCommand(
      'markdown.showPreviewToSide',
      Uri.from({ scheme: RULE_SCHEME, path: `/${code}.md` }),
      { locked: true },
    );
}
