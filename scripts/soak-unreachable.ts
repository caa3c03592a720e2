import { seeded } from '../test/support/random-games';
import { falseClaim } from '../test/support/unreachable';
import { STYLES, styledGame } from '../test/support/unreachable-games';

// Plays random legal games and fails if an `unreachable` rule makes a false claim about any of their positions.
// Usage: npx tsx scripts/soak-unreachable.ts [POSITIONS] [SEED]

const [wanted = 1_000_000, seed = 1] = process.argv.slice(2).map(Number);
if (!Number.isInteger(wanted) || wanted < 1 || !Number.isInteger(seed)) {
  console.error('Usage: soak-unreachable.ts [POSITIONS] [SEED]');
  process.exit(2);
}

const random = seeded(seed);
const rows = STYLES.map((style) => {
  const row = { style: style.name, games: 0, positions: 0, falseClaims: 0 };
  for (; row.positions < wanted / STYLES.length; row.games++) {
    for (const played of styledGame(style, random)) {
      row.positions++;
      const claim = falseClaim(played, style);
      if (claim && row.falseClaims++ < 5) console.error(claim);
    }
  }
  return row;
});
console.table(rows);
const total = (column: 'positions' | 'falseClaims'): number => rows.reduce((sum, row) => sum + row[column], 0);
console.log(`${total('falseClaims')} false claims in ${total('positions')} positions.`);
process.exitCode = total('falseClaims') > 0 ? 1 : 0;
