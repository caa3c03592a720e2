/** Lessons, games and worksheets, as files for readers. */

export { readingInWords, readingOfTable } from './first-move';
export {
  FIRST_MOVES,
  RANGE_WANTED,
  TARGETS,
  parseRange,
  stemOf,
  wayBetweenPaths,
  type FirstMove,
  type Folder,
  type ExportJob,
  type Outcome,
  type PositionRange,
  type Publication,
  type ExportMessage,
  type Target,
} from './job';
export { repositoryAbove } from './images';
export { publish, targetsFor } from './publish';
export { leftovers, lossesOf, store, type Destination } from './store';
