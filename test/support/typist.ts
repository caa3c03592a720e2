import { applyEdits, insert, splitLines } from '../../core/text';
import { diagnosticsOf } from '../../server/diagnostics';
import type { OpenDocument } from '../../server/open-document';
import { checkAll, open } from './marked';

const HINT = 4;

/** Types into a document as an editor does, from the `‸` in its text or else at its end. */
export class Typist {
  readonly document: OpenDocument;
  private offset: number;

  constructor(
    extension: string,
    marked = '',
    private readonly editor: { tellsCursor?: boolean; closesQuotes?: boolean } = {},
  ) {
    this.document = open(extension, marked.replace('‸', ''));
    this.offset = marked.includes('‸') ? marked.indexOf('‸') : marked.length;
    this.goTo(this.offset);
  }

  get text(): string {
    return this.document.blocks.lines.join('');
  }

  goTo(offset: number): this {
    this.offset = offset;
    if (this.editor.tellsCursor)
      this.document.moveCursor({ version: this.document.version, position: this.pointAt(offset) });
    return this;
  }

  /** An edit that leaves the cursor where it is. */
  replace(start: number, end: number, text: string): this {
    const range = { start: this.pointAt(start), end: this.pointAt(end) };
    this.document.change([{ range, text }], this.document.version + 1);
    return this;
  }

  /** One edit at the cursor, as a paste or a suggestion makes it. */
  insert(text: string): this {
    return this.replace(this.offset, this.offset, text).goTo(this.offset + text.length);
  }

  backspace(): this {
    return this.replace(this.offset - 1, this.offset, '').goTo(this.offset - 1);
  }

  /** Checks the document after each key. */
  type(keys: string): this {
    for (const key of keys) {
      const isQuote = key === '"' && this.editor.closesQuotes === true;
      const overtypes = isQuote && this.text[this.offset] === '"';
      this.replace(this.offset, this.offset + Number(overtypes), isQuote && !overtypes ? '""' : key);
      this.diagnostics();
      this.goTo(this.offset + 1);
    }
    return this;
  }

  diagnostics() {
    checkAll(this.document);
    return diagnosticsOf(this.document);
  }

  /** The text with `«…»` round all that shows above a hint, and the codes of that. */
  squiggles(): string[] {
    const shown = this.diagnostics().filter(({ severity }) => severity !== HINT);
    const offsetOf = ({ line, character }: { line: number; character: number }) =>
      this.document.blocks.lines.slice(0, line).join('').length + character;
    const marks = shown.flatMap(({ range }) => [insert(offsetOf(range.start), '«'), insert(offsetOf(range.end), '»')]);
    return [applyEdits(this.text, marks), ...shown.map(({ code }) => `${code}`)];
  }

  private pointAt(offset: number) {
    const lines = splitLines(this.text.slice(0, offset));
    return { line: lines.length - 1, character: lines[lines.length - 1].length };
  }
}
