import { parseArgs } from 'node:util';
import { ALL_OFF, resolveLevels, ruleCalled, type Rule } from '../core/rules';
import { counted, decodeWhole } from '../core/text';
import { encode } from '../workspace/disk/exact-text';
import { replaceFile } from '../workspace/disk/replacement';
import { UserError } from '../workspace/errors';
import { fixedBlocksOf, type FixedBlock } from './fixed-blocks';
import { INPUT_OPTIONS, NO_FILES, forEachInput, type Input } from './inputs';
import { print, printable, printsToTerminal, say } from './output';
import { UnifiedDiff } from './unified-diff';

interface Progress {
  /** The rules whose first fix is applied although it is a guess. */
  guessed: readonly Rule[];
  isChanged: boolean;
  remaining: number;
}

/** Yields a file's fixed blocks and counts them in `tally`, which it first resets, as a file may be read twice. */
function* tallied(input: Input, tally: Progress): Generator<FixedBlock[]> {
  Object.assign(tally, { isChanged: false, remaining: 0 });
  for (const blocks of fixedBlocksOf(input, tally.guessed)) {
    for (const { before, after, remaining } of blocks) {
      tally.isChanged ||= before !== after;
      tally.remaining += remaining;
    }
    yield blocks;
  }
}

function* fixedBytes(input: Input, tally: Progress): Generator<Buffer> {
  for (const blocks of tallied(input, tally)) {
    yield encode(blocks.map(({ after }) => after).join(''), input.source.encoding);
  }
}

async function fixFile(input: Input, path: string, tally: Progress): Promise<void> {
  // A file without fixes is not touched, and need not be writable.
  const firstPass = tallied(input, tally);
  while (!tally.isChanged && !firstPass.next().done);
  if (tally.isChanged) await replaceFile(path, fixedBytes(input, tally), input.source);
}

/** A patch needs its file's line ends, and the NUL, form feed and Ctrl-Z of old tools. Other controls are masked. */
const TO_MASK_IN_PATCH = /[^\n\r\0\f\cZ]+/g;
const TO_MASK_ON_TERMINAL = /[^\n\r]+|\r(?!\n)/g;

function printDiff(input: Input, tally: Progress): void {
  const diff = new UnifiedDiff(input.name);
  let isExact = true;
  function show(text: string): void {
    const wanted = printsToTerminal ? decodeWhole(encode(text, 'utf-8'), 'utf-8') : text;
    const shown = wanted.replace(printsToTerminal ? TO_MASK_ON_TERMINAL : TO_MASK_IN_PATCH, printable);
    isExact &&= shown === wanted;
    print(encode(shown, 'utf-8'));
  }
  for (const blocks of tallied(input, tally)) show(blocks.map(({ before, after }) => diff.add(before, after)).join(''));
  show(diff.end());
  if (!isExact) say(`The diff of ${input.name} shows control characters as \ufffd, so it does not apply as a patch.`);
}

function ruleToApply(code: string): Rule {
  const rule = ruleCalled(code);
  if (rule.fix === undefined && !rule.isRepaired) throw new UserError(`${code} has no fix to apply`);
  return rule;
}

/** Naming a rule that is off by default switches it on. */
function withRulesOn(input: Input, named: readonly Rule[]): Input {
  const { rules } = input.settings;
  const levels = resolveLevels(rules, []);
  const off = named.filter((rule) => rule.isOffByDefault && !levels.has(rule));
  const switchedOn = Object.fromEntries(off.map(({ code, level }) => [code, level]));
  return { ...input, settings: { ...input.settings, rules: [...rules, switchedOn] } };
}

/** Says what it did on standard error, since standard output carries the diff or the fixed text. */
export async function fix(args: string[]): Promise<number> {
  const options = {
    ...INPUT_OPTIONS,
    apply: { type: 'string', multiple: true },
    'dry-run': { type: 'boolean', default: false },
  } as const;
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  const isDryRun = values['dry-run'];
  let changed = 0;
  let remaining = 0;
  const guessed = (values.apply ?? []).map(ruleToApply);
  const { visited, ranAll } = await forEachInput(positionals, values, async (named) => {
    const isOn = named.settings.rules.every((layer) => layer !== ALL_OFF);
    const input = isOn ? withRulesOn(named, guessed) : named;
    const tally = { guessed: isOn ? guessed : [], isChanged: false, remaining: 0 };
    if (isDryRun) printDiff(input, tally);
    else if (input.path !== undefined) await fixFile(input, input.path, tally);
    else for (const bytes of fixedBytes(input, tally)) print(bytes);
    if (tally.isChanged && !isDryRun) say(`Fixed ${input.name}`);
    changed += Number(tally.isChanged);
    remaining += tally.remaining;
  });
  const rest = remaining
    ? ` ${counted(remaining, 'error or warning needs', 'errors or warnings need')} your decision; see fen check.`
    : '';
  say(visited === 0 && ranAll ? NO_FILES : `${isDryRun ? 'Would fix' : 'Fixed'} ${counted(changed, 'file')}.${rest}`);
  return ranAll ? Number(remaining > 0) : 2;
}
