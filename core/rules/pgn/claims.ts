import type { Position } from 'chessops/chess';
import { makeSan } from 'chessops/san';
import { makeSquare } from 'chessops/util';
import { sideName } from '../../chess/board';
import { numberLabel, positionAfter, type Game, type MoveNode } from '../../pgn/game';
import type { Notation } from '../../pgn/languages';
import { legalSans, matingMoves } from '../../pgn/meant-moves';
import { isDoubleZero, withoutLookAlikes } from '../../pgn/notation';
import type { ReplayLog } from '../../pgn/replay-log';
import { falseSignOf } from '../../pgn/signs';
import { isContradicted, tagNamed } from '../../pgn/syntax/tags';
import { inNotation } from '../../pgn/translate';
import type { Token } from '../../text/spans';
import { problem, related, type Fix, type Problem, type Rule } from '../rule';
import { changeTo } from '../shared';

/** Checks a game's `x`, `+`, `#` and result against the replayed moves. */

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

const FALSE_RESULT: Rule = {
  code: 'pgn/false-result',
  level: 'warning',
  explanation:
    'The result after the moves, the `Result` tag and a mate or stalemate on the board agree. `*` contradicts nothing.',
  example: '1. f3 e5 2. g4 Qh4# 1-0\n',
  exampleFile: 'pgn',
  fix: 'Writes the result that the board shows, or makes the tag and the result the same.',
};

export const CLAIM_RULES = [FALSE_CHECK, FALSE_CAPTURE, FALSE_RESULT];

const MOST_MATES_OFFERED = 3;

function whyNoMate(after: Position, notation: Notation): string {
  if (!after.hasDests()) return 'it stalemates';
  if (!after.isCheck()) return 'it does not even give check';
  return `${sideName(after.turn)} can answer ${inNotation(legalSans(after).at(0) ?? 'with a drop', notation)}`;
}

/** A false `x`, `+` or `#` may be the only trace of a wrong position, so its removal is never applied in bulk. */
const withoutClaim = (token: Token, text: string): Fix => ({ ...changeTo(token, text), dropsWords: true });

/** Moves that are listed beside a FEN have codes of their own. `token` is the move without its annotations. */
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

const DRAW = '1/2-1/2';

/** Undefined for `*`, a forfeit by both and whatever else names no outcome. */
function outcomeIn(token: Token | undefined): string | undefined {
  const text = withoutLookAlikes(token?.text.trim() ?? '');
  if (text === '1-0' || text === '0-1') return text;
  return text === DRAW || text === '1/2' ? DRAW : undefined;
}

/** An arbiter may overrule the board. */
const OVERRULED = /infraction|adjudicat|abandon|forfeit|disqualif|cheat/i;

/** The result that the last position forces, with the words for it. */
function forcedBy(game: Game, last: MoveNode | undefined): { outcome: string; fact: string } | undefined {
  if (!last || OVERRULED.test(tagNamed(game.tags, 'Termination')?.value.text ?? '')) return undefined;
  const position = positionAfter(game, last);
  // How a stalemate counts differs among the programs that play Antichess.
  if (position.rules === 'antichess' || position.isVariantEnd() || position.hasDests()) return undefined;
  const side = sideName(position.turn);
  if (!position.isCheck()) return { outcome: DRAW, fact: `${side} is stalemated` };
  return { outcome: position.turn === 'white' ? '0-1' : '1-0', fact: `${side} is checkmated` };
}

/** `last` is set only if the whole main line could be played. */
export function checkResult(game: Game, { result, last }: ReplayLog): Problem | undefined {
  const tag = isContradicted(game.tags, 'Result') ? undefined : tagNamed(game.tags, 'Result')?.value;
  const claims = [result, tag].flatMap((token) => (token && outcomeIn(token) ? token : []));
  // The double forfeit "0-0" is compared with the board, but not with the other result.
  const stated = [result, tag].flatMap((token) =>
    token && (outcomeIn(token) || isDoubleZero(token.text.trim())) ? token : [],
  );
  const forced = stated.length > 0 ? forcedBy(game, last) : undefined;
  const wrong = forced ? stated.filter((token) => outcomeIn(token) !== forced.outcome) : [];
  if (forced && wrong.length > 0) {
    const edits = wrong.flatMap((token) => changeTo(token, forced.outcome).edits);
    const message = `${forced.fact}, so the result is ${forced.outcome}, not ${wrong[0].text.trim()}.`;
    return problem(FALSE_RESULT, wrong[0], message, {
      related: wrong.slice(1).map((token) => related(token, 'The Result tag is wrong too.')),
      fixes: () => [{ title: `Change to ${forced.outcome}`, edits }],
    });
  }
  const [written, tagged] = claims.map(outcomeIn);
  if (!written || !tagged || written === tagged) return undefined;
  return problem(FALSE_RESULT, claims[0], `The moves end with ${written}, but the Result tag says ${tagged}.`, {
    related: [related(claims[1], 'The Result tag')],
    fixes: () => [
      changeTo(claims[0], tagged),
      { ...changeTo(claims[1], written), title: `Change the Result tag to ${written}` },
    ],
  });
}
