import assert from 'node:assert/strict';
import { check, fixed, open, placeAt } from '../../../../support/marked';

const ROOK = '6k1/5ppp/8/8/8/8/8/KR6 w - - 0 1';
const IN_TWO = 'kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1';
const SPANISH = 'r1bqkbnr/pppp1ppp/2n5/1B2p3/4P3/5N2/PPPP1PPP/RNBQK2R b KQkq - 3 3';
const [ILLEGAL, CHECK, CAPTURE] = ['epd/illegal-move', 'epd/false-check', 'epd/false-capture'];

const cases = (extension: string, rows: string[][]) =>
  rows.forEach(([marked, ...codes]) => it(JSON.stringify(marked), () => void check(extension, marked, ...codes)));

/** Each game of the block at the cursor, as its FEN's placement and its moves. */
const gamesAt = (extension: string, marked: string) =>
  placeAt(extension, marked).analysis.games.map(({ startRecord, moves }) =>
    [startRecord?.fen.text.split(' ')[0], ...moves.map(({ san }) => san)].join(' '),
  );

describe('moves beside a FEN', () => {
  describe('in EPD', () => {
    cases('epd', [
      [`${ROOK} bm «Rb2#»! «Rxb3» Rb8#;`, CHECK, CAPTURE],
      [`${ROOK} pv «Rb2+» h6 Rxb3;`, CHECK],
      [`${ROOK} bm #1; PV: «b1c8»;`, ILLEGAL],
      [`${ROOK} bm #1; PV: none;`],
    ]);

    it('mends a sign and keeps the annotation', () =>
      assert.deepEqual(fixed('epd', `${ROOK} bm Rb2#!;`), [`${ROOK} bm Rb2!;`, `${ROOK} bm Rb8#!;`]));
  });

  describe('in CSV', () => {
    const solution = (cell: string, fen = IN_TWO) => `FEN,Solution\n${fen},"${cell}"\n`;
    cases('csv', [
      [solution('«Rc8#»', ROOK), ILLEGAL],
      [solution('1. «Rb2#» wins', ROOK), CHECK],
      [solution('1.Ra6! bxa6 2.«bxa7#» 1-0'), CHECK],
      [solution('1. Ta6 bxa6 2. «Tb7#»'), ILLEGAL],
      [`FEN,Best_Move\n${ROOK},Rb8# or «Rc8»\n`, ILLEGAL],
      [`bm,FEN,Moves\n«Rxb8#»,${ROOK},b1b2 «g8g7»\n`, CAPTURE, ILLEGAL],
      ...[
        '1. Ra6!! bxa6 2. b7#.',
        '1. Ra6+- ±',
        '1. Ra6 bxa6 (1... Bc7 2. Rxa7#) 2. b7#',
        '1. Ra6 bxa6 2. b7# 1... Bc7 2. Rxa7#',
        '1. Ra6 bxa6, Bc7',
        'Ra6, b7#',
        'b7 is the weak spot',
        '1. R-R6 PxR 2. P-Kt7 mate',
        'QxB7',
        'M2',
        '2',
        '1. Ua6',
        '1. Qa6 bxa6 2. Tb7',
      ].map((cell) => [solution(cell)]),
      [`FEN,Wrong_Move,Tries,Solution_Length\n${ROOK},Rc8#,Rc8,3\n`],
      [`FEN,Moves\n${SPANISH},1. e4 e5 2. Sf3 Sc6 3. Lb5\n${SPANISH},2... Nc6 3. Bb5\n${SPANISH},f1b5\n`],
      ['FEN,Moves\n4k3/8/8/8/8/8/8/5RK1 b - - 1 9,e1h1\n'],
      [`fen_after,best_move\n${SPANISH},d2d4\n`],
      [`fen,played,best_move\n${SPANISH},Bb5,d4\n`],
      [`FEN,Moves,Solution\n${SPANISH},a7a6 b5c6,b5c6\n`],
    ]);

    it('reads any language, and one for the whole row', () => {
      for (const cell of ['1. Ta6 bxa6 2. b7#', '1. Лa6 bxa6 2. b7#', '1. ♖a6 bxa6 2. b7#'])
        assert.deepEqual(gamesAt('csv', solution(`‸${cell}`)), ['kbK5/pp6/1P6/8/8/8/8/R7 Ra6 bxa6 b7#']);
      assert.deepEqual(gamesAt('csv', `FEN,bm,PV\n${ROOK},‸Rb2,Tb8#\n`), ['6k1/5ppp/8/8/8/8/8/KR6 Kb2 Rb8#']);
    });

    it('takes English letters for English, and tells of the languages that would fit', () => {
      assert.match(check('csv', solution('«Ra2»', ROOK), ILLEGAL)[0].message, /If the letters are French, /);
      check('csv', `# fen-notation: fr\n${solution('Ra2', ROOK)}`);
    });

    it('offers fixes in the same language', () =>
      assert.ok(fixed('csv', solution('Tc8#', ROOK)).includes(solution('Tb8#', ROOK))));

    it('takes the first move of a best-move column for the best', () => {
      const [game] = placeAt('csv', `FEN,Best move\n‸${IN_TWO},1. Ra6 bxa6 2. b7#\n`).analysis.games;
      assert.deepEqual([game.moves.length, game.bestMoves?.map(({ san }) => san)], [3, ['Ra6']]);
    });
  });

  describe('in a Markdown table', () => {
    const table = (name: string, cell: string, fen = IN_TWO) =>
      `| No. | Position | ${name} |\n|---|:--|--:|\n| 1 | \`${fen}\` | ${cell} |\n`;
    cases('md', [
      [table('Solution', '**1\\. Ra6 bxa6 2. «b8#»**'), ILLEGAL],
      [table('**Best move**', '`«Rb2#»`', ROOK), CHECK],
      [`> Lösung | FEN\r\n> --- | ---\r\n> «Tc8#» | ${ROOK}\r\n`, ILLEGAL],
      [table('Moves', '1. e4 e5 2. Nf3 Nc6 3. Bb5', SPANISH)],
      [table('Tempting', 'Rc8#', ROOK)],
      [table('Solution', 'Rc8#', `${ROOK}\` or \`${IN_TWO}`)],
    ]);

    it('reads a cell once, and its variation as prose', () =>
      assert.deepEqual(gamesAt('md', table('Solution', '‸1. Ra6 bxa6 (1... Bc7 2. Rxa7#)')), [
        'kbK5/pp6/1P6/8/8/8/8/R7 Ra6 bxa6',
        ' Bc7 Rxa7#',
      ]));
  });

  describe('in JSON', () => {
    const pretty = (value: unknown) => JSON.stringify(value, undefined, 2);
    cases('json', [
      [`[{"fen":"${ROOK}","moves":"«b1c8»"},{"bestMove":"«Rb2#»","fen":"${ROOK}"}]`, ILLEGAL, CHECK],
      [pretty([{ solution: ['Ra6', 'bxa6', '«b8#»'], tags: { a: '}' }, fen: IN_TWO }, { fen: ROOK }]), ILLEGAL],
      [pretty({ puzzles: [{ fen: ROOK, id: 3, moves: ['«b1c8»'] }] }).replaceAll('/', '\\/'), ILLEGAL],
      [`[{"fen": "${ROOK}",\n"moves": "b1b8"}, {"fen": "${IN_TWO}",\n"moves": "«b1b2»"}]`, ILLEGAL],
      [pretty({ from: IN_TWO, fen: ROOK, moves: 'a1a6' })],
      [pretty({ fen: ROOK, moves: 'a1a6', start: IN_TWO })],
      [pretty([{ fen: ROOK }, { moves: 'b1c8' }])],
      [pretty({ fen: ROOK, next: { moves: 'b1c8' }, moves: [{ san: 'Rc8' }], solution: 3 })],
      [pretty({ fen: IN_TWO, solution: ['Ra6 bxa6 b7#', 'Ra6 Bc7 Rxa7#'] })],
      [pretty({ fen: SPANISH, moves: ['e4', 'e5', 'Nf3', 'Nc6', 'Bb5'] })],
      [pretty({ fen: SPANISH, blunder: 'a6', solution: ['Bxc6'] })],
      [pretty({ fen: ROOK, variant: 'antichess', moves: 'b1b8 h7h6' })],
    ]);

    it('makes a block of each object, and not of the file', () => {
      const { blocks } = open('json', pretty(Array(50).fill({ fen: ROOK, moves: ['b1b8'] })));
      blocks.splitTo(Infinity);
      assert.equal(Math.max(...blocks.all.map(({ lineCount }) => lineCount)), 5);
    });

    it('finds the moves in an excerpt of a huge line, wherever that begins', () => {
      const text = JSON.stringify(Array(1000).fill({ fen: ROOK, moves: 'b1b8' }));
      const document = open('json', text);
      for (let character = 30_000; character < 30_060; character += 7) {
        const { games, records } = document.glanceAt({ line: 0, character }).analysis;
        assert.ok(records.length < 200 && games.length >= records.length - 2);
      }
    });
  });

  describe('in source code', () => {
    cases('ts', [
      [
        `const a = [\n  {\n    fen: '${ROOK}', // it's }\n    solution: [\n      'Rb2', // Rc8\n      '«Kg6»',\n    ],\n  },\n];`,
        ILLEGAL,
      ],
      [`f({ script: "1. Rb2 h6 \\n2. «Rc3»", board: "${ROOK}" });`, ILLEGAL],
      [`f({\n  line: \`\n    1. Rb2 h6\n    2. «Rc3»\`,\n  fen: '${ROOK}',\n});`, ILLEGAL],
      [`f({ fen: '${ROOK}', hint: '1. Rc8 is wrong', tries: ['Rc8'], moves: 'Rc8' + more, pv: [first, 'Rc8'] });`],
      [`f({ fen: isBlack ? other : '${ROOK}', moves: ['Rc8'] });`],
      [`f({\n  variant: 'antichess',\n  fen: '${ROOK}',\n  moves: 'b1b8 h7h6',\n});`],
    ]);
    cases('py', [[`P = {\n  'fen': '${ROOK}',  # White's }\n  'moves': ['«Rc8»'],\n}\n`, ILLEGAL]]);
    cases('py', [[`P = {'moves': ('Rb2', 'h6', '«Rc3»'), 'fen': '${ROOK}'}`, ILLEGAL]]);
    cases('tex', [['\\fenboard{8/pp3ppp/2p5/3p4/3P4/4P3/PP3PPP/8 w - - 0 1}']]);
  });

  describe("in an engine's log", () => {
    cases('log', [
      ['1021 >Eng(0): position startpos moves e2e4 e7e5 «e1g1»\n', ILLEGAL],
      [`[12:00] << position fen ${ROOK} moves b1b2 «g8g7» (3 ms)\n`, ILLEGAL],
      ['uci\nposition startpos\nisready\n7 > position startpos moves «e2e5»\n', ILLEGAL],
      ['> position startpos moves e2e4 ... e1g1\n> position startpos moves h2e2 h9g7\n'],
    ]);
  });
});
