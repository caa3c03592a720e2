import { fstatSync, statSync, type BigIntStats } from 'node:fs';
import { basename, dirname, relative } from 'node:path';
import { parseArgs } from 'node:util';
import {
  RANGE_WANTED,
  TARGETS,
  parseRange,
  publish,
  store,
  type Outcome,
  type PositionRange,
  type Target,
} from '../core/publish';
import { checkedChoice } from '../core/rules';
import { counted, list, quote } from '../core/text';
import { UserError, reasonOf } from '../server/files/errors';
import { folderOnDisk } from './disk/folder';
import { withForwardSlashes } from './disk/paths';
import { INPUT_OPTIONS, forEachInput } from './inputs';
import { print, say } from './output';
import { DRAWING_OPTIONS, styleOfFlags } from './position-commands';

const OPTIONS = {
  ...INPUT_OPTIONS,
  ...DRAWING_OPTIONS,
  to: { type: 'string' },
  out: { type: 'string' },
  range: { type: 'string' },
} as const;

const MOST_ERRORS_SHOWN = 20;

const statOf = (path: string): BigIntStats | undefined => statSync(path, { bigint: true, throwIfNoEntry: false });

/** Also under another name, through a link or in another case, or as standard input. */
function isSameFile(source: string, out: string): boolean {
  const [a, b] = [source === '-' ? fstatSync(0, { bigint: true }) : statOf(source), statOf(out)];
  return a !== undefined && a.dev === b?.dev && a.ino === b.ino;
}

function checkedRange(text: string | undefined, target: Target): PositionRange | undefined {
  if (text === undefined) return undefined;
  if (target !== 'worksheet') throw new UserError('--range goes only with --to worksheet');
  const range = parseRange(text);
  if (!range) throw new UserError(`--range takes ${RANGE_WANTED}, not ${quote(text)}`);
  return range;
}

function checkPaths(paths: readonly string[], out: string | undefined, target: Target, pipedName = '-'): void {
  if (paths.length !== 1 || statOf(paths[0])?.isDirectory())
    throw new UserError('name one file to export; see fen --help');
  if (out === undefined && target === 'markdown')
    throw new UserError('--to markdown needs --out, since it writes a folder of images too');
  if (out === undefined) return;
  if (statOf(out)?.isDirectory() || /[/\\]$|^$/.test(out)) throw new UserError('--out names a file, not a folder');
  if (isSameFile(paths[0], out) || (paths[0] === '-' && isSameFile(pipedName, out)))
    throw new UserError('--out names the source, which is never overwritten');
}

export async function exportFile(args: string[]): Promise<number> {
  const { values, positionals } = parseArgs({ args, options: OPTIONS, allowPositionals: true });
  if (values.to === undefined) throw new UserError(`say what to export with --to ${list(TARGETS, 'or')}`);
  const target = checkedChoice('--to', values.to, TARGETS);
  const [range, style] = [checkedRange(values.range, target), styleOfFlags(values)];
  checkPaths(positionals, values.out, target, values['stdin-filename']);
  const inputs: { name: string; outcome: Outcome }[] = [];
  const { ranAll } = await forEachInput(positionals, values, async ({ name, source, container, settings }) => {
    if (inputs.length > 0) throw new UserError('only one file is exported at a time');
    const path = values.out ?? name;
    const way = withForwardSlashes(relative(dirname(path), dirname(name)));
    const out = { name: basename(path), wayBack: way && `${way}/` };
    const folder = folderOnDisk(dirname(name));
    const job = { target, source, container, name: basename(name), folder, out, check: settings, style, range };
    inputs.push({ name, outcome: await publish(job) });
  });
  if (!ranAll) return 2;
  if (inputs.length === 0) throw new UserError(`${positionals[0]} is ignored by .fenrc.json`);

  const [{ name, outcome }] = inputs;
  if ('errors' in outcome) {
    for (const { line, message } of outcome.errors.slice(0, MOST_ERRORS_SHOWN))
      say(`${name}:${line}: error: ${message}`);
    say(`Nothing was exported: ${name} has ${counted(outcome.errors.length, 'error')}.`);
    return 1;
  }
  for (const { line, message } of outcome.warnings) say(`${name}:${line}: warning: ${message}`);
  if (values.out === undefined) print(outcome.text);
  else {
    await store(outcome, folderOnDisk(dirname(values.out)), basename(values.out)).catch((error) => {
      throw new UserError(`${values.out} could not be written: ${reasonOf(error)}`);
    });
  }
  return 0;
}
