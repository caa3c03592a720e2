import assert from 'node:assert/strict';
import { check, explain, svg } from '../../../core';
import { START, WHOLE } from '../../support/positions';

const BAD = `${START} x KQkq - 0 0`;

describe('the library', () => {
  it('checks a text, with levels and a variant', () => {
    const message = 'The side to move is w or b, in lower case, not "x".';
    assert.deepEqual(check(`\ufeff# One\r\n${BAD}`, { language: 'fen', rules: { fullmove: 'off' } }), [
      { line: 2, column: 45, endLine: 2, endColumn: 46, level: 'error', code: 'side/invalid', message },
    ]);
    assert.deepEqual(check('8/8/8/8/8/8/p7/7N w - -', { language: 'epd', variant: 'antichess' }), []);
  });

  it('finds FENs in any other text', () => {
    for (const language of ['json', 'latex', 'text'] as const)
      assert.equal(check(`{"a": "${BAD}"}\nNo FEN.`, { language }).length, 2);
  });

  it('explains and draws a position', () => {
    const { fields, problems } = explain(WHOLE);
    assert.deepEqual([fields[1].title, fields.length, problems], ['White to move', 9, []]);
    assert.deepEqual([explain('Hello').fields, explain('Hello').problems[0].code], [[], 'record/not-a-fen']);
    assert.match(svg(START, { orientation: 'black' }), /^<svg [^]*<use href="#K" x="135" y="0"/);
  });

  it('explains and draws where moves lead', () => {
    assert.equal(explain('1. e4 e5 2. Nf3').fields[1].title, 'Black to move');
    assert.equal(svg('1. Pf3', { notation: 'nl' }), svg('1. Nf3'));
    assert.deepEqual([explain('1. e5').fields, explain('1. e5').problems[0].code], [[], 'pgn/illegal-move']);
    assert.throws(() => svg('1. e5'), { message: explain('1. e5').problems[0].message });
  });

  it('names a wrong argument', () => {
    const faults: [() => unknown, RegExp][] = [
      [() => check(BAD, undefined as never), /language takes fen, epd, pgn.* not "undefined"/],
      [() => check(7 as never, { language: 'fen' }), /must be a string/],
      [() => check(BAD, { language: 'fen', rules: { castlng: 'off' } }), /did you mean castling/],
      [() => explain(WHOLE, { variant: 'shogi' }), /not "shogi"/],
      [() => svg(WHOLE, null as never), /options must be an object/],
      [() => explain(''), /holds no FEN/],
      [() => svg(BAD), /side to move is w or b/],
      [() => svg(WHOLE, { colors: 'pink' as never }), /not "pink"/],
    ];
    for (const [call, message] of faults) assert.throws(call, message);
  });
});
