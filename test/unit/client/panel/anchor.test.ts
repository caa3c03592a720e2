import assert from 'node:assert/strict';
import { anchorAfter, shifted, type TextChange } from '../../../../client/panel/anchor';

const change = (rangeOffset: number, rangeLength: number, text = ''): TextChange => ({
  rangeOffset,
  rangeLength,
  text,
});

describe('an offset', () => {
  it('moves with its character', () => {
    assert.equal(shifted(5, [change(7, 0, 'after'), change(5, 0, 'ab'), change(0, 1)]), 6);
    assert.equal(shifted(5, [change(5, 1, 'xyz')]), 5);
    assert.equal(shifted(5, [change(3, 4), change(0, 0, 'a')]), 4);
  });
});

describe('an anchor in the line "- abc" of "one\\n- abc\\ntwo"', () => {
  const anchor = { offset: 6, line: '- abc', column: 2 };

  it('follows the line when it is moved', () => {
    assert.equal(anchorAfter(anchor, [change(13, 0, '\n- abc'), change(4, 6)]).offset, 10);
    assert.equal(anchorAfter(anchor, [change(3, 6), change(0, 0, '  - abc\n')]).offset, 4);
  });

  it('follows it when it is cut and pasted, but not when it is copied', () => {
    const paste = [change(0, 0, '- abc\n')];
    assert.equal(anchorAfter(anchorAfter(anchor, [change(4, 6)]), paste).offset, 2);
    assert.equal(anchorAfter(anchor, paste).offset, 12);
  });
});
