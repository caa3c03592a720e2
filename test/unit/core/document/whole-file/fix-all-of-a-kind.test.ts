import assert from 'node:assert/strict';
import { firstFixes, fixBlock } from '../../../../../core/document';
import { ruleCalled } from '../../../../../core/rules';
import { fixed, open } from '../../../../support/marked';
import { setUp } from '../../../../support/pgn';
import { START, WHOLE, fence } from '../../../../support/positions';

/** The text after "Fix all of this kind". */
function afterAll(extension: string, text: string, code: string): string {
  const document = open(extension, text);
  return [...document.blocksIn(0, Infinity)]
    .map((place) => fixBlock(document.container, place.text, place.context, firstFixes([ruleCalled(code)])).text)
    .join('');
}

describe("fixing all of a kind keeps the user's words", () => {
  const gives = (text: string, wanted: string, code = 'record/extra-field', extension = 'fen') =>
    it(JSON.stringify(text), () => assert.equal(afterAll(extension, text, code), wanted));

  gives(`${WHOLE} White to move`, `${WHOLE} # White to move`);
  gives(`${WHOLE} – 1. e4 # best`, `${WHOLE} # – 1. e4 # best`);
  gives(`${WHOLE} 35 bm e4;`, `${WHOLE} bm e4; # 35`);
  gives(`${START} w KQkq - White wins`, `${START} w KQkq - # White wins`);
  gives(`${START} w KQkq - mate in 2`, `${START} w KQkq - # mate in 2`);
  gives(`${START} w KQkq - quick`, `${START} w KQkq - # quick`);
  gives(`${START} w KQkq - 0 mate`, `${START} w KQkq - 0 # mate`, 'fullmove/invalid');
  gives(`${START} w to move KQkq - 0 1`, `${WHOLE} # to move`);
  gives(`${START} w KQkq - - 0 1`, WHOLE);
  gives(fence('fen', `${WHOLE} the start`), fence('fen', `${WHOLE} # the start`), 'record/extra-field', 'md');
  gives(`Puzzle 3: ${WHOLE}`, `${WHOLE} # Puzzle 3`, 'record/stray-text');
  gives(`Puzzle 3: "${WHOLE}"`, `${WHOLE} # Puzzle 3`, 'record/stray-text');
  gives(`FEN: ${WHOLE}`, WHOLE, 'record/stray-text');

  it('where no comment can stand, by leaving them to a single fix', () => {
    const [noted, labelled] = [`${WHOLE} the start`, `Start: ${WHOLE}`].map((value) => setUp(value, '*'));
    assert.equal(afterAll('pgn', noted, 'record/extra-field'), noted);
    assert.equal(afterAll('pgn', labelled, 'record/stray-text'), labelled);
    assert.equal(fixed('pgn', noted)[0], setUp(WHOLE, '*'));
  });

  it('and still offers to remove them', () => assert.equal(fixed('fen', `${WHOLE} the start`)[1], WHOLE));
});
