import assert from 'node:assert/strict';
import { chmodSync, lstatSync, readFileSync, readdirSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { applyPatch } from 'diff';
import { SAVED_AS, fen } from '../support/cli';
import { folderWith } from '../support/folders';
import { START, WHOLE } from '../support/positions';

const SLIP = `${START} W KQkq – 0 1`;

describe('fen fix', () => {
  for (const [name, save] of Object.entries(SAVED_AS)) {
    it(`keeps ${name}`, () => {
      const folder = folderWith({ 'a.pgn': save(`[Event "é€"]\n[FEN "${SLIP}"]\n\n*`) });
      assert.equal(fen(folder, ['fix', '.']).status, 0);
      assert.deepEqual(readFileSync(join(folder, 'a.pgn')), save(`[Event "é€"]\n[SetUp "1"]\n[FEN "${WHOLE}"]\n\n*`));
    });
  }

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
    const texts = { 'a.fen': lines.join('\n'), 'a.pgn': lines.map((line) => `[FEN "${line}"]\n\n*\n`).join('\n') };
    for (const [name, text] of Object.entries(texts)) {
      const folder = folderWith({ [name]: text });
      const { stdout } = fen(folder, ['fix', '--dry-run', name]);
      assert.equal(readFileSync(join(folder, name), 'utf8'), text);
      fen(folder, ['fix', name]);
      assert.equal(applyPatch(text, stdout), readFileSync(join(folder, name), 'utf8'));
    }
  });
});
