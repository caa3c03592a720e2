import type { Token } from '../fen/types';
import { LOOK_AHEAD as PGN_LOOK_AHEAD } from '../pgn/split';
import type { Context, FenRecord } from '../fen/record';
import { CODES_AND_GROUPS } from '../rules/catalog';
import { codesIn, unknownCode } from '../rules/file';
import { covers } from '../rules/levels';
import type { Problem } from '../rules/rule';
import { unknownVariant } from '../rules/record/unknown-variant';
import { variantNamed } from '../chess/variants';
import { lineAround, touches, type Edit } from '../text/spans';
import type { Analysis } from './block-analysis';
import { mayHoldDirective, type Directive } from './directives';

/** `blockEnd` looks at no more than this many lines beyond its result. */
export const LOOKAHEAD = PGN_LOOK_AHEAD + 1;

/**
 * A kind of file. It splits into blocks, runs of lines that can be analysed on their own, so that an edit
 * rechecks one block and the command line holds one at a time.
 */
export interface Container {
  /** The line after the block that starts at line `from`. Lines keep their line ends. */
  blockEnd(lines: readonly string[], from: number): number;
  /** Where a block starts, at or shortly before a line, if that shows without reading from the top. */
  nearbyStart?(lines: readonly string[], line: number): number | undefined;
  analyse(text: string, context: Context): Analysis;
  directives(text: string): Directive[];
  /** Which of a block's FENs may be fixed unasked. Without this, nothing in the file is ever rewritten. */
  rewritable?(text: string): (record: FenRecord) => boolean;
  /** A directive as a comment; absent where we do not know how comments are written. */
  comment?(directive: string): string;
  /** Puts a directive where it silences the line at `offset`. By default that is a comment line above it. */
  insertDirective?(text: string, offset: number, directive: string, lineEnd: string): Edit;
}

export const directivesOf = (container: Container, text: string): Directive[] =>
  mayHoldDirective(text) ? container.directives(text) : [];

/** Where a problem's record starts, which may be a line above the problem. */
export const anchorOf = (problem: Problem): number => problem.record?.located.offset ?? problem.start;

/** The codes and groups to ignore; none means all. */
const codesOf = ({ kind, value }: Directive): Token[] => (kind === 'variant' ? [] : codesIn(value, CODES_AND_GROUPS));

const namesOf = (directive: Directive): string[] => codesOf(directive).map(({ text }) => text);

function applyDirectives(analysis: Analysis, directives: Directive[]): void {
  const silencers = directives.flatMap((directive) =>
    directive.target ? { target: directive.target, names: namesOf(directive) } : [],
  );
  const isSilenced = (found: Problem): boolean =>
    silencers.some(
      ({ target, names }) =>
        (touches(target, found.start) || touches(target, anchorOf(found))) && covers(names, found.rule),
    );
  analysis.problems = analysis.problems.filter((found) => !isSilenced(found));
  for (const directive of directives) {
    const { kind, value } = directive;
    if (kind === 'variant' && !variantNamed(value.text)) analysis.problems.push(unknownVariant(value, value.text));
    for (const code of codesOf(directive)) {
      if (!CODES_AND_GROUPS.includes(code.text)) analysis.problems.push(unknownCode(code, CODES_AND_GROUPS));
    }
  }
}

/** A block's records, games and problems, in the order of the text and without those that its comments silence. */
export function analyseBlock(container: Container, text: string, context: Context): Analysis {
  const analysis = container.analyse(text, context);
  if (mayHoldDirective(text)) applyDirectives(analysis, container.directives(text));
  if (analysis.problems.length > 1) analysis.problems.sort((a, b) => a.start - b.start);
  return analysis;
}

/** What a block's comments say about the rest of the file. */
export interface Declarations {
  /** It holds from this block on. */
  variant?: string;
  ignoredInFile: string[][];
}

export function declarationsOf(container: Container, text: string): Declarations | undefined {
  const directives = directivesOf(container, text);
  const variant = directives.findLast(({ kind }) => kind === 'variant')?.value.text;
  const ignoredInFile = directives.filter(({ kind }) => kind === 'ignore-file').map(namesOf);
  return variant === undefined && ignoredInFile.length === 0 ? undefined : { variant, ignoredInFile };
}

/** A new line above the one at `offset`, indented or quoted like it. */
export function lineAbove(text: string, offset: number, content: string, lineEnd: string): Edit {
  const line = lineAround(text, offset);
  const start = text[line.start] === '\ufeff' ? line.start + 1 : line.start;
  const prefix = /^[ \t>]*/.exec(text.slice(start, offset))?.[0] ?? '';
  return { start, end: start, text: prefix + content + lineEnd };
}
