import { Range, window, type OutputChannel, type Uri } from 'vscode';
import { readingInWords, type ExportMessage, type Publication } from '../../core/publish';
import { counted } from '../../core/text';
import { fileNameOf, withoutLinks } from '../documents';

let channel: OutputChannel | undefined;

export async function reportErrors(source: Uri, errors: readonly ExportMessage[]): Promise<void> {
  const [{ line, message }] = errors;
  const more =
    errors.length > 1 ? ` There ${errors.length > 2 ? 'are' : 'is'} ${counted(errors.length - 1, 'more error')}.` : '';
  const text = `Nothing was exported. ${fileNameOf(source)}:${line}: ${message}${more}`;
  if (await window.showErrorMessage(withoutLinks(text), 'Go to Error'))
    await window.showTextDocument(source, { selection: new Range(line - 1, 0, line - 1, 0) });
}

/** A notification shows only one short line, so warnings and unused images are listed in the Output view. */
export function reportExport(
  { reading, warnings }: Publication,
  leftovers: readonly string[],
  source: Uri,
  out: Uri,
): void {
  const exported = `Exported ${fileNameOf(out)}`;
  const summary = `${exported}.${reading ? ` ${readingInWords(reading)}` : ''}`;
  const lines = [...warnings.map(({ line, message }) => `${source.fsPath}:${line}: ${message}`), ...leftovers];
  if (lines.length === 0) channel?.clear();
  else {
    channel ??= window.createOutputChannel('FEN Export');
    channel.replace([summary, ...lines, ''].join('\n'));
    channel.show(true);
  }
  if (warnings.length === 0) void window.showInformationMessage(withoutLinks(summary));
  else void window.showWarningMessage(withoutLinks(`${exported}, with ${counted(warnings.length, 'warning')}.`));
}
