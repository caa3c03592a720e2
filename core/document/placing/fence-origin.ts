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
 * Finds where the moves of a `pgn` fence without a FEN begin. A fence is placed like a run in bold type. Fences are
 * also stored data, whose meaning must be stable, so further rules choose a start where those for prose find none, or
 * find both a diagram and a new game.
 */

/** Of the positions that a FEN allows, the one from which the moves play furthest. */
export function positionFor(positions: readonly Position[], { number, words }: FirstPlies): Position | undefined {
  const rank = (position: Position): number =>
    2 * playAsFarAsLegal(position.clone(), words) + Number(position.turn === number?.color);
  return positions.toSorted((a, b) => rank(b) - rank(a))[0]?.clone();
}

const START = 'start';

/** Finds the diagram that a `diagram:` key names, by its caption or else by its number among the file's diagrams. */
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

/** With at least this many pieces on the board, the first moves of any game may fit a diagram by chance. */
const PIECES_OF_AN_OPENING = 28;

/**
 * Moves from "1." that fit both a diagram and a new game are usually the diagram's solution. They are a new game if
 * there are several, the board is nearly full, and either a heading lies between or the diagram is past move 1.
 */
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

/**
 * Returns the starts further up that the moves fit, the nearest first. Earlier lines of play are tried before diagrams.
 * The diagram after the one solved last is preferred, since solutions come in the order of their diagrams.
 */
function earlierStarts(story: Story, moves: Moves): Spot[] {
  const { ply, words } = moves;
  const ends = [...itemsIn(story.runEnds)];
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

/**
 * Finds the spot at which a fence's moves start. If several fit equally well, `rivals` lists them all. The caller goes
 * on with the returned `story`, which differs from the given one if the fence begins a solution.
 */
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
  // A caption is preferred to a number, since it stays right when a diagram is added above. It must be unique, and have
  // no quote or "#", which would not be read back from a key.
  const isNamed = caption && !/["'#]/.test(caption) && all.filter((other) => other.caption === caption).length === 1;
  const name = isNamed ? caption : `${number}`;
  const edit = keyAbove(fence, skipBlanks(fence.text, fence.body.start), `diagram: ${name}`);
  return { name, edit, board: record.fen.placement.board };
}

/**
 * Returns the hint for a fence whose moves fit no start, or several. Fixes that add a `diagram:` key are offered only
 * in the fences of `GAME_LANGUAGES`.
 */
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
