import assert from 'node:assert/strict';
import { makeSquare } from 'chessops/util';
import { takeCensus } from '../../../../core/chess';
import { hasPast, onlyLastMove, refutePlacement, situationOf } from '../../../../core/retro';
import { UNREACHABLE_RULES, checkRecord } from '../../../../core/rules';
import { applyEdits } from '../../../../core/text';
import { check, problemsIn } from '../../../support/marked';
import { proofAgainst, recordOf } from '../../../support/unreachable';

const codesOf = (fen: string) => checkRecord(recordOf(fen)).map(({ rule }) => rule.code);

/** The same position with the colours exchanged. */
function mirrored(fen: string): string {
  const swapCase = (text: string) => text.replace(/[a-z]/gi, (c) => (c < 'a' ? c.toLowerCase() : c.toUpperCase()));
  const [placement, side, castling, enPassant, ...counters] = fen.split(' ');
  return [
    swapCase(placement).split('/').reverse().join('/'),
    side === 'w' ? 'b' : 'w',
    [...swapCase(castling)].sort().join(''),
    enPassant.replace(/[36]/, (rank) => String(9 - Number(rank))),
    ...counters,
  ].join(' ');
}

/** `«…»` marks the expected span. */
function flags(rule: string, title: string, marked: string, says: RegExp): void {
  it(`flags ${title}`, () => {
    const fen = marked.replace(/[«»]/g, '');
    assert.deepEqual(codesOf(fen), [`unreachable/${rule}`]);
    // White moves first, so exchanging the colours turns a wrong parity into a right one.
    assert.deepEqual(codesOf(mirrored(fen)), rule === 'parity' ? [] : [`unreachable/${rule}`]);
    const { start, end, message } = proofAgainst(fen)!;
    assert.match(message, says);
    assert.equal(`${fen.slice(0, start)}«${fen.slice(start, end)}»${fen.slice(end)}`, marked);
  });
}

function accepts(title: string, fen: string): void {
  it(`accepts ${title}`, () => {
    for (const text of [fen, mirrored(fen)]) assert.deepEqual(codesOf(text), [], text);
  });
}

const fixed = (fen: string) =>
  problemsIn('fen', fen)[0]
    .fixes()
    .map(({ edits }) => applyEdits(fen, edits));

describe('unreachable', () => {
  for (const { code, example } of UNREACHABLE_RULES) {
    it(`${code} has an example that breaks it alone`, () => {
      assert.deepEqual(codesOf(example), [code]);
      for (const mended of fixed(example)) check('fen', mended);
    });
  }

  it('has fixes to judge among those examples', () =>
    assert.ok(UNREACHABLE_RULES.some(({ example }) => fixed(example).length > 0)));

  describe('last move', () => {
    flags('last-move', 'a side of unmoved men', '4k2r/5ppp/8/8/8/8/8/6K1 «w» k - 0 1', /e8 and h8 have never moved/);
    flags('last-move', 'a double check that no move gives', '6«k1/8/8/8/8/8/B7/1K4R»1 b - - 0 1', /g1.*a2 at once/);
    flags('last-move', 'a check by a pawn at home', '8/8/8/8/8/2«k5/3P»4/6K1 b - - 0 1', /pawn on d2/);
    accepts('a discovered double check', '6k1/8/8/3B4/8/8/8/1K4R1 b - - 3 40');
    accepts('a double check by promotion', '2N5/R3k3/8/8/8/8/8/6K1 b - - 0 60');
    accepts('a double check by en passant', '8/8/4kP2/8/8/7B/8/1K2R3 b - - 0 50');
    accepts('a check by castling', '8/8/8/8/8/8/3P4/2KR3k b - - 4 50');
    accepts('a check by a double push with no en passant square', '8/8/8/2k5/3P4/2P1P3/8/6K1 b - - 0 50');
  });

  describe('halfmove clock', () => {
    flags('halfmove-clock', 'a check by a pawn', '8/8/8/4k3/5P2/8/8/1K6 b - - «9» 50', /capture or a pawn move/);
    flags('halfmove-clock', 'a check by capture', '5R1k/5ppp/8/8/8/8/8/1K6 b - - «1» 50', /capture or a pawn move/);
    flags('halfmove-clock', 'too long a run', 'r3k3/8/7p/8/8/8/8/1K6 b q - «2» 50', /2 halfmoves without/);
    accepts('a run of one move', 'r3k3/8/7p/8/8/8/8/1K6 b q - 1 50');
    accepts('a clock of 0 after a quiet move', '6k1/8/8/8/8/8/8/1K4R1 b - - 0 50');
  });

  describe('earlier position', () => {
    flags('earlier-position', 'a double push from a taken home', '6k1/8/8/8/6P1/7P/5P1P/1K6 b - «g3» 0 1', /g2 to g4/);
    flags(
      'earlier-position',
      'a check by a pawn that cannot have been pushed',
      '8/8/8/2k5/1«P»6/P1n5/P1P5/6K1 b - - 0 1',
      /b3 to b4 or.*b2 to b4/,
    );
  });

  describe('pawns', () => {
    flags('pawn-origins', 'too many in a corner', '6k1/5p«pp/7p»/8/8/8/8/1K6 w - - 0 1', /g7 and h7\.$/);
    flags(
      'pawn-captures',
      'a doubled pawn without a capture',
      'rnbqkbnr/pppppppp/8/8/2«P5/8/PPP»1PPPP/RNBQKBNR b KQkq - 0 1',
      /1 capture.*lost nothing/,
    );
    accepts('six on one file', '6k1/P7/P7/P7/P7/P7/P7/6K1 w - - 0 1');
    flags(
      'pawn-crossing',
      'pawns past each other',
      'rnbqkbnr/pp1ppppp/8/2«P5/2p»5/8/PP1PPPPP/RNBQKBNR w KQkq - 0 1',
      /c5 is past.*c4/,
    );
    accepts('a pawn that went round by two captures', 'r1bqkb1r/pp1ppppp/8/2P5/2p5/8/PP1PPPPP/RNBQKBNR w KQkq - 0 1');
  });

  describe('promotions', () => {
    flags(
      'promotions',
      'a second queen without a capture',
      'rnbqkbnr/1pp1pppp/p2p4/8/3«Q4/4P3/1PPP1PPP/RNBQ»KBNR b KQkq - 0 1',
      /1 promotion for 2 queens/,
    );
    accepts('a second queen on an opened file', 'rnbqkbnr/1ppppppp/8/8/3Q4/4P3/1PPP1PPP/RNBQKBNR b KQk - 0 1');
    accepts(
      'a bishop of the colour of its promotion square',
      'rnbqkbnr/2pppppp/1p6/8/4B3/4P3/1PPP1PPP/RNBQKBNR b KQk - 0 1',
    );
    flags(
      'no-victim',
      'a bishop of the other colour',
      'rnbqkbnr/2pppppp/1p6/8/3«B4/3P4/1PP1PPPP/RNB»QKBNR b KQk - 0 1',
      /2 dark-squared bishops/,
    );
  });

  describe('victims', () => {
    flags(
      'no-victim',
      'a victim shut in at home',
      'rnbqk1nr/pppppppp/8/8/8/5«P2/PPPPPP»1P/RNBQKBNR b KQkq - 0 1',
      /f8 \(shut in at home\)/,
    );
    flags(
      'no-victim',
      'a bishop of the other colour',
      'rnbqk1nr/pppp1ppp/4p3/8/8/5«P2/PPPPPP»1P/RNBQKBNR b KQkq - 0 1',
      /dark-squared bishop/,
    );
    accepts('a bishop of the right colour', 'rn1qkbnr/ppp1pppp/3p4/8/8/5P2/PPPPPP1P/RNBQKBNR b KQkq - 0 1');
    flags(
      'no-victim',
      'a pawn of a distant file',
      'rnbqkbnr/1ppppppp/8/8/8/5«P2/PPPPPP»1P/RNBQKBNR b KQkq - 0 1',
      /the a-pawn/,
    );
    accepts('a distant pawn that promoted first', 'rnbqkbnr/1ppppppp/8/8/8/1P3P2/2PPPP1P/1NBQKBNR b Kkq - 0 1');
  });

  describe('routes', () => {
    flags('no-route', 'a bishop behind a pawn', '6k1/8/8/8/8/8/6P1/1K5«B» w - - 0 1', /bishop on h1.*pawn on g2/);
    flags(
      'no-route',
      'a bishop behind a pawn that has captured',
      '6k1/8/8/8/8/1P6/1PP5/1«B»4K1 w - - 0 1',
      /c2 and b3/,
    );
    accepts('a bishop behind a pawn with a choice of homes', '6k1/8/8/8/8/1P6/2P5/1B4K1 w - - 0 1');
    flags(
      'no-route',
      'a rook past a pawn that has made one step',
      'rnbqkbnr/pppppppp/8/8/4«R»3/7P/PPPPPPP1/RNBQKBN1 b Qkq - 0 1',
      /from h1 never got out/,
    );
    accepts('a rook past a pawn on the fourth rank', 'rnbqkbnr/pppppppp/8/8/4R2P/8/PPPPPPP1/RNBQKBN1 b Qkq - 0 1');
    flags('no-route', 'a king out of a closed camp', '6k1/8/8/8/4«K»3/8/PPPPPPPP/8 w - - 0 1', /king on e4/);
    flags('no-route', 'a king past guarding pawns', '1«K»4k1/pppp1ppp/4p3/8/8/8/8/8 w - - 0 1', /guarded/);
    accepts('a king that had a way in', '1K4k1/2pp1ppp/4p3/8/8/8/8/8 w - - 0 1');
    flags(
      'no-route',
      'a rook where no pawn can have promoted',
      '«R»n4k1/pppppppp/8/8/8/8/8/6K1 w - - 0 1',
      /promoted pawn/,
    );
    accepts('a bishop that promoted in the corner', 'B5k1/1p6/8/8/8/8/8/6K1 w - - 0 1');
    flags(
      'back-rank-order',
      'king and queen swapped',
      'rnbqkbnr/pppp1ppp/8/4p3/8/8/PPPPPPPP/RNB«KQ»BNR w kq - 0 1',
      /king on d1 and queen on e1/,
    );
    accepts('king and queen swapped through a gap', 'rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBKQBNR w kq - 0 1');
    accepts('castling behind eight pawns', '6k1/8/8/8/8/8/PPPPPPPP/R2Q1RK1 w - - 0 1');
    flags(
      'back-rank-order',
      'castling past the queen',
      '6k1/8/8/8/8/8/PPPPPPPP/2«KRQ2R» w - - 0 1',
      /except by castling/,
    );
    flags('cage', 'a rook that could enter only with check', '6k1/8/8/8/8/1P6/P«r»PP4/K7 w - - 0 1', /rook on b2/);
    accepts('the same rook with the king away', '6k1/8/8/8/8/1P6/PrPP4/6K1 w - - 0 1');
  });

  describe('parity', () => {
    flags(
      'parity',
      'the wrong side after two knight moves',
      'r1bqkbnr/pppppppp/2n5/8/8/5N2/PPPPPPPP/RNBQKB1R «b» KQkq - 0 1',
      /White's turn/,
    );
    flags(
      'parity',
      'the wrong side after a capture of a knight',
      'rnbqkb1r/pppppppp/8/8/8/6P1/PPPPP1PP/RNBQKBNR «b» KQkq - 0 1',
      /turn/,
    );
    accepts('a side that can have lost a move', 'rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 1');
    for (const side of 'wb')
      accepts(`knight odds with "${side}"`, `rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/R1BQKBNR ${side} KQkq - 0 1`);
  });

  describe('in a file that may be Chess960', () => {
    const context = { mayBeChess960: true };

    it('assumes no home squares', () => {
      for (const fen of ['6k1/8/8/8/8/8/6P1/1K5B w - - 0 1', 'rnbkqbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBKQBNR w - - 0 1']) {
        assert.notEqual(proofAgainst(fen), undefined);
        assert.equal(proofAgainst(fen, context), undefined);
      }
    });

    it('still counts pawns', () => {
      assert.equal(proofAgainst('6k1/8/8/8/8/7P/6PP/1K6 w - - 0 1', context)?.rule.code, 'unreachable/pawn-origins');
    });
  });

  it('marks the squares of the argument', () => {
    assert.deepEqual(proofAgainst('6k1/8/8/8/8/8/6P1/1K5B w - - 0 1')?.squares?.map(makeSquare), ['h1', 'g2']);
  });

  it('offers the changes that make the position sound', () => {
    assert.deepEqual(fixed('r3k3/8/8/8/8/8/8/4K2R w Kq - 0 1'), ['r3k3/8/8/8/8/8/8/4K2R w K - 0 1']);
    assert.deepEqual(fixed('r3k3/8/8/8/8/8/8/6K1 w q - 0 1'), [
      'r3k3/8/8/8/8/8/8/6K1 b q - 0 1',
      'r3k3/8/8/8/8/8/8/6K1 w - - 0 1',
    ]);
    assert.equal(fixed('8/8/8/4k3/5P2/8/8/1K6 b - - 9 50')[0], '8/8/8/4k3/5P2/8/8/1K6 b - - 0 50');
  });

  it('says nothing once the budget is spent', () => {
    const situation = (fen: string) => situationOf(recordOf(fen), takeCensus(recordOf(fen).fen.placement.board));
    const noVictim = situation('rnbqkbnr/1ppppppp/8/8/8/5P2/PPPPPP1P/RNBQKBNR b KQkq - 0 1');
    assert.notEqual(refutePlacement(noVictim, { steps: 10_000 }), undefined);
    assert.equal(refutePlacement(noVictim, { steps: 5 }), undefined);
    const doubleCheck = situation('6k1/8/8/8/8/8/B7/1K4R1 b - - 0 1');
    assert.equal(hasPast(doubleCheck, { steps: 10_000 }), false);
    assert.equal(hasPast(doubleCheck, { steps: 5 }), true);
  });
});

describe('onlyLastMove', () => {
  const named = (fen: string) => onlyLastMove(recordOf(fen))?.description;

  it('names the only last move', () => {
    assert.equal(named('rnbqkbnr/pppppppp/8/8/3P4/8/PPP1PPPP/RNBQKBNR b KQkq d3 0 1'), 'the pawn from d2 to d4');
    assert.equal(named('6k1/8/8/3B4/8/8/8/1K4R1 b - - 3 40'), 'the bishop from g2 to d5');
    assert.equal(named('8/8/8/8/8/8/3P4/2KR3k b - - 4 50'), 'castling queenside');
  });

  it('names none among several, or in a record that it cannot trust', () => {
    assert.equal(named('rnbqkbnr/pppppppp/8/8/3P4/8/PPP1PPPP/RNBQKBNR b KQkq - 0 1'), undefined);
    assert.equal(named('rnbqkbnr/pppppppp/8/8/3P4/8/PPP1PPPP/RNBQKBNR b KQkq e3 0 1'), undefined);
    assert.equal(named('8/8/8/8/3P4/8/8/8 b - d3 0 1'), undefined);
    assert.equal(named('6k1/8/8/3B4/8/8/1K4R1 b - - 3 40'), undefined);
  });
});
