import { cpus } from 'node:os';
import { comparisonRows } from './bench/comparisons';
import { gridRows } from './bench/grid';
import { INPUTS } from './bench/inputs';
import type { Row } from './bench/results';

const PARTS: Record<string, () => AsyncIterable<Row> | Iterable<Row>> = {
  ...Object.fromEntries(Object.entries(INPUTS).map(([name, input]) => [name, () => gridRows(input)])),
  comparisons: comparisonRows,
};

/** Prints a Markdown table and fails if a target is missed. Arguments choose parts by name. */
async function main(chosen: string[]): Promise<void> {
  const unknown = chosen.find((part) => !(part in PARTS));
  if (unknown) throw new Error(`There is no part "${unknown}". Choose from: ${Object.keys(PARTS).join(', ')}.`);
  console.log(`Node ${process.version}, ${cpus().length} cores of ${cpus()[0].model}\n`);
  console.log('| Part | What | Measured |\n|---|---|---|');
  for (const [part, rows] of Object.entries(PARTS)) {
    if (chosen.length && !chosen.includes(part)) continue;
    for await (const { what, measured, isMet } of rows()) {
      console.log(`| ${part} | ${what} | ${measured}${isMet ? '' : ': **missed**'} |`);
      if (!isMet) process.exitCode = 1;
    }
  }
}

void main(process.argv.slice(2));
