import { parseArgs } from 'node:util';
import { Duplicates, duplicatesIn, overviewOf, type Part } from '../core/document';
import { LEVELS, isGrave, type Level } from '../core/rules';
import { counted, list, quote } from '../core/text';
import { UserError } from '../workspace/errors';
import { FIRST_FEW, entryOf, type Entry, type Listing } from './entries';
import { INPUT_OPTIONS, NO_FILES } from './inputs';
import { print, printAside, printsToTerminal, say } from './output';
import { REPORTS } from './reports';
import { Tally } from './tally';
import { JOBS_OPTION, inThreads } from './threads/in-threads';
import type { Checked } from './threads/tasks';

const OPTIONS = {
  ...INPUT_OPTIONS,
  ...JOBS_OPTION,
  format: { type: 'string', default: 'text' },
  quiet: { type: 'boolean', default: false },
  statistics: { type: 'boolean', default: false },
  all: { type: 'boolean', default: false },
} as const;

const inTextOrder = ({ start: a }: Entry, { start: b }: Entry): number => a.line - b.line || a.character - b.character;

export async function check(args: string[]): Promise<number> {
  const { values, positionals } = parseArgs({ args, options: OPTIONS, allowPositionals: true });
  if (!Object.hasOwn(REPORTS, values.format)) {
    throw new UserError(`--format takes ${list(Object.keys(REPORTS), 'or')}, not ${quote(values.format)}`);
  }
  const report = REPORTS[values.format];
  const isForPeople = report === REPORTS.text;
  // Whoever pipes the text may be searching it for errors and warnings.
  const folds = (level: Level): boolean => isForPeople && !values.all && (printsToTerminal || !isGrave(level));
  const listing: Listing = {
    format: isForPeople && values.statistics ? undefined : values.format,
    levels: LEVELS.filter((level) => !values.quiet || isGrave(level)),
    folded: LEVELS.filter(folds),
  };
  const tally = new Tally();
  function printInTurn(entries: readonly Entry[]): void {
    let text = '';
    for (const { code, level, written } of entries) {
      const isShown = tally.add(code, level) <= FIRST_FEW || !folds(level);
      if (isShown && written !== undefined) text += report.inTurn?.(written, level, tally.total === 1) ?? written;
    }
    print(text);
  }
  const printChecked = ({ entries }: Checked): void => printInTurn(entries);
  const { visited, ranAll } = await inThreads(positionals, values, ({ name, source, container, settings }, submit) => {
    const overview = overviewOf(source, container, settings, { wantsOnlyProblems: true });
    const duplicates = new Duplicates();
    const withDuplicatesOf =
      (part: Part) =>
      ({ entries, sightings }: Checked): void => {
        const repeats = duplicatesIn(overview, part, sightings, duplicates).flatMap(
          (found) => entryOf(name, found, listing) ?? [],
        );
        printInTurn([...entries, ...repeats].sort(inTextOrder));
      };
    // A part is kept until its result is there only if that is needed, since keeping it costs the collector much time.
    return submit('check', overview, listing, overview.context.findsDuplicates ? withDuplicatesOf : () => printChecked);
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
