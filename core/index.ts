import { LANGUAGES, containerFor } from './document/container-for';
import { toPlainProblem } from './document/plain-problem';
import { checkText } from './document/walk';
import { BOARD_COLORS, DEFAULT_STYLE, ORIENTATIONS, pictureOf } from './draw/picture';
import { boardSvg } from './draw/svg';
import { explainWhole, readSinglePosition, type SinglePosition } from './ide/single-position';
import { checkedChoice, checkedLevel, checkedVariant } from './rules/checked-options';
import { textSource } from './text/text-source';

/** The public library. Its types stand here in full, since this file alone is shipped as its declarations. */

export type Language = 'fen' | 'epd' | 'pgn' | 'markdown' | 'csv' | 'tsv';

export type Level = 'error' | 'warning' | 'information' | 'hint';

/** Lines and columns count from 1, columns in UTF-16 code units. `endColumn` is the first one after the span. */
export interface Problem {
  line: number;
  column: number;
  endLine: number;
  endColumn: number;
  level: Level;
  /** Such as `side/invalid`. */
  code: string;
  message: string;
}

export interface PositionOptions {
  /** The variant of positions that name none, such as `chess960` or `crazyhouse`. */
  variant?: string;
}

export interface CheckOptions extends PositionOptions {
  language: Language;
  /** Levels by code or group. A code wins over its group. */
  rules?: Record<string, Level | 'off'>;
}

export interface SvgOptions extends PositionOptions {
  /** The side at the bottom; `white` by default. */
  orientation?: 'white' | 'black' | 'side-to-move';
  /** True by default. */
  coordinates?: boolean;
  /** `brown` by default. */
  colors?: 'brown' | 'blue' | 'green' | 'grey';
}

export interface Explanation {
  /** The placement and each other field, as far as they can be read. Empty if the text is no FEN. */
  fields: { title: string; sentences: string[] }[];
  problems: Problem[];
}

function checkedText(text: unknown): string {
  if (typeof text !== 'string') throw new TypeError(`the text must be a string, not ${typeof text}`);
  return text;
}

const variantOf = ({ variant }: PositionOptions): string | undefined =>
  variant === undefined ? undefined : checkedVariant(variant);

function positionIn(fen: string, options: PositionOptions): SinglePosition {
  const position = readSinglePosition(checkedText(fen), variantOf(options));
  if (!position) throw new Error('the text holds no FEN');
  return position;
}

/** The problems of a text, as `fen check` reports them. It throws only if an argument is wrong. */
export function check(text: string, options: CheckOptions): Problem[] {
  const container = containerFor(checkedChoice('language', options?.language, LANGUAGES), '');
  const rules = Object.entries(options.rules ?? {}).map(([name, level]) => [name, checkedLevel(name, level)]);
  const batches = checkText(textSource(checkedText(text)), container, {
    rules: [Object.fromEntries(rules)],
    variant: variantOf(options),
  });
  return [...batches].flat().map(toPlainProblem);
}

/** A FEN in words, with its problems. The moves of a UCI command are played first. */
export function explain(fen: string, options: PositionOptions = {}): Explanation {
  const { record, problems } = positionIn(fen, options);
  return { fields: record ? explainWhole(record) : [], problems: problems.map(toPlainProblem) };
}

/** A self-contained image of a FEN. It throws if the FEN has an error; a warning does not stop it. */
export function svg(fen: string, options: SvgOptions = {}): string {
  const { record, problems } = positionIn(fen, options);
  const fault = record ? problems.find(({ level }) => level === 'error') : problems.at(-1);
  if (fault || !record) throw new Error(fault?.problem.message);
  const style = {
    orientation: checkedChoice('orientation', options.orientation ?? DEFAULT_STYLE.orientation, ORIENTATIONS),
    colors: checkedChoice('colors', options.colors ?? DEFAULT_STYLE.colors, BOARD_COLORS),
    coordinates: options.coordinates !== false,
  };
  return boardSvg(pictureOf(record), style);
}
