import { parseArgs } from 'node:util';
import { checkText } from '../core/document';
import { isGrave, type Level } from '../core/rules';
import { counted, list, quote } from '../core/text';
import { UserError } from '../workspace/errors';
import { INPUT_OPTIONS, NO_FILES, forEachInput } from './inputs';
import { print, printAside, printsToTerminal, say, showProgress } from './output';
import { REPORTS } from './reports';
import { Tally } from './tally';

const OPTIONS = {
  ...INPUT_OPTIONS,
  format: { type: 'string', default: 'text' },
  quiet: { type: 'boolean', default: false },
  statistics: { type: 'boolean', default: false },
  all: { type: 'boolean', default: false },
} as const;

/** How many problems of one code are shown before the rest are folded. */
const FIRST_FEW = 5;

export async function check(args: string[]): Promise<number> {
  const { values, positionals } = parseArgs({ args, options: OPTIONS, allowPositionals: true });
  if (!Object.hasOwn(REPORTS, values.format)) {
    throw new UserError(`--format takes ${list(Object.keys(REPORTS), 'or')}, not ${quote(values.format)}`);
  }
  const report = REPORTS[values.format];
  const isForPeople = report === REPORTS.text;
  // Whoever pipes the text may be searching it for errors and warnings.
  const folds = (level: Level): boolean => isForPeople && !values.all && (printsToTerminal || !isGrave(level));
  const listsProblems = !(isForPeople && values.statistics);
  const tally = new Tally();
  const { visited, ranAll } = await forEachInput(positionals, values, ({ name, source, container, settings }) => {
    for (const batch of checkText(source, container, settings)) {
      const wanted = batch.filter(({ level }) => !values.quiet || isGrave(level));
      let entries = '';
      for (const found of wanted) {
        const isShown = tally.add(found) <= FIRST_FEW || !folds(found.level);
        if (isShown && listsProblems) entries += report.entry(name, found, tally.total === 1);
      }
      print(entries);
      showProgress(name, source.shareRead);
    }
  });
  if (values.statistics) (isForPeople ? print : printAside)(tally.statistics());
  else print(tally.folded(FIRST_FEW, folds));
  const failed = ranAll ? '' : ' Some files could not be checked.';
  const nothing = ranAll ? NO_FILES : 'No file could be checked.';
  const summary =
    values.quiet && tally.total === 0
      ? `No errors or warnings in ${counted(visited, 'file')}.`
      : tally.summary(visited);
  print(report.end(tally.total === 0, visited === 0 ? nothing : summary + failed));
  // The formats for programs have no summary.
  if (visited === 0 && !isForPeople) say(nothing);
  return ranAll ? Number(tally.ofLevel('error') + tally.ofLevel('warning') > 0) : 2;
}
