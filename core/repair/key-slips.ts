import { between } from 'chessops/attacks';
import type { Square } from 'chessops/types';
import type { Problem } from '../rules/rule';
import { SLIP_COST, eitherCost, undoings, type KeysAt, type Undoing } from '../text/slips';
import { minimalEdits, type Edit } from '../text/spans';
import { isGrammar, type Guess, type RepairTarget } from './guess';
import { RANK_KEYS, ownSite, sitesOfGrammar, sitesOfMeaning, type SlipSite } from './sites';

/** The guesses that one key, or two, went wrong. */

/** The extra cost of a second slip, which is one among the few hundred that could have been made. */
const SECOND_SLIP = 5;
/** Two slips are looked for only in a rank or field of up to this length, since a longer one has too many pairs. */
const LONGEST_FOR_TWO = 12;

/** Guesses by the text that they give. Several slips may give the same, which makes it likelier. */
type GuessesByText = Map<string, Guess>;

function add(found: GuessesByText, site: SlipSite, meant: string, cost: number, edits: Edit[]): void {
  const known = found.get(meant);
  if (known) {
    // A letter missing from a run such as `ppp` goes at its end, since the board draws the run from the left.
    const isLaterInRun = edits[0].start === edits[0].end && edits[0].text === known.edits?.[0].text;
    Object.assign(known, {
      edits: cost < known.cost || isLaterInRun ? edits : known.edits,
      cost: eitherCost(known.cost, cost),
    });
  } else if (site.read(meant)) found.set(meant, { edits, cost, board: site.board?.slice(), isKeySlip: true });
}

/**
 * Whether an edit turns punctuation into a letter or a digit. A rank's count of squares can justify that, but nothing
 * in the fields does: the full stop of `0 31.` is no evidence of a digit.
 */
const makesUpData = (typed: string, { start, end, text }: Edit): boolean =>
  end === start + 1 && /[^\p{L}\d\s]/u.test(typed[start]) && /[a-z\d]/i.test(text);

function oneSlipIn(site: SlipSite): Guess[] {
  const offset = site.span.start;
  const found: GuessesByText = new Map();
  const keysAt = site.keysFor?.(site.span.text);
  for (const { start, end, text, meant, cost } of undoings(site.span.text, site.window, keysAt, site.read))
    add(found, site, meant, cost, [{ start: offset + start, end: offset + end, text }]);
  return [...found.values()];
}

/** The squares on which something would have to change: those that a problem names, and the lines between them. */
function squaresInQuestion({ squares = [] }: Problem): Square[] {
  const [first, ...others] = squares;
  return [...squares, ...others.flatMap((other) => [...between(first, other)])];
}

export function oneSlip(target: RepairTarget): Guess[] {
  if (!isGrammar(target.problem)) {
    const squares = squaresInQuestion(target.problem);
    const written = target.record.fen.placement.board;
    const isToThePoint = ({ board }: Guess): boolean =>
      !board || squares.some((square) => board[square] !== written[square]);
    return sitesOfMeaning(target, squares).flatMap(oneSlipIn).filter(isToThePoint);
  }
  const { text, placement } = target.record.fen;
  const isFounded = ({ edits = [] }: Guess): boolean =>
    !edits.some((edit) => edit.start >= placement.end && makesUpData(text, edit));
  for (const site of sitesOfGrammar(target)) {
    const guesses = oneSlipIn(site).filter(isFounded);
    if (guesses.length > 0) return guesses;
  }
  return [];
}

export function twoSlips(target: RepairTarget): Guess[] {
  const site = isGrammar(target.problem) ? ownSite(target) : undefined;
  if (!site || site.span.text.length > LONGEST_FOR_TWO) return [];
  const { start, text } = site.span;
  const commonIn = (typed: string, from: number, keysAt: KeysAt | undefined, isSound: SlipSite['read']): Undoing[] =>
    undoings(typed, { start: from, end: typed.length }, keysAt, isSound).filter(
      (undoing) => undoing.cost < SLIP_COST.wrongKey && (site.board || !makesUpData(typed, undoing)),
    );
  const found: GuessesByText = new Map();
  for (const first of commonIn(text, 0, site.board ? () => RANK_KEYS : site.keysFor?.(text), () => true)) {
    // The second slip is looked for only to the right of the first, so that each pair is tried once.
    const seconds = commonIn(first.meant, first.start + first.text.length, site.keysFor?.(first.meant), site.read);
    for (const { meant, cost } of seconds)
      add(found, site, meant, first.cost + cost + SECOND_SLIP, minimalEdits(text, meant, start));
  }
  found.delete(text);
  return [...found.values()];
}
