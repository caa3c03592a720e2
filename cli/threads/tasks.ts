import type { Identity } from '../../core/chess';
import {
  Driver,
  containerNumbered,
  occurrencesOn,
  type Overview,
  type Part,
  type OccurrenceWithRange,
  type Unchecked,
} from '../../core/document';
import { entryOf, type ReportEntry, type Listing } from '../entries';

/** The work on one part of a file. It is the same in every thread, and all that goes in or comes out is plain data. */

export interface TaskKinds {
  check: { request: Listing; result: { entries: ReportEntry[]; unchecked: Unchecked } };
  find: { request: Identity; result: OccurrenceWithRange[] };
}

export type TaskKind = keyof TaskKinds;

export interface ThreadTask<K extends TaskKind = TaskKind> {
  kind: K;
  request: TaskKinds[K]['request'];
  file: string;
  container: number;
  overview: Overview;
  part: Part;
}

export function entriesIn(driver: Driver, part: Part, file: string, listing: Listing): ReportEntry[] {
  const entries: ReportEntry[] = [];
  for (const block of driver.blocksOf([part])) {
    for (const found of driver.shownIn(block)) {
      const entry = entryOf(file, found, listing);
      if (entry) entries.push(entry);
    }
  }
  return entries;
}

function placesIn(driver: Driver, part: Part, sought: Identity): OccurrenceWithRange[] {
  const places: OccurrenceWithRange[] = [];
  for (const block of driver.blocksOf([part])) for (const place of occurrencesOn(block, sought)) places.push(place);
  return places;
}

const WORK: { [K in TaskKind]: (driver: Driver, task: ThreadTask<K>) => TaskKinds[K]['result'] } = {
  check: (driver, { part, file, request }) => ({
    entries: entriesIn(driver, part, file, request),
    unchecked: driver.unchecked,
  }),
  find: (driver, { part, request }) => placesIn(driver, part, request),
};

export const perform = <K extends TaskKind>(task: ThreadTask<K>): TaskKinds[K]['result'] =>
  WORK[task.kind](new Driver(containerNumbered(task.container, task.file), task.overview), task);
