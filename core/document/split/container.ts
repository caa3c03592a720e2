import type { Located } from '../../fen/located';
import type { Policy } from '../../fen/policy';
import type { FenRecord, FileLanguage } from '../../fen/record';
import { LOOK_AHEAD } from '../../pgn/syntax/split';
import { lineAround } from '../../text/lines';
import { insert, type Edit } from '../../text/spans';
import type { Analysis } from '../analyse/analysis';
import type { BlockContext, Inherited } from './context';
import type { Directive } from './directives';

/** `blockEnd` looks at no more than this many lines beyond its result. */
export const BLOCK_LOOK_AHEAD = LOOK_AHEAD + 1;

/**
 * A kind of file, and its policy. It splits into blocks, runs of lines that can be analysed on their own, so that an
 * edit rechecks one block and the command line holds one at a time. Offsets count from the start of a block's text.
 */
export interface Container {
  /** The language ids and the file extensions that choose it. */
  languages: readonly string[];
  extensions: readonly string[];

  /** Returns the index of the line after the block that starts at line `from`. The `lines` include their line ends. */
  blockEnd(lines: readonly string[], from: number, inherited: Inherited): number;
  /**
   * Returns a line, at or shortly before `line`, at which a block starts. The result is undefined if no such line can
   * be recognised without splitting the file from the top.
   */
  nearbyStart?(lines: readonly string[], line: number): number | undefined;
  /**
   * Returns the state that a block hands down to the next, such as a table's header. If the block changes nothing, the
   * result must be the same object as `inherited.state`.
   */
  stateAfter?(text: string, inherited: Inherited): Inherited['state'];
  /** Moves may continue from earlier blocks, so each block is given the story of those above it. */
  hasStory?: boolean;
  /** Where a huge block may be cut, so that a pass over the file need not hold all of its analysis at once. */
  cutsIn?(text: string): number[];
  analyse(text: string, context: BlockContext): Analysis;
  /** `isAtTop` is true for a file's first block, the only one that can hold front matter. */
  directives(text: string, isAtTop: boolean): Directive[];
  /** Whether the analysis of a huge block would take long. Absent if it never does. */
  isCostly?(text: string): boolean;
  /** Set if nearby text is enough to read a FEN, so that a hover in a huge line analyses only an excerpt. */
  isReadInExcerpts?: boolean;

  /** Whether a line is a table's row, whose other cells may make a claim about its FEN, such as "Mate in 2". */
  isRow?: (line: string) => boolean;
  /** Set if each line declares a FEN. Such a file can be formatted. */
  linePolicy?: Policy;
  /** The FENs that a file's first lines declare, if they can show which variant all of it is. */
  leadingFens?(lines: Iterable<string>): Iterable<Located>;
  /**
   * Works out the language of a file's moves from its beginning, for a container whose games share one language. A
   * container cannot have both this and `leadingFens`, because both would use up the same iterator of lines.
   */
  languageOf?(beginning: string): FileLanguage;
  /** Which of a block's FENs may be fixed unasked. Without this, nothing in the file is ever rewritten. */
  rewritable?(text: string): (record: FenRecord) => boolean;
  /** Neither a search of a folder nor an editor checks it unless the user asks for that. */
  isCheckedOnRequest?: boolean;
  /**
   * Set if the list of completions may open as the user types. That is safe only in a language for which the
   * extension's default settings keep Enter from accepting a completion.
   */
  suggestsUnasked?: boolean;

  /**
   * How to write a directive as a comment. This is absent for a language whose comments we do not know, and for a
   * table, where other programs would take a comment for a row.
   */
  comments?: Comments;
  /**
   * Returns an edit that adds the start position near `offset`, in the container's own form, such as a fence. Without
   * this method, a position is inserted only into a gap in the text.
   */
  newPosition?(text: string, offset: number): Edit;
}

export interface Comments {
  /** Puts a directive where it silences the line at `offset`. */
  silencing(text: string, offset: number, directive: string, lineEnd: string, inherited: Inherited): Edit;
  /** Whether a line put above the one at `offset` would be a comment. Absent if it always is. */
  fitsAbove?(text: string, offset: number, lineBefore: string): boolean;
  /** Puts a directive into the file's first block, as early as it can stand. */
  atTop(text: string, directive: string, lineEnd: string): Edit;
}

/** Comments that take a line of their own, after a mark in the first column. */
export const lineComments = (mark: string): Comments => ({
  silencing: (text, offset, directive, lineEnd) =>
    lineAbove(text, lineAround(text, offset).start, `${mark} ${directive}`, lineEnd),
  atTop: (text, directive, lineEnd) => lineAbove(text, 0, `${mark} ${directive}`, lineEnd),
});

/** Adds text at the end of a line, after `gap` unless that line is empty. */
export const afterLine = (text: string, lineEnd: number, addition: string, gap: string): Edit =>
  insert(lineEnd, lineAround(text, lineEnd).start === lineEnd ? addition : gap + addition);

/** A new line above the one at `offset`, indented or quoted like it. */
export function lineAbove(text: string, offset: number, content: string, lineEnd: string): Edit {
  const line = lineAround(text, offset);
  const start = text[line.start] === '\ufeff' ? line.start + 1 : line.start;
  const prefix = /^[ \t>]*/.exec(text.slice(start, offset))?.[0] ?? '';
  return insert(start, prefix + content + lineEnd);
}
