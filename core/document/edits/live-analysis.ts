import { resolveLevels, type Levels } from '../../rules/levels';
import type { Fix, Level, Problem } from '../../rules/rule';
import { BlockLines, type Extent, type Point } from '../../text/line-index';
import type { Memo } from '../../text/memo';
import type { Edit } from '../../text/spans';
import { analyseBlock } from '../analyse/analyse-block';
import { emptyAnalysis, type Analysis } from '../analyse/analysis';
import { stopsOf } from '../analyse/stops';
import type { Known } from '../placing/known';
import { knownIn, type Chain } from '../placing/looking-back';
import { hashesIn } from '../positions/occurrences';
import type { Container } from '../split/container';
import {
  AT_TOP,
  contextOfRecalling,
  nearbyIn,
  type BlockContext,
  type CheckOptions,
  type Nearby,
} from '../split/context';
import { blockContextOf } from '../split/inheritance';
import { Duplicates, withDuplicates } from '../whole-file/duplicates';
import { fileContextOf } from '../whole-file/survey';
import { Blocks, type Block } from './blocks';
import { LARGE_BLOCK, LargeBlocks } from './large-blocks';
import { keepsOtherReadings } from './other-readings';
import { isDetailed, rulesOnly, shownProblemsOf, type StoredProblem } from './tally';

/** One block with its text. Offsets count from its start, and `lines` turns them into places in the document. */
interface BlockText {
  block: Block;
  text: string;
  lines: BlockLines;
}

interface Analysed extends BlockText {
  context: BlockContext;
  analysis: Analysis;
}

export interface AnalysedBlock extends Analysed {
  /** The block's index in the document. */
  index: number;
}

export type ShownProblem = Problem & { level: Level };

const NO_PROBLEMS: readonly StoredProblem[] = [];
/** Once this many blocks have problems, further ones store only their rules, and are analysed again when shown. */
const MOST_DETAILED = 5000;
/** How many characters on either side of a hover are analysed in a huge line. */
const EXCERPT = 4000;

function storedProblemsIn({ problems }: Analysis): readonly StoredProblem[] {
  if (problems.length === 0) return NO_PROBLEMS;
  return problems.map(({ rule, start, end, message, related }) => ({ rule, start, end, message, related }));
}

/** The analysis of a text being edited. It works on demand, and keeps each block's problems but not its parse. */
export class LiveAnalysis {
  blocks: Blocks;
  private options: CheckOptions = { rules: [] };
  private fileContext: BlockContext = { inherited: AT_TOP };
  private knownLevels: Levels | undefined;
  private lastAnalysed: Analysed | undefined;
  private readonly large = new LargeBlocks<Block, Analysed>();
  private knownDuplicates: Map<Block, readonly Problem[]> | undefined;
  private typingPoint: Point | undefined;
  /** The block that was checked with the typing point in it. */
  private typedBlock: Block | undefined;
  private readonly chain: Chain<Block> = {
    above: (block) => this.blocks.above(block),
    showingOf: (block) => this.container.showing?.(this.blocks.textOf(block)) ?? 'nothing',
    analyse: (block, looksBack) =>
      this.analyse(this.blocks.textOf(block), contextOfRecalling(this.contextOf(block), looksBack)).known,
  };

  /** If the analysis of a block throws, `onFailure` gets the error and the block counts as empty. */
  constructor(
    readonly container: Container,
    text: string,
    private readonly onFailure: (error: unknown) => void,
  ) {
    this.blocks = this.blocksOf(text);
    this.refresh();
  }

  /** The rules that are on here. To find `fen-ignore-file` comments, this may split the whole document. */
  get levels(): Levels {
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
    for (const block of this.fileContext.findsDuplicates ? this.blocks.all : []) {
      const problems = search.next(block.sightings, block.line);
      if (problems.length > 0) this.knownDuplicates.set(block, problems);
    }
    return this.knownDuplicates;
  }

  /** Without a range, the text replaces the whole document. At `typingPoint`, what is merely unfinished is no problem. */
  edit(changes: readonly { range?: Extent; text: string }[], typingPoint?: Point): void {
    this.reopenTypedBlock();
    this.typingPoint = typingPoint;
    for (const { range, text } of changes) {
      if (range) this.blocks.edit(range, text);
      else this.blocks = this.blocksOf(text);
    }
    this.refresh();
  }

  /** Moves the typing point without an edit, or clears it. */
  typeAt(point: Point | undefined): void {
    this.reopenTypedBlock();
    this.typingPoint = point;
    this.lastAnalysed = undefined;
    if (point) this.blocks.setProblems(this.blocks.all[this.blocks.indexAt(point.line)], undefined);
  }

  setOptions(options: CheckOptions): void {
    this.options = options;
    this.refresh();
  }

  contextOf(block: Block): BlockContext {
    const nearby = (): Nearby => nearbyIn(this.blocks.lines, block.line, block.line + block.lineCount);
    return blockContextOf(this.fileContext, block.inheritance, nearby, () => this.knownAbove(block));
  }

  /** What a block shows, for moves further down to continue from. */
  knownIn(block: Block): readonly Known[] {
    return knownIn(this.chain, block);
  }

  /** Whether an edit may cost so much that it is worth waiting for those that follow it. */
  get hasLargeBlock(): boolean {
    return !this.large.isEmpty;
  }

  /** Analyses a block and stores its problems. */
  check(block: Block): Analysis {
    const analysis = this.analysisOf(block);
    const problems = storedProblemsIn(analysis);
    const isBrief = problems.length > 0 && this.blocks.tally.flagged.size >= MOST_DETAILED;
    const stops = analysis.games.length > 0 ? stopsOf(analysis).length : analysis.records.length;
    this.blocks.setProblems(block, isBrief ? rulesOnly(problems) : problems, stops);
    if (this.isTypedIn(block)) this.typedBlock = block;
    block.sightings = analysis.sightings;
    block.boards = hashesIn(analysis);
    if (this.container.showing) this.remember(block, analysis);
    if (analysis.sightings) this.knownDuplicates = undefined;
    return analysis;
  }

  /** A block's stored problems. If only their rules were stored, it is analysed again for ranges and messages. */
  problemsOf(block: Block): readonly StoredProblem[] {
    const stored = shownProblemsOf(block);
    if (isDetailed(stored)) return stored;
    const problems = storedProblemsIn(this.analysisOf(block));
    if (block.problems) this.blocks.setProblems(block, problems, block.stops);
    return problems;
  }

  textAt(index: number): BlockText {
    return this.withText(this.blocks.all[index]);
  }

  blockNumbered(index: number): AnalysedBlock {
    const analysed = this.analysed(this.blocks.all[index]);
    if (!analysed.block.problems) this.check(analysed.block);
    return { ...analysed, index };
  }

  /** Like `blockAt`, but as quick at the end of a big document that has just been opened as at its start. */
  glanceAt(position: Point): Analysed & { offset: number } {
    const block = this.blocks.glanceAt(position.line);
    const line = this.blocks.lines[position.line] ?? '';
    const isHuge = this.container.isReadInExcerpts && line.length > LARGE_BLOCK;
    const analysed = isHuge ? this.excerpt(block, line, position) : this.analysed(block);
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
  problemsAt({ block, analysis }: AnalysedBlock): ShownProblem[] {
    return this.shown(withDuplicates(analysis.problems, this.duplicates.get(block) ?? [])).map((problem) => {
      const { fixes } = problem;
      const isHarmless = ({ edits }: Fix): boolean => this.keepsOtherReadings(block, edits);
      return fixes ? { ...problem, fixes: (most?: number): Fix[] => fixes(most).filter(isHarmless) } : problem;
    });
  }

  /** Whether edits to a block leave all other lines of play as they are read now. */
  keepsOtherReadings(block: Block, edits: readonly Edit[]): boolean {
    return keepsOtherReadings(this.blocks, block, edits, this.options);
  }

  /** The problems that the user sees, at the user's levels. */
  shown(problems: readonly Problem[]): ShownProblem[] {
    return problems.flatMap((problem) => {
      const level = this.levels.get(problem.rule);
      return level ? { ...problem, level } : [];
    });
  }

  private *knownAbove(block: Block): Generator<readonly Known[]> {
    for (const other of this.chain.above(block)) {
      block.linesLookedUp = Math.max(block.linesLookedUp ?? 0, block.line - other.line);
      yield this.knownIn(other);
    }
    // A block that is added at the top matters too.
    block.linesLookedUp = Infinity;
  }

  /** Blocks further down may refer to what is known already, so that is kept. */
  private remember(block: Block, { known, games }: Analysis): void {
    block.known ??= known;
    block.showing ??= games.length > 0 ? 'moves' : this.chain.showingOf(block);
  }

  private blocksOf(text: string): Blocks {
    return new Blocks(this.container, text, (successorOf) => this.large.handOn(successorOf));
  }

  private isTypedIn({ line, lineCount }: Block): boolean {
    const typedLine = this.typingPoint?.line ?? -1;
    return line <= typedLine && typedLine < line + lineCount;
  }

  private reopenTypedBlock(): void {
    if (this.typedBlock) this.blocks.setProblems(this.typedBlock, undefined);
    this.typedBlock = undefined;
  }

  private analyse(text: string, context: BlockContext, typingOffset?: number): Analysis {
    try {
      return analyseBlock(this.container, text, context, typingOffset);
    } catch (error) {
      this.onFailure(error);
      return emptyAnalysis();
    }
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

  /** Small blocks bypass the cache, since a check of the whole file visits each only once. */
  private analysisOf(block: Block): Analysis {
    const text = this.lastAnalysed?.block === block ? undefined : this.blocks.textOf(block);
    const bypassesCache = text !== undefined && text.length < LARGE_BLOCK && !this.isTypedIn(block);
    return bypassesCache ? this.analyse(text, this.contextOf(block)) : this.analysed(block).analysis;
  }

  private analysed(block: Block): Analysed {
    // A block loses its problems when anything changes that its analysis depends on.
    const known = this.lastAnalysed?.block === block ? this.lastAnalysed : block.problems && this.large.find(block);
    // An edit above a large block moves it, but leaves its analysis as it is.
    if (known) return known.lines.firstLine === block.line ? known : { ...known, ...this.withText(block) };
    const [read, context] = [this.withText(block), this.contextOf(block)];
    const typingOffset = this.typingPoint && this.isTypedIn(block) ? read.lines.toOffset(this.typingPoint) : undefined;
    const analyse = (memo?: Memo): Analysed => ({
      ...read,
      context,
      analysis: this.analyse(read.text, { ...context, memo }, typingOffset),
    });
    this.lastAnalysed = read.text.length < LARGE_BLOCK ? analyse() : this.large.analyse(block, read.text, analyse);
    return this.lastAnalysed;
  }

  private refresh(): void {
    this.knownLevels = undefined;
    this.knownDuplicates = undefined;
    this.lastAnalysed = undefined;
    const context = fileContextOf(this.container, this.options, [this.blocks.lines]);
    if (JSON.stringify(context) === JSON.stringify(this.fileContext)) return;
    this.fileContext = context;
    for (const block of this.blocks.all) {
      this.blocks.setProblems(block, undefined);
      block.known = undefined;
    }
  }
}
