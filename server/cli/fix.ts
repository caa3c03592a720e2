import { parseArgs } from 'node:util';
import { analyseBlock } from '../../core/document/container';
import { fixBlock } from '../../core/document/fix-all';
import { isGrave } from '../../core/rules/rule';
import { counted } from '../../core/words';
import { encode } from '../files/encoding';
import { UserError } from '../files/errors';
import { walkFile } from '../files/walk-blocks';
import { INPUT_OPTIONS, forEachInput, type Input } from './inputs';
import { clearProgress, print, printable, showProgress, writeAll } from './output';
import { Replacement } from './replacement';
import { UnifiedDiff } from './unified-diff';

interface Change {
  before: string;
  after: string;
  /** The errors and warnings that are left in it. */
  remaining: number;
}

/** The whole file in batches, fixed. */
function* changesOf({ name, source, container, settings }: Input): Generator<Change[]> {
  if (source.encoding.startsWith('utf16') && source.size % 2)
    throw new UserError('its UTF-16 ends in half a character');
  const { levels, prefix, batches } = walkFile(source, container, settings);
  yield [{ before: prefix, after: prefix, remaining: 0 }];
  for (const blocks of batches) {
    yield blocks.map(({ text, context }) => {
      let { problems } = analyseBlock(container, text, context);
      const after = problems.length ? fixBlock(container, text, context, levels) : text;
      if (after !== text) ({ problems } = analyseBlock(container, after, context));
      return {
        before: text,
        after,
        remaining: problems.filter(({ rule }) => isGrave(levels.get(rule) ?? 'hint')).length,
      };
    });
    showProgress(name, source.bytesRead, source.size);
  }
}

function hasFixes(input: Input): boolean {
  for (const changes of changesOf(input)) if (changes.some(({ before, after }) => before !== after)) return true;
  return false;
}

function fixInput(input: Input, isDryRun: boolean): { isChanged: boolean; remaining: number } {
  const diff = isDryRun ? new UnifiedDiff(input.name) : undefined;
  // A file without fixes is not touched, and need not be writable.
  const replacement = !diff && input.path !== undefined && hasFixes(input) ? new Replacement(input.path) : undefined;
  const result = { isChanged: false, remaining: 0 };
  try {
    for (const changes of changesOf(input)) {
      result.isChanged ||= changes.some(({ before, after }) => before !== after);
      for (const { remaining } of changes) result.remaining += remaining;
      const bytes = (): Buffer => encode(changes.map(({ after }) => after).join(''), input.source.encoding);
      if (diff) print(changes.map(({ before, after }) => diff.add(before, after)).join(''));
      else if (input.path === undefined) print(bytes());
      else replacement?.write(bytes());
    }
    print(diff?.end() ?? '');
    replacement?.commit();
  } finally {
    replacement?.close();
  }
  return result;
}

/** Says what it did on standard error, since standard output carries the diff or the fixed text. */
export function fix(args: string[]): number {
  const options = { ...INPUT_OPTIONS, 'dry-run': { type: 'boolean', default: false } } as const;
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  const say = (text: string): void => {
    clearProgress();
    writeAll(2, `${printable(text)}\n`);
  };
  const verb = values['dry-run'] ? 'Would fix' : 'Fixed';
  let changed = 0;
  let remaining = 0;
  const ranAll = forEachInput(positionals, values, (input) => {
    const result = fixInput(input, values['dry-run']);
    if (result.isChanged && !values['dry-run']) say(`${verb} ${input.name}`);
    changed += Number(result.isChanged);
    remaining += result.remaining;
  });
  const rest = remaining
    ? ` ${counted(remaining, 'error or warning needs', 'errors or warnings need')} your decision; see fen check.`
    : '';
  say(`${verb} ${counted(changed, 'file')}.${rest}`);
  return ranAll ? Number(remaining > 0) : 2;
}
