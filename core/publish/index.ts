/** Lessons and worksheets, as files for readers. */

export {
  RANGE_WANTED,
  TARGETS,
  parseRange,
  stemOf,
  type Folder,
  type Outcome,
  type PositionRange,
  type Remark,
  type Target,
} from './job';
export { publish, store } from './publish';
