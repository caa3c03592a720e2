import { LONE_UNDERSCORE } from '../fen/declared-words';
import { isValid } from '../fen/fields';
import { fillRanks } from '../fen/placement';
import { FIELD_NAMES, type Fen } from '../fen/types';
import { FOREIGN_LETTERS } from '../text/slips';
import { insert, minimalEdits, type Edit } from '../text/spans';
import { quote } from '../text/wording';
import { isGrammar, type Guess, type RepairTarget } from './guess';
import { replacing } from './edited-text';

/** Guesses about text that cannot be read, for a mistake that is repeated throughout or affects a whole rank. */

const COST = { throughout: 0, emptyRank: 0, otherRank: 3 };

const throughout = (edits: Edit[], title: string, cause?: string): Guess[] =>
  edits.length > 1 ? [{ edits, cost: COST.throughout, title, cause }] : [];

function otherSlash(placement: string): Guess[] {
  const signs = placement.match(/[^\p{L}\d~]/gu) ?? [];
  if (signs.length !== 7 || new Set(signs).size > 1 || signs[0] === '/') return [];
  const edits = replacing(placement, /[^\p{L}\d~]/gu, () => '/');
  return throughout(edits, 'Write slashes between the ranks', `each ${quote(signs[0])} stands for a slash`);
}

function otherLanguage(placement: string): Guess[] {
  // In German, L is the bishop and B the pawn.
  const isGerman = /[ls]/i.test(placement) && !/p/i.test(placement);
  const english = (letter: string): string => FOREIGN_LETTERS[letter] ?? (letter === 'B' ? 'P' : 'p');
  const edits = replacing(placement, isGerman ? /[sclfatdb]/gi : /[sclfatd]/gi, english);
  return throughout(edits, 'Write the English letters of the pieces');
}

const signsForSquares = (placement: string): Guess[] =>
  throughout(
    replacing(placement, /[.\-_]+/g, (run) => String(run.length)),
    'Count the empty squares with digits',
  );

const underscoresForDashes = (text: string): Guess[] =>
  throughout(
    replacing(text, new RegExp(LONE_UNDERSCORE, 'g'), () => '-'),
    'Write - for each _',
    'each "_" stands for -',
  );

/** The greatest length of the five fields when they are written without spaces, as in `wKQkqe3100100`. */
const LONGEST_GLUED_FIELDS = 14;

/** Every way to cut a text into three or five valid fields, from the one at `slot` on. */
function cutsIntoFields(text: string, slot = 0): string[][] {
  if (text === '' || slot === 5) return text === '' && (slot === 3 || slot === 5) ? [[]] : [];
  const heads = [...text].map((_, at) => text.slice(0, at + 1)).filter((head) => isValid(FIELD_NAMES[slot], head));
  return heads.flatMap((head) => cutsIntoFields(text.slice(head.length), slot + 1).map((rest) => [head, ...rest]));
}

function noSpaces(text: string): Guess[] {
  const glued = /\s/.test(text) ? '' : text.slice(-LONGEST_GLUED_FIELDS);
  const cuts = [...glued].flatMap((_, at) => cutsIntoFields(glued.slice(at)));
  return cuts.flatMap((fields) => {
    const edits = fields.map((_, slot) => insert(text.length - fields.slice(slot).join('').length, ' '));
    return throughout(edits, `Part the fields: ${fields.join(' ')}`, 'the spaces between the fields are missing');
  });
}

/** A rank was left out, or written twice. One of a run of empty ranks is the easiest to miscount. */
function wholeRank(fen: Fen): Guess[] {
  const ranks = fen.text.slice(0, fen.placement.end).split('/');
  const guess = (meant: string[], cost: number, title: string): Guess => {
    const board = new Uint8Array(64);
    meant.forEach((rank, index) => fillRanks(board, rank, index, index));
    return { edits: minimalEdits(ranks.join('/'), meant.join('/')), board, cost, title };
  };
  if (ranks.length === 7) {
    return Array.from({ length: 8 }, (_, index) => {
      const cost = ranks[index] === '8' || ranks[index - 1] === '8' ? COST.emptyRank : COST.otherRank;
      return guess(ranks.toSpliced(index, 0, '8'), cost, `Insert an empty rank ${8 - index}`);
    });
  }
  return (ranks.length === 9 ? ranks : []).flatMap((rank, index) => {
    if (rank !== '8' && rank !== ranks[index + 1]) return [];
    const which = rank === '8' ? 'empty' : 'repeated';
    return guess(ranks.toSpliced(index, 1), COST.emptyRank, `Remove the ${which} rank ${Math.max(8 - index, 1)}`);
  });
}

export function habitsOfWriting({ record: { fen }, problem }: RepairTarget): Guess[] {
  if (!isGrammar(problem)) return [];
  const glued = noSpaces(fen.text.slice(0, fen.end));
  if (problem.start > fen.placement.end) return [...glued, ...underscoresForDashes(fen.text.slice(0, fen.end))];
  const placement = fen.text.slice(0, fen.placement.end);
  const hasOddCharacters = /[^pnbrqk\d/]/i.test(placement);
  const respelt = hasOddCharacters
    ? [otherSlash, otherLanguage, signsForSquares].flatMap((guess) => guess(placement))
    : [];
  return [...glued, ...respelt, ...wholeRank(fen)];
}
