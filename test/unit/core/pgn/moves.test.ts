import assert from 'node:assert/strict';
import { parseFen } from 'chessops/fen';
import { makeSan } from 'chessops/san';
import type { Rules } from 'chessops/types';
import { setupPosition } from 'chessops/variant';
import { readMove, whyNot } from '../../../../core/pgn';

const position = (fen: string, rules: Rules = 'chess') => setupPosition(rules, parseFen(fen).unwrap()).unwrap();

const START = 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -';
const BUSY = '6k1/1P6/8/3pP3/8/5N2/8/RN2K2R w K d6';

describe('reading a move', () => {
  const spellings = {
    'O-O': ['O-O', '0-0', 'o-o', 'OO', '0–0', 'e1g1', 'e1h1'],
    'b8=Q+': ['b8=Q', 'b8Q', 'b8(Q)', 'b8/Q', 'b7b8q', 'b8=♕+'],
    exd6: ['exd6', 'ed6', 'e:d6', 'exd6e.p.', 'exd6 ep', 'e5d6', 'Pexd6', 'ed', 'exd'],
    Nd4: ['Nd4', '♘d4', '♞d4', 'Nf3-d4', 'f3d4', 'f3-d4', 'Nd4!?'],
  };
  for (const [san, texts] of Object.entries(spellings)) {
    it(`reads every spelling of ${san}`, () => {
      for (const text of texts) assert.equal(makeSan(position(BUSY), readMove(position(BUSY), text)!), san, text);
    });
  }

  it('does not take a king move for castling', () => {
    for (const text of ['Kh1', 'Kxh1', 'Kg1']) assert.equal(readMove(position(BUSY), text), undefined, text);
  });
});

describe('why a move fails', () => {
  const cases: [fen: string, text: string, reason: RegExp, candidates: string[], rules?: Rules][] = [
    [BUSY, 'Nd2', /knights on b1 and f3 can both reach d2/, ['Nbd2', 'Nfd2']],
    [BUSY, 'b8', /must become/, ['b8=Q+', 'b8=R+', 'b8=B', 'b8=N']],
    [BUSY, 'e6=Q', /last rank/, ['e6']],
    [BUSY, 'Qd4', /White has no queen/, ['Nd4']],
    [BUSY, 'Ncd4', /no knight on the c-file/, ['Nd4']],
    [BUSY, 'Kg1', /king on e1 cannot reach g1/, ['O-O']],
    [BUSY, 'O-O-O', /no right to castle queenside/, ['O-O']],
    [START, 'O-O', /bishop on f1 is in the way/, []],
    [START, 'Nd2', /own pawn stands on d2/, []],
    [START, 'Bc4', /bishop on f1 to c4 is blocked/, ['c4']],
    ['4k3/8/8/8/8/8/2P5/4KB2 w - -', 'bc4', /no pawn on the b-file/, ['Bc4', 'c4']],
    ['4k3/8/8/8/8/5N2/8/1N2K3 w - -', 'Ngf3', /White's own knight stands on f3/, []],
    ['8/8/8/8/8/8/krbnNBRK/qrbnNBRQ w - -', 'Nc3', /gives check/, [], 'racingkings'],
    ['4k3/8/3p4/4P3/3p4/4P3/8/4K3 w - -', 'ed', /pawns on e3 and e5 can both capture/, ['exd4', 'exd6']],
    [START, 'ed', /no white pawn on the e-file can capture on the d-file/, []],
    [START, 'exd3', /nothing to capture on d3/, ['d3']],
    [START, 'e2e5', /pawn on e2 cannot reach e5/, []],
    [START, 'N@e4', /only in Crazyhouse/, []],
    [START, 'N@e4', /no knight in hand/, [], 'crazyhouse'],
    [START, 'nf3', /written like/, ['Nf3']],
    ['4r2k/8/8/8/8/8/4N3/4K3 w - -', 'Nc3', /king on e1 would be in check from the rook on e8/, []],
    ['k3r3/8/8/8/8/8/8/4K2R w K -', 'O-O', /out of check/, []],
    ['k4r2/8/8/8/8/8/8/4K2R w K -', 'O-O', /through check/, []],
    ['k5r1/8/8/8/8/8/8/4K2R w K -', 'O-O', /in check on g1/, []],
    ['k7/8/8/8/8/8/5PPP/r5K1 w - -', 'h3', /already checkmated/, []],
    ['8/8/8/3p4/4P3/8/8/8 w - -', 'e5', /must capture/, [], 'antichess'],
    ['k7/8/8/8/8/8/3p4/3QK3 w - -', 'Qxd2', /blow up the white king/, [], 'atomic'],
  ];
  for (const [fen, text, reason, candidates, rules] of cases) {
    it(`${text}: ${reason.source}`, () => {
      assert.equal(readMove(position(fen, rules), text), undefined);
      const refusal = whyNot(position(fen, rules), text);
      assert.match(refusal.reason, reason);
      assert.deepEqual(refusal.candidates, candidates);
    });
  }
});
