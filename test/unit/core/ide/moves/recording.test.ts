import assert from 'node:assert/strict';
import { focusAt, moveRefactorings, recordingAt, type Focus, type MoveGesture } from '../../../../../core/ide';
import { placeAt, problemsIn } from '../../../../support/marked';
import { setUp } from '../../../../support/pgn';
import { fence } from '../../../../support/positions';
import { afterGesture, afterGestures } from '../../../../support/recording';

const MATE = '6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1';
const [DELETE, PROMOTE] = [{ kind: 'delete' }, { kind: 'promote' }] as const;

/** Each row is a text, what is done, and the result. */
function table(extension: string, rows: [string, MoveGesture | string, string][]) {
  for (const [before, gesture, after] of rows) {
    it(`${JSON.stringify(before)} becomes ${JSON.stringify(after)}`, () => {
      const gestures = typeof gesture === 'string' ? gesture.split(' ') : [gesture];
      assert.equal(afterGestures(extension, before, ...gestures), after);
      const codes = (text: string) => problemsIn(extension, text.replace('‸', '')).map(({ rule }) => rule.code);
      assert.deepEqual(codes(after), codes(before));
    });
  }
}

describe('recording a move', () => {
  describe('in a PGN game', () =>
    table('pgn', [
      ['1. e4‸ *', 'e5 Nf3', '1. e4 e5 2. Nf3‸ *'],
      ['1.e‸4! *', 'e5 Nf3', '1.e4! e5 2.Nf3‸ *'],
      ['1. e4‸ {[%clk 0:05:00]} $14\r\n1-0\r\n', 'e5', '1. e4 {[%clk 0:05:00]} $14 1... e5‸\r\n1-0\r\n'],
      ['1. e4‸ ; best\r\n*', 'e5', '1. e4 ; best\r\n1... e5‸\r\n*'],
      ['1. e4‸ (1. d4) *', 'e5', '1. e4 (1. d4) 1... e5‸ *'],
      ['1. e4 e5‸ 2.', 'Nf3', '1. e4 e5 2. Nf3‸'],
      ['1. e4‸ e5 (1... c5) *', 'e5', '1. e4 e5‸ (1... c5) *'],
      ['1. e4‸ e5 (1... c5) *', 'c5 Nf3', '1. e4 e5 (1... c5 2. Nf3‸) *'],
      ['1. e4‸ e5 {a} (1... c5) 2. Nf3 *', 'e6', '1. e4 e5 {a} (1... c5) (1... e6‸) 2. Nf3 *'],
      ['‸1. e4 e5 *', 'd4', '1. e4 (1. d4‸) 1... e5 *'],
      ['‸', 'e4 e5', '1. e4 e5‸ *'],
      ['% A note\n{a}‸\n', 'e4', '% A note\n{a}\n1. e4‸ *\n'],
      ['‸*\n', 'e4', '1. e4‸ *\n'],
      ['[Event "A"]‸\n\n{a} *\n', 'e4', '[Event "A"]\n\n{a} 1. e4‸ *\n'],
      ['[Event "A"]‸\n\n[Event "B"]\n', 'e4', '[Event "A"]\n\n1. e4‸ *\n\n[Event "B"]\n'],
      ['1. e4 e5 2. Sf3 Sc6‸ *', 'Bb5', '1. e4 e5 2. Sf3 Sc6 3. Lb5‸ *'],
      ['1. ♘f3‸ *', 'Nf6', '1. ♘f3 ♘f6‸ *'],
      ['1. Nf3 d5 2. g3 c5 3. Bg2 e6‸ 4. 0-0 *', 'e1g1', '1. Nf3 d5 2. g3 c5 3. Bg2 e6 4. 0-0‸ *'],
      [setUp(MATE.replace(/1$/, '30'), '1. Ra7‸ *'), 'h6 Rb7', setUp(MATE.replace(/1$/, '30'), '1. Ra7 h6 2. Rb7‸ *')],
    ]));

  describe('that mates', () =>
    table('pgn', [
      ['[Result "*"]\n\n1. f3 e5 2. g4‸ *', 'Qh4', '[Result "0-1"]\n\n1. f3 e5 2. g4 Qh4#‸ 0-1'],
      ['[Result "?"]\n\n1. f3 e5 2. g4‸', 'Qh4', '[Result "0-1"]\n\n1. f3 e5 2. g4 Qh4#‸'],
      ['1. f3 e5 2. g4‸ d5 *', 'Qh4', '1. f3 e5 2. g4 d5 (2... Qh4#‸) *'],
      [setUp(MATE, '‸*'), 'Ra8', setUp(MATE, '1. Ra8#‸ 1-0')],
    ]));

  it('corrects a result that the mate contradicts', () =>
    assert.equal(afterGesture('pgn', '1. f3 e5 2. g4‸ 1-0', 'Qh4'), '1. f3 e5 2. g4 Qh4#‸ 0-1'));

  describe('in Markdown', () =>
    table('md', [
      [fence('fen', `${MATE}‸\ncaption: A`), 'Ra7 h6', fence('fen', `${MATE}\nmoves: 1. Ra7 h6‸\ncaption: A`)],
      [fence('fen', `${MATE}‸\nmoves: "1. Ra7"`), 'Ra6', fence('fen', `${MATE}\nmoves: "1. Ra7 (1. Ra6‸)"`)],
      [fence('fen', `${MATE}‸\nnotation: de`), 'Ra7', fence('fen', `${MATE}\nmoves: 1. Ta7‸\nnotation: de`)],
      [`> \`\`\`fen\n> ${MATE}‸\n> \`\`\``, 'Ra7', `> \`\`\`fen\n> ${MATE}\n> moves: 1. Ra7‸\n> \`\`\``],
      [fence('fen', `${MATE}‸\nmoves: `), 'Ra7', fence('fen', `${MATE}\nmoves: 1. Ra7‸`)],
      [fence('fen', `${MATE}\nmoves: 1. Ra7‸ ; a`), 'h6', fence('fen', `${MATE}\nmoves: 1. Ra7 ; a\n  1... h6‸`)],
      [`${fence('fen', MATE)}\n${fence('pgn', '‸')}`, 'Ra7', `${fence('fen', MATE)}\n${fence('pgn', '1. Ra7‸')}`],
      [`**1. e4 e5**\n\n${fence('pgn', '‸')}`, 'f4', `**1. e4 e5**\n\n${fence('pgn', '2. f4‸')}`],
      [
        `**1. e4 e5**\n\n${fence('pgn', 'diagram: start\n‸')}`,
        'f4',
        `**1. e4 e5**\n\n${fence('pgn', 'diagram: start\n1. f4‸')}`,
      ],
      [fence('pgn', '[Event "A"]‸'), 'e4 e5', fence('pgn', '[Event "A"]\n\n1. e4 e5‸')],
      [`**1. e4 e5**\n\n# B\n\n${fence('pgn', '‸')}`, 'f4', `**1. e4 e5**\n\n# B\n\n${fence('pgn', '1. f4‸')}`],
      [fence('pgn', '‸'), 'e4 e5', fence('pgn', '1. e4 e5‸')],
      [fence('pgn', 'notation: de\n‸'), 'Nf3', fence('pgn', 'notation: de\n1. Sf3‸')],
      [`**1. Sf3 Sf6**\n\n${fence('pgn', '‸')}`, 'Nc3', `**1. Sf3 Sf6**\n\n${fence('pgn', '2. Sc3‸')}`],
      [fence('pgn', `fen: ${MATE}‸`), 'Ra7', fence('pgn', `fen: ${MATE}\n1. Ra7‸`)],
      ['After **1. e4 e5‸**, both attack.', 'Nf3 Nc6', 'After **1. e4 e5 2. Nf3 Nc6‸**, both attack.'],
      ['Try 1.e4 e5 2.Sf3‸! ± today.', 'Nc6 Bb5', 'Try 1.e4 e5 2.Sf3! ± Sc6 3.Lb5‸ today.'],
      ['**1. e4 e5‸**\n\nThen **2. Nf3**', 'Nf3 Nc6', '**1. e4 e5**\n\nThen **2. Nf3 Nc6‸**'],
    ]));

  const REFUSED: [string, string, string, RegExp][] = [
    ['fen', `${MATE}‸`, 'Ra7', /^Moves can be recorded in a PGN game/],
    ['epd', `${MATE} bm Ra‸7;`, 'h6', /^Moves can be recorded/],
    ['md', fence('chess', `fen: ${MATE}‸`), 'Ra7', /^Moves can be recorded/],
    ['md', '**1. e4‸ e5 2. Nf3**', 'c5', /only at the end of a line/],
    ['md', '**1. e4 e5‸**\n\nThen **2. Nf3**', 'f4', /goes on with 2\. Nf3 in line 3/],
    ['md', fence('fen', `${MATE}\nmoves: [Ra‸7]`), 'h6', /YAML/],
    ['pgn', '1. e4‸ e4 *', 'e5', /"e4" comes next in the text, and cannot be played/],
    ['pgn', '1. e4‸ e5 (1... c5 *', 'e6', /bracket is unmatched/],
    ['pgn', '1. e4‸ e5 {open *', 'e6', /bracket is unmatched/],
    ['pgn', '1. d4‸ d5 2. e4e5 *', 'e6', /cannot be edited/],
  ];
  for (const [extension, text, move, reason] of REFUSED)
    it(`is refused in ${JSON.stringify(text)}`, () => assert.match(afterGesture(extension, text, move), reason));

  it('is not offered in a game whose text is not understood', () => {
    const { analysis, text, offset } = placeAt('pgn', '1. e4‸ e5 (1... c5 *');
    const { refusal, possible } = recordingAt(text, focusAt(analysis, text, offset) as Focus);
    assert.match(refusal!, /bracket is unmatched/);
    assert.deepEqual(possible, ['assess']);
  });

  it('is refused if it is not legal', () =>
    assert.match(afterGesture('pgn', '1. e4‸ *', { kind: 'record', move: { from: 0, to: 63 } }), /not legal/));
});

describe('deleting from a move on', () =>
  table('pgn', [
    ['1. e4 {a} 1... e5‸ {b} 2. Nf3 (2. f4) 1-0', DELETE, '1. e4‸ {a} 1-0'],
    ['1. e4 ; a\n1... e5‸ *', DELETE, '1. e4‸ ; a\n *'],
    ['[Event "A"]\n\n{a} 1. e4‸ e5 *', DELETE, '‸[Event "A"]\n\n{a} *'],
    ['1. e4 e5 (1... c5‸ 2. Nf3) (1... e6) 2. Nf3 *', DELETE, '1. e4‸ e5 (1... e6) 2. Nf3 *'],
    ['1. e4 e5‸ (1... c5 2. Nf3) (1... e6) 2. f4 *', DELETE, '1. e4‸ c5 (1... e6) 2. Nf3 *'],
    ['1. e4‸ (1. d4 d5) (1. c4) 1... e5 *', DELETE, '‸1. d4 (1. c4) 1... d5 *'],
    ['1. e4 (1. d4‸ (1. c4) 1... d5) *', DELETE, '‸1. e4 (1. c4) *'],
  ]));

describe('promoting a variation', () => {
  table('pgn', [
    ['1. e4 e5 (1... c5‸ 2. Nf3) 2. f4 *', PROMOTE, '1. e4 c5‸ (1... e5 2. f4) 2. Nf3 *'],
    ['1. e4 (1. d4 d5‸ {a}) 1... e5 1-0', PROMOTE, '1. d4 (1. e4 e5) 1... d5‸ {a} 1-0'],
    ['1. e4! {a} (1. c4) {b} (1. d4‸) {c} 1... e5 *', PROMOTE, '1. d4‸ (1. c4) (1. e4! {a} {b} {c} 1... e5) *'],
    ['1. e4 e5 ({Or} 1... c5‸) *', PROMOTE, '1. e4 {Or} 1... c5‸ (1... e5) *'],
    ['1. e4 (1. d4 d5 (1... f5‸)) *', PROMOTE, '1. e4 (1. d4 f5‸ (1... d5)) *'],
    ['1. e4 ; a\n(1. d4‸) *', PROMOTE, '1. d4‸\n(1. e4 ; a\n) *'],
  ]);
  table('md', [
    ['> ```pgn\n> 1. e4 (1. d4‸\n> d5) 1... e5\n> ```', PROMOTE, '> ```pgn\n> 1. d4‸ (1. e4 e5)\n> 1... d5\n> ```'],
  ]);
  it('is refused in the main line', () => assert.match(afterGesture('pgn', '1. e4‸ *', PROMOTE), /in a variation/));
});

describe('annotating a move', () => {
  table('pgn', [
    ['1. e4‸ e5 *', { kind: 'assess', sign: '!?' }, '1. e4‸!? e5 *'],
    ['1. e4‸?! $14 *', { kind: 'assess', sign: '!' }, '1. e4‸! $14 *'],
    ['1. e4‸ $2 $14 *', { kind: 'assess', sign: '!!' }, '1. e4‸ $3 $14 *'],
    ['1. e4‸⁉ *', { kind: 'assess', sign: '!?' }, '1. e4‸ *'],
    ['1. e4‸! e5 *', { kind: 'comment', text: ' Best  by\ntest' }, '1. e4‸! {Best by test} 1... e5 *'],
    ['1. e4‸ {[%clk 0:01]} (1. d4) *', { kind: 'comment', text: 'a' }, '1. e4‸ {[%clk 0:01]} {a} (1. d4) *'],
    ['[Event "A"]‸\n\n1. e4 *', { kind: 'comment', text: 'a' }, '[Event "A"]\n\n‸{a} 1. e4 *'],
  ]);
  table('md', [
    ['**1. e4 e5‸**', { kind: 'assess', sign: '?' }, '**1. e4 e5‸?**'],
    [
      fence('fen', `${MATE}\nmoves: 1. Ra7‸ # a`),
      { kind: 'comment', text: 'b #2' },
      fence('fen', `${MATE}\nmoves: 1. Ra7‸ {b #2} # a`),
    ],
  ]);

  table('pgn', [
    [
      '1. e4‸ {Best by\ntest, [%clk 0:01] he said} *',
      { kind: 'comment', text: 'Best by test, Fischer said' },
      '1. e4‸ {Best by\ntest, [%clk 0:01] Fischer said} *',
    ],
    ['1. e4‸ {a [%clk 0:01] b} *', { kind: 'comment', text: 'c' }, '1. e4‸ {c [%clk 0:01]} *'],
    ['1. e4‸ {a a} *', { kind: 'comment', text: 'a' }, '1. e4‸ {a} *'],
    ['1. e4‸ {a} {b} *', { kind: 'comment', text: '' }, '1. e4‸ {b} *'],
    ['1. e4 ({a} 1. d4‸) *', { kind: 'comment', text: 'a b' }, '1. e4 ({a b} 1. d4‸) *'],
  ]);

  it('is refused if the comment would end early', () => {
    assert.match(afterGesture('pgn', '1. e4‸ *', { kind: 'comment', text: 'a}' }), /cannot hold \}/);
    const quoted = fence('fen', `${MATE}\nmoves: "1. Ra7‸"`);
    assert.match(afterGesture('md', quoted, { kind: 'comment', text: '"a"' }), /cannot hold "/);
  });
});

describe('the refactorings on a move', () => {
  function titles(extension: string, marked: string) {
    const place = placeAt(extension, marked);
    const focus = focusAt(place.analysis, place.text, place.offset);
    return moveRefactorings(place.document, place, focus as never).map(({ title }) => title);
  }

  it('are those that are possible there', () => {
    assert.deepEqual(
      titles('pgn', '1. e4 (1. d‸4?) *').filter((title) => !/[!?]{2}/.test(title)),
      [
        'Promote this variation',
        'Add a comment on 1. d4',
        'Mark as 1. d4!',
        'Take the ? from 1. d4',
        'Delete from 1. d4 on',
      ],
    );
    assert.equal(titles('md', '**1. e4 e‸5**')[0], 'Mark as 1... e5!');
    assert.deepEqual(titles('epd', `${MATE} bm R‸a8#;`), []);
  });
});

describe('the result and PlyCount follow the main line', () => {
  const game = (result: string, plies: number, moves: string) =>
    `[Result "${result}"]\n[PlyCount "${plies}"]\n\n${moves} ${result}`;
  const BEFORE_STALEMATE = '7k/8/5K2/6Q1/8/8/8/8 w - - 0 1';
  table('pgn', [
    [game('*', 3, '1. f3 e5 2. g4‸'), 'Qh4#', game('0-1', 4, '1. f3 e5 2. g4 Qh4#‸')],
    [game('0-1', 4, '1. f3 e5 2. g4 Qh4#‸'), DELETE, game('*', 3, '1. f3 e5 2. g4‸')],
    [game('0-1', 4, '1. f3 e5 2. g4 (2. e4‸) 2... Qh4#'), PROMOTE, game('*', 3, '1. f3 e5 2. e4‸ (2. g4 Qh4#)')],
    [game('*', 4, '1. f3 e5 2. g4 d5 (2... Qh4#‸)'), PROMOTE, game('0-1', 4, '1. f3 e5 2. g4 Qh4#‸ (2... d5)')],
    [game('1-0', 2, '1. e4 e5‸'), DELETE, game('1-0', 1, '1. e4‸')],
    [game('*', 4, '1. f3 e5 2. g4‸ d5'), 'Qh4#', game('*', 4, '1. f3 e5 2. g4 d5 (2... Qh4#‸)')],
    [
      `[SetUp "1"]\n[FEN "${BEFORE_STALEMATE}"]‸\n`,
      'Qg6',
      `[SetUp "1"]\n[FEN "${BEFORE_STALEMATE}"]\n\n1. Qg6‸ 1/2-1/2\n`,
    ],
  ]);
});
