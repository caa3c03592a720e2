/** What the name of a column, or a key in JSON, says of the moves under it. */

export type ListName = 'Moves' | 'Solution' | 'pv' | 'bm';

/** "Solution", in the languages whose moves we read. */
const SOLUTION =
  'solutions?|lösung|oplossing|solución|soluzione|solução|rozwiązanie|řešení|megoldás|çözüm|решение|lösning|løsning|ratkaisu|lausn';

/** A name may also say how its moves are written, as in `moves_uci`. */
const NAME = new RegExp(`^(?:san|uci)?(?:(moves)|(${SOLUTION})(?:moves)?|(pv|bestline)|bm|bestmoves?)(?:san|uci)?$`);

/** Returns a name in lower case and without blanks or punctuation, so that "Best Move" becomes "bestmove". */
export const plainName = (written: string): string => written.toLowerCase().replace(/[^\p{L}\d]/gu, '');

export function listNamed(plain: string): ListName | undefined {
  const match = NAME.exec(plain);
  if (!match) return undefined;
  if (match[1]) return 'Moves';
  if (match[2]) return 'Solution';
  return match[3] ? 'pv' : 'bm';
}

const PART_OF_A_NAME = new RegExp(`move|${SOLUTION}|best.?line|(?:bm|pv)(?![a-z])`, 'i');

/** A quick test, before a text is searched for such names. */
export const mayNameList = (text: string): boolean => PART_OF_A_NAME.test(text);

/** Whether a FEN under this name shows where the moves end, as `fen_after` does. */
export const namesOutcome = (plain: string): boolean => /after|final|^end|result|^next|^new/.test(plain);
