import type { Levels } from '../../rules/levels';
import { BlockLines } from '../../text/line-index';
import { splitLines } from '../../text/lines';
import type { TextSource } from '../../text/text-source';
import type { Analysis } from '../analyse/analysis';
import type { Container } from '../split/container';
import { AT_TOP, type BlockContext, type CheckOptions, type Interest } from '../split/context';
import { blockContextOf, handingDown, inheritanceOf } from '../split/inheritance';
import { Duplicates, withDuplicates } from './duplicates';
import { PartReader, levelsIn, overviewOf, partsOf, type WalkedBlock } from './parts';
import { placedIn, type PlacedProblem } from './placed-problem';

/** The analysis of a whole text in one pass, which holds only a batch of blocks at a time. */

export interface Walk {
  /** The rules that are on, after the text's own `fen-ignore-file` comments. */
  levels: Levels;
  batches: Iterable<WalkedBlock[]>;
  /** To be called once for each block, in their order. */
  analyse(block: WalkedBlock): Analysis;
}

export function walk(source: TextSource, container: Container, options: CheckOptions, interest?: Interest): Walk {
  const overview = overviewOf(source, container, options, interest);
  const reader = new PartReader(container, overview.context);
  const duplicates = new Duplicates();
  function* batches(): Generator<WalkedBlock[]> {
    for (const part of partsOf(source.lines(), container))
      yield part.inheritances.map((_, index) => reader.blockAt(part, index));
  }
  function analyse(block: WalkedBlock): Analysis {
    const analysis = reader.analyse(block);
    analysis.problems = withDuplicates(analysis.problems, duplicates.next(analysis.sightings, block.line));
    return analysis;
  }
  return { levels: levelsIn(overview), batches: batches(), analyse };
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
      for (const placed of placedIn(lines, problems, levels)) found.push(placed);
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
