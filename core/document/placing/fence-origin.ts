import type { Position } from 'chessops/chess';
import type { FirstPlies } from '../../pgn/first-plies';
import { pathTo } from '../../pgn/game';
import { playAsFarAsLegal } from '../../pgn/moves';
import { plyOf } from '../../pgn/syntax/numbers';
import { unknownDiagram, unplacedMoves, type DiagramOffer } from '../../rules/pgn/placing';
import type { Problem } from '../../rules/rule';
import { skipBlanks } from '../../text/lines';
import type { Span, Token } from '../../text/spans';
import type { ChessFence } from '../analyse/analysis';
import { keyAbove } from '../analyse/name-notation';
import { GAME_LANGUAGES } from '../find/fence-languages';
import { positionsOf } from './diagram-positions';
import { place, type Placing } from './place';
import { placeUpToSlip } from './slips';
import { placeAmongSolutions } from './solutions';
import { distinct, firstSpot, playFrom, plyIn, spotAfter, spotAt, startFor, type Moves } from './spots';
import { UNTOLD, itemsIn, type ShownFen, type Spot, type Story } from './story';

/**
 * Where the moves of a `pgn` fence without a FEN begin. A fence is a marked run. Fences are also stored data, so where
 * the rule for prose finds no start for one, or both a diagram and a new game, this file settles it as format 2 does.
 */

/** Of the positions that a FEN allows, the one from which the moves play furthest. */
export function positionFor(positions: readonly Position[], { number, words }: FirstPlies): Position | undefined {
  const rank = (position: Position): number =>
    2 * playAsFarAsLegal(position.clone(), words) + Number(position.turn === number?.color);
  return positions.toSorted((a, b) => rank(b) - rank(a))[0]?.clone();
}

const START = 'start';

/** The key `diagram` names one by its caption, or by its number among the file's diagrams. */
function diagramNamed(name: string, { diagrams }: Story): ShownFen | undefined {
  let numbered: ShownFen | undefined;
  for (const diagram of itemsIn(diagrams)) {
    if (diagram.caption === name) return diagram;
    if (/^\d+$/.test(name) && diagram.number === Number(name)) numbered = diagram;
  }
  return numbered;
}

export function checkDiagramKey(name: Token, story: Story): Problem | undefined {
  const isKnown = name.text === START || name.text === '' || diagramNamed(name.text, story);
  return isKnown ? undefined : unknownDiagram(name, story.drawnCount);
}

export const movesOf = ({ number, words }: FirstPlies): Moves => ({
  ply: number?.value ? plyOf(number.value, number.color) : undefined,
  words,
});

export function startNamed(name: string, story: Story, firstPlies: FirstPlies, usual?: Position): Spot | undefined {
  const diagram = name === START ? undefined : diagramNamed(name, story);
  const position =
    name === START ? usual : positionFor(diagram?.isPlayable ? positionsOf(diagram.record) : [], firstPlies);
  return position && firstSpot(position, movesOf(firstPlies).ply ?? plyIn(position), diagram);
}

/** With so many pieces on the board, the first moves of any game may fit a diagram by chance. */
const PIECES_OF_AN_OPENING = 28;

/** Moves from "1." that can be played both in a diagram and in a new game are the diagram's solution, with one exception. */
function isRatherNewGame({ position }: Spot, { words }: Moves, { isPastHeading }: Story): boolean {
  const isOpening = position.board.occupied.size() >= PIECES_OF_AN_OPENING;
  return isOpening && words.length > 1 && (isPastHeading === true || position.fullmoves > 1);
}

function settled({ taken, start }: Placing, moves: Moves, story: Story): Spot | undefined {
  const [newGame] = taken.filter(({ way }) => way.step === 'new game');
  const others = distinct(taken.flatMap(({ way }) => (way.step === 'new game' ? [] : way.start)));
  if (start || !newGame || others.length !== 1) return start;
  return isRatherNewGame(others[0], moves, story) ? newGame.way.start : others[0];
}

/** The ends of a game's variations with that ply. `end` is the last spot of its main line. */
function endsOfVariations(end: Spot, ply: number): Spot[] {
  const { game, moves = [] } = end.written?.run ?? {};
  const base = spotAt(end, end.ply - moves.length);
  if (!game || !base) return [];
  const paths = game.moves.filter(({ depth, children }) => depth > 0 && children.length === 0).map(pathTo);
  return paths
    .filter(({ length }) => base.ply + length === ply)
    .map((path) => path.reduce((spot, { move }, index) => spotAfter(spot, move, { game, moves: path }, index), base));
}

/** The starts further up that the moves fit, the nearest first. Solutions without a heading come in their diagrams' order. */
function earlierStarts(story: Story, moves: Moves): Spot[] {
  const { ply, words } = moves;
  const ends = [...itemsIn(story.lineEnds)];
  const onLines = new Set(
    ply ? ends.flatMap((end) => [spotAt(end, ply) ?? [], endsOfVariations(end, ply)].flat()) : [],
  );
  const fitting = [...onLines].filter((spot) => playFrom(spot, words).isInFull);
  if (fitting.length > 0) return distinct(fitting);
  const diagrams = [...itemsIn(story.diagrams)];
  const solved = diagrams.findIndex((diagram) => diagram === ends.at(0)?.diagram);
  const next = solved > 0 ? startFor(diagrams[solved - 1], moves) : undefined;
  return next ? [next] : distinct(diagrams.flatMap((diagram) => startFor(diagram, moves) ?? []));
}

/** A fence's start, with all that it fits equally. `story` is the one to go on with. */
export function startOfFence(
  given: Story,
  moves: Moves,
  usual: Position | undefined,
): { story: Story; start?: Spot; rivals: Spot[] } {
  const inText = { ...moves, isMarked: true, opensParagraph: true, isFirstOfParagraph: true, opensLine: false };
  const { story, run, placing } = placeAmongSolutions(
    { ...given, lost: undefined },
    { ...inText, scope: { parent: undefined }, start: 0 },
    usual,
  );
  if (placing.taken.length > 0) {
    const start = settled(placing, moves, story);
    return { story, start, rivals: start ? [] : distinct(placing.taken.map(({ way }) => way.start)) };
  }
  const opening = usual && moves.ply === undefined && moves.words.length > 1 ? firstSpot(usual, 0) : undefined;
  if (opening && playFrom(opening, moves.words).isInFull) return { story, start: opening, rivals: [] };
  const rivals = earlierStarts(story, moves);
  if (rivals.length > 0) return { story, start: rivals[0], rivals };
  const atOpening = opening && place(UNTOLD, { ...run, ply: 0 }, usual).tried;
  return {
    story,
    start: placeUpToSlip(story, run, { ...placing, tried: [...placing.tried, ...(atOpening ?? [])] }).start,
    rivals,
  };
}

const MOST_OFFERED = 3;

function offerOf({ caption, number, record }: ShownFen, fence: ChessFence, all: readonly ShownFen[]): DiagramOffer {
  // A caption stays right when a diagram is added above. These marks would not be read back from a key.
  const isNamed = caption && !/["'#]/.test(caption) && all.filter((other) => other.caption === caption).length === 1;
  const name = isNamed ? caption : `${number}`;
  const edit = keyAbove(fence, skipBlanks(fence.text, fence.body.start), `diagram: ${name}`);
  return { name, edit, board: record.fen.placement.board };
}

/** The hint for a fence that has no start, or several. Only our own fences take the key that would give it one. */
export function hintOnFence(
  first: Span,
  fence: ChessFence,
  story: Story,
  rivals: readonly Spot[],
): Problem | undefined {
  if (story.readings.some(({ newDiagram }) => newDiagram?.isPlayable === false)) return undefined;
  function offers(): DiagramOffer[] {
    const all = [...itemsIn(story.diagrams)].filter(({ number }) => number !== undefined);
    const offered = all.filter(
      (diagram) => rivals.length === 0 || rivals.some((spot) => !spot.before && spot.diagram === diagram),
    );
    return offered.slice(0, MOST_OFFERED).map((diagram) => offerOf(diagram, fence, all));
  }
  return unplacedMoves(first, rivals.length, GAME_LANGUAGES.includes(fence.language) ? offers : undefined);
}
