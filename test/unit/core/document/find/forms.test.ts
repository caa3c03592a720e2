import assert from 'node:assert/strict';
import { hasChessFence, mayHoldFen } from '../../../../../core/document';
import { writeFen } from '../../../../../core/fen';
import { DEFAULT_SETTINGS } from '../../../../../server/settings';
import { check, open, problemsIn } from '../../../../support/marked';
import { D4, START, WHOLE, fence } from '../../../../support/positions';

const recordsIn = (extension: string, text: string) =>
  [...open(extension, text).blocksIn(0, Infinity)].flatMap(({ analysis }) => analysis.records);

/** The text holds exactly these FENs, and no problem. */
const reads = (extension: string, text: string, ...fens: string[]) =>
  it(JSON.stringify(text), () => {
    assert.deepEqual(
      recordsIn(extension, text).map(({ fen }) => writeFen(fen, false)),
      fens,
    );
    check(extension, text);
  });

const flags = (extension: string, marked: string, ...codes: string[]) =>
  it(JSON.stringify(marked), () => void check(extension, marked, ...codes));

describe('lines', () => {
  reads('fen', `\ufeff# One\r\n\r\n  ${WHOLE}\t\r; two\nposition startpos moves e2e4\n\0`, WHOLE);
  reads('fen', `position fen ${WHOLE} moves e2e4`, WHOLE);
  reads('fen', `${WHOLE} # note\n${WHOLE} ;D1 20\n${WHOLE} bm e4;`, WHOLE, WHOLE, WHOLE);
  reads('epd', `${START} w KQkq - bm e4 Nf3!; am f3; c0 "bm e5; no"; id "a"`, `${START} w KQkq -`);
  reads('epd', `${START} w KQkq - ; am I right`, `${START} w KQkq -`);
  reads('epd', `${START} w KQkq - c0 "${'long '.repeat(400)}";`, `${START} w KQkq -`);
  for (const data of [' 1-0', ' [0.5]', ' 1.0', ' | 35 | 0.5', ',e2e4', '\t20\t400']) reads('fen', WHOLE + data, WHOLE);
  reads('epd', `${START} w KQkq - 1/2-1/2\n${START} w KQkq -,20,400`, `${START} w KQkq -`, `${START} w KQkq -`);
  reads('epd', `${D4} b KQkq - bm ...d5 1...Nf6 e6/c5;`, `${D4} b KQkq -`);
  flags('fen', `${WHOLE} «"Start, the usual_one"»`, 'record/extra-field');
  flags('fen', `${WHOLE}«${WHOLE}»`, 'record/two-on-a-line');
  flags('fen', `${WHOLE}«4k3/8/8/8/8/8/8/4K3 w - - 0 1»`, 'record/two-on-a-line');
  flags('fen', `${WHOLE} «${WHOLE}»`, 'record/two-on-a-line');
  reads('epd', '# fen-variant: giveaway\n4k3/8/8/8/8/8/8/4K2R w K - bm O-O;', '4k3/8/8/8/8/8/8/4K2R w K -');
  reads('epd', `% A suite\n// of one\n////////\n${START} w KQkq - // the start`, `${START} w KQkq -`);
  reads('fen', `${WHOLE} % the start`, WHOLE);
  for (const data of [',35,20', ' | 35 | 1', '\t35\t20']) reads('fen', `${START} w KQkq -${data}`, `${START} w KQkq -`);
  flags('fen', `${START} w KQkq -«,»0 1`, 'record/separator');
  flags('epd', '«result|1-0|0-1|1/2-1/2|*|x»', 'record/not-a-fen');
  flags('epd', `${START} w KQkq - bm e4 «e2e5»; am «Nd2»;`, 'epd/illegal-move', 'epd/illegal-move');
  it('gives a long candidate one diagnostic', () =>
    void check('fen', `«${'/'.repeat(1000)}»${'/'.repeat(9000)}`, 'record/too-long'));
});

describe('Markdown', () => {
  for (const [before, after] of [
    '``',
    '""',
    '“”',
    '()',
    '**',
    '__',
    ['~~', '~~'],
    ['<b>', '</b>'],
    ['局面', '是'],
    ['a="', '">'],
  ]) {
    reads('md', `See ${before}${WHOLE}${after} and ${before}${START}${after}.`, WHOLE, START);
  }
  reads('md', `${START} | w | KQkq | - | 0 | 1`, WHOLE);
  reads('md', `---\nfen: ${WHOLE}\n---\n`, WHOLE);
  reads('md', `> ${START} w\n> KQkq - 0 1`, WHOLE);
  reads('md', 'rnbqkbnr/pppppppp/8/8/\n8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1', WHOLE);
  reads('md', 'rnbqkbnr/pppppppp/8/8/8/8/PPPP\nPPPP/RNBQKBNR w KQkq - 0 1', WHOLE);
  reads('md', `https://example.org/img/400/${START}.png`, START);
  reads('md', `https://example.org/?fen=${encodeURIComponent(WHOLE)}&x=1`, WHOLE);
  reads('md', `https://lichess.org/analysis/threeCheck/${WHOLE.replaceAll(' ', '_')}_+1+0`, `${WHOLE} +1+0`);
  reads(
    'md',
    'https://lichess.org/editor/8/8/8/8/8/8/p7/7N_w_-_-_0_1?variant=antichess',
    '8/8/8/8/8/8/p7/7N w - - 0 1',
  );
  reads('md', fence('json', `"a\\n${WHOLE.replaceAll('/', '\\/')}"`), WHOLE);
  reads(
    'md',
    fence('chessboard', 'fen: 8/8/8/3N4/8/8/8/8 w - - 0 1\nstrict: false\nannotations: Ae2-e4'),
    '8/8/8/3N4/8/8/8/8 w - - 0 1',
  );
  reads('md', fence('fen', 'variant: horde\nfen: "4k3/8/8/8/8/8/8/P7 w - - 0 1"'), '4k3/8/8/8/8/8/8/P7 w - - 0 1');
  flags('md', `1. a\n\n   ${fence('fen', '«oops»').replaceAll('\n', '\n   ')}`, 'record/not-a-fen');
  flags('md', `${fence('fen', `${WHOLE}\n\n«oops»`)}\noops`, 'record/not-a-fen');
  flags('md', `\`\`\`\`md\n${fence('fen', 'oops')}\`\`\`\``);
  reads('md', fence('chess', `fen: "${START} w - - 0 0" # one\nstrict: false # two`), `${START} w - - 0 0`);
  reads('md', 'https://example.org/atomic?fen=8/8/8/3kK3/8/8/7Q/8_w_-_-_0_1', '8/8/8/3kK3/8/8/7Q/8 w - - 0 1');
  reads('md', '`8/8/8/8/8/8/8/8 w - - 0 1`', '8/8/8/8/8/8/8/8 w - - 0 1');
  flags('md', `${START} | w | KQkq« | »0 | 1`, 'record/missing-field');
  flags('md', 'So 4k3/8/8/8/8/8/8«x»4K3 w - - 0 1.', 'placement/slash');
  flags('md', 'So 4k3/8/8/8/8/8/8/4«/»K3 w - - 0 1.', 'placement/slash');
  flags('md', `So ${START} w KQkq «–» 0 1, then.`, 'en-passant/invalid');
  flags('md', '`«4k3/8/8/8/8/8/4K3»`', 'placement/rank-count');
  flags('md', `https://example.org/${D4}%20b%20KQkq%20«d5»%200%201.png`, 'en-passant/invalid');
  flags('md', `${START} | «x» | KQkq | - | 0 | 1`, 'side/invalid');
});

describe('the words after a FEN in prose', () => {
  reads('md', `${D4} a move later`, D4);
  reads('md', `${D4} b KQkq - 20 moves later`, `${D4} b KQkq -`);
  reads('md', `${D4} b KQkq e5 is best`, `${D4} b KQkq`);
  reads('md', `${START} w KQkq - 1. e4`, `${START} w KQkq -`);
  reads('md', `${WHOLE} 2 more`, WHOLE);
  reads('md', `\`${START} w KQkq - N M\``, `${START} w KQkq -`);
  reads('md', `| ${START} | w | - | 12 | 3 |\n| ${START} | White | KQkq |`, `${START} w`, START);
  for (const prose of [
    'Black - to move',
    'white - 3 points',
    'Black -- draw',
    'black K on e6',
    'White KQ vs K',
    '- b - draw',
  ]) {
    reads('md', `${START} ${prose}`, START);
  }
  reads('md', `${START} w KQkq - a 3 move win`, `${START} w KQkq -`);
  reads('md', `${D4} b KQkq d3   20   600`, `${D4} b KQkq d3`);
  reads('md', `${WHOLE} 10+5`, WHOLE);
  for (const next of ['- 50 moves', '  - 1. Kd2', '-', '---', '* - 0 1', '1. First', '> - b']) {
    reads('md', `- ${START} w KQkq\n${next}`, `${START} w KQkq`);
  }
  reads('md', `1. ${START} w KQkq - 0\n2. Second`, `${START} w KQkq - 0`);
  reads('md', `${START} w KQkq\n- 0 1`, WHOLE);
  reads('md', `| ${D4} | b | B |`, `${D4} b`);
  reads('md', `${START}[a] and ${START}_white.png`, START, START);
});

describe('text that is no FEN', () => {
  const texts = [
    'lib/b/n/r/k/q/p/b/x.ts',
    '1/2/3/4/5/6/7/8 and 2020/01/02/03/04/05/06/07',
    'Scores: 8/8/8/8/8/8',
    ...['**rnbqkbnr**/pp', 'rnbqkbnr/**pp**', 'rnbqkbnr/p<b>p</b>'].map((head) => head + WHOLE.slice(11)),
    WHOLE.replace('RNBQ', 'RNB**Q**'),
    ...['"\n  "', "' +\n'", '\\\n', '\n// ', '<br>'].map((joint) => WHOLE.replace('/', `/${joint}`)),
    'rnbqkbnr/pppppppp/8/8/8/8/...',
    '"rnbqkbnr/pppppppp/8/8/8/8/" +\n"PPPPPPPP/RNBQKBNR"',
    'rnsmksnr/8/pppppppp/8/8/PPPPPPPP/8/RNSKMSNR w - - 0 1',
    // Duck chess, with the duck on each square of the start position in turn.
    ...[...START.matchAll(/[^/8]/g)].map(
      ({ index }) => `\`${START.slice(0, index)}*${START.slice(index + 1)} w - - 0 1\``,
    ),
    `**${WHOLE.replace('/8/', '/3*4/')}**`,
  ];
  for (const text of texts) {
    reads('md', text);
    it(`starts no server: ${text}`, () => assert.equal(mayHoldFen(text) || hasChessFence(text), false));
  }
  it('but a FEN or a fence does', () => assert.ok(mayHoldFen(`a ${START}`) && hasChessFence('> ~~~ PGN')));
});

describe('source code', () => {
  it('has positions but no squiggles', () => {
    const text = `load("${START} x KQkq - 0 1");`;
    assert.equal(recordsIn('ts', text).length, 1);
    const document = open('ts', text);
    document.configure(DEFAULT_SETTINGS);
    assert.deepEqual(document.problemsAt(document.blockAt({ line: 0, character: 0 })), []);
  });
});

describe('directives', () => {
  const BAD = `${START} x KQkq - 0 1`;
  const FLAGGED = `${START} «x» KQkq - 0 1`;
  flags('fen', `# fen-ignore-next-line\n\n${BAD}\n${FLAGGED}`, 'side/invalid');
  flags('fen', `# fen-ignore-next-line castling, halfmove/invalid\n${FLAGGED}`, 'side/invalid');
  flags('fen', `# fen-ignore-next-line side because it teaches\n${BAD}`);
  flags('fen', `${BAD}\n# fen-ignore-file [side/invalid]`);
  flags('pgn', `[SetUp "1"]\n% fen-ignore-next-line\n[FEN "${BAD}"]\n\n*`);
  flags('md', `---\n# fen-ignore-next-line\nfen: ${BAD}\n---`);
  flags('md', `---\n# fen-ignore-file\n---\n\n${fence('fen', BAD)}`);
  flags('md', `---\n# fen-ignore-file explained\n\n${fence('fen', FLAGGED)}`, 'side/invalid');
  for (const heading of ['fen-ignore-file', 'fen-ignore-next-line', 'fen-variant: none', 'fen-notation: none'])
    flags('md', `Text\n\n---\n# ${heading}\n${FLAGGED}\n---\n`, 'side/invalid');
  flags('pgn', `{ fen-ignore-file pgn }\n1. e5 *`);
  flags('md', `<!-- fen-ignore-next-line -->\n\n${fence('fen', `${BAD}\n${BAD}`)}\n${FLAGGED}`, 'side/invalid');
  flags('md', fence('fen', `# fen-ignore-next-line\n${BAD}\n${FLAGGED}`), 'side/invalid');
  flags(
    'md',
    `\`<!-- fen-ignore-file -->\`\n\n${fence('html', '<!-- fen-ignore-file -->')}\n${FLAGGED}`,
    'side/invalid',
  );
  flags(
    'fen',
    '«8/8/8/8/8/8/p7/7N» w - - 0 1\n# fen-variant: antichess\n8/8/8/8/8/8/p7/7N w - - 0 1',
    'placement/king-count',
  );
  flags('epd', `% fen-ignore-next-line\n${BAD}\n// fen-ignore-next-line side\n${BAD}`);
  for (const code of [
    'unreachble',
    'Castling',
    'illegal-move',
    'en_passant',
    'PGN',
    'sied',
    'Side/Invalid',
    'no_king_or_rook',
    'rule=castling',
    'castling.no-king-or-rook',
  ]) {
    flags('fen', `# fen-ignore-file «${code}»\n${FLAGGED}`, 'file/unknown-code', 'side/invalid');
  }
  flags('fen', `# fen-ignore-file «unreachble» since composed\n${FLAGGED}`, 'file/unknown-code', 'side/invalid');
  flags('fen', `# fen-ignore-file castling: on purpose\n${FLAGGED}`, 'side/invalid');
  flags('fen', `# fen-ignore-file «unreachble»: composed\n${FLAGGED}`, 'file/unknown-code', 'side/invalid');
  for (const code of ['`castling`', '"castling"', '(castling)'])
    flags('fen', `# fen-ignore-file ${code}\n${FLAGGED}`, 'side/invalid');
  flags('fen', `# fen-ignore-file side/invalid: shown on purpose\n${BAD}`);
  flags('fen', `# fen-ignore-file «Castling» side\n${BAD}`, 'file/unknown-code');
  for (const reason of [
    'fine',
    'invalid',
    'Castling rights are wrong',
    'well-known trap',
    'records of a bug',
    'TODO',
    'e.g. a slip',
    'file: generated',
    'Note: on purpose',
    '(demo)',
  ]) {
    flags('fen', `# fen-ignore-next-line ${reason}\n${BAD}`);
  }
  flags('md', `<!-- fen-variant: «Shogi» -->\n\n${BAD}`, 'record/unknown-variant');
});

describe('a file with Chess960 in it', () => {
  const SWAPPED = 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBKQBNR w - - 0 1';
  const SHREDDER = '1rk3r1/p7/8/8/8/8/P7/1RK3R1 w GBgb - 0 9';
  const codes = (text: string) =>
    problemsIn('fen', text)
      .filter(({ start }) => start < SWAPPED.length)
      .map(({ rule }) => rule.code.split('/')[0]);
  it('gets no rule that assumes home squares', () => assert.deepEqual(codes(`${SWAPPED}\n${SHREDDER}`), []));
  it('unless that comes after 100 records', () =>
    assert.deepEqual(codes(`${SWAPPED}\n`.repeat(100) + SHREDDER), ['unreachable']));
});

describe('a fence with a Chess960 start array in it', () => {
  for (const rank of ['RQNNKBBR', 'NRKBBQRN']) {
    const array = `${rank.toLowerCase()}/pppppppp/8/8/8/8/PPPPPPPP/${rank}`;
    flags('md', fence('fen', `${array} w KQkq - 0 1\n${array.replace('8/8/PPPPPPPP', '4P3/8/PPPP1PPP')} b KQkq - 0 1`));
  }
});
