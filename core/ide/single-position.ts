import { START_FEN } from '../chess/board';
import { analyseBlock } from '../document/analyse/analyse-block';
import { checkBlock } from '../document/check/check-block';
import { EPD_LINES } from '../document/containers/fen-lines';
import { AT_TOP } from '../document/split/context';
import type { VariantAndNotation } from '../document/split/directives';
import type { ProblemWithLines } from '../document/whole-file/problem-with-lines';
import { describePosition } from '../draw/describe';
import { pictureOf, type Picture } from '../draw/picture';
import type { FenRecord } from '../fen/record';
import type { Problem } from '../rules/rule';
import { BlockLines } from '../text/line-index';
import { splitLines } from '../text/lines';
import { explainAllFields } from './hover/explain-record';
import { areMovesAlone, playMovesAlone } from './moves-alone';
import { playUciMoves } from './uci-moves';

const UCI_START = /^\s*(?:position\s+)?startpos\b/;

/** A FEN, a UCI command or moves, given on their own. */
export interface SinglePosition {
  /**
   * The position that was given, or the one after the moves if there are any. It is undefined if the text is no FEN, or
   * if its moves cannot be played.
   */
  record: FenRecord | undefined;
  isAfterMoves: boolean;
  problems: ProblemWithLines[];
}

function withLines(text: string, problems: readonly Problem[]): ProblemWithLines[] {
  const lines = new BlockLines(splitLines(text), 0);
  return problems.map((problem) => ({ problem, level: problem.rule.level, lines }));
}

/**
 * Reads and checks a position that is given on its own. A FEN may lack fields here without being reported. The result
 * is undefined if the text has neither a FEN nor a problem.
 */
export function readSinglePosition(
  written: string,
  { variant, notation }: VariantAndNotation,
): SinglePosition | undefined {
  if (areMovesAlone(written)) {
    const { record, problems } = playMovesAlone(written, { variant, notation });
    return { record, isAfterMoves: true, problems: withLines(written, problems) };
  }
  const text = written.replace(/[\r\n]+/g, ' ').replace(UCI_START, START_FEN);
  const context = { variant, inherited: AT_TOP };
  const analysis = analyseBlock(EPD_LINES, text, context);
  const found = checkBlock(EPD_LINES, { text, context, analysis }).problems;
  if (analysis.records.length + found.length === 0) return undefined;
  const isNotFen = found.some(({ rule }) => rule.code === 'record/not-a-fen');
  const record = isNotFen ? undefined : analysis.records.at(0);
  const played = record && playUciMoves(record, found);
  const problems = [
    ...found.filter(({ rule }) => rule.code !== 'record/incomplete'),
    ...(played?.failure ? [played.failure] : []),
  ];
  return {
    record: played ? played.record : record,
    isAfterMoves: played !== undefined,
    problems: withLines(text, problems),
  };
}

/** The placement and every other field in words. What was said of one field is not said again of the next. */
export function explainWhole(record: FenRecord): { title: string; sentences: string[] }[] {
  const placement = { title: 'Placement', sentences: [describePosition({ board: record.fen.placement.board })] };
  const said = new Set<string>();
  return [placement, ...explainAllFields(record)].map(({ title, sentences }) => {
    const fresh = sentences.filter((sentence) => !said.has(sentence));
    fresh.forEach((sentence) => said.add(sentence));
    return { title, sentences: fresh };
  });
}

/** The record's picture, with the squares that its problems name marked as wrong. */
export const pictureWithProblems = (record: FenRecord, problems: readonly ProblemWithLines[]): Picture => ({
  ...pictureOf(record),
  problemSquares: problems.flatMap(({ problem }) => problem.squares ?? []),
});
