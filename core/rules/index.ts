/** From a record or a game to its problems. */

export { CODES_AND_GROUPS, RULES } from './catalog';
export { checkRecord } from './check-record';
export {
  checkedChoice,
  checkedLevel,
  checkedNotation,
  checkedOptions,
  checkedVariant,
  ruleCalled,
} from './checked-options';
export { ALL_OFF, SETTABLE_LEVELS, isSettableLevel, resolveLevels, type RuleSettings } from './levels';
export { PGN_RULES } from './pgn/pgn-rules';
export { GROUPS, LEVELS, isGrave, type Level, type Problem, type Rule } from './rule';
export { UNREACHABLE_RULES, checkUnreachable } from './unreachable';
export { DUPLICATE_POSITION, LIKELY_VARIANT } from './whole-file';
export { STATED_TURN } from './mate/mate-rules';
export { UNFINISHED } from './record/unfinished';
