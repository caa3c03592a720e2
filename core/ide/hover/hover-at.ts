import { sideName } from '../../chess/board';
import type { Analysis } from '../../document/analyse/analysis';
import { diagramOf, gameAt, recordAt } from '../../document/analyse/stops';
import { pictureOf } from '../../draw/picture';
import { drawingOf, type Drawing } from '../../fen/drawing';
import { toBlockSpan, toRecordOffset } from '../../fen/located';
import type { FenRecord } from '../../fen/record';
import { shapesOn } from '../../pgn/comments';
import { derivedRecord } from '../../pgn/derived-record';
import {
  arrowsOfMove,
  fenOf,
  labelOf,
  moveAt,
  positionAfter,
  squaresOfMove,
  type Game,
  type MoveNode,
} from '../../pgn/game';
import type { Problem } from '../../rules/rule';
import { touches } from '../../text/spans';
import { hoverOnClaim } from './explain-claim';
import { explainRecord } from './explain-record';
import { stateOf } from './explain-side';
import type { HoverContent } from './explanation';

const LONGEST_CAPTION = 200;

function hoverOnRecord(
  record: FenRecord,
  offset: number,
  problems: readonly Problem[],
  drawing: Drawing | undefined,
): HoverContent | undefined {
  const explained = explainRecord(record, toRecordOffset(record.located, offset));
  if (!explained) return undefined;
  const { title, legend, sentences, marks, arrows } = explained;
  const here = problems.filter((found) => found.record === record && found.start <= offset && offset < found.end);
  if (here.some(({ rule }) => rule.code === 'record/not-a-fen')) return undefined;
  const named = here.flatMap(({ squares }) => squares ?? []);
  // In a rank of the wrong length, the square under the pointer is shown as marked, not as wrong.
  const isInRank = here.some(({ rule }) => rule.code === 'placement/rank-length');
  const problemSquares = isInRank ? named.filter((square) => !marks?.includes(square)) : named;
  const picture = record.variant && {
    ...pictureOf(record),
    marks,
    arrows: arrows?.length ? arrows : drawing?.arrows,
    problemSquares,
  };
  const caption = drawing?.caption;
  return {
    ...toBlockSpan(record.located, explained),
    title,
    legend,
    sentences: caption ? [...sentences, `Caption: ${caption.slice(0, LONGEST_CAPTION)}`] : sentences,
    picture,
  };
}

function hoverOnMove(game: Game, node: MoveNode): HoverContent {
  const position = positionAfter(game, node);
  const marks = squaresOfMove(node);
  const drawn = shapesOn(game, node);
  // If the author drew arrows, the move gets none: it would be mistaken for one of theirs.
  const arrows = drawn.length > 0 ? drawn : arrowsOfMove(node);
  const picture = { ...pictureOf(derivedRecord(game, node)), marks, arrows };
  const sentences = [stateOf(position, picture.board)[0] ?? `${sideName(position.turn)} to move.`];
  const { start, end } = node;
  return { start, end, title: `After ${labelOf(node)}`, sentences, picture, fen: fenOf(position) };
}

/**
 * The hover at an offset of a block. `problemsOf` gives the problems that the user is shown. It is called only if the
 * offset is on a FEN, in order to mark the faulty squares.
 */
export function hoverAt(
  analysis: Analysis,
  offset: number,
  problemsOf: () => readonly Problem[],
): HoverContent | undefined {
  const claim = analysis.claims.find((span) => touches(span, offset));
  const onClaim = claim && hoverOnClaim(claim);
  if (onClaim) return onClaim;
  const game = gameAt(analysis, offset);
  const node = game && moveAt(game, offset);
  const record = recordAt(analysis, offset);
  const diagram = record && diagramOf(analysis, record, undefined)?.diagram;
  const drawing = diagram && drawingOf(diagram);
  const onRecord = record && hoverOnRecord(record, offset, problemsOf(), drawing);
  if (!game || !node) return onRecord;
  const onMove = hoverOnMove(game, node);
  // On a move in an EPD operation such as `bm Nf3`, also explain the operation.
  return { ...onMove, sentences: [...onMove.sentences, ...(onRecord?.sentences ?? [])] };
}
