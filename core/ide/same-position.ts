import { identityOf, type Identity } from '../chess/identity';
import type { Analysis } from '../document/analyse/analysis';
import { gameAt } from '../document/analyse/stops';
import type { Block } from '../document/driver/blocks';
import type { LiveDocument } from '../document/driver/live-document';
import { occurrencesOn, type OccurrenceWithRange } from '../document/positions/find-in-text';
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
  /** True if the position comes from a move, and no further move is written after that one. */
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

/** The position at the cursor, if the cursor is on a FEN, on a move, or on a move's signs such as "!?". */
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

export const isAt = ({ range: { start } }: OccurrenceWithRange, point: Point): boolean =>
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

  /** Whether a block may hold the position. A block whose boards have not been hashed cannot be ruled out. */
  mayBeIn({ boards }: Block): boolean {
    return boards === undefined || holdsHash(boards, this.hash);
  }

  /** Finds the position in one block. The block is analysed only if `mayBeIn` does not rule it out. */
  inBlock(index: number): OccurrenceWithRange[] {
    return this.mayBeIn(this.document.blocks.all[index])
      ? occurrencesOn(this.document.blockNumbered(index), this.identity)
      : [];
  }
}

/** A hover and the panel cannot wait for more than this many other blocks to be analysed. */
const MOST_BLOCKS = 8;

/**
 * Up to `most` other places that have the symbol's position and that `isWanted` accepts, those in its own block first.
 * Another block is searched only if it has been checked, since the check stores the hashes of its boards.
 */
export function elsewhere(
  document: LiveDocument,
  own: AnalysisWithLines & { block: Block },
  { identity, start }: PositionSymbol,
  most: number,
  isWanted: (occurrence: OccurrenceWithRange) => boolean = () => true,
): OccurrenceWithRange[] {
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
