import type { Position } from 'chessops/chess';
import { variantNamed, variantPlayedBy, type Variant } from '../chess/variants';
import type { Located } from '../fen/located';
import { parseFen } from '../fen/parse';
import { ALONE } from '../fen/policy';
import type { FenRecord } from '../fen/record';
import { fenOf, positionAfter, type Game, type MoveNode } from './game';
import { tagNamed } from './tags';

/** A position as if its FEN were written somewhere. */
export function recordOfPosition(position: Position, named: Variant | undefined, chess960: boolean): FenRecord {
  const located: Located = {
    text: fenOf(position),
    offset: 0,
    policy: ALONE,
    hasPockets: position.pockets !== undefined,
  };
  const variant = named?.rules === position.rules ? named : variantPlayedBy(position.rules);
  return { located, fen: parseFen(located.text, located), variant, chess960, context: {} };
}

/** The position after a move. */
export function derivedRecord(game: Game, move: MoveNode | undefined): FenRecord {
  const named = game.startRecord?.variant ?? variantNamed(tagNamed(game.tags, 'Variant')?.value.text ?? '');
  return recordOfPosition(positionAfter(game, move), named, game.startRecord?.chess960 === true);
}
