import type { TextDocumentContentChangeEvent, TextDocumentItem } from 'vscode-languageserver';
import { URI } from 'vscode-uri';
import { LiveAnalysis, containerFor } from '../core/document';
import { ALL_OFF } from '../core/rules';
import type { Timers } from './host';
import { DEFAULT_SETTINGS, type Settings } from './settings';

/** A document that the editor has open. */
export class OpenDocument extends LiveAnalysis {
  readonly uri: string;
  readonly languageId: string;
  version: number;
  settings = DEFAULT_SETTINGS;
  /** The line of the last edit. */
  focusLine = 0;

  constructor(
    { uri, languageId, version, text }: TextDocumentItem,
    readonly timers: Timers,
    onFailure: (error: unknown) => void,
  ) {
    super(containerFor(languageId, URI.parse(uri).path), text, onFailure);
    this.uri = uri;
    this.languageId = languageId;
    this.version = version;
    this.configure(DEFAULT_SETTINGS);
  }

  get isChecked(): boolean {
    const { isIgnored, checkLanguages } = this.settings;
    return !isIgnored && (!this.container.isCheckedOnRequest || checkLanguages.includes(this.languageId));
  }

  change(changes: readonly TextDocumentContentChangeEvent[], version: number): void {
    this.edit(changes);
    this.version = version;
    for (const change of changes) if ('range' in change) this.focusLine = change.range.start.line;
  }

  configure(settings: Settings): void {
    this.settings = settings;
    this.setOptions(this.isChecked ? settings : { ...settings, rules: [ALL_OFF] });
  }
}
