import { minimalEdits, replace, tokenAt, type Edit } from '../text/spans';

export const replacing = (text: string, pattern: RegExp, meant: (found: string) => string): Edit[] =>
  [...text.matchAll(pattern)].map(({ 0: found, index }) => replace(tokenAt(index, found), meant(found)));

/** A text that is edited in several steps, which add up to one set of edits of the original. */
export class EditedText {
  /** What each character of the original has become. */
  private parts: string[];

  constructor(private readonly original: string) {
    this.parts = original.split('');
  }

  get text(): string {
    return this.parts.join('');
  }

  /** For each character of the present text, the one of the original that it comes from. */
  private origins(): number[] {
    return this.parts.flatMap((part, origin) => Array<number>(part.length).fill(origin));
  }

  /** Whether the character at an offset of the present text is the one that the original has there. */
  isOriginalAt(offset: number): boolean {
    return this.original[this.origins()[offset]] === this.text[offset];
  }

  /** Applies edits whose offsets refer to the present text. No edit may insert before the first character. */
  apply(edits: readonly Edit[]): void {
    if (edits.length === 0) return;
    const origins = this.origins();
    const characters = this.text.split('');
    for (const { start, end, text } of edits) {
      characters.fill('', start, end);
      characters[end - 1] += text;
    }
    this.parts.fill('');
    characters.forEach((character, at) => (this.parts[origins[at]] += character));
  }

  /** Takes back all changes behind the character at an offset of the present text. */
  restoreAfter(offset: number): void {
    const last = this.origins().at(offset) ?? Infinity;
    this.parts = this.parts.map((part, origin) => (origin > last ? this.original[origin] : part));
  }

  edits(): Edit[] {
    const edits: Edit[] = [];
    this.parts.forEach((text, start) => {
      const last = edits.at(-1);
      if (text === this.original[start]) return;
      if (last?.end === start) Object.assign(last, { end: start + 1, text: last.text + text });
      else edits.push({ start, end: start + 1, text });
    });
    return edits.flatMap(({ start, end, text }) => minimalEdits(this.original.slice(start, end), text, start));
  }
}
