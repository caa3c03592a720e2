import type { Container } from '../split/container';
import type { Duplicates } from './duplicates';
import { PartReader, levelsIn, linesOfBlock, type Overview, type Part } from './parts';
import { placedIn, type PlacedProblem } from './placed-problem';
import type { Sighting } from './seen-positions';

/** Checks an independent part. Duplicates depend on all earlier parts, so they are a second step. */

/** By block. Empty unless duplicates are looked for. */
export type Sightings = (Sighting[] | undefined)[];

/** `take` gets the problems in their order. It should not keep them: each holds its record and its repair search. */
export function checkPart(
  container: Container,
  overview: Overview,
  part: Part,
  take: (found: PlacedProblem) => void,
): Sightings {
  const [reader, levels] = [new PartReader(container, overview.context), levelsIn(overview)];
  const seen: Sightings = [];
  for (let index = 0; index < part.inheritances.length; index++) {
    const { problems, sightings } = reader.analyse(reader.blockAt(part, index));
    if (overview.context.findsDuplicates) seen.push(sightings);
    if (problems.length > 0) placedIn(linesOfBlock(part, index), problems, levels).forEach(take);
  }
  return seen;
}

/** To be called for each part of a file, in their order. */
export function duplicatesIn(overview: Overview, part: Part, seen: Sightings, duplicates: Duplicates): PlacedProblem[] {
  if (seen.length === 0) return [];
  const levels = levelsIn(overview);
  return seen.flatMap((sightings, index) => {
    const problems = duplicates.next(sightings, part.firstLine + part.bounds[index]);
    return problems.length > 0 ? placedIn(linesOfBlock(part, index), problems, levels) : [];
  });
}
