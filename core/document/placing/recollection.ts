import type { FenRecord } from '../../fen/record';
import { mainLineOf, type Game } from '../../pgn/game';
import { plyOf } from '../../pgn/syntax/numbers';
import { isPlayable, type Analysis } from '../analyse/analysis';
import type { Scope, Setting } from '../find/runs';
import type { Known, KnownFen, KnownLine, Story } from './known';
import type { Placing } from './place';

/** Moves are sought among this many FENs, lines and headings above them. */
const REACH = 500;

/** How a line stands in the text. */
export interface LineInText {
  setting: Setting;
  firstPly?: number;
  scope?: Scope;
  remark?: string;
}

function roleOf({ setting, scope }: LineInText, placing: Placing | undefined): KnownLine['role'] {
  if (scope?.parent) return 'sideline';
  if (setting !== 'plain') return 'main';
  const from = placing?.spot?.line;
  return placing?.isBesideMain || (from && from.role !== 'plain') ? 'sideline' : 'plain';
}

/** What is known at the point that a block's analysis has reached. Iterating gives the latest first. */
export class Recollection implements Iterable<Known> {
  private recordsKnown = 0;

  constructor(
    private readonly analysis: Analysis,
    private readonly story: Story | undefined,
  ) {}

  private *above(): Generator<readonly Known[]> {
    this.analysis.looksBack = true;
    for (let story = this.story; story; story = story.earlier) yield story.known;
  }

  *[Symbol.iterator](): Generator<Known> {
    let count = 0;
    for (const entry of this.all()) {
      yield entry;
      if (++count === REACH) return;
    }
  }

  /** Without the limit on how far back. */
  *all(): Generator<Known> {
    const own = this.analysis.known;
    for (let index = own.length - 1; index >= 0; index--) yield own[index];
    for (const known of this.above()) for (let index = known.length - 1; index >= 0; index--) yield known[index];
  }

  /** What stands directly above: in this block, or else in the one before it. */
  justAbove(): readonly Known[] {
    const [previous = []] = this.analysis.known.length > 0 ? [this.analysis.known] : this.above();
    return previous;
  }

  add(entry: Known): void {
    this.analysis.known.push(entry);
  }

  /** Adds the block's FENs that begin before an offset. `captions` has those that a fence draws. */
  addFensBefore(offset: number, captions?: (record: FenRecord) => KnownFen['diagram']): void {
    const { records } = this.analysis;
    for (; records[this.recordsKnown]?.located.offset < offset; this.recordsKnown++) {
      const record = records[this.recordsKnown];
      this.add({ kind: 'fen', record, isPlayable: isPlayable(this.analysis, record), diagram: captions?.(record) });
    }
  }

  /** Without a placing, the game starts from its own FEN or from the usual start. */
  addLine(game: Game, placing: Placing | undefined, inText: LineInText): void {
    if (game.moves.length === 0) return;
    const { setting, scope, remark = '', firstPly = plyOf(game.initial.fullmoves, game.initial.turn) } = inText;
    const isOwnFen = (entry: Known): entry is KnownFen => entry.kind === 'fen' && entry.record === game.startRecord;
    const [from, fen] = [placing?.spot, game.startRecord ? this.analysis.known.findLast(isOwnFen) : placing?.fen];
    const role = roleOf(inText, placing);
    const isMention = placing?.isMention === true;
    const beginsGame = !from && !isMention && (role === 'main' || fen !== undefined);
    const last = mainLineOf(game).at(-1);
    this.add({ kind: 'line', game, firstPly, last, from, fen, setting, scope, role, beginsGame, isMention, remark });
  }
}
