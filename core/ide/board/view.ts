import type { Position } from 'chessops/chess';
import { SQUARES, sideName } from '../../chess/board';
import type { ShownProblem } from '../../document/driver/live-document';
import { pictureOf, type Picture } from '../../draw/picture';
import { toBlockSpan, toRecordOffset } from '../../fen/located';
import { counterOf } from '../../fen/operations';
import { positionOf } from '../../fen/position';
import { cellOfSquare, ranksOf } from '../../fen/ranks';
import type { FenRecord } from '../../fen/record';
import { FIELD_NAMES, isWhole, type Fen } from '../../fen/types';
import { checksNeeded } from '../../fen/variant-extras';
import { writeFen } from '../../fen/write';
import { UNFINISHED } from '../../rules/record/unfinished';
import { isGrave } from '../../rules/rule';
import type { Span } from '../../text/spans';
import { counted } from '../../text/wording';
import { lichessUrl } from './lichess';
import { lockOf, unreadablePart } from './lock';
import { toPlainPicture } from './plain-picture';
import { playOf } from './play';
import { rightViews } from './right-views';
import { enPassantChoices } from './set-up';
import type { BoardView, PartName, ProblemView } from './types';

function statusOf({ fen }: FenRecord, position: Position | undefined): string {
  if (!fen.turn) return '';
  const winner = position?.outcome()?.winner;
  if (position?.isVariantEnd() && !winner) return 'The game is drawn';
  if (winner) return `${position?.isCheckmate() ? 'Checkmate: ' : ''}${sideName(winner)} has won`;
  if (position?.isStalemate()) return `Stalemate: ${sideName(fen.turn)} cannot move`;
  const toMove = `${sideName(fen.turn)} to move${position?.isCheck() ? ', in check' : ''}`;
  const needed = checksNeeded(fen);
  return needed ? `${toMove}; White needs ${counted(needed.white, 'check')}, Black ${needed.black}` : toMove;
}

function variantTitle({ variant, chess960, located, context }: FenRecord): string | undefined {
  if (!variant) return located.variant ?? context.variant;
  if (variant.rules === 'chess') return chess960 ? 'Chess960' : undefined;
  return variant.chess960 ? `${variant.title} 960` : variant.title;
}

/** Only this many problems get their fixes listed, since finding them may need a search. */
const MOST_WITH_FIXES = 6;

function problemView({ level, message, fixes }: ShownProblem, index: number): ProblemView {
  const offered = index < MOST_WITH_FIXES ? (fixes?.() ?? []) : [];
  return { level, message, fixes: offered.map(({ title, board }) => ({ title, board: board && [...board] })) };
}

/** The part of a FEN at an offset of its text. A space belongs to the part before it. */
export function partAt(fen: Fen, offset: number): PartName | undefined {
  const written = FIELD_NAMES.filter((name) => (fen[name]?.start ?? Infinity) <= offset);
  return offset > fen.end ? undefined : (written.at(-1) ?? 'placement');
}

function faultyPartsOf(record: FenRecord, problems: readonly ShownProblem[]): PartName[] {
  const { fen, located } = record;
  const own = problems.filter((found) => isGrave(found.level) && found.record === record);
  return own.flatMap(({ rule, start }) => {
    if (rule.code === 'record/missing-field') return FIELD_NAMES.filter((name) => !fen[name]).slice(0, 1);
    return partAt(fen, toRecordOffset(located, start)) ?? [];
  });
}

/** `extras` are the marks, arrows and caption that the record's surroundings add. */
export function viewOf(record: FenRecord, problems: readonly ShownProblem[], extras: Partial<Picture> = {}): BoardView {
  const { fen } = record;
  const position = positionOf(record);
  const problemSquares = [...new Set(problems.flatMap(({ squares }) => squares ?? []))];
  const fields = FIELD_NAMES.flatMap((name) => {
    const operand = name === 'halfmove' || name === 'fullmove' ? counterOf(fen, name) : undefined;
    const field = fen[name] ?? (operand && { ...operand, valid: true });
    return field ? [[name, { text: field.text, valid: field.valid }]] : [];
  });
  const isUnfinished = problems.some(({ rule }) => rule === UNFINISHED);
  return {
    fen: writeFen(fen, false),
    picture: toPlainPicture({ ...pictureOf(record), problemSquares, ...extras }),
    variant: variantTitle(record),
    status: statusOf(record, position),
    checkedKing: position?.isCheck() ? position.board.kingOf(position.turn) : undefined,
    fields: Object.fromEntries(fields),
    faultyParts: faultyPartsOf(record, problems),
    rights: rightViews(record),
    enPassantSquares: enPassantChoices(record),
    problems: problems.map(problemView),
    isGuessed: !isWhole(fen.placement),
    completeFen: unreadablePart(fen) ? undefined : writeFen(fen, true),
    lichessUrl: lichessUrl(record),
    lock: lockOf(fen, isUnfinished),
    play: playOf(record, position),
  };
}

/** For each square, the character that stands for it, in block offsets. */
export function cellSpans({ fen, located }: FenRecord): (Span | undefined)[] {
  const { ranks } = ranksOf(fen);
  return SQUARES.map((square) => {
    const cell = cellOfSquare(ranks, square);
    return cell && toBlockSpan(located, cell);
  });
}
