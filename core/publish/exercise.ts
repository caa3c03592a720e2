import type { Color } from 'chessops/types';
import { opposite } from 'chessops/util';
import { COLORS, sideName } from '../chess/board';
import { statementsIn } from '../document/claims/read-claims';
import { pictureOf, type Picture } from '../draw/picture';
import { derivedRecord } from '../pgn/derived-record';
import { isListBesideFen, mainLineOf, squaresOfMove } from '../pgn/game';
import { tagNamed } from '../pgn/syntax/tags';
import { tokenAt } from '../text/spans';
import type { ExportMessage } from './job';
import type { Puzzle } from './puzzles';
import { shownLabelOf, solutionOf, printedTaskOf, type SheetWording } from './solution';
import { withSuppliedKeys } from './supplied-keys';

/** An exercise is a puzzle as the worksheet prints it, with warnings for the author. */

export interface Exercise {
  number: number;
  line: number;
  picture: Picture;
  orientation: Color | undefined;
  task: string;
  caption: string;
  /** The solution as HTML, or the empty string if the puzzle has none. */
  solution: string;
  warnings: ExportMessage[];
  doubtsSide: boolean;
}

/** If the FEN gives no side to move, the solution's first move decides it, or else the claim. */
function pictureOfPuzzle({ record, game, shown, sequels, drawing, claim }: Puzzle): Picture {
  const picture = pictureOf(game && shown ? derivedRecord(game, shown) : record);
  const turn = picture.turn ?? (game ?? sequels.at(0))?.moves.at(0)?.color ?? claim?.position.turn;
  const marks = [...(drawing?.marks ?? []), ...(shown ? squaresOfMove(shown) : [])];
  return { ...picture, turn, marks, arrows: drawing?.arrows };
}

function orientationOf({ drawing, game }: Puzzle): Color | undefined {
  const tagged = game && tagNamed(game.tags, 'Orientation')?.value.text.toLowerCase();
  return drawing?.orientation ?? COLORS.find((color) => color === tagged);
}

function captionOf({ caption, shown }: Puzzle, { style, words }: SheetWording): string {
  const known = /[^\s?]/.test(caption) ? caption : '';
  return [shown && `${words.after} ${shownLabelOf(shown, style)}`, known].filter(Boolean).join(' · ');
}

/** Returns the rest of a warning that begins "Position 7", if the side to move is missing or contradicted. */
function doubtAboutSide(
  { game, shown, sequels }: Puzzle,
  turn: Color | undefined,
  texts: string[],
): string | undefined {
  if (!turn) return 'does not say whose move it is';
  const [side, other] = [sideName(turn), sideName(opposite(turn))];
  if (statementsIn(texts.map((text) => tokenAt(0, text))).turn?.side === opposite(turn))
    return `has ${side} to move, but the text under it gives ${other} the move`;
  const moves = game ?? sequels.at(0);
  const line = moves ? mainLineOf(moves) : [];
  if (!shown && line.at(0)?.color === opposite(turn))
    return `has ${side} to move, but its solution begins with a move by ${other}`;
  const last = line.at(-1);
  if (last && last !== shown && last.color !== turn && last.san.endsWith('#'))
    return `has ${side} to move, but its solution ends with ${other} giving mate`;
  return undefined;
}

function doubtAboutMoves({ game }: Puzzle, solution: string): string | undefined {
  if (!game || game.isReplayed || isListBesideFen(game) || !solution) return undefined;
  return `has a solution that could not be checked: ${game.whyNotReplayed}`;
}

export function exerciseOf(puzzle: Puzzle, number: number, wording: SheetWording): Exercise {
  const { line } = puzzle;
  const [picture, given] = [pictureOfPuzzle(puzzle), solutionOf(puzzle, wording)];
  const [task, caption] = [printedTaskOf(puzzle), captionOf(puzzle, wording)];
  const aboutSide = doubtAboutSide(puzzle, picture.turn, [task, puzzle.caption]);
  const doubts = [aboutSide, doubtAboutMoves(puzzle, given)];
  return {
    number,
    line,
    picture,
    orientation: orientationOf(puzzle),
    task,
    caption,
    solution: withSuppliedKeys(given, puzzle, wording),
    doubtsSide: aboutSide !== undefined,
    warnings: doubts.flatMap((doubt) => (doubt ? { line, message: `Position ${number} ${doubt}.` } : [])),
  };
}

/** Warns about each position without a solution. If no position has one, a single warning covers them all. */
export function missingSolutions(exercises: readonly Exercise[]): ExportMessage[] {
  const unsolved = exercises.filter(({ solution }) => !solution);
  if (unsolved.length < exercises.length || unsolved.length === 1)
    return unsolved.map(({ line, number }) => ({ line, message: `Position ${number} has no solution.` }));
  const [{ line, number }] = exercises;
  const numbers = `${number} to ${number + exercises.length - 1}`;
  return [{ line, message: `None of the positions ${numbers} has a solution, so the sheet has no page of solutions.` }];
}
