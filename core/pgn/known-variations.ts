import { equalsIgnoreMoves, type Position } from 'chessops/chess';
import { moveSpan, shiftOf, type Memo, type Shelf } from '../text/memo';
import type { Token } from '../text/spans';
import type { Game, Junction, MoveNode } from './game';
import { numberingOffsetOf, type ReplayLog } from './replay-log';
import type { Comment, Scanner } from './scanner';

/** Caches replayed variations, so that an edit in a big game replays only those that it affects. */

/** Where a variation branches off. */
export interface Fork {
  /** Undefined in a line that is no longer replayed. */
  position: Position | undefined;
  parent: MoveNode | undefined;
  depth: number;
}

/** What a variation without a problem adds to its game. */
interface KnownVariation extends Fork {
  moves: MoveNode[];
  /** Its first move, and the alternatives to that. */
  firstMoves: MoveNode[];
  junctions: Junction[];
  comments: Comment[];
  castlingWithZeros: Token[];
  /** Set if its move numbers are wrong. It is reused only while `numberingOffsetOf` the game still has this value. */
  numberingOffset: number | undefined;
}

/** The lengths of the game's lists when a variation opened. Whatever is added later belongs to the variation. */
interface Mark extends Record<'moves' | 'junctions' | 'comments' | 'castlingWithZeros', number> {
  start: number;
  numberingOffset: number | undefined;
  isFaulty: boolean;
  isMisnumbered: boolean;
}

/** A variation of more characters than this is not cached whole; the shorter variations within it are. */
const LONGEST_KNOWN = 4000;

const isSamePosition = (a: Position | undefined, b: Position): boolean =>
  a !== undefined && a.fullmoves === b.fullmoves && equalsIgnoreMoves(a, b);

export class KnownVariations {
  private readonly shelf: Shelf<KnownVariation>;
  private readonly marks: Mark[] = [];

  constructor(
    memo: Memo,
    private readonly scanner: Scanner,
    private readonly game: Game,
    private readonly log: ReplayLog,
  ) {
    this.shelf = memo.shelf(`variations in ${game.reading.notation.name}`, 0);
  }

  /** Call it on a "(". It adds the cached variation and moves the scanner to its ")", or returns false if none fits. */
  skip({ position, parent, depth }: Fork): boolean {
    const { scanner, game, log } = this;
    const piece = this.shelf.at(scanner.start);
    if (!piece || piece.end > scanner.text.length) return false;
    const known = piece.value;
    const countsAlike = known.numberingOffset === undefined || known.numberingOffset === numberingOffsetOf(log);
    if (known.depth !== depth || (position && !(countsAlike && isSamePosition(known.position, position)))) return false;

    relocate(known, shiftOf(piece), parent);
    for (const comment of known.comments) scanner.comments.push(comment);
    scanner.standOnCloser(piece.end);
    if (!position) return true;
    for (const node of known.moves) game.moves.push(node);
    for (const node of known.firstMoves) (parent ?? game).children.push(node);
    for (const junction of known.junctions) game.junctions.push(junction);
    for (const castling of known.castlingWithZeros) log.castlingWithZeros.push(castling);
    if (known.numberingOffset !== undefined) this.note('isMisnumbered');
    return true;
  }

  open(): void {
    const { scanner, game, log } = this;
    this.marks.push({
      start: scanner.start,
      moves: game.moves.length,
      junctions: game.junctions.length,
      comments: scanner.comments.length,
      castlingWithZeros: log.castlingWithZeros.length,
      numberingOffset: numberingOffsetOf(log),
      isFaulty: false,
      isMisnumbered: false,
    });
  }

  /** Flags the innermost open variation, and on closing those round it. One that `isFaulty` is not cached. */
  note(what: 'isFaulty' | 'isMisnumbered'): void {
    const mark = this.marks.at(-1);
    if (mark) mark[what] = true;
  }

  /** Call it on a ")". It caches the variation that ends there, if that can be reused. */
  close({ position, parent, depth }: Fork): void {
    const { scanner, game, log } = this;
    const mark = this.marks.pop();
    if (!mark) return;
    if (mark.isFaulty) this.note('isFaulty');
    if (mark.isMisnumbered) this.note('isMisnumbered');
    const hasFirstWrongNumber = mark.isMisnumbered && mark.numberingOffset === undefined;
    if (mark.isFaulty || hasFirstWrongNumber || scanner.end - mark.start > LONGEST_KNOWN) return;
    const moves = game.moves.slice(mark.moves);
    const known: KnownVariation = {
      position: position?.clone(),
      parent,
      depth,
      moves,
      firstMoves: moves.filter((node) => node.parent === parent),
      junctions: game.junctions.slice(mark.junctions),
      comments: scanner.comments.slice(mark.comments),
      castlingWithZeros: log.castlingWithZeros.slice(mark.castlingWithZeros),
      numberingOffset: mark.isMisnumbered ? mark.numberingOffset : undefined,
    };
    this.shelf.put({ start: mark.start, end: scanner.end }, known);
  }
}

/** Moves a cached variation by `shift` characters, and hangs it below its new parent move. */
function relocate(known: KnownVariation, shift: number, parent: MoveNode | undefined): void {
  for (const node of known.firstMoves) node.parent = parent;
  for (const junction of known.junctions) {
    junction.start += shift;
    if (junction.node === known.parent) junction.node = parent;
  }
  known.parent = parent;
  if (shift === 0) return;
  for (const node of known.moves) {
    node.start += shift;
    node.end += shift;
  }
  for (const span of known.comments) moveSpan(span, shift);
  for (const span of known.castlingWithZeros) moveSpan(span, shift);
}
