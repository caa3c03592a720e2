import { START, WHOLE } from './positions';
import { seeded } from './random-games';
import { rounds } from './rounds';

function noise(): string {
  const random = seeded(1);
  return Buffer.from(Array.from({ length: 300_000 }, () => random() * 256)).toString('latin1');
}

/** Text that nobody should open, and somebody will. */
export const FLOODS: Record<string, () => string> = {
  'a 10 MB line': () => 'k7/8 w '.repeat(1_500_000),
  'a 10 MB word': () => 'p'.repeat(10_000_000),
  'a million slashes': () => '/'.repeat(1_000_000),
  'a million ranks': () => '8/'.repeat(1_000_000),
  'a million spaces after a placement': () => `${START}${' '.repeat(1_000_000)}w`,
  'a long tail of operations': () => `${WHOLE} bm ${'e4 '.repeat(100_000)}`,
  'a line of FENs': () => `${START} x KQkq - 0 1, `.repeat(10_000),
  'a flood of directives': () =>
    '<!-- fen-ignore-next-line --> # fen-ignore-next-line\n'.repeat(rounds(20_000)) + START,
  'deep quotes': () => `${'>'.repeat(100_000)} \`\`\`fen\n${START}`,
  'binary data': noise,
};
