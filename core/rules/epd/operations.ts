import type { Position } from 'chessops/chess';
import { START_PLACEMENT, sideName } from '../../chess/board';
import { meaningOfOpcode, takesOneMove } from '../../fen/opcodes';
import type { Operation } from '../../fen/operations';
import type { Fen } from '../../fen/types';
import { isSearchable } from '../../mate/solve';
import { matingMoves } from '../../pgn/meant-moves';
import { isNonMove } from '../../pgn/move-list';
import { readMove } from '../../pgn/moves';
import { whyNot } from '../../pgn/why-not';
import { covering, insert, matchAt, replace, tokenAt, tokenOf, type Span, type Token } from '../../text/spans';
import { quote } from '../../text/wording';
import { MATE_RULES } from '../mate/mate-rules';
import { problem, type Fix, type Problem, type Rule } from '../rule';
import { changeTo } from '../shared';

/** Rules about the form of EPD's operations, and about `dm`. Offsets count from the record's start. */

const EPD = `${START_PLACEMENT} w KQkq -`;

const INVALID_OPERAND: Rule = {
  code: 'epd/invalid-operand',
  level: 'warning',
  explanation:
    'A standard opcode takes operands of its own kind: one number, one move, or none. A space follows it, and a semicolon ends the operation.',
  example: `${EPD} acd deep;`,
  exampleFile: 'epd',
  fix: 'Inserts the space or the semicolon, or removes what is too much.',
};

const UNCLOSED_STRING: Rule = {
  code: 'epd/unclosed-string',
  level: 'warning',
  explanation: 'A string ends with a double quote on its line. Otherwise it swallows the operations after it.',
  example: `${EPD} id "One;`,
  exampleFile: 'epd',
  fix: 'Inserts the quote, or joins the lines of a string that is wrapped.',
};

export const OPERATION_RULES = [INVALID_OPERAND, UNCLOSED_STRING];

const COUNT = { pattern: /^\+?\d+$/, wanted: 'one whole number' };
const ORDINAL = { pattern: /^\+?0*[1-9]\d*$/, wanted: 'one whole number from 1 up' };
/** Programs also write fractions, thousands and a selective depth. */
const AMOUNT = { pattern: /^\+?\d+(?:[.,/]\d+)*$/, wanted: 'one number from 0 up' };
/** Programs also write a score in pawns, such as 0.35, or as a mate, such as #3. */
const SCORE = { pattern: /^[-+]?(?:[#M]|mate ?)?[-+]?\d+(?:[.,/]\d+)*$/i, wanted: 'one number' };
const NOTHING = { pattern: /^$/, wanted: 'no operand' };

const OPERANDS: Record<string, { pattern: RegExp; wanted: string } | undefined> = {
  ...{ acd: AMOUNT, acn: AMOUNT, acs: AMOUNT, ce: SCORE },
  // A side that is being mated gets a negative number.
  ...{ dm: { ...COUNT, pattern: /^[-+]?\d+$/ }, fmvn: ORDINAL, hmvc: COUNT, rc: COUNT, tcgs: COUNT },
  ...{ draw_accept: NOTHING, draw_claim: NOTHING, draw_offer: NOTHING, draw_reject: NOTHING, resign: NOTHING },
};

const inserting = (title: string, offset: number, text: string) => (): Fix[] => [
  { title, edits: [insert(offset, text)] },
];

/** Returns the span of an operation, including the space before its opcode and its closing semicolon. */
export function spanOfOperation({ text }: Fen, { opcode, operands }: Operation): Span {
  const { end } = operands.at(-1) ?? opcode;
  return {
    start: text.slice(0, opcode.start).trimEnd().length,
    end: end + (matchAt(/\s*;/y, text, end)?.[0].length ?? 0),
  };
}

function unclosedString(word: Token): Problem {
  const semicolon = word.text.indexOf(';');
  const end = word.start + (semicolon < 0 ? word.text.length : semicolon);
  const fixes = inserting('Close the string', end, '"');
  return problem(UNCLOSED_STRING, { start: word.start, end }, 'This string lacks its closing double quote.', { fixes });
}

/** Reports an EPD string that runs on into the next line. The token is the whole record, with its line breaks. */
export function wrappedString({ start, text }: Token): Problem {
  const breaks = Array.from(text.matchAll(/\s*[\r\n]\s*/g), (match) => tokenAt(start + match.index, match[0]));
  const span = { start: start + text.lastIndexOf('"', breaks[0].start - start), end: breaks[0].start };
  const message = 'This string goes on in the next line, but a record of EPD has to stand on one line.';
  const edits = breaks.map((lineBreak) => replace(lineBreak, ' '));
  return problem(UNCLOSED_STRING, span, message, { fixes: () => [{ title: 'Join the lines', edits }] });
}

/** In `id "One; c0 "Two";` the quote that opens "Two" seems to close the first string, but text follows it directly. */
const isUnclosed = (word: Token, text: string): boolean =>
  word.text.startsWith('"') &&
  (word.text.length === 1 ||
    !word.text.endsWith('"') ||
    (/;\s*\w+\s+"$/.test(word.text) && /[^\s;]/.test(text.charAt(word.end))));

function wrongOperands(fen: Fen, { opcode, operands }: Operation): Problem | undefined {
  const kind = Object.hasOwn(OPERANDS, opcode.text) ? OPERANDS[opcode.text] : undefined;
  const span = operands.length > 0 ? covering(operands[0], operands[operands.length - 1]) : opcode;
  const written = operands.length > 0 ? fen.text.slice(span.start, span.end) : '';
  if (!kind || kind.pattern.test(written.replace(/^"|"$/g, ''))) return undefined;
  const lastKept = kind === NOTHING ? opcode : operands.at(0);
  const fixes = (): Fix[] => {
    if (!lastKept || (lastKept !== opcode && !kind.pattern.test(lastKept.text))) return [];
    const surplus = tokenOf(fen.text, { start: lastKept.end, end: span.end });
    return [{ title: `Remove ${quote(surplus.text.trim())}`, edits: [replace(surplus, '')] }];
  };
  const message = `${opcode.text} takes ${kind.wanted}${written ? `, not ${quote(written)}` : ''}.`;
  return problem(INVALID_OPERAND, span, message, { fixes });
}

function severalMoves({ opcode, operands }: Operation, position: Position): Problem | undefined {
  const [first, second] = takesOneMove(opcode.text) ? operands.filter((word) => !isNonMove(word)) : [];
  if (!second || !readMove(position, first.text) || whyNot(position, second.text).kind === 'unreadable')
    return undefined;
  const rest = { start: second.start, end: operands[operands.length - 1].end };
  return problem(INVALID_OPERAND, rest, `${opcode.text} takes one move. A line of play belongs in pv.`, {
    fixes: () => [
      changeTo(opcode, 'pv'),
      { title: 'Keep only the first move', edits: [replace({ start: first.end, end: rest.end }, '')] },
    ],
  });
}

function gluedMove({ opcode, operands }: Operation, position: Position): Problem | undefined {
  if (operands.length > 0 || !/^[ab]m./.test(opcode.text) || !readMove(position, opcode.text.slice(2)))
    return undefined;
  const fixes = inserting('Insert a space', opcode.start + 2, ' ');
  return problem(INVALID_OPERAND, opcode, `A space is missing after ${opcode.text.slice(0, 2)}.`, { fixes });
}

/**
 * Checks `dm 1` in the variants that the mate search does not know, since a mate in one needs no search. Claims in
 * standard chess and Chess960 are left to the search.
 */
function falseMate(fen: Fen, operation: Operation, position: Position): Problem | undefined {
  const { opcode, operands } = operation;
  if (
    isSearchable(position) ||
    opcode.text !== 'dm' ||
    Number(operands[0]?.text) !== 1 ||
    matingMoves(position).length > 0
  )
    return undefined;
  const fixes = (): Fix[] => [
    { title: 'Remove dm 1', edits: [replace(spanOfOperation(fen, operation), '')], isNeverInBulk: true },
  ];
  const message = `${sideName(position.turn)} has no move that mates at once.`;
  return problem(MATE_RULES.epd.falseMate, covering(opcode, operands[0]), message, { fixes });
}

function missingSemicolon({ opcode, lacksSemicolonAt }: Operation): Problem | undefined {
  if (lacksSemicolonAt === undefined) return undefined;
  const message = `A semicolon is missing before ${opcode.text}, so programs take it for an operand.`;
  return problem(INVALID_OPERAND, opcode, message, { fixes: inserting('Insert the semicolon', lacksSemicolonAt, ';') });
}

/** `position` is absent if moves cannot be played from the FEN. */
export function checkOperation(fen: Fen, operation: Operation, position: Position | undefined): Problem[] {
  const { opcode, operands, mayBeComment } = operation;
  // After a semicolon that ends the FEN, the words may be a comment and not an operation.
  if (mayBeComment) return [];
  const unclosed = meaningOfOpcode(opcode.text) && operands.find((word) => isUnclosed(word, fen.text));
  if (unclosed) return [unclosedString(unclosed)];
  const own =
    wrongOperands(fen, operation) ??
    (position &&
      (severalMoves(operation, position) ?? gluedMove(operation, position) ?? falseMate(fen, operation, position)));
  return [missingSemicolon(operation), own].filter((found) => found !== undefined);
}
