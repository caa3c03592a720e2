import { recordAfter, type FenRecord } from '../fen/record';
import { NOTATIONS, isForeign, type Notation } from '../pgn/languages';
import { checkRecord } from '../rules/check-record';
import { UNKNOWN_LETTER } from '../rules/placement/characters';
import { isGrave, problem, type Fix, type Problem } from '../rules/rule';
import { minimalEdits, type Edit } from '../text/spans';
import { list } from '../text/wording';

/** A FEN whose writer has translated its letters, as in "tsldklst/bbbbbbbb/…". */

/** A translation is suspected only with at least this many unknown letters, because a single one is a typing slip. */
const FEWEST_UNKNOWN = 2;
const LETTER = /[Кк][Рр]|\p{L}/gu;

/**
 * Translates a text's piece letters into English, keeping their case, since that gives the colour. The result is
 * undefined if the text has a letter that is not one of the language's.
 */
function inEnglishLetters(text: string, { letters, pawn }: Notation): string | undefined {
  const meanings = new Map([...letters, ['P', pawn]].map(([english, own]) => [own.toLowerCase(), english]));
  if (!text.match(LETTER)?.every((letter) => meanings.has(letter.toLowerCase()))) return undefined;
  return text.replace(LETTER, (letter) => {
    const english = meanings.get(letter.toLowerCase()) ?? letter;
    return letter === letter.toLowerCase() ? english.toLowerCase() : english;
  });
}

interface Translation {
  notation: Notation;
  edits: Edit[];
  after: FenRecord;
  faults: number;
}

function translation(record: FenRecord, notation: Notation): Translation | undefined {
  const { text, placement, castling } = record.fen;
  const written = text.slice(placement.start, placement.end);
  const ranks = inEnglishLetters(written, notation);
  if (!ranks || ranks.match(/k/gi)?.sort().join('') !== 'Kk') return undefined;
  const edits = minimalEdits(written, ranks, placement.start);
  const rights = castling && inEnglishLetters(castling.text, notation);
  if (rights && /^K?Q?k?q?$/.test(rights) && !/^K?Q?k?q?$/.test(castling.text))
    edits.push(...minimalEdits(castling.text, rights, castling.start));
  const after = recordAfter(record, edits);
  if (!after?.fen.placement.clean) return undefined;
  return { notation, edits, after, faults: checkRecord(after).filter(({ rule }) => isGrave(rule.level)).length };
}

/** One problem that stands for all of the record's, if another language's letters make a whole board of it. */
export function explainedAsTranslated(record: FenRecord): Problem | undefined {
  const { text, placement } = record.fen;
  const unknown = placement.clean
    ? []
    : (text.slice(placement.start, placement.end).match(/(?![pnbrqk])\p{L}/giu) ?? []);
  if (unknown.length < FEWEST_UNKNOWN) return undefined;
  const whole = NOTATIONS.filter(isForeign).flatMap((notation) => translation(record, notation) ?? []);
  const best = whole.filter(({ faults }) => faults === Math.min(...whole.map((other) => other.faults)));
  if (best.length === 0) return undefined;
  const distinct = best.filter((one) => one === best.find(({ after }) => after.fen.text === one.after.fen.text));
  const fixes = (): Fix[] =>
    distinct.map(({ notation, edits, after }) => ({
      title: `Convert${distinct.length > 1 ? ` from ${notation.name}` : ''} to English letters`,
      edits,
      board: after.fen.placement.board,
    }));
  const names = best.map(({ notation }) => notation.name);
  const message = `These look like ${list(names, 'or')} piece letters. A FEN always has the English ones: K, Q, R, B, N and P.`;
  return problem(UNKNOWN_LETTER, placement, message, { fixes });
}
