import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { hasMovesInARow } from '../../../../../core/document';
import { figuresIn } from '../../../../../core/draw';
import { hoverAt, newDiagramAt } from '../../../../../core/ide';
import { BlockLines, splitLines } from '../../../../../core/text';
import { article } from '../../../../support/articles';
import { check, fixed, fixedAll, open, placeAt } from '../../../../support/marked';
import { fence } from '../../../../support/positions';
import { seeded } from '../../../../support/random-games';
import { rounds } from '../../../../support/rounds';
import { Typist } from '../../../../support/typist';

const MATE = '6k1/5ppp/8/8/8/8/5PPP/3R2K1 w - - 0 1';
const OTHER_MATE = '7k/1p4pp/p7/8/8/1P6/P5PP/3R3K w - - 0 1';
const RUY = 'r1bqkbnr/pppp1ppp/2n5/1B2p3/4P3/5N2/PPPP1PPP/RNBQK2R';

const paragraphs = (...texts: string[]) => texts.map((text) => text.trimEnd()).join('\n\n');

function placementAt(marked: string) {
  const { analysis, offset } = placeAt('md', marked);
  return hoverAt(analysis, offset, () => [])?.fen?.split(' ')[0];
}

/** The placement after those moves from the start, as a PGN file gives it. */
const after = (moves: string) => {
  const { analysis, offset } = placeAt('pgn', `${moves}‸`);
  return hoverAt(analysis, offset, () => [])!.fen!.split(' ')[0];
};

describe('moves in prose are read', () => {
  const forms = [
    'It begins 1.e4 e5 2.Nf3 Nc6 3.B‸b5, and so on.',
    '1\\. e4 e5 2\\. Nf3 Nc6 3\\. B‸b5',
    '1. e4 e5\r\n2. Nf3 Nc6\r\n3. B‸b5',
    '> It begins 1. e4 e5 2. Nf3\n> Nc6 3. B‸b5',
    '__1. e4!? e5 $1 2. Nf3± Nc6__ _3. B‸b5_',
    '**1.e4** **e5** **2.Nf3** a remark **Nc6** **3.B‸b5**',
    '# 1. e4 e5\n## 2. Nf3\n### 2…Nc6 3. ♗‸b5',
    '1. e4 e5 2. Nf3\n\n2. ... Nc6\n\n3. B‸b5',
    '**1. e4 e5 2. Nf3**\n\n**...Nc6**\n\n**3. B‸b5**',
    '1 e4 e5 2 Nf3 Nc6 3 B‸b5',
    '| No. | White | Black |\n|-|-|-|\n| 1 | e4 | e5 |\n| 2 | Nf3 | Nc6 |\n| 3 | B‸b5 | |',
    '<b>1.&nbsp;e4 e5</b> [2. Nf3](#a) `2...Nc6` and 3. B‸b5',
    '---\nopening: 1. e4 e5 2. Nf3 Nc6 3. B‸b5\n---',
    '<pgn>\n[Event "1. d4"]\n\n1. e4 {1. d4 is slower} e5 2. Nf3 (2. f4 d5) Nc6 3. B‸b5\n</pgn>',
    '{{< mv "1. e4 e5" >}} and {{< mv "2. Nf3 Nc6 3. B‸b5" >}}',
    fence('', '[Event "x"]\n\n1. e4 e5 2. Nf3 Nc6 3. B‸b5 *'),
    paragraphs('1. e4 e5 2. Nf3 Nc6', fence('fen', `${RUY}\ncaption: After 3. B‸b5`)),
    'Партия: 1.е4 е5 2.Кf3 Кc6 3.С‸b5.',
    '1. e4 e5 2. Pf3\n\nDaarna 2... Pc6 en 3. L‸b5.',
  ];
  for (const marked of forms)
    it(marked.replace(/\r?\n/g, '⏎'), () => {
      assert.equal(placementAt(marked), RUY);
      check('md', marked.replace('‸', ''));
    });
});

describe('a run of moves', () => {
  const MAIN = '**1. e4 e5 2. Nf3**';
  const continues = (name: string, marked: string, moves: string) =>
    it(name, () => {
      assert.equal(placementAt(marked), after(moves));
      check('md', marked.replace('‸', ''));
    });
  continues(
    'that is emphasised continues the main line',
    paragraphs(MAIN, 'Or 2. Bc4.', '**2... N‸c6**'),
    'e4 e5 Nf3 Nc6',
  );
  continues('also past a line set otherwise', paragraphs(MAIN, '*2. Bc4*', '**2... N‸c6**'), 'e4 e5 Nf3 Nc6');
  continues('and past a mention', paragraphs(MAIN, '**1. e4** is old. Or 2. Bc4.', 'Now 2... d‸6.'), 'e4 e5 Nf3 d6');
  continues('in plain text continues its paragraph', paragraphs(MAIN, 'Or 2. Bc4, and 2... N‸c6.'), 'e4 e5 Bc4 Nc6');
  continues('but not a closed parenthesis', paragraphs(MAIN, 'Or 2. Bc4 (2. d4) 2... N‸c6.'), 'e4 e5 Bc4 Nc6');
  continues('nor an earlier paragraph', paragraphs(MAIN, 'Or 2. Bc4.', 'Now 2... N‸c6.'), 'e4 e5 Nf3 Nc6');
  continues('is a sideline in square brackets', '1. e4 e5 2. Nf3 [2. Bc4 Nc6] 2... N‸f6', 'e4 e5 Nf3 Nf6');
  continues(
    'and in bold type within a sentence',
    paragraphs(MAIN, 'Also **2. Bc4** is good.', '**2... N‸c6**'),
    'e4 e5 Nf3 Nc6',
  );
  continues('in brackets leaves the move before it', paragraphs(MAIN, 'Or 2. Bc4 Nf6 (2... N‸c6).'), 'e4 e5 Bc4 Nc6');
  continues('drops a reading that cannot play it', '1. e4 e5 2. Nf3, or 2. f4. Then 2... e‸xf4.', 'e4 e5 f4 exf4');
  continues(
    'goes on from the sideline that a diagram illustrates',
    paragraphs(MAIN, 'Or 2. Bc4.', fence('fen', after('e4 e5 Bc4')), 'Here 2... N‸c6 is solid.'),
    'e4 e5 Bc4 Nc6',
  );
  continues('leaves a square to its sentence', 'After 1. e4 e5 2. N‸f3 e5 hangs.', 'e4 e5 Nf3');
  continues('continues a fence', paragraphs(fence('pgn', '1. e4 e5'), 'Or 1... c‸5.'), 'e4 c5');
  continues('and a fence continues it', paragraphs('After 1. e4 c5:', fence('pgn', '2. N‸f3')), 'e4 c5 Nf3');

  const hasNoBoard = (name: string, marked: string) =>
    it(`has no board ${name}`, () => {
      assert.equal(placementAt(marked), undefined);
      check('md', marked.replace('‸', ''));
    });
  hasNoBoard('without a known position', 'I blundered with 34... R‸xc2 35. Kh1.');
  hasNoBoard('after a gap in the numbers', paragraphs(MAIN, '**3. B‸b5 a6**'));
  hasNoBoard('in a sideline, if the main line has a gap', paragraphs(MAIN, 'Or 2. Bc4 Nc6.', '**3. d‸3 d6**'));
  hasNoBoard('alone in an earlier game', paragraphs('**1. e4 e5 2. Nf3 Nc6**', '**1. d4 d5**', 'White plans 3. h‸3.'));
  hasNoBoard('in a sideline of an earlier paragraph', paragraphs(MAIN, 'Or 2. f4.', 'Then 2... e‸xf4.'));
  hasNoBoard(
    'alone among moves without a start',
    paragraphs('**1. e4 e5**', '![](a.png)', '1. Rd1 Qe7 2. Rd8. Or 2. h‸3.'),
  );
  hasNoBoard('as a first move whose replies fit nothing', '![](a.png)\n\nThe try 1. c‸4 fails to 1... Qxg3.');
  hasNoBoard('in a file without chess', 'Sizes:\n\n1. ‸a4\n2. a5');
  hasNoBoard('in an address or a comment', '1. e4 e5 <https://a.example/2.N‸f3> <!-- 2. Nf3 -->');
  hasNoBoard('in code', fence('sh', 'fen svg 1. e4 e‸5 2. Sf3'));
  hasNoBoard('if its language is in doubt', '1. e4 e5 2. S‸e2');
  hasNoBoard('below a picture', paragraphs('![](a.png)', '**1. e‸4 Kd6 2. Kd4**'));

  it('starts from a FEN, whose side and number puzzles need not keep', () => {
    assert.match(placementAt(`${MATE}: 31. R‸d8#`)!, /^3R2k1/);
    assert.match(placementAt(`${MATE.replace('w - - 0 1', 'b - - 0 30')}\n\n1. h6 Rd8+\n\n2. K‸h7`)!, /^3R4\/5ppk/);
    assert.match(placementAt(`| ${MATE} | 1. Rd8# |\n| ${OTHER_MATE} | 1. R‸d8# |`)!, /^3R3k/);
  });

  it('is a sign of chess only with a reply', () => {
    assert.deepEqual(['1. e4 e5', '1. f3\n\n1... e5', '1. a4\n2. a5', 'v1.b3 and 2.b1'].map(hasMovesInARow), [
      true,
      true,
      false,
      false,
    ]);
  });

  it('has its true board or none throughout random articles', () => {
    const { text, moves } = article(seeded(1), rounds(200_000));
    const [document, lines] = [open('md', text), new BlockLines(splitLines(text), 0)];
    let placed = 0;
    for (const { offset, placement } of moves) {
      const place = document.blockAt(lines.toPosition(offset));
      const shown = hoverAt(place.analysis, place.offset, () => [])?.fen?.split(' ')[0];
      assert.equal(shown ?? placement, placement, place.text);
      assert.deepEqual(
        document.problemsAt(place).filter(({ level }) => level !== 'hint'),
        [],
      );
      placed += Number(shown !== undefined);
    }
    assert.ok(placed > 0.99 * moves.length, `${placed} of ${moves.length}`);
  });

  it('has no board and a hint if two readings differ, and each fix settles one', () => {
    const marked = 'It began 1. e4 e5 2. Nf3 Nc6, although 2... d6 is sound. Then 3. d‸4 followed.';
    assert.equal(placementAt(marked), undefined);
    const [hint] = check('md', marked.replace('d‸4', '«d4»'), 'pgn/unplaced-moves');
    assert.match(hint.message, /^This may follow 2\.\.\. Nc6 or 2\.\.\. d6,/);
    assert.deepEqual(
      fixed('md', marked.replace('‸', '')).map((text) => placementAt(text.replace('d4', 'd‸4'))),
      [after('e4 e5 Nf3 Nc6 d4'), after('e4 e5 Nf3 d6 d4')],
    );
  });

  it('has a board everywhere in the example', () => {
    const text = readFileSync('examples/article.md', 'utf8');
    const placed = figuresIn(text, { rules: [] }).prose.flatMap(({ games }) => games.flatMap(({ moves }) => moves));
    assert.equal(placed.length, text.replace(/^(?:arrows|rn1q).*/gm, '').match(/[a-h][1-8]|O-O-O/g)!.length);
    check('md', text);
  });
});

describe('a move in prose that cannot be played', () => {
  it('gets one note with the reason and the fixes, and is not fixed unasked', () => {
    const text = '**1. e4 e5 2. Nf3 Nc6 3. Bb6 a6 4. Bxc6**';
    const [found] = check('md', text.replace('Bb6', '«Bb6»'), 'pgn/move-in-prose');
    assert.equal(found.level, 'information');
    assert.equal(found.message, '3. Bb6 cannot be played: no white bishop can reach b6.');
    assert.equal(fixed('md', text)[0], text.replace('Bb6', 'Bb5'));
    assert.equal(fixedAll('md', `${text} 0–0`), `${text} 0–0`);
    assert.equal(placementAt(text.replace('Nc6', 'N‸c6')), after('e4 e5 Nf3 Nc6'));
  });

  it('also as the next move of the main line', () =>
    void check('md', paragraphs('**1. e4 e5**', '**2. «Qh8»**'), 'pgn/move-in-prose'));

  it('but not in a sideline that only names it', () =>
    void check('md', paragraphs('**1. e4 e5**', 'Of course 2. exe5 and 2. Qxf7# are impossible.')));

  it('nor while it is typed', () => {
    const typist = new Typist('md', '', { tellsCursor: true });
    for (const key of '**1. e4 e5 2. Ng1-f3 Nb8-c6 3. Bb5**\n\nOr 3. Bf1-c4.')
      assert.deepEqual(typist.type(key).squiggles(), [typist.text]);
  });
});

describe('a fence', () => {
  it("keeps its diagram's orientation, also as a sideline and after prose", () => {
    const text = paragraphs(
      fence('fen', `${MATE}\norientation: black`),
      '1. Rd7 h6',
      fence('pgn', '1... g6'),
      fence('pgn', '1. Rd8#'),
    );
    const figures = figuresIn(text, { rules: [] }).fences.flatMap(({ items }) => items);
    assert.deepEqual(
      figures.map((item) => item.kind === 'figure' && item.drawing.orientation),
      ['black', 'black', 'black'],
    );
  });
});

describe('the solutions of several diagrams', () => {
  const SET = paragraphs(fence('fen', `${MATE}\ncaption: Back rank`), fence('fen', OTHER_MATE));

  it('go to them in order if they are gathered', () => {
    for (const heading of ['## Solutions', '**Lösungen**']) {
      assert.match(placementAt(paragraphs(SET, heading, '1. R‸d8#', '1. Rd8#'))!, /^3R2k1/);
      assert.match(placementAt(paragraphs(SET, heading, '1. Rd8#', '1. R‸d8#'))!, /^3R3k/);
    }
    assert.match(placementAt(paragraphs(SET, '## Solution', '1. R‸d8#'))!, /^3R3k/);
  });

  const solves = (name: string, solutions: string, rank: string) =>
    it(name, () => assert.equal(placementAt(paragraphs(SET, solutions))?.split('/')[0], rank));
  solves('go to the diagram that a caption names', '## Answers\n\n2) 1. Rd8#\n\nBack rank: 1. R‸d8#', '3R2k1');
  solves('or a number', '## Answers\n\nPuzzle 2: 1. R‸d8#', '3R3k');
  solves('or a heading of their own', '## Answers\n\n### No. 2\n\nWhite mates with 1. R‸d8#', '3R3k');
  solves("or a list's number, which is no move number", '## Answers\n\n1. Rd8#\n2. R‸d8#', '3R3k');
  solves('stay with theirs within a paragraph', '## Answers\n\n1. Rd8# is quicker than 1. R‸d7.', '6k1');
  solves('are not gathered by a sentence', 'Black answers in kind.\n\n1. R‸d8#', '3R3k');

  it('go to their own diagrams in a book of any length', () => {
    const diagrams = Array.from({ length: 700 }, (_, index) => fence('fen', index % 7 ? MATE : OTHER_MATE));
    const solutions = diagrams.map((_, index) => (index === 693 ? '1. R‸d8#' : '1. Rd8#'));
    assert.match(placementAt(paragraphs(...diagrams, '## Solutions', ...solutions))!, /^3R3k/);
  });

  it('get a hint in a fence that fits several earlier ones, whose fixes name one', () => {
    const text = paragraphs(SET, fence('fen', RUY), fence('pgn', '1. Rd8#'));
    check('md', text.replace('Rd8#', '«Rd8#»'), 'pgn/unplaced-moves');
    const named = fixed('md', text);
    assert.deepEqual(
      named,
      ['2', 'Back rank'].map((name) => text.replace('1. Rd8', `diagram: ${name}\n1. Rd8`)),
    );
    assert.deepEqual(
      named.map((one) => placementAt(one.replace('Rd8', 'R‸d8'))!.split('/')[0]),
      ['3R3k', '3R2k1'],
    );
    named.forEach((one) => check('md', one));
  });

  it('are checked against the diagram that they name', () => {
    check('md', paragraphs(SET, fence('pgn', '1. «Qh5»')), 'pgn/unplaced-moves');
    check('md', paragraphs(SET, fence('pgn', 'diagram: 1\n1. «Qh5»')), 'pgn/illegal-move');
    check('md', paragraphs(SET, fence('pgn', 'diagram: «3»\n1. Rd8#')), 'record/key-value');
    assert.equal(placementAt(paragraphs(SET, fence('pgn', 'diagram: start\n1. g‸3'))), after('g3'));
  });
});

describe('a diagram below moves', () => {
  const MOVES = '**1. e4 e5 2. Nf3 Nc6 3. Bb5**';
  const NEARLY = RUY.replace('5N2', '4N3');

  it('is flagged if it is nearly their position', () => {
    const text = paragraphs(MOVES, fence('fen', NEARLY));
    check('md', text.replace(NEARLY, `«${NEARLY}»`), 'pgn/comment-position');
    assert.equal(fixed('md', text)[0], text.replace(NEARLY, RUY));
  });

  it('but not if it is an earlier one, lies ahead, is compared, or stands further down', () => {
    for (const placement of [RUY, after('e4 e5 Nf3'), after('e4 e5 Nf3 Nc6 Bb5 a6')])
      check('md', paragraphs(MOVES, fence('fen', placement)));
    check('md', paragraphs(`${MOVES} Compare this:`, fence('fen', NEARLY)));
    check('md', paragraphs(MOVES, 'Another matter.', fence('fen', NEARLY)));
  });

  const FEN = `${after('e4 e5')} w KQkq - 0 2`;
  const inserts = (marked: string, expected: string) =>
    it(`is inserted at ${JSON.stringify(marked)}`, () => {
      const { document, ...place } = placeAt('md', marked);
      document.change(
        [newDiagramAt(document, place)!].map(({ range, newText }) => ({ range, text: newText })),
        2,
      );
      const text = document.blocks.lines.join('');
      assert.equal(text, expected.replace('FEN', FEN));
      check('md', text);
    });
  inserts('So 1. e4 e‸5 and\nmore.\n\nNext.\n', 'So 1. e4 e5 and\nmore.\n\n```fen\nFEN\n```\n\nNext.\n');
  inserts('So 1. e4 e‸5 2. Nf3 Nc6.', 'So 1. e4 e5 2. Nf3 Nc6.\n\n```fen\nFEN\n```');
  inserts('> - 1.e4 e‸5\r\n> - b\r\n', '> - 1.e4 e5\r\n>\r\n>   ```fen\r\n>   FEN\r\n>   ```\r\n>\r\n> - b\r\n');
  inserts('```pgn\n1. e4 e‸5\n```\n', '```pgn\n1. e4 e5\n```\n\n```fen\nFEN\n```\n');
  inserts('---\na: 1. e4 e‸5\n---\nText', '---\na: 1. e4 e5\n---\n\n```fen\nFEN\n```\n\nText');

  it('is not inserted off a move', () => {
    for (const marked of ['Te‸xt 1. e4 e5', '**1. e4 e5 2. K‸e3**']) {
      const { document, ...place } = placeAt('md', marked);
      assert.equal(newDiagramAt(document, place), undefined);
    }
  });
});
