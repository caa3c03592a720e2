import { checkText } from './document/driver/driver';
import { containerFor } from './document/split/container-for';
import { toPlainProblem } from './document/whole-file/plain-problem';
import { checkedExtras, checkedStyle } from './draw/checked-options';
import { pictureOf } from './draw/picture';
import { boardSvg } from './draw/svg';
import { explainWhole, readSinglePosition, type SinglePosition } from './ide/single-position';
import { sansOf } from './ide/solve/answer';
import { taskAlone } from './ide/solve/task';
import { solve as search } from './mate/solve';
import { checkedChoice, checkedOptions } from './rules/checked-options';
import { textSource } from './text/text-source';

/** The public library. Its types stand here in full, since this file alone is shipped as its declarations. */

/** In `json`, `latex` and any other `text`, FENs are found wherever they stand. */
export type Language = 'fen' | 'epd' | 'pgn' | 'markdown' | 'csv' | 'tsv' | 'json' | 'latex' | 'text';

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
  /** The language of the piece letters in moves, such as `de`. By default, each game shows its own. */
  notation?: string;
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
  /** As in a fence: `e2->e4 g1->f3/red`. */
  arrows?: string;
  /** As in a fence: `e4 f7/blue`. */
  squares?: string;
  caption?: string;
  /** The board's width in pixels; 360 by default. */
  size?: number;
}

export interface Explanation {
  /** The placement and each other field, as far as they can be read. Empty if the text is no FEN. */
  fields: { title: string; sentences: string[] }[];
  problems: Problem[];
}

export interface Mate {
  /** The length of the shortest mate, in moves of the side that gives it. */
  moves: number;
  /** The first moves that mate so soon, in SAN. */
  keys: string[];
  /** False if the search ended before it had tried every first move. */
  hasAllKeys: boolean;
  /** From the first key on, with the longest defence. */
  line: string[];
}

export interface Solution {
  /** Absent if none was found. */
  mate?: Mate;
  /** There is certainly no mate in this many moves or fewer. */
  noneWithin: number;
}

const LANGUAGES: readonly Language[] = ['fen', 'epd', 'pgn', 'markdown', 'csv', 'tsv', 'json', 'latex', 'text'];

function checkedText(text: unknown): string {
  if (typeof text !== 'string') throw new TypeError(`the text must be a string, not ${typeof text}`);
  return text;
}

function positionIn(fen: string, options: PositionOptions): SinglePosition {
  if (typeof options !== 'object' || options === null) throw new TypeError('the options must be an object');
  const position = readSinglePosition(checkedText(fen), checkedOptions(options));
  if (!position) throw new Error('the text holds no FEN');
  return position;
}

/** The problems of a text, as `fen check` reports them. It throws only if an argument is wrong. */
export function check(text: string, options: CheckOptions): Problem[] {
  const container = containerFor(checkedChoice('language', options?.language, LANGUAGES), '');
  const batches = checkText(textSource(checkedText(text)), container, checkedOptions(options));
  return [...batches].flat().map(toPlainProblem);
}

/** A FEN in words, with its problems. Moves, alone or in a UCI command, are played first. */
export function explain(fen: string, options: PositionOptions = {}): Explanation {
  const { record, problems } = positionIn(fen, options);
  return { fields: record ? explainWhole(record) : [], problems: problems.map(toPlainProblem) };
}

/** A self-contained image of a FEN, or of where moves lead. It throws at an error; a warning does not stop it. */
export function svg(fen: string, options: SvgOptions = {}): string {
  const { record, problems } = positionIn(fen, options);
  if (!record) throw new Error(problems.at(-1)?.problem.message);
  const error = problems.find(({ level }) => level === 'error');
  if (error) throw new Error(error.problem.message);
  const { extras, size } = checkedExtras(options);
  return boardSvg({ ...pictureOf(record), ...extras }, checkedStyle(options), size);
}

/** The shortest forced mate for the side to move. It may take seconds, and throws for a faulty FEN or another variant. */
export function solve(fen: string, options: PositionOptions = {}): Solution {
  const { position, notation } = taskAlone(positionIn(fen, options), options.notation);
  const { mate, noneWithin } = search(position);
  if (!mate) return { noneWithin };
  const keys = mate.keys.flatMap((key) => sansOf(position, [key], notation));
  return { mate: { ...mate, keys, line: sansOf(position, mate.line, notation) }, noneWithin };
}
