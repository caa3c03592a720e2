import assert from 'node:assert/strict';
import { applyEdits } from '../../core/text';
import { check, fixed, fixedAll, problemsIn } from '../support/marked';
import { unmendedPastes } from '../support/pastes';
import { setUp } from '../support/pgn';
import { D4, START, WHOLE, playedFens } from '../support/positions';
import { seeded } from '../support/random-games';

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
    leadsWith(`R5k1/5ppp/8/8/8/8/8/6K1 b – – 1 31`, `R5k1/5ppp/8/8/8/8/8/6K1 b - - 1 31`);
  });

  it('is mended by its first fix in 99 of 100 cases', () => {
    const unmended = unmendedPastes(playedFens(seeded(1), 300), 400, seeded(2));
    assert.ok(unmended.length <= 4, unmended.join('\n'));
  });
});
