import {
  Driver,
  firstFixes,
  fixBlock,
  independentPartsOf,
  overviewOf,
  safeFixes,
  type FixChooser,
} from '../core/document';
import { isGrave, type Rule } from '../core/rules';
import { BYTE_ORDER_MARK, applyEdits, decode } from '../core/text';
import type { InputFile } from './inputs';
import { showProgress } from './output';

/** One block and what the fixes make of it. */
export interface FixedBlock {
  before: string;
  after: string;
  /** The number of errors and warnings that are left in the block after the fixes. */
  remaining: number;
}

/** Yields all the file's blocks in batches, after applying the safe fixes and the first fix of each `guessed` rule. */
export function* fixedBlocksOf(
  { name, source, container, settings }: InputFile,
  guessed: readonly Rule[],
): Generator<FixedBlock[]> {
  const driver = new Driver(container, overviewOf(source, container, settings));
  const { levels } = driver;
  const [safe, first] = [safeFixes(levels), firstFixes(guessed)];
  const choose: FixChooser = (problem) => first(problem) ?? safe(problem);
  const [head] = decode(source.chunks(), source.encoding);
  if (head.startsWith(BYTE_ORDER_MARK)) yield [{ before: BYTE_ORDER_MARK, after: BYTE_ORDER_MARK, remaining: 0 }];
  for (const part of independentPartsOf(source, container)) {
    yield Array.from(driver.blocksOf([part]), (block) => {
      const before = block.text;
      const { rounds, problems } = fixBlock(container, before, block.context, choose, driver.problemsIn(block));
      const remaining = problems.filter(({ rule }) => isGrave(levels.get(rule) ?? 'hint')).length;
      return { before, after: rounds.reduce(applyEdits, before), remaining };
    });
    showProgress(name, source.shareRead);
  }
}
