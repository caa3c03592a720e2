import assert from 'node:assert/strict';
import fc from 'fast-check';
import { LOOK_AHEAD, gameEnd } from '../../../../../core/pgn';
import { splitLines } from '../../../../../core/text';
import { rounds } from '../../../../support/rounds';

/** `|` marks where a game must begin. */
function assertSplit(marked: string) {
  for (const lineEnd of ['\n', '\r\n', '\r']) {
    const wanted = marked.replaceAll('\n', lineEnd).split('|');
    const lines = splitLines(wanted.join(''));
    const games = [];
    for (let from = 0; from < lines.length; from = gameEnd(lines, from)) {
      games.push(lines.slice(from, gameEnd(lines, from)).join(''));
    }
    assert.deepEqual(games, wanted);
  }
}

describe('splitting PGN into games', () => {
  const cases = {
    'a tag after movetext': '[Event "a"]\n\n1. e4 *\n\n\n|[Event "b"]\n1. d4\n|  [White "c"]\n',
    'a byte order mark': '\uFEFF[Event "a"]\n[Site "b"]\n*\n|\uFEFF[Event "b"]\n',
    'remarks above the next game': '[Event "a"]\n*\n; mine\n\n|% one\n; two\n[Event "b"]\n',
    'remarks and comments in the header': '% one\n{ two }\n[Event "a"]\n; three\n[Site "b"]\n\n*\n',
    'headers without moves': '[Event "a"]\n[Site "a"]\n|[Event "b"]\n[Site "b"]\n\n|[Site "c"]\n',
    'a list of FEN tags': '[SetUp "1"]\n[FEN "a"]\n|[FEN "b"]\n',
    'a FEN tag twice above moves': '[Event "a"]\n[FEN "a"]\n[FEN "b"]\n[Site "a"]\n\n*\n|[FEN "c"]\n\n|[FEN "d"]\n*\n',
    'no-break spaces': '[Event "a"]\u00A0\n\u00A0[Site "a"]\n1. e4 *\u00A0\n|1.\u00A0d4\n',
    'a tag that an exporter repeats': '[Event "a"]\n[FEN "b"]\n[ECO "A00"]\n[ECO "A00"]\n\n1. e4 *\n',
    'broken and wrapped tags': '[Event a]\nSite "b"]\n[White "c\nd"]\n[FEN "e"]\n\n*\n|[Event f\n',
    'braces in tags and line comments': '[Event "{"]\n1. e4 ; {\n*\n|[Event "}"]\n',
    'games without tags': '1. e4 1-0\n\n|1. d4 1/2-1/2 {agreed}\n|c4 *\n',
    'a comment after the result': '1. e4 1-0\n{ resigned }\n|[Event "b"]\n',
    'moves on many lines': '1. e4 e5 2. O-O 0-0\n3. d4\n\n4. c4 {1-0\n1. e4}\n',
    'a clock at a line start': '[Event "a"]\n1. e4 {\n[%clk 0:01:00] } e5\n[%clk 0:01:00]\n*\n',
    'a tag quoted in a comment': '1. e4 { see\n[Event "b"]\n} e5 *\n',
    'an unclosed comment': '1. e4 { oops *\n\n|[Event "b"]\n\n1. d4 { fine } *\n',
    'an unclosed comment without tags': '1. e4 { oops *\n\n|1. d4 *\n',
    'an unclosed variation': '1. e4 (1. d4 *\n|1. c4 (\n|[Event "b"]\n',
  };
  for (const [name, marked] of Object.entries(cases)) it(name, () => assertSplit(marked));

  it('advances, and depends on no line beyond the look-ahead', () => {
    const line = fc.constantFrom(
      '[Event "a"]\n',
      '[Site "b"]\n',
      '[FEN "c"]\n',
      '1. e4\n',
      '*\n',
      '{\n',
      '}\n',
      '\n',
      '% x\n',
    );
    const lines = fc.array(fc.oneof(line, fc.constant('\n'), fc.constant('; y\n')), { minLength: 1, size: 'large' });
    const property = fc.property(lines, lines, (text, other) => {
      const end = gameEnd(text, 0);
      assert.ok(end > 0 && end <= text.length);
      if (end + LOOK_AHEAD <= text.length)
        assert.equal(gameEnd([...text.slice(0, end + LOOK_AHEAD), ...other], 0), end);
    });
    fc.assert(property, { seed: 1, numRuns: rounds(1000) });
  });
});
