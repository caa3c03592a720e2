import type { Levels } from '../../rules/levels';
import type { Problem } from '../../rules/rule';
import type { Container } from '../split/container';
import type { Duplicates } from './duplicates';
import { PartReader, levelsIn, linesOfBlock, type Overview, type Part } from './parts';
import type { Sighting } from './seen-positions';
import type { PlacedProblem } from './walk';

/** Checks an independent part. Duplicates depend on all earlier parts, so they are a second step. */

/** By block. Empty unless duplicates are looked for. */
export type Sightings = (Sighting[] | undefined)[];

function placedIn(part: Part, index: number, problems: readonly Problem[], levels: Levels): PlacedProblem[] {
  const lines = linesOfBlock(part, index);
  return problems.flatMap((problem) => {
    const level = levels.get(problem.rule);
    return level ? { problem, level, lines } : [];
  });
}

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
    if (problems.length > 0) placedIn(part, index, problems, levels).forEach(take);
  }
  return seen;
}

/** To be called for each part of a file, in their order. */
export function duplicatesIn(overview: Overview, part: Part, seen: Sightings, duplicates: Duplicates): PlacedProblem[] {
  if (seen.length === 0) return [];
  const levels = levelsIn(overview);
  return seen.flatMap((sightings, index) => {
    const problems = duplicates.next(sightings, part.firstLine + part.bounds[index]);
    return problems.length > 0 ? placedIn(part, index, problems, levels) : [];
  });
}
