import { COLORS, sideName } from '../chess/board';
import { checksNeeded } from '../fen/extras';
import type { Fen, Field, Token } from '../fen/types';
import { counted } from '../words';
import { explanation, type Explanation } from './explanation';

const CLAIM = 100;
const AUTOMATIC = 150;

const plies = (count: number): string => counted(count, 'more ply', 'more plies');
const isReadable = (field: Field): boolean => field.valid && field.text.length < 10;

function distance(clock: number): string {
  if (clock < CLAIM) return `After ${plies(CLAIM - clock)} without one, a draw can be claimed by the fifty-move rule.`;
  if (clock >= AUTOMATIC)
    return 'The fifty-move rule has run out: at 150 the game is drawn without a claim, unless it is checkmate.';
  return `A draw can be claimed by the fifty-move rule. After ${plies(AUTOMATIC - clock)} it needs no claim.`;
}

export function explainHalfmove(field: Field): Explanation {
  const meaning = 'It counts the plies (single moves by either side) since the last capture or pawn move.';
  if (!isReadable(field))
    return explanation(field, 'Halfmove clock', [meaning, 'At 100, the fifty-move rule applies.']);
  return explanation(field, `Halfmove clock: ${Number(field.text)}`, [meaning, distance(Number(field.text))]);
}

export function explainFullmove({ turn }: Fen, field: Field): Explanation {
  const meaning =
    "The fullmove number starts at 1 and rises after each of Black's moves. It has no part in the fifty-move rule.";
  const move = Number(field.text);
  if (!isReadable(field) || move === 0) return explanation(field, 'Fullmove number', [meaning]);
  const next = turn ? [`${sideName(turn)} is about to play move ${move}.`] : [];
  const placeholder = move === 1 ? ['People also write 1 when the number is not known.'] : [];
  return explanation(field, `Fullmove number: ${move}`, [[...next, ...placeholder].join(' '), meaning].filter(Boolean));
}

export function explainChecks(fen: Fen, checks: Token): Explanation {
  const needed = checksNeeded(fen) ?? { white: 3, black: 3 };
  const sides = COLORS.map((color) => `${sideName(color)} needs ${counted(needed[color], 'more check')} to win.`);
  const form = `This form counts the checks ${checks.text.startsWith('+') ? 'given' : 'still needed'}, White's first.`;
  return explanation(checks, 'Three-check counter', [sides.join(' '), form]);
}
