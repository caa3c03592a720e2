import type { KeyEntry } from '../../fen/fence-body';
import { toBlockEdit, toBlockSpan } from '../../fen/located';
import { spanOfRecord, type FenRecord } from '../../fen/record';
import type { Section } from '../../fen/sections';
import type { Game } from '../../pgn/game';
import type { SoundPosition } from '../../rules/check-record';
import type { MateClaim } from '../../rules/mate/claim';
import { groupOf, isGrave, problem, related, type Group, type Problem } from '../../rules/rule';
import type { Span } from '../../text/spans';
import { GAME_LANGUAGES } from '../find/fence-languages';
import { FORM } from '../find/site-forms';
import { standsInProse } from '../find/stands-in-prose';
import type { Story } from '../placing/story';

/** One board of a fence, with its keys. A `pgn` fence has one, for all its games. */
export interface Diagram extends Section {
  record: FenRecord | undefined;
  games: readonly Game[];
}

/** A fence of Markdown that holds positions or moves, or a site's own form for those, such as `{{<pgn>}}`. */
export interface ChessFence {
  /** From its first line to its last. */
  span: Span;
  body: Span;
  /**
   * The fence's language, or `FORM` for a site's form. Only a `fen` fence is checked in full. In another plug-in's
   * fence, just the positions and the moves are checked.
   */
  language: string;
  /** Its body is PGN, and not FENs and keys. */
  holdsGames: boolean;
  /** The keys that a site's form has in its opening tag. */
  attributes?: readonly KeyEntry[];
  /** The block's text, with the quote marks before the fence's lines blanked. */
  text: string;
  diagrams: Diagram[];
}

/**
 * The positions of one block, and what is needed to find its problems later. Offsets count from the block's start. An
 * analysis is filled while the block is read, and never changes afterwards.
 */
export interface Analysis {
  records: FenRecord[];
  games: Game[];
  fences: ChessFence[];
  claims: MateClaim[];
  /** The problems that have shown up during the reading. */
  noted: Problem[];
  /** The searches for further problems, which run only when someone asks for those. */
  checks: (() => Problem[])[];
  /** What `examine` found in each faulty record, in the record's own offsets. */
  recordProblems: Map<FenRecord, Problem[]> | undefined;
  /** The sound positions, for which the check may go on to seek a proof that no game can reach them. */
  sound: SoundPosition[];
  /** In Markdown: the story after each diagram, heading and run, by the offset at which that begins. */
  stories: { offset: number; story: Story }[];
  /** The story that the block hands on to the next. It is undefined if the block leaves the story as it was. */
  story: Story | undefined;
  /** True if the block's games or problems depend on the story of the blocks above it. */
  looksBack: boolean;
}

export const emptyAnalysis = (): Analysis => ({
  records: [],
  games: [],
  fences: [],
  claims: [],
  noted: [],
  checks: [],
  recordProblems: undefined,
  sound: [],
  stories: [],
  story: undefined,
  looksBack: false,
});

const COUNTER_GROUPS: Group[] = ['halfmove', 'fullmove'];

/** True if a record's variant is known, and the record has no error and no warning. */
export const isSound = ({ recordProblems }: Analysis, record: FenRecord): boolean =>
  record.variant !== undefined && !recordProblems?.get(record)?.some(({ rule }) => isGrave(rule.level));

/** True if a record is sound apart from its halfmove clock and move number, on which no move depends. */
export const isPlayable = ({ recordProblems }: Analysis, record: FenRecord): boolean =>
  record.variant !== undefined &&
  !recordProblems?.get(record)?.some(({ rule }) => isGrave(rule.level) && !COUNTER_GROUPS.includes(groupOf(rule)));

/** Whether a FEN is safe to rewrite: it is declared, or stands in prose and not in a link, a path or code. */
export const isPlainlyWritten = (text: string, record: FenRecord): boolean =>
  record.located.policy.isDeclared || (!record.located.encoding && standsInProse(text, spanOfRecord(record)));

/** Converts a problem's offsets, and those of its fixes, from the record's text to the block's. */
export function toBlockProblem(found: Problem, record: FenRecord): Problem {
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

/**
 * True for a site's form, and for bare PGN in another plug-in's fence such as `chess`. A fix must not add our keys,
 * such as `notation:`, to either.
 */
export const isSitesOwn = ({ language, holdsGames }: ChessFence): boolean =>
  language === FORM || (holdsGames && !GAME_LANGUAGES.includes(language));
