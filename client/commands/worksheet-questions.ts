import { window, type QuickPickItem } from 'vscode';
import type { Style } from '../../core/draw';
import { RANGE_WANTED, parseRange, readingOfTable, type FirstMove, type ExportJob } from '../../core/publish';

/** What the export dialog asks about a worksheet. Enter takes the first answer, which is the default. */

type Answers = Pick<ExportJob, 'range' | 'style' | 'firstMove'>;
type Option<T> = QuickPickItem & { value: T };

const ORIENTATIONS: Option<Style['orientation']>[] = [
  { value: 'white', label: 'White at the bottom' },
  { value: 'side-to-move', label: 'The side to move at the bottom' },
  { value: 'black', label: 'Black at the bottom' },
];

const FIRST_MOVES: Option<FirstMove>[] = [
  { value: 'solver', label: 'The solver', detail: 'Each board shows the FEN, and all the moves are the solution' },
  { value: 'opponent', label: 'The opponent', detail: 'Each board is shown after that move, as on Lichess' },
];

async function choose<T>(options: Option<T>[], usual: T, title: string, placeHolder: string): Promise<T | undefined> {
  const items = options.toSorted((a, b) => Number(b.value === usual) - Number(a.value === usual));
  return (await window.showQuickPick(items, { title, placeHolder }))?.value;
}

const askForRange = (): Thenable<string | undefined> =>
  window.showInputBox({
    title: 'Positions on the worksheet',
    prompt: 'Leave this empty for all of them.',
    placeHolder: '7-12',
    validateInput: (text) => (text.trim() === '' || parseRange(text) ? undefined : `Write ${RANGE_WANTED}.`),
  });

/** Undefined if the user cancels. */
export async function askAboutWorksheet(
  job: Pick<ExportJob, 'source' | 'container' | 'check' | 'style'>,
): Promise<Answers | undefined> {
  const range = await askForRange();
  if (range === undefined) return undefined;
  const hint = 'A diagram that names its own orientation keeps it';
  const orientation = await choose(ORIENTATIONS, job.style.orientation, 'Orientation of the boards', hint);
  if (!orientation) return undefined;
  const answers = { range: parseRange(range), style: { ...job.style, orientation } };

  const reading = readingOfTable(job);
  if (!reading) return answers;
  const guess = `Probably the ${reading.firstMove}: ${reading.reason}`;
  const firstMove = await choose(FIRST_MOVES, reading.firstMove, "Who plays a row's first move?", guess);
  // Accepting the guess leaves `firstMove` unset, so that rows which do not fit it still get a warning.
  return firstMove && { ...answers, firstMove: firstMove === reading.firstMove ? undefined : firstMove };
}
