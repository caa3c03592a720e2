import type { TextDocumentContentChangeEvent, TextDocumentItem } from 'vscode-languageserver';
import { URI } from 'vscode-uri';
import { LiveDocument, containerFor, isCheckedUnasked, isNamedIn } from '../core/document';
import { ALL_OFF } from '../core/rules';
import { textSource } from '../core/text';
import type { CursorParams } from '../protocol/server';
import type { Timers } from './host';
import { DEFAULT_SETTINGS, type Settings } from './settings';
import { Typing } from './typing';

/** The container is detected from at most this many characters, which is more than enough. */
const LONGEST_HEAD = 1_000_000;

/** A document that the editor has open. */
export class OpenDocument extends LiveDocument {
  readonly uri: string;
  readonly languageId: string;
  version: number;
  settings = DEFAULT_SETTINGS;
  /** The line of the last edit, once there has been one. */
  focusLine: number | undefined;
  /** The line of the one hover that has said that this file is not checked. */
  lineOfNotice: number | undefined;
  readonly typing = new Typing();
  /** Rises with each edit and each call of `isStillCurrent`, which thus sees whether messages are still arriving. */
  private messages = 0;
  private readonly path: string;
  private readonly isCheckedUnasked: boolean;

  constructor(
    { uri, languageId, version, text }: TextDocumentItem,
    readonly timers: Timers,
    onFailure: (error: unknown) => void,
  ) {
    const { scheme, path } = URI.parse(uri);
    // A notebook's cell has the path of the whole notebook.
    const name = scheme === 'vscode-notebook-cell' ? '' : path;
    super(containerFor(languageId, name, textSource(text.slice(0, LONGEST_HEAD))), text, onFailure);
    this.isCheckedUnasked = isCheckedUnasked(languageId, name);
    this.uri = uri;
    this.path = path;
    this.languageId = languageId;
    this.version = version;
    this.configure(DEFAULT_SETTINGS);
  }

  get isChecked(): boolean {
    const { isIgnored, isIncluded, checkLanguages } = this.settings;
    return !isIgnored && (this.isCheckedUnasked || isIncluded || isNamedIn(checkLanguages, this.languageId, this.path));
  }

  change(changes: readonly TextDocumentContentChangeEvent[], version: number): void {
    this.typing.noteEdit(changes.at(-1), version);
    this.edit(changes, this.typing.point);
    this.version = version;
    this.messages++;
    for (const change of changes) if ('range' in change) this.focusLine = change.range.start.line;
  }

  /** Takes the editor's report of the cursor. Returns true if the place of typing changes, and so the diagnostics. */
  moveCursor({ version, position, missedEdit }: Omit<CursorParams, 'uri'>): boolean {
    // A later edit has already replaced what this report is about.
    if (version < this.version) return false;
    const before = this.typing.point;
    if (missedEdit) this.typing.noteEdit(missedEdit, version);
    const { point } = this.typing;
    const hasMoved =
      version === this.version && (position?.line !== point?.line || position?.character !== point?.character);
    if (!position || (point && hasMoved)) this.typing.end(version);
    if (this.typing.point === before) return false;
    this.typeAt(this.typing.point);
    return true;
  }

  /** In a document with a large block, lets queued messages go first. False if one of them was an edit. */
  async isStillCurrent(): Promise<boolean> {
    const { version } = this;
    this.messages++;
    for (let seen = 0; this.hasLargeBlock && seen !== this.messages && version === this.version;) {
      seen = this.messages;
      await this.timers.pause();
    }
    return version === this.version;
  }

  configure(settings: Settings): void {
    this.settings = settings;
    this.setOptions(this.isChecked ? settings : { ...settings, rules: [ALL_OFF] });
  }
}
