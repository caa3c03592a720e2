import { attacks } from 'chessops/attacks';
import { pseudoDests, type Position } from 'chessops/chess';
import { makeSan, parseSan } from 'chessops/san';
import { SquareSet } from 'chessops/squareSet';
import type { CastlingSide, Move, Role, Square } from 'chessops/types';
import { charToRole, kingCastlesTo, makeSquare, opposite, parseSquare } from 'chessops/util';
import { FILES, fileOf, rankOf, sideName, squareList } from '../chess/board';
import { movesBetween } from '../chess/legal-moves';
import { plain as withoutLookAlikes } from '../fen/lookalikes';
import { list } from '../text/wording';
import { inLatin, isNullMove, mayBeRussianKnight, plainMove } from './notation';
import { readShortCapture, type ShortCapture } from './short-capture';

export interface MoveRefusal {
  /** `unreadable`: the text is not written like a move. */
  kind: 'illegal' | 'ambiguous' | 'unreadable';
  /** A clause in lower case without a full stop: "no white knight can reach f6". */
  reason: string;
  /** The legal moves that may have been meant, in SAN. */
  candidates: string[];
}

/** What a move's text asks for. */
interface MoveRequest {
  role: Role;
  /** The men that fit the text. */
  men: Square[];
  /** Where the text says that the man stands, as words for a message, such as " on the b-file". It may be empty. */
  origin: string;
  to: Square;
  promotion: Role | undefined;
}

const ROLES: readonly Role[] = ['queen', 'rook', 'bishop', 'knight', 'king', 'pawn'];
const NORMAL_MOVE = /^([KQRBN])?([a-h])?([1-8])?[-x]?([a-h][1-8])(?:=?([KQRBNkqrbn]))?$/;
const DROP = /^([KQRBNP])?@([a-h][1-8])$/;

const illegal = (reason: string, candidates: string[] = []): MoveRefusal => ({ kind: 'illegal', reason, candidates });
const roleNamed = (letter: string | undefined): Role => charToRole(letter ?? 'p') ?? 'pawn';
const isLastRank = (square: Square): boolean => SquareSet.backranks().has(square);
const manAt = (position: Position, square: Square): string =>
  `the ${position.board.getRole(square)} on ${makeSquare(square)}`;

/** The legal moves of some men to a square, in SAN. Castling is found by the king's target or by the rook's square. */
function legalMovesTo(position: Position, men: Iterable<Square>, to: Square, promotion?: Role): string[] {
  return [...men]
    .flatMap((from) => movesBetween(position, from, to))
    .filter((move) => !promotion || !move.promotion || move.promotion === promotion)
    .map((move) => makeSan(position, move));
}

function readRequest(position: Position, text: string): MoveRequest | undefined {
  const match = NORMAL_MOVE.exec(text);
  const to = match ? parseSquare(match[4]) : undefined;
  if (!match || to === undefined) return undefined;
  const [, letter, writtenFile, rank, , promotion] = match;
  const from = writtenFile && rank ? parseSquare(writtenFile + rank) : undefined;
  const role = (!letter && from !== undefined && position.board.getRole(from)) || roleNamed(letter);
  const file = writtenFile ?? (role === 'pawn' ? FILES[fileOf(to)] : undefined);
  const men = [...position.board.pieces(position.turn, role)].filter(
    (man) => (!file || FILES[fileOf(man)] === file) && (!rank || rankOf(man) + 1 === Number(rank)),
  );
  return { role, men, origin: describeOrigin(file, rank), to, promotion: promotion ? roleNamed(promotion) : undefined };
}

function describeOrigin(file: string | undefined, rank: string | undefined): string {
  if (file) return rank ? ` on ${file}${rank}` : ` on the ${file}-file`;
  return rank ? ` on rank ${rank}` : '';
}

function whyKingForbids(position: Position, move: Move): string {
  if (position.ctx().mustCapture) return `${sideName(position.turn)} must capture`;
  const after = position.clone();
  after.play(move);
  const king = after.board.kingOf(position.turn);
  if (king === undefined) return `it would blow up the ${position.turn} king`;
  const checker = after.kingAttackers(king, after.turn, after.board.occupied).first();
  if (checker !== undefined) return `the king on ${makeSquare(king)} would be in check from ${manAt(after, checker)}`;
  const givesCheck = position.rules === 'racingkings' && after.isCheck();
  return givesCheck ? 'it gives check, which Racing Kings forbids' : 'the rules of the variant forbid it';
}

function whyUnreachable(position: Position, { role, men, origin, to }: MoveRequest): string {
  const { board, turn } = position;
  const target = makeSquare(to);
  if (board.pieces(turn, role).isEmpty()) return `${sideName(turn)} has no ${role}`;
  if (board[turn].has(to)) return `${sideName(turn)}'s own ${board.getRole(to)} stands on ${target}`;
  if (men.length === 0) return `${sideName(turn)} has no ${role}${origin}`;
  const from = men.find((man) => pseudoDests(position, man, position.ctx()).has(to));
  if (from !== undefined) return whyKingForbids(position, { from, to });
  const inLine = men.find((man) => attacks({ color: turn, role }, man, SquareSet.empty()).has(to));
  if (inLine !== undefined && role === 'pawn') return `there is nothing to capture on ${target}`;
  if (inLine !== undefined) return `the way of ${manAt(position, inLine)} to ${target} is blocked`;
  if (men.length === 1) return `${manAt(position, men[0])} cannot reach ${target}`;
  return `no ${turn} ${role}${origin} can reach ${target}`;
}

function whyNotNormal(position: Position, written: MoveRequest): MoveRefusal {
  const { board, turn } = position;
  const { role, men, to, promotion } = written;
  const able = board[turn].has(to) ? [] : men.filter((man) => position.dests(man).has(to));
  if (able.length > 1) {
    const reason = `the ${role}s on ${squareList(able)} can ${able.length === 2 ? 'both' : 'all'} reach ${makeSquare(to)}`;
    return { kind: 'ambiguous', reason, candidates: legalMovesTo(position, able, to, promotion) };
  }
  if (able.length === 1) {
    const mustPromote = role === 'pawn' && isLastRank(to);
    const reason = mustPromote
      ? `a pawn that reaches ${makeSquare(to)} must become a ${list(ROLES.slice(0, 4), 'or')}`
      : 'only a pawn that reaches the last rank promotes';
    return illegal(reason, legalMovesTo(position, able, to));
  }
  const alike = legalMovesTo(position, board.pieces(turn, role), to, promotion);
  return illegal(whyUnreachable(position, written), alike.length ? alike : legalMovesTo(position, board[turn], to));
}

/** "bc4" reads as a pawn's move, but is more often the bishop's in the wrong case. */
function withBishop(position: Position, text: string, refusal: MoveRefusal): MoveRefusal {
  const move = text[0] === 'b' ? parseSan(position, `B${text.slice(1)}`) : undefined;
  return move ? { ...refusal, candidates: [...new Set([makeSan(position, move), ...refusal.candidates])] } : refusal;
}

function whyNotShort(position: Position, { fromFile, toFile, promotion, moves }: ShortCapture): MoveRefusal {
  if (moves.length === 0) {
    return illegal(`no ${position.turn} pawn on the ${fromFile}-file can capture on the ${toFile}-file`);
  }
  const men = moves.map(({ from }) => from);
  if (moves.length === 1) return whyNotNormal(position, { role: 'pawn', men, origin: '', to: moves[0].to, promotion });
  const reason = `the pawns on ${squareList(men)} can ${men.length === 2 ? 'both' : 'all'} capture on the ${toFile}-file`;
  const candidates = moves.flatMap(({ from, to }) => legalMovesTo(position, [from], to, promotion));
  return { kind: 'ambiguous', reason, candidates };
}

function whyNotCastle(position: Position, side: CastlingSide): string {
  const { board, castles, turn } = position;
  const wing = side === 'h' ? 'kingside' : 'queenside';
  if (castles.rook[turn][side] === undefined) return `${sideName(turn)} has no right to castle ${wing}`;
  const blocker = castles.path[turn][side].intersect(board.occupied).first();
  if (blocker !== undefined) return `${manAt(position, blocker)} is in the way`;
  if (position.isCheck()) return `${sideName(turn)} cannot castle out of check`;
  if (position.ctx().mustCapture) return `${sideName(turn)} must capture`;
  const target = kingCastlesTo(turn, side);
  const isAttacked = position.kingAttackers(target, opposite(turn), board.occupied).nonEmpty();
  return isAttacked ? `the king would be in check on ${makeSquare(target)}` : 'the king would pass through check';
}

function whyNotDrop(position: Position, role: Role, to: Square): string {
  if (!position.pockets) return 'pieces are dropped only in Crazyhouse';
  if (position.pockets[position.turn][role] === 0) return `${sideName(position.turn)} has no ${role} in hand`;
  if (position.board.has(to)) return `${manAt(position, to)} is in the way`;
  if (role === 'pawn' && isLastRank(to)) return 'a pawn cannot be dropped on rank 1 or 8';
  return whyKingForbids(position, { role, to });
}

function whyOver(position: Position): string | undefined {
  if (position.isVariantEnd()) return 'the game is already over';
  if (position.hasDests()) return undefined;
  return `${sideName(position.turn)} is already ${position.isCheck() ? 'checkmated' : 'stalemated'}`;
}

/** "nf3", "E4" and "oo" are moves in the wrong case, and "Mf3" has the letter of no piece. */
function unreadable(position: Position, written: string): MoveRefusal {
  const text = withoutLookAlikes(inLatin(written));
  const lower = text.toLowerCase();
  const castling = /^[o0](?:-?[o0]){1,2}$/.test(lower) ? lower.replace(/-?[o0]/g, '-O').slice(1) : '';
  const recased =
    parseSan(position, castling || lower) ?? parseSan(position, text.charAt(0).toUpperCase() + lower.slice(1));
  const to = /^\p{L}x?[a-h][1-8]$/u.test(text) ? parseSquare(text.slice(-2)) : undefined;
  const pieces = position.board[position.turn].diff(position.board.pawn);
  const guesses = to === undefined ? [] : legalMovesTo(position, pieces, to);
  const reason = 'a move is written like e4, Nf3, exd5, e8=Q or O-O';
  const candidates = recased && !mayBeRussianKnight(written) ? [makeSan(position, recased)] : guesses;
  return { kind: 'unreadable', reason, candidates };
}

/** Why `readMove` finds no move in a text. */
export function whyNot(position: Position, text: string): MoveRefusal {
  if (isNullMove(text)) return illegal(`${sideName(position.turn)} cannot pass while in check`);
  const plain = plainMove(text);
  const written = readRequest(position, plain);
  const drop = DROP.exec(plain);
  const dropSquare = drop ? parseSquare(drop[2]) : undefined;
  const isCastling = plain === 'O-O' || plain === 'O-O-O';
  const short = readShortCapture(position, plain);
  if (!written && !short && !drop && !isCastling) return unreadable(position, plain);
  const over = whyOver(position);
  if (over) return illegal(over);
  if (written) return withBishop(position, plain, whyNotNormal(position, written));
  if (short) return whyNotShort(position, short);
  if (dropSquare !== undefined) return illegal(whyNotDrop(position, roleNamed(drop?.[1]), dropSquare));
  const other = parseSan(position, plain === 'O-O' ? 'O-O-O' : 'O-O');
  return illegal(whyNotCastle(position, plain === 'O-O' ? 'h' : 'a'), other ? [makeSan(position, other)] : []);
}
