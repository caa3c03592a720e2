import { toBlockEdit, toBlockSpan } from '../../fen/located';
import { spanOfRecord, type FenRecord } from '../../fen/record';
import type { Section } from '../../fen/sections';
import type { Game } from '../../pgn/game';
import type { MateClaim } from '../../rules/mate/claim';
import { groupOf, isGrave, problem, related, type Group, type Problem } from '../../rules/rule';
import type { Memo } from '../../text/memo';
import type { Span } from '../../text/spans';
import { standsAlone } from '../find/stands-alone';
import type { Known } from '../placing/known';
import type { Sighting } from '../whole-file/seen-positions';

/** One board of a fence, with its keys. A `pgn` fence has one, for all its games. */
export interface Diagram extends Section {
  record: FenRecord | undefined;
  games: readonly Game[];
}

/** A fence of Markdown that holds positions or moves. */
export interface ChessFence {
  /** From its first line to its last. */
  span: Span;
  body: Span;
  /** Only `fen` is wholly ours. In another plug-in's fence, just the positions and the moves are checked. */
  language: string;
  /** The block's text, with the quote marks before the fence's lines blanked. */
  text: string;
  diagrams: Diagram[];
}

/** What one block of a document holds. Offsets count from the block's start. */
export interface Analysis {
  records: FenRecord[];
  games: Game[];
  problems: Problem[];
  fences: ChessFence[];
  claims: MateClaim[];
  /** In Markdown: what moves further down may continue from, in the order of the text. */
  known: Known[];
  /** What the rules found in each faulty record, in its own offsets. It joins `problems` once the block is read. */
  recordProblems: Map<FenRecord, Problem[]> | undefined;
  /** Only while duplicates are looked for. */
  sightings: Sighting[] | undefined;
  /** Only for a large block that is being edited. */
  memo: Memo | undefined;
}

export const emptyAnalysis = (memo?: Memo): Analysis => ({
  records: [],
  games: [],
  problems: [],
  fences: [],
  claims: [],
  known: [],
  recordProblems: undefined,
  sightings: undefined,
  memo,
});

const COUNTER_GROUPS: Group[] = ['halfmove', 'fullmove'];

/** Its variant is known, and it has no error and no warning. */
export const isSound = ({ recordProblems }: Analysis, record: FenRecord): boolean =>
  record.variant !== undefined && !recordProblems?.get(record)?.some(({ rule }) => isGrave(rule.level));

/** It is sound but for its counters, on which no move depends. */
export const isPlayable = ({ recordProblems }: Analysis, record: FenRecord): boolean =>
  record.variant !== undefined &&
  !recordProblems?.get(record)?.some(({ rule }) => isGrave(rule.level) && !COUNTER_GROUPS.includes(groupOf(rule)));

/** Whether a FEN is safe to rewrite: it is declared, or stands in prose and not in a link, a path or code. */
export const isPlainlyWritten = (text: string, record: FenRecord): boolean =>
  record.located.policy.isDeclared || (!record.located.encoding && standsAlone(text, spanOfRecord(record)));

/** Converts a problem's offsets, and those of its fixes, from the record's text to the block's. */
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
