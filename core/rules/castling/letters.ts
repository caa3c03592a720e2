import { START_PLACEMENT } from '../../chess/board';
import { isValid } from '../../fen/fields';
import { plain } from '../../fen/lookalikes';
import type { Field } from '../../fen/types';
import { part, type Span } from '../../text/spans';
import { problem, type Fix, type Problem, type Rule } from '../rule';
import { changeTo, quotedWithLookAlike } from '../shared';

/** The grammar of the castling field. */

const INVALID: Rule = {
  code: 'castling/invalid',
  level: 'error',
  explanation: 'Castling is `-`, or each of `KQkq` at most once. Chess960 also uses the files of the rooks.',
  example: `${START_PLACEMENT} w KQkx - 0 1`,
  fix: 'Writes plain letters, without dashes among them.',
  hasRepairs: true,
};

const ORDER: Rule = {
  code: 'castling/order',
  level: 'error',
  explanation: "The rights stand in the order `KQkq`: White's first, and kingside first.",
  example: `${START_PLACEMENT} w kqKQ - 0 1`,
  fix: 'Puts the letters in order.',
};

export const CASTLING_LETTER_RULES = [INVALID, ORDER];

const IN_ORDER = 'KHGFEDCBAQkhgfedcbaq';

const tidied = (text: string): string => [...IN_ORDER].filter((letter) => text.includes(letter)).join('') || '-';

function firstSlipIn(castling: Field): { span: Span; message: string } {
  const { text } = castling;
  const unknown = /[^-KQA-Hkqa-h]+/u.exec(text);
  if (unknown) {
    const message = `${quotedWithLookAlike(unknown[0])} is no castling right. Write letters out of KQkq, or a plain - for none.`;
    return { span: part(castling, unknown.index, unknown.index + unknown[0].length), message };
  }
  const dashes = /(?<=[^-])-+|^-+(?=[^-])|(?<=-)-+/.exec(text);
  if (dashes) {
    const message = 'A single - stands alone, for no rights at all. A lost right is simply left out.';
    return { span: part(castling, dashes.index, dashes.index + dashes[0].length), message };
  }
  const repeated = [...text].findIndex((letter, at) => text.indexOf(letter) < at);
  if (repeated < 0)
    return { span: castling, message: `${quotedWithLookAlike(text)} gives a side more than its two castling rights.` };
  return { span: part(castling, repeated, repeated + 1), message: `The right ${text[repeated]} is written twice.` };
}

export function invalidCastling(castling: Field): Problem {
  const ascii = plain(castling.text);
  const tidy = tidied(ascii);
  if (ascii === castling.text && tidy.length === ascii.length && tidy !== '-' && isValid('castling', tidy)) {
    const message = `Castling rights stand in the order KQkq: write ${tidy}.`;
    // A word processor's AutoCorrect turns KQk into "Kqk", so that may mean either Kkq or KQk.
    const readings = ascii === 'Kqk' ? [tidy, 'KQk'] : [tidy];
    const fixes = (): Fix[] => readings.map((rights) => changeTo(castling, rights, readings.length === 1));
    return problem(ORDER, castling, message, { fixes });
  }
  const fixes = (): Fix[] => {
    if (isValid('castling', ascii)) return [changeTo(castling, ascii, true)];
    return /^K?-?Q?-*k?-?q?-*$/.test(ascii) ? [changeTo(castling, tidy, true)] : [];
  };
  const { span, message } = firstSlipIn(castling);
  return problem(INVALID, span, message, { fixes });
}
