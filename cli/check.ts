import { parseArgs } from 'node:util';
import { checkText } from '../core/document';
import { LEVELS, type Level } from '../core/rules';
import { counted, list, quote } from '../core/text';
import { UserError } from '../server/files/errors';
import { INPUT_OPTIONS, NO_FILES, forEachInput } from './inputs';
import { print, say, showProgress } from './output';
import { REPORTS } from './reports';

function summaryOf(counts: Record<Level, number>, files: number): string {
  const parts = LEVELS.filter((level) => counts[level] > 0).map((level) =>
    counted(counts[level], level === 'information' ? 'note' : level),
  );
  return `${list(parts) || 'No problems'} in ${counted(files, 'file')}.`;
}

export async function check(args: string[]): Promise<number> {
  const options = { ...INPUT_OPTIONS, format: { type: 'string', default: 'text' } } as const;
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  if (!Object.hasOwn(REPORTS, values.format)) {
    throw new UserError(`--format takes ${list(Object.keys(REPORTS), 'or')}, not ${quote(values.format)}`);
  }
  const report = REPORTS[values.format];
  const counts = { error: 0, warning: 0, information: 0, hint: 0 };
  let total = 0;
  const { visited, ranAll } = await forEachInput(positionals, values, ({ name, source, container, settings }) => {
    for (const batch of checkText(source, container, settings)) {
      for (const { level } of batch) counts[level]++;
      print(batch.map((found) => report.entry(name, found, total++ === 0)).join(''));
      showProgress(name, source.shareRead);
    }
  });
  const failed = ranAll ? '' : ' Some files could not be checked.';
  const nothing = ranAll ? NO_FILES : 'No file could be checked.';
  print(report.end(total === 0, visited === 0 ? nothing : summaryOf(counts, visited) + failed));
  // The formats for programs have no summary.
  if (visited === 0 && report !== REPORTS.text) say(nothing);
  return ranAll ? Number(counts.error + counts.warning > 0) : 2;
}
