import { makeSquare } from 'chessops/util';
import { COLORS, START_PLACEMENT, rankOf, sideName, squareList } from '../../chess/board';
import { hasFileLetter, holds, readRights, writeRights, type Right } from '../../chess/castling';
import type { Census } from '../../chess/census';
import type { FenRecord } from '../../fen/record';
import type { Field } from '../../fen/types';
import { part, type Token } from '../../text/spans';
import { list } from '../../text/wording';
import { problem, related, type Fix, type Problem, type Rule } from '../rule';
import { changeTo, spanOfSquare } from '../shared';

/** Checks castling rights against the board. */

const NO_KING_OR_ROOK: Rule = {
  code: 'castling/no-king-or-rook',
  level: 'warning',
  explanation: 'A castling right needs its king and its rook on their home squares.',
  example: '4k3/8/8/8/8/8/8/4K2R w KQ - 0 1',
  hasRepairs: true,
};

const ONLY_CHESS960: Rule = {
  code: 'castling/only-chess960',
  level: 'warning',
  explanation:
    'The rights are wrong in standard chess and right in Chess960, which nothing declares. File letters, a Chess960 start array or a named variant would.',
  example: '4k3/8/8/8/8/8/8/4K1R1 w K - 0 1',
  hasRepairs: true,
};

const FILE_LETTER: Rule = {
  code: 'castling/file-letter',
  level: 'warning',
  explanation:
    'A file letter for a corner rook stands among ordinary rights. Neither X-FEN nor Shredder-FEN writes that, so it does not declare Chess960.',
  example: `${START_PLACEMENT} w KQka - 0 1`,
  fix: 'Writes the rights with `KQkq`.',
};

const SAME_WING: Rule = {
  code: 'castling/same-wing',
  level: 'warning',
  explanation: 'In Chess960 a side has one right on each side of its king, at most.',
  example: '4k3/8/8/8/8/8/8/4K1RR w HG - 0 1',
  hasRepairs: true,
};

const NOT_IN_VARIANT: Rule = {
  code: 'castling/not-in-variant',
  level: 'warning',
  explanation: 'Antichess and Racing Kings have no castling.',
  example: '# fen-variant: Antichess\n4k3/8/8/8/8/8/8/4K2R w K - 0 1',
  fix: 'Writes `-`.',
};

export const CASTLING_RIGHT_RULES = [NO_KING_OR_ROOK, ONLY_CHESS960, FILE_LETTER, SAME_WING, NOT_IN_VARIANT];

const spanOf = (castling: Field, rights: Right[]): Token =>
  part(castling, castling.text.indexOf(rights[0].letter), castling.text.indexOf(rights[rights.length - 1].letter) + 1);

/** Returns one sentence for each side, such as "Black cannot castle kingside: there is no black rook on h8." */
function reasons(rights: Right[], chess960: boolean): string {
  const sentences = COLORS.flatMap((color) => {
    const own = rights.filter((right) => right.color === color);
    if (own.length === 0) return [];
    const home = chess960 ? `rank ${rankOf(own[0].king) + 1}, between the corners` : makeSquare(own[0].king);
    if (!own[0].hasKing) return `${sideName(color)} cannot castle: the ${color} king is not on ${home}.`;
    const rooks = own.map(({ rook }) => rook);
    const sideOfKing = `${own.length > 1 ? 'either' : 'that'} side of the king`;
    const place = chess960 && /[kq]/i.test(own[0].letter) ? sideOfKing : squareList(rooks, 'or');
    return `${sideName(color)} cannot castle${own.length > 1 ? '' : ` ${own[0].wing}`}: there is no ${color} rook on ${place}.`;
  });
  return sentences.join(' ');
}

/** Reports rights that lack their king or rook. `chess960Advice` is given if they would hold in Chess960. */
function unfounded({ fen, chess960 }: FenRecord, castling: Field, rights: Right[], chess960Advice?: string): Problem {
  const squares = [...new Set(rights.map((right) => (right.hasKing ? right.rook : right.king)))];
  const message = [reasons(rights, chess960), chess960Advice].filter(Boolean).join(' ');
  return problem(chess960Advice ? ONLY_CHESS960 : NO_KING_OR_ROOK, spanOf(castling, rights), message, {
    squares,
    related: squares.map((square) => related(spanOfSquare(fen, square), `The square ${makeSquare(square)}`)),
  });
}

function sameWing(castling: Field, rights: Right[]): Problem[] {
  return COLORS.flatMap((color) => {
    const own = rights.filter((right) => right.color === color);
    if (own.length < 2 || own[0].wing !== own[1].wing) return [];
    const message = `${list(own.map(({ letter }) => letter))} both let ${sideName(color)} castle ${own[0].wing}, but a wing has one right.`;
    return problem(SAME_WING, spanOf(castling, own), message, { squares: own.map(({ rook }) => rook) });
  });
}

function fileLetters({ fen }: FenRecord, castling: Field, rights: Right[]): Problem[] {
  if (!hasFileLetter(castling.text)) return [];
  const named = rights.filter(({ letter }) => hasFileLetter(letter));
  const usual = writeRights(fen.placement.board, [...new Set(rights.map(({ rook }) => rook))], 'x-fen');
  const message = `Only Chess960 names a rook by its file, and it does not mix ${list(named.map(({ letter }) => letter))} with KQkq. Write ${usual}.`;
  return [problem(FILE_LETTER, spanOf(castling, named), message, { fixes: () => [changeTo(castling, usual)] })];
}

export function checkCastlingRights(record: FenRecord, castling: Field, census: Census): Problem[] {
  const { fen, chess960, variant } = record;
  const { board, knownRanks } = fen.placement;
  if (variant && !variant.hasCastling) {
    const fixes = (): Fix[] => [changeTo(castling, '-')];
    return [problem(NOT_IN_VARIANT, castling, `${variant.title} has no castling: write -.`, { fixes })];
  }
  const rights = readRights(board, castling.text, chess960);
  if (rights.every(holds)) return chess960 ? sameWing(castling, rights) : fileLetters(record, castling, rights);
  // An unreadable back rank or a missing king is reported by another rule.
  const mayLackKing = variant?.rules === 'horde' || knownRanks !== 0xff;
  const failing = rights.filter(
    (right) =>
      !holds(right) && knownRanks & (1 << rankOf(right.king)) && (mayLackKing || census[right.color].kings > 0),
  );
  if (failing.length === 0) return [];
  const asChess960 = readRights(board, castling.text, true);
  if (!chess960 && asChess960.every(holds)) {
    const rooks = asChess960.map(({ rook }) => rook);
    const letters = writeRights(board, rooks, 'shredder');
    const sentence = `These rights fit only Chess960; if that is meant, write ${letters} or name the variant.`;
    return [unfounded(record, castling, failing, sentence)];
  }
  const groups =
    failing.length === rights.length
      ? [failing]
      : COLORS.map((color) => failing.filter((right) => right.color === color));
  return groups.filter((group) => group.length > 0).map((group) => unfounded(record, castling, group));
}
