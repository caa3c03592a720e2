import { resolveLevels, type Levels } from '../../rules/levels';
import type { Fix, Level, Problem } from '../../rules/rule';
import { DUPLICATE_POSITION, LARGEST_BLOCK, tooLarge } from '../../rules/whole-file';
import { BlockLines, type Extent, type Point } from '../../text/line-index';
import type { Edit } from '../../text/spans';
import { emptyAnalysis, type Analysis } from '../analyse/analysis';
import { stopCountOf } from '../analyse/stops';
import type { Verdict } from '../check/check-block';
import { hashesIn } from '../positions/occurrences';
import type { Container } from '../split/container';
import { AT_TOP, nearbyIn, type BlockContext, type CheckOptions, type Nearby } from '../split/context';
import { blockContextOf } from '../split/inheritance';
import { Duplicates } from '../whole-file/duplicates';
import { fileContextOf } from '../whole-file/survey';
import { Blocks, type Block } from './blocks';
import { Driver, type BlockWithLines } from './driver';
import { keepsOtherReadings } from './other-readings';
import { isDetailed, rulesOnly, shownProblemsOf, type BlockProblems, type StoredProblem } from './tally';

/** One block with its text. Offsets count from its start, and `lines` turns them into places in the document. */
interface BlockText {
  block: Block;
  text: string;
  lines: BlockLines;
}

type Analysed = BlockText & BlockWithLines;

export interface AnalysedBlock extends Analysed {
  /** The block's index in the document. */
  index: number;
}

export type ShownProblem = Problem & { level: Level };

const NO_PROBLEMS: readonly StoredProblem[] = [];
/** Once this many blocks have problems, further ones store only their rules, and are analysed again when shown. */
const MOST_DETAILED = 5000;
/** In a huge line, only this many characters on either side of a hover are analysed. */
const EXCERPT = 4000;
/** From this many characters on, the analysis of a block takes long enough to be worth keeping. */
const LARGE_BLOCK = 16_000;

function storedProblemsIn(problems: readonly Problem[]): readonly StoredProblem[] {
  if (problems.length === 0) return NO_PROBLEMS;
  return problems.map(({ rule, start, end, message, related }) => ({ rule, start, end, message, related }));
}

/** The driver of a text that is being edited. It works on demand, and keeps each block's problems. */
export class LiveDocument extends Driver {
  blocks: Blocks;
  private options: CheckOptions = { rules: [] };
  /** The options and the file's context as text, to notice when they change. */
  private fileKey = '';
  private knownLevels: Levels | undefined;
  private knownDuplicates: Map<Block, readonly Problem[]> | undefined;
  /** The block that was asked for last, since requests come in bursts. */
  private latest: { analysed: Analysed; verdict?: Verdict } | undefined;
  private typingPoint: Point | undefined;
  /**
   * The block that was checked while the user typed in it. Some of its problems may have been held back, so it is
   * checked again when the typing point moves.
   */
  private typedBlock: Block | undefined;
  /**
   * True once a large block has been analysed. An edit may then cost so much that the server waits for further ones.
   */
  hasLargeBlock = false;

  /** If a stage throws, `onFailure` gets the error and the block counts as empty. */
  constructor(
    container: Container,
    text: string,
    private readonly onFailure: (error: unknown) => void,
  ) {
    super(container, { context: { inherited: AT_TOP }, rules: [], ignored: [] });
    this.blocks = new Blocks(container, text);
    this.refresh();
  }

  /** The rules that are on here. To find `fen-ignore-file` comments, this may split the whole document. */
  override get levels(): Levels {
    if (this.knownLevels) return this.knownLevels;
    const { blocks } = this;
    if (blocks.mayHoldDirectives) blocks.splitTo(Infinity);
    const ignored = blocks.mayHoldDirectives ? blocks.all.flatMap(({ inheritance }) => inheritance.ignoredInFile) : [];
    return (this.knownLevels = resolveLevels(this.options.rules, ignored));
  }

  /** The duplicate positions among the blocks that have been checked so far. */
  get duplicates(): ReadonlyMap<Block, readonly Problem[]> {
    if (this.knownDuplicates) return this.knownDuplicates;
    const search = new Duplicates();
    this.knownDuplicates = new Map();
    for (const block of this.file.levels?.has(DUPLICATE_POSITION) ? this.blocks.all : []) {
      const problems = search.next(block.sightings, block.line);
      if (problems.length > 0) this.knownDuplicates.set(block, problems);
    }
    return this.knownDuplicates;
  }

  /**
   * Applies changes to the text. A change without a range replaces the whole document. At `typingPoint`, text that is
   * merely unfinished is not reported as a problem.
   */
  edit(changes: readonly { range?: Extent; text: string }[], typingPoint?: Point): void {
    this.reopenTypedBlock();
    this.typingPoint = typingPoint;
    for (const { range, text } of changes) {
      if (range) this.blocks.edit(range, text);
      else this.blocks = new Blocks(this.container, text);
    }
    this.refresh();
  }

  /** Moves the typing point without an edit, or clears it. */
  typeAt(point: Point | undefined): void {
    this.reopenTypedBlock();
    this.typingPoint = point;
    if (this.latest) this.latest.verdict = undefined;
    if (point) this.blocks.setProblems(this.blocks.all[this.blocks.indexAt(point.line)], undefined);
  }

  setOptions(options: CheckOptions): void {
    this.options = options;
    this.refresh();
  }

  contextOf(block: Block): BlockContext {
    const nearby = (): Nearby => nearbyIn(this.blocks.lines, block.line, block.line + block.lineCount);
    return blockContextOf(this.file, block.inheritance, nearby, this.keptBy(block)?.given);
  }

  /** Whether each block down to a line has been given its story. Until then, asking for one may take long. */
  isToldTo(line: number): boolean {
    return !this.container.hasStory || this.blocks.toldCount > this.blocks.indexAt(line);
  }

  /** Gives the next block the story of the blocks above it. The block is analysed again only if that story differs. */
  tellNext(): void {
    const { all, toldCount } = this.blocks;
    const [above, block] = [all[toldCount - 1]?.kept, all[toldCount]];
    const [given, old] = [above?.analysis.story ?? above?.given, block.kept];
    this.blocks.toldCount++;
    if (old && old.given === given) return;
    block.kept = { given, analysis: emptyAnalysis() };
    block.kept.analysis = this.analyse(this.blocks.textOf(block), this.contextOf(block));
    if (old && (old.analysis.looksBack || block.kept.analysis.looksBack)) this.blocks.makeStale(block);
  }

  tellTo(line: number): void {
    while (!this.isToldTo(line)) this.tellNext();
  }

  /**
   * Returns a block's analysis for a pass over all blocks. Unlike `blockNumbered`, it does not cache a small block,
   * since such a pass visits each only once.
   */
  analysisOf(block: Block): Analysis {
    return this.analysed(block, false).analysis;
  }

  /** Finds a block's problems and stores them. */
  check(block: Block): BlockProblems {
    const analysed = this.analysed(block, false);
    const { problems, sightings } = this.verdictOn(analysed);
    const stored = storedProblemsIn(problems);
    const isBrief = stored.length > 0 && this.blocks.tally.flagged.size >= MOST_DETAILED;
    this.blocks.setProblems(block, isBrief ? rulesOnly(stored) : stored, stopCountOf(analysed.analysis));
    if (this.isTypedIn(block)) this.typedBlock = block;
    block.sightings = sightings;
    block.boards = hashesIn(analysed.analysis);
    if (sightings) this.knownDuplicates = undefined;
    return stored;
  }

  /** A block's stored problems. If only their rules were stored, it is checked again for ranges and messages. */
  problemsOf(block: Block): readonly StoredProblem[] {
    const stored = shownProblemsOf(block);
    if (isDetailed(stored)) return stored;
    const problems = storedProblemsIn(this.verdictOn(this.analysed(block, false)).problems);
    if (block.problems) this.blocks.setProblems(block, problems, block.stops);
    return problems;
  }

  textAt(index: number): BlockText {
    return this.withText(this.blocks.all[index]);
  }

  /** The whole of a Markdown table that a block is a row of, for edits that go above or below it. */
  tableAround(index: number): BlockText {
    this.blocks.splitTo(this.container.hasStory ? Infinity : 0);
    const { all } = this.blocks;
    const isRow = (at: number): boolean => this.container.hasStory === true && !!all[at]?.inheritance.inherited.state;
    let [first, last] = [index, index];
    while (isRow(first)) first--;
    while (isRow(last + 1)) last++;
    return this.withText({ ...all[first], lineCount: all[last].line + all[last].lineCount - all[first].line });
  }

  blockNumbered(index: number): AnalysedBlock {
    return { ...this.analysed(this.blocks.all[index], true), index };
  }

  /** Like `blockAt`, but as quick at the end of a big document that has just been opened as at its start. */
  glanceAt(position: Point): Analysed & { offset: number } {
    const block = this.blocks.glanceAt(position.line);
    const line = this.blocks.lines[position.line] ?? '';
    const isHuge = this.container.isReadInExcerpts && line.length > LARGE_BLOCK;
    const analysed = isHuge ? this.excerpt(block, line, position) : this.analysed(block, true);
    return { ...analysed, offset: analysed.lines.toOffset(position) };
  }

  blockAt(position: Point): AnalysedBlock & { offset: number } {
    const analysed = this.blockNumbered(this.blocks.indexAt(position.line));
    return { ...analysed, offset: analysed.lines.toOffset(position) };
  }

  /** The blocks that hold a range of lines. */
  *blocksIn(firstLine: number, lastLine: number): Generator<AnalysedBlock> {
    const last = this.blocks.indexAt(lastLine);
    for (let index = this.blocks.indexAt(firstLine); index <= last; index++) yield this.blockNumbered(index);
  }

  /** A block's problems that the user sees, including duplicates of positions above it. */
  problemsAt(analysed: Analysed): ShownProblem[] {
    const isHarmless = ({ edits }: Fix): boolean => this.keepsOtherReadings(analysed.block, edits);
    return this.shownIn(analysed).map(({ problem, level }) => {
      const { fixes } = problem;
      return { ...problem, level, fixes: fixes && ((most?: number): Fix[] => fixes(most).filter(isHarmless)) };
    });
  }

  /** True if edits to a block leave the meaning of the moves in all other lines of play unchanged. */
  keepsOtherReadings(block: Block, edits: readonly Edit[]): boolean {
    return keepsOtherReadings(this.blocks, block, edits, this.options);
  }

  /** The editor reports a huge block as too large instead of analysing it, since all other files would have to wait. */
  protected override analyse(text: string, context: BlockContext): Analysis {
    if (text.length > LARGEST_BLOCK && this.container.isCostly?.(text))
      return { ...emptyAnalysis(), noted: [tooLarge(text)] };
    this.hasLargeBlock ||= text.length >= LARGE_BLOCK;
    return this.guarded(() => super.analyse(text, context)) ?? emptyAnalysis();
  }

  protected override verdictOn(analysed: Analysed): Verdict {
    const { block, lines, analysis } = analysed;
    const latest = this.latest?.analysed.analysis === analysis ? this.latest : undefined;
    const typingOffset = this.typingPoint && this.isTypedIn(block) ? lines.toOffset(this.typingPoint) : undefined;
    const verdict = latest?.verdict ?? this.guarded(() => super.verdictOn(analysed, typingOffset));
    if (latest) latest.verdict = verdict;
    return verdict ?? { problems: [], sightings: undefined, undecided: 0 };
  }

  protected override duplicatesIn({ block }: Analysed): readonly Problem[] {
    if (!block.problems) this.check(block);
    return this.duplicates.get(block) ?? [];
  }

  private guarded<T>(stage: () => T): T | undefined {
    try {
      return stage();
    } catch (error) {
      this.onFailure(error);
      return undefined;
    }
  }

  private keptBy(block: Block): Block['kept'] {
    this.tellTo(block.line);
    return block.kept;
  }

  private isTypedIn({ line, lineCount }: Block): boolean {
    const typedLine = this.typingPoint?.line ?? -1;
    return line <= typedLine && typedLine < line + lineCount;
  }

  private reopenTypedBlock(): void {
    if (this.typedBlock) this.blocks.setProblems(this.typedBlock, undefined);
    this.typedBlock = undefined;
  }

  private withText(block: Block): BlockText {
    return { block, text: this.blocks.textOf(block), lines: new BlockLines(this.blocks.linesOf(block), block.line) };
  }

  private excerpt(block: Block, line: string, position: Point): Analysed {
    const start = Math.max(Math.min(position.character, line.length) - EXCERPT, 0);
    const [text, context] = [line.slice(start, start + 2 * EXCERPT), this.contextOf(block)];
    const lines = new BlockLines([text], position.line, start);
    return { block, text, context, lines, analysis: this.analyse(text, context) };
  }

  private analysed(block: Block, isAskedFor: boolean): Analysed {
    if (this.latest?.analysed.block === block) return this.latest.analysed;
    const { text, lines } = this.withText(block);
    const context = this.contextOf(block);
    const analysed = { block, text, lines, context, analysis: block.kept?.analysis ?? this.analyse(text, context) };
    if (isAskedFor || text.length >= LARGE_BLOCK || this.isTypedIn(block)) this.latest = { analysed };
    return analysed;
  }

  private refresh(): void {
    this.knownLevels = this.knownDuplicates = this.latest = undefined;
    const { rules } = this.options;
    const context = fileContextOf(this.container, this.options, [this.blocks.lines]);
    const key = JSON.stringify([context, rules]);
    if (key === this.fileKey) return;
    this.fileKey = key;
    this.file = { ...context, levels: resolveLevels(rules, []) };
    this.blocks.toldCount = 0;
    for (const block of this.blocks.all) {
      this.blocks.setProblems(block, undefined);
      block.kept = undefined;
    }
  }
}
