import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { renameSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { fen } from '../support/cli';
import { folderWith } from '../support/folders';
import { START, WHOLE } from '../support/positions';

const BAD = `${START} x KQkq - 0 1`;
const WITHOUT_GIT = { PATH: '' };

function flagged(folder: string, paths: string[], variables?: Record<string, string>): string[] {
  const problems = JSON.parse(fen(folder, ['check', '--format', 'json', ...paths], '', variables).stdout);
  return problems.map(({ file, line }: Record<string, string>) => `${file}:${line}`);
}

function repositoryWith(files: Record<string, string>, ...tracked: string[]): string {
  const cwd = folderWith(files);
  execFileSync('git', ['init', '-q'], { cwd });
  for (const name of tracked) execFileSync('git', ['add', '-f', name], { cwd });
  return cwd;
}

describe('the files that fen checks', () => {
  it('include a folder that was renamed only in case, of which git keeps the old name', () => {
    const cwd = repositoryWith({ 'Games/a.fen': BAD, 'Games/B.fen': BAD }, 'Games');
    execFileSync('git', ['config', 'core.ignorecase', 'true'], { cwd });
    renameSync(join(cwd, 'Games'), join(cwd, 'games'));
    for (const path of ['.', 'games']) assert.deepEqual(flagged(cwd, [path]), ['games/B.fen:1', 'games/a.fen:1']);
  });

  it('are no archives', () => {
    const { stderr, status } = fen(folderWith({ 'a.csv.gz': gzipSync(BAD) }), ['check', 'a.csv.gz']);
    assert.deepEqual([status, /a\.csv\.gz: it is compressed/.test(stderr)], [2, true]);
  });

  it('do not count standard input that is ignored', () => {
    const folder = folderWith({ '.fenrc.json': '{ "ignore": ["a.fen"] }' });
    assert.match(fen(folder, ['check', '--stdin-filename=a.fen'], BAD).stdout, /^No file was checked/);
  });

  for (const [name, variables] of Object.entries({ 'with git': {}, 'without git': WITHOUT_GIT })) {
    it(`follow nested exceptions and info/exclude, ${name}`, () => {
      const folder = repositoryWith({
        '.gitignore': 'keep/\n*.epd',
        'a/.gitignore': '!keep/',
        'a/keep/in.fen': BAD,
        'a/keep/out.epd': BAD,
        'keep/out.fen': BAD,
        'private.fen': BAD,
      });
      writeFileSync(join(folder, '.git/info/exclude'), 'private.*');
      assert.deepEqual(flagged(folder, ['.'], variables), ['a/keep/in.fen:1']);
      assert.deepEqual(flagged(folder, ['keep'], variables), ['keep/out.fen:1']);
    });
  }

  it('include tracked files that match a pattern, also in a commit hook', () => {
    const files = {
      '.gitignore': '*.epd\nout/',
      'a/in.epd': BAD,
      'a/out.epd': BAD,
      'out/in.fen': BAD,
      'out/out.fen': BAD,
    };
    const folder = repositoryWith(files, 'a/in.epd', 'out/in.fen');
    assert.deepEqual(flagged(folder, ['.']), ['a/in.epd:1', 'out/in.fen:1']);
    assert.deepEqual(flagged(join(folder, 'a'), ['.'], { GIT_INDEX_FILE: 'index', GIT_DIR: '.git' }), ['in.epd:1']);
  });

  it('include those of a repository within the repository', () => {
    const folder = repositoryWith({ 'inner/.gitignore': 'out.fen', 'inner/in.fen': BAD, 'inner/out.fen': BAD });
    execFileSync('git', ['init', '-q'], { cwd: join(folder, 'inner') });
    assert.deepEqual(flagged(folder, ['.']), ['inner/in.fen:1']);
  });

  it('are none, which it says plainly', () => {
    const folder = folderWith({ '.gitignore': '*.fen', 'a.fen': BAD });
    assert.match(fen(folder, ['check', '.']).stdout, /^No file was checked/);
    assert.match(fen(folder, ['fix', '.']).stderr, /^No file was checked/);
    const { status, stdout, stderr } = fen(folder, ['check', '--format', 'json', '.']);
    assert.deepEqual([status, stdout, /^No file was checked/.test(stderr)], [0, '[]\n', true]);
  });

  it('include no pipe, even behind a link', () => {
    const folder = folderWith({ 'a.fen': BAD });
    execFileSync('mkfifo', ['pipe', '.gitignore'], { cwd: folder });
    symlinkSync('pipe', join(folder, 'link.fen'));
    assert.deepEqual(flagged(folder, ['.']), ['a.fen:1']);
  });

  it('may be named by a pattern', () => {
    const folder = folderWith({ 'a.fen': BAD, 'b (1).epd': BAD, 'sub [1]/c.fen': BAD });
    assert.deepEqual(flagged(folder, ['*.fen', '? (1).epd', 'sub [1]/*']), [
      'a.fen:1',
      'b (1).epd:1',
      'sub [1]/c.fen:1',
    ]);
    const { status, stderr } = fen(folder, ['check', '*.pgn']);
    assert.deepEqual([status, stderr], [2, 'fen: *.pgn: no file matches this pattern\n']);
  });

  it('are read as FEN lines under another name only if they are', () => {
    const folder = folderWith({ 'book.txt': `${WHOLE}\noops\n${WHOLE}\n`, 'a.py': `import chess\n"${BAD}"\n` });
    assert.deepEqual(flagged(folder, ['book.txt', 'a.py']), ['book.txt:2', 'a.py:2']);
  });

  it('reach GitHub without control characters', () => {
    const { stdout } = fen(folderWith({ 'a\n::x\u001b[2J.fen': BAD }), ['check', '--format', 'github', '.']);
    assert.match(stdout, /^::error file=a%0A%3A%3Ax\ufffd\[2J\.fen,[^\n]*\n$/);
  });
});
