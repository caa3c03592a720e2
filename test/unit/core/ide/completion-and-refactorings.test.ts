import assert from 'node:assert/strict';
import { FEN_LINES } from '../../../../core/document';
import { formatBlock, labelsOf, outlineOf, refactoringsOf, suggestAt } from '../../../../core/ide';
import { applyEdits, insert } from '../../../../core/text';
import { placeAt } from '../../../support/marked';
import { D4, START, WHOLE, fence } from '../../../support/positions';

describe('completion', () => {
  const suggestions = (marked: string, extension: string, isAsked = true) => {
    const { document, text, analysis, offset, context } = placeAt(extension, marked);
    return suggestAt(document.container, { text, analysis, context }, offset, isAsked).map((edit) => ({
      ...edit,
      result: applyEdits(text, [edit]),
    }));
  };
  const offers = (marked: string, labels: string, extension = 'fen') =>
    it(JSON.stringify(marked), () =>
      assert.equal(
        suggestions(marked, extension)
          .map(({ label }) => label)
          .join(),
        labels,
      ),
    );

  offers('‸', 'start position,empty board');
  offers('4k3/ppp‸', '5');
  offers('4k3/‸', '8');
  offers('4k3/8‸', '');
  offers(`${START} ‸`, 'w,b');
  offers('r3k3/8/8/8/8/8/8/4K2R w ‸', 'Kq,K,q,-');
  offers(`${D4} b KQkq ‸`, '-,d3');
  offers(`${D4} w KQkq ‸ 0 1`, '-');
  offers(`${START} w KQkq - ‸`, '', 'epd');
  offers(`[FEN "${START} ‸"]`, 'w,b', 'pgn');
  offers('[FEN "‸"]', 'start position,empty board', 'pgn');
  offers(
    fence('fen', `${START}\nor‸`),
    'start position,empty board,fen:,moves:,diagram:,orientation:,arrows:,squares:,caption:,size:,ply:,variant:,notation:,strict:',
    'md',
  );
  offers(fence('fen', `${START}\norientation: ‸`), 'white,black', 'md');
  offers('k7/8/8/8/8/8/8/R3K3 ‸', 'b');
  offers(fence('chess', 'fen: ‸'), 'start position,empty board', 'md');
  offers(fence('chess', '‸'), '', 'md');
  offers('Some pro‸se', '', 'md');

  it('grows a last digit instead of adding one', () => assert.equal(suggestions('4k3/p2‸', 'fen')[0].result, '4k3/p7'));
  it('does not pop up in prose', () => assert.deepEqual(suggestions(`${START} ‸`, 'md', false), []));
});

describe('refactorings', () => {
  const rewrites = (title: string, before: string, after: string, extension = 'fen') =>
    it(`${title}: ${before}`, () => {
      const [record] = placeAt(extension, `‸${before}`).analysis.records;
      const { edits } = refactoringsOf(record, []).find((fix) => fix.title.startsWith(title))!;
      assert.equal(applyEdits(before, edits), after);
    });
  rewrites('Swap', `${D4} b KQk d3 0 1`, 'rnbqkbnr/ppp1pppp/8/3p4/8/8/PPPPPPPP/RNBQKBNR w Kkq d6 0 1');
  rewrites('Swap', '4k3/8/8/8/8/8/8/Q~3K3[Nr] b - - 3 2', 'q~3k3/8/8/8/8/8/8/4K3[Rn] w - - 3 3');
  rewrites('Swap', `${WHOLE} +2+0`, `${START} b KQkq - 0 1 +0+2`);
  rewrites('Mirror', '4k3/8/8/8/1P6/8/8/4K2R b K b3 0 9', '3k4/8/8/8/6P1/8/8/R2K4 b - g3 0 9');
  rewrites('Mirror', '4k3/8/8/8/8/8/8/1RK5 w B - 0 9', '3k4/8/8/8/8/8/8/5KR1 w G - 0 9');
  rewrites('Convert to Shredder', WHOLE, `${START} w HAha - 0 1`);
  rewrites('Convert to X-FEN', '1rk3rr/8/8/8/8/8/8/1RK3R1 w GBgb - 0 9', '1rk3rr/8/8/8/8/8/8/1RK3R1 w KQgq - 0 9');
  rewrites('Complete', START, WHOLE, 'md');

  it('do not move the men away from under their moves', () => {
    for (const [extension, text] of [
      ['epd', `${WHOLE} bm e4;`],
      ['pgn', `[FEN "${WHOLE}"]\n\n1. e4 *`],
    ]) {
      const { records, games } = placeAt(extension, `‸${text}`).analysis;
      assert.deepEqual(
        refactoringsOf(records[0], games).map(({ title }) => title),
        ['Convert to Shredder-FEN: HAha'],
      );
    }
  });

  it('leave a broken FEN alone', () =>
    assert.deepEqual(refactoringsOf(placeAt('fen', `‸${START} x`).analysis.records[0], []), []));
});

describe('writing aids', () => {
  it('label ranks and fields', () => {
    const { text, analysis } = placeAt('fen', '‸k7/8/8/8/8/8/8/K7 w - - 0 1');
    const labels = labelsOf(analysis.records[0], { ranks: true, fields: true });
    assert.equal(
      applyEdits(
        text,
        labels.map((label) => insert(label.offset, label.text)),
      ),
      '8:k7/7:8/6:8/5:8/4:8/3:8/2:8/1:K7 side:w castle:- ep:- clock:0 move:1',
    );
  });

  it('format only white space', () => {
    const { text, context } = placeAt('fen', `‸\ufeff  ${START}\tw  KQkq - 0 1 c0 "a  b";  \r\n`);
    assert.equal(applyEdits(text, formatBlock(FEN_LINES, text, context)), `\ufeff${WHOLE} c0 "a  b";\r\n`);
  });

  it('name positions in the outline', () => {
    const names = [`${WHOLE} id "Test 1";`, `${WHOLE} # Start`, `${START} w KQkq - 4 3`, 'prose'].flatMap((line) =>
      outlineOf(placeAt('fen', `‸${line}`).analysis).map(({ name }) => name),
    );
    assert.deepEqual(names, ['Test 1', 'Start', 'White to move, move 3']);
  });
});
