import { mayHoldDirective } from '../document/split/directives';
import { escapeMarkup } from '../draw/markup';
import { movesAsHtml, shownMove } from '../draw/move-text';
import type { PageWords } from '../draw/page-words';
import type { Style } from '../draw/picture';
import { annotatedLabelOf, commentsOn, wordsOfComment } from '../pgn/comments';
import {
  continuationOf,
  isListBesideFen,
  labelOf,
  mainLineOf,
  numberLabel,
  type Game,
  type MoveNode,
} from '../pgn/game';
import { FIGURINE, type Notation } from '../pgn/languages';
import { tokenOf, type Span } from '../text/spans';
import type { Puzzle } from './puzzles';

/** A puzzle's moves in two parts: the task, which the solver sees, and the solution, as HTML. */

/** How a worksheet words its solutions. */
export interface SheetWording {
  style: Style;
  words: PageWords;
  /** The piece letters of the solutions that the source gives. */
  notation?: Notation;
}

const wordsOf = ({ text }: Game, comments: readonly Span[]): string =>
  comments
    .map((comment) => tokenOf(text, comment).text)
    .filter((comment) => !mayHoldDirective(comment))
    .map(wordsOfComment)
    .filter(Boolean)
    .join(' ');

/** The comments before the first move, and the offset at which they end. */
function openingComments({ text, movetext, comments }: Game): { comments: Span[]; end: number } {
  const opening: Span[] = [];
  let end = movetext.start;
  for (const comment of comments.filter(({ start }) => start > movetext.start)) {
    if (text.slice(end, comment.start - 1).trim() !== '') break;
    opening.push(comment);
    end = comment.end + Number(text[comment.end] === '}');
  }
  return { comments: opening, end };
}

/** Returns a move's comments that contain the diagram mark `[#]`. They are printed under the board, as the task. */
const commentsAtMark = (game: Game, move: MoveNode): Span[] =>
  commentsOn(game, move).filter((comment) => tokenOf(game.text, comment).text.includes('[#]'));

export const printedTaskOf = ({ game, shown }: Puzzle): string =>
  game ? wordsOf(game, [...openingComments(game).comments, ...(shown ? commentsAtMark(game, shown) : [])]) : '';

const htmlFrom = (game: Game, start: number, style: Style): string =>
  movesAsHtml(
    {
      ...game,
      movetext: { start, end: game.movetext.end },
      moves: game.moves.filter((move) => move.start >= start),
    },
    style,
  );

const NUMBER_AT_END = /\d+ ?[.…]+\s*$/;
const LONGEST_NUMBER = 20;

/** A comment on the shown move may give the answer away, so it belongs to the solution. */
function htmlAfter(game: Game, shown: MoveNode, style: Style): string {
  const next = continuationOf(shown);
  if (!next) return '';
  const inTask = commentsAtMark(game, shown);
  const comment = wordsOf(
    game,
    commentsOn(game, shown).filter((own) => !inTask.includes(own)),
  );
  const written = NUMBER_AT_END.exec(game.text.slice(Math.max(next.start - LONGEST_NUMBER, shown.end), next.start));
  const number = written?.[0].trim() ?? numberLabel(next.number, next.color);
  return `${comment && `<i>${escapeMarkup(comment)}</i> `}${number}\u00a0${htmlFrom(game, next.start, style)}`;
}

/**
 * Returns the move set to print with figurines, if those are wanted. `san` is copied by name because on a move listed
 * beside a FEN it is a getter, which the spread would lose.
 */
const inStyle = (move: MoveNode, figurines: boolean): MoveNode =>
  figurines ? { ...move, san: move.san, notation: FIGURINE } : move;

export const shownLabelOf = (move: MoveNode, { figurines }: Style): string => labelOf(inStyle(move, figurines));

/** Writes a line such as "12... Nf6! 13. e5" as HTML, for moves that have no PGN text to copy, such as EPD's `pv`. */
function lineAsHtml(game: Game, line: readonly MoveNode[], { figurines }: Style): string {
  const labels = line.map((move, index) => {
    const label = annotatedLabelOf(game, inStyle(move, figurines));
    return index === 0 || move.color === 'white' ? label : label.replace(/^\S+ /, '');
  });
  return labels.map((label) => `<span class="fen-move">${escapeMarkup(label)}</span>`).join(' ');
}

function solutionOfLists(game: Game, shown: MoveNode | undefined, { style, words }: SheetWording): string {
  const line = mainLineOf(game);
  if (shown) return lineAsHtml(game, line.slice(line.indexOf(shown) + 1), style);
  const listedAs = (opcodes: readonly (string | undefined)[]): string[] =>
    game.children
      .filter(({ opcode, san }) => opcodes.includes(opcode) && san !== line.at(0)?.san)
      .map((move) => lineAsHtml(game, [move], style));
  // A table's alternatives have no opcode.
  const best = [lineAsHtml(game, line, style), ...listedAs(['bm', undefined])].filter(Boolean).join(` ${words.or} `);
  const avoided = listedAs(['am']).join(` ${words.or} `);
  return best || (avoided && `${words.not} ${avoided}`);
}

function ownSolution(game: Game, shown: MoveNode | undefined, wording: SheetWording): string {
  if (isListBesideFen(game)) return solutionOfLists(game, shown, wording);
  if (shown) return htmlAfter(game, shown, wording.style);
  // A result alone is no solution.
  return game.moves.length + game.mainLineWords.length > 0
    ? htmlFrom(game, openingComments(game).end, wording.style)
    : '';
}

/** The moves in a paragraph of the writer's, with figurines if the style asks for them. */
function withShownMoves(html: string, { sequels }: Puzzle, style: Style): string {
  if (!style.figurines) return html;
  const shown = new Map(
    sequels.flatMap(({ moves }) => moves.map(({ text, notation }) => [text, shownMove(text, notation, style)])),
  );
  return html.replace(/\p{L}[\p{L}\d=+#-]+/gu, (word) => shown.get(word) ?? word);
}

/** Returns the solution that the source gives for a puzzle, as HTML, or the empty string if it gives none. */
export function solutionOf(puzzle: Puzzle, wording: SheetWording): string {
  const { game, shown, sequels, writtenKeys } = puzzle;
  const { style } = wording;
  function htmlOf(sequel: Game): string {
    if (!sequel.isInProse) return movesAsHtml(sequel, style);
    const written = writtenKeys?.get(sequel);
    return written === undefined
      ? lineAsHtml(sequel, mainLineOf(sequel), style)
      : withShownMoves(written, puzzle, style);
  }
  return [game ? ownSolution(game, shown, wording) : '', ...sequels.map(htmlOf)].filter(Boolean).join('<br>');
}
