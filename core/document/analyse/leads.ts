import type { Position } from 'chessops/chess';
import type { Color } from 'chessops/types';
import { possibleEnPassantSquares } from '../../chess/en-passant';
import { completingEdits, possibleTurns } from '../../fen/complete';
import { positionOf } from '../../fen/position';
import { recordAfter, type FenRecord } from '../../fen/record';
import { opensAtMoveOne, startAmong, type Candidate, type FirstPlies } from '../../pgn/continuation';
import { mainLineOf, positionAfter, type Game, type MoveNode } from '../../pgn/game';
import { fitsTurn } from '../../pgn/numbers';
import { touches } from '../../text/spans';
import type { Origin } from './add-games';
import { isPlayable, type Analysis } from './analysis';

/** The diagrams and the moves of a Markdown text that a `pgn` fence below them may continue from. */

/** A mention is a FEN in prose. */
type Footing = { kind: 'diagram' | 'mention'; record: FenRecord; isPlayable: boolean } | { kind: 'moves'; game: Game };

/** Each casts doubt on what stands above it. Unseen is a position that may be meant, in a picture or out of reach. */
type Doubt = { kind: 'unseen' } | { kind: 'heading' } | Quote;

/** Moves in prose, such as "2... Nf6". */
export interface Quote {
  kind: 'quote';
  /** Of its first move; White's first is 0. */
  ply: number;
  moves: string[];
}

export const plyOf = (number: number, color: Color | undefined): number => 2 * (number - 1) + Number(color === 'black');

export type Lead = Footing | Doubt;

/** The nearest first. Moves that begin at move 1 continue no others, and looking those up would cost their replay. */
export type LeadsAbove = (withMoves: boolean) => Iterable<Lead>;

type Start = Candidate & Origin;

/** How many moves must fit before a failure is held against a position. */
const CONVINCING = { alone: 0, nearest: 1, further: 2, doubtful: 4, besideUnseen: 10 };
const MOST_LEADS = 48;
/** Further up, a diagram counts only as one of a set of problems whose solutions come after them all. */
const NEAR_DIAGRAMS = 6;
/** Fewer may fit after some other move by chance. */
const MOVES_OF_A_SIDELINE = 3;
const MOST_VARIATIONS = 50;
/** With so many pieces on the board, the first moves of any game may fit by chance. */
const PIECES_OF_AN_OPENING = 28;

const mayFork = ({ words }: FirstPlies): boolean => words.length >= MOVES_OF_A_SIDELINE;

/** A diagram may leave out the side to move, the rights that its pieces allow, and an en passant square. */
export function positionsOf(record: FenRecord): Position[] {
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

function* startsAtRecord(
  record: FenRecord,
  positions: readonly Position[],
  { number }: FirstPlies,
  convincing: number,
): Generator<Start> {
  for (const position of positions) {
    // Puzzles write "1." for whoever begins, and FENs write 1 for any move number.
    const countsAnew = number?.value === 1;
    if (number?.color && number.color !== position.turn && !(countsAnew && number.color === 'white')) continue;
    const isCounted = position.fullmoves > 1;
    const isNumberedOtherwise = number && isCounted && !countsAnew && number.value !== position.fullmoves;
    yield {
      position,
      convincing: Math.max(convincing, isNumberedOtherwise ? CONVINCING.doubtful : number ? 0 : CONVINCING.further),
      isCounted: isCounted && convincing === CONVINCING.nearest,
      diagram: record,
    };
  }
}

/** After the main line's last move, before the one with the same number as an alternative, or after a variation. */
function* startsInGame(game: Game, firstPlies: FirstPlies, convincing: number): Generator<Start> {
  const { number } = firstPlies;
  const line = mainLineOf(game);
  const end = positionAfter(game, line.at(-1));
  if (game.isPlayedOut && (!number || fitsTurn(number, end))) {
    yield {
      position: end,
      convincing: Math.max(convincing, number ? 0 : CONVINCING.doubtful),
      isCounted: convincing === CONVINCING.nearest,
      fork: mayFork(firstPlies) ? (): Position => positionAfter(game, line.at(-2)) : undefined,
      moves: game,
    };
  }
  const rival = number && line.find((move) => fitsTurn(number, { turn: move.color, fullmoves: move.number }));
  if (rival)
    yield { position: positionAfter(game, rival.parent), convincing: Math.max(convincing, CONVINCING.further) };
  const endsVariation = (move: MoveNode): boolean =>
    move.depth > 0 && move.children.length === 0 && move.number + Number(move.color === 'black') === number?.value;
  for (const move of game.moves.filter(endsVariation).slice(0, MOST_VARIATIONS)) {
    const position = positionAfter(game, move);
    if (number && fitsTurn(number, position)) yield { position, convincing: Math.max(convincing, CONVINCING.doubtful) };
  }
}

/** With how much it takes to hold a failure against it. */
type Weighed = Footing & { convincing: number; isPastHeading: boolean; isFar: boolean };

/** Whether prose has played on from a footing, or has left its line. Another last move is tried at the `fork`. */
function leadsAway({ ply, moves }: Quote, footing: Footing, firstPlies: FirstPlies): boolean {
  const { number } = firstPlies;
  const first = number ? plyOf(number.value, number.color) : 0;
  if (footing.kind !== 'moves') return ply < first;
  const isPlayed = (quoted: string, index: number): boolean =>
    footing.game.moves.some((move) => plyOf(move.number, move.color) === ply + index && move.text.startsWith(quoted));
  return ply < first - Number(mayFork(firstPlies)) && !moves.every(isPlayed);
}

function* weighed(leads: Iterable<Lead>, firstPlies: FirstPlies, doubts: Doubt[]): Generator<Weighed> {
  let [count, diagrams] = [0, 0];
  for (const lead of leads) {
    if (lead.kind === 'unseen' || lead.kind === 'heading' || lead.kind === 'quote') {
      doubts.push(lead);
      continue;
    }
    const isPastHeading = doubts.some(({ kind }) => kind === 'heading');
    const isFar = lead.kind === 'diagram' && ++diagrams > NEAR_DIAGRAMS;
    const isLeft = doubts.some((doubt) => doubt.kind === 'quote' && leadsAway(doubt, lead, firstPlies));
    let convincing = count === 0 && lead.kind !== 'mention' ? CONVINCING.nearest : CONVINCING.further;
    // "Solution" may head a diagram's moves, but any opening's moves may fit another's for a while.
    if (isFar || isLeft || (isPastHeading && lead.kind === 'moves')) convincing = CONVINCING.doubtful;
    if (hasUnseen(doubts)) convincing = CONVINCING.besideUnseen;
    yield { ...lead, convincing, isPastHeading, isFar };
    if (++count === MOST_LEADS) return;
  }
}

const hasUnseen = (doubts: readonly Doubt[]): boolean => doubts.some(({ kind }) => kind === 'unseen');

/** Whether moves from "1." more likely begin a new game than go on from here. One move alone is rather a solution. */
function isRatherNewGame(firstPlies: FirstPlies, { board, fullmoves }: Position, isPastHeading: boolean): boolean {
  const isOpening = board.occupied.size() >= PIECES_OF_AN_OPENING;
  return opensAtMoveOne(firstPlies) && firstPlies.words.length > 1 && isOpening && (isPastHeading || fullmoves > 1);
}

function* startsFor(firstPlies: FirstPlies, leads: Iterable<Lead>, usual: Position | undefined): Generator<Start> {
  const doubts: Doubt[] = [];
  const afterUsual: Start[] = [];
  let convincing = opensAtMoveOne(firstPlies) ? CONVINCING.alone : CONVINCING.doubtful;
  for (const lead of weighed(leads, firstPlies, doubts)) {
    if (lead.kind === 'moves') {
      yield* startsInGame(lead.game, firstPlies, lead.convincing);
      continue;
    }
    const positions = positionsOf(lead.record);
    // A faulty diagram takes the moves that fit it, but answers for no others.
    for (const start of startsAtRecord(
      lead.record,
      positions,
      firstPlies,
      lead.isPlayable ? lead.convincing : Infinity,
    )) {
      if (lead.isFar || isRatherNewGame(firstPlies, start.position, lead.isPastHeading)) afterUsual.push(start);
      else yield start;
    }
    // The moves may belong to a diagram that cannot be played from.
    const isPlayedFrom = lead.isPlayable && positions.length > 0;
    convincing = Math.max(convincing, isPlayedFrom ? CONVINCING.further : CONVINCING.doubtful);
  }
  const mayBeWholeGame = opensAtMoveOne(firstPlies) || (!firstPlies.number && firstPlies.words.length > 1);
  if (usual && mayBeWholeGame)
    yield { position: usual, convincing: hasUnseen(doubts) ? CONVINCING.besideUnseen : convincing };
  yield* afterUsual;
}

/** The position is undefined for a fragment that fits nothing. */
export function originAmong(firstPlies: FirstPlies, above: LeadsAbove, usual: Position | undefined): Origin {
  const start = startAmong(startsFor(firstPlies, above(!opensAtMoveOne(firstPlies)), usual), firstPlies);
  if (!start) return { position: undefined };
  const position = start.position.clone();
  position.fullmoves = firstPlies.number?.value || position.fullmoves;
  return { position, diagram: start.diagram, moves: start.moves };
}

/** A block's own leads, the nearest first. */
export function* leadsIn(analysis: Analysis, withMoves: boolean): Generator<Lead> {
  const { records, games, fences } = analysis;
  let [lastRecord, lastGame] = [records.length - 1, withMoves ? games.length - 1 : -1];
  while (lastRecord >= 0 || lastGame >= 0) {
    const [record, game] = [records[lastRecord], games[lastGame]];
    if (game && (!record || game.end >= record.located.offset)) {
      lastGame--;
      if (game.moves.length > 0) yield { kind: 'moves', game };
    } else {
      lastRecord--;
      const isDrawn =
        record.located.policy.isDeclared || fences.some(({ body }) => touches(body, record.located.offset));
      yield { kind: isDrawn ? 'diagram' : 'mention', record, isPlayable: isPlayable(analysis, record) };
    }
  }
}
