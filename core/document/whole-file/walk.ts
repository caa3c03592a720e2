import { resolveLevels, type Levels } from '../../rules/levels';
import type { Level, Problem } from '../../rules/rule';
import { BlockLines } from '../../text/line-index';
import { splitLines } from '../../text/lines';
import type { TextSource } from '../../text/text-source';
import { analyseBlock } from '../analyse/analyse-block';
import type { Analysis } from '../analyse/analysis';
import { knownAbove, type Chain, type Remembered } from '../placing/looking-back';
import { LOOKAHEAD, type Container } from '../split/container';
import {
  AT_TOP,
  NEARBY_LINES,
  contextOfRecalling,
  nearbyIn,
  type BlockContext,
  type CheckOptions,
  type Interest,
  type Nearby,
} from '../split/context';
import { blockContextOf, handingDown, inheritanceOf, type Inheritance } from '../split/inheritance';
import { Duplicates, withDuplicates } from './duplicates';
import { fileContextOf } from './survey';

/** The analysis of a whole text in one pass, which holds only a batch of blocks at a time. */

export interface WalkedBlock {
  line: number;
  text: string;
  context: BlockContext;
  /** Only in a container whose blocks look back, which therefore all stay in memory. */
  link?: Link;
}

interface Link extends Remembered {
  text: string;
  context: BlockContext;
  previous: Link | undefined;
}

export interface Walk {
  /** The rules that are on, after the text's own `fen-ignore-file` comments. */
  levels: Levels;
  batches: Iterable<WalkedBlock[]>;
  /** To be called once for each block, in their order. */
  analyse(block: WalkedBlock): Analysis;
}

function* batchesOf<T>(
  source: TextSource,
  container: Container,
  make: (line: number, text: string, inheritance: Inheritance, nearby: () => Nearby) => T,
): Generator<T[]> {
  let inheritance = handingDown();
  let waiting: string[] = [];
  /** How many of the waiting lines are done with, and kept only as what lies above the next block. */
  let done = 0;
  let line = 0;
  // A block that outgrows the buffer is split again only when the buffer has doubled.
  let retryAt = 0;
  /** The blocks that end at least `margin` lines before the buffer does. */
  function take(margin: number): T[] {
    const blocks: T[] = [];
    const lines = waiting;
    let from = done;
    while (from < waiting.length) {
      const end = container.blockEnd(waiting, from, inheritance.passedOn);
      if (end + margin > waiting.length) break;
      const text = end === from + 1 ? waiting[from] : waiting.slice(from, end).join('');
      inheritance = inheritanceOf(container, text, inheritance);
      const start = from;
      blocks.push(make(line, text, inheritance, () => nearbyIn(lines, start, end)));
      line += end - from;
      from = end;
    }
    done = Math.min(from, NEARBY_LINES);
    waiting = waiting.slice(from - done);
    retryAt = 2 * waiting.length;
    return blocks;
  }
  for (const lines of source.lines()) {
    for (const text of lines) waiting.push(text);
    if (waiting.length >= retryAt) yield take(LOOKAHEAD);
  }
  yield take(0);
}

function ignoredInFile(source: TextSource, container: Container): string[][] {
  if (!source.mayInclude('fen-ignore-file')) return [];
  const ignored: string[][] = [];
  for (const batch of batchesOf(source, container, (_, __, inheritance) => inheritance.ignoredInFile))
    ignored.push(...batch.flat());
  return ignored;
}

function chainOf(container: Container): Chain<Link> {
  return {
    *above({ previous }) {
      for (let link = previous; link; link = link.previous) yield link;
    },
    showingOf: ({ text }) => container.showing?.(text) ?? 'nothing',
    analyse: ({ text, context }, looksBack) => container.analyse(text, contextOfRecalling(context, looksBack)).known,
  };
}

export function walk(source: TextSource, container: Container, options: CheckOptions, interest?: Interest): Walk {
  const file = fileContextOf(container, options, source.lines(), interest);
  const duplicates = new Duplicates();
  const chain = chainOf(container);
  let previous: Link | undefined;
  function blockOf(line: number, text: string, inheritance: Inheritance, nearby: () => Nearby): WalkedBlock {
    if (!container.showing) return { line, text, context: blockContextOf(file, inheritance, nearby) };
    const context = blockContextOf(file, inheritance, nearby, () => knownAbove(chain, link));
    const link: Link = (previous = { text, context, previous });
    return { line, text, context, link };
  }
  return {
    analyse({ line, text, context, link }) {
      const analysis = analyseBlock(container, text, context);
      if (link) link.known = analysis.known;
      analysis.problems = withDuplicates(analysis.problems, duplicates.next(analysis.sightings, line));
      return analysis;
    },
    levels: resolveLevels(options.rules, ignoredInFile(source, container)),
    batches: batchesOf(source, container, blockOf),
  };
}

/** A problem, with the lines that turn its offsets into a place in the text. */
export interface PlacedProblem {
  problem: Problem;
  level: Level;
  lines: BlockLines;
}

const MOST_HELD = 20;

/** A text's problems in their order. It yields often, also when it has found nothing. */
export function* checkText(
  source: TextSource,
  container: Container,
  options: CheckOptions,
): Generator<PlacedProblem[]> {
  const { levels, batches, analyse } = walk(source, container, options, { wantsOnlyProblems: true });
  for (const blocks of batches) {
    const found: PlacedProblem[] = [];
    for (const block of blocks) {
      const { problems } = analyse(block);
      if (problems.length === 0) continue;
      const lines = new BlockLines(splitLines(block.text), block.line);
      for (const problem of problems) {
        const level = levels.get(problem.rule);
        if (level) found.push({ problem, level, lines });
      }
      // Yield early, since each problem keeps its record and its repair search in memory.
      if (found.length >= MOST_HELD) yield found.splice(0);
    }
    yield found;
  }
}

/** One block on its own, as the top of a text. */
export const contextAlone = (container: Container, text: string, variant?: string): BlockContext =>
  blockContextOf(
    { variant, namedInOptions: { variant }, inherited: AT_TOP },
    inheritanceOf(container, text, handingDown()),
  );
