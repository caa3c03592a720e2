import type { Position } from 'chessops/chess';
import type { Run } from '../find/runs';
import { positionsOf } from './diagram-positions';
import { place, type Placing } from './place';
import { hasFittingNumber, plyIn, startFor, type Moves } from './spots';
import type { RunToPlace } from './steps';
import { NO_LINES, itemsIn, type ShownFen, type Solutions, type Story } from './story';

/** Solutions that are gathered below a heading: which diagram each belongs to. */

export const isGathering = ({ solutions }: Story): boolean => solutions !== undefined && !solutions.isOver;

const plainWordsOf = (text: string): string => (text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []).join(' ');

/** "3.", "**3)**", "Puzzle 3:" or "### No. 3", at the start of a line. */
const NUMBERED = /^[^\p{L}\p{N}]*(?:\p{L}+\.?\s*#?)?(\d{1,5})(?:[*_]*\s*(?:[):–—]|-\s|$)|\\?\.(?!\.))/u;

function titlesOf({ caption, heading }: ShownFen): string[] {
  const titles = [caption, heading].filter((title) => title !== undefined);
  const numbers = titles.flatMap((title) => NUMBERED.exec(title)?.[1] ?? []);
  return [...new Set([...titles.map(plainWordsOf), ...numbers])];
}

export function gatherSolutions({ diagrams, runEnds, solutions }: Story): Solutions | undefined {
  const all: ShownFen[] = [];
  for (const diagram of itemsIn(diagrams)) {
    if (diagram === solutions?.all.at(-1)) break;
    all.push(diagram);
  }
  if (all.length === 0) return solutions;
  const solved = new Set(Array.from(itemsIn(runEnds), ({ diagram }) => diagram));
  const unsolved = all.reverse().filter((diagram) => !solved.has(diagram));
  const titled = new Map<string, ShownFen[]>();
  for (const diagram of all)
    for (const title of titlesOf(diagram)) titled.set(title, [...(titled.get(title) ?? []).slice(0, 1), diagram]);
  return { all, unsolved, indexes: new Map(unsolved.map((diagram, index) => [diagram, index])), titled, next: 0 };
}

/**
 * Returns the diagrams that a solution's number may mean. A number in a caption or heading decides. Otherwise the
 * writer may be counting all diagrams, or only the unsolved ones.
 */
function numbered({ all, unsolved, titled }: Solutions, number: number): ShownFen[] {
  return titled.get(`${number}`) ?? [...new Set([all[number - 1], unsolved[number - 1]])].filter(Boolean);
}

/** The diagrams that the words at the start of a line name, by caption or by number. */
export function diagramsLabelled(solutions: Solutions, opening: string): ShownFen[] {
  const byCaption = [opening, opening.split(/[:.]|\s[-–—]\s/)[0]].map((label) =>
    solutions.titled.get(plainWordsOf(label)),
  );
  const named = byCaption.find((diagrams) => diagrams?.length === 1);
  return named ?? numbered(solutions, Number(NUMBERED.exec(opening.trimEnd())?.[1]));
}

/** The diagram that a run solves, and the ply at which it starts there. `diagram` is undefined if that is in doubt. */
interface Solved {
  diagram: ShownFen | undefined;
  ply: number | undefined;
}

const fits = (diagram: ShownFen | undefined, moves: Moves): boolean => {
  const start = diagram && startFor(diagram, moves);
  return start !== undefined && hasFittingNumber(start);
};

const onlyOf = (diagrams: readonly ShownFen[]): ShownFen | undefined =>
  diagrams.length === 1 ? diagrams[0] : undefined;

/** The next unsolved diagram if the moves can be played there in full, or else all in which they can. */
function diagramsSolvedBy({ all, unsolved, next }: Solutions, moves: Moves): ShownFen[] {
  return fits(unsolved[next], moves) ? [unsolved[next]] : all.filter((diagram) => fits(diagram, moves));
}

/**
 * Reads the number that opens a line as that of a list item, and not of a move. In "2. Nd6+ Kd7 2. Nxc8", the first
 * "2." means the second diagram. The result is undefined if the moves fit no such diagram.
 */
function solvedInList(solutions: Solutions, { ply = 1, words }: Moves): Solved | undefined {
  const isAhead = (diagram: ShownFen): boolean => (solutions.indexes.get(diagram) ?? -1) >= solutions.next;
  const candidates = ply % 2 === 0 ? numbered(solutions, ply / 2 + 1).filter(isAhead) : [];
  const fitting = candidates.filter((diagram) => fits(diagram, { ply: 0, words }));
  return fitting.length > 0 ? { diagram: onlyOf(fitting), ply: 0 } : undefined;
}

/**
 * Returns the diagram whose solution a run begins, or undefined if it begins none. `goesOn` is true if the run can also
 * be played from where the solution above has stopped.
 */
function solvedBy(
  solutions: Solutions,
  run: Moves & Pick<Run, 'isFirstOfParagraph' | 'opensLine'>,
  goesOn: boolean,
): Solved | undefined {
  const { labelled, unsolved, next } = solutions;
  const { ply } = run;
  if (labelled) return { diagram: onlyOf(labelled) ?? onlyOf(labelled.filter((one) => fits(one, run))), ply };
  const inList = run.opensLine ? solvedInList(solutions, run) : undefined;
  if (inList) return goesOn ? { diagram: undefined, ply } : inList;
  if (goesOn || !(run.isFirstOfParagraph || run.opensLine)) return undefined;
  // A run that starts after move 1 begins a solution only in a diagram whose FEN has that very move number.
  const hasItsNumber = ({ record }: ShownFen): boolean =>
    positionsOf(record).some((position) => plyIn(position) === ply);
  const isLater = ply !== undefined && ply > 1;
  if (isLater && !(unsolved[next] && hasItsNumber(unsolved[next]))) return undefined;
  const fitting = diagramsSolvedBy(solutions, run).filter((diagram) => !isLater || hasItsNumber(diagram));
  return { diagram: fitting.length === 0 ? unsolved[next] : onlyOf(fitting), ply };
}

/** The story once a solution has begun: the diagram is new again, and the lines above are closed. */
function storyOfSolution(story: Story, solutions: Solutions, diagram: ShownFen | undefined): Story {
  const index = diagram && solutions.indexes.get(diagram);
  return {
    ...story,
    readings: [{ ...NO_LINES, newDiagram: diagram }],
    solutions: { ...solutions, labelled: undefined, next: index === undefined ? solutions.next : index + 1 },
    recent: undefined,
    illustrated: undefined,
    lost: undefined,
    isPastHeading: false,
  };
}

/** Places a run, which below a heading of solutions may first choose its diagram. */
export function placeAmongSolutions<T extends RunToPlace & Pick<Run, 'isFirstOfParagraph' | 'opensLine'>>(
  story: Story,
  run: T,
  usual: Position | undefined,
): { story: Story; run: T; placing: Placing } {
  const asUsual = { story, run, placing: place(story, run, usual) };
  const { solutions } = story;
  if (!solutions || solutions.isOver) return asUsual;
  const { taken } = asUsual.placing;
  const solved = solvedBy(
    solutions,
    run,
    taken.some(({ way }) => way.step === 'continuation' && way.start.before),
  );
  if (!solved) return asUsual;
  const [begun, renumbered] = [storyOfSolution(story, solutions, solved.diagram), { ...run, ply: solved.ply }];
  const placing = place(begun, renumbered, undefined);
  // Moves that solve nothing may be a new game, or an alternative within the solution above.
  const isNoSolution = !solutions.labelled && solved.diagram && placing.taken.length === 0 && taken.length > 0;
  return isNoSolution ? asUsual : { story: begun, run: renumbered, placing };
}
