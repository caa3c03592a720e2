import { window, type OutputChannel, type Uri } from 'vscode';
import { readingInWords, type Publication } from '../../core/publish';
import { counted } from '../../core/text';
import { fileNameOf, withoutLinks } from '../documents';

let channel: OutputChannel | undefined;

/** A notification has room for one warning. Several are listed in the Output view, where each links to its line. */
export function reportExport({ reading, warnings }: Publication, source: Uri, out: Uri): void {
  const done = `Exported ${fileNameOf(out)}.${reading ? ` ${readingInWords(reading)}` : ''}`;
  channel?.clear();
  if (warnings.length === 0) return void window.showInformationMessage(withoutLinks(done));
  if (warnings.length === 1)
    return void window.showWarningMessage(withoutLinks(`${done} Line ${warnings[0].line}: ${warnings[0].message}`));
  channel ??= window.createOutputChannel('FEN Export');
  const lines = warnings.map(({ line, message }) => `${source.fsPath}:${line}: ${message}`);
  channel.replace([done, ...lines, ''].join('\n'));
  channel.show(true);
  void window.showWarningMessage(withoutLinks(`${done} The Output view lists ${counted(warnings.length, 'warning')}.`));
}
