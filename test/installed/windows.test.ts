import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { closeSync, mkdirSync, openSync, readFileSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { CLI } from '../support/cli';
import { folderWith } from '../support/folders';
import { START, WHOLE } from '../support/positions';

/** Windows' own Node under Wine, which has Windows' paths and its rules for open files. */

const NODE = resolve('.tools/node-windows/node.exe');
const SLIP = `${START} W KQkq - 0 1`;

describe('the command line on Windows', function () {
  this.timeout(600_000);
  const env = {
    ...process.env,
    WINEPREFIX: folderWith({}),
    WINEDEBUG: '-all',
    WINEDLLOVERRIDES: 'mscoree,mshtml=',
    NODE_SKIP_PLATFORM_CHECK: '1',
  };

  /** Through files: Wine's services would hold a pipe open long after the command has ended. */
  function fen(cwd: string, args: string[], input = '') {
    const streams = folderWith({ in: input, out: '', err: '' });
    const stdio = ['in', 'out', 'err'].map((name) => openSync(join(streams, name), 'r+'));
    const { status, error } = spawnSync('wine', [NODE, CLI, ...args], { cwd, env, stdio });
    stdio.forEach((file) => closeSync(file));
    assert.ifError(error);
    const [stdout, stderr] = ['out', 'err'].map((name) => readFileSync(join(streams, name), 'utf8'));
    return { status, stdout, stderr };
  }

  before(() => execFileSync('npm', ['run', 'build', '--', 'cli']));
  after(() => spawnSync('wineserver', ['-k'], { env }));

  it('checks a folder, and gives GitHub forward slashes', () => {
    const folder = folderWith({ '.gitignore': 'out/', 'out/a.fen': SLIP, 'sub/a.fen': SLIP });
    assert.match(fen(folder, ['check', '.']).stdout, /^sub\\a\.fen:1:45: error[^]*1 error in 1 file/);
    const { status, stdout } = fen(folder, ['check', '--format', 'github', '.']);
    assert.deepEqual([status, stdout.split(',')[0]], [1, '::error file=sub/a.fen']);
  });

  it('expands a pattern, fixes its files and leaves no other', () => {
    const folder = folderWith({ 'a.fen': `${SLIP}\r\n`, 'sub/B.FEN': SLIP });
    assert.match(fen(folder, ['fix', '--dry-run', 'sub\\*.fen']).stdout, /^--- a\/sub\/B\.FEN\n/);
    const { status, stderr } = fen(folder, ['fix', '*.fen', 'sub\\*.fen']);
    assert.deepEqual([status, stderr], [0, 'Fixed a.fen\nFixed sub\\B.FEN\nFixed 2 files.\n']);
    const texts = ['a.fen', 'sub/B.FEN'].map((name) => readFileSync(join(folder, name), 'utf8'));
    assert.deepEqual(texts, [`${WHOLE}\r\n`, WHOLE]);
    assert.deepEqual(readdirSync(folder, { recursive: true }).sort(), ['a.fen', 'sub', 'sub/B.FEN']);
  });

  it('checks a share, and looks for settings no higher than that', () => {
    const share = folderWith({ '.fenrc.json': '{ "rules": { "side": "warning" } }', 'sub/a.fen': SLIP });
    const server = join(env.WINEPREFIX, 'dosdevices/unc/server');
    fen(share, ['--version']);
    mkdirSync(server, { recursive: true });
    writeFileSync(join(server, '.fenrc.json'), 'broken');
    symlinkSync(share, join(server, 'chess'));
    symlinkSync(join(share, 'sub'), join(server, 'plain'));
    assert.match(fen(share, ['check', '\\\\server\\chess\\sub']).stdout, /1 warning in 1 file/);
    assert.match(fen(share, ['check', '\\\\server\\plain\\a.fen']).stdout, /1 error in 1 file/);
  });

  it('takes a drive letter in either case for the same', () => {
    const folder = folderWith({ 'a.fen': SLIP });
    assert.match(fen(folder, ['check', `z:${folder}/a.fen`, `Z:${folder}/a.fen`]).stdout, /1 error in 1 file/);
  });

  it('shows accents and Cyrillic in a console', () => {
    const cwd = folderWith({ 'a.pgn': '1. e5 {Ход é} *' });
    // Wine gives a program a console if it runs in a terminal, which `script` provides.
    const command = ['-qec', `wine "${NODE}" "${CLI}" check a.pgn`, '/dev/null'];
    const { stdout } = spawnSync('script', command, { cwd, env: { ...env, LC_ALL: 'C.UTF-8' }, encoding: 'utf8' });
    assert.match(stdout, /Ход é/);
  });

  it('filters standard input', () => {
    const { status, stdout } = fen(folderWith({}), ['fix'], SLIP);
    assert.deepEqual([status, stdout], [0, WHOLE]);
  });
});
