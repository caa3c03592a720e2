/** How often a seeded property is tried: in full if FEN_THOROUGH is set, as it is in CI, and else a tenth of that. */
export const rounds = (full: number): number => (process.env.FEN_THOROUGH ? full : Math.ceil(full / 10));
