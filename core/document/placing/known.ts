import type { Position } from 'chessops/chess';
import { possibleEnPassantSquares } from '../../chess/en-passant';
import { completingEdits, possibleTurns } from '../../fen/complete';
import { positionOf } from '../../fen/position';
import { recordAfter, type FenRecord } from '../../fen/record';
import { positionAfter, type Game, type MoveNode } from '../../pgn/game';
import { plyOf } from '../../pgn/syntax/numbers';
import type { Scope, Setting } from '../find/runs';

/** What a Markdown text has shown so far, and moves further down may continue from. */

export interface KnownFen {
  kind: 'fen';
  record: FenRecord;
  isPlayable: boolean;
  /** Set if a fence draws it. */
  diagram?: { caption: string | undefined };
}

/** The position after a move of a line, or before its first. */
export interface Spot {
  line: KnownLine;
  node: MoveNode | undefined;
}

/** A run of moves in prose, or a game in a fence. */
export interface KnownLine {
  kind: 'line';
  game: Game;
  /** By the text's numbers, which may not be those of the game's FEN. */
  firstPly: number;
  /** The last move of its main line. */
  last: MoveNode | undefined;
  from: Spot | undefined;
  /** The latest FEN on the way to it. */
  fen: KnownFen | undefined;
  setting: Setting;
  scope: Scope | undefined;
  /** A sideline is set in plain text, and leaves a main line. `plain` is a game that is all set so. */
  role: 'main' | 'sideline' | 'plain';
  beginsGame: boolean;
  /** It only repeats moves of the main line. */
  isMention: boolean;
  /** What stands after it in its paragraph. */
  remark: string;
}

/** `solutions` is a line such as "## Solutions", and `unplaced` a main line that fits no known position. */
export interface Landmark {
  kind: 'heading' | 'solutions' | 'unplaced';
}

export type Known = KnownFen | KnownLine | Landmark;

/** What each block so far has shown, from the nearest to the first. */
export interface Story {
  known: readonly Known[];
  earlier: Story | undefined;
  /** The story after a paragraph without chess. It is made in advance, so that an edit there hands on the same one. */
  afterProse?: Story;
}

export const plyAt = ({ line: { game, firstPly }, node }: Spot): number =>
  node ? firstPly + plyOf(node.number, node.color) + 1 - plyOf(game.initial.fullmoves, game.initial.turn) : firstPly;

export const positionAt = ({ line, node }: Spot): Position => positionAfter(line.game, node);

export const endOf = (line: KnownLine): Spot => ({ line, node: line.last });

/** The spot with that ply on the way to `end`. Lines in `passed` have been followed back already, and give nothing. */
export function spotOnTheWay(end: Spot, ply: number, passed = new Set<KnownLine>()): Spot | undefined {
  let spot = end;
  while (spot.line.from && ply <= spot.line.firstPly) {
    if (passed.has(spot.line)) return undefined;
    passed.add(spot.line);
    spot = spot.line.from;
  }
  while (spot.node && plyAt(spot) > ply) spot = { line: spot.line, node: spot.node.parent };
  return plyAt(spot) === ply ? spot : undefined;
}

const POSITIONS = new WeakMap<FenRecord, Position[]>();

/** A diagram may leave out the side to move, the rights that its pieces allow, and an en passant square. */
export function positionsOf(record: FenRecord): readonly Position[] {
  const positions = POSITIONS.get(record) ?? possiblePositions(record);
  POSITIONS.set(record, positions);
  return positions;
}

function possiblePositions(record: FenRecord): Position[] {
  const { fen, variant } = record;
  if (fen.enPassant || !variant) return [positionOf(record) ?? []].flat();
  return (fen.turn ? [fen.turn] : possibleTurns(record)).flatMap((turn) => {
    const completed = recordAfter(record, completingEdits(record, turn));
    const position = completed && positionOf(completed);
    if (!position) return [];
    const skipped = possibleEnPassantSquares(fen.placement.board, turn, variant.rules);
    return [position, ...skipped.map((epSquare) => Object.assign(position.clone(), { epSquare }))];
  });
}
