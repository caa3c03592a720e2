import { statSync } from 'node:fs';
import { cpus } from 'node:os';
import { name, version } from '../package.json';
import { articleRows } from './bench/articles';
import { collectionRows } from './bench/collections';
import { commandLineRows } from './bench/command-line';
import { editingRows } from './bench/editing';
import { findRows } from './bench/find';
import { LARGE_PARTS } from './bench/large';
import { pageRows } from './bench/pages';
import { puzzleRows } from './bench/puzzles';
import { repairRows } from './bench/repairs';
import type { Row } from './bench/results';
import { speedRows } from './bench/speed';
import { worksheetRows } from './bench/worksheets';

function* packageRows(): Generator<Row> {
  const { size } = statSync(`${name}-${version}.vsix`);
  yield { what: 'The .vsix', measured: `${Math.round(size / 1000)} KB`, target: 'under 1 MB', isMet: size < 1_000_000 };
}

const PARTS = {
  editing: editingRows,
  articles: articleRows,
  ...LARGE_PARTS,
  'command-line': commandLineRows,
  speed: speedRows,
  find: findRows,
  repairs: repairRows,
  puzzles: puzzleRows,
  collections: collectionRows,
  pages: pageRows,
  worksheets: worksheetRows,
  package: packageRows,
};

/** Prints a Markdown table and fails if a target is missed. Arguments choose parts by name. */
async function main(chosen: string[]): Promise<void> {
  const unknown = chosen.find((part) => !(part in PARTS));
  if (unknown) throw new Error(`There is no part "${unknown}". Choose from: ${Object.keys(PARTS).join(', ')}.`);
  console.log(`Node ${process.version}, ${cpus().length} cores of ${cpus()[0].model}\n`);
  console.log('| What | Measured | Target |\n|---|---|---|');
  for (const [part, rows] of Object.entries(PARTS)) {
    if (chosen.length && !chosen.includes(part)) continue;
    for await (const { what, measured, target, isMet } of rows()) {
      console.log(`| ${what} | ${measured} | ${target}${isMet ? '' : ': **missed**'} |`);
      if (!isMet) process.exitCode = 1;
    }
  }
}

void main(process.argv.slice(2));
