import { parseArgs } from 'node:util';
import { EPD_LINES, analyseBlock } from '../core/document';
import {
  BOARD_COLORS,
  DEFAULT_STYLE,
  ORIENTATIONS,
  boardSvg,
  describePosition,
  textBoard,
  type Style,
} from '../core/draw';
import { isWhole, type FenRecord } from '../core/fen';
import { START_FEN, explainAllFields, pictureOf, playUciMoves } from '../core/ide';
import { isGrave, type Problem } from '../core/rules';
import { BlockLines, list, quote } from '../core/text';
import { checkedVariant } from '../server/files/config';
import { UserError } from '../server/files/errors';
import { print, printAside, printable } from './output';
import { REPORTS } from './reports';

/** `fen explain` and `fen svg`, which take one position as their argument. */

const OPTIONS = {
  variant: { type: 'string' },
  orientation: { type: 'string', default: DEFAULT_STYLE.orientation },
  colors: { type: 'string', default: DEFAULT_STYLE.colors },
  'no-coordinates': { type: 'boolean', default: false },
} as const;

const UCI_START = /^\s*(?:position\s+)?startpos\b/;

function oneOf<T extends string>(flag: string, value: string, choices: readonly T[]): T {
  const found = choices.find((choice) => choice === value);
  if (found === undefined) throw new UserError(`--${flag} takes ${list(choices, 'or')}, not ${quote(value)}`);
  return found;
}

interface Argument {
  /** The position after the argument's `moves`, if it has any. Undefined if there is none to show. */
  record: FenRecord | undefined;
  isAfterMoves: boolean;
  problems: Problem[];
  /** The problems as `fen check` prints them. */
  report: string;
  style: Style;
}

function readArgument(args: string[]): Argument {
  const { values, positionals } = parseArgs({ args, options: OPTIONS, allowPositionals: true });
  // Without quotes, the shell hands us each field on its own.
  const text = positionals
    .join(' ')
    .replace(/[\r\n]+/g, ' ')
    .replace(UCI_START, START_FEN);
  const variant = values.variant === undefined ? undefined : checkedVariant(values.variant);
  const analysis = analyseBlock(EPD_LINES, text, { variant });
  if (analysis.records.length + analysis.problems.length === 0) throw new UserError('give a FEN; see fen --help');
  const problems = analysis.problems.filter(({ rule }) => rule.code !== 'record/incomplete');
  const lines = new BlockLines([text], 0);
  const written = analysis.records.at(0);
  const played = written && playUciMoves(written);
  if (played?.failure) problems.push(played.failure);
  return {
    record: played ? played.record : written,
    isAfterMoves: played !== undefined,
    problems,
    report: problems
      .map((problem) => REPORTS.text.entry('FEN', { problem, level: problem.rule.level, lines }, false))
      .join(''),
    style: {
      orientation: oneOf('orientation', values.orientation, ORIENTATIONS),
      colors: oneOf('colors', values.colors, BOARD_COLORS),
      coordinates: !values['no-coordinates'],
    },
  };
}

export function explain(args: string[]): number {
  const { record, isAfterMoves, problems, report, style } = readArgument(args);
  if (record && isAfterMoves) print(`After the moves: ${record.fen.text}\n\n`);
  if (record && !problems.some(({ rule }) => rule.code === 'record/not-a-fen')) {
    const picture = { ...pictureOf(record), faults: problems.flatMap(({ squares }) => squares ?? []) };
    const placement = { title: 'Placement', sentences: [describePosition({ board: picture.board })] };
    const said = new Set<string>();
    const fields = [placement, ...explainAllFields(record)].map(({ title, sentences }) => {
      const fresh = sentences.filter((sentence) => !said.has(sentence));
      fresh.forEach((sentence) => said.add(sentence));
      return [title, ...fresh.map((sentence) => `  ${sentence}`)].map(printable).join('\n');
    });
    print(`${textBoard(picture, style)}\n\n${fields.join('\n')}\n${report && '\n'}`);
  }
  print(report);
  return Number(!record || problems.some(({ rule }) => isGrave(rule.level)));
}

/** A warning does not stop the drawing: diagrams often lack kings. */
export function svg(args: string[]): number {
  const { record, problems, report, style } = readArgument(args);
  printAside(report);
  if (!record || !isWhole(record.fen.placement)) return 1;
  print(`${boardSvg(pictureOf(record), style)}\n`);
  return Number(problems.some(({ rule }) => rule.level === 'error'));
}
