import assert from 'node:assert/strict';
import { Chess } from 'chessops/chess';
import { makeUci } from 'chessops/util';
import { firstFixes } from '../../../../core/document';
import { hoverAt, solutionInWords } from '../../../../core/ide';
import { keysOf, solve } from '../../../../core/mate';
import { NOTATIONS, fenOf } from '../../../../core/pgn';
import { check, fixed, placeAt, problemsIn } from '../../../support/marked';
import { setUp } from '../../../support/pgn';
import { START, chess960Ranks, fence } from '../../../support/positions';
import { isMatedIn, playing, positionOf, puzzles, spoiltRates } from '../../../support/puzzles';
import { legalMoves, pick, randomMoves, seeded } from '../../../support/random-games';
import { rounds } from '../../../support/rounds';
import { Typist } from '../../../support/typist';

const NONE = '6k1/5ppp/8/8/8/8/8/K6R w - -';
const IN_ONE = '6k1/5ppp/8/8/8/8/8/KR6 w - -';
/** Only 1. Ra6. */
const IN_TWO = 'kbK5/pp6/1P6/8/8/8/8/R7 w - -';
const IN_FOUR = '8/8/8/4K3/8/8/4R3/k7 w - -';

const game = (tag: string, fen: string, moves = '') => setUp(`${fen} 0 1`, `${moves} *`, `${tag}\n`);
const diagram = (fen: string, caption: string) => fence('fen', `${fen} 0 1\ncaption: ${caption}`);

describe('the mate search', () => {
  const STARTS = {
    'an open game': () => positionOf('r1bqk1nr/pppp1ppp/2n5/2b1p2Q/2B1P3/8/PPPP1PPP/RNB1K1NR w KQkq - 4 4'),
    'castling and en passant': () => positionOf('r3k2r/1p1p1p2/8/2P1P1P1/1p1p1p2/8/2P1P1P1/R3K2R w KQkq - 0 1'),
    promotions: () => positionOf('4k3/PP4PP/8/8/8/8/pp4pp/4K3 w - - 0 1'),
    Chess960: (random: () => number) => {
      const rank = pick(random, chess960Ranks())
        .replace(/[BN]/g, '1')
        .replace(/1+/g, (gap) => `${gap.length}`);
      return positionOf(`${rank.toLowerCase()}/3pp3/8/8/8/8/3PP3/${rank} w KQkq - 0 1`);
    },
  };
  for (const [name, start] of Object.entries(STARTS)) {
    it(`finds the same keys as brute force, in games from ${name}`, () => {
      const random = seeded(3);
      let keys = 0;
      for (let round = 0; round < rounds(30); round++) {
        const position = start(random);
        Array.from(randomMoves(position, random, 50), () => {
          for (const moves of [1, 2]) {
            const expected = legalMoves(position).filter((move) => isMatedIn(playing(position, move), moves - 1));
            const found = [...keysOf(position, moves, { steps: Infinity })];
            assert.deepEqual(found.map(makeUci).sort(), expected.map(makeUci).sort(), fenOf(position));
            keys += found.length;
          }
        });
      }
      assert.ok(keys > 0);
    });
  }

  it('gives a main line that ends in mate after the longest defence', () => {
    for (const { fen, line } of puzzles(seeded(4), rounds(6), 3)) {
      assert.equal(line.length, 5, fen);
      assert.match(line[4], /#$/);
    }
  });

  it('says when the steps ran out between two keys', () => {
    const position = positionOf(IN_FOUR);
    const cut = Array.from({ length: 20 }, (_, index) => 500 * index)
      .map((steps) => solve(position, steps))
      .find(({ mate }) => mate !== undefined)!;
    assert.deepEqual([cut.mate!.hasAllKeys, solve(position).mate!.hasAllKeys], [false, true]);
    assert.match(solutionInWords({ position, notation: NOTATIONS[0] }, cut).at(-1)!, /^There may be more keys/);
  });

  it('says how far it got when the steps run out', () => {
    assert.deepEqual(solve(Chess.default(), 0), { noneWithin: 3 });
    assert.deepEqual([solve(positionOf(IN_FOUR), 0), solve(positionOf(IN_FOUR)).mate?.moves], [{ noneWithin: 3 }, 4]);
  });
});

describe('a claim of mate', () => {
  const CLAIMS = [
    ...[
      'Mate in two',
      'White mates in 2.',
      'White to play and mate in two moves',
      'Problem 12: Checkmate in 2!',
      'mate-in-2',
    ],
    ...[
      'Mate in 2. Try it yourself!',
      'Exercise 1 - mate in 2',
      'Mate in 2?',
      'Mate in 2 - no help',
      'Mate in 2: 1. Ra6!',
    ],
    ...['Mate in 2. Black threatens nothing.', 'Black has just played ...a7. Mate in 2', 'Mate in 2... good luck'],
    ...[
      'Matt in zwei Zügen',
      'Weiß zieht und setzt in 2 Zügen matt',
      'Wit geeft mat in twee',
      'Les Blancs jouent et font mat en deux coups',
    ],
    ...[
      'Juegan las blancas y dan mate en dos',
      'Matto in due mosse',
      'Mate em dois lances',
      'Mat w 2 posunięciach',
      'Mat ve dvou tazích',
    ],
    ...[
      'Matt 2 lépésben',
      '2 hamlede mat',
      'Мат в два хода',
      'Matt i två drag',
      'Mat i to træk',
      'Matti kahdessa siirrossa',
      'Mát í 2 leikjum',
    ],
  ];
  for (const claim of CLAIMS)
    it(`is read in "${claim}"`, () => {
      check('md', diagram(IN_TWO, claim));
      assert.deepEqual(
        problemsIn('md', diagram(NONE, claim)).map(({ message }) => message),
        ['White has no mate in two.'],
      );
    });

  const OTHERS = [
    ...[
      'Helpmate in 2',
      'Help-mate in two',
      'Selfmate in 2',
      'White threatens mate in two',
      'Threat: mate in 2',
      'Weiß droht Matt in 2',
    ],
    ...[
      '#2',
      'Problem #2',
      'Avoid mate in two',
      'No mate in 2',
      'Is there a mate in 2?',
      'After 1. Rb1 Kh8, mate in 2',
      'Mate in 2 or 3',
    ],
    ...[
      'Mate in 1957',
      'Mate in 2. Mate in 3.',
      'With Black to move it is a draw',
      "Black's last move was bad",
      'Black plays h6',
    ],
    ...[
      'Can White mate in 2?',
      'Mate in 2 - 3',
      'After 1. Rb1 Kh8 - mate in 2',
      'Mate in 2 (threatened)',
      'Helpmates. Mate in 2',
    ],
    ...['Black plays ...h6', 'Black plays... h6', 'Black plays…h6', "Black's move: h6", 'Black plays - the Sicilian'],
    ...[
      'Schwarz zieht ...h6',
      'Black plays and White answers',
      'Black finds the move!',
      'Black has to play ...h6',
      'Black to move?',
    ],
  ];
  for (const words of OTHERS) it(`is not read in "${words}"`, () => void check('md', diagram(NONE, words)));

  const TASKS = [
    'Black to move',
    'Black to play - 1... h6',
    'Exercise 3 - Black to move (easy)',
    'Black plays and wins',
  ];
  for (const words of [
    ...TASKS,
    "It's Black's turn.",
    'Schwarz am Zug: Gewinn',
    'Juegan las negras',
    'Trait aux Noirs',
  ])
    it(`is a task for Black in "${words}"`, () =>
      assert.deepEqual(
        problemsIn('md', diagram(NONE, words)).map(({ rule }) => rule.code),
        ['side/stated-otherwise'],
      ));

  it('is not hidden by a word of another tag', () =>
    void check('pgn', game('[Site "Test yourself"]\n[Event "Threats"]', NONE, '{«Mate in two»}'), 'pgn/false-mate'));

  it('stands in EPD, a tag, a first comment and a row', () => {
    check('epd', `${NONE} «dm 2»;\n${NONE} «bm #2»;\n${IN_TWO} dm 2; bm Ra6;`, 'epd/false-mate', 'epd/false-mate');
    check('pgn', game('[Stipulation "«#2»"]', NONE), 'pgn/false-mate');
    check('pgn', game('', NONE, '{«Mate in two»} 1. Rb1 {Mate in 1}'), 'pgn/false-mate');
    check('csv', `FEN,Task\n${NONE},«Mate in 2»\n${IN_TWO},mateIn2 short`, 'epd/false-mate');
    check('md', `| FEN | Task |\n|-|-|\n| ${NONE} | «Mate in 2» |`, 'epd/false-mate');
    check('md', `| FEN | Task |\n|-|-|\n| ${NONE} | After Kh8, mate in 2 |`);
    check('csv', `FEN,Task\n${NONE},"After Kh8, mate in 2"\n"${NONE}","«Mate in 2»"`, 'epd/false-mate');
    check('md', `${NONE} is no mate in 2.`);
  });

  it('is not judged in another variant, beside a helpmate, or beyond the steps', () => {
    check('pgn', game('[Variant "Atomic"]\n[Event "Mate in 2"]', NONE));
    check('pgn', game('[Stipulation "h#2"]\n[Event "Mate in 2"]', NONE));
    check('epd', `${START} w KQkq - dm 40;\n${START} w KQkq - dm 8;`);
  });

  it('is judged beyond three moves while the steps last', () => {
    assert.deepEqual(
      problemsIn('epd', `${IN_FOUR} dm 5;`).map(({ message }) => message),
      ['There is a shorter mate: White mates in four.'],
    );
    check('epd', '7k/8/8/8/8/8/8/KR6 w - - «dm 4»;', 'epd/false-mate');
  });

  it('may be that the side to move is mated', () => {
    const lost = 'kbK5/pp6/RP6/8/8/8/8/8 b - -';
    check('epd', `${lost} bm #-1;`);
    check('md', diagram(lost, 'Black to move. White mates in one.'));
    assert.match(
      check('epd', `${IN_ONE.replace(' w', ' b')} «bm #-1»;`, 'epd/false-mate')[0].message,
      /^Black is not mated in one: 1\.\.\. /,
    );
  });

  it("is judged after the opponent's move, or at the ply that is shown", () => {
    const before = IN_ONE.replace(' w', ' b');
    check('csv', `FEN,Moves,Themes\n${before} 0 1,g8h8 b1b8,mate mateIn1`);
    check('csv', `FEN,Moves,Themes\n${before} 0 1,h7h6 b1b8,mate «mateIn1»`, 'epd/false-mate');
    check('pgn', game('[Event "White to move and mate in 1"]', before, '1... Kh8 2. Rb8#'));
    check('md', diagram(before, 'White to move and mate in one\nmoves: Kh8 Rb8#\nply: 1'));
  });
});

describe('a claim that does not hold', () => {
  it('shows the defence to a wrong key, and the right one', () => {
    const [found] = check('pgn', game('[White "Mate in two"]', IN_TWO, '1. «Ra2»'), 'pgn/wrong-key');
    assert.match(found.message, /^After 1\. Ra2 \w+ there is no mate; 1\. Ra6 mates in two\.$/);
    assert.equal(fixed('epd', `${IN_TWO} bm Ra2; dm 2;`)[0], `${IN_TWO} bm Ra6; dm 2;`);
    assert.match(problemsIn('md', diagram(IN_TWO, 'Matt in 2\nmoves: 1. Ta2'))[0].message, /; 1\. Ta6 mates/);
  });

  describe('offers the proved line for a wrong key', () => {
    const inGame = (moves: string) => game('[Event "Mate in 2"]', IN_TWO, moves);
    const inRow = (moves: string) => `FEN,Moves,Task\n${IN_TWO} 0 1,${moves},Mate in 2`;
    const inEpd = (operations: string) => `${IN_TWO} dm 2; ${operations};`;
    const inGerman = (moves: string) => diagram(IN_TWO, `Matt in 2\nmoves: ${moves}`);
    const offers = (extension: string, within: (moves: string) => string, wrong: string, right: string) =>
      it(`${wrong} becomes ${right}`, () => {
        assert.ok(fixed(extension, within(wrong)).includes(within(right)), fixed(extension, within(wrong)).join('\n'));
        check(extension, within(right));
      });
    offers('pgn', inGame, '1. Ra5! {Quiet.} Bc7 2. Rxa7#', '1. Ra6! {Quiet.} Bc7 2. Rxa7#');
    offers('pgn', inGame, '1. Ra5 bxa6 2. b7#', '1. Ra6 bxa6 2. b7#');
    offers('pgn', inGame, '1. Rxa7+ Bxa7 2. Kc7 Bb8+ 3. Kc8', '1. Ra6 bxa6 2. b7#');
    offers('csv', inRow, 'a1a5 b7a6 b6b7', 'a1a6 b7a6 b6b7');
    offers('epd', inEpd, 'bm Ra5; pv Ra5 Bc7 Rxa7#', 'bm Ra6; pv Ra6 Bc7 Rxa7#');
    offers('md', inGerman, '1. Ta5 Lc7 2. Txa7#', '1. Ta6 Lc7 2. Txa7#');
  });

  it('is never mended in bulk by deleting it, or by replacing its solution', () => {
    const far = IN_TWO.replace('kbK5', 'kb2K3');
    const cases = [
      ['epd', `${far} bm Ra6; dm 2;`],
      ['epd', `# fen-variant: atomic\n${START} w KQkq - dm 1;`],
      ['epd', `${NONE} bm Rb1#;`],
      ['epd', `${START} w KQkq - bm e4; am e4;`],
      ['pgn', game('', NONE, '1. Rxb1')],
      ['pgn', game('[Event "Mate in 2"]', IN_TWO, '1. Rh1 Bh2 2. Rxh2')],
    ];
    for (const [extension, text] of cases) {
      const [found] = problemsIn(extension, text);
      assert.ok(found.fixes().length > 0, text);
      assert.equal(firstFixes([found.rule])(found), undefined, text);
    }
  });

  it('names a stalemate', () =>
    assert.match(
      problemsIn('epd', '8/k1P5/2K5/8/8/8/8/8 w - - dm 2; bm c8=Q;')[0].message,
      /^1\. c8=Q stalemates; 1\. c8=R mates/,
    ));

  it('leaves a try alone', () => void check('pgn', game('[White "Mate in two"]', IN_TWO, '1. Ra2? (1. Ra6)')));

  it('is one warning, also if the last move is no mate', () =>
    void check('pgn', game('[Event "«Mate in 1»"]', IN_ONE.replace('5ppp', '5pp1'), '1. Rb8#'), 'pgn/false-mate'));

  it('gives no solution away that the text lacks', () => {
    assert.equal(
      check('epd', `${IN_ONE} «dm 2»;`, 'epd/shorter-mate')[0].message,
      'There is a shorter mate: White mates in one.',
    );
    const twoWays = IN_ONE.replace('KR6', 'KR1R4');
    assert.equal(
      check('epd', `${twoWays} «dm 1»;`, 'epd/second-key')[0].message,
      'White has 2 first moves that mate in one.',
    );
    assert.equal(
      check('epd', `${twoWays} «dm 1»; bm Rb8#;`, 'epd/second-key')[0].message,
      '1. Rd8# mates in one as well.',
    );
    check('epd', `${twoWays} dm 1; bm Rb8# Rd8#;`);
  });

  it('but its hover does', () => {
    const { analysis, offset } = placeAt('epd', `${IN_TWO} d‸m 2;`);
    const { title, sentences, picture } = hoverAt(analysis, offset, () => [])!;
    assert.deepEqual([title, picture?.arrows], ['White mates in two', [{ from: 0, to: 40 }]]);
    assert.match(sentences[0], /^Key: 1\. Ra6\. Main line: 1\. Ra6 \w+ 2\. \w+#$/);
  });

  it('offers the positions one slip away in which it does', () => {
    const puzzle = (fen: string) => game('[Event "Mate in 2"]', fen, '1. Ra6 bxa6 2. b7#');
    for (const slip of [
      IN_TWO.replace('kbK5/pp6', 'kb6/pp1K4'),
      IN_TWO.replace('R7', 'r7'),
      IN_TWO.replace('R7', '1R6'),
    ])
      assert.equal(fixed('pgn', puzzle(slip))[0], puzzle(IN_TWO));
    assert.equal(fixed('epd', `${IN_ONE.replace(' w', ' b')} dm 1;`)[0], `${IN_ONE} dm 1;`);
  });

  it('flags the side to move that the text contradicts', () => {
    const text = diagram(IN_ONE.replace(' w', ' b'), 'White to move and mate in one.');
    check('md', text.replace('White to move', '«White to move»'), 'side/stated-otherwise');
    assert.deepEqual(fixed('md', text), [text.replace(' b ', ' w ')]);
    check('pgn', game('[Black "«Schwarz am Zug»"]', NONE), 'side/stated-otherwise');
    check('md', fence('fen', `${IN_ONE.split(' ')[0]}\ncaption: White mates in one`));
  });

  it('waits while a longer number may be typed', () => {
    const typist = new Typist('epd', `${START} w KQkq - `, { tellsCursor: true });
    for (const key of 'dm 12;') assert.deepEqual(typist.type(key).squiggles(), [typist.text]);
  });

  it('is flagged in each spoilt puzzle whose key no longer works, and mostly repaired', () => {
    const { flagged, amongThree } = spoiltRates(puzzles(seeded(5), rounds(40), 2), rounds(300), seeded(6), true);
    assert.ok(flagged === 100 && amongThree >= 70, `${flagged}% flagged, ${amongThree}% repaired`);
  });
});
