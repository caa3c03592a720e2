import { CASTLING_LETTER_RULES } from './castling/letters';
import { CASTLING_RIGHT_RULES } from './castling/rights';
import { EN_PASSANT_RULES } from './en-passant';
import { LISTED_MOVE_RULES } from './epd/listed-moves';
import { OPERATION_RULES } from './epd/operations';
import { DIRECTIVE_RULES } from './file';
import { FULLMOVE_RULES } from './fullmove';
import { HALFMOVE_RULES } from './halfmove';
import { CLAIMED_MATE_RULES } from './mate/mate-rules';
import { PGN_RULES } from './pgn/pgn-rules';
import { PLACING_RULES } from './pgn/placing';
import { CHARACTER_RULES } from './placement/characters';
import { CHECK_RULES } from './placement/checks';
import { MEN_RULES } from './placement/material';
import { POCKET_RULES } from './placement/pocket';
import { RANK_RULES } from './placement/rank-count';
import { RANK_LENGTH_RULES } from './placement/rank-length';
import { FENCE_IN_HTML } from './record/fence-in-html';
import { FENCE_KEY_RULES } from './record/fence-keys';
import { LAYOUT_RULES } from './record/layout';
import { UNFINISHED } from './record/unfinished';
import { VARIANT_RULES } from './record/unknown-variant';
import { VARIANT_FIELD_RULES } from './record/variant-fields';
import { RECORD_RULES } from './record/whole-record';
import { GROUPS, groupOf, type Rule } from './rule';
import { SIDE_RULES } from './side';
import { UNKNOWN_NOTATION } from './unknown-notation';
import { UNREACHABLE_RULES } from './unreachable';
import { DUPLICATE_POSITION, LIKELY_VARIANT, TOO_LARGE } from './whole-file';

/** Every rule, in the order of the groups. */
export const RULES: readonly Rule[] = [
  ...RECORD_RULES,
  UNFINISHED,
  ...LAYOUT_RULES,
  ...RANK_RULES,
  ...RANK_LENGTH_RULES,
  ...CHARACTER_RULES,
  ...MEN_RULES,
  ...SIDE_RULES,
  ...CHECK_RULES,
  ...CASTLING_LETTER_RULES,
  ...CASTLING_RIGHT_RULES,
  ...EN_PASSANT_RULES,
  ...HALFMOVE_RULES,
  ...FULLMOVE_RULES,
  ...POCKET_RULES,
  ...VARIANT_FIELD_RULES,
  ...VARIANT_RULES,
  ...FENCE_KEY_RULES,
  FENCE_IN_HTML,
  ...UNREACHABLE_RULES,
  ...LISTED_MOVE_RULES,
  ...OPERATION_RULES,
  ...PGN_RULES,
  ...PLACING_RULES,
  ...CLAIMED_MATE_RULES,
  ...DIRECTIVE_RULES,
  UNKNOWN_NOTATION,
  DUPLICATE_POSITION,
  LIKELY_VARIANT,
  TOO_LARGE,
].sort((a, b) => GROUPS.indexOf(groupOf(a)) - GROUPS.indexOf(groupOf(b)));

/** The names by which a setting, a command-line flag or a `fen-ignore` comment can refer to rules. */
export const CODES_AND_GROUPS: readonly string[] = [...GROUPS, ...RULES.map(({ code }) => code)];
