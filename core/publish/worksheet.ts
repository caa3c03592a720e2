import { isMarkdown } from '../document/containers/markdown';
import { TABLE } from '../document/containers/table';
import { BOARD } from '../draw/geometry';
import { escapeMarkup } from '../draw/markup';
import { pageWordsIn, styleIn } from '../draw/page-words';
import type { Style } from '../draw/picture';
import { pageBoardSvg, sharedPieces } from '../draw/svg';
import { notationNamed } from '../pgn/languages';
import { wholeTextOf } from '../text/text-source';
import { counted } from '../text/wording';
import { choosePuzzles } from './choose-puzzles';
import { exerciseOf, missingSolutions, type Exercise } from './exercise';
import { readTable } from './first-move';
import { stemOf, type ExportJob, type Outcome } from './job';
import { readLesson } from './lesson';
import { titleIn } from './lesson-page';
import { htmlPage } from './page';
import type { SheetWording } from './solution';
import { notationOfSheet } from './supplied-keys';

/** Numbered diagrams, six to a page, and then their solutions. */

const PER_PAGE = 6;
const MOST_PUZZLES = 1200;
/** The margin for coordinates, in the board's units. It is wider than usual, since the boards are printed small. */
const RIM = 20;

function figureOf({ number, picture, orientation, task, caption }: Exercise, { style, words }: SheetWording): string {
  const printStyle: Style = { ...style, orientation: orientation ?? style.orientation, colors: 'grey' };
  const board = pageBoardSvg(picture, printStyle, BOARD, RIM);
  const turn = picture.turn ? words.toMove[picture.turn] : '';
  const text = (task && `<p>${escapeMarkup(task)}</p>`) + escapeMarkup(caption);
  return `<figure><h2><b>${number}</b> ${turn}</h2>${board}<figcaption>${text}</figcaption></figure>\n`;
}

function sheetOf(exercises: readonly Exercise[], title: string, wording: SheetWording): string {
  const figures = exercises.map((exercise) => figureOf(exercise, wording));
  const pages = Array.from({ length: Math.ceil(figures.length / PER_PAGE) }, (_, page) => {
    const own = figures.slice(page * PER_PAGE, (page + 1) * PER_PAGE).join('');
    return `<section class="puzzles"><header><h1>${escapeMarkup(title)}</h1><span>${wording.words.name}:</span></header>\n${own}</section>\n`;
  });
  const solutions = exercises
    .map(({ solution, number }) => solution && `<dt>${number})</dt><dd>${solution}</dd>\n`)
    .join('');
  const key =
    solutions &&
    `<section class="solutions"><h1>${escapeMarkup(title)}: ${wording.words.solutions}</h1><dl>\n${solutions}</dl></section>\n`;
  return sharedPieces() + pages.join('') + key;
}

export function worksheet(job: ExportJob): Outcome {
  if (job.firstMove && job.container !== TABLE)
    throw new Error('only in a table can the first move be given to the solver or the opponent');
  const { first, last } = job.range ?? { first: 1, last: Infinity };
  // The range ends one past the limit, which shows whether the limit is exceeded.
  const range = { first, last: Math.min(last, first + MOST_PUZZLES) };
  const lesson = isMarkdown(job.container) ? readLesson(wholeTextOf(job.source), job) : undefined;
  if (lesson?.errors.length) return { errors: lesson.errors };
  const { puzzles, count, errors, warnings, sideWarnings } = choosePuzzles(job, range, lesson);
  if (puzzles.length > MOST_PUZZLES)
    throw new Error(`a worksheet takes at most ${MOST_PUZZLES} positions; choose a range`);
  if (errors.length > 0) return { errors };
  if (count === 0)
    throw new Error('it has no position for a worksheet: that is a FEN, a diagram, or a game with a FEN tag');
  if (puzzles.length === 0)
    throw new Error(`the range begins at ${first}, but it has only ${counted(count, 'position')}`);

  const table = readTable(job, puzzles);
  // Other files have no front matter, so their notation is the only sign of their language.
  const lang = job.lang ?? (lesson ? lesson.settings.lang : notationNamed(job.check.notation)?.code);
  const wording = { style: styleIn(lang, job.style), words: pageWordsIn(lang), notation: notationOfSheet(puzzles) };
  const exercises = table.puzzles.map((puzzle, index) => exerciseOf(puzzle, first + index, wording));
  for (const { line, doubtsSide } of exercises) if (doubtsSide) sideWarnings.delete(line);
  const doubts = [...sideWarnings.values(), ...exercises.flatMap((exercise) => exercise.warnings)];
  const title = (lesson && titleIn(lesson)) || stemOf(job.name);
  const allWarnings = [...warnings, ...table.warnings, ...doubts, ...missingSolutions(exercises)];
  allWarnings.sort((a, b) => a.line - b.line);
  const text = htmlPage('worksheet', title, sheetOf(exercises, title, wording), lang);
  return { text, reading: table.reading, warnings: allWarnings };
}
