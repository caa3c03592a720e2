import assert from 'node:assert/strict';
import { execFileSync, spawn, spawnSync, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import {
  chmodSync,
  existsSync,
  lstatSync,
  readFileSync,
  readdirSync,
  renameSync,
  statSync,
  symlinkSync,
  watch,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { text as textOf } from 'node:stream/consumers';
import { applyPatch } from 'diff';
import { DiskFile } from '../../workspace/disk/disk-file';
import { replaceFile } from '../../workspace/disk/replacement';
import { CLI, SAVED_AS, fen } from '../support/cli';
import { folderWith } from '../support/folders';
import { START, WHOLE } from '../support/positions';

const SLIP = `${START} W KQkq – 0 1`;

describe('fen fix', () => {
  it('reads and writes the encoding that is named', () => {
    const saved = (fen: string) => Buffer.from(`${fen} # \xd2\xe0\xeb\xfc\r\n`, 'latin1');
    const folder = folderWith({ 'a.fen': saved(WHOLE.replace('-', '\x96')) });
    assert.equal(fen(folder, ['fix', '--encoding', 'cp1251', 'a.fen']).status, 0);
    assert.deepEqual(readFileSync(join(folder, 'a.fen')), saved(WHOLE));
    assert.match(fen(folder, ['export', '--to', 'worksheet', '--encoding', 'windows-1251', 'a.fen']).stdout, /Таль/);
    assert.match(fen(folder, ['check', '--encoding', 'klingon', 'a.fen']).stderr, /--encoding takes .* not "klingon"/);
  });

  it('checks a file with several bytes to a character, but does not rewrite it', () => {
    const bytes = Buffer.from(`# \x8f\xab\x8a\xfb\n${WHOLE.replace(' w', ' W')}`, 'latin1');
    const folder = folderWith({ 'a.fen': bytes });
    assert.match(fen(folder, ['check', '--encoding', 'shift_jis', 'a.fen']).stdout, /^a\.fen:2:45/);
    const { status, stderr } = fen(folder, ['fix', '--encoding', 'shift_jis', 'a.fen']);
    assert.deepEqual([status, readdirSync(folder), readFileSync(join(folder, 'a.fen'))], [2, ['a.fen'], bytes]);
    assert.match(stderr, /"将" is not one byte in shift_jis/);
  });

  it('keeps characters and any other bytes across the end of a chunk', () => {
    const long = `# ${'é😀♘'.repeat(40_000)}\ufffd\n`;
    const noise = Buffer.from(Array.from({ length: 140_000 }, (_, at) => 0x80 + ((at * at) % 127)));
    const forms = [
      (fen: string) => SAVED_AS['UTF-8'](long + fen),
      (fen: string) => SAVED_AS['UTF-16 BE'](long + fen),
      (fen: string) => Buffer.concat([Buffer.from('# '), noise, Buffer.from(`\n${fen}`)]),
    ];
    for (const saved of forms) assert(fen('.', ['fix'], saved(WHOLE.replace(' w', ' W'))).bytes.equals(saved(WHOLE)));
  });

  for (const [name, save] of Object.entries(SAVED_AS)) {
    it(`keeps ${name}`, () => {
      const folder = folderWith({ 'a.pgn': save(`[Event "é€"]\n[SetUp "1"]\n[FEN "${SLIP}"]\n\n*`) });
      assert.equal(fen(folder, ['fix', '.']).status, 0);
      assert.deepEqual(readFileSync(join(folder, 'a.pgn')), save(`[Event "é€"]\n[SetUp "1"]\n[FEN "${WHOLE}"]\n\n*`));
    });
  }

  const DAMAGED: Record<string, (line: string) => Buffer> = {
    'a stray byte after the mark of UTF-8': (line) => Buffer.from(`\xef\xbb\xbf${line} # R\xe9ti\n`, 'latin1'),
    'half a surrogate pair': (line) => SAVED_AS['UTF-16 BE'](`# \ud83d\n${line}`),
    'half a character of UTF-16': (line) => Buffer.concat([SAVED_AS['UTF-16 LE'](`${line}\n# `), Buffer.of(65)]),
  };
  for (const [what, saved] of Object.entries(DAMAGED)) {
    it(`leaves a file with ${what} alone, and says why`, () => {
      const folder = folderWith({ 'a.fen': saved(SLIP.replace('–', '-')) });
      const { status, stderr } = fen(folder, ['fix', 'a.fen']);
      assert.deepEqual([status, readFileSync(join(folder, 'a.fen'))], [2, saved(SLIP.replace('–', '-'))]);
      assert.match(stderr, /a\.fen: it has bytes that are not utf-.*, which a fix would lose/);
      assert.deepEqual(fen('.', ['fix'], saved(WHOLE)).bytes, saved(WHOLE));
    });
  }

  it('rewrites a file of another kind only if it holds FEN lines', () => {
    const files = {
      'a.py': `fens = [\n"${SLIP}",\n]\n`,
      'a.csv': `"${SLIP}",\n`,
      'a.txt': `# Book\n${SLIP}\n${WHOLE}\n`,
    };
    const folder = folderWith(files);
    assert.equal(fen(folder, ['fix', ...Object.keys(files)]).status, 1);
    assert.deepEqual(
      Object.keys(files).map((name) => readFileSync(join(folder, name), 'utf8')),
      [files['a.py'], files['a.csv'], `# Book\n${WHOLE}\n${WHOLE}\n`],
    );
  });

  it("leaves this project's own source and manifests as they are", () => {
    const tracked = execFileSync('git', ['ls-files'], { encoding: 'utf8' }).trim().split('\n');
    const names = tracked.filter((name) => !/^examples\/|\.md$/.test(name) && existsSync(name));
    assert.ok(names.length > 200);
    const folder = folderWith(Object.fromEntries(names.map((name) => [name, readFileSync(name)])));
    assert.match(fen(folder, ['fix', ...names]).stderr, /^Fixed 0 files/);
    for (const name of names) assert.ok(readFileSync(join(folder, name)).equals(readFileSync(name)), name);
  });

  describe('on a big file', () => {
    const BIG = `${SLIP}\n${WHOLE}\n${WHOLE}\n${WHOLE}\n`.repeat(7500);

    /** Acts as soon as the temporary file appears. */
    async function whileWriting(act: (folder: string, child: ChildProcess) => void) {
      const folder = folderWith({ 'a.fen': BIG });
      const watcher = watch(folder);
      const child = spawn(process.execPath, [CLI, 'fix', 'a.fen'], { cwd: folder });
      await once(watcher, 'change');
      watcher.close();
      act(folder, child);
      const [stderr, [status, signal]] = await Promise.all([textOf(child.stderr), once(child, 'exit')]);
      assert.deepEqual(readdirSync(folder), ['a.fen']);
      return { status, signal, stderr, text: readFileSync(join(folder, 'a.fen'), 'utf8') };
    }

    it('leaves nothing behind after Ctrl+C', async () => {
      const { signal, text } = await whileWriting((_, child) => child.kill('SIGINT'));
      assert.deepEqual([signal, text === BIG], ['SIGINT', true]);
    });

    it('keeps what an editor saves meanwhile', async () => {
      const { status, stderr, text } = await whileWriting((folder) => {
        writeFileSync(join(folder, 'new'), 'saved');
        renameSync(join(folder, 'new'), join(folder, 'a.fen'));
      });
      assert.deepEqual([status, /changed while/.test(stderr), text], [2, true, 'saved']);
    });

    it('keeps what an editor saves before the first fix is found', async () => {
      const folder = folderWith({ 'a.fen': SLIP, new: 'saved' });
      const source = await DiskFile.open(join(folder, 'a.fen'));
      renameSync(join(folder, 'new'), join(folder, 'a.fen'));
      await assert.rejects(replaceFile(join(folder, 'a.fen'), [Buffer.from(WHOLE)], source), /changed while/);
      assert.equal(readFileSync(join(folder, 'a.fen'), 'utf8'), 'saved');
    });

    it('stops if the temporary folder cannot hold standard input', () => {
      // A limit on the size of files cuts a write short, as a full disk does.
      const script = `trap '' XFSZ; ulimit -f 8; exec "$0" "$1" fix`;
      const input = `${WHOLE}\n`.repeat(200);
      const { status, stdout, stderr } = spawnSync('sh', ['-c', script, process.execPath, CLI], {
        input,
        encoding: 'utf8',
      });
      assert.deepEqual([status, stdout], [2, '']);
      assert.match(stderr, /could not be copied to the temporary folder/);
    });
  });

  it('prints a diff that git applies, whatever the names and the encoding', () => {
    const names = ['sub/deep/a.fen', 'my é.fen', 'line\nbreak\u001b[2J.fen'];
    const saved = (line: string) => SAVED_AS['Windows-1252'](`# é\r\n${line}\r\n`);
    const folder = folderWith(Object.fromEntries(names.map((name) => [name, saved(SLIP)])));
    const { bytes } = fen(folder, ['fix', '--dry-run', folder]);
    assert.ok(!bytes.includes('\u001b'));
    execFileSync('git', ['apply', '--whitespace=nowarn'], { cwd: folder, input: bytes });
    for (const name of names) assert.deepEqual(readFileSync(join(folder, name)), saved(WHOLE));
  });

  it("keeps a file's escape codes out of the diff, and says so", () => {
    const { stdout, stderr } = fen('.', ['fix', '--dry-run'], `${SLIP} # \u001b[2J\u009b`);
    assert.match(stdout, /# \ufffd\[2J\ufffd/);
    assert.match(stderr, /does not apply as a patch/);
  });

  it('keeps the mode and a link, and leaves no other file', () => {
    const folder = folderWith({ 'a.fen': SLIP });
    chmodSync(join(folder, 'a.fen'), 0o640);
    symlinkSync('a.fen', join(folder, 'link.fen'));
    fen(folder, ['fix', 'link.fen']);
    assert.equal(readFileSync(join(folder, 'a.fen'), 'utf8'), WHOLE);
    assert.equal(statSync(join(folder, 'a.fen')).mode & 0o777, 0o640);
    assert.ok(lstatSync(join(folder, 'link.fen')).isSymbolicLink());
    assert.deepEqual(readdirSync(folder).sort(), ['a.fen', 'link.fen']);
  });

  it('does not touch a file in which every fix is a guess', () => {
    const folder = folderWith({ 'a.fen': `${START} x KQkq - 0 1` });
    const { ino } = statSync(join(folder, 'a.fen'));
    const { status, stderr } = fen(folder, ['fix', 'a.fen']);
    assert.deepEqual([status, statSync(join(folder, 'a.fen')).ino], [1, ino]);
    assert.match(stderr, /Fixed 0 files. 1 error or warning needs your decision/);
  });

  it('refuses a read-only file', () => {
    const folder = folderWith({ 'a.fen': SLIP });
    chmodSync(join(folder, 'a.fen'), 0o444);
    const { status, stderr } = fen(folder, ['fix', 'a.fen']);
    assert.deepEqual(
      [status, /a\.fen: it is read-only/.test(stderr), readFileSync(join(folder, 'a.fen'), 'utf8')],
      [2, true, SLIP],
    );
  });

  it('filters standard input, and skips rules that are off', () => {
    assert.equal(fen('.', ['fix', '--rule', 'side=off'], SLIP).stdout, `${START} W KQkq - 0 1`);
  });

  it('prints a diff that gives the fixed file, and changes nothing', () => {
    const lines = Array.from({ length: 40 }, (_, line) => ([0, 5, 6, 13, 21, 39].includes(line) ? SLIP : WHOLE));
    const texts = {
      'a.fen': lines.join('\n'),
      'a.pgn': lines.map((line) => `[SetUp "1"]\n[FEN "${line}"]\n\n*\n`).join('\n'),
    };
    for (const [name, text] of Object.entries(texts)) {
      const folder = folderWith({ [name]: text });
      const { stdout } = fen(folder, ['fix', '--dry-run', name]);
      assert.equal(readFileSync(join(folder, name), 'utf8'), text);
      fen(folder, ['fix', name]);
      assert.equal(applyPatch(text, stdout), readFileSync(join(folder, name), 'utf8'));
    }
  });
});
