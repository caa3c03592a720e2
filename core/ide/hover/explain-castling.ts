import { makeSquare } from 'chessops/util';
import { sideName } from '../../chess/board';
import { holds, readRight, type Right } from '../../chess/castling';
import type { FenRecord } from '../../fen/record';
import { isWhole, type Field } from '../../fen/types';
import { readMove } from '../../pgn/moves';
import { whyNot } from '../../pgn/why-not';
import { part } from '../../text/spans';
import { explanation, type Explanation } from './explanation';
import { certainPosition, hasEnded, isDisputed } from './standing';

const MEANING =
  'A right lasts until the king or that rook moves or the rook is captured, even while castling is blocked.';
const FILE_LETTERS = "In Chess960 a letter from A to H names the rook's file, in lower case for Black.";

function whetherPlayable(record: FenRecord, right: Right): string[] {
  const position = certainPosition(record);
  if (!position) return [];
  if (hasEnded(position)) return ['The game is over, so it is no longer used.'];
  const isToMove = position.turn === right.color;
  position.turn = right.color;
  const san = right.wing === 'kingside' ? 'O-O' : 'O-O-O';
  if (!readMove(position, san)) return [`${san} cannot be played now: ${whyNot(position, san).reason}.`];
  return [
    isToMove ? `${san} can be played now.` : `Nothing blocks ${san}, but it is not ${sideName(right.color)}'s move.`,
  ];
}

export function explainCastling(record: FenRecord, castling: Field, offset: number): Explanation {
  const letters = 'K and Q are the rights of White, kingside and queenside; k and q are those of Black.';
  if (castling.text === '-')
    return explanation(castling, 'No castling rights', ['Neither side can castle, now or later.', letters]);
  const at = Math.min(Math.max(offset - castling.start, 0), castling.text.length - 1);
  const letter = castling.text[at];
  const isFile = /[a-h]/i.test(letter);
  const isKnown = isWhole(record.fen.placement);
  const notes = isFile ? [MEANING, FILE_LETTERS] : [MEANING];
  // In Chess960, only the board shows which king and rook a letter means.
  if (!/[kqa-h]/i.test(letter) || (!isKnown && (record.chess960 || isFile)))
    return explanation(castling, 'Castling rights', [letters, ...notes]);
  const right = readRight(record.fen.placement.board, letter, record.chess960 || isFile);
  const token = part(castling, at, at + 1);
  const men = `the king on ${makeSquare(right.king)} and the rook on ${makeSquare(right.rook)}`;
  const drawn = { marks: [right.king, right.rook] };
  if (isKnown && castling.valid && holds(right) && !isDisputed(record, token)) {
    const facts = [`This right belongs to ${men}.`, ...whetherPlayable(record, right)].join(' ');
    return explanation(token, `${sideName(right.color)} may castle ${right.wing}`, [facts, ...notes], drawn);
  }
  const isAbsent = isKnown && !holds(right);
  const lack = isAbsent ? `, but the ${right.hasKing ? 'rook' : 'king'} is not there` : ', and neither may have moved';
  const title = `${letter} stands for ${sideName(right.color)}'s right to castle ${right.wing}`;
  return explanation(token, title, [`It needs ${men}${lack}.`, ...notes], drawn);
}
