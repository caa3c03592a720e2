import { parseArgs } from 'node:util';
import type { PlacedProblem } from '../core/document';
import { BOARD_COLORS, DEFAULT_STYLE, ORIENTATIONS, boardSvg, pictureOf, textBoard, type Style } from '../core/draw';
import { isWhole } from '../core/fen';
import { explainWhole, pictureWithFaults, readSinglePosition, type SinglePosition } from '../core/ide';
import { checkedChoice, checkedVariant, isGrave } from '../core/rules';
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

function readArguments(args: string[]): SinglePosition & { style: Style } {
  const { values, positionals } = parseArgs({ args, options: OPTIONS, allowPositionals: true });
  const variant = values.variant === undefined ? undefined : checkedVariant(values.variant);
  // Without quotes, the shell hands us each field on its own.
  const position = readSinglePosition(positionals.join(' '), variant);
  if (!position) throw new UserError('give a FEN; see fen --help');
  const style = {
    orientation: checkedChoice('--orientation', values.orientation, ORIENTATIONS),
    colors: checkedChoice('--colors', values.colors, BOARD_COLORS),
    coordinates: !values['no-coordinates'],
  };
  return { ...position, style };
}

const reportOf = (problems: readonly PlacedProblem[]): string =>
  problems.map((found) => REPORTS.text.entry('FEN', found, false)).join('');

export function explain(args: string[]): number {
  const { record, isAfterMoves, problems, style } = readArguments(args);
  if (record) {
    const fields = explainWhole(record).flatMap(({ title, sentences }) => [
      title,
      ...sentences.map((sentence) => `  ${sentence}`),
    ]);
    if (isAfterMoves) print(`After the moves: ${record.fen.text}\n\n`);
    print(`${textBoard(pictureWithFaults(record, problems), style)}\n\n${fields.map(printable).join('\n')}\n`);
    if (problems.length > 0) print('\n');
  }
  print(reportOf(problems));
  return Number(!record || problems.some(({ level }) => isGrave(level)));
}

/** A warning does not stop the drawing: diagrams often lack kings. */
export function svg(args: string[]): number {
  const { record, problems, style } = readArguments(args);
  printAside(reportOf(problems));
  if (!record || !isWhole(record.fen.placement)) return 1;
  print(`${boardSvg(pictureOf(record), style)}\n`);
  return Number(problems.some(({ level }) => level === 'error'));
}
