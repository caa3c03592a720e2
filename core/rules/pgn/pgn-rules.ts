import type { Rule } from '../rule';
import { MOVE_AGAINST_FEN } from './against-fen';
import { SIGN_RULES } from './signs';
import { COMMENT_POSITION } from './comment-position';
import { CURRENT_POSITION } from './current-position';
import { MOVE_RULES } from './failed-moves';
import { MARKUP_IN_GAME } from './markup';
import { NUMBER_RULES } from './move-numbers';
import { PIECE_LETTER_RULES } from './piece-letters';
import { RESULT_RULES } from './results';
import { SPELLING_RULES } from './spelling';
import { SYNTAX_RULES } from './syntax';
import { TAG_RULES } from './tag-rules';

export const PGN_RULES: Rule[] = [
  ...TAG_RULES,
  MOVE_AGAINST_FEN,
  CURRENT_POSITION,
  COMMENT_POSITION,
  ...MOVE_RULES,
  ...PIECE_LETTER_RULES,
  ...SPELLING_RULES,
  ...SIGN_RULES,
  ...RESULT_RULES,
  ...NUMBER_RULES,
  ...SYNTAX_RULES,
  MARKUP_IN_GAME,
];
