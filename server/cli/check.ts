import { parseArgs } from 'node:util';
import { LEVELS, type Level } from '../../core/rules/rule';
import { counted, list, quote } from '../../core/words';
import { checkFile } from '../files/check-file';
import { UserError } from '../files/errors';
import { INPUT_OPTIONS, forEachInput } from './inputs';
import { print, showProgress } from './output';
import { REPORTS } from './reports';

function summaryOf(counts: Record<Level, number>, files: number): string {
  const parts = LEVELS.filter((level) => counts[level] > 0).map((level) =>
    counted(counts[level], level === 'information' ? 'note' : level),
  );
  return `${list(parts) || 'No problems'} in ${counted(files, 'file')}.`;
}

export function check(args: string[]): number {
  const options = { ...INPUT_OPTIONS, format: { type: 'string', default: 'text' } } as const;
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  if (!Object.hasOwn(REPORTS, values.format)) {
    throw new UserError(`--format takes ${list(Object.keys(REPORTS), 'or')}, not ${quote(values.format)}`);
  }
  const report = REPORTS[values.format];
  const counts = { error: 0, warning: 0, information: 0, hint: 0 };
  let total = 0;
  let files = 0;
  const ranAll = forEachInput(positionals, values, ({ name, source, container, settings }) => {
    for (const batch of checkFile(source, container, settings)) {
      for (const { level } of batch) counts[level]++;
      print(batch.map((found) => report.entry(name, found, total++ === 0)).join(''));
      showProgress(name, source.bytesRead, source.size);
    }
    files++;
  });
  print(report.end(total === 0, summaryOf(counts, files) + (ranAll ? '' : ' Some files could not be checked.')));
  return ranAll ? Number(counts.error + counts.warning > 0) : 2;
}
