import { sideName } from '../chess/board';
import { isMarkdown } from '../document/containers/markdown';
import { walk } from '../document/walk';
import { figuresIn, figuresOf } from '../draw/figures';
import { BOARD } from '../draw/geometry';
import { escapeMarkup } from '../draw/markup';
import type { Style } from '../draw/picture';
import { pageBoardSvg, sharedPieces } from '../draw/svg';
import type { Problem } from '../rules/rule';
import { BlockLines } from '../text/line-index';
import { splitLines } from '../text/lines';
import { touches } from '../text/spans';
import { wholeTextOf } from '../text/text-source';
import { counted, wrapped } from '../text/wording';
import { remarksOf, stemOf, type Job, type Outcome, type PositionRange, type Remark } from './job';
import { titleOf } from './lesson-page';
import { htmlPage } from './page';
import { puzzlesIn, puzzlesOfLesson, type Puzzle } from './puzzles';

/** Numbered diagrams, six to a page, and then their solutions. */

const PER_PAGE = 6;
const MOST_PUZZLES = 1200;
/** In the board's units. Outside the squares, coordinates stay legible in black and white. */
const RIM = 20;
/** So much fits under the smallest board. */
const LONGEST_CAPTION = 320;

const UNPLACED_MOVES = 'These moves fit no diagram above them, so they are not among the solutions.';

interface Choice {
  puzzles: Puzzle[];
  /** How many were seen, up to the end of the range. */
  count: number;
  errors: Remark[];
  warnings: Remark[];
  title?: string;
}

function chosenInLesson({ source, check }: Job, { first, last }: PositionRange): Choice {
  const lesson = wholeTextOf(source);
  const { fences, errors } = figuresIn(lesson, check);
  const puzzles = puzzlesOfLesson(fences.flatMap(figuresOf));
  const warnings = fences
    .filter(({ fence }) => fence.diagrams.some(({ games }) => games.some(({ isReplayed }) => !isReplayed)))
    .map(({ lines }) => ({ line: lines.start.line + 1, message: UNPLACED_MOVES }));
  return {
    puzzles: puzzles.slice(first - 1, last),
    count: puzzles.length,
    errors: remarksOf(errors),
    warnings,
    title: titleOf(lesson),
  };
}

/** It reads no further than the range, and an error outside that does not count. */
function chosenInFile({ source, container, check, range }: Job, { first, last }: PositionRange): Choice {
  const { levels, batches, analyse } = walk(source, container, check);
  const choice: Choice = { puzzles: [], count: 0, errors: [], warnings: [] };
  for (const blocks of batches) {
    for (const block of blocks) {
      const analysis = analyse(block);
      const puzzles = puzzlesIn(analysis, block);
      const chosen = puzzles.slice(Math.max(first - 1 - choice.count, 0), last - choice.count);
      choice.count += puzzles.length;
      if (chosen.length === 0 && range) continue;
      const lines = new BlockLines(splitLines(block.text), block.line);
      // A listed move that cannot be played is only a warning, but the solution would be wrong.
      const breaksOff = ({ start }: Problem): boolean =>
        analysis.games.some(({ breaks }) => breaks.some((stop) => touches(stop, start)));
      const errors = analysis.problems.filter(
        (found) => levels.get(found.rule) === 'error' || (levels.get(found.rule) === 'warning' && breaksOff(found)),
      );
      choice.errors = choice.errors.concat(remarksOf(errors.map((problem) => ({ problem, level: 'error', lines }))));
      choice.puzzles = choice.puzzles.concat(chosen);
      if (choice.count >= last) return choice;
    }
  }
  return choice;
}

function drawPuzzle({ picture, orientation, caption }: Puzzle, number: number, style: Style): string {
  const board = pageBoardSvg(
    picture,
    { ...style, orientation: orientation ?? style.orientation, colors: 'grey' },
    BOARD,
    style.coordinates ? RIM : 0,
  );
  const turn = picture.turn ? `${sideName(picture.turn)} to move` : '';
  const text = caption.length > LONGEST_CAPTION ? `${wrapped(caption, LONGEST_CAPTION)[0]} …` : caption;
  return `<figure><h2><b>${number}</b> ${turn}</h2>${board}<figcaption>${escapeMarkup(text)}</figcaption></figure>\n`;
}

export function worksheet(job: Job): Outcome {
  const { first, last } = job.range ?? { first: 1, last: Infinity };
  const bounded = { first, last: Math.min(last, first + MOST_PUZZLES) };
  const choose = isMarkdown(job.container) ? chosenInLesson : chosenInFile;
  const { puzzles, count, errors, warnings, title = stemOf(job.name) } = choose(job, bounded);
  if (puzzles.length > MOST_PUZZLES)
    throw new Error(`a worksheet takes at most ${MOST_PUZZLES} positions; choose a range`);
  if (errors.length > 0) return { errors };
  if (count === 0)
    throw new Error('it has no position for a worksheet: that is a FEN, a diagram, or a game with a FEN tag');
  if (puzzles.length === 0)
    throw new Error(`the range begins at ${first}, but it has only ${counted(count, 'position')}`);

  const figures = puzzles.map((puzzle, index) => drawPuzzle(puzzle, first + index, job.style));
  const pages = Array.from({ length: Math.ceil(figures.length / PER_PAGE) }, (_, page) => {
    const own = figures.slice(page * PER_PAGE, (page + 1) * PER_PAGE).join('');
    return `<section class="puzzles"><header><h1>${escapeMarkup(title)}</h1><span>Name:</span></header>\n${own}</section>\n`;
  });
  const solutions = puzzles
    .map(({ solution }, index) => solution && `<dt>${first + index})</dt><dd>${solution}</dd>\n`)
    .join('');
  const key =
    solutions &&
    `<section class="solutions"><h1>${escapeMarkup(title)}: solutions</h1><dl>\n${solutions}</dl></section>\n`;
  return { text: htmlPage('worksheet', title, sharedPieces() + pages.join('') + key), warnings };
}
