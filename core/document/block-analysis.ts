import { toBlockEdit, toBlockSpan } from '../fen/located';
import { spanOfRecord, type FenRecord } from '../fen/record';
import type { Game } from '../pgn/game';
import { isGrave, problem, related, type Problem } from '../rules/rule';
import type { Span } from '../text/spans';
import type { Sighting } from './duplicates';
import { standsAlone } from './find/stands-alone';

/** A fence of Markdown whose lines are FENs or keys. */
export interface KeyedFence {
  /** From its first line to its last. */
  span: Span;
  body: Span;
  /** A `fen` fence. In another plug-in's, only the value of `fen:` is ours. */
  isOurs: boolean;
  /** The block's text, with the quote marks before the fence's lines blanked. */
  text: string;
}

/** What one block of a document holds. Offsets count from the block's start. */
export interface Analysis {
  records: FenRecord[];
  games: Game[];
  problems: Problem[];
  fences: KeyedFence[];
  /** What the rules found in each faulty record, in its own offsets. It joins `problems` once the block is read. */
  faults: Map<FenRecord, Problem[]> | undefined;
  /** Only while duplicates are looked for. */
  sightings: Sighting[] | undefined;
}

export const emptyAnalysis = (): Analysis => ({
  records: [],
  games: [],
  problems: [],
  fences: [],
  faults: undefined,
  sightings: undefined,
});

/** Its variant is known, and it has no error and no warning. */
export const isSound = ({ faults }: Analysis, record: FenRecord): boolean =>
  record.variant !== undefined && !faults?.get(record)?.some(({ rule }) => isGrave(rule.level));

/** A declared FEN, or a found one that is neither encoded nor part of something else. */
export const isPlainlyWritten = (text: string, record: FenRecord): boolean =>
  record.located.policy.isDeclared || (!record.located.encoding && standsAlone(text, spanOfRecord(record)));

/** Moves a record's problem into the block. */
export function placedInBlock(found: Problem, record: FenRecord): Problem {
  const { located } = record;
  const inBlock = problem(found.rule, toBlockSpan(located, found), found.message, {
    squares: found.squares,
    related: found.related?.map((other) => related(toBlockSpan(located, other), other.message)),
    fixes: (most) =>
      (found.fixes?.(most) ?? []).map((fix) => ({
        ...fix,
        edits: fix.edits.map((edit) => toBlockEdit(located, edit)),
      })),
  });
  inBlock.record = record;
  return inBlock;
}
