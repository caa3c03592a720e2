/** Lessons and worksheets, as files for readers. */

export {
  RANGE_WANTED,
  TARGETS,
  parseRange,
  stemOf,
  type Folder,
  type Outcome,
  type PositionRange,
  type Publication,
  type Remark,
  type Target,
} from './job';
export { repositoryAbove } from './images';
export { publish } from './publish';
export { mayReplace, store } from './store';
