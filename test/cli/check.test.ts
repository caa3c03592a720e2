import assert from 'node:assert/strict';
import { applyEdits } from '../../core/text';
import { version } from '../../package.json';
import { SAVED_AS, fen } from '../support/cli';
import { randomEdit } from '../support/damage';
import { folderWith } from '../support/folders';
import { problemsIn } from '../support/marked';
import { START, WHOLE } from '../support/positions';
import { seeded } from '../support/random-games';
import { rounds } from '../support/rounds';
import { samples } from '../support/samples';

const BAD = `${START} x KQkq - 0 1`;

function checked(folder: string, ...args: string[]): Record<string, unknown>[] {
  return JSON.parse(fen(folder, ['check', '--format', 'json', ...args]).stdout);
}

describe('fen check', () => {
  const folder = folderWith({ 'good.fen': WHOLE, 'bad.fen': `# one\n${BAD}\n`, 'note.fen': `${START} w KQkq -` });

  it('exits 1 only for an error or a warning', () => {
    assert.deepEqual(
      ['good.fen', 'note.fen', 'bad.fen'].map((name) => fen(folder, ['check', name]).status),
      [0, 0, 1],
    );
  });

  it('underlines the span and sums up', () => {
    const lines = [
      'bad.fen:2:45: error: The side to move is w or b, in lower case, not "x". [side/invalid]',
      `  ${BAD}`,
      `${' '.repeat(46)}^`,
      '  Suggestion: Give White the move',
      '',
      '1 error in 2 files.\n',
    ];
    assert.equal(fen(folder, ['check', 'bad.fen', 'good.fen', './bad.fen']).stdout, lines.join('\n'));
  });

  it('writes JSON and GitHub annotations', () => {
    const message = 'The side to move is w or b, in lower case, not "x".';
    const entry = {
      file: 'bad.fen',
      line: 2,
      column: 45,
      endLine: 2,
      endColumn: 46,
      level: 'error',
      code: 'side/invalid',
      message,
    };
    assert.deepEqual([checked(folder, 'bad.fen'), checked(folder, 'good.fen')], [[entry], []]);
    assert.equal(
      fen(folder, ['check', '--format=github', 'bad.fen']).stdout,
      `::error file=bad.fen,line=2,col=45,endLine=2,endColumn=46,title=side/invalid::bad.fen:2:45: ${message}\n`,
    );
  });

  it('names a missing file and checks the rest', () => {
    const { status, stdout, stderr } = fen(folder, ['check', '--format', 'json', 'gone.fen', 'bad.fen']);
    assert.deepEqual(
      [status, JSON.parse(stdout).length, stderr],
      [2, 1, 'fen: gone.fen: there is no such file or folder\n'],
    );
  });

  it('reads standard input', () => {
    assert.match(fen(folder, ['check'], BAD).stdout, /^<stdin>:1:45/);
    assert.match(fen(folder, ['check', '-', '--stdin-filename', 'a.pgn'], '1. e5').stdout, /^a\.pgn:1:4/);
  });

  it('keeps escape codes in a file from the terminal', () => {
    assert.ok(!fen(folder, ['check'], `${BAD} # \u001b[2J`).stdout.includes('\u001b'));
  });

  it('takes levels and a variant', () => {
    assert.equal(fen(folder, ['check', '--rule', 'side=hint', 'bad.fen']).status, 0);
    assert.equal(fen(folder, ['check', '--variant', 'antichess'], '8/8/8/8/8/8/p7/7N w - - 0 1').status, 0);
  });

  it('says what is wrong with its arguments', () => {
    const faults: [string[], RegExp][] = [
      [['chek'], /"chek" is no command/],
      [['check', '--nope'], /Unknown option '--nope'; see fen --help/],
      [['check', '--format', 'xml'], /text, json, github or sarif/],
      [['check', '--rule', 'side'], /CODE=LEVEL/],
      [['check', '--rule', 'castlng=off'], /did you mean castling\?/],
      [['check', '--rule', 'side=loud'], /hint or off, not "loud"/],
      [['check', '--variant', 'shogi'], /not "shogi"/],
      [['explain'], /give a FEN/],
    ];
    for (const [args, message] of faults) {
      const { status, stderr } = fen(folder, args, '');
      assert.match(stderr, message);
      assert.equal(status, 2);
    }
  });

  it('has help and a version', () => {
    assert.match(fen(folder, ['check', '--help']).stdout, /^Usage: fen/);
    assert.equal(fen(folder, ['--version']).stdout, `${version}\n`);
  });

  it('walks folders, honouring .gitignore and the nearest .fenrc.json', () => {
    const tree = folderWith({
      '.git/a.fen': BAD,
      '.gitignore': 'build/\n*.epd\n',
      '.fenrc.json': '// Ours\n{"ignore": ["old.fen"], "rules": {"side": "warning"}}',
      'a.md': BAD,
      'a.txt': BAD,
      'old.fen': BAD,
      'build/a.fen': BAD,
      'sub/.gitignore': '!keep.epd',
      'sub/.fenrc.json': '{}',
      'sub/drop.epd': BAD,
      'sub/keep.epd': BAD,
    });
    const found = (...paths: string[]) => checked(tree, ...paths).map(({ file, level }) => `${file} ${level}`);
    assert.deepEqual(found('.'), ['a.md warning', 'sub/keep.epd error']);
    assert.deepEqual(found('build', 'sub/drop.epd', 'old.fen'), ['build/a.fen warning', 'sub/drop.epd error']);
  });

  it('explains a broken .fenrc.json', () => {
    const faults = {
      '{\n"rules" {}}': /line 2 is not valid JSON/,
      '[]': /must be a JSON object/,
      '{"ignore": "a"}': /list of patterns/,
      '{"rule": {}}': /"rule" is no key/,
    };
    for (const [text, message] of Object.entries(faults)) {
      const { status, stderr } = fen(folderWith({ '.fenrc.json': text, 'a.fen': WHOLE }), ['check', 'a.fen']);
      assert.match(stderr, message);
      assert.equal(status, 2);
    }
  });

  it('gives the same result however a file is saved', () => {
    const slip = `${START} w KQkq – 0 1`;
    const texts = {
      'a.fen': `${BAD}\n# é€\n${slip}\n`,
      'a.md': `é€ ${slip}\n\n> ${BAD}\n`,
      'a.pgn': `[Event "é€"]\n\n1. e4 { é ${slip} }\ne4 *\n`,
    };
    const results = Object.values(SAVED_AS).map((save) =>
      checked(folderWith(Object.fromEntries(Object.entries(texts).map(([name, text]) => [name, save(text)]))), '.'),
    );
    assert.equal(results[0].length, 6);
    for (const result of results) assert.deepEqual(result, results[0]);
  });

  it("gives the editor's verdict on files of many chunks", () => {
    const random = seeded(8);
    for (const [extension, sample] of Object.entries(samples(random, 60))) {
      let text = sample.repeat(Math.ceil(140_000 / sample.length));
      for (let slip = 0; slip < rounds(150); slip++) text = applyEdits(text, [randomEdit(random, text.length)]);
      text = text.toWellFormed();
      const expected = problemsIn(extension, text).map(({ message }) => message);
      assert.ok(expected.length > 0);
      assert.deepEqual(
        checked(folderWith({ [`a.${extension}`]: text }), `a.${extension}`).map(({ message }) => message),
        expected,
      );
    }
  });
});

describe('fen explain and fen svg', () => {
  it('explain all six fields, with or without quotes', () => {
    const { status, stdout } = fen('.', ['explain', WHOLE]);
    assert.match(stdout, /^8 {2}r {2}n[^]*Placement[^]*White to move[^]*castle[^]*en passant[^]*Halfmove[^]*Fullmove/);
    assert.deepEqual([status, fen('.', ['explain', ...WHOLE.split(' ')]).stdout], [0, stdout]);
    assert.match(fen('.', ['explain', BAD]).stdout, /side\/invalid/);
  });

  it('play the moves of a UCI command', () => {
    const after = 'rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2';
    for (const command of [`position fen ${WHOLE} moves e2e4 e7e5`, 'position startpos moves e2e4 e7e5']) {
      assert.equal(fen('.', ['svg', command]).stdout, fen('.', ['svg', after]).stdout);
      assert.equal(
        fen('.', ['explain', command]).stdout,
        `After the moves: ${after}\n\n${fen('.', ['explain', after]).stdout}`,
      );
    }
    const { status, stdout, stderr } = fen('.', ['svg', `${WHOLE} moves e2e4 e2e4`]);
    assert.deepEqual([status, stdout, /1:69: .*"e2e4" cannot be played/.test(stderr)], [1, '', true]);
  });

  it('draw a readable placement, and nothing else', () => {
    assert.match(fen('.', ['svg', '8/8/8/3N4/8/8/8/8']).stdout, /^<svg [^]*<\/svg>\n$/);
    const { status, stdout, stderr } = fen('.', ['svg', '8/8']);
    assert.deepEqual([status, stdout, /2 ranks/.test(stderr)], [1, '', true]);
  });
});
