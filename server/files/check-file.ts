import type { Source } from '../../cli/disk/disk-file';
import { analyseBlock, walkFile, type Container } from '../../core/document';
import type { Level, Problem } from '../../core/rules';
import { BlockLines, splitLines } from '../../core/text';
import type { CheckSettings } from '../settings';

export interface FileProblem {
  problem: Problem;
  level: Level;
  lines: BlockLines;
}

/** A file's problems in the order of the text. It yields often, also when it has found nothing. */
export function* checkFile(source: Source, container: Container, settings: CheckSettings): Generator<FileProblem[]> {
  const { levels, batches } = walkFile(source, container, settings);
  for (const blocks of batches) {
    const found: FileProblem[] = [];
    for (const { line, text, context } of blocks) {
      const { problems } = analyseBlock(container, text, context);
      if (problems.length === 0) continue;
      const lines = new BlockLines(splitLines(text), line);
      for (const problem of problems) {
        const level = levels.get(problem.rule);
        if (level) found.push({ problem, level, lines });
      }
    }
    yield found;
  }
}
