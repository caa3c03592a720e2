import type { Square } from 'chessops/types';
import type { Census } from '../chess/census';
import { cellOfSquare, ranksOf } from '../fen/ranks';
import type { FenRecord } from '../fen/record';
import type { Fen } from '../fen/types';
import type { Proof, ProofKind } from '../retro/proof';
import { refute } from '../retro/refute';
import { situationOf } from '../retro/situation';
import type { Span } from '../text/spans';
import { fitting } from '../text/wording';
import { problem, type Problem, type Rule } from './rule';

const ABOUT: Record<ProofKind, Omit<Rule, 'code' | 'level'>> = {
  'last-move': {
    explanation:
      'The side that has just moved has no possible last move: its pieces are blocked or have castling rights, or no ' +
      'single move gives the check that is on the board.',
    example: 'r3k3/8/8/8/8/8/8/6K1 w q - 0 1',
  },
  'halfmove-clock': {
    explanation:
      'The halfmove clock says that the last moves were neither captures nor pawn moves, but the position cannot ' +
      'arise without one.',
    example: '8/8/2k5/3P4/8/8/8/6K1 b - - 7 52',
  },
  'earlier-position': {
    explanation: 'There are moves that could have been the last, but each starts from a position that no game reaches.',
    example: '4k3/8/8/8/1P6/P7/P1P5/4K3 b - b3 0 1',
  },
  'pawn-origins': {
    explanation:
      'A pawn moves at most one file sideways for each rank that it advances, and some pawns have too few home ' +
      'squares between them to have come from.',
    example: '6k1/8/8/8/8/6P1/5PPP/6K1 w - - 0 1',
  },
  'pawn-captures': {
    explanation:
      'A pawn changes file only by capturing, and the pawns need more captures than the other side has lost pieces.',
    example: 'rnbqkbnr/pppp1ppp/8/4p3/3P4/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2',
  },
  'pawn-crossing': {
    explanation:
      'A white and a black pawn have passed each other on a file. That takes captures, and too few pieces are missing.',
    example: 'rnbqkbnr/ppppppp1/8/7P/7p/8/PPPPPPP1/RNBQKBNR w KQkq - 0 1',
  },
  promotions: {
    explanation:
      'Some pieces must be promoted pawns. A pawn gets past the enemy pawn of its file only after a capture, and too ' +
      'few pieces are missing for that many promotions, on squares that those pieces can have come from.',
    example: 'rnbqkbnr/1ppppppp/p7/8/3Q4/4P3/1PPP1PPP/RNBQKBNR b KQkq - 0 1',
  },
  'no-victim': {
    explanation:
      'A pawn must have captured, but no missing piece can have been there to be captured: it was shut in at home, ' +
      'is a bishop of the other colour, or is a pawn of a distant file.',
    example: 'rn1qkbnr/pppppppp/8/8/8/2P5/P1PPPPPP/RNBQKBNR b KQkq - 0 1',
  },
  'no-route': {
    explanation:
      'Pawns at home, and kings and rooks with castling rights, have never moved, and they shut other pieces in or out. ' +
      'A piece stands where it cannot have come, either from its home square or from a promotion.',
    example: '6kb/6p1/8/8/8/8/8/6K1 w - - 0 1',
  },
  'back-rank-order': {
    explanation:
      'Behind unmoved pawns, king, queen and rooks cannot pass each other except by castling, and they stand in an ' +
      'order that castling does not give.',
    example: 'rnbkqbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQ - 0 1',
  },
  cage: {
    explanation:
      "A piece is locked in behind the enemy's pawns. In whatever order the moves of the pieces around it are taken " +
      'back, it never gets out, so it never got in.',
    example: 'k7/pRpp4/1p6/8/8/8/8/6K1 b - - 0 1',
  },
  parity: {
    explanation:
      'Knights change square colour with every move, and no other piece has had room to lose a move. That fixes whether ' +
      'each side has made an odd or an even number of moves, and so whose turn it is.',
    example: 'rnbqkbnr/pppppppp/8/8/8/5N2/PPPPPPPP/RNBQKB1R w KQkq - 0 1',
  },
};

const KINDS = Object.keys(ABOUT) as ProofKind[];
export const UNREACHABLE_RULES = KINDS.map((kind): Rule => ({
  code: `unreachable/${kind}`,
  level: 'information',
  hasRepairs: true,
  ...ABOUT[kind],
}));

function spanOf(fen: Fen, { field, squares, subject = squares }: Proof): Span {
  if (field) return fen[field] ?? fen.placement;
  const { ranks } = ranksOf(fen);
  const cells = subject.flatMap((square) => cellOfSquare(ranks, square) ?? []);
  if (cells.length === 0) return fen.placement;
  return { start: Math.min(...cells.map(({ start }) => start)), end: Math.max(...cells.map(({ end }) => end)) };
}

export function checkUnreachable(record: FenRecord, census: Census, checkers?: Square[]): Problem | undefined {
  const proof = refute(situationOf(record, census, checkers));
  if (!proof) return undefined;
  const message = fitting(proof.message, proof.brief ?? proof.message);
  return problem(UNREACHABLE_RULES[KINDS.indexOf(proof.kind)], spanOf(record.fen, proof), message, {
    squares: proof.squares,
  });
}
