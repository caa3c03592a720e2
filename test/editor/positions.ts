export const START = 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1';
/** The start with the pawn put on e4, and the same after playing it there. */
export const PAWN_ON_E4 = 'rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 1';
export const AFTER_E4 = 'rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1';
export const KINGS = '4k3/8/8/8/8/8/8/4K3 w - - 0 1';
/** One error, on the side to move, with one likely fix. */
export const SLIP = START.replace(' w ', ' W ');

/** A FEN in each of the three file types, with the line and column where it starts. */
export const CONTAINERS = [
  { extension: 'fen', line: 2, column: 1, around: (fen: string) => `# Note\n${fen}\n` },
  { extension: 'pgn', line: 2, column: 7, around: (fen: string) => `[SetUp "1"]\n[FEN "${fen}"]\n\n*\n` },
  { extension: 'md', line: 3, column: 6, around: (fen: string) => `# Note\n\nSee \`${fen}\`.\n` },
];
