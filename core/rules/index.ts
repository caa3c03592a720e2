/** From a record or a game to its problems. */

export { CODES_AND_GROUPS, RULES } from './catalog';
export { checkRecord } from './check-record';
export {
  SETTABLE_LEVELS,
  isSettableLevel,
  resolveLevels,
  skipsUnreachable,
  type Levels,
  type RuleSettings,
  type SettableLevel,
} from './levels';
export { offeredFixes } from './offered-fixes';
export { PGN_RULES } from './pgn/pgn-rules';
export { GROUPS, LEVELS, groupOf, isGrave, type Level, type Problem, type Rule } from './rule';
export { UNREACHABLE_RULES, checkUnreachable, onlyLastMove } from './unreachable';
