import { resembles } from '../fen/fields';
import { hasOperations } from '../fen/operations';
import { FIELD_NAMES, type Fen } from '../fen/types';
import { covering, insert, replace, tokenOf, type Edit, type Token } from '../text/spans';
import { quote } from '../text/wording';
import type { Guess, RepairTarget } from './guess';

/** Finds the user's own words among or after the fields, such as "mate in two", so that no repair loses them. */

/** Making the words a comment must cost less than removing them or reading them as a counter. */
const COST_OF_COMMENT = 0;

const hasLetters = (text: string): boolean => /^\P{N}*\p{L}{2}/u.test(text);
const withoutSigns = (text: string): string => text.replace(/[^\p{L}\p{N}]/gu, '');

const extrasOf = ({ slips }: Fen): Token[] => slips.flatMap((slip) => (slip.kind === 'extra' ? slip.token : []));

/** The words that are not fields, in their order. After the fullmove number, a number or a move counts as one too. */
function ownWords(fen: Fen): Token[] {
  const { enPassant, halfmove, fullmove } = fen;
  const isOwn = ({ start, text }: Token): boolean => {
    if (fullmove && start > fullmove.end) return withoutSigns(text) !== '';
    return hasLetters(text) && !resembles(enPassant && start > enPassant.end ? 'halfmove' : 'castling', text);
  };
  const counters = [halfmove, fullmove].flatMap((field) => field ?? []);
  return [...extrasOf(fen), ...counters].filter(isOwn).sort((a, b) => a.start - b.start);
}

/** Whether a repair deletes one of the user's own words, or several surplus words of any kind. */
export function dropsWords(before: Fen, after: Fen): boolean {
  const removesSeveral = extrasOf(before).length - extrasOf(after).length > 1;
  const isShorter = withoutSigns(after.text).length < withoutSigns(before.text).length;
  return isShorter && (removesSeveral || ownWords(after).length < ownWords(before).length);
}

/** The user's words as one span, with the punctuation before them, up to the next valid field or the record's end. */
function remarkIn(fen: Fen): Token | undefined {
  const words = ownWords(fen);
  if (words.length === 0) return undefined;
  const [first] = words;
  const sound = FIELD_NAMES.flatMap((name) => (fen[name]?.valid ? fen[name] : []));
  const next = fen.halfmove?.valid || first.start < (fen.enPassant?.start ?? 0) ? sound : [];
  const end = next.find(({ start }) => start > first.start)?.start ?? fen.end;
  const lead = extrasOf(fen).find(
    ({ start }) => start < first.start && !withoutSigns(fen.text.slice(start, first.start)),
  );
  return tokenOf(fen.text, { start: (lead ?? first).start, end: fen.text.slice(0, end).trimEnd().length });
}

function commentEdits(fen: Fen, remark: Token): Edit[] {
  if (remark.end === fen.end && !hasOperations(fen)) return [insert(remark.start, '# ')];
  const gap = insert(fen.text.slice(0, remark.start).trimEnd().length, '');
  return [replace(covering(gap, remark), ''), insert(fen.text.length, ` # ${remark.text}`)];
}

export function wordsAsComment({ record: { fen, located }, problem }: RepairTarget): Guess[] {
  const remark = located.policy.hasTail ? remarkIn(fen) : undefined;
  if (!remark || problem.end <= remark.start || problem.start >= remark.end) return [];
  return [{ edits: commentEdits(fen, remark), cost: COST_OF_COMMENT, title: `Make ${quote(remark.text)} a comment` }];
}
