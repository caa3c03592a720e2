import type { Game } from '../../pgn/game';
import { isPly } from '../../pgn/syntax/tree';
import { resolveLevels, type Levels } from '../../rules/levels';
import type { Problem } from '../../rules/rule';
import { BlockLines } from '../../text/line-index';
import { splitLines } from '../../text/lines';
import type { TextSource } from '../../text/text-source';
import { analyseBlock, type BlockAnalysis } from '../analyse/analyse-block';
import type { Analysis } from '../analyse/analysis';
import { checkBlock, type Verdict } from '../check/check-block';
import type { Story } from '../placing/story';
import type { Container } from '../split/container';
import { nearbyIn, type BlockContext, type CheckOptions } from '../split/context';
import { blockContextOf } from '../split/inheritance';
import { Duplicates } from '../whole-file/duplicates';
import { shownWithLines, type ProblemWithLines } from '../whole-file/problem-with-lines';
import type { Sighting } from '../whole-file/seen-positions';
import { overviewOf, partsOf, textOf, type Overview, type Part } from './parts';

/** Splits a text into blocks, analyses them and checks them, for the editor, the command line and the library alike. */

/** Offsets count from the start of `text`, and `lines` turns them into places in the document. */
export interface BlockWithLines extends BlockAnalysis {
  lines: BlockLines;
}

/** How many games could not be replayed, and how many claims of mate could not be decided. */
export interface Unchecked {
  games: number;
  claims: number;
}

const hasUnplayedMoves = ({ isReplayed, mainLineWords, syntax }: Game): boolean =>
  !isReplayed && (mainLineWords.length > 0 || syntax.moves.some(isPly));

/** The driver of one text. It hands each block its context, and gives the problems that the user sees. */
export class Driver {
  /** The context of the file's top, from which each block's is derived. */
  protected file: BlockContext;
  private readonly shownLevels: Levels;
  /** Each call of `problemsIn` adds to these counts, so they are right only if it is called once for each block. */
  readonly unchecked: Unchecked = { games: 0, claims: 0 };
  private readonly seen = new Duplicates();

  constructor(
    readonly container: Container,
    { context, rules, ignored }: Overview,
  ) {
    this.file = { ...context, levels: resolveLevels(rules, []) };
    this.shownLevels = resolveLevels(rules, ignored);
  }

  /** The rules that are on, after the text's own `fen-ignore-file` comments. */
  get levels(): Levels {
    return this.shownLevels;
  }

  /** Analyses the blocks of some parts in their order, and keeps none of them. */
  *blocksOf(parts: Iterable<Part>): Generator<BlockWithLines> {
    let story: Story | undefined;
    for (const { lines, firstLine, bounds, inheritances } of parts) {
      for (let index = 0; index < inheritances.length; index++) {
        const from = bounds[index];
        const to = bounds[index + 1];
        const context = blockContextOf(this.file, inheritances[index], () => nearbyIn(lines, from, to), story);
        const text = textOf(lines, from, to);
        const own = new BlockLines(lines.slice(from, to), firstLine + from);
        const cuts = this.container.cutsIn?.(text);
        if (cuts?.length) yield* this.stretchesOf(text, own, context, cuts);
        else {
          const analysis = this.analyse(text, context);
          story = analysis.story ?? story;
          yield { text, lines: own, context, analysis };
        }
      }
    }
  }

  /**
   * Returns a block's problems, including those of rules that are off. Outside an editor, duplicates are found only if
   * this is called once for each block, in the order of the text.
   */
  problemsIn(block: BlockWithLines): readonly Problem[] {
    const { problems, sightings, undecided } = this.verdictOn(block);
    this.unchecked.claims += undecided;
    for (const game of block.analysis.games) this.unchecked.games += Number(hasUnplayedMoves(game));
    const repeats = sightings && this.duplicatesIn(block, sightings);
    return repeats?.length ? [...problems, ...repeats].sort((a, b) => a.start - b.start) : problems;
  }

  /** Those of a block's problems whose rules are on. */
  shownIn(block: BlockWithLines): ProblemWithLines[] {
    const problems = this.problemsIn(block);
    return problems.length > 0 ? shownWithLines(block.lines, problems, this.levels) : [];
  }

  protected analyse(text: string, context: BlockContext): Analysis {
    return analyseBlock(this.container, text, context);
  }

  protected verdictOn(block: BlockWithLines, typingOffset?: number): Verdict {
    return checkBlock(this.container, block, typingOffset);
  }

  protected duplicatesIn({ lines }: BlockWithLines, sightings: readonly Sighting[]): readonly Problem[] {
    return this.seen.next(sightings, lines.firstLine);
  }

  private *stretchesOf(
    whole: string,
    lines: BlockLines,
    context: BlockContext,
    cuts: number[],
  ): Generator<BlockWithLines> {
    for (const [index, start] of [0, ...cuts].entries()) {
      const text = whole.slice(start, cuts.at(index));
      const { line, character } = lines.toPosition(start);
      const own = new BlockLines(splitLines(text), line, character);
      yield { text, lines: own, context, analysis: this.analyse(text, context) };
    }
  }
}

/** One pass over a text of any size. */
export function walk(
  source: TextSource,
  container: Container,
  options: CheckOptions,
): { driver: Driver; blocks: Generator<BlockWithLines> } {
  const driver = new Driver(container, overviewOf(source, container, options));
  return { driver, blocks: driver.blocksOf(partsOf(source.lines(), container)) };
}

/** The problems of each block of a text. The caller should not keep them, since each holds on to its whole block. */
export function* checkText(
  source: TextSource,
  container: Container,
  options: CheckOptions,
): Generator<ProblemWithLines[]> {
  const { driver, blocks } = walk(source, container, options);
  for (const block of blocks) yield driver.shownIn(block);
}
