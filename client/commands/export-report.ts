import { window, type OutputChannel, type Uri } from 'vscode';
import { readingInWords, type Publication } from '../../core/publish';
import { counted } from '../../core/text';
import { fileNameOf, withoutLinks } from '../documents';

let channel: OutputChannel | undefined;

/** A notification shows only one short line, so the warnings are listed in the Output view. */
export function reportExport({ reading, warnings }: Publication, source: Uri, out: Uri): void {
  const exported = `Exported ${fileNameOf(out)}`;
  const summary = `${exported}.${reading ? ` ${readingInWords(reading)}` : ''}`;
  if (warnings.length === 0) {
    channel?.clear();
    return void window.showInformationMessage(withoutLinks(summary));
  }
  channel ??= window.createOutputChannel('FEN Export');
  const lines = warnings.map(({ line, message }) => `${source.fsPath}:${line}: ${message}`);
  channel.replace([summary, ...lines, ''].join('\n'));
  channel.show(true);
  void window.showWarningMessage(withoutLinks(`${exported}, with ${counted(warnings.length, 'warning')}.`));
}
