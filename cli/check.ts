import { parseArgs } from 'node:util';
import { Driver, independentPartsOf, overviewOf, type Unchecked } from '../core/document';
import { DUPLICATE_POSITION, LEVELS, isGrave, resolveLevels, type Level } from '../core/rules';
import { counted, list, quote } from '../core/text';
import { UserError } from '../workspace/errors';
import { FIRST_FEW, type Listing, type ReportEntry } from './entries';
import { INPUT_OPTIONS, NO_FILES } from './inputs';
import { print, printAside, printsToTerminal, say, showProgress } from './output';
import { REPORTS } from './reports';
import { ProblemCounts } from './problem-counts';
import { JOBS_OPTION, inThreads } from './threads/in-threads';
import { entriesIn, type TaskKinds } from './threads/tasks';
import { describeUnchecked } from './unchecked';

const OPTIONS = {
  ...INPUT_OPTIONS,
  ...JOBS_OPTION,
  format: { type: 'string', default: 'text' },
  quiet: { type: 'boolean', default: false },
  statistics: { type: 'boolean', default: false },
  all: { type: 'boolean', default: false },
} as const;

export async function check(args: string[]): Promise<number> {
  const { values, positionals } = parseArgs({ args, options: OPTIONS, allowPositionals: true });
  if (!Object.hasOwn(REPORTS, values.format)) {
    throw new UserError(`--format takes ${list(Object.keys(REPORTS), 'or')}, not ${quote(values.format)}`);
  }
  const report = REPORTS[values.format];
  const isForPeople = report === REPORTS.text;
  // Piped output lists every error and warning, because a script may be searching it for them.
  const folds = (level: Level): boolean => isForPeople && !values.all && (printsToTerminal || !isGrave(level));
  const listing: Listing = {
    format: isForPeople && values.statistics ? undefined : values.format,
    levels: LEVELS.filter((level) => !values.quiet || isGrave(level)),
    folded: LEVELS.filter(folds),
  };
  const tally = new ProblemCounts();
  const unchecked = { games: 0, claims: 0 };
  function printEntries(entries: readonly ReportEntry[]): void {
    let text = '';
    for (const { code, level, written } of entries) {
      const isShown = tally.add(code, level) <= FIRST_FEW || !folds(level);
      if (isShown && written !== undefined) text += report.inTurn?.(written, level, tally.total === 1) ?? written;
    }
    print(text);
  }
  function addUnchecked({ games, claims }: Unchecked): void {
    unchecked.games += games;
    unchecked.claims += claims;
  }
  function deliver(result: TaskKinds['check']['result']): void {
    printEntries(result.entries);
    addUnchecked(result.unchecked);
  }
  const { visited, ranAll, passedOver } = await inThreads(
    positionals,
    { ...values, reportsUncheckedFiles: isForPeople },
    async (input, submit, finish) => {
      const { name, source, container, settings } = input;
      if (!resolveLevels(settings.rules, []).has(DUPLICATE_POSITION)) return submit('check', listing, deliver);
      // A duplicate depends on all positions above it, so one driver reads the whole file.
      await finish();
      const driver = new Driver(container, overviewOf(source, container, settings));
      for (const part of independentPartsOf(source, container)) {
        printEntries(entriesIn(driver, part, name, listing));
        showProgress(name, source.shareRead);
      }
      addUnchecked(driver.unchecked);
    },
  );
  if (values.statistics) (isForPeople ? print : printAside)(tally.statistics());
  else print(tally.folded(FIRST_FEW, folds));
  const failed = ranAll ? '' : ' Some files could not be checked.';
  const nothing = ranAll ? NO_FILES : 'No file could be checked.';
  const summary =
    values.quiet && tally.total === 0
      ? `No errors or warnings in ${counted(visited, 'file')}.`
      : tally.summary(visited);
  const lines = [visited === 0 ? nothing : summary + failed, ...describeUnchecked(unchecked, passedOver)];
  print(report.end(tally.total === 0, lines.join('\n')));
  // The formats for programs have no summary.
  if (visited === 0 && !isForPeople) say(nothing);
  return ranAll ? Number(tally.ofLevel('error') + tally.ofLevel('warning') > 0) : 2;
}
