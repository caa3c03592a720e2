import {
  checkPart,
  containerNumbered,
  finderOf,
  type Container,
  type Identity,
  type Overview,
  type Part,
  type PlacedOccurrence,
  type Sightings,
} from '../../core/document';
import { entryOf, type Entry, type Listing } from '../entries';

/** The work on one part of a file. It is the same in every thread, and all that goes in or comes out is plain data. */

export interface Checked {
  entries: Entry[];
  sightings: Sightings;
}

export interface Kinds {
  check: { request: Listing; result: Checked };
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

const WORK: { [K in Kind]: (container: Container, task: Task<K>) => Kinds[K]['result'] } = {
  check(container, { request, file, overview, part }) {
    const entries: Entry[] = [];
    const sightings = checkPart(container, overview, part, (found) => {
      const entry = entryOf(file, found, request);
      if (entry) entries.push(entry);
    });
    return { entries, sightings };
  },
  find: (container, { request, overview, part }) => finderOf(container, overview, request)(part),
};

export const perform = <K extends Kind>(task: Task<K>): Kinds[K]['result'] =>
  WORK[task.kind](containerNumbered(task.container, task.file), task);
