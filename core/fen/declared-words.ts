import { matchAt, tokenAt, type Token } from '../text/spans';
import { isValid, resembles } from './fields';
import { meaningOfOpcode } from './opcodes';
import { FIELD_NAMES, type Fen, type ParseHints } from './types';

/** The words after the placement that belong to the record. */
export interface Words {
  tokens: Token[];
  /** Where operations, moves or a comment begin. */
  tail: number;
  /** A separator that no field follows, such as a last comma. */
  dangling?: Token;
}

/** An underscore between spaces does not separate fields: it is a dash typed with Shift held down. */
export const LONE_UNDERSCORE = /(?<= )_(?= |$)/y;
const GAP = new RegExp(String.raw`(?:(?!${LONE_UNDERSCORE.source})[\s\0\cZ_,|]|%20)*`, 'y');
const GAP_WITH_PLUS = /(?:[\s\0\cZ_,|+]|%20)*/y;
const WORD = /(?:(?!%20)[^\s\0\cZ_,|;])+/y;
const WORD_BEFORE_PLUS = /(?:(?!%20)[^\s\0\cZ_,|;+])+/y;
const WORD_WITH_SEMICOLON = /(?:(?!%20)[^\s\0\cZ_,|])+/y;
const OPCODE = /[A-Za-z]\w*(?![^\s;])/y;

function startsOperations(text: string, at: number, fieldsBefore: number, isEpd: boolean): boolean {
  const opcode = matchAt(OPCODE, text, at)?.[0];
  if (opcode === undefined) return false;
  const rest = text.slice(at + opcode.length);
  // "c3" and "D6" may be an en passant square.
  if (/^[a-h]\d$/i.test(opcode) && !/^\s+"/.test(rest)) {
    if (fieldsBefore < 3 || /^\s+\d+\s+\d+\s*$/.test(rest)) return false;
  }
  if (meaningOfOpcode(opcode)) return true;
  return fieldsBefore >= 3 && opcode.length > 1 && (rest.includes(';') || (isEpd && /\S/.test(rest)));
}

const GAME_RESULT = /(?:1-0|0-1|1\/2-1\/2|\[[-\d./]+\])(?![^\s;])/y;
/** A result as a number, such as "0.5". If just one more number follows, it is a mistyped halfmove clock instead. */
const SCORE = /(?:0\.5|[01]\.0)(?![^\s;])(?! \d+$)/y;

const COLUMN_DELIMITER = /[,|\t]/;
const TWO_COUNTERS = /\d+ \d+(?![^\s;])/y;

/** Whether training data begins after the gap: a complete record is followed by a result, or by another column. */
function startsData(text: string, gap: Token, tokens: readonly Token[]): boolean {
  const isComplete = tokens.length === 5 || tokens.length === 3;
  if (!isComplete || !tokens.every((token, slot) => isValid(FIELD_NAMES[slot], token.text))) return false;
  if (matchAt(GAME_RESULT, text, gap.end) || matchAt(SCORE, text, gap.end)) return true;
  if (tokens.length === 3 && matchAt(TWO_COUNTERS, text, gap.end)) return false;
  const delimiter = COLUMN_DELIMITER.exec(gap.text)?.[0];
  return delimiter !== undefined && !text.slice(0, gap.start).includes(delimiter);
}

/** Whether the comma, bar or tab in a gap may separate two columns of a table rather than two fields. */
export function mayPartColumns(fen: Fen, gap: Token): boolean {
  const delimiter = COLUMN_DELIMITER.exec(gap.text)?.[0];
  if (delimiter === undefined) return false;
  const areAllFields = FIELD_NAMES.every((name) => !fen[name] || resembles(name, fen[name].text));
  if (!fen.enPassant || !areAllFields || gap.start >= fen.end) return true;
  // After the fourth field the record may be complete, unless the same delimiter parts the other fields too.
  return gap.start >= fen.enPassant.end && !fen.text.slice(0, fen.enPassant.start).includes(delimiter);
}

/** Test suites also write comments after `%` and `//`, and draw dividing lines of slashes. "%20" is no comment. */
const COMMENT = /#|%(?![\dA-F]{2})|\/{2,200}(?!\/)/iy;

export const startsComment = (text: string, at: number): boolean => matchAt(COMMENT, text, at) !== null;

/**
 * The words after the placement where the text must be a FEN. They end at the operations, data or comment, if the
 * policy allows those, and otherwise at the end of the text.
 */
export function declaredWords(text: string, from: number, { policy }: ParseHints): Words {
  const { hasTail, allowsBars } = policy;
  const isEpd = policy.fields === 'four';
  const isFormEncoded = text[from] === '+';
  const wordPattern = isFormEncoded ? WORD_BEFORE_PLUS : hasTail ? WORD : WORD_WITH_SEMICOLON;
  const tokens: Token[] = [];
  for (let at = from; ;) {
    const gap = tokenAt(at, matchAt(isFormEncoded ? GAP_WITH_PLUS : GAP, text, at)?.[0] ?? '');
    at = gap.end;
    const word = (matchAt(wordPattern, text, at) ?? matchAt(LONE_UNDERSCORE, text, at))?.[0];
    const startsTail =
      hasTail &&
      (startsComment(text, at) || startsOperations(text, at, tokens.length, isEpd) || startsData(text, gap, tokens));
    if (word === undefined || startsTail) {
      const isDangling = /[_,+%]/.test(gap.text) || (gap.text.includes('|') && !allowsBars);
      return { tokens, tail: at, dangling: isDangling && at === text.length ? gap : undefined };
    }
    tokens.push(tokenAt(at, word));
    at += word.length;
  }
}
