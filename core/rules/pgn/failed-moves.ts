import { opposite, parseSquare } from 'chessops/util';
import { boardOf, sideName } from '../../chess/board';
import { numberLabel, positionAfter, type Game } from '../../pgn/game';
import { ENGLISH, isForeign, type Notation } from '../../pgn/languages';
import { areLegalFrom } from '../../pgn/leading-up';
import { meantMoves } from '../../pgn/meant-moves';
import { play, readMove } from '../../pgn/moves';
import { inLatin, mayBeRussianKnight, withoutLookAlikes } from '../../pgn/notation';
import { numberingOffsetOf, type FailedMove, type ReplayLog } from '../../pgn/replay-log';
import { fitsTurn, skipsTurn, type MoveNumber, type Turn } from '../../pgn/syntax/numbers';
import { inEnglish, inNotation, translated } from '../../pgn/translate';
import { whyNot } from '../../pgn/why-not';
import { isBlankLine } from '../../text/lines';
import { minimalEdits, replace, type Span, type Token } from '../../text/spans';
import { list } from '../../text/wording';
import { problem, related, type Fix, type Problem, type Rule } from '../rule';
import { changeTo, removing, quotedWithLookAlike } from '../shared';

export const ILLEGAL_MOVE: Rule = {
  code: 'pgn/illegal-move',
  level: 'error',
  explanation: 'The move cannot be played in its position. The rest of its line is not replayed; other lines are.',
  example: '1. e4 e5 2. Ke3 *\n',
  exampleFile: 'pgn',
  fix: 'Offers the legal moves that it resembles, first those after which the game goes on furthest.',
};

const AMBIGUOUS_MOVE: Rule = {
  code: 'pgn/ambiguous-move',
  level: 'error',
  explanation: 'More than one piece can make the move, so it must name the file or rank that the piece comes from.',
  example: '1. d4 d5 2. Nf3 Nf6 3. Nd2 *\n',
  exampleFile: 'pgn',
  fix: 'Offers each of the moves.',
};

export const UNREADABLE_MOVE: Rule = {
  code: 'pgn/unreadable-move',
  level: 'error',
  explanation: "A word among the moves is no move in the game's language. Comments stand in braces.",
  example: '1. e4 e5 2. Mf3 *\n',
  exampleFile: 'pgn',
  fix: 'Offers the legal moves that it resembles, puts a comment between braces, or removes a dash.',
};

const LOOK_ALIKE: Rule = {
  code: 'pgn/look-alike',
  level: 'error',
  explanation:
    'A move or a result holds a typeset dash, or a Cyrillic or Greek letter that looks like a Latin one. Programs do not read it.',
  example: '1. \u04354 e5 *\n',
  exampleFile: 'pgn',
  fix: 'Writes the plain characters.',
};

export const MOVE_RULES = [ILLEGAL_MOVE, AMBIGUOUS_MOVE, UNREADABLE_MOVE, LOOK_ALIKE];

/**
 * Names a failed move for a message, such as "12... Nf6". A move that is written without a number is given one only if
 * the game has move numbers and none of them is wrong.
 */
export function labelOfFailure(
  { position, text, number }: FailedMove,
  { firstNumber, misnumbered }: ReplayLog,
): string {
  if (number) return `${numberLabel(number.value, number.color ?? position.turn)} ${text}`;
  const countsAsFen = !misnumbered && firstNumber !== undefined;
  return countsAsFen ? `${numberLabel(position.fullmoves, position.turn)} ${text}` : text;
}

/** A sentence for a move that only the other side could play, as after a missing move or a misplaced variation. */
function turnNote({ position, text, english, number }: FailedMove): string {
  // Both kings may reach the same square, so a king's move gets the note only if its number is the other side's.
  if (number?.color ? number.color === position.turn : /^[K♔♚]/.test(english)) return '';
  const passed = position.clone();
  play(passed, undefined);
  return !position.isCheck() && readMove(passed, english)
    ? ` It is ${sideName(position.turn)}'s turn; ${text} is a move for ${sideName(passed.turn)}.`
    : '';
}

/** `isCertain` means that the replay understood the word, which makes the fix safe. */
export function lookAlike(word: Token, isCertain: boolean, notation: Notation): Problem {
  const english = withoutLookAlikes(inEnglish(word.text, notation));
  const plain = isForeign(notation) ? inNotation(english, notation) : english;
  const message = `${quotedWithLookAlike(word.text)} is not read by programs: in plain characters it is ${plain}.`;
  return problem(LOOK_ALIKE, word, message, { fixes: () => [changeTo(word, plain, isCertain)] });
}

function missingBefore(span: Span, text: string, { value }: MoveNumber, { turn, fullmoves }: Turn): Problem {
  const label = `${numberLabel(value, opposite(turn))} ${text}`;
  return problem(ILLEGAL_MOVE, span, `${sideName(turn)}'s move ${fullmoves} is missing before ${label}.`);
}

/** Finds a gap such as "1. e4 2. Nf3". If either side could play the move after the gap, only its reply fails. */
function missingMove(failure: FailedMove, { misnumbered }: ReplayLog): Problem | undefined {
  const { number, position, parent, opensLine } = failure;
  if (opensLine) return undefined;
  if (!misnumbered || misnumbered.node.start > failure.start) {
    return number && skipsTurn(number, position) ? missingBefore(failure, failure.text, number, position) : undefined;
  }
  if (parent !== misnumbered.node || parent.parent?.children[0] !== parent) return undefined;
  const due = { turn: parent.color, fullmoves: parent.number };
  const isHandedOver = skipsTurn(misnumbered.number, due) && turnNote(failure) !== '';
  return isHandedOver ? missingBefore(parent, parent.text, misnumbered.number, due) : undefined;
}

/**
 * Reports a move that has the same number as the move before it and could be played in its place, as in
 * "2. Nf3 2. Nc3". The writer probably meant a variation.
 */
export function repeatedNumber(game: Game, failure: FailedMove, log: ReplayLog): Problem | undefined {
  const { number, parent, opensLine } = failure;
  if (!number || !parent || opensLine) return undefined;
  const numberingOffset = numberingOffsetOf(log) ?? 0;
  if (!fitsTurn(number, { turn: parent.color, fullmoves: parent.number + numberingOffset })) return undefined;
  if (!readMove(positionAfter(game, parent.parent), failure.english)) return undefined;
  const label = labelOfFailure(failure, log);
  const message =
    failure.text === parent.text
      ? `${label} is written twice. A variation that repeats a move stands in parentheses.`
      : `${label} has the same number as ${parent.text} before it. An alternative move is a variation, and stands in parentheses.`;
  return problem(ILLEGAL_MOVE, failure, message, { related: [related(parent, 'The move that has this number.')] });
}

/**
 * Reports a move that is written twice in a row, as after a careless paste. If more moves follow, they must be legal
 * without the second copy.
 */
export function doubledMove(source: string, failure: FailedMove): Problem | undefined {
  const { parent, position, text, number, opensLine, following } = failure;
  if (number || opensLine || parent?.text !== text) return undefined;
  // "Nxd4 Nxd4" is an ordinary recapture, which may have failed for another reason.
  if (following.length === 0 ? text.includes('x') : !areLegalFrom(position, following.slice(0, 2))) return undefined;
  const start = isBlankLine(source.slice(parent.end, failure.start)) ? parent.end : failure.start;
  const fixes = (): Fix[] => [
    { title: `Remove the second ${text}`, edits: [replace({ start, end: failure.end }, '')] },
  ];
  return problem(ILLEGAL_MOVE, failure, `${text} is written twice.`, { fixes });
}

/** A move that is right but for its English letter, in a game of another language. */
function englishAmongOthers(failure: FailedMove): Problem {
  const { text, notation } = failure;
  const own = translated(text, ENGLISH, notation);
  const message = `${text} has an English piece letter, but the game's are ${notation.name}. Write ${own}.`;
  return problem(UNREADABLE_MOVE, failure, message, { fixes: () => [changeTo(failure, own)] });
}

export function failedMove(failure: FailedMove, log: ReplayLog): Problem {
  const { position, text, english, notation, start } = failure;
  const written = (san: string): string => inNotation(san, notation);
  const { kind, reason, candidates } = whyNot(position, english);
  const isLookAlike = kind === 'unreadable' && whyNot(position, inLatin(english)).kind !== 'unreadable';
  if (isLookAlike && !mayBeRussianKnight(text)) return lookAlike(failure, false, notation);
  const isEnglish = kind === 'unreadable' && isForeign(notation) && text[0] !== 'P' && readMove(position, text);
  if (isEnglish) return englishAmongOthers(failure);
  const missing = kind === 'unreadable' ? undefined : missingMove(failure, log);
  if (missing) return missing;
  const fixes = (): Fix[] =>
    meantMoves(position, english, failure.following).map(({ san, after }) => ({
      title: `Play ${written(san)}`,
      edits: minimalEdits(text, written(san), start),
      board: boardOf(after),
    }));
  if (kind === 'unreadable') {
    const isPunctuation = /^\p{P}+$/u.test(text);
    return problem(UNREADABLE_MOVE, failure, `${quotedWithLookAlike(text)} is no move: ${written(reason)}.`, {
      fixes: isPunctuation ? removing(failure) : fixes,
    });
  }
  const target = parseSquare(english.match(/[a-h][1-8]/g)?.at(-1) ?? '');
  const details = { fixes, squares: target === undefined ? [] : [target] };
  const label = labelOfFailure(failure, log);
  return kind === 'ambiguous'
    ? problem(
        AMBIGUOUS_MOVE,
        failure,
        `${label} is ambiguous: ${reason}. Write ${list(candidates.map(written), 'or')}.`,
        details,
      )
    : problem(ILLEGAL_MOVE, failure, `${label} cannot be played: ${reason}.${turnNote(failure)}`, details);
}
