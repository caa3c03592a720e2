import type { Position } from 'chessops/chess';
import { makeSan } from 'chessops/san';
import { makeSquare } from 'chessops/util';
import { sideName } from '../../chess/board';
import { numberLabel, type MoveNode } from '../../pgn/game';
import type { Notation } from '../../pgn/languages';
import { legalSans, matingMoves } from '../../pgn/meant-moves';
import type { ReplayLog } from '../../pgn/replay-log';
import { falseSignOf } from '../../pgn/signs';
import { inNotation } from '../../pgn/translate';
import type { Token } from '../../text/spans';
import { problem, type Fix, type Problem, type Rule } from '../rule';
import { changeTo } from '../shared';

/** Checks a game's `x`, `+` and `#` against the replayed moves. */

const FALSE_CHECK: Rule = {
  code: 'pgn/false-check',
  level: 'warning',
  explanation: 'A move with `+` gives check, and one with `#` mates. A sign that is left out is not reported.',
  example: '1. e4 f5 2. Qh5# *\n',
  exampleFile: 'pgn',
  fix: 'Writes the move with the sign that is true, or a move that does mate.',
};

const FALSE_CAPTURE: Rule = {
  code: 'pgn/false-capture',
  level: 'warning',
  explanation: 'A move with `x` captures something. If it does not, an earlier move is often wrong.',
  example: '1. e4 e5 2. Nxf3 *\n',
  exampleFile: 'pgn',
  fix: 'Writes the move without it.',
};

export const SIGN_RULES = [FALSE_CHECK, FALSE_CAPTURE];

const MOST_MATES_OFFERED = 3;

function whyNoMate(after: Position, notation: Notation): string {
  if (!after.hasDests()) return 'it stalemates';
  if (!after.isCheck()) return 'it does not even give check';
  return `${sideName(after.turn)} can answer ${inNotation(legalSans(after).at(0) ?? 'with a drop', notation)}`;
}

/** A false `x`, `+` or `#` may be the only trace of a wrong position, so its removal is never applied in bulk. */
const withoutClaim = (token: Token, text: string): Fix => ({ ...changeTo(token, text), isNeverInBulk: true });

/**
 * Reports a false `x`, `+` or `#` on a move. The caller passes `rules` because moves in a game and moves listed beside
 * a FEN are reported under different codes. `token` is the move without annotations such as "!?".
 */
export function checkSigns(
  node: MoveNode,
  token: Token,
  position: Position,
  rules: Record<'check' | 'capture', Rule>,
): Problem[] {
  const { move, notation } = node;
  const { text } = token;
  const written = (san: string): string => inNotation(san, notation);
  const sign = move && falseSignOf(position, move, text);
  if (!sign) return [];
  const after = position.clone();
  after.play(move);
  const label = `${numberLabel(node.number, node.color)} ${text}`;
  if (sign === 'capture') {
    const message = `${label} captures nothing: ${makeSquare(move.to)} is empty.`;
    const fixes = (): Fix[] => [withoutClaim(token, written(makeSan(position, move)))];
    return [problem(rules.capture, token, message, { squares: [move.to], fixes })];
  }
  const checkSign = after.isCheck() ? '+' : '';
  const trueSign = after.isCheckmate() ? '#' : checkSign;
  const mates = (): string[] =>
    sign === 'mate' && node.children.length === 0
      ? matingMoves(position).slice(0, MOST_MATES_OFFERED).map(written)
      : [];
  const fixes = (): Fix[] => [
    withoutClaim(token, text.replace(/[+#]+$/, trueSign)),
    ...mates().map((san) => ({ ...changeTo(token, san), title: `Play ${san}, which does mate` })),
  ];
  const message = sign === 'mate' ? `${label} is no mate: ${whyNoMate(after, notation)}.` : `${label} gives no check.`;
  return [problem(rules.check, token, message, { fixes })];
}

export const falseSign = ({ node, position }: ReplayLog['falseSigns'][number]): Problem[] =>
  checkSigns(node, node, position, { check: FALSE_CHECK, capture: FALSE_CAPTURE });
