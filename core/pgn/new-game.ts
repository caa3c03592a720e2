const ROSTER = { Event: '?', Site: '?', Date: '????.??.??', Round: '?', White: '?', Black: '?', Result: '*' };

/** A PGN game without moves. */
export function newGame(fen: string, variant?: string): string {
  const tags = Object.entries({ ...ROSTER, ...(variant && { Variant: variant }), SetUp: '1', FEN: fen });
  const lines = tags.map(([name, value]) => `[${name} "${value.replace(/["\\]/g, '\\$&')}"]`);
  return `${lines.join('\n')}\n\n*\n`;
}
