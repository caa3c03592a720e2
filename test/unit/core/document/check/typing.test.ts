import assert from 'node:assert/strict';
import { Chess } from 'chessops/chess';
import { makeFen, parseFen } from 'chessops/fen';
import { makeSan } from 'chessops/san';
import { makeSquare, makeUci } from 'chessops/util';
import { defaultPosition } from 'chessops/variant';
import { fenOf } from '../../../../../core/pgn';
import { randomMovetext, repertoire, setUp } from '../../../../support/pgn';
import { D4, START, WHOLE, chess960Ranks, fence, playedFens } from '../../../../support/positions';
import { legalMoves, pick, randomMoves, seeded } from '../../../../support/random-games';
import { rounds } from '../../../../support/rounds';
import { Typist } from '../../../../support/typist';

const VS_CODE = { tellsCursor: true, closesQuotes: true };
const ENDGAME = '6k1/5ppp/8/8/8/8/5PPP/R5K1 w - - 0 1';

/** No key shows anything above a hint, in VS Code or in an editor that does less. */
function typesQuietly(extension: string, keys: string, around = '') {
  const noise = [VS_CODE, {}].flatMap((editor) => {
    const typist = new Typist(extension, around, editor);
    return [...keys].map((key) => typist.type(key).squiggles()).filter((shown) => shown.length > 1);
  });
  assert.deepEqual(noise.slice(0, 3), []);
}

describe('no beginning of a sound text is flagged while it is typed', () => {
  const random = seeded(20);
  const sample = (fens: string[], count: number) => Array.from({ length: count }, () => pick(random, fens));
  const played = playedFens(random, 2400);
  const withEnPassant = played.filter((fen) => / [a-h][36] /.test(fen));
  const positionOf = (fen: string) => Chess.fromSetup(parseFen(fen).unwrap()).unwrap();

  it('in positions of random games', () => {
    for (const fen of [...sample(played, rounds(120)), ...sample(withEnPassant, 5)]) typesQuietly('fen', `${fen}\n`);
  });

  it('in Chess960, with either kind of castling field', () => {
    for (const rank of sample(chess960Ranks(), rounds(5))) {
      const rooks = [rank.lastIndexOf('R'), rank.indexOf('R')].map((file) => 'ABCDEFGH'[file]).join('');
      const start = `${rank.toLowerCase()}/pppppppp/8/8/8/8/PPPPPPPP/${rank} w KQkq - 0 1`;
      const [later] = playedFens(random, 8, () => positionOf(start)).slice(-1);
      typesQuietly('fen', `${start}\n`);
      typesQuietly('fen', `${start.replace('KQkq', rooks + rooks.toLowerCase())}\n`);
      typesQuietly('fen', `${later}\n`, `${start}\n`);
    }
  });

  it('in variants that their syntax shows', () => {
    for (const rules of ['crazyhouse', '3check'] as const) {
      for (let game = 0; game < 6; game++) {
        const position = defaultPosition(rules);
        Array.from(randomMoves(position, random, 20 * game));
        typesQuietly('fen', `${makeFen(position.toSetup())}\n`);
      }
    }
    for (const rules of ['horde', 'racingkings'] as const)
      typesQuietly('fen', `${makeFen(defaultPosition(rules).toSetup())}\n`);
  });

  it('in EPD operations and UCI commands', () => {
    for (const fen of sample(played, rounds(12))) {
      const position = positionOf(fen);
      const move = pick(random, legalMoves(position));
      const line = Array.from(randomMoves(position.clone(), random, 4), (step) => makeUci(step));
      const fields = fen.replace(/ \d+ \d+$/, '');
      typesQuietly(
        'epd',
        `${fields} bm ${makeSan(position, move)}; ce -12; acd 20; id "a; b"; pv ${line.join(' ')};\n`,
      );
      typesQuietly('fen', `position fen ${fen} moves ${line.join(' ')}\n`);
    }
  });

  it('in games', () => {
    for (let game = 0; game < rounds(4); game++) {
      typesQuietly('pgn', `[Event "A B"]\n[Result "*"]\n\n${randomMovetext(Chess.default(), random, 80)}*\n`);
      const position = positionOf(
        pick(
          random,
          played.filter((fen) => fen.includes(' w ')),
        ),
      );
      const fen = fenOf(position);
      typesQuietly('pgn', setUp(fen, `${randomMovetext(position, random, 20)}*`));
    }
    typesQuietly('pgn', repertoire(random, 800));
  });

  it('in prose, code spans and fences', () => {
    for (const fen of [...sample(played, rounds(4)), ...sample(withEnPassant, 1)]) {
      typesQuietly('md', `Take ${fen}, or \`${fen}\`.\n\n${fence('fen', fen)}`);
      typesQuietly('md', fence('fen', `fen: ${fen}`), `# Title\n\n‸\nProse below.\n\n${fence('fen', WHOLE)}`);
    }
  });

  const TEXTS = {
    fen: [
      ...['1-0', '1/2-1/2', '0.5', '[1.0]', '// note', '# note', '; note', '+0+0', 'bm e4;'].map(
        (tail) => `${WHOLE} ${tail}\n`,
      ),
      `${D4} b KQkq d3 0 1\n`,
      '8/5k2/8/2pP4/8/8/5K2/8 w - c6 0 40\n',
      '4k3/8/8/8/8/8/8/4K3 w - - 90 120\n',
      'position startpos moves e2e4 e7e5\n',
      `# fen-ignore-next-line castling/no-king-or-rook\n# fen-variant: king-of-the-hill\n${WHOLE}\n`,
    ],
    epd: [`${START} w KQkq - ce mate 3; c0 "x"; hmvc 0; fmvn 1; am Nf3 g1h3; dm 12;\n`],
    pgn: [
      '[Variant "Three-check"]\n[White "A"]\n[WhiteElo "2000"]\n\n1. e4 $1 {A\nB} (1. d4 d5\n2. c4) 1... e5 1/2-1/2\n',
      `[FEN "${ENDGAME}"]\n[SetUp "1"]\n[Result "1-0"]\n\n1. Ra8# 1-0\n\n[Event "Next"]\n\n1. e4 0-1\n`,
      'e4 a6 e5 d5 exd6 e.p. Ra7 dxc7+- Nf6 cxb8=Q Nd5 Ng1-f3 *\n',
      setUp('4k3/8/8/8/8/8/8/R3K3 w Q - 0 1', '1. O-O-O *'),
      `1. d4 {${D4} b KQkq d3 0 1} d5 *\n`,
    ],
    md: [
      fence(
        'fen',
        `variant: atomic\n${WHOLE}\norientation: black\narrows: e2->e4/red, a1->b2\nsquares: e4/blue h8\nsize: 240px\nstrict: false\nmoves: 1. e4 e5`,
      ),
      `${fence('fen', ENDGAME)}\n${fence('pgn', '1. Ra8#')}`,
      fence('pgn', '[Event "A"]\n\n1. e4 e5 2. Nf3 {A} *'),
      `> ~~~fen\n> ${WHOLE}\n> ~~~\n`,
      `[Board](https://lichess.org/analysis/${WHOLE.replaceAll(' ', '_')})\n`,
    ],
  };
  for (const [extension, texts] of Object.entries(TEXTS)) {
    for (const text of texts) it(`in .${extension}: ${JSON.stringify(text)}`, () => typesQuietly(extension, text));
  }

  it('in a Result tag above its moves', () => {
    typesQuietly('pgn', '[Result "1/2-1/2"]', '[Event "A"]\n‸\n\n1. e4 1/2-1/2\n');
  });

  it('in a FEN tag above its moves', () => {
    const typist = new Typist('pgn', setUp('‸', '25. Ra8# 1-0'), VS_CODE);
    for (const key of ENDGAME.replace(/1$/, '25')) assert.deepEqual(typist.type(key).squiggles().slice(1), []);
  });
});

describe('what no further key can mend shows at once', () => {
  const CASES: [extension: string, marked: string, ...codes: string[]][] = [
    ['fen', 'rnbqkbnr/«ppppppp»/', 'placement/rank-length'],
    ['fen', 'rnbqkbnr/«ppppppp»/8/8', 'placement/rank-length'],
    ['fen', '«rnbqkbnrr»', 'placement/rank-length'],
    ['fen', 'rnbqkbnr/pp«x»', 'placement/unknown-letter'],
    ['fen', 'rnbqkbnr/«43»', 'placement/touching-digits'],
    ['fen', 'rn«p»', 'placement/back-rank-pawn'],
    ['fen', '«rnbqkbnr/pppppppp/8» ', 'placement/rank-count'],
    ['fen', '«Week»', 'record/not-a-fen'],
    ['fen', `${START} «x»`, 'side/invalid'],
    ['fen', '4k3/8/8/8/8/8/8/4K3 w «K»', 'castling/no-king-or-rook'],
    ['fen', `${START} w KQkq «e4»`, 'en-passant/invalid'],
    ['fen', `${START} w KQkq «e6»`, 'en-passant/no-double-push'],
    ['fen', '4k3/8/8/8/8/8/8/4K3 w - - «90» 2 ', 'halfmove/exceeds-plies'],
    ['fen', '«7»/5k2/8/2pP4/8/8/5K2/8 w - c', 'placement/rank-length'],
    ['fen', `${START} w KQkq - 0 «x»`, 'fullmove/invalid'],
    ['fen', `${START} w KQkq - 0 «0»`, 'fullmove/zero'],
    ['fen', `${START} «w» #`, 'record/incomplete'],
    ['epd', `${START} w KQkq - bm «Nf4»`, 'epd/illegal-move'],
    ['epd', `${START} w KQkq - bm «Q»`, 'epd/illegal-move'],
    ['epd', `${START} w KQkq - acd «d»`, 'epd/invalid-operand'],
    ['pgn', '1. «e5»', 'pgn/illegal-move'],
    ['pgn', '1. e4 «Nf» ', 'pgn/unreadable-move'],
    ['pgn', '1. «Nf!»', 'pgn/unreadable-move'],
    ['pgn', '1. «Nxf»', 'pgn/unreadable-move'],
    ['pgn', `[SetUp "1"]\n«[FEN "${ENDGAME}]»`, 'pgn/broken-tag'],
    ['pgn', '1. e4 «e4» {a', 'pgn/illegal-move'],
    ['pgn', '1. d4 d5 2. Nf3 Nf6 3. «Nd2»', 'pgn/ambiguous-move'],
    ['pgn', '[SetUp "1"]\n[FEN "«6k»/', 'placement/rank-length'],
    ['pgn', '[SetUp "1"]\n[FEN "«6k1/8»"', 'placement/rank-count'],
    ['pgn', '«[SetUp "1"]»\n\n1', 'pgn/missing-fen'],
    ['md', '```fen\nrnbqkbnr/«ppppppp»/8', 'placement/rank-length'],
    ['md', `\`\`\`fen\n${WHOLE}\norientation: «wx»`, 'record/key-value'],
    ['md', `\`\`\`fen\n${WHOLE}\nsquares: «e9» e`, 'record/key-value'],
  ];
  for (const [extension, marked, ...codes] of CASES) {
    it(JSON.stringify(marked), () => {
      const typist = new Typist(extension).type(marked.replace(/[«»]/g, ''));
      assert.deepEqual(typist.squiggles(), [marked, ...codes]);
    });
  }

  /** For each field, the keys that no sound text has after any beginning of that field. */
  const SLIPS = ['x9@0.', 'xW1@-', 'xz1@W', 'xz9@K', '@.?=', 'xlO@?'];
  const PLACES = { fen: '‸', pgn: '[SetUp "1"]\n[FEN "‸"]\n\n*\n', md: '```fen\n‸\n```\n' };

  for (const [extension, around] of Object.entries(PLACES)) {
    it(`in every field of random positions in .${extension}`, () => {
      const random = seeded(31);
      const played = playedFens(random, 600);
      for (let round = 0; round < rounds(100); round++) {
        const fields = pick(random, played).split(' ');
        for (const [index, field] of fields.entries()) {
          // The first rank is always typed, since a line of a fence may also begin with a key such as "size".
          const least = index === 0 ? field.indexOf('/') : 0;
          const begun = field.slice(0, least + Math.floor(random() * (field.length - least)));
          const keys = index === 5 && begun === '' ? `${SLIPS[index]}0` : SLIPS[index];
          // "0." and "1." may begin a score, which may follow the fourth field.
          const slip = pick(random, [...(index === 4 && begun ? keys.replace('.', '') : keys)]);
          const typist = new Typist(extension, around, VS_CODE).insert([...fields.slice(0, index), begun].join(' '));
          assert.notDeepEqual(typist.type(slip).squiggles(), [typist.text]);
        }
      }
    });
  }

  it('in a move of random games', () => {
    const random = seeded(32);
    for (const fen of playedFens(random, rounds(300))) {
      const position = Chess.fromSetup(parseFen(fen).unwrap()).unwrap();
      const sans = legalMoves(position).map((move) => makeSan(position, move));
      const square = pick(random, [...'abcdefgh']) + pick(random, [...'12345678']);
      // "Kg1" may go on to "Kg1-f1" if the king stands there.
      if (sans.some((san) => san.startsWith('K') && san.includes(square))) continue;
      if (makeSquare(position.board.kingOf(position.turn)!) === square) continue;
      const typist = new Typist('pgn', setUp(fen, '‸ *'), VS_CODE).type(`K${square}`);
      assert.notDeepEqual(typist.squiggles(), [typist.text]);
    }
  });

  it('names the rank', () => {
    const [, { message }] = new Typist('fen').type('rnbqkbnr/ppppppp/8').diagnostics();
    assert.match(message, /^Rank 7 has 7 squares/);
  });

  it('unless a comment silences it', () => {
    const typist = new Typist('fen', '# fen-ignore-next-line placement/rank-length\n').type('rnbqkbnr/ppppppp/8');
    assert.deepEqual(typist.squiggles().slice(1), []);
  });
});

describe('what is merely unfinished', () => {
  const PART = 'rnbqkbnr/pppppppp/8';
  const begun = (editor = {}) => new Typist('fen', `${WHOLE}  \n`, editor).type(PART);
  const codesOf = (typist: Typist) => typist.diagnostics().map(({ code }) => code);

  it('gets a hint that says what is to come, and can complete the fields', () => {
    const messageAfter = (keys: string) => new Typist('fen').type(keys).diagnostics()[0].message;
    assert.equal(messageAfter('rnbqkbnr/ppppp'), 'Still to come: 3 squares of rank 7 and 6 more ranks.');
    assert.equal(messageAfter(`${START} w KQkq -`), 'Still to come: halfmove clock and fullmove number.');
    const { document } = new Typist('fen').type(`${START} w`);
    const [{ edits }] = document.problemsAt(document.blockNumbered(0))[0].fixes!();
    assert.equal(edits.map(({ text }) => text).join(''), ' KQkq - 0 1');
  });

  it('shows when the cursor moves, and stays when it returns', () => {
    const typist = begun(VS_CODE);
    assert.deepEqual(codesOf(typist.goTo(typist.text.length)), ['record/unfinished']);
    assert.deepEqual(codesOf(typist.goTo(typist.text.length - 1)), ['placement/rank-count']);
    assert.deepEqual(codesOf(typist.goTo(typist.text.length)), ['placement/rank-count']);
  });

  it('is not taken for something else, then or later', () => {
    const typist = new Typist('fen').type('8/5k2/8/2pP4/8/8/5K2/8 w - c');
    assert.equal(typist.document.blockNumbered(0).analysis.records[0].chess960, false);
    assert.deepEqual(codesOf(typist.type('\n')), ['en-passant/invalid']);
  });

  it('shows when the editor says that typing has ended, and waits again after the next key', () => {
    const typist = begun(VS_CODE);
    typist.document.moveCursor({ version: typist.document.version });
    assert.deepEqual(codesOf(typist), ['placement/rank-count']);
    assert.deepEqual(codesOf(typist.type('/')), ['record/unfinished']);
  });

  it('shows after an undo, also if its report comes before its edit', () => {
    const typist = begun(VS_CODE);
    typist.document.moveCursor({ version: typist.document.version + 1 });
    assert.deepEqual(codesOf(typist.backspace().backspace()), ['record/unfinished']);
    typist.document.moveCursor({ version: typist.document.version + 1 });
    assert.deepEqual(codesOf(typist.backspace()), ['placement/rank-count']);
  });

  it('shows when it is pasted, and waits after Backspace', () => {
    const typist = new Typist('fen').insert(`${PART}/8`);
    assert.deepEqual(codesOf(typist), ['placement/rank-count']);
    assert.deepEqual(codesOf(typist.backspace()), ['record/unfinished']);
  });

  it('shows after Enter, and after an edit elsewhere in an editor that does not tell', () => {
    for (const typist of [begun(VS_CODE).type('\n'), begun().type('\n'), begun().goTo(0).type('#')])
      assert.deepEqual(codesOf(typist), ['placement/rank-count']);
  });

  it('shows after a key that is not at its end', () => {
    const typist = new Typist('fen', '', VS_CODE).type('rnbqkbnr/ppppppp/8');
    assert.deepEqual(codesOf(typist.goTo(10).type('p')), ['placement/rank-count']);
  });

  it('shows in an edit that is not made at the cursor', () => {
    const typist = new Typist('fen', `‸\n`, VS_CODE).replace(1, 1, PART);
    assert.deepEqual(codesOf(typist), ['placement/rank-count']);
  });

  it('is, once the user has moved on, what the file shows when it is opened', () => {
    const random = seeded(7);
    const large = `${repertoire(random, 20_000).replace(/\*\n$/, '')}\n`;
    const texts = [
      ['fen', '\n', `${D4} b KQkq d3 0 1 bm d5; id "a";`],
      ['pgn', '\n', setUp(ENDGAME, '1. Ra8# (1. h3 {Slow}) 1-0')],
      ['pgn', `\n${large}`, '(1. Nf3 {a})'],
      ['md', '\n', fence('fen', `${ENDGAME}\narrows: a1->a8`)],
    ];
    for (const [extension, above, keys] of texts) {
      for (let round = 0; round < rounds(8); round++) {
        const typist = new Typist(extension, above, VS_CODE).type(keys.slice(0, 1 + random() * keys.length));
        assert.deepEqual(typist.goTo(0).diagnostics(), new Typist(extension, typist.text).diagnostics());
      }
    }
  });
});

describe('a busy editor', () => {
  it('may report a cursor that later keys have overtaken', () => {
    const typist = new Typist('fen').type('8/8');
    typist.document.moveCursor({ version: typist.document.version - 1, position: { line: 0, character: 2 } });
    assert.deepEqual(typist.squiggles(), [typist.text]);
  });

  it('may open a document only after the last key', () => {
    const position = { line: 0, character: 3 };
    const squigglesAfter = (text: string) => {
      const typist = new Typist('fen', '8/8');
      const start = { line: 0, character: 3 - text.length };
      const missedEdit = { range: { start, end: start }, text };
      typist.document.moveCursor({ version: typist.document.version, position, missedEdit });
      return typist.squiggles().slice(1);
    };
    assert.deepEqual(squigglesAfter('8'), []);
    assert.deepEqual(squigglesAfter('8/8'), ['placement/rank-count']);
  });
});
