import { fstatSync } from 'node:fs';
import { basename, dirname, relative } from 'node:path';
import { parseArgs } from 'node:util';
import {
  FIRST_MOVES,
  RANGE_WANTED,
  TARGETS,
  leftovers,
  lossesOf,
  parseRange,
  publish,
  readingInWords,
  repositoryAbove,
  store,
  type FirstMove,
  type Outcome,
  type PositionRange,
  type Publication,
  type Target,
} from '../core/publish';
import { checkedChoice } from '../core/rules';
import { counted, list, quote } from '../core/text';
import { folderOnDisk } from '../workspace/disk/folder';
import { withForwardSlashes } from '../workspace/disk/paths';
import { statOf } from '../workspace/disk/replacement';
import { UserError, reasonOf } from '../workspace/errors';
import { INPUT_OPTIONS, forEachInput } from './inputs';
import { print, say } from './output';
import { DRAWING_OPTIONS, styleOfFlags } from './position-commands';

const OPTIONS = {
  ...INPUT_OPTIONS,
  ...DRAWING_OPTIONS,
  to: { type: 'string' },
  out: { type: 'string' },
  force: { type: 'boolean', default: false },
  figurines: { type: 'boolean' },
  lang: { type: 'string' },
  range: { type: 'string' },
  'first-move': { type: 'string' },
} as const;

const MOST_ERRORS_SHOWN = 20;

/** Compares inodes, so it also recognises a link, a name in another case, and redirected standard input. */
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

function checkedFirstMove(text: string | undefined, target: Target): FirstMove | undefined {
  if (text === undefined) return undefined;
  if (target !== 'worksheet') throw new UserError('--first-move goes only with --to worksheet');
  return checkedChoice('--first-move', text, FIRST_MOVES);
}

function checkedLang(tag: string | undefined): string | undefined {
  if (tag === undefined || /^[a-z]{2,3}(?:-\w+)*$/i.test(tag)) return tag;
  throw new UserError(`--lang takes a language code such as de or pt-BR, not ${quote(tag)}`);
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

/** The relative path between two folders, with a trailing slash unless it is empty. */
function wayBetween(from: string, to: string): string {
  const way = withForwardSlashes(relative(from, to));
  return way && `${way}/`;
}

/**
 * The relative path from `folder` up to its repository's root, such as "../../". Outside a repository, the path leads
 * up to the working folder if `folder` lies within that, and is otherwise empty.
 */
async function rootAbove(folder: string): Promise<string> {
  const toWorkingFolder = wayBetween(folder, '.');
  return (
    (await repositoryAbove(folderOnDisk(folder))) ?? (/^(?:\.\.\/)+$/.test(toWorkingFolder) ? toWorkingFolder : '')
  );
}

async function save(
  publication: Publication,
  source: string | undefined,
  out: string,
  isForced: boolean,
): Promise<void> {
  const destination = { folder: folderOnDisk(dirname(out)), name: basename(out), source };
  try {
    const losses = isForced ? [] : await lossesOf(publication, destination);
    if (losses.length > 0)
      throw new UserError(`${losses.join(' ')} Name another file with --out, or add --force to replace it.`);
    await store(publication, destination);
  } catch (error) {
    throw new UserError(`${out} could not be written: ${reasonOf(error)}`);
  }
  for (const note of await leftovers(publication, destination)) say(`${out}: note: ${note}`);
}

export async function exportFile(args: string[]): Promise<number> {
  const { values, positionals } = parseArgs({ args, options: OPTIONS, allowPositionals: true });
  if (values.to === undefined) throw new UserError(`say what to export with --to ${list(TARGETS, 'or')}`);
  const target = checkedChoice('--to', values.to, TARGETS);
  const [range, style] = [checkedRange(values.range, target), styleOfFlags(values)];
  const firstMove = checkedFirstMove(values['first-move'], target);
  const lang = checkedLang(values.lang);
  checkPaths(positionals, values.out, target, values['stdin-filename']);
  const inputs: { name: string; outcome: Outcome }[] = [];
  const { ranAll } = await forEachInput(positionals, values, async ({ name, source, container, settings }) => {
    if (inputs.length > 0) throw new UserError('only one file is exported at a time');
    const path = values.out ?? name;
    const out = { name: basename(path), wayBack: wayBetween(dirname(path), dirname(name)) };
    const [folder, root] = [folderOnDisk(dirname(name)), await rootAbove(dirname(name))];
    const job = { target, source, container, name: basename(name), folder, root, out, check: settings, style, range };
    inputs.push({ name, outcome: await publish({ ...job, firstMove, lang }) });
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
  if (outcome.reading) {
    const other = outcome.reading.firstMove === 'solver' ? 'opponent' : 'solver';
    say(
      `${name}: note: ${readingInWords(outcome.reading)}${firstMove ? '' : ` --first-move ${other} overrules this.`}`,
    );
  }
  for (const { line, message } of outcome.warnings) say(`${name}:${line}: warning: ${message}`);
  if (values.out === undefined) print(outcome.text);
  else await save(outcome, await folderOnDisk('.').realPath(name), values.out, values.force);
  return 0;
}
