import assert from 'node:assert/strict';
import { applyEdits } from '../../../../core/text';
import { check, fixed, fixedAll, problemsIn } from '../../../support/marked';
import { flaggedPastes } from '../../../support/pastes';
import { setUp } from '../../../support/pgn';
import { D4, START, WHOLE, playedFens } from '../../../support/positions';
import { seeded } from '../../../support/random-games';

const ROOK = '6k1/5ppp/8/8/8/8/5PPP/R5K1';
const ENDING = `${ROOK} w - - 0 31`;

const leadsWith = (text: string, wanted: string, extension = 'fen') =>
  it(JSON.stringify(text), () => assert.equal(fixed(extension, text)[0], wanted));

describe('punctuation is no evidence of a digit or a right', () => {
  for (const sign of [...'.,!?:…²%@*', '[1]', '<br />']) leadsWith(ENDING + sign, ENDING);
  for (const fields of ['w — 0 31', 'w—0 31', 'w -- 0 31', 'w-0 31', 'w - - 0. 31', 'w - -. 0 31'])
    leadsWith(`${ROOK} ${fields}`, ENDING);
  leadsWith(`${START} w ? - 0 1`, `${START} w - - 0 1`);
  leadsWith(`${START} w KQ.q - 0 1`, `${START} w KQq - 0 1`);
  leadsWith(`${START} w KQkq—0 1`, WHOLE);
  leadsWith(`${D4} b—d3 0 1`, `${D4} b - d3 0 1`);

  it('not even in a later fix', () => {
    assert.deepEqual(fixed('fen', `${ENDING}.`), [ENDING, `${ROOK} w - - 0 1`]);
    assert.equal(fixedAll('fen', `${ENDING}²`), `${ENDING}²`);
  });

  it('but the squares of a rank are', () => assert.equal(fixed('fen', ENDING.replace('K1', 'K!'))[0], ENDING));
});

describe('a paste', () => {
  const TYPESET = `“${ROOK}\u00a0W – – 0 31.”`;

  it('has one fix for the whole record, first at each of its squiggles', () => {
    const firsts = problemsIn('fen', TYPESET).map(({ fixes }) => applyEdits(TYPESET, fixes()[0].edits));
    assert.deepEqual(firsts, Array(6).fill(ENDING));
  });

  it('gives fix-all only the fixes that need no guess', () => {
    assert.equal(fixedAll('fen', TYPESET), `${ENDING}.`);
    assert.equal(fixedAll('fen', `${START} w Kqk - 0 1`), `${START} w Kqk - 0 1`);
  });

  it('gets one diagnostic where the fields are misread', () =>
    void check('fen', `${ROOK} w —« »0 31`, 'record/missing-field'));

  it('says so if its fix changes a piece', () =>
    assert.match(problemsIn('fen', `R${WHOLE.slice(1).replace('-', '–')}`)[0].fixes()[0].title, /black rook on a8$/));

  describe('keeps what is not the FEN', () => {
    leadsWith(`${ROOK} w – – 0 31 # Белые – &amp; ½.`, `${ENDING} # Белые – &amp; ½.`);
    leadsWith(`${ROOK} w – – 0 31 Белые`, `${ENDING} Белые`);
    leadsWith(`${ROOK} w — bm Ra8#; id "a—b";`, `${ROOK} w - - bm Ra8#; id "a—b";`, 'epd');
    leadsWith(`> See ${ROOK} w –\n> – 0 31. Mate – in one.`, `> See ${ROOK} w -\n> - 0 31. Mate – in one.`, 'md');
    leadsWith(setUp(`${ROOK} w — 0 31.`, '*'), setUp(ENDING, '*'), 'pgn');
    leadsWith(`R5k1/5ppp/8/8/8/8/r7/6K1 b – – 1 31`, `R5k1/5ppp/8/8/8/8/r7/6K1 b - - 1 31`);
  });

  it('is mended by one of its first two fixes in 99 of 100 cases', () => {
    const pastes = flaggedPastes(playedFens(seeded(1), 300), 400, seeded(2));
    const unmended = pastes.filter(({ place }) => place < 0 || place > 1).map(({ text }) => text);
    assert.ok(unmended.length <= 4, unmended.join('\n'));
  });
});

describe('a paste that begins with a capital', () => {
  const BLACK = 'r4rk1/pp3ppp/2n5/3p4/3P4/2N5/PP3PPP/R4RK1 w - - 0 18';
  const WHITE = `R${BLACK.slice(1)}`;
  const typeset = (fen: string) => fen.replaceAll('-', '–');

  for (const text of [typeset(WHITE), `“${WHITE}”`, `“${typeset(WHITE)}”`, `${WHITE}.`, WHITE.replace(' w', '\u00a0w')])
    it(`has both readings and no safe fix: ${text}`, () => {
      assert.deepEqual(fixed('fen', text).slice(0, 2), [BLACK, WHITE]);
      assert.equal(fixedAll('fen', text), text);
    });

  it('names the piece in both titles', () => {
    const [black, white] = problemsIn('fen', typeset(WHITE))[0].fixes();
    assert.match(`${black.title}; ${white.title}`, /black rook on a8; .*white rook on a8$/);
  });

  it('keeps the capital first where the material or the moves speak for it', () => {
    const level = 'R7/5pk1/6p1/8/8/6P1/r4PK1/8 w - - 0 40';
    assert.deepEqual(fixed('fen', typeset(level)).slice(0, 2), [level, `r${level.slice(1)}`]);
    const moves = '18. Rxf8+ Kxf8 19. Rfe1 Ne7 *';
    assert.equal(fixed('pgn', setUp(typeset(WHITE), moves))[0], setUp(WHITE, moves));
  });

  it('has one reading for the only white king, for a figurine and in straight quotes', () => {
    const king = 'K7/8/2k5/8/8/8/8/7R w - - 0 60';
    assert.equal(fixedAll('fen', typeset(king)), king);
    assert.equal(fixedAll('fen', `♖${typeset(WHITE).slice(1)}`), WHITE);
    assert.equal(fixedAll('fen', `"${WHITE}"`), WHITE);
  });

  it('is never left wrong and unflagged by fix-all', () => {
    const fens = playedFens(seeded(3), 300).filter((fen) => /^[a-z]/.test(fen));
    for (const { fen, text } of flaggedPastes(fens, 400, seeded(4))) {
      const result = fixedAll('fen', text);
      assert.ok(result === fen || problemsIn('fen', result).length > 0 || text === `"${result}"`, text);
    }
  });
});
