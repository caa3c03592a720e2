import assert from 'node:assert/strict';
import { pastedDiagram } from '../../../../core/ide';

const MATE = '6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1';
const IN_LINK = MATE.replaceAll(' ', '_');
const fence = (indent = '', body = MATE) => ['```fen', body, '```'].join(`\n${indent}`);

/** The text after a paste at "‸". */
function pasted(marked: string, clipboard = MATE) {
  const start = marked.indexOf('‸');
  const diagram = pastedDiagram(marked.replace('‸', ''), { start, end: start }, clipboard);
  return diagram && marked.replace('‸', diagram);
}

describe('a pasted diagram', () => {
  for (const [marked, expected] of [
    ['‸', fence()],
    ['See ‸ here.', `See \n${fence()}\n here.`],
    ['- ‸', `- ${fence('  ')}`],
    ['10. One‸\n11. Two', `10. One\n    ${fence('    ')}\n11. Two`],
    ['> - One\n>   more‸', `> - One\n>   more\n>   ${fence('>   ')}`],
    ['> ‸Text', `> ${fence('> ')}\n> Text`],
    ['[^a]: Note‸', `[^a]: Note\n    ${fence('    ')}`],
  ])
    it(`stands on lines of its own in ${JSON.stringify(marked)}`, () => assert.equal(pasted(marked), expected));

  for (const marked of [
    '```fen\n‸\n```',
    '> ~~~\n> a‸',
    'A `b‸` c',
    'A `‸` c',
    '    code‸',
    '<!--\n‸\n-->',
    '---\nfen: ‸\n---\n',
    '| a |\n| - |\n| ‸ |',
  ])
    it(`is not offered in ${JSON.stringify(marked)}`, () => assert.equal(pasted(marked), undefined));

  it('takes the FEN of a link, and its variant', () => {
    for (const clipboard of [
      ` ${MATE}\r\n`,
      `https://lichess.org/analysis/standard/${IN_LINK}?color=white`,
      `https://www.chess.com/analysis?fen=${encodeURIComponent(MATE)}&flip=false`,
    ])
      assert.equal(pasted('‸', clipboard), fence());
    assert.equal(pasted('‸', `https://lichess.org/analysis/atomic/${IN_LINK}`), fence('', `${MATE}\nvariant: atomic`));
  });

  it('is not offered if it would drop some of the clipboard', () => {
    for (const clipboard of [`See ${MATE}`, `${MATE} wins`, `${MATE}\n${MATE}`, 'https://lichess.org/study'])
      assert.equal(pasted('‸', clipboard), undefined, clipboard);
  });
});
