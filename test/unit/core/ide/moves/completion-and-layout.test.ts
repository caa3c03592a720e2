import assert from 'node:assert/strict';
import { foldsOf, outlineOf, suggestAt, type OutlineEntry } from '../../../../../core/ide';
import { applyEdits } from '../../../../../core/text';
import { placeAt } from '../../../../support/marked';
import { analysePgn, repertoire } from '../../../../support/pgn';
import { fence } from '../../../../support/positions';
import { seeded } from '../../../../support/random-games';
import { formatted } from '../../../../support/recording';

const MATE = '6k1/5ppp/8/8/8/8/8/R3K3 w Q -';

describe('completing a move', () => {
  /** The text after each suggestion that has a board, by its label. */
  function completed(extension: string, marked: string, isAsked = true) {
    const { document, ...place } = placeAt(extension, marked);
    const moves = suggestAt(document.container, place, place.offset, isAsked).filter(({ picture }) => picture);
    return new Map(moves.map((move) => [move.label, applyEdits(place.text, [move])]));
  }

  const OFFERED = [
    ['pgn', '1. e4 e5 2. ‸ *', 'Nf3', '2. Nf3 *'],
    ['pgn', '1. e4 e5 ‸', 'Nf3', 'e5 2. Nf3'],
    ['pgn', '1. e4 ‸', 'e5', 'e4 e5'],
    ['pgn', '1. e4 {a} N‸', 'Nf6', '{a} 1... Nf6'],
    ['pgn', '1.e4 e5 2.N‸c3! Nc6', 'Nf3', '2.Nf3! Nc6'],
    ['pgn', '1. e4 e5 (‸) *', 'c5', '(1... c5)'],
    ['pgn', '1. e4 e5 (1... c5) ‸*', 'Nf3', ') 2. Nf3*'],
    ['pgn', `[FEN "${MATE} 0 30"]\n\n30. Ra7 h6 ‸`, 'Ra8+', 'h6 31. Ra8+'],
    ['pgn', `[FEN "${MATE} 0 30"]\n\n1. Ra7 h6 ‸`, 'Ra8+', 'h6 2. Ra8+'],
    ['pgn', `[FEN "${MATE} 0 1"]\n\n30. Ra7 {a} ‸`, 'h6', '{a} 30... h6'],
    ['md', fence('fen', `${MATE} 0 30\nmoves: 1. Ra7 h6 ‸`), 'Ra8+', 'h6 2. Ra8+'],
    ['md', `${fence('fen', `${MATE} 0 30`)}\n**1. Ra7 h6 ‸**`, 'Ra8+', 'h6 2. Ra8+'],
    ['pgn', '1. e4 e5 2. Sf3 Sc6 3. ‸', 'Lb5', '3. Lb5'],
    ['pgn', '[Variant "Crazyhouse"]\n\n1. e4 d5 2. exd5 Qxd5 3. ‸', '@e4', '3. @e4'],
    ['md', fence('fen', `${MATE}\nmoves: ‸`), 'Ra8#', 'moves: 1. Ra8#'],
    ['md', fence('fen', `${MATE}\nmoves: 1. Ra7 ‸\ncaption: A`), 'h6', 'Ra7 h6'],
    ['md', `**1. e4 e5**\n\n${fence('pgn', '2. ‸')}`, 'Nf3', '2. Nf3'],
    ['md', 'Play **1. e4 e5 2. Nf3 ‸**', 'Nc6', 'Nf3 Nc6**'],
    ['md', '**1. e4 e5**\n\nNow comes **2. B‸**', 'Bc4', '**2. Bc4**'],
    ['epd', `${MATE} bm ‸`, 'Ra8#', 'bm Ra8#'],
    ['epd', `${MATE} bm Ra7 R‸; id "a";`, 'Ra8#', 'bm Ra7 Ra8#; id'],
    ['epd', `${MATE} pv Ra7 ‸`, 'h6', 'pv Ra7 h6'],
    ['fen', `position fen ${MATE} 0 1 moves ‸`, 'e1c1', 'moves e1c1'],
    ['fen', 'position startpos moves e2e4 ‸', 'e7e5', 'e2e4 e7e5'],
  ];
  for (const [extension, marked, label, result] of OFFERED) {
    it(`offers ${label} in ${JSON.stringify(marked)}`, () => {
      const text = completed(extension, marked).get(label);
      assert.ok(text?.includes(result), text);
    });
  }

  const NOWHERE = [
    ...[
      '1. e4 {a ‸}',
      '1. e4 ; a ‸',
      '1. e4 1-0 ‸',
      '[Event "A ‸"]',
      '1. e4 e4 2. ‸',
      '1. e4 e5 2‸',
      '1. e4\n% a ‸',
    ].map((text) => ['pgn', text]),
    ['md', fence('fen', `${MATE}\nmoves: 1. Ra7\ncaption: ‸`)],
    ['md', fence('fen', `${MATE}\nmoves: 1. Ra7\n‸`)],
    ['md', '**1. e4 e5** is ‸'],
    ['md', 'A list:\n\n1. ‸'],
    ['epd', `${MATE} c0 "the bm ‸`],
    ['epd', `${MATE} bm Ra7; ‸`],
  ];
  for (const [extension, marked] of NOWHERE)
    it(`offers none in ${JSON.stringify(marked)}`, () => assert.equal(completed(extension, marked).size, 0));

  it('offers every legal move once, and in Markdown only on request', () => {
    assert.equal(completed('pgn', '1. ‸', false).size, 20);
    assert.equal(completed('md', fence('pgn', '1. e4 ‸'), false).size, 0);
  });
});

describe('the variations of a game', () => {
  const GAME = '1. e4 e5 (1... c5!? 2. Nf3 (2. c3) ()) (1... e6) 2. Nf3 *';
  const names = (entries: OutlineEntry[]): unknown[] =>
    entries.map(({ name, detail, children }) => [name, detail, ...names(children)]);

  it('stand in the outline under the line that they leave', () =>
    assert.deepEqual(names(outlineOf(analysePgn(GAME))[0].children), [
      ['1... c5!?', 'instead of 1... e5', ['2. c3', 'instead of 2. Nf3']],
      ['1... e6', 'instead of 1... e5'],
    ]));

  it('fold', () =>
    assert.deepEqual(
      foldsOf(GAME).map(({ start, end }) => GAME.slice(start, end)),
      [GAME, '(1... c5!? 2. Nf3 (2. c3) ())', '(2. c3)', '()', '(1... e6)'],
    ));

  it('are listed by whole levels in a large game', () => {
    const text = repertoire(seeded(1), 150_000);
    const analysis = analysePgn(text);
    const count = JSON.stringify(outlineOf(analysis)).split('"variation"').length - 1;
    assert.ok(count > 20 && count <= 500 && foldsOf(text).length > 500, `${count}`);
  });
});

describe('formatting a PGN file', () => {
  it('gives each variation its own lines', () =>
    assert.equal(
      formatted(
        '[Event "A"]\r\n\r\n1.e4  e5 ( 1... c5 2. Nf3(2. c3 d5)2... d6 ( 2... e6 ) ) {a\r\n b} 2.\r\nNf3 $1 *\r\n',
      ),
      '[Event "A"]\r\n\r\n1.e4 e5\r\n  (1... c5 2. Nf3\r\n    (2. c3 d5)\r\n  2... d6\r\n    (2... e6))\r\n{a\r\n b} 2. Nf3 $1 *\r\n',
    ));

  it('fills lines to 80 characters, and keeps a number with its move', () => {
    const text = formatted(repertoire(seeded(2), 20_000));
    assert.doesNotMatch(text, /.{81}|\d\.\n/);
    assert.match(text, /.{78}/);
  });

  it('ends a line after a comment that runs to its end', () =>
    assert.equal(formatted('1. e4 (1. d4 ; a\n) ; b\n1... e5 *'), '1. e4\n  (1. d4 ; a\n  )\n; b\n1... e5 *'));

  for (const text of ['1. e4 (1. d4 *', '1. e4 <b>(1. d4)</b> *', '1. e4 (1. d4)\n; fen-ignore-next-line\n1... e4 *'])
    it(`leaves ${JSON.stringify(text)} alone`, () => assert.equal(formatted(text), text));
});
