import { part, type Token } from '../text/spans';
import { isValid, resembles } from './fields';
import { FIELD_NAMES, type FieldName } from './types';

/** What a word is taken for. A `glued` word holds two fields, and the roles of those two follow it. */
export type WordRole =
  | { kind: 'field'; name: FieldName; token: Token }
  | { kind: 'missing'; name: FieldName }
  | { kind: 'extra'; token: Token }
  | { kind: 'glued'; token: Token; at: number; stray: number };

interface Alignment {
  cost: number;
  roles: WordRole[];
}

/** How unlikely each slip is. A missing field and an extra word together cost more than one unreadable field. */
const COST = {
  /** A word that resembles its field. */
  near: 10,
  /** A word that does not resemble its field. */
  alien: 30,
  glued: 15,
  /** This is added to `glued` if another character stands in place of the space, as in "w.KQkq". */
  stray: 5,
  missing: 20,
  /** Each further field that is missing in the same place. */
  alsoMissing: 8,
  extra: 25,
  /** The costs of ending early: `noCounters` after four fields, as is usual in EPD, and `unusualLength` elsewhere. */
  noCounters: 1,
  unusualLength: 8,
};

function costOfStoppingAt(slot: number): number {
  if (slot === 5) return 0;
  return slot === 3 ? COST.noCounters : COST.unusualLength;
}

function costOf(name: FieldName, text: string, isLast: boolean): number {
  if (isValid(name, text)) return 0;
  // A dash may stand for an unknown counter. But a last dash after the en passant field is more often one too many.
  const isPlaceholder = text === '-' && !(name === 'halfmove' && isLast);
  return resembles(name, text) || isPlaceholder ? COST.near : COST.alien;
}

/** Where a word such as "wKQkq" or "w.KQkq" splits into two fields, and how many characters stand between them. */
function splitGlued({ text }: Token, slot: number): { at: number; stray: number } | undefined {
  if (slot > 3 || text.length > 10 || isValid(FIELD_NAMES[slot], text)) return undefined;
  for (const stray of [0, 1]) {
    for (let at = 1; at < text.length; at++) {
      const isFirst = isValid(FIELD_NAMES[slot], text.slice(0, at));
      if (isFirst && isValid(FIELD_NAMES[slot + 1], text.slice(at + stray))) return { at, stray };
    }
  }
  return undefined;
}

/** Matches words to fields with the fewest and likeliest slips. */
export function align(tokens: readonly Token[]): WordRole[] {
  // With five words and at most one invalid, the plain order wins: any other needs an extra word, which costs more.
  if (tokens.length === 5 && tokens.filter(({ text }, slot) => !isValid(FIELD_NAMES[slot], text)).length <= 1)
    return tokens.map((token, slot) => ({ kind: 'field', name: FIELD_NAMES[slot], token }));
  const solved = new Map<number, Alignment>();

  function solve(index: number, slot: number): Alignment {
    if (index === tokens.length) return { cost: costOfStoppingAt(slot), roles: [] };
    if (slot === 5) {
      const roles = tokens.slice(index).map((token): WordRole => ({ kind: 'extra', token }));
      return { cost: COST.extra * roles.length, roles };
    }
    const known = solved.get(index * 5 + slot);
    if (known) return known;
    const token = tokens[index];
    const name = FIELD_NAMES[slot];
    const after = (cost: number, roles: WordRole[], rest: Alignment): Alignment => ({
      cost: cost + rest.cost,
      roles: [...roles, ...rest.roles],
    });
    const costAsField = costOf(name, token.text, index === tokens.length - 1);
    const options = [after(costAsField, [{ kind: 'field', name, token }], solve(index + 1, slot + 1))];
    // A lone word after the placement stands where the side to move belongs, so it is not one too many.
    if (tokens.length > 1) options.push(after(COST.extra, [{ kind: 'extra', token }], solve(index + 1, slot)));
    for (let next = slot + 1; next <= 3; next++) {
      const roles = FIELD_NAMES.slice(slot, next).map((left): WordRole => ({ kind: 'missing', name: left }));
      options.push(after(COST.missing + COST.alsoMissing * (roles.length - 1), roles, solve(index, next)));
    }
    const split = splitGlued(token, slot);
    if (split) {
      const { at, stray } = split;
      const roles: WordRole[] = [
        { kind: 'glued', token, at, stray },
        { kind: 'field', name, token: part(token, 0, at) },
        { kind: 'field', name: FIELD_NAMES[slot + 1], token: part(token, at + stray) },
      ];
      options.push(after(COST.glued + stray * COST.stray, roles, solve(index + 1, slot + 2)));
    }
    const best = options.reduce((least, option) => (option.cost < least.cost ? option : least));
    solved.set(index * 5 + slot, best);
    return best;
  }

  return solve(0, 0).roles;
}

/** The words in the order of the fields, if every one is a valid field in some order. */
export function reorder(tokens: readonly Token[], slot = 0): Token[] | undefined {
  if (tokens.length === 0) return [];
  if (slot + tokens.length > 5) return undefined;
  for (const token of tokens) {
    // A lone file letter may be a Chess960 right, but is far more often the side to move or half an en passant square.
    if (!isValid(FIELD_NAMES[slot], token.text) || (slot === 1 && /^[a-h]$/.test(token.text))) continue;
    const others = tokens.filter((other) => other !== token);
    const rest = reorder(others, slot + 1);
    if (rest) return [token, ...rest];
  }
  return undefined;
}
