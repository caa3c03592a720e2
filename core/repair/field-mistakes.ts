import { makeSquare, opposite } from 'chessops/util';
import { COLORS, fileOf } from '../chess/board';
import { holds, readRights, writeRights, type Right } from '../chess/castling';
import { possibleEnPassantSquares } from '../chess/en-passant';
import { inferredCastling } from '../fen/complete';
import { plain } from '../fen/lookalikes';
import { writtenRights, type FenRecord } from '../fen/record';
import { isWhole, type Fen, type FieldName } from '../fen/types';
import { PLACEHOLDERS, editFields, type FieldValues } from '../fen/write';
import { groupOf } from '../rules/rule';
import { insert, replace } from '../text/spans';
import { quote } from '../text/wording';
import { isGrammar, type Guess, type RepairTarget } from './guess';

/** Guesses about fields that no typing slip explains: a value that was forgotten, not updated or misunderstood. */

const COST = {
  /** Whoever changes a board by hand forgets the side to move and the rights far more often than any one key. */
  notUpdated: -2,
  /** The castling rights were not updated, and the board shows that the king has moved. */
  plainlyNotUpdated: -3,
  /** The value that is nearest to what is written, or that the board suggests. */
  likely: 1,
  /** A value that is always allowed, such as `-`. */
  neutral: 2,
  farFetched: 3.5,
};

/** A value for a field, and how unlikely it is that it was meant. */
type CostedValue = [value: string, cost: number];

function likelyEnPassantValues({ fen, variant }: FenRecord): CostedValue[] {
  const { placement, turn, enPassant } = fen;
  const squares =
    turn && variant && isWhole(placement) ? possibleEnPassantSquares(placement.board, turn, variant.rules) : [];
  const written = plain(enPassant?.text ?? '').toLowerCase();
  // People often write the right file with the wrong rank: the pawn's own square, or the other side's rank.
  const near = squares
    .map(makeSquare)
    .map((name): CostedValue => [name, written.includes(name[0]) ? COST.likely : COST.farFetched]);
  return enPassant ? [...near, ['-', COST.neutral]] : [['-', COST.likely]];
}

function castlingChoices(record: FenRecord): CostedValue[] {
  const written = plain(record.fen.castling?.text ?? '');
  const kept = [...'KQkq'].filter((letter) => written.includes(letter)).join('');
  // In `KQx` the x may be a mistyped right, so the board decides. In `KQ.` the written rights are likelier.
  const hasOnlySignsAmiss = written !== '' && !/[^KQkq\P{L}]|\d|([KQkq]).*\1/u.test(written);
  const [ofInferred, ofKept] = hasOnlySignsAmiss ? [COST.neutral, COST.likely] : [COST.likely, COST.neutral];
  const inferred: CostedValue[] = isWhole(record.fen.placement) ? [[inferredCastling(record), ofInferred]] : [];
  return [...inferred, [kept || '-', ofKept], ['-', COST.farFetched]];
}

/** The values to try for a field that is missing or cannot be read. */
function choicesFor(record: FenRecord, name: FieldName): CostedValue[] {
  if (name === 'side') return COLORS.map((color) => [color[0], COST.likely]);
  if (name === 'castling') return castlingChoices(record);
  if (name === 'enPassant') return likelyEnPassantValues(record);
  const digits = /\d+/.exec(record.fen[name]?.text ?? '')?.[0];
  return [...(digits ? [[digits, COST.likely] as CostedValue] : []), [PLACEHOLDERS[name], COST.neutral]];
}

const setting = (fen: Fen, values: FieldValues, cost: number, title?: string): Guess => ({
  edits: editFields(fen, values),
  cost,
  title,
});

const rewritten = (record: FenRecord, name: FieldName): Guess[] =>
  choicesFor(record, name).map(([value, cost]) => setting(record.fen, { [name]: value }, cost));

const otherSide = ({ fen }: FenRecord, cost: number): Guess[] =>
  fen.turn ? [setting(fen, { side: opposite(fen.turn)[0] }, cost)] : [];

function withoutRights({ fen }: FenRecord, letters: string, cost: number): Guess {
  const kept = [...(fen.castling?.text ?? '')].filter((letter) => !letters.includes(letter));
  return setting(fen, { castling: kept.join('') || '-' }, cost);
}

/**
 * Guesses that the king has moved, and removes all its side's rights. In Chess960, a king that has castled still seems
 * to have its other right. But both kings start on the same file, so the other king's file shows the move.
 */
function afterKingMove(record: FenRecord, stale: Right): Guess[] {
  const rights = writtenRights(record);
  const own = rights.filter(({ color }) => color === stale.color).map(({ letter }) => letter);
  const hasMoved = rights.some((right) => holds(right) && fileOf(right.king) !== fileOf(stale.king));
  return [withoutRights(record, own.join(''), hasMoved ? COST.plainlyNotUpdated : COST.likely)];
}

function staleRights({ record, problem }: RepairTarget): Guess[] {
  const { placement, text, castling } = record.fen;
  const marked = text.slice(problem.start, problem.end);
  const failing = writtenRights(record).filter((right) => !holds(right) && marked.includes(right.letter));
  if (failing.length === 0) return [marked, ...marked].map((letters) => withoutRights(record, letters, COST.likely));
  const removal = withoutRights(record, failing.map(({ letter }) => letter).join(''), COST.notUpdated);
  if (record.chess960) return [removal, ...afterKingMove(record, failing[0])];
  const shuffled = readRights(placement.board, castling?.text ?? '-', true);
  if (!shuffled.every(holds)) return [removal];
  const rooks = shuffled.map(({ rook }) => rook);
  const letters = writeRights(placement.board, rooks, 'shredder');
  const title = `Write the rights for Chess960: ${letters}`;
  return [removal, setting(record.fen, { castling: letters }, COST.likely, title)];
}

function counters({ fen }: FenRecord): Guess[] {
  const { halfmove, fullmove, enPassant, turn } = fen;
  if (!halfmove || !fullmove) return [setting(fen, { halfmove: '0' }, COST.likely)];
  const earliestMove = 1 + Math.ceil((Number(halfmove.text) - Number(turn === 'black')) / 2);
  return [
    setting(fen, { halfmove: fullmove.text, fullmove: halfmove.text }, COST.likely, 'Swap the two counters'),
    setting(fen, { halfmove: '0' }, enPassant?.text === '-' ? COST.neutral : COST.notUpdated),
    setting(fen, { enPassant: '-' }, COST.likely),
    ...(Number.isSafeInteger(earliestMove) ? [setting(fen, { fullmove: String(earliestMove) }, COST.farFetched)] : []),
  ];
}

/** Changes each field that says something about earlier moves, since it may be what makes a position unreachable. */
function history(record: FenRecord): Guess[] {
  const letters = record.fen.castling?.text ?? '';
  return [
    setting(record.fen, { enPassant: '-' }, COST.notUpdated),
    ...(record.fen.halfmove ? [setting(record.fen, { halfmove: '0' }, COST.notUpdated)] : []),
    ...otherSide(record, COST.notUpdated),
    ...[/[A-Z]/g, /[a-z]/g].map((ofOneSide) =>
      withoutRights(record, letters.match(ofOneSide)?.join('') ?? '', COST.notUpdated),
    ),
  ];
}

function leftOut({ record, problem }: RepairTarget): Guess[] {
  const { slips, separator } = record.fen;
  const slip = slips.filter((found) => found.kind === 'missing').find(({ gap }) => gap.start === problem.start);
  if (!slip) return [];
  const joined = (heads: CostedValue[], tails: CostedValue[]): CostedValue[] =>
    heads.flatMap(([head, first]) =>
      tails.map(([tail, second]): CostedValue => [head + separator + tail, first + second]),
    );
  return slip.names
    .map((name) => choicesFor(record, name))
    .reduce(joined)
    .map(([text, cost]) => ({ edits: [insert(slip.gap.start, separator + text)], cost }));
}

function tooMany({ record: { fen }, problem }: RepairTarget): Guess[] {
  const slip = fen.slips.filter((found) => found.kind === 'extra').find(({ token }) => token.start === problem.start);
  if (!slip) return [];
  const words = fen.text.slice(problem.start, problem.end);
  const withGap = { start: slip.previous.end, end: problem.end };
  const removal = { edits: [replace(withGap, '')], cost: COST.neutral, title: `Remove ${quote(words)}` };
  if (!/^[KQkq ]+$/.test(slip.previous.text + words)) return [removal];
  return [
    { edits: [replace(withGap, words.replaceAll(' ', ''))], cost: COST.likely, title: 'Join the castling rights' },
    removal,
  ];
}

export function fieldMistakes(target: RepairTarget): Guess[] {
  const { record, problem } = target;
  const isUnreadable = isGrammar(problem);
  switch (groupOf(problem.rule)) {
    case 'record':
      return [...leftOut(target), ...tooMany(target)];
    case 'side':
      return isUnreadable ? rewritten(record, 'side') : otherSide(record, COST.notUpdated);
    case 'castling':
      return isUnreadable ? rewritten(record, 'castling') : staleRights(target);
    case 'en-passant':
      return [...(isUnreadable ? [] : otherSide(record, COST.notUpdated)), ...rewritten(record, 'enPassant')];
    case 'halfmove':
      return isUnreadable ? rewritten(record, 'halfmove') : counters(record);
    case 'fullmove':
      return isUnreadable ? rewritten(record, 'fullmove') : counters(record);
    case 'unreachable':
      return history(record);
    default:
      return [];
  }
}
