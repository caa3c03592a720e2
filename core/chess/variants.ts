import type { Rules } from 'chessops/types';

export interface Variant {
  /** The name in settings and on the command line. */
  id: string;
  title: string;
  rules: Rules;
  chess960: boolean;
  hasCastling: boolean;
}

function variant(id: string, title: string, rules: Rules, aliases = ''): [Variant, string[]] {
  const hasCastling = id !== 'antichess' && id !== 'racing-kings';
  return [{ id, title, rules, chess960: id === 'chess960', hasCastling }, [id, ...aliases.split(' ').filter(Boolean)]];
}

const STANDARD_ALIASES = 'chess normal regular orthodox classic classical fromposition setup custom odds';

const TABLE = [
  variant('standard', 'Standard chess', 'chess', STANDARD_ALIASES),
  variant('chess960', 'Chess960', 'chess', '960 frc dfrc fischerandom fischerrandom wildfr freestyle'),
  variant('crazyhouse', 'Crazyhouse', 'crazyhouse', 'zh house'),
  variant('three-check', 'Three-check', '3check', '3check'),
  variant('atomic', 'Atomic', 'atomic', 'atom'),
  variant('antichess', 'Antichess', 'antichess', 'anti suicide'),
  // Cute Chess allows castling rights in this form of Antichess.
  variant('giveaway', 'Giveaway', 'antichess'),
  variant('horde', 'Horde', 'horde'),
  variant('racing-kings', 'Racing Kings', 'racingkings', 'racing'),
  variant('king-of-the-hill', 'King of the Hill', 'kingofthehill', 'koth'),
];

const squeezed = (name: string): string => name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');

const BY_NAME = new Map(TABLE.flatMap(([found, names]) => names.map((name) => [squeezed(name), found] as const)));

export const VARIANTS: readonly Variant[] = TABLE.map(([found]) => found);
export const STANDARD = VARIANTS[0];

/** The variant that Lichess, Chess.com or Cute Chess means by a name; undefined for one that we do not model. */
export function variantNamed(name: string): Variant | undefined {
  const key = squeezed(name);
  if (key === '') return STANDARD;
  const known = BY_NAME.get(key) ?? BY_NAME.get(key.replace(/chess$/, ''));
  if (known) return known;
  const shuffled = BY_NAME.get(key.replace(/(?:chess)?960$/, ''));
  return shuffled && { ...shuffled, chess960: true };
}

export const beginsVariantName = (text: string): boolean =>
  [...BY_NAME.keys()].some(
    (name) => `${name}chess960`.startsWith(squeezed(text)) || `${name}960`.startsWith(squeezed(text)),
  );

export const variantPlayedBy = (rules: Rules): Variant => VARIANTS.find((found) => found.rules === rules) ?? STANDARD;

// chessops plays Giveaway as Antichess, which has no castling.
export const castlesInAntichess = (variant: Variant): boolean => variant.rules === 'antichess' && variant.hasCastling;
