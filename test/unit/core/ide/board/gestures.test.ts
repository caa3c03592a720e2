import assert from 'node:assert/strict';
import { makeFen } from 'chessops/fen';
import { parseSquare, parseUci } from 'chessops/util';
import { defaultPosition } from 'chessops/variant';
import { START_FEN, VARIANTS, manOfLetter, usualStart } from '../../../../../core/chess';
import { containerFor } from '../../../../../core/document';
import { positionOf } from '../../../../../core/fen';
import { editsAt, editsFor, focusAt, newPositionAt, type Gesture } from '../../../../../core/ide';
import { newGame } from '../../../../../core/pgn';
import { applyEdits } from '../../../../../core/text';
import { analysed, placeAt } from '../../../../support/marked';
import { setUp } from '../../../../support/pgn';
import { chess960Ranks } from '../../../../support/positions';
import { randomMoves, seeded } from '../../../../support/random-games';

const analyse = (text: string, language = 'fen', variant?: string) => analysed(language, text, variant);

/** The text after a gesture on its first FEN, or the refusal. */
function after(text: string, gesture: Gesture, language?: string, variant?: string): string {
  const edits = editsFor(analyse(text, language, variant).records[0], gesture);
  return 'refusal' in edits ? edits.refusal : applyEdits(text, edits);
}

const square = (name: string) => parseSquare(name)!;
const drag = (uci: string): Gesture => ({ kind: 'move', from: square(uci.slice(0, 2)), to: square(uci.slice(2)) });
const put = (letter: string, name: string): Gesture => ({
  kind: 'put',
  square: square(name),
  man: manOfLetter(letter),
});
const play = (uci: string): Gesture => ({ kind: 'play', move: parseUci(uci)! });

const ROOKS = 'r3k2r/8/8/8/8/8/8/R3K2R';
const PUSHED = '4k3/8/8/3pP3/8/8/8/4K3';

describe('set-up gestures', () => {
  const cases: [string, string, Gesture, string][] = [
    ['a rook takes its right along', `${ROOKS} w KQkq - 3 9`, drag('h1h4'), 'r3k2r/8/8/8/7R/8/8/R3K3 w Qkq - 3 9'],
    ['a king takes both', `${ROOKS} w KQkq - 3 9`, put('', 'e8'), 'r6r/8/8/8/8/8/8/R3K2R w KQ - 3 9'],
    ['a replaced rook loses its right', `${ROOKS} w q - 3 9`, put('N', 'a8'), 'N3k2r/8/8/8/8/8/8/R3K2R w - - 3 9'],
    [
      'a right stays while its rook is put back',
      'r3k3/8/8/8/8/8/8/4K3 w kq - 0 1',
      put('r', 'h8'),
      'r3k2r/8/8/8/8/8/8/4K3 w kq - 0 1',
    ],
    ['the pawn takes en passant along', `${PUSHED} w - d6 0 9`, drag('d5d4'), '4k3/8/8/4P3/3p4/8/8/4K3 w - - 0 9'],
    [
      'the side takes en passant along',
      `${PUSHED} w - d6 0 9`,
      { kind: 'side', color: 'black' },
      `${PUSHED} b - - 0 9`,
    ],
    [
      'en passant resets the clock',
      `${PUSHED} w - - 4 9`,
      { kind: 'en-passant', square: square('d6') },
      `${PUSHED} w - d6 0 9`,
    ],
    [
      'a right goes in its place',
      `${ROOKS} w Kq - 0 1`,
      { kind: 'castling', rook: 0, isWritten: true },
      `${ROOKS} w KQq - 0 1`,
    ],
    [
      'Shredder rights stay Shredder',
      `${ROOKS} w Ha - 0 1`,
      { kind: 'castling', rook: 0, isWritten: true },
      `${ROOKS} w HAa - 0 1`,
    ],
    ['a counter', `${ROOKS} w - - 0 1`, { kind: 'counter', name: 'fullmove', value: 40 }, `${ROOKS} w - - 0 40`],
    ['start', `${PUSHED} b - - 7 9 # note`, { kind: 'start' }, `${START_FEN} # note`],
    ['clear', START_FEN, { kind: 'clear' }, '8/8/8/8/8/8/8/8 w - - 0 1'],
    [
      'a promoted mark travels',
      '4k3/8/8/8/8/8/Q~7/4K3[] w - - 0 1',
      drag('a2b3'),
      '4k3/8/8/8/8/1Q~6/8/4K3[] w - - 0 1',
    ],
    ['a pocket grows', `${ROOKS}[nQ] w - - 0 1`, { kind: 'pocket', man: 1, change: 1 }, `${ROOKS}[nQP] w - - 0 1`],
    ['a pocket shrinks', `${ROOKS}[nQ] w - - 0 1`, { kind: 'pocket', man: 10, change: -1 }, `${ROOKS}[Q] w - - 0 1`],
  ];
  for (const [name, before, gesture, expected] of cases) it(name, () => assert.equal(after(before, gesture), expected));

  it('keeps an X-FEN right with its rook when another is put outside it', () => {
    const result = after('4k3/8/8/8/8/8/8/3K1R2 w K - 0 1', put('R', 'h1'), 'fen', 'chess960');
    assert.equal(result, '4k3/8/8/8/8/8/8/3K1R1R w F - 0 1');
  });

  it('refuses a FEN that cannot be read whole, and names the part', () => {
    assert.match(after('r3k2r/9/8/8/8/8/8/R3K2R w - - 0 1', drag('a1a2')), /correct the placement/);
    assert.match(after('r3k2r/44/8/8/8/8/8/R3K2R w - - 0 1', drag('a1a2')), /correct the placement/);
    assert.match(after(`${ROOKS} W - - 0 1`, drag('a1a2')), /correct the side to move field/);
  });

  it('refuses a counter that is no count', () => {
    for (const value of [0, 1.5, NaN, 1e21]) {
      assert.match(after(START_FEN, { kind: 'counter', name: 'fullmove', value }), /whole number from 1 to 9999/);
    }
  });
});

describe('play gestures', () => {
  const cases: [string, string, string, string][] = [
    ['castling by two squares', `${ROOKS} w KQkq - 3 9`, 'e1g1', 'r3k2r/8/8/8/8/8/8/R4RK1 b kq - 4 9'],
    ['castling onto the rook', `${ROOKS} b KQkq - 3 9`, 'e8a8', '2kr3r/8/8/8/8/8/8/R3K2R w KQ - 4 10'],
    ['capturing a rook', `${ROOKS} w KQkq - 3 9`, 'a1a8', 'R3k2r/8/8/8/8/8/8/4K2R b Kk - 0 9'],
    ['en passant', `${PUSHED} w - d6 0 9`, 'e5d6', '4k3/8/3P4/8/8/8/8/4K3 b - - 0 9'],
    ['a double push', '4k3/3p4/8/4P3/8/8/8/4K3 b - - 5 8', 'd7d5', `${PUSHED} w - d6 0 9`],
    ['promotion', '4k3/P7/8/8/8/8/8/4K3 w - - 5 8', 'a7a8n', 'N3k3/8/8/8/8/8/8/4K3 b - - 0 8'],
    ['Chess960 castling', '1r2k3/8/8/8/8/8/8/1RK3R1 w GBb - 0 1', 'c1g1', '1r2k3/8/8/8/8/8/8/1R3RK1 b b - 1 1'],
    ['a drop', '4k3/8/8/8/8/8/8/4K3[Nq] w - - 0 1', 'N@c3', '4k3/8/8/8/8/2N5/8/4K3[q] b - - 1 1'],
    ['a check of three', `${ROOKS} w - - 0 1 +0+0`, 'a1a8', 'R3k2r/8/8/8/8/8/8/4K2R b - - 0 1 +1+0'],
    ['an illegal move', START_FEN, 'e2e5', 'That move is not legal.'],
  ];
  for (const [name, before, uci, expected] of cases) it(name, () => assert.equal(after(before, play(uci)), expected));

  it('writes file letters once a start array no longer shows Chess960', () => {
    const result = after('bbrknnqr/pppppppp/8/8/8/8/PPPPPPPP/BBRKNNQR w KQkq - 0 1', play('e2e4'));
    assert.equal(result, 'bbrknnqr/pppppppp/8/8/4P3/8/PPPP1PPP/BBRKNNQR b HChc - 0 1');
  });

  it("keeps EPD's counters", () => {
    assert.equal(
      after(`${ROOKS} b - - hmvc 4; fmvn 9;`, play('a8b8'), 'epd'),
      '1r2k2r/8/8/8/8/8/8/R3K2R w - - hmvc 5; fmvn 10;',
    );
  });

  it('counts on from the first move that the clock allows, where the move number is a placeholder', () => {
    const counters = (fields: string, move: string) => after(`${ROOKS} ${fields}`, play(move)).replace(/.* - /, '');
    assert.equal(counters('b - - 30 1', 'a8b8'), '31 17');
    assert.equal(counters('b - - 31 1', 'a8b8'), '32 17');
    assert.equal(counters('w - - 30 1', 'a1b1'), '31 16');
    assert.equal(counters('b - - 30 1', 'a8a1'), '0 17');
    assert.equal(counters('w - - 0 1', 'a1b1'), '1 1');
    assert.equal(counters('b - - 0 1', 'a8b8'), '1 2');
    assert.equal(counters('b - - 1 1', 'a8b8'), '2 2');
    for (let clock = 0; clock < 100; clock++) {
      const text = after(after(`${ROOKS} w - - ${clock} 1`, play('a1b1')), play('a8b8'));
      assert.match(text, / w - - \d+ (?!1$)\d+$/);
      assert.deepEqual(analyse(text).problems, []);
    }
  });

  it('refuses a move after which the text would be wrong, and says what to do', () => {
    for (const operation of ['bm Ra2;', 'pv Ra3 Kd7;', 'ce 500;', 'dm 9;', ';D1 15'])
      assert.match(after(`${ROOKS} w - - ${operation}`, play('a1a3'), 'epd'), /on this line would not fit/);
    const horde = makeFen(defaultPosition('horde').toSetup());
    assert.match(after(horde, play('e4e5')), /Name the variant first, as in "fen-variant: horde"/);
    const text = setUp(START_FEN, '1. e4 *');
    const focus = focusAt(analyse(text, 'pgn'), text, text.indexOf(START_FEN))!;
    assert.match((editsAt('', focus, play('e2e4')) as { refusal: string }).refusal, /choose Set up/);
  });

  /** Plays a random game through the text. It may be refused a move, but not be left with a problem. */
  function playThrough(start: string, seed: number, plies: number): number {
    let text = start;
    let played = 0;
    for (const move of randomMoves(positionOf(analyse(text).records[0])!, seeded(seed), plies)) {
      const edits = editsFor(analyse(text).records[0], { kind: 'play', move });
      if ('refusal' in edits) break;
      text = applyEdits(text, edits);
      assert.deepEqual(
        analyse(text).problems.map(({ message }) => `${text}: ${message}`),
        [],
      );
      played++;
    }
    return played;
  }

  it('adds no problem from any Chess960 start array', () => {
    const arrays = chess960Ranks().filter((rank) => rank !== 'RNBKQBNR');
    assert.equal(arrays.length, 959);
    arrays.forEach((rank, seed) => {
      const start = `${rank.toLowerCase()}/pppppppp/8/8/8/8/PPPPPPPP/${rank} w KQkq - 0 1`;
      assert.ok(playThrough(start, seed + 1, seed % 20 ? 2 : 60) >= 2, start);
    });
  });

  it('adds no problem in a game whose variant only its syntax shows', () => {
    const starts = [START_FEN, `${START_FEN} +0+0`, START_FEN.replace(' ', '[] '), START_FEN.replace(' 0 1', ' 0 30')];
    for (const start of starts) {
      for (let seed = 1; seed <= 5; seed++) assert.ok(playThrough(start, seed, 80) > 10);
    }
  });

  for (const variant of VARIANTS.filter(({ id }) => id !== 'chess960' && id !== 'giveaway')) {
    it(`follows random games of ${variant.title} through the text alone`, () => {
      for (let seed = 1; seed <= 4; seed++) {
        const position = usualStart(variant)!.clone();
        let text = makeFen(position.toSetup());
        for (const move of randomMoves(position, seeded(seed), 120)) {
          const written = positionOf(analyse(text, 'fen', variant.id).records[0])!;
          assert.equal(makeFen(written.toSetup()), makeFen(position.toSetup()));
          text = after(text, { kind: 'play', move }, 'fen', variant.id);
        }
      }
    });
  }
});

describe('the form of the container', () => {
  const before = '4k3/8/8/8/8/8/4P3/4K3';
  const moved = '4k3/8/8/8/4P3/8/8/4K3';
  const forms: [string, string, (placement: string) => string][] = [
    ['a bare placement', 'markdown', (placement) => `See \`${placement}\`.`],
    ['a PGN tag', 'pgn', (placement) => `[SetUp "1"]\r\n[FEN "${placement} w - - 0 1"]\r\n\r\n*`],
    ['a table cell', 'markdown', (placement) => `| a | b |\n|---|---|\n| ♔ | ${placement} w - - 0 1 |`],
    ['a link', 'markdown', (placement) => `[x](https://lichess.org/editor/${placement}_w_-_-_0_1?color=black)`],
    [
      'an encoded link',
      'markdown',
      (placement) => `https://www.chess.com/analysis?fen=${encodeURIComponent(`${placement} w - - 0 1`)}`,
    ],
    ['a wrapped FEN', 'markdown', (placement) => `> ${placement.slice(0, 8)}\n> ${placement.slice(8)} w - - 0 1`],
    ['a string', 'python', (placement) => `board = Board("${placement} w - - 0 1")`],
  ];
  for (const [name, language, form] of forms) {
    it(`stays for ${name}`, () => assert.equal(after(form(before), drag('e2e4'), language), form(moved)));
  }

  it('adds no field that was not written', () => {
    assert.equal(after(`${before} w - - id "a";`, play('e2e4'), 'epd'), `${moved} b - - id "a";`);
    assert.equal(after(`\`${before}\``, { kind: 'start' }, 'markdown'), `\`${START_FEN.split(' ')[0]}\``);
  });

  it('touches only the ranks that change', () => {
    assert.deepEqual(editsFor(analyse(START_FEN).records[0], put('', 'a2')), [{ start: 26, end: 27, text: '1' }]);
  });
});

describe('a new position', () => {
  const inserted = (kind: string, marked: string) => {
    const text = marked.replace('|', '');
    return applyEdits(text, [containerFor(kind, '').newPosition!(text, marked.indexOf('|'))]);
  };

  it('takes a line of its own', () => {
    assert.equal(inserted('fen', '# no|te\n'), `# note\n${START_FEN}\n`);
    assert.equal(inserted('fen', '# note\n|'), `# note\n${START_FEN}`);
  });

  it('does not land inside a fence or a game', () => {
    assert.equal(
      inserted('markdown', '```js\nx|\n```\nEnd'),
      `\`\`\`js\nx\n\`\`\`\n\n\`\`\`fen\n${START_FEN}\n\`\`\`\nEnd`,
    );
    assert.equal(inserted('pgn', '1. e4| e5 *\n'), `1. e4 e5 *\n\n${newGame(START_FEN)}`);
  });

  it('goes below front matter', () =>
    assert.match(inserted('markdown', '|---\ntitle: x\n---\n\nText'), /^---\ntitle: x\n---\n\n```fen/));

  it('fills only a gap in any other file', () => {
    const fits = ([extension, marked]: string[]) => {
      const { document, offset, lines } = placeAt(extension, marked);
      return newPositionAt(document, lines.toPosition(offset)) !== undefined;
    };
    const gaps = [
      ['py', 'fen = "‸"'],
      ['csv', 'id,FEN\n1,‸'],
      ['txt', '‸'],
    ];
    const others = [
      ['csv', `FEN\n${START_FEN.replace('/', '/‸')}`],
      ['py', `"${START_FEN}‸"`],
      ['json', '‸{}'],
    ];
    assert.deepEqual([gaps.map(fits), others.map(fits)], [Array(3).fill(true), Array(3).fill(false)]);
  });

  it('is sound in every form', () => {
    for (const kind of ['fen', 'epd', 'pgn', 'markdown']) {
      const { records, problems } = analyse(inserted(kind, '|'), kind);
      assert.deepEqual([records.length, problems], [1, []]);
    }
  });
});
