/** The game's element stands for the start position, and each move's for the position after it. */
export const stopsIn = (game: HTMLElement): HTMLElement[] => [game, ...game.querySelectorAll<HTMLElement>('.fen-move')];
