import { stopsIn } from './stops';

/** Remembers which move each game shows, since the preview draws all games afresh whenever the text changes. */

/** Errors and code blocks are tracked too, since a half-typed game turns into one and must keep its bookmark. */
const PLACES = '.fen-game, .fen-error, pre';

interface SteppedGame {
  text: string | null;
  /** The positions from the shown one back to the start. Undefined until the reader takes a step. */
  line?: string[];
}

let bookmarks: SteppedGame[] = [];

const elements = (): HTMLElement[] => [...document.querySelectorAll<HTMLElement>(PLACES)];

const textOf = (element: HTMLElement): string | null => (element.querySelector('.fen-moves') ?? element).textContent;

/** The board and side to move at a stop. Its arrows are left out, since they come from a comment that may change. */
const positionOfStop = (stop: HTMLElement): string => (stop.dataset.frame ?? '').split(' ', 2).join();

function lineTo(stop: HTMLElement, stops: readonly HTMLElement[]): string[] {
  const line = [positionOfStop(stop)];
  for (let index = stops.indexOf(stop); index > 0 && line.length < stops.length;) {
    index = Number(stops[index].dataset.back);
    line.push(positionOfStop(stops[index] ?? stop));
  }
  return line;
}

/** Carries the bookmarks over an edit. Unchanged games are matched by their text, and edited ones by their order. */
function followEdit(): void {
  const now: SteppedGame[] = elements().map((element) => ({ text: textOf(element) }));
  const shorter = Math.min(bookmarks.length, now.length);
  let [above, below] = [0, 0];
  while (above < shorter && bookmarks[above].text === now[above].text) above++;
  while (above + below < shorter && bookmarks.at(-1 - below)?.text === now.at(-1 - below)?.text) below++;
  for (let index = 0; index < shorter; index++) {
    const from = index < shorter - below ? index : index - shorter;
    const [old, fresh] = [bookmarks.at(from), now.at(from)];
    if (fresh) fresh.line = old?.line;
  }
  bookmarks = now;
}

export function bookmark(game: HTMLElement, stop: HTMLElement): void {
  followEdit();
  bookmarks[elements().indexOf(game)].line = lineTo(stop, stopsIn(game));
}

/** After an edit: shows each bookmarked move again, if the moves that lead to it are the same. */
export function returnToBookmarks(show: (game: HTMLElement, stop: HTMLElement) => void): void {
  followEdit();
  elements().forEach((game, index) => {
    const { line } = bookmarks[index];
    if (!line) return;
    const stops = stopsIn(game);
    const stop = stops.find((own) => positionOfStop(own) === line[0] && lineTo(own, stops).join() === line.join());
    if (stop) show(game, stop);
  });
}
