import { parseArgs } from 'node:util';
import type { ProblemWithLines } from '../core/document';
import { boardSvg, checkedExtras, checkedStyle, pictureOf, textBoard, type Style } from '../core/draw';
import { isWhole } from '../core/fen';
import {
  explainCode,
  explainWhole,
  pictureWithProblems,
  readSinglePosition,
  solutionInWords,
  taskAlone,
  type SinglePosition,
} from '../core/ide';
import { solve as search } from '../core/mate';
import { checkedOptions, isGrave } from '../core/rules';
import { UserError } from '../workspace/errors';
import { print, printAside, printable } from './output';
import { REPORTS } from './reports';

/** `fen explain`, `fen svg` and `fen solve`, which take one position as their argument. */

const POSITION_OPTIONS = { variant: { type: 'string' }, notation: { type: 'string' } } as const;

export const DRAWING_OPTIONS = {
  ...POSITION_OPTIONS,
  orientation: { type: 'string' },
  colors: { type: 'string' },
  'no-coordinates': { type: 'boolean', default: false },
} as const;

const SVG_OPTIONS = {
  ...DRAWING_OPTIONS,
  arrows: { type: 'string', multiple: true },
  squares: { type: 'string', multiple: true },
  caption: { type: 'string' },
  size: { type: 'string' },
} as const;

interface DrawingFlags {
  variant?: string;
  notation?: string;
  orientation?: string;
  colors?: string;
  'no-coordinates': boolean;
}

export const styleOfFlags = (flags: DrawingFlags): Style =>
  checkedStyle({ ...flags, coordinates: !flags['no-coordinates'] }, '--');

function positionIn(words: readonly string[], { variant, notation }: Partial<DrawingFlags>): SinglePosition {
  // Without quotes, the shell hands us each field or move on its own.
  const position = readSinglePosition(words.join(' '), checkedOptions({ variant, notation }));
  if (!position) throw new UserError('give a FEN or moves; see fen --help');
  return position;
}

const reportOf = (problems: readonly ProblemWithLines[]): string =>
  problems.map((found) => REPORTS.text.entry('FEN', found)).join('');

/** Matches a code such as `side/invalid`. The first word needs a letter that is no piece, to tell it from ranks. */
const LOOKS_LIKE_CODE = /^(?=[^/]*[ac-jlmos-z])[a-z-]+\/[a-z][a-z\d-]*$/;

export function explain(args: string[]): number {
  const { values, positionals } = parseArgs({ args, options: DRAWING_OPTIONS, allowPositionals: true });
  if (positionals.length === 1 && LOOKS_LIKE_CODE.test(positionals[0])) {
    print(explainCode(positionals[0], '#'));
    return 0;
  }
  const { record, isAfterMoves, problems } = positionIn(positionals, values);
  const style = styleOfFlags(values);
  if (record) {
    const fields = explainWhole(record).flatMap(({ title, sentences }) => [
      title,
      ...sentences.map((sentence) => `  ${sentence}`),
    ]);
    if (isAfterMoves) print(`After the moves: ${record.fen.text}\n\n`);
    print(`${textBoard(pictureWithProblems(record, problems), style)}\n\n${fields.map(printable).join('\n')}\n`);
    if (problems.length > 0) print('\n');
  }
  print(reportOf(problems));
  return Number(!record || problems.some(({ level }) => isGrave(level)));
}

/** A warning does not stop the drawing: diagrams often lack kings. */
export function svg(args: string[]): number {
  const { values, positionals } = parseArgs({ args, options: SVG_OPTIONS, allowPositionals: true });
  const { record, problems } = positionIn(positionals, values);
  const [style, { extras, size }] = [styleOfFlags(values), checkedExtras(values)];
  printAside(reportOf(problems));
  if (!record || !isWhole(record.fen.placement)) return 1;
  print(`${boardSvg({ ...pictureOf(record), ...extras }, style, size)}\n`);
  return Number(problems.some(({ level }) => level === 'error'));
}

export function solve(args: string[]): number {
  const { values, positionals } = parseArgs({ args, options: POSITION_OPTIONS, allowPositionals: true });
  const task = taskAlone(positionIn(positionals, values), values.notation);
  const solution = search(task.position);
  print(`${solutionInWords(task, solution).join('\n')}\n`);
  return Number(!solution.mate);
}
