import type { Position } from 'chessops/chess';
import { variantNamed, variantPlayedBy, type Variant } from '../chess/variants';
import { parseFen } from '../fen/parse';
import type { Located } from '../locate/located';
import { fenOf, labelOf, positionAfter, type Game, type MoveNode } from '../pgn/game';
import { tagNamed } from '../pgn/tags';
import type { FenRecord } from '../record';
import { matchAt } from '../text';
import { startOfGame, type Focus } from './focus';
import type { Step } from './messages';

export const DERIVED = 'This position follows from the moves, so the board cannot edit it.';

/** A position as if its FEN were written somewhere. */
export function recordOfPosition(position: Position, named: Variant | undefined, chess960: boolean): FenRecord {
  const reading = { extent: 'whole', hasPockets: position.pockets !== undefined } as const;
  const located: Located = { text: fenOf(position), offset: 0, form: 'fen', reading };
  const variant = named?.rules === position.rules ? named : variantPlayedBy(position.rules);
  return { located, fen: parseFen(located.text, reading), variant, chess960, context: {} };
}

/** The position after a move. */
export function derivedRecord(game: Game, move: MoveNode | undefined): FenRecord {
  const named = game.startRecord?.variant ?? variantNamed(tagNamed(game.tags, 'Variant')?.value.text ?? '');
  return recordOfPosition(positionAfter(game, move), named, game.startRecord?.chess960 === true);
}

/** Where the cursor goes for each step through the line of play that `move` belongs to. */
export function gameSteps(game: Game, move: MoveNode | undefined): Partial<Record<Step, number>> {
  const next = (move ?? game).children.at(0);
  let last = next;
  while (last?.children.length) last = last.children[0];
  const first = startOfGame(game);
  return {
    ...(move && { first, back: move.parent?.start ?? first }),
    ...(next && { forward: next.start, last: last?.start }),
  };
}

export function labelOfFocus({ record, game, move }: Focus): string {
  if (record && record !== game?.startRecord) return 'Written FEN';
  return move ? labelOf(move) : 'Start';
}

const ANNOTATIONS = /(?:[ \t]*(?:e\.p\.|\$\d+)|[!?‼⁇⁈⁉+#])*/y;

/** A comment on a move goes after its annotations, which would otherwise be cut off from it. */
export const commentOffset = (text: string, { end }: MoveNode): number =>
  end + (matchAt(ANNOTATIONS, text, end)?.[0].length ?? 0);
