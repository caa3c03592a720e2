import type { Position } from 'chessops/chess';
import { COLORS, sideName } from '../../chess/board';
import type { FenRecord } from '../../fen/record';
import type { Field } from '../../fen/types';
import { checksNeeded } from '../../fen/variant-extras';
import type { Token } from '../../text/spans';
import { counted } from '../../text/wording';
import { explanation, type Explanation } from './explanation';
import { certainPosition, hasEnded, isDisputed } from './standing';

const CLAIM_PLY = 100;
const DRAW_PLY = 150;

const plies = (count: number): string => counted(count, 'more ply', 'more plies');
const isReadable = (field: Field): boolean => field.valid && field.text.length < 10;

function drawRule(position: Position, clock: number): string {
  if (hasEnded(position)) return 'The game is over, so the clock no longer matters.';
  if (clock < CLAIM_PLY)
    return `After ${plies(CLAIM_PLY - clock)} without one, a draw can be claimed by the fifty-move rule.`;
  if (clock >= DRAW_PLY) return `At ${DRAW_PLY} the game is drawn without a claim, by the seventy-five-move rule.`;
  return `A draw can be claimed by the fifty-move rule. After ${plies(DRAW_PLY - clock)} the seventy-five-move rule ends the game without a claim.`;
}

const hasDrawRules = ({ variant }: FenRecord): boolean => variant?.rules !== 'crazyhouse';

export function explainHalfmove(record: FenRecord, field: Field): Explanation {
  const meaning = 'It counts the plies (single moves by either side) since the last capture or pawn move.';
  const title = isReadable(field) ? `Halfmove clock: ${Number(field.text)}` : 'Halfmove clock';
  if (!hasDrawRules(record)) return explanation(field, title, [meaning, 'In Crazyhouse it never leads to a draw.']);
  const position = isReadable(field) && !isDisputed(record, field) && certainPosition(record);
  const rule = position ? drawRule(position, Number(field.text)) : `At ${CLAIM_PLY}, the fifty-move rule applies.`;
  return explanation(field, title, [meaning, rule]);
}

function whoseMove(record: FenRecord, move: number): string[] {
  const { side, halfmove } = record.fen;
  const position = certainPosition(record);
  if (!position || !side || isDisputed(record, side)) return [];
  const hasRunOut = hasDrawRules(record) && Number(halfmove?.text) >= DRAW_PLY;
  return [
    hasRunOut || hasEnded(position) ? 'The game is over.' : `${sideName(position.turn)} is about to play move ${move}.`,
  ];
}

export function explainFullmove(record: FenRecord, field: Field): Explanation {
  const meaning =
    "The fullmove number starts at 1 and rises after each of Black's moves. It has no part in the fifty-move rule.";
  const move = Number(field.text);
  if (!isReadable(field) || move === 0) return explanation(field, 'Fullmove number', [meaning]);
  const placeholder = move === 1 ? ['People also write 1 when the number is not known.'] : [];
  const facts = [...whoseMove(record, move), ...placeholder].join(' ');
  return explanation(field, `Fullmove number: ${move}`, [facts, meaning].filter(Boolean));
}

export function explainChecks(record: FenRecord, checks: Token): Explanation {
  const needed = checksNeeded(record.fen) ?? { white: 3, black: 3 };
  const sides = COLORS.map((color) =>
    needed[color] === 0
      ? `${sideName(color)} has given three checks, and has won.`
      : `${sideName(color)} needs ${counted(needed[color], 'more check')} to win.`,
  );
  const form = `This form counts the checks ${checks.text.startsWith('+') ? 'given' : 'still needed'}, White's first.`;
  return explanation(checks, 'Three-check counter', isDisputed(record, checks) ? [form] : [sides.join(' '), form]);
}
