import type { Identity } from '../../core/chess';
import {
  Driver,
  containerNumbered,
  occurrencesOn,
  type Overview,
  type Part,
  type PlacedOccurrence,
  type Unchecked,
} from '../../core/document';
import { entryOf, type Entry, type Listing } from '../entries';

/** The work on one part of a file. It is the same in every thread, and all that goes in or comes out is plain data. */

export interface Kinds {
  check: { request: Listing; result: { entries: Entry[]; unchecked: Unchecked } };
  find: { request: Identity; result: PlacedOccurrence[] };
}

export type Kind = keyof Kinds;

export interface Task<K extends Kind = Kind> {
  kind: K;
  request: Kinds[K]['request'];
  file: string;
  container: number;
  overview: Overview;
  part: Part;
}

export function entriesIn(driver: Driver, part: Part, file: string, listing: Listing): Entry[] {
  const entries: Entry[] = [];
  for (const block of driver.blocksOf([part])) {
    for (const found of driver.shownIn(block)) {
      const entry = entryOf(file, found, listing);
      if (entry) entries.push(entry);
    }
  }
  return entries;
}

function placesIn(driver: Driver, part: Part, sought: Identity): PlacedOccurrence[] {
  const places: PlacedOccurrence[] = [];
  for (const block of driver.blocksOf([part])) for (const place of occurrencesOn(block, sought)) places.push(place);
  return places;
}

const WORK: { [K in Kind]: (driver: Driver, task: Task<K>) => Kinds[K]['result'] } = {
  check: (driver, { part, file, request }) => ({
    entries: entriesIn(driver, part, file, request),
    unchecked: driver.unchecked,
  }),
  find: (driver, { part, request }) => placesIn(driver, part, request),
};

export const perform = <K extends Kind>(task: Task<K>): Kinds[K]['result'] =>
  WORK[task.kind](new Driver(containerNumbered(task.container, task.file), task.overview), task);
