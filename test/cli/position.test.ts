import assert from 'node:assert/strict';
import { explainCode } from '../../core/ide';
import { fen } from '../support/cli';

const MATE = '6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1';

describe('fen svg', () => {
  it('takes arrows, squares, a caption and a size', () => {
    const { stdout } = fen('.', [
      'svg',
      MATE,
      '--arrows',
      'a1->a8/red',
      '--squares',
      'g8',
      '--caption',
      '<a>',
      '--size',
      '180',
    ]);
    assert.match(stdout, /^<svg [^>]*width="191".*#ffe014.*#b01818.*&#60;a&#62;/s);
  });
  it('names an arrow that it cannot read', () =>
    assert.match(fen('.', ['svg', MATE, '--arrows', 'a9']).stderr, /"a9" is no arrow/));
});

describe('fen explain CODE', () => {
  it("prints the rule's page", () =>
    assert.equal(fen('.', ['explain', 'side/invalid']).stdout, explainCode('side/invalid', '#')));
  it('names the code that may have been meant', () =>
    assert.match(fen('.', ['explain', 'side/invald']).stderr, /did you mean side\/invalid/));
});
