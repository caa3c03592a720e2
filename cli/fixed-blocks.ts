import { firstFixes, fixBlock, safeFixes, walk, type BlockContext, type FixChooser } from '../core/document';
import { LIKELY_VARIANT, isGrave, type Rule } from '../core/rules';
import { BYTE_ORDER_MARK, applyEdits, decode } from '../core/text';
import type { Input } from './inputs';
import { showProgress } from './output';

/** One block and what the fixes make of it. */
export interface FixedBlock {
  before: string;
  after: string;
  /** The errors and warnings that are left in it. */
  remaining: number;
}

/** The context that a block will have once a fix has declared the file's likely variant. */
const inLikelyVariant = (context: BlockContext): BlockContext => ({
  ...context,
  variant: context.inherited.variant ?? context.likelyVariant ?? context.variant,
});

/** The whole file in batches, with the safe fixes and the first fixes of the `guessed` rules. */
export function* fixedBlocksOf(
  { name, source, container, settings }: Input,
  guessed: readonly Rule[],
): Generator<FixedBlock[]> {
  const { levels, batches, analyse } = walk(source, container, settings);
  const [safe, first] = [safeFixes(levels), firstFixes(guessed)];
  const choose: FixChooser = (problem) => first(problem) ?? safe(problem);
  const declaresVariant = guessed.includes(LIKELY_VARIANT) && container.linePolicy !== undefined;
  const [head] = decode(source.chunks(), source.encoding);
  if (head.startsWith(BYTE_ORDER_MARK)) yield [{ before: BYTE_ORDER_MARK, after: BYTE_ORDER_MARK, remaining: 0 }];
  for (const blocks of batches) {
    yield blocks.map((block) => {
      const before = block.text;
      const context = declaresVariant ? inLikelyVariant(block.context) : block.context;
      const known = analyse({ ...block, context }).problems;
      const { rounds, problems } = fixBlock(container, block.text, context, choose, known);
      const remaining = problems.filter(({ rule }) => isGrave(levels.get(rule) ?? 'hint')).length;
      return { before, after: rounds.reduce(applyEdits, before), remaining };
    });
    showProgress(name, source.shareRead);
  }
}
