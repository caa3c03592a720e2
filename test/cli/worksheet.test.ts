import assert from 'node:assert/strict';
import { SAVED_AS, fen } from '../support/cli';
import { folderWith } from '../support/folders';
import { fence } from '../support/positions';

const MATE = '6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1';
const BEFORE = MATE.replace(' w', ' b');
/** It has no mate, so the sheet supplies no key. */
const QUIET = MATE.replace('5ppp', '5p1p');
const EPD = MATE.slice(0, -4);

const exported = (name: string, text: string | Buffer, ...flags: string[]) =>
  fen(folderWith({ [name]: text }), ['export', name, '--to', ...flags]);

const wordsOf = (html: string) =>
  html
    .replace(/<(svg|style|title|script)[^]*?<\/\1>|<[^>]*>/g, ' ')
    .replace(/\s+/g, ' ')
    .trim();

const sheet = (name: string, text: string | Buffer, ...flags: string[]) =>
  wordsOf(exported(name, text, 'worksheet', ...flags).stdout);

/** Each as its line and its message. */
function warnings(name: string, text: string, ...flags: string[]) {
  const { stderr, status } = exported(name, text, 'worksheet', ...flags);
  assert.equal(status, 0, stderr);
  return Array.from(stderr.matchAll(/:(\d+): warning: (.*)/g), ([, line, message]) => `${line} ${message}`);
}

const game = (moves: string, tags = '', position = MATE) => `${tags}[SetUp "1"][FEN "${position}"]\n\n${moves} *\n\n`;

describe('fen export --to worksheet', () => {
  const ROW = `00008,${MATE.replace(' w', ' b')},g8h8 a1a8,1500,75,94,62,mate,https://lichess.org/abcdefgh#48,\n`;

  it('takes EPD', () =>
    assert.equal(
      sheet('a.epd', `${MATE.slice(0, -4)} bm Ra8# Ra7; id "One";`),
      'a Name: 1 White to move One a: solutions 1) 1. Ra8# or 1. Ra7',
    ));
  it('takes the solution column of a Markdown table', () =>
    assert.match(sheet('a.md', `| FEN | Solution |\n|-|-|\n| ${MATE} | 1. Ra8#! |\n`), /1\) 1\. Ra8#!$/));
  it('prints a long task in full', () =>
    assert.match(sheet('a.pgn', game(`{${'word '.repeat(200)}end} 1. Ra8#`)), /(?:word ){200}end/));
  it('takes FEN lines', () => assert.equal(sheet('a.fen', `${QUIET} # Easy`), 'a Name: 1 White to move Easy'));
  it('takes the games with a FEN tag', () =>
    assert.equal(
      sheet('a.pgn', `1. e4 *\n\n[Event "Mate"]\n[FEN "${MATE}"]\n\n1. Ra8# {Done.} 1-0`),
      'a Name: 1 White to move Mate a: solutions 1) 1. Ra8# Done. 1-0',
    ));
  it("takes a lesson's diagrams with the moves that continue them", () =>
    assert.equal(
      sheet('a.md', fence('pgn', '1. e4') + fence('fen', MATE) + fence('pgn', '1. Ra7') + fence('pgn', '1... h6')),
      'a Name: 1 White to move a: solutions 1) 1. Ra7 1... h6',
    ));
  it('prints the fences and paragraphs whose moves belong to a diagram', () => {
    const moves = ['Not 1. Ra7? h6.', fence('pgn', '1. Ra8#'), 'So 1. Ra8# it is. After 1. Ra7 g6 there is no mate.'];
    assert.equal(
      sheet('a.md', [fence('fen', MATE), ...moves].join('\n\n')),
      'a Name: 1 White to move a: solutions 1) Not 1. Ra7? h6. 1. Ra8# So 1. Ra8# it is. After 1. Ra7 g6 there is no mate.',
    );
  });
  it('takes an exercise in prose', () =>
    assert.equal(
      sheet('a.md', `Position: ${MATE}\n\nSolution: 1. Ta8#`),
      'a Name: 1 White to move a: solutions 1) Solution: 1. Ta8#',
    ));
  it("makes no further puzzle of a solution that repeats its diagram's FEN", () =>
    assert.equal(
      sheet('a.md', fence('fen', MATE) + fence('fen', BEFORE) + fence('pgn', `fen: ${MATE}\n1. Ra8#`)),
      'a Name: 1 White to move 2 Black to move a: solutions 1) 1. Ra8#',
    ));
  it("plays the opponent's move in Lichess's rows, with or without their header", () => {
    for (const table of [
      ROW,
      `PuzzleId,FEN,Moves,Rating\n${ROW}`,
      `FEN,Moves,Rating,Themes\n${ROW.split(',').slice(1, 5)}`,
    ])
      assert.equal(sheet('a.csv', table), 'a Name: 1 White to move After 1... Kh8 a: solutions 1) 2. Ra8#');
  });
  it('but not in other tables', () =>
    assert.match(sheet('a.csv', `FEN,Moves\n${MATE},Ra8#`), /White to move a: solutions 1\) 1\. Ra8#$/));

  it('numbers each solution as its diagram', () => {
    const lines = ['', 'bm Ra7;', 'c0 "Quiet";', 'bm Ra8#;'].map(
      (tail) => `${(tail.startsWith('bm') ? MATE : QUIET).slice(0, -4)} ${tail}\n`,
    );
    assert.match(
      sheet('a.epd', lines.join(''), '--range', '2-'),
      /3 White to move Quiet .*solutions 2\) 1\. Ra7 4\) 1\. Ra8#$/,
    );
  });
  it("has the lesson's title, and keeps two solutions apart", () =>
    assert.equal(
      sheet('a.md', `# Week 3\n${fence('fen', MATE)}${fence('pgn', '1. Ra8#')}${fence('pgn', '1. Ra7')}`),
      'Week 3 Name: 1 White to move Week 3: solutions 1) 1. Ra8# 1. Ra7',
    ));
  it('names the moves that it leaves out', () => {
    const { stderr, status } = exported('a.md', fence('fen', MATE) + fence('pgn', '31... Rc2'), 'worksheet');
    assert.deepEqual([status, /^a\.md:4: warning: These moves fit no diagram/m.test(stderr)], [0, true]);
  });

  it('has six to a page, from a range that need not hold the faulty ones', () => {
    const { stdout } = exported('a.fen', `x\n${`${QUIET}\n`.repeat(20)}x`, 'worksheet', '--range', '3-9');
    const pages = stdout.split('<section').slice(1);
    assert.deepEqual(
      pages.map((page) => page.match(/(?<=<b>)\d+/g)?.join()),
      ['3,4,5,6,7,8', '9'],
    );
  });
});

describe('a worksheet from a table', () => {
  const AFTER_KH8 = 'a Name: 1 White to move After 1... Kh8 a: solutions 1) 2. Ra8#';
  const note = (text: string, ...flags: string[]) => exported('a.csv', text, 'worksheet', ...flags).stderr;

  it('goes by the moves, and not by the columns', () => {
    for (const table of [
      `FEN,Moves\n${BEFORE},g8h8 a1a8`,
      `FEN,Moves\n${BEFORE},g8h8 a1a8 mate`,
      `${BEFORE},g8h8 a1a8`,
      `7;"${BEFORE}";"g8h8 a1a8";mate`,
    ])
      assert.equal(sheet('a.csv', table), AFTER_KH8);
    for (const moves of ['Ra8#', 'a1a8'])
      assert.match(
        sheet('a.csv', `PuzzleId,FEN,Moves,Rating,Themes\n1,${MATE},${moves},800,x`),
        /White to move a: solutions 1\) 1\. Ra8#$/,
      );
    assert.match(sheet('a.csv', `FEN,Moves\n${MATE},Ra7 h6`), /White to move a: solutions 1\) 1\. Ra7 h6$/);
  });

  it('is the same however the rows were saved, also as text', () => {
    const rows = `PuzzleId,FEN,Moves\n00008,${BEFORE},g8h8 a1a8\n`;
    for (const save of Object.values(SAVED_AS)) assert.equal(sheet('a.csv', save(rows)), AFTER_KH8);
    assert.equal(sheet('a.txt', rows), AFTER_KH8);
  });

  it('reads all rows in UCI alike, whatever the range is', () => {
    const lines = `FEN,Moves\n${MATE},a1a7 h7h6\n${MATE},a1a8\n`;
    assert.match(sheet('a.csv', lines, '--range=1'), /White to move a: solutions 1\) 1\. Ra7 h6$/);
    assert.match(note(lines), /taken for the solver's: line 3 has an odd number of moves/);
  });

  it('says how it was read, and is overruled', () => {
    const [uci, san] = [`FEN,Moves\n${BEFORE},g8h8 a1a8`, `FEN,Moves\n${BEFORE},Kh8 Ra8#`];
    assert.match(note(uci), /^a\.csv: note: .*opponent's: the moves are in UCI.* --first-move solver .*\n$/);
    assert.match(note(san), /solver's: no row .* --first-move opponent [^]*ends with White giving mate/);
    assert.equal(sheet('a.csv', san, '--first-move=opponent'), AFTER_KH8);
    assert.match(sheet('a.csv', uci, '--first-move=solver'), /Black to move a: solutions 1\) 1\.\.\. Kh8 2\. Ra8#$/);
  });

  it("names a row in SAN among Lichess's, and keeps its first move", () => {
    const table = `FEN,Moves\n${BEFORE},g8h8 a1a8\n${MATE},Ra8#`;
    assert.match(sheet('a.csv', table), /2 White to move a: solutions 1\) 2\. Ra8# 2\) 1\. Ra8#$/);
    assert.match(warnings('a.csv', table).join(), /^3 This row has no line of moves in UCI[^,]*,[^,]*$/);
  });

  it('gives every alternative', () =>
    assert.match(sheet('a.csv', `FEN,Moves\n${MATE},a1a8 a1a7`), /1\. Ra8# or 1\. Ra7$/));

  it('gets the verdict of fen check without a header too', () => {
    const verdicts = (row: string) =>
      [['check'], ['export', '--to=worksheet']].map(
        (args) => fen(folderWith({ 'a.csv': row }), [...args, 'a.csv']).status,
      );
    assert.deepEqual(verdicts(`x,${MATE},a1a7 g8g1`), [1, 1]);
    assert.deepEqual(verdicts(`x,${MATE},a1b2 g8h8,1500,https://lichess.org/abcdefgh#1`), [1, 1]);
    // These may be the moves that were played last.
    assert.deepEqual(verdicts(`x,${MATE},b1a1 h8g8`), [0, 0]);
  });

  it('refuses --first-move where it means nothing', () => {
    for (const [name, target, value, message] of [
      ['a.fen', 'worksheet', 'solver', /only in a table/],
      ['a.md', 'html', 'solver', /only with --to worksheet/],
      ['a.csv', 'worksheet', 'white', /takes solver or opponent/],
    ] as const) {
      const { status, stderr } = exported(name, MATE, target, '--first-move', value);
      assert.deepEqual([status, message.test(stderr)], [2, true], stderr);
    }
  });
});

describe('a worksheet and ply:', () => {
  const diagram = (moves: string) => fence('fen', `${BEFORE}\nmoves: ${moves}\nply: 1`);

  it('shows that board, and keeps what is said about it for the solution', () =>
    assert.equal(
      sheet('a.md', diagram('{Punish it.} 1... Kh8 {Allows mate.} (1... h6) 2. Ra8#')),
      'a Name: 1 White to move Punish it. After 1... Kh8 a: solutions 1) Allows mate. 2. Ra8#',
    ));
  it("makes a position of a game from the start, and numbers Black's move", () =>
    assert.equal(
      sheet('a.md', fence('pgn', 'ply: 3\n1. f3 e5 2. g4 Qh4#')),
      'a Name: 1 Black to move After 2. g4 a: solutions 1) 2... Qh4#',
    ));
  it('takes the fences that go on from that board, and names the others', () => {
    const lesson = diagram('1... Kh8') + fence('pgn', '2. Ra8#') + fence('pgn', '1. h6');
    assert.match(sheet('a.md', lesson), /solutions 1\) 2\. Ra8#$/);
    assert.match(warnings('a.md', lesson).join(), /^10 These moves begin before the board/);
  });
});

describe('a board of a worksheet', () => {
  it('keeps the side that its Orientation tag names', () => {
    const { stdout } = exported('a.pgn', game('1. Ra8#', '[Orientation "black"]') + game('1. Ra8#'), 'worksheet');
    assert.equal(stdout.match(/(?<=>)[a-h](?=<\/text>)/g)?.join(''), 'hgfedcbaabcdefgh');
  });
});

describe('under a diagram of a worksheet', () => {
  it('stands the comment before the first move, as text', () =>
    assert.equal(
      sheet('a.pgn', game('{Mate <b>now.} {[%cal Ga1a8]} ; Quick!\n1. Ra8# {Done.}', '[Event "One"]')),
      'a Name: 1 White to move Mate &#60;b&#62;now. Quick! One a: solutions 1) 1. Ra8# Done.',
    ));
  it('stands no question mark for what is unknown', () => {
    assert.match(sheet('a.pgn', game('1. Ra8#', '[White "Morphy, ?"][Black "?"][Event "??"]')), /move Morphy a:/);
    assert.match(sheet('a.epd', `${EPD} bm Ra8#; id "?";`), /move a:/);
    assert.match(sheet('a.fen', `${QUIET} # Who wins?`), /Who wins\?$/);
  });
});

describe('a worksheet names', () => {
  const names = (what: string, name: string, text: string, expected: RegExp[], ...flags: string[]) =>
    it(what, () => {
      const found = warnings(name, text, ...flags);
      assert.equal(found.length, expected.length, found.join('\n'));
      expected.forEach((pattern, index) => assert.match(found[index], pattern));
    });
  const SOLVED = game('1. Ra8#');
  const NO_FEN = '[Event "?"]\n\n1. e4 *\n\n';

  names('nothing if all is well, whatever the counters are', 'a.pgn', game('1. Ra8#', '', MATE.replace(/1$/, '0')), []);
  names('each position without a solution', 'a.pgn', game('{Win.}', '', QUIET) + SOLVED + game('', '', QUIET), [
    /^1 Position 1 has no sol/,
    /^9 Position 3 has no sol/,
  ]);
  names('a sheet without any', 'a.fen', `${QUIET}\n`.repeat(3), [/^1 None of the positions 1 to 3/]);
  names('no position that has a move to avoid', 'a.epd', `${EPD} am Ra7;`, []);
  names('each game without a FEN tag', 'a.pgn', NO_FEN + SOLVED + NO_FEN, [/^1 This game has no FEN/, /^9 This game/]);
  names(
    'only what is left out within the range',
    'a.pgn',
    (NO_FEN + SOLVED).repeat(4),
    [/^17 This game/],
    '--range=2-3',
  );
  names(
    'what a lesson has besides diagrams',
    'a.md',
    `${fence('pgn', '1. e4 e5')}${fence('fen', `${MATE}\nmoves: Ra8#`)}\nSee ${BEFORE} too.`,
    [/^2 These moves continue no diagram/, /^9 This FEN is in no fence/],
  );
  names(
    'moves that are numbered for the other side',
    'a.pgn',
    game('20... Ra4', '', 'r5k1/5ppp/8/8/8/8/5PPP/R5K1 w - - 0 20'),
    [/^3 Ra4 is numbered as a move by Black/],
  );
  names('a check against the side that is not to move', 'a.md', fence('fen', 'R5k1/5ppp/8/8/8/8/8/4K3 w - - 0 1'), [
    /^2 .*check/,
    /no solution/,
  ]);
  names('a task for the other side', 'a.pgn', game('{Black to play.} 1. Ra8#'), [
    /has White to move, but the text under it gives Black/,
  ]);
  names('a diagram without a side to move', 'a.md', fence('fen', MATE.split(' ')[0]), [
    /does not say whose move/,
    /no solution/,
  ]);
  names('a row without a FEN', 'a.csv', `FEN,Moves\nstartpos,e4\n${MATE},Ra8#`, [/^2 This row has a word/]);
});
