import { identityOf, type Identity } from '../chess/identity';
import type { Analysis } from '../document/analyse/analysis';
import { gameAt } from '../document/analyse/stops';
import type { Block } from '../document/driver/blocks';
import type { LiveDocument } from '../document/driver/live-document';
import { occurrencesOn, type PlacedOccurrence } from '../document/positions/find-in-text';
import { hashOfBoard, holdsHash } from '../document/positions/occurrences';
import { identityOfRecord } from '../fen/position';
import { spanOfRecord } from '../fen/record';
import { commentOffset } from '../pgn/comments';
import { moveBefore, positionAfter, type Game, type MoveNode } from '../pgn/game';
import type { BlockLines, Point } from '../text/line-index';
import { touches } from '../text/spans';

/** Positions as symbols: the one at the cursor, and where else an open document has it. */

export interface PositionSymbol {
  identity: Identity;
  /** Where its FEN or its move begins. */
  start: Point;
  /** It follows a move, and its line stops there. */
  endsLine: boolean;
}

interface AnalysisWithLines {
  analysis: Analysis;
  lines: BlockLines;
}

export const symbolOfMove = ({ lines }: AnalysisWithLines, game: Game, move: MoveNode): PositionSymbol => ({
  identity: identityOf(positionAfter(game, move)),
  start: lines.toPosition(move.start),
  endsLine: move.children.length === 0,
});

/** The cursor must be on the FEN, or on the move or its signs. */
export function symbolAt(site: AnalysisWithLines, offset: number): PositionSymbol | undefined {
  const { analysis, lines } = site;
  const game = gameAt(analysis, offset);
  const previous = game && moveBefore(game, offset);
  if (game && previous && previous.start <= offset && offset <= commentOffset(game.text, previous))
    return symbolOfMove(site, game, previous);
  const record = analysis.records.find((other) => touches(spanOfRecord(other), offset));
  const identity = record && identityOfRecord(record);
  return identity && { identity, start: lines.toPosition(spanOfRecord(record).start), endsLine: false };
}

export const isAt = ({ range: { start } }: PlacedOccurrence, point: Point): boolean =>
  start.line === point.line && start.character === point.character;

/** Searches a document block by block. */
export class PositionSearch {
  private readonly hash: number;

  constructor(
    private readonly document: LiveDocument,
    private readonly identity: Identity,
  ) {
    this.hash = hashOfBoard(identity.board);
  }

  /** True also for a block whose boards are not known. */
  mayBeIn({ boards }: Block): boolean {
    return boards === undefined || holdsHash(boards, this.hash);
  }

  /** It analyses the block unless the position is certainly not there. */
  inBlock(index: number): PlacedOccurrence[] {
    return this.mayBeIn(this.document.blocks.all[index])
      ? occurrencesOn(this.document.blockNumbered(index), this.identity)
      : [];
  }
}

/** A hover and the panel cannot wait for more than this many other blocks to be analysed. */
const MOST_BLOCKS = 8;

/**
 * The first few other places that `isWanted` accepts, those of the symbol's own block first. It looks only at the blocks
 * whose boards are known from their check.
 */
export function elsewhere(
  document: LiveDocument,
  own: AnalysisWithLines & { block: Block },
  { identity, start }: PositionSymbol,
  most: number,
  isWanted: (occurrence: PlacedOccurrence) => boolean = () => true,
): PlacedOccurrence[] {
  const search = new PositionSearch(document, identity);
  const found = occurrencesOn(own, identity).filter((other) => !isAt(other, start) && isWanted(other));
  const { all } = document.blocks;
  for (let index = 0, analysed = 0; index < all.length && found.length < most && analysed < MOST_BLOCKS; index++) {
    const block = all[index];
    if (block.line === own.block.line || block.boards === undefined || !search.mayBeIn(block)) continue;
    found.push(...search.inBlock(index).filter(isWanted).slice(0, most));
    analysed++;
  }
  return found.slice(0, most);
}
