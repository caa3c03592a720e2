import { START_PLACEMENT, boardOf } from '../../chess/board';
import { takesOneMove } from '../../fen/opcodes';
import type { Game, MoveNode } from '../../pgn/game';
import { ENGLISH } from '../../pgn/languages';
import { MOST_FOLLOWING, meantMoves } from '../../pgn/meant-moves';
import {
  englishOf,
  isNonMove,
  isMoveOf,
  opcodeOf,
  type ListFailure,
  type ListedSign,
  type MoveList,
} from '../../pgn/move-list';
import { readMove } from '../../pgn/moves';
import { inNotation } from '../../pgn/translate';
import { whyNot } from '../../pgn/why-not';
import { covering, replace, type Span, type Token } from '../../text/spans';
import { quote } from '../../text/wording';
import { detailsOfRepair, playableWith, sideRepair } from '../pgn/against-fen';
import { checkSigns } from '../pgn/signs';
import { offeringLanguages } from '../pgn/piece-letters';
import { problem, related, type Fix, type Problem, type Rule } from '../rule';
import { changeTo } from '../shared';

/** Rules about the moves that are listed beside a FEN. Offsets count from the block's start. */

const EPD = `${START_PLACEMENT} w KQkq -`;

const ILLEGAL_MOVE: Rule = {
  code: 'epd/illegal-move',
  level: 'warning',
  explanation:
    "The moves of `bm`, `am`, `sm`, `pm`, `pv`, UCI's `moves` and those beside a FEN in a table or in an object of JSON, JavaScript, TypeScript or Python can be played, in SAN or in UCI.",
  example: `${EPD} bm Nf4;`,
  exampleFile: 'epd',
  fix: 'Writes a legal move that may have been meant, or gives the other side the move.',
};

const BEST_AND_AVOIDED: Rule = {
  code: 'epd/best-and-avoided',
  level: 'warning',
  explanation: 'No move is both the best, in `bm`, and one to avoid, in `am`.',
  example: `${EPD} bm e4; am e4;`,
  exampleFile: 'epd',
  fix: 'Removes it from either.',
};

const FALSE_CHECK: Rule = {
  code: 'epd/false-check',
  level: 'warning',
  explanation:
    'A move beside a FEN gives check if it has `+`, and mates if it has `#`. A sign that is left out is not reported.',
  example: `${EPD} bm e4+;`,
  exampleFile: 'epd',
  fix: 'Writes the move with the sign that is true, or a move that does mate.',
};

const FALSE_CAPTURE: Rule = {
  code: 'epd/false-capture',
  level: 'warning',
  explanation: 'A move beside a FEN captures something if it has `x`. If it does not, the FEN may lack a piece.',
  example: `${EPD} bm Nxf3;`,
  exampleFile: 'epd',
  fix: 'Writes the move without it.',
};

export const NON_STANDARD_OPERAND: Rule = {
  code: 'epd/non-standard-san',
  level: 'hint',
  explanation:
    'The moves of `bm`, `am`, `sm`, `pm` and `pv` are standard SAN, since test tools compare them as text. A line gets one hint.',
  example: `${EPD} bm g1-f3;`,
  exampleFile: 'epd',
  fix: 'Writes standard SAN throughout the line.',
};

export const LISTED_MOVE_RULES = [ILLEGAL_MOVE, FALSE_CHECK, FALSE_CAPTURE, BEST_AND_AVOIDED, NON_STANDARD_OPERAND];

export const checkListedSign = ({ node, written, position }: ListedSign): Problem[] =>
  checkSigns(node, written, position, { check: FALSE_CHECK, capture: FALSE_CAPTURE });

const FAILURE_WORDS = { ambiguous: 'is ambiguous', illegal: 'cannot be played', unreadable: 'is no move' };
const LOOKS_LIKE_MOVE = /^[A-Za-z]{1,3}(?:\d[-x]?[a-z])?\d{1,2}(?:=?[A-Za-z])?[+#!?]*$/;
/** The most words that spaces can split a move into: "e x d8 = Q". */
const MOST_PARTS = 5;
/** The length in characters of the longest way to write a move, such as "e7xd8=Q+!!". */
const LONGEST_MOVE = 10;

const labelOf = (list: MoveList, text: string): string =>
  ['The', opcodeOf(list), 'move', quote(text)].filter(Boolean).join(' ');

function spacedMove({ list, index, position }: ListFailure): Problem | undefined {
  for (let count = 2; count <= Math.min(MOST_PARTS, list.words.length - index); count++) {
    const parts = list.words.slice(index, index + count);
    const joined = parts.map(({ text }) => text).join('');
    // The two pawn moves "e2 e4" would join into one move in UCI.
    if (/^[a-h][1-8][a-h][1-8]$/.test(joined) || joined.length > LONGEST_MOVE || !readMove(position, joined)) continue;
    const span = covering(parts[0], parts[count - 1]);
    const fixes = (): Fix[] => [{ title: `Write ${joined}`, edits: [replace(span, joined)] }];
    const message = `A move has no spaces in it, since they part one move from the next: write ${joined}.`;
    return problem(ILLEGAL_MOVE, span, message, { fixes });
  }
  return undefined;
}

function giveOtherSideTheMove({ startRecord: record, mainLineWords, moves }: Game): Fix[] {
  if (!record || moves.length > 0 || mainLineWords.length === 0) return [];
  const repair = sideRepair(record);
  const playsThrough = playableWith(record, repair.values, mainLineWords) === mainLineWords.length;
  return playsThrough ? detailsOfRepair(record, repair).fixes() : [];
}

function failedWord(game: Game, failure: ListFailure): Problem | 'is text' {
  const { list, index, position } = failure;
  const word = list.words[index];
  const { kind, reason } = whyNot(position, englishOf(list, word));
  const isFirst = list.words.slice(0, index).every(isNonMove);
  const spaced = spacedMove(failure);
  if (spaced) return spaced;
  // A second move after an opcode that takes one is reported as `epd/invalid-operand`.
  if (!isFirst && takesOneMove(list.name)) return 'is text';
  if (kind === 'unreadable' && !LOOKS_LIKE_MOVE.test(word.text) && (list.mayBeText || !isFirst)) return 'is text';
  const following = list.isLine
    ? list.words.slice(index + 1, index + MOST_FOLLOWING).filter((later) => isMoveOf(list, later))
    : [];
  const isUci = /^[a-h]\d[a-h]\d/.test(word.text);
  const fixes = (): Fix[] => {
    const laterMoves = following.map((later) => englishOf(list, later));
    const meant = meantMoves(position, englishOf(list, word), laterMoves);
    const changes = meant.map(({ san, uci, after }) => ({
      ...changeTo(word, isUci ? uci : inNotation(san, list.notation ?? ENGLISH)),
      board: boardOf(after),
    }));
    return [...changes, ...giveOtherSideTheMove(game)];
  };
  return problem(ILLEGAL_MOVE, word, `${labelOf(list, word.text)} ${FAILURE_WORDS[kind]}: ${reason}.`, { fixes });
}

export function checkFailures(game: Game, failures: readonly ListFailure[]): Problem[] {
  const problems: Problem[] = [];
  /** After a word that is no move at all, the rest of its list is taken for a comment. */
  const ended = new Set<MoveList>();
  for (const failure of failures) {
    if (ended.has(failure.list) || failure.list.words[failure.index].start < (problems.at(-1)?.end ?? 0)) continue;
    const found = failedWord(game, failure);
    if (found === 'is text') ended.add(failure.list);
    else problems.push(offeringLanguages(found, failure.list.languagesThatFit?.() ?? []));
  }
  return problems;
}

/** Removes a move and a space beside it, or the whole operation if it has no other move. */
function removal(list: MoveList, node: MoveNode, operations: ReadonlyMap<MoveList, Span>): Fix {
  const index = list.words.findIndex(({ start }) => start === node.start);
  const own =
    index > 0
      ? { start: list.words[index - 1].end, end: node.end }
      : { start: node.start, end: list.words.at(1)?.start ?? node.end };
  const span = list.words.length === 1 ? (operations.get(list) ?? own) : own;
  return { title: `Remove ${node.text} from ${list.name}`, edits: [replace(span, '')], isNeverInBulk: true };
}

/**
 * Reports each move that is in both `bm` and `am`. `operations` maps each list of moves to the span of its whole
 * operation, from the space before the opcode to the semicolon, so that a fix can remove the operation.
 */
export function checkBestAndAvoided(game: Game, operations: ReadonlyMap<MoveList, Span>): Problem[] {
  const [best, avoided] = ['bm', 'am'].map((name) => [...operations.keys()].find((list) => list.name === name));
  if (!best || !avoided) return [];
  const movesOf = ({ words }: MoveList): MoveNode[] =>
    game.children.filter((node) => words.some(({ start }) => start === node.start));
  const bestMoves = movesOf(best);
  return movesOf(avoided).flatMap((node) => {
    const twin = bestMoves.find(({ san }) => san === node.san);
    if (!twin) return [];
    return problem(BEST_AND_AVOIDED, node, `${node.san} is named as a move to avoid, but also as a best move.`, {
      related: [related(twin, 'The best move')],
      fixes: () => [removal(avoided, node, operations), removal(best, twin, operations)],
    });
  });
}

export const unplayableMoves = (opcode: Token): Problem =>
  problem(ILLEGAL_MOVE, opcode, 'The moves cannot be played, since the FEN gives no legal position.');
