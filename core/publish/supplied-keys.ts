import type { Position } from 'chessops/chess';
import { makeBoardFen } from 'chessops/fen';
import type { Move } from 'chessops/types';
import { moveEquals } from 'chessops/util';
import { escapeMarkup } from '../draw/markup';
import { notationOfText } from '../draw/notation-of-text';
import { positionOf } from '../fen/position';
import { ALWAYS_SOLVED, isSearchable, solve } from '../mate/solve';
import { pathTo, positionAfter, type MoveNode } from '../pgn/game';
import { FIGURINE, isForeign, notationNamed, type Notation } from '../pgn/languages';
import { givesSolution } from '../pgn/move-list';
import { lineInWords } from '../rules/mate/wording';
import type { Puzzle } from './puzzles';
import type { SheetWording } from './solution';

/** Searches a puzzle for a forced mate, and adds to its solution the keys (first moves) that the source lacks. */

/**
 * The search for one puzzle's mate of more than three moves gives up after this many steps. That is only a fraction of
 * a second, since a sheet may have a thousand puzzles.
 */
const STEPS_OF_A_PUZZLE = 200_000;

const ownNotationOf = ({ game, sequels }: Puzzle): Notation | undefined =>
  (game?.moves.at(0) ?? sequels.at(0)?.moves.at(0))?.notation;

/** The piece letters of the solutions that the source gives; undefined if it gives none. */
export function notationOfSheet(puzzles: readonly Puzzle[]): Notation | undefined {
  const notations = puzzles.flatMap((puzzle) => ownNotationOf(puzzle) ?? []);
  return notations.find(isForeign) ?? notations.at(0);
}

function notationOf(puzzle: Puzzle, { style, notation }: SheetWording): Notation {
  if (style.figurines) return FIGURINE;
  return ownNotationOf(puzzle) ?? notationNamed(puzzle.notation) ?? notation ?? notationOfText(puzzle.record.context);
}

/** The first moves that the source has for a position, in its game and in what continues that. */
function movesGivenIn(position: Position, { game, sequels }: Puzzle, after: MoveNode | undefined): Move[] {
  const board = makeBoardFen(position.board);
  const fromHere = sequels.filter(({ initial }) => makeBoardFen(initial.board) === board);
  const firstMoves = [after ?? game, ...fromHere].flatMap((owner) => owner?.children ?? []);
  return firstMoves.flatMap(({ move, opcode }) => (move && givesSolution(opcode) ? move : []));
}

/**
 * Returns `given`, the source's solution as HTML, followed by the mating keys that it lacks. If the source gives a
 * solution but claims no mate, nothing is added, since the puzzle may be about something other than mate.
 */
export function withSuppliedKeys(given: string, puzzle: Puzzle, wording: SheetWording): string {
  const { record, game, shown, claim } = puzzle;
  if (claim ? claim.moves < 0 : given) return given;
  const board = game && shown ? positionAfter(game, shown) : claim?.after && game?.initial;
  // The claim may hold only after the opponent's move, though the board is shown before it.
  const after = shown ?? claim?.after;
  const lead = shown ? [] : pathTo(after).flatMap(({ move }) => move ?? []);
  const position = shown ? board : (claim?.position ?? positionOf(record));
  if (!position || !isSearchable(position)) return given;
  const { mate } = solve(position, STEPS_OF_A_PUZZLE, claim?.moves ?? ALWAYS_SOLVED);
  if (!mate) return given;

  const known = movesGivenIn(position, puzzle, after);
  const lacking = mate.keys.filter((key) => !known.some((move) => moveEquals(move, key)));
  const hasKey = lacking.length < mate.keys.length;
  const lines = lacking.map((key, index) => {
    const line = [...lead, ...(index === 0 && !hasKey ? mate.line : [key])];
    const words = lineInWords(board ?? position, line, notationOf(puzzle, wording));
    // A line may break between moves, but not after a move's number.
    return escapeMarkup(words).replace(/(?:\d+\.+ )?\S+/g, '<span class="fen-move">$&</span>');
  });
  const or = `${wording.words.or} `;
  return [given, lines.length > 0 && (hasKey ? or : '') + lines.join(` ${or}`)].filter(Boolean).join('<br>');
}
