import { sideName } from '../../chess/board';
import { positionAfter, type Game, type MoveNode } from '../../pgn/game';
import { isDoubleZero, isTypesetResult, withoutLookAlikes } from '../../pgn/notation';
import type { ReplayLog } from '../../pgn/replay-log';
import { isContradicted, isForfeited, tagNamed } from '../../pgn/syntax/tags';
import { closerOf, isPly } from '../../pgn/syntax/tree';
import { firstLineEndIn } from '../../text/lines';
import { insert, type Edit, type Token } from '../../text/spans';
import { quote } from '../../text/wording';
import { problem, related, type Fix, type Problem, type Rule } from '../rule';
import { changeTo } from '../shared';

/** Rules about the result that ends a game, and about its Result tag. */

const FALSE_RESULT: Rule = {
  code: 'pgn/false-result',
  level: 'warning',
  explanation:
    'The result after the moves, the `Result` tag and a mate or stalemate on the board agree. `*` contradicts nothing.',
  example: '1. f3 e5 2. g4 Qh4# 1-0\n',
  exampleFile: 'pgn',
  fix: 'Writes the result that the board shows, or makes the tag and the result the same.',
};

const INVALID_RESULT: Rule = {
  code: 'pgn/invalid-result',
  level: 'warning',
  explanation:
    'In a `.pgn` file, a result is `1-0`, `0-1`, `1/2-1/2` or `*`, both after the moves and in the `Result` tag. Programs refuse `½-½` or a word.',
  example: '1. e4 e5 ½-½\n',
  exampleFile: 'pgn',
  fix: 'Writes the result in its standard form.',
};

const MISSING_RESULT: Rule = {
  code: 'pgn/missing-result',
  level: 'information',
  explanation:
    'In a `.pgn` file, the moves of a game with tags end in its result. Some programs drop a game without one.',
  example: '[Result "*"]\n\n1. e4 e5\n',
  exampleFile: 'pgn',
  fix: 'Adds the result that the board or the tag shows, or else `*`.',
};

export const RESULT_RULES = [FALSE_RESULT, INVALID_RESULT, MISSING_RESULT];

const DRAW = '1/2-1/2';

/**
 * Returns "1-0", "0-1" or "1/2-1/2" for a result, however it is spelt. Text that names no winner and no draw, such as
 * "*" or the double forfeit "0-0", gives undefined.
 */
function outcomeIn(token: Token | undefined): string | undefined {
  const text = withoutLookAlikes(token?.text.trim() ?? '');
  if (text === '1-0' || text === '0-1') return text;
  return /^(?:1\/2|0[.,]5)(?:-(?:1\/2|0[.,]5))?$/.test(text) ? DRAW : undefined;
}

/** These words in a Termination tag mean that an arbiter decided the game, so its result need not match the board. */
const OVERRULED = /infraction|adjudicat|abandon|forfeit|disqualif|cheat/i;

/** Returns the result that a final mate or stalemate forces. `fact` is a clause such as "White is checkmated". */
export function forcedResultOf(game: Game, last: MoveNode | undefined): { outcome: string; fact: string } | undefined {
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
  const forced = stated.length > 0 ? forcedResultOf(game, last) : undefined;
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

/** Besides the standard's four, programs accept an unknown value and the "0-0" of a double forfeit. */
const ACCEPTED = ['1-0', '0-1', DRAW, '*', '0-0', '?', ''];

/** The forms of a result that other programs refuse. `last` is set only if the whole main line could be played. */
export function checkFormOfResult(game: Game, { result, last }: ReplayLog): Problem[] {
  const tag = tagNamed(game.tags, 'Result');
  const written = [tag?.isWellFormed ? tag.value : undefined, result].filter((token) => token !== undefined);
  const likely = (): string => forcedResultOf(game, last)?.outcome ?? outcomeIn(result) ?? outcomeIn(tag?.value) ?? '*';
  // A typeset dash is reported as a look-alike.
  const invalid = written.filter(({ text }) => !ACCEPTED.includes(text) && !isTypesetResult(text));
  const problems = invalid.slice(0, 1).map((first) => {
    const edits = (): Edit[] => invalid.flatMap((token) => changeTo(token, outcomeIn(token) ?? likely()).edits);
    const fixes = (): Fix[] => [
      { title: `Change to ${outcomeIn(first) ?? likely()}`, edits: edits(), safe: invalid.every(outcomeIn) },
    ];
    const message = `Programs do not read ${quote(first.text)} as a result. It is written 1-0, 0-1, ${DRAW} or *.`;
    return problem(INVALID_RESULT, first, message, { fixes });
  });
  const { moves, end } = game.syntax;
  const lastNode = moves.findLast(({ kind }) => kind !== 'end');
  if (result || !lastNode || game.tags.length === 0 || !moves.some(isPly) || isForfeited(game.tags)) return problems;
  // A result on the line of a ";" comment or after "%" would be part of that line.
  const isInLine = /^[;%]/.test(moves.at(-1)?.asides.at(-1)?.text ?? '');
  const gap = isInLine ? (firstLineEndIn(game.text) ?? '\n') : ' ';
  const fixes = (): Fix[] => [{ title: `Add ${likely()}`, edits: [insert(end, gap + likely())] }];
  const message = 'The moves do not end in a result, so some programs drop this game or join it to the next.';
  return [...problems, problem(MISSING_RESULT, closerOf(lastNode) ?? lastNode, message, { fixes })];
}
