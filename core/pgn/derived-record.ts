import type { Position } from 'chessops/chess';
import { variantNamed, variantPlayedBy, type Variant } from '../chess/variants';
import type { Located } from '../fen/located';
import { parseFen } from '../fen/parse';
import { ALONE } from '../fen/policy';
import type { FenRecord } from '../fen/record';
import { fenOf, positionAfter, type Game, type MoveNode } from './game';
import { tagNamed } from './syntax/tags';

/** Makes a record for a position whose FEN is not in the document, so that features can treat it like any other. */
export function recordOfPosition(position: Position, named: Variant | undefined, chess960: boolean): FenRecord {
  const hasPockets = position.pockets !== undefined;
  const located: Located = { text: fenOf(position), offset: 0, policy: ALONE, hasPockets };
  const variant = named?.rules === position.rules ? named : variantPlayedBy(position.rules);
  return { located, fen: parseFen(located.text, located), variant, chess960, context: {} };
}

/** The record of the position after a move, or of the game's start without one. */
export function derivedRecord(game: Game, move: MoveNode | undefined): FenRecord {
  const named = game.startRecord?.variant ?? variantNamed(tagNamed(game.tags, 'Variant')?.value.text ?? '');
  return recordOfPosition(positionAfter(game, move), named, game.startRecord?.chess960 === true);
}
