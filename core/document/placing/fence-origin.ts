import type { Position } from 'chessops/chess';
import type { FirstPlies } from '../../pgn/first-plies';
import type { Game } from '../../pgn/game';
import { playAsFarAsLegal } from '../../pgn/moves';
import { plyOf } from '../../pgn/syntax/numbers';
import { unknownDiagram, unplacedMoves, type DiagramOffer } from '../../rules/pgn/placing';
import type { Problem } from '../../rules/rule';
import { skipBlanks } from '../../text/lines';
import type { Span, Token } from '../../text/spans';
import type { Origin } from '../analyse/add-games';
import type { ChessFence } from '../analyse/analysis';
import { keyAbove } from '../analyse/name-notation';
import { positionsOf, type KnownFen } from './known';
import { fitsWholly, place, type Placing } from './place';
import type { Recollection } from './recollection';

/** Where the moves of a `pgn` fence without a FEN begin, and the `diagram` key that names that outright. */

/** Of the positions that a FEN allows, the one from which the moves play furthest. */
export function positionFor(positions: readonly Position[], { number, words }: FirstPlies): Position | undefined {
  const rank = (position: Position): number =>
    2 * playAsFarAsLegal(position.clone(), words) + Number(position.turn === number?.color);
  return positions.toSorted((a, b) => rank(b) - rank(a))[0]?.clone();
}

/** From the first to the latest. */
const diagramsIn = (known: Recollection): KnownFen[] =>
  [...known.all()].flatMap((entry) => (entry.kind === 'fen' && entry.diagram ? entry : [])).reverse();

const START = 'start';

/** A diagram is named by its caption, or by its number among the file's diagrams. */
function diagramNamed(name: string, known: Recollection): KnownFen | undefined {
  const diagrams = diagramsIn(known);
  const captioned = diagrams.findLast(({ diagram }) => diagram?.caption === name);
  return captioned ?? (/^\d+$/.test(name) ? diagrams[Number(name) - 1] : undefined);
}

export function checkDiagramKey(name: Token, known: Recollection): Problem | undefined {
  const isKnown = name.text === START || name.text === '' || diagramNamed(name.text, known);
  return isKnown ? undefined : unknownDiagram(name, diagramsIn(known).length);
}

function namedPlacing(
  name: string,
  firstPlies: FirstPlies,
  known: Recollection,
  usual?: Position,
): Placing | undefined {
  const fen = name === START ? undefined : diagramNamed(name, known);
  const position = name === START ? usual : positionFor(fen?.isPlayable ? positionsOf(fen.record) : [], firstPlies);
  return position && { position, fen };
}

/** The position is undefined for a fragment that fits nothing. */
export function originAmong(
  known: Recollection,
  firstPlies: FirstPlies,
  usual: Position | undefined,
  name?: string,
): Origin {
  const { number, words } = firstPlies;
  const ply = number?.value ? plyOf(number.value, number.color) : undefined;
  const placing = name
    ? namedPlacing(name, firstPlies, known, usual)
    : place({ ply, words, setting: 'fence' }, known, usual);
  if (!placing) return { position: undefined };
  const position = placing.position.clone();
  position.fullmoves = number?.value || position.fullmoves;
  const { fen, spot } = placing;
  return { position, placing, firstPlies, diagram: fen?.record, moves: spot?.line.game, after: spot?.node };
}

const MOST_OFFERED = 3;

function offersOf(diagrams: readonly KnownFen[], fence: ChessFence, all: readonly KnownFen[]): DiagramOffer[] {
  return diagrams.slice(0, MOST_OFFERED).map((fen) => {
    const caption = fen.diagram?.caption;
    // A caption stays right when a diagram is added above. These marks would not be read back from a key.
    const isNamed =
      caption && !/["'#]/.test(caption) && all.filter((other) => other.diagram?.caption === caption).length === 1;
    const name = isNamed ? caption : `${all.indexOf(fen) + 1}`;
    const edit = keyAbove(fence, skipBlanks(fence.text, fence.body.start), `diagram: ${name}`);
    return { name, edit, board: fen.record.fen.placement.board };
  });
}

/** The diagrams without a solution yet, other than the chosen one, in which the same moves can be played. */
function rivalsOf({ placing, firstPlies }: Origin, known: Recollection): KnownFen[] {
  if (!placing?.fen || placing.spot || !firstPlies) return [];
  const entries = [...known];
  const solved = new Set(entries.map((entry) => entry.kind === 'line' && entry.fen));
  const { fen, position: chosen } = placing;
  const fits = ({ record }: KnownFen): boolean =>
    record.fen.text !== fen.record.fen.text &&
    positionsOf(record).some((position) => position.turn === chosen.turn && fitsWholly(position, firstPlies.words));
  return entries.flatMap((entry) =>
    entry.kind === 'fen' && entry.diagram && !solved.has(entry) && fits(entry) ? entry : [],
  );
}

/** A hint for moves that fit nothing, or several diagrams. It must be asked before they become known themselves. */
export function checkPlacing(
  game: Game,
  origin: Origin,
  first: Span,
  fence: ChessFence,
  known: Recollection,
): Problem | undefined {
  const rivals = rivalsOf(origin, known);
  const [latest] = known;
  const isBelowFaultyFen = latest?.kind === 'fen' && !latest.isPlayable;
  if (game.isReplayed ? rivals.length === 0 : isBelowFaultyFen) return undefined;
  const all = diagramsIn(known);
  const chosen = origin.placing?.fen?.diagram ? [origin.placing.fen] : [];
  const offered = game.isReplayed ? [...chosen, ...rivals] : all.toReversed();
  return unplacedMoves(first, game.isReplayed ? rivals.length + 1 : 0, offersOf(offered, fence, all));
}
