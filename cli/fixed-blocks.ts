import { firstFixes, fixBlock, safeFixes, walk, type BlockContext, type FixChooser } from '../core/document';
import { LIKELY_VARIANT, isGrave, type Rule } from '../core/rules';
import { BYTE_ORDER_MARK, applyEdits } from '../core/text';
import { exactText } from '../workspace/disk/exact-text';
import { UserError } from '../workspace/errors';
import type { Input } from './inputs';
import { showProgress } from './output';

/** One block and what the fixes make of it, both as stored: encoding them gives the file's own bytes. */
export interface FixedBlock {
  before: string;
  after: string;
  /** The errors and warnings that are left in it. */
  remaining: number;
}

/** Hands out a text piece by piece. */
function cutter(chunks: Iterator<string>): (length: number) => string {
  let rest = '';
  return (length) => {
    while (rest.length < length) {
      const next = chunks.next();
      if (next.done) throw new UserError('it changed while it was being read');
      rest += next.value;
    }
    const piece = rest.slice(0, length);
    rest = rest.slice(length);
    return piece;
  };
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
  if (source.encoding.startsWith('utf-16') && source.stats.size % 2n)
    throw new UserError('its UTF-16 ends in half a character');
  const { levels, batches, analyse } = walk(source, container, settings);
  const [safe, first] = [safeFixes(levels), firstFixes(guessed)];
  const choose: FixChooser = (problem) => first(problem) ?? safe(problem);
  const declaresVariant = guessed.includes(LIKELY_VARIANT) && container.linePolicy !== undefined;
  const [head = ''] = exactText(source.chunks(), source.encoding);
  const prefix = head.startsWith(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK : '';
  const takeStored = cutter(exactText(source.chunks(), source.encoding));
  yield [{ before: takeStored(prefix.length), after: prefix, remaining: 0 }];
  for (const blocks of batches) {
    yield blocks.map((block) => {
      const before = takeStored(block.text.length);
      const context = declaresVariant ? inLikelyVariant(block.context) : block.context;
      const known = analyse({ ...block, context }).problems;
      const { rounds, problems } = fixBlock(container, block.text, context, choose, known);
      const remaining = problems.filter(({ rule }) => isGrave(levels.get(rule) ?? 'hint')).length;
      return { before, after: rounds.reduce(applyEdits, before), remaining };
    });
    showProgress(name, source.shareRead);
  }
}
