import assert from 'node:assert/strict';
import { Chess } from 'chessops/chess';
import { parsePgn } from 'chessops/pgn';
import { check as checkText } from '../../../../core';
import { gameAt } from '../../../../core/document';
import { hoverAt, suggestAt, translationsOf } from '../../../../core/ide';
import { NOTATIONS } from '../../../../core/pgn';
import { applyEdits } from '../../../../core/text';
import { check, editsOf, fixed, fixedAll, placeAt, problemsIn } from '../../../support/marked';
import { randomMovetext, repertoire, setUp } from '../../../support/pgn';
import { START, fence } from '../../../support/positions';
import { seeded } from '../../../support/random-games';
import { rounds } from '../../../support/rounds';
import { Typist } from '../../../support/typist';

/** King, queen, rook, bishop and knight, written out apart from the product's table. */
const LETTERS: Record<string, string> = {
  ...{ en: 'K Q R B N', de: 'K D T L S', nl: 'K D T L P', fr: 'R D T F C', es: 'R D T A C', it: 'R D T A C' },
  ...{ pt: 'R D T B C', pl: 'K H W G S', cs: 'K D V S J', hu: 'K V B F H', tr: 'Ş V K F A', ru: 'Кр Ф Л С К' },
  ...{ sv: 'K D T L S', da: 'K D T L S', no: 'K D T L S', fi: 'K D T L R', is: 'K D H B R' },
  ...{ ro: 'R D T N C', et: 'K L V O R' },
};
const written = (english: string, letters: string) =>
  english.replace(/[KQRBN]/g, (letter) => letters.split(' ')['KQRBN'.indexOf(letter)]);

const EITHER = '8/8/8/4k3/8/8/3K4/R7 w - - 0 1';
const moves = (text: string) => fence('pgn', text);
const puzzle = (text: string, position = EITHER) => fence('fen', `fen: ${position}\nmoves: ${text}`);

function gameIn(extension: string, marked: string) {
  const place = placeAt(extension, marked);
  return { ...place, game: gameAt(place.analysis, place.offset)! };
}

const sansIn = (extension: string, marked: string) =>
  gameIn(extension, marked)
    .game.moves.map(({ san }) => san)
    .join(' ');

describe('random games', () => {
  it('cover every language', () =>
    assert.deepEqual(NOTATIONS.map(({ code }) => code).sort(), Object.keys(LETTERS).sort()));

  for (const [index, [code, letters]] of Object.entries(LETTERS).entries()) {
    it(`are read back from ${code}, and converted to English`, () => {
      const random = seeded(100 + index);
      for (let round = 0; round < rounds(20); round++) {
        const english =
          round % 2
            ? repertoire(random, 1500).replace(/^.*\n\n|\{.*?\}/g, '')
            : `${randomMovetext(Chess.default(), random, 200)}*\n`;
        const own = written(english, letters);
        const expected = english.match(/[a-hKQRBNO]\S*/g)!.join(' ');
        assert.equal(sansIn('md', moves(`‸${own}`)), expected);
        check('md', moves(own));
        assert.equal(problemsIn('pgn', own).length, Number(code !== 'en'));
        assert.equal(fixedAll('pgn', own), english);
        assert.equal(parsePgn(english).length, 1);
      }
    });

    it(`are read back from ${code} if it is named, however short they are`, () => {
      const random = seeded(200 + index);
      for (let round = 0; round < rounds(100); round++) {
        const english = randomMovetext(Chess.default(), random, 1 + (round % 8));
        const text = moves(`notation: ${code}\n‸${written(english, letters)}`);
        assert.equal(sansIn('md', text), english.match(/[a-hKQRBNO]\S*/g)!.join(' '));
      }
    });
  }
});

describe("a game's language", () => {
  const reads = (name: string, marked: string, expected: string) =>
    it(name, () => {
      assert.equal(sansIn('md', marked), expected);
      check('md', marked.replace('‸', ''));
    });
  reads('is English if that plays as far', puzzle('1. R‸d1'), 'Rd1');
  reads('also in French prose', `---\nlang: fr\n---\n\n${puzzle('1. R‸d1')}`, 'Rd1');
  reads('is lang where English fails', `---\nlang: fr\n---\n\n${puzzle('1. R‸d3 Rd5')}`, 'Kd3 Kd5');
  reads('is shown by a letter that English lacks', puzzle('1. R‸d1 Rf4 2. Ta2'), 'Kd1 Kf4 Ra2');
  reads('may be Romanian', moves('1. e4 e5 2. Cf3 Cc6 3. N‸b5'), 'e4 e5 Nf3 Nc6 Bb5');
  reads('or Estonian', moves('1. e4 e5 2. Rf3 Rc6 3. O‸c4 Oc5 4. O-O'), 'e4 e5 Nf3 Nc6 Bc4 Bc5 O-O');
  reads('is that of the file for a short line', `${moves('1. e4 e5 2. Cf3 Cc6')}\n${puzzle('1. R‸d1')}`, 'Kd1');
  reads('also if that stands below it', `${puzzle('1. R‸d1')}\nAprès 1. Cf3 Cf6.`, 'Kd1');
  reads('but English moves may be quoted', `${moves('1. Sf3 Sf6 2. Sc3')}\n${moves('1. N‸f3')}`, 'Nf3');
  reads('as may others', `${moves('1. Nf3 Nf6 2. Nc3')}\n${moves('1. S‸f3 Sf6')}`, 'Nf3 Nf6');
  reads('is named by a comment', `<!-- fen-notation: fr -->\n\n${puzzle('1. R‸d1')}`, 'Kd1');
  reads('or a key, which wins', `<!-- fen-notation: fr -->\n\n${puzzle('1. R‸d1\nnotation: en')}`, 'Rd1');
  reads('or by none again', `<!-- fen-notation: fr -->\n\n${puzzle('1. R‸d1\nnotation: auto')}`, 'Rd1');
  reads('follows lang among others', `---\nlang: cs-CZ\n---\n\n${moves('1. e4 e5 2. S‸e2')}`, 'e4 e5 Be2');
  reads('has P for a knight beside bare pawn moves', moves('1. e4 e5 2. P‸f3'), 'e4 e5 Nf3');
  reads('also in an English file', `${moves('1. Nf3 Nf6')}\n${moves('1. e4 e5 2. P‸f3')}`, 'e4 e5 Nf3');
  reads('but for a pawn if all have it', moves('1. Pe4 Pe5 2. P‸f3'), 'e4 e5 f3');
  reads('reaches the fence that continues it', `${moves('1. e4 e5 2. Sf3')}\n${moves('2... S‸c6')}`, 'Nc6');
  reads('covers promotions', puzzle('1. a‸8=D h1T 2. b8(S)', '8/PP6/8/4k3/8/8/3K3p/8 w - - 0 1'), 'a8=Q h1=R b8=N');
  reads('and long moves', moves('1. S‸g1-f3 d7-d5 2. Sf3e5'), 'Nf3 d5 Ne5');
  reads('and figurines among letters', moves('1. ♘‸f3 Sf6 2. Sc3'), 'Nf3 Nf6 Nc3');
  reads(
    'takes Russian as it is typed',
    moves('1. е‸4 е5 2. Кf3 Kc6 3. Cс4 Kpe7 4. С:f7'),
    'e4 e5 Nf3 Nc6 Bc4 Ke7 Bxf7',
  );
  reads('and Turkish', moves('1. e‸4 e5 2. Şe2 Se7 3. S\u0327e3'), 'e4 e5 Ke2 Ke7 Ke3');

  it('is English where only other pieces could make the moves, and the error offers the languages that fit', () => {
    const [found] = check('md', puzzle('1. «Rd3» Rd5'), 'pgn/illegal-move');
    assert.match(found.message, /If the letters are French, Spanish, Italian, Portuguese or Romanian, name/);
    assert.ok(fixed('md', puzzle('1. Rd3 Rd5')).includes(puzzle('1. Rd3 Rd5').replace('moves', 'notation: fr\nmoves')));
    assert.doesNotMatch(check('md', puzzle('1. «Rd3» Rd1'), 'pgn/illegal-move')[0].message, /French/);
    const game = setUp(EITHER, '1. Rd3 Rd5 *');
    assert.equal(fixedAll('pgn', game), game);
    assert.ok(fixed('pgn', `${game}\n${game}`).includes(`% fen-notation: fr\n${game}\n% fen-notation: auto\n${game}`));
  });

  it('never changes within a line of play', () => {
    check('md', `${moves('1. e4 e5 2. Nf3 Nc6 3. Nc3')}\n${moves('3... «Sf6» 4. Lb5')}`, 'pgn/unreadable-move');
    const opening = moves('notation: fr\n1. e4 e5 2. Cf3');
    assert.equal(sansIn('md', `${opening}\n${moves('2... R‸e7')}`), 'Ke7');
    check(
      'md',
      `${moves('1. d4 d5 2. Cf3 Cf6 3. Cc3 Cc6')}\n**1. e4 e5 2. Nf3 Nc6**\n\n**3. «Re2»**`,
      'pgn/move-in-prose',
    );
  });

  it('is not changed by one odd letter', () => {
    check('md', moves('1. e4 e5 2. «Sf3» Nc6 3. Bb5'), 'pgn/unreadable-move');
    check('md', `${moves('1. Nf3 Nf6')}\n${moves('1. «Hf3»')}`, 'pgn/unreadable-move');
    check('pgn', '1. e4 e5 2. Nf3 «Cc6» *', 'pgn/unreadable-move');
    assert.equal(
      fixed('md', `${moves('1. Nf3 Cc6')}\n${moves('2. e4')}`)[0],
      `${moves('1. Nf3 Nc6')}\n${moves('2. e4')}`,
    );
    check('md', puzzle('1. «Rd3»'), 'pgn/illegal-move');
    const [found] = check('md', moves('1. e4 e5 2. «Nf3» Sc6 3. Lb5'), 'pgn/unreadable-move');
    assert.equal(found.message, "Nf3 has an English piece letter, but the game's are German. Write Sf3.");
  });

  it('holds strictly once it is named in Markdown', () => {
    check('md', moves('notation: de\n1. «Nf3»'), 'pgn/unreadable-move');
    check('md', moves('notation: en\n1. e4 e5 2. «Sf3» Sf6'), 'pgn/unreadable-move');
  });

  it('gets a note if two readings differ, whose fixes name one', () => {
    const [found] = check('md', moves('1. e4 e5 2. «Se2»'), 'pgn/ambiguous-letters');
    assert.match(found.message, /^Se2 means Ne2 in German and Be2 in Czech/);
    assert.deepEqual(
      fixed('md', moves('1. e4 e5 2. Se2')),
      ['de', 'cs'].map((code) => moves(`notation: ${code}\n1. e4 e5 2. Se2`)),
    );
    assert.equal(fixed('md', '> ```pgn\r\n> 1. Pf3\r\n> ```')[1], '> ```pgn\r\n> notation: nl\r\n> 1. Pf3\r\n> ```');
    assert.equal(fixed('md', puzzle('1. Pf3', `${START} w KQkq - 0 1`))[1].split('\n')[2], 'notation: nl');
    assert.equal(fixed('pgn', '1. Pf3 *')[1], '% fen-notation: nl\n1. Pf3 *');
  });

  it('must be a known one', () => {
    check('md', '<!-- fen-notation: «german» -->', 'file/unknown-notation');
    check('md', moves('notation: «xx»\n1. e4'), 'file/unknown-notation');
    assert.throws(() => checkText('', { language: 'pgn', notation: 'xx' }), /the notation is auto, en, de/);
  });

  it('is an option of the library', () =>
    assert.deepEqual(checkText(puzzle('1. Rd3'), { language: 'markdown', notation: 'fr' }), []));
});

describe('a game with other letters in a PGN file', () => {
  it('gets one error, and one fix for all but its comments', () => {
    const text = '1. e4 e5 2. «Cf3» {Cf3!} (2. Fc4 Cf6) Cc6 3. Fb5 *';
    assert.match(check('pgn', text, 'pgn/foreign-letters')[0].message, /French piece letters.* Cf3 is Nf3/);
    assert.deepEqual(fixed('pgn', text.replace(/[«»]/g, '')), ['1. e4 e5 2. Nf3 {Cf3!} (2. Bc4 Nf6) Nc6 3. Bb5 *']);
  });

  it('is converted beyond a move that fails, but not unasked', () => {
    const text = '1. e4 e5 2. Sf3 Sc6 3. Lb6 Sf6 *';
    check('pgn', text.replace('Sf3', '«Sf3»').replace('Lb6', '«Lb6»'), 'pgn/foreign-letters', 'pgn/illegal-move');
    assert.deepEqual(fixed('pgn', text), ['1. e4 e5 2. Nf3 Nc6 3. Bb6 Nf6 *']);
    assert.equal(fixedAll('pgn', text), text);
  });

  it('is not converted unasked for one letter, or with two readings', () => {
    for (const text of [
      '1. Sf3 *',
      '1. e4 e5 2. Se2 Se7 *',
      '1. e4 e6 2. Le2 c5 3. Rf3 Rc6 *',
      `% fen-notation: fr\n${setUp(EITHER, '1. Rd1 *')}`,
    ])
      assert.equal(fixedAll('pgn', text), text);
    assert.deepEqual(fixed('pgn', '1. e4 e5 2. Se2 Se7 *'), ['1. e4 e5 2. Ne2 Ne7 *', '1. e4 e5 2. Be2 Be7 *']);
  });

  it('is right once it is English, whatever is named', () =>
    check('pgn', fixedAll('pgn', '% fen-notation: de\n1. Sf3 *')));

  it('is not converted into what the named language reads as another move', () => {
    const text = `% fen-notation: fr\n${setUp(EITHER, '1. Td1 *')}`;
    assert.deepEqual(fixed('pgn', text), []);
  });

  it('gets no error for figurines, or where it is not replayed', () => {
    check('pgn', '1. «♘f3» ♞f6 *', 'pgn/non-standard-san');
    check('pgn', '[Variant "«Makruk»"]\n\n1. Sf2 Sf7 *', 'record/unknown-variant');
  });
});

describe('moves in messages and fixes', () => {
  const says = (text: string, expected: RegExp) =>
    it(`follow the letters of ${text}`, () => {
      const [found] = problemsIn('md', moves(text));
      assert.match([found.message, ...found.fixes().map(({ title }) => title)].join(' | '), expected);
    });
  says('1. e4 e5 2. Sf3 Sc6 3. Lb6 a6', /3\. Lb6 cannot be played: no white bishop.* \| Play Lb5/);
  says('1. d4 d5 2. Cf3 Cf6 3. Cd2', /Write Cbd2 or Cfd2/);
  says('1. e4 e5 2. Dh5 Sc6 3. Dxf7#', /Black can answer Kxf7/);
  says('1. e4 e5 2. Dh5 Cc6 3. Dxf7#', /Black can answer Rxf7/);
  says('1. Sf3 Sxf6', /Change to Sf6/);
  says('1. Кf3 Кf6 2. Кb1–c3', /in plain characters it is Кb1-c3/);
  says('1. Sf3 Sf6 2. what', /like e4, Sf3, exd5, e8=D or O-O/);
  says('1. ♘f3 ♘f6 2. ♘c4', /Play ♘c3/);

  it('follow them in a hover', () => {
    const { analysis, offset } = placeAt('pgn', '1. Sf3 S‸f6');
    assert.equal(hoverAt(analysis, offset, () => [])?.title, 'After 1... Sf6');
  });

  it('never drop a piece letter', () => {
    for (const text of ['1. Nf3 Cc6 2. Nc3 *', '1. Ne4 e5 2. Nf3 Nc6 3. Bb5 *', '1. Sf3 Sf6 2. Le4 d5 3. Sc3 *'])
      for (const result of problemsIn('pgn', text).at(-1)!.fixes()) assert.match(result.title, /^Play [A-Z]/);
    assert.equal(fixed('pgn', '1. E4 *')[0], '1. e4 *');
  });
});

describe('the refactoring between languages', () => {
  function converted(extension: string, marked: string, title: RegExp) {
    const place = gameIn(extension, marked);
    return applyEdits(
      place.text,
      editsOf(
        translationsOf(place.document, place, place.game).find((fix) => title.test(fix.title))!,
        place,
      )!,
    );
  }

  it('goes from any language to any other, and to figurines', () => {
    const english = '1. e4 e5 2. Nf3 (2. Bc4 Qh4) Nc6 3. Rg1 Ke7 *';
    const sets = [...new Set(Object.values(LETTERS)), '♔ ♕ ♖ ♗ ♘'];
    for (const from of sets)
      for (const to of sets.filter((other) => other !== from))
        assert.equal(converted('pgn', `‸${written(english, from)}`, new RegExp(to)), written(english, to));
  });

  it('names the language where the moves would be misread', () => {
    assert.equal(
      converted('md', puzzle('1. K‸d1'), /French/),
      puzzle('1. Rd1').replace('moves', 'notation: fr\nmoves'),
    );
    assert.equal(converted('md', moves('notation: de\n1. S‸f3'), /English/), moves('notation: en\n1. Nf3'));
    assert.equal(converted('md', moves('1. N‸f3 Nf6'), /German/), moves('1. Sf3 Sf6'));
  });

  it('keeps the language of the other fences, and converts no part of a line of play', () => {
    const offersFor = (marked: string) => {
      const place = gameIn('md', marked);
      return translationsOf(place.document, place, place.game).length;
    };
    const withKey = converted('md', `${moves('1. N‸f3 Nf6')}\n${puzzle('1. Rd1')}`, /French/);
    assert.equal(withKey.trim(), moves('notation: fr\n1. Cf3 Cf6').trim());
    assert.equal(offersFor(`${moves('1. N‸f3 Nf6')}\n${moves('2. Nc3')}`), 0);
    assert.equal(offersFor(`${moves('1. Nf3 Nf6')}\n${moves('2. N‸c3')}`), 0);
  });

  it("leaves out the pawn's P, which is a knight in Dutch", () =>
    assert.equal(converted('pgn', '1. P‸e4 Pe5 2. Nf3', /Dutch/), '1. e4 e5 2. Pf3'));
});

describe('a FEN with translated letters', () => {
  const WHOLE = `${START} w KQkq - 0 1`;
  const named = (ranks: string, rest: string, language: RegExp, english: string) =>
    it(`is named as ${language.source}`, () => {
      assert.match(check('fen', `«${ranks}» ${rest}`, 'placement/unknown-letter')[0].message, language);
      assert.equal(fixed('fen', `${ranks} ${rest}`)[0], english);
    });
  named('tsldklst/bbbbbbbb/8/8/8/8/BBBBBBBB/TSLDKLST', 'w KDkd - 0 1', /German/, WHOLE);
  named('tcfdrfct/pppppppp/8/8/8/8/PPPPPPPP/TCFDRFCT', 'w KQkq - 0 1', /French/, WHOLE);
  named('лксфкрскл/пппппппп/8/8/8/8/ПППППППП/ЛКСФКрСКЛ', 'w KQkq - 0 1', /Russian/, WHOLE);
  named('3t2r1/8/8/8/8/8/8/A5R1', 'w - - 0 1', /Spanish or Italian/, '3r2k1/8/8/8/8/8/8/B5K1 w - - 0 1');
  it('is not seen in one slip', () =>
    assert.doesNotMatch(
      check('fen', '4k3/8/8/8/8/8/8/4K1«S»1 w - - 0 1', 'placement/unknown-letter')[0].message,
      /German/,
    ));
});

describe('typing in another language', () => {
  for (const game of [
    '1. e4 e5 2. Sf3 Sc6 3. Gb5',
    '1. Pf3 Pf6 2. d4',
    '1. e4 e5 2. Кf3 Крe7',
    'notation: fr\n1. Cf3',
  ]) {
    it(`shows nothing on the way to ${game}`, () => {
      const typist = new Typist('md', moves(game.includes(':') ? 'notation: ‸' : '‸'), { tellsCursor: true });
      for (const key of game.replace('notation: ', '')) assert.deepEqual(typist.type(key).squiggles(), [typist.text]);
    });
  }

  it('completes the codes', () => {
    const { document, text, analysis, offset, context } = placeAt('md', moves('notation: ‸'));
    const suggestions = suggestAt(document.container, { text, analysis, context }, offset, true);
    assert.deepEqual(suggestions.map(({ label }) => label).sort(), Object.keys(LETTERS).sort());
  });
});
