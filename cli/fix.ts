import { parseArgs } from 'node:util';
import { ALL_OFF, resolveLevels, ruleCalled, type Rule } from '../core/rules';
import { counted } from '../core/text';
import { encode, requireExactText } from '../workspace/disk/exact-text';
import { replaceFile } from '../workspace/disk/replacement';
import { UserError } from '../workspace/errors';
import { fixedBlocksOf, type FixedBlock } from './fixed-blocks';
import { INPUT_OPTIONS, NO_FILES, forEachInput, type InputFile } from './inputs';
import { print, printable, printsToTerminal, say } from './output';
import { UnifiedDiff } from './unified-diff';

interface FixCounts {
  /** The rules whose first fix is applied although it is a guess. */
  guessed: readonly Rule[];
  isChanged: boolean;
  remaining: number;
}

/** Yields a file's fixed blocks and counts them in `tally`, which it first resets, as a file may be read twice. */
function* tallied(input: InputFile, tally: FixCounts): Generator<FixedBlock[]> {
  Object.assign(tally, { isChanged: false, remaining: 0 });
  for (const blocks of fixedBlocksOf(input, tally.guessed)) {
    for (const { before, after, remaining } of blocks) {
      tally.isChanged ||= before !== after;
      tally.remaining += remaining;
    }
    yield blocks;
  }
}

function* fixedBytes(input: InputFile, tally: FixCounts): Generator<Buffer> {
  for (const blocks of tallied(input, tally)) {
    yield encode(blocks.map(({ after }) => after).join(''), input.source.encoding);
  }
}

function hasFixes(input: InputFile, tally: FixCounts): boolean {
  const pass = tallied(input, tally);
  while (!tally.isChanged && !pass.next().done);
  return tally.isChanged;
}

/**
 * These match the text whose control characters are to be masked. A patch applies only if it keeps its file's line ends
 * and the NUL, form feed and Ctrl-Z that old programs write. A terminal is sent only the line ends unmasked.
 */
const TO_MASK_IN_PATCH = /[^\n\r\0\f\cZ]+/g;
const TO_MASK_ON_TERMINAL = /[^\n\r]+|\r(?!\n)/g;

function printDiff(input: InputFile, tally: FixCounts): void {
  const diff = new UnifiedDiff(input.name);
  let isExact = true;
  // Git compares bytes, so a patch keeps the file's code page. Git takes UTF-16 for binary data, so the diff of a
  // UTF-16 file is printed in UTF-8.
  const encoding = printsToTerminal || input.source.encoding.startsWith('utf-16') ? 'utf-8' : input.source.encoding;
  function show(text: string): void {
    const shown = text.replace(printsToTerminal ? TO_MASK_ON_TERMINAL : TO_MASK_IN_PATCH, printable);
    isExact &&= shown === text;
    print(encode(shown, shown === text ? encoding : 'utf-8'));
  }
  print(diff.header);
  for (const blocks of tallied(input, tally)) show(blocks.map(({ before, after }) => diff.add(before, after)).join(''));
  show(diff.end());
  if (!isExact) say(`The diff of ${input.name} shows control characters as \ufffd, so it does not apply as a patch.`);
}

async function fixInput(input: InputFile, tally: FixCounts, isDryRun: boolean): Promise<void> {
  const { path, source } = input;
  if (!hasFixes(input, tally)) {
    // A file without fixes is not touched, and need not be writable. Standard input passes through.
    if (path === undefined && !isDryRun) for (const chunk of source.chunks()) print(Buffer.from(chunk));
    return;
  }
  requireExactText(source);
  if (isDryRun) printDiff(input, tally);
  else if (path !== undefined) await replaceFile(path, fixedBytes(input, tally), source);
  else for (const bytes of fixedBytes(input, tally)) print(bytes);
}

function ruleToApply(code: string): Rule {
  const rule = ruleCalled(code);
  if (rule.fix === undefined && !rule.hasRepairs) throw new UserError(`${code} has no fix to apply`);
  return rule;
}

/** Naming a rule in `--apply` switches it on, if it is one of those that are off by default. */
function withRulesOn(input: InputFile, named: readonly Rule[]): InputFile {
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
    await fixInput(input, tally, isDryRun);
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
