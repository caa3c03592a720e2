import assert from 'node:assert/strict';
import { makeSquare } from 'chessops/util';
import { hoverAt } from '../../../../../core/ide';
import { isGrave } from '../../../../../core/rules';
import { placeAt, problemsIn } from '../../../../support/marked';
import { D4, START, playedFens } from '../../../../support/positions';
import { pick, seeded } from '../../../../support/random-games';
import { withSlip } from '../../../../support/slips';

function hover(marked: string, extension = 'fen') {
  const place = placeAt(extension, marked);
  return hoverAt(place.analysis, place.offset, () => place.document.problemsAt(place));
}

const says = (marked: string, words: RegExp, marks?: string, extension?: string) =>
  it(marked, () => {
    const { title, sentences, picture } = hover(marked, extension)!;
    assert.match([title, ...sentences].join('\n'), words);
    if (marks !== undefined) assert.equal(picture?.marks?.map(makeSquare).join(' '), marks);
  });

const neverSays = (marked: string, words: RegExp) =>
  it(`${marked} does not say ${words}`, () => {
    const { title, sentences } = hover(marked)!;
    assert.doesNotMatch([title, ...sentences].join('\n'), words);
  });

describe('hovers on a field that the position contradicts', () => {
  neverSays('4k3/8/8/8/8/8/8/4K3 w ‸K - 0 1', /may castle|can be played/);
  neverSays('# fen-variant: antichess\n4k3/8/8/8/8/8/8/4K2R w ‸K - 0 1', /may castle/);
  neverSays('4k3/8/8/8/8/8/8/4K1RR w ‸HG - 0 1', /may castle/);
  neverSays(`${START} w KQkq ‸d6 0 2`, /has just pushed/);
  neverSays(`${D4} w KQkq ‸d3 0 1`, /has just pushed/);
  neverSays('k7/8/8/8/8/8/8/R3K3 ‸w - - 0 1', /^White to move/);
  neverSays('k7/8/8/8/8/8/8/R3K3 w - - 0 ‸9', /about to play/);
  neverSays(`${START} w KQkq - ‸60 12`, /more plies/);
  neverSays(`${START} w KQkq - 0 9 ‸+4+0`, /needs/);
  says(
    '4k3/8/8/8/8/8/8/4K3 w ‸K - 0 1',
    /^K stands for White's right to castle kingside\n.*rook is not there/,
    'e1 h1',
  );
});

describe('hovers on a faulty FEN', () => {
  /** Black is mated unless the pawn on b4 can be taken en passant. */
  const SAVED = '8/8/Q7/2k5/1Pp1Q3/P7/8/4K3';
  says(`${SAVED} ‸b - - 0 60`, /Checkmate/);
  says(`${SAVED} ‸b - b3 0 60`, /Black is in check/);
  for (const fields of ['- B3 0 60', '- b4 0 60', '']) neverSays(`${SAVED} ‸b ${fields}`.trim(), /Checkmate/);
  neverSays('4k3/8/8/3pP3/8/8/7/4K3 w - ‸d6 0 9', /legal|no capture/);
  neverSays('4k3/8/8/3pP3/8/8/8/4K3 x - ‸d6 0 9', /legal|no capture/);
  neverSays('4k3/8/8/8/8/8/8/4K2R1 w ‸K - 0 9', /may castle/);
  neverSays('1rk3r1/8/8/8/8/8/8/RK3R1 w ‸GBgb - 0 9', /king on/);
  neverSays('R3k3/8/4K3/8/8/8/8/7 b - - ‸100 90', /can be claimed/);
  neverSays('4k3/8/8/8/8/8/8/4K3[‸Nx] w - - 0 9', /in hand/);
  says('4k3/8/8/8/8/8/8/3‸K3', /counted from the left/);
  says('4k3/8/8/3pP3/8/8/8/4K3 w - ‸d6 0 0', /White can capture/);

  const VERDICT =
    /in check|mate|last move|has won|is over|be played|Nothing blocks|just pushed|can capture|no capture|not legal|be claimed|is drawn|about to play/;
  const verdictsOn = (fen: string) =>
    [...fen.matchAll(/(?<= .*)\S/g)].flatMap(({ index }) => {
      const { sentences = [] } = hover(`${fen.slice(0, index)}‸${fen.slice(index)}`) ?? {};
      return sentences.filter((sentence) => VERDICT.test(sentence));
    });

  it('give no verdict on the position in any field, whatever the slip', () => {
    const random = seeded(1);
    const fens = [...playedFens(random, 60), `${SAVED} b - b3 0 60`, 'r3k2r/8/8/3pP3/8/8/8/R3K2R w KQkq d6 0 30'];
    for (const fen of fens) assert.ok(verdictsOn(fen).length > 0, fen);
    for (let faulty = 0; faulty < 200;) {
      const typed = withSlip(pick(random, faulty % 2 ? fens : fens.slice(-2)), random);
      if (!problemsIn('fen', typed).some(({ rule }) => isGrave(rule.level) && !rule.code.startsWith('fullmove/')))
        continue;
      faulty++;
      assert.deepEqual(verdictsOn(typed), [], typed);
    }
  });
});

describe('hovers at the end of a game', () => {
  const MATE = 'R3k3/8/4K3/8/8/8/8/8';
  neverSays(`${MATE} b - - ‸100 90`, /draw/);
  neverSays(`${MATE} b - - 100 ‸90`, /about to play/);
  neverSays('k7/2Q5/8/8/8/8/8/K7 b - - ‸3 90', /claimed/);
  neverSays('4k3/8/8/8/8/8/8/4K3[Q] w - - ‸120 90', /fifty|claimed/);
  says('4k3/8/8/8/8/8/8/R3K3 w - - ‸150 120', /drawn without a claim, by the seventy-five-move rule/);
  says('8/8/8/8/8/p7/P7/8 ‸w - - 0 9 # fen-variant: antichess', /White has won/);
  says(`${START} b KQkq - 0 9 ‸+3+0`, /White has given three checks, and has won/);
});

describe('hovers', () => {
  says('‸3qk3/8/8/8/8/8/8/4K3', /^3 empty squares: a8–c8/, 'a8 b8 c8');
  it('teach a rank character by character', () =>
    assert.deepEqual(hover('3‸Q4/8/8/8/8/8/8/4K3')?.legend, {
      title: 'Rank 8',
      rows: [
        { text: '3', meaning: 'a8–c8 empty', isPointedAt: false },
        { text: 'Q', meaning: 'white queen on d8', isPointedAt: true },
        { text: '4', meaning: 'e8–h8 empty', isPointedAt: false },
      ],
    }));
  says('3qk3/8/8/7/8/8/8/4‸K3 x', /^White king on e1/, 'e1');
  says('4k3‸/8/8/8/8/8/8/4K3', /^Rank 8 ends and rank 7 begins/);
  says('4k3/8/8/8/8/8/8/K3R3 ‸b - - 0 1', /^Black to move\nBlack is in check from the rook on e1/, 'e8 e1');
  says('R3k3/8/4K3/8/8/8/8/8 ‸b - - 0 1', /Checkmate by the rook on a8: White has won/);
  says('k7/2Q5/8/8/8/8/8/K7 ‸b - - 0 1', /Stalemate/);
  says(`${D4} ‸b KQkq d3 0 1`, /only have been the pawn from d2 to d4/);
  says(
    `${START} w K‸Qkq - 0 1`,
    /^White may castle queenside\n.*e1.*a1.*cannot be played now: the knight on b1/,
    'e1 a1',
  );
  says('r3k3/p7/8/8/8/8/P7/4K2R w ‸Kq - 0 1', /O-O can be played now/);
  says('r3k3/p7/8/8/8/8/P7/4K2R w K‸q - 0 1', /not Black's move/);
  says('1rk3r1/8/8/8/8/8/8/1RK3R1 w G‸Bgb - 0 9', /queenside\n.*king on c1 and the rook on b1/, 'c1 b1');
  says('4k3/8/8/3pP3/8/8/8/4K3 w - ‸d6 0 9', /from d7 to d5. White can capture en passant.*exd6/, 'd6 d5 e5');
  says('4r1k1/8/8/3pP3/8/8/8/4K3 w - ‸d6 0 9', /capture from e5 is not legal/);
  says(`${D4} b KQkq ‸d3 0 1`, /there is no capture/);
  says(`${START} w KQkq - ‸97 60`, /After 3 more plies without one/);
  says(`${START} w KQkq - ‸120 90`, /can be claimed.*After 30 more plies/);
  says(`${START} w KQkq - 0 1‸2`, /White is about to play move 12/);
  says(`${START} w KQkq - 0 9 ‸+1+0`, /White needs 2 more checks.*Black needs 3/);
  says('4k3/8/8/8/8/8/8/4K3[‸NNp] w - - 0 9', /White has 2 knights in hand. Black has 1 pawn/);
  says(`${START} w KQkq - am ‸f3;`, /Avoid move/, undefined, 'epd');
  says(`${START} w KQkq - ce ‸32000;`, /hundredths of a pawn/, undefined, 'epd');
  says(`${START} w KQkq - ce ‸+32764;`, /the side to move mates in 2 moves\.$/, undefined, 'epd');
  says(`${START} w KQkq - ce ‸-32765;`, /the side to move is mated in 1 move\.$/, undefined, 'epd');
  says(`${START} w KQkq - ce ‸32765;`, /the side to move mates\.$/, undefined, 'epd');
  says(`https://example.org/${D4.replaceAll('/', '%2F')}+b+KQkq+‸d3+0+1`, /^En passant square d3/, 'd3 d4', 'md');
  says(`fen = "‸${START}"`, /^Black rook on a8/, 'a8', 'py');

  says(`\`\`\`fen\n‸${START}\ncaption: <b>One</b>`, /Caption: <b>One<\/b>$/, 'a8', 'md');
  says('4k3/8/8/8/8/8/4‸K3', /counted from the top/);

  it('give the FEN after a move', () => assert.equal(hover('1. ‸d4 d5', 'pgn')?.fen, `${D4} b KQkq - 0 1`));
  it('mark the squares that a problem names', () =>
    assert.deepEqual(hover('4k3/8/8/8/8/8/8/4K3 w ‸K - 0 1')?.picture?.problemSquares, [7]));
  it('say nothing outside a FEN', () => {
    for (const marked of ['# a ‸comment', 'My ‸games', `${START} w KQkq - 0 1 # ‸note`])
      assert.equal(hover(marked), undefined);
    assert.equal(hover(`${START} is ‸fine`, 'md'), undefined);
  });
});

describe('the arrow of a castling move', () => {
  for (const marked of ['b‸m O-O;', 'd‸m 1;'])
    it(`ends where the king goes, in ${marked}`, () => {
      const { analysis, offset } = placeAt('epd', `4rkr1/4p1p1/8/8/8/8/8/4K2R w K - ${marked}`);
      assert(hoverAt(analysis, offset, () => [])?.picture?.arrows?.some(({ from, to }) => from === 4 && to === 6));
    });
});
