import { isValid, resembles } from './fields';
import { FIELD_NAMES, type FieldName, type Token } from './types';

/** How one word, or the lack of one, is taken. */
export type Step =
  | { kind: 'field'; name: FieldName; token: Token }
  | { kind: 'missing'; name: FieldName }
  | { kind: 'extra'; token: Token }
  | { kind: 'glued'; token: Token; at: number; stray: number };

interface Alignment {
  cost: number;
  steps: Step[];
}

// A missing field and an extra word together cost more than one unreadable field, which is the likelier slip.
const COST = { near: 10, glued: 15, stray: 5, missing: 20, alsoMissing: 8, extra: 25, alien: 30, unwritten: 1 };

export const part = (token: Token, from: number, to = token.text.length): Token => ({
  start: token.start + from,
  end: token.start + to,
  text: token.text.slice(from, to),
});

function costOf(name: FieldName, text: string, isLast: boolean): number {
  if (isValid(name, text)) return 0;
  // A dash may stand for an unknown counter, but a lone counter is rarer than a dash too many.
  const isPlaceholder = text === '-' && !(name === 'halfmove' && isLast);
  return resembles(name, text) || isPlaceholder ? COST.near : COST.alien;
}

/** Where a word splits into two fields that follow each other, and how many stray characters stand between them. */
function seam({ text }: Token, slot: number): { at: number; stray: number } | undefined {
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
export function align(tokens: readonly Token[]): Step[] {
  const solved = new Map<number, Alignment>();

  function solve(index: number, slot: number): Alignment {
    if (index === tokens.length) {
      // Four fields and six are usual lengths; three and five are not.
      return { cost: slot === 5 ? 0 : slot === 3 ? COST.unwritten : COST.near - 2, steps: [] };
    }
    if (slot === 5) {
      const steps = tokens.slice(index).map((token): Step => ({ kind: 'extra', token }));
      return { cost: COST.extra * steps.length, steps };
    }
    const known = solved.get(index * 5 + slot);
    if (known) return known;
    const token = tokens[index];
    const name = FIELD_NAMES[slot];
    const after = (cost: number, steps: Step[], rest: Alignment): Alignment => ({
      cost: cost + rest.cost,
      steps: [...steps, ...rest.steps],
    });
    const options = [
      after(
        costOf(name, token.text, index === tokens.length - 1),
        [{ kind: 'field', name, token }],
        solve(index + 1, slot + 1),
      ),
      after(COST.extra, [{ kind: 'extra', token }], solve(index + 1, slot)),
    ];
    for (let next = slot + 1; next <= 3; next++) {
      const steps = FIELD_NAMES.slice(slot, next).map((left): Step => ({ kind: 'missing', name: left }));
      options.push(after(COST.missing + COST.alsoMissing * (steps.length - 1), steps, solve(index, next)));
    }
    const split = seam(token, slot);
    if (split) {
      const { at, stray } = split;
      const steps: Step[] = [
        { kind: 'glued', token, at, stray },
        { kind: 'field', name, token: part(token, 0, at) },
        { kind: 'field', name: FIELD_NAMES[slot + 1], token: part(token, at + stray) },
      ];
      options.push(after(COST.glued + stray * COST.stray, steps, solve(index + 1, slot + 2)));
    }
    const best = options.reduce((least, option) => (option.cost < least.cost ? option : least));
    solved.set(index * 5 + slot, best);
    return best;
  }

  return solve(0, 0).steps;
}

/** The words in the order of the fields, if every one is a valid field in some order. */
export function reorder(tokens: readonly Token[], slot = 0): Token[] | undefined {
  if (tokens.length === 0) return [];
  if (slot + tokens.length > 5) return undefined;
  for (const token of tokens) {
    // "b" is also a Chess960 castling letter, but a misplaced one is the side to move.
    if (!isValid(FIELD_NAMES[slot], token.text) || (slot === 1 && token.text === 'b')) continue;
    const rest = reorder(
      tokens.filter((other) => other !== token),
      slot + 1,
    );
    if (rest) return [token, ...rest];
  }
  return undefined;
}
