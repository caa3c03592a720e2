import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readFileSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import Ajv from 'ajv';
import draft4 from 'ajv/lib/refs/json-schema-draft-04.json';
import { CLI, SAVED_AS, fen } from '../support/cli';
import { folderWith } from '../support/folders';
import { KINGLESS, START, WHOLE } from '../support/positions';

const BAD = `${START} x KQkq - 0 1`;
const ODDS = WHOLE.replace('RN', '1N');

describe('fen check in bulk', () => {
  const folder = folderWith({ 'my é.fen': `${`${START} w KQkq -\n`.repeat(9)}${BAD}\n${ODDS}\n` });

  it('prints only errors and warnings with --quiet', () =>
    assert.deepEqual(fen(folder, ['check', '--quiet', '.']).stdout.match(/\[.*\]|.* file\./g), [
      '[side/invalid]',
      '[castling/no-king-or-rook]',
      '1 error and 1 warning in 1 file.',
    ]));

  it('counts each code with --statistics, beside a format for programs too', () => {
    const table =
      '1  error        side/invalid\n1  warning      castling/no-king-or-rook\n9  information  record/missing-counters\n';
    assert.equal(
      fen(folder, ['check', '--statistics', '.']).stdout,
      `${table}\n1 error, 1 warning and 9 notes in 1 file.\n`,
    );
    const { stdout, stderr } = fen(folder, ['check', '--statistics', '--format', 'json', '.']);
    assert.deepEqual([JSON.parse(stdout).length, stderr], [11, table]);
  });

  it("folds a code's repeated notes, also in a pipe", () => {
    const onTerminal = (flags: string) =>
      spawnSync('script', ['-qec', `"${process.execPath}" "${CLI}" check ${flags} .`, '/dev/null'], {
        cwd: folder,
        encoding: 'utf8',
      }).stdout;
    const shown = (output: string) => output.split('[record/missing-counters]').length - 1;
    assert.match(onTerminal(''), /and 4 more of record\/missing-counters/);
    assert.deepEqual([onTerminal(''), onTerminal('--all'), fen(folder, ['check', '.']).stdout].map(shown), [5, 9, 5]);
    assert.equal(shown(fen(folder, ['check', '--all', '.']).stdout), 9);
    assert.equal(JSON.parse(fen(folder, ['check', '--format', 'json', '.']).stdout).length, 11);
  });

  it('folds no warnings in a pipe', () => {
    const { stdout } = fen(folder, ['check', '--rule', 'record/missing-counters=warning', '.']);
    assert.deepEqual([stdout.split('[record/missing-counters]').length - 1, stdout.includes('--all')], [9, false]);
  });

  it('writes SARIF that the schema accepts', () => {
    const schema = JSON.parse(
      readFileSync('node_modules/@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json', 'utf8'),
    );
    const validate = new Ajv({ format: 'full', schemaId: 'auto' }).addMetaSchema(draft4).compile(schema);
    const logs = [folder, folderWith({ 'a.fen': WHOLE })].map((cwd) =>
      JSON.parse(fen(cwd, ['check', '--format', 'sarif', '.']).stdout),
    );
    for (const log of logs) assert.ok(validate(log), JSON.stringify(validate.errors));
    const [{ results, tool }] = logs[0].runs;
    assert.equal(tool.driver.rules[results[9].ruleIndex].id, 'side/invalid');
    assert.deepEqual(results[9].locations[0].physicalLocation, {
      artifactLocation: { uri: 'my%20%C3%A9.fen' },
      region: { startLine: 10, startColumn: 45, endLine: 10, endColumn: 46 },
    });
    assert.equal(validate({ ...logs[0], runs: [{ results }] }), false);
  });

  it('gives GitHub what it asks of SARIF: the schema, help, and the gravest 25,000 results in their order', () => {
    const files = { 'a.fen': `${WHOLE.replace(' ', '  ')}\n`.repeat(25_000) + BAD };
    const { stdout, stderr } = fen(folderWith(files), ['check', '--format', 'sarif', '.']);
    const { $schema, runs } = JSON.parse(stdout);
    const [{ results, tool }] = runs;
    assert.match($schema, /sarif-2\.1\.0/);
    assert.deepEqual(
      [results.length, results[0].ruleId, results.at(-1).ruleId],
      [25_000, 'record/spacing', 'side/invalid'],
    );
    assert.match(stderr, /the gravest 25,000 of 25,001 problems/);
    for (const { fullDescription, help } of tool.driver.rules) {
      assert(fullDescription.text.length <= 1024 && help.text.startsWith(fullDescription.text));
      assert(help.markdown.includes(fullDescription.text));
    }
  });

  it("gives GitHub paths from the repository's root", () => {
    const cwd = join(folderWith({ '.git/HEAD': '', 'games/a.fen': BAD }), 'games');
    for (const path of ['a.fen', realpathSync(join(cwd, 'a.fen'))]) {
      assert.match(fen(cwd, ['check', '--format', 'sarif', path]).stdout, /"uri":"games\/a\.fen"/);
      assert.match(fen(cwd, ['check', '--format', 'github', path]).stdout, /^::error file=games\/a\.fen,/);
    }
  });

  it('searches a folder for other kinds only where they are included', () => {
    const files = { 'a.csv': `FEN\n${BAD}`, 'a.mdx': BAD, 'src/a.rs': `"${BAD}"`, 'src/b.py': `"${BAD}"` };
    const found = (extra: object) =>
      fen(folderWith({ ...files, ...extra }), ['check', '.']).stdout.match(/^\S+(?=:\d+:\d)/gm);
    assert.equal(found({}), null);
    assert.deepEqual(found({ '.fenrc.json': '{ "include": ["*.csv", "src/"], "ignore": ["*.py"] }' }), [
      'a.csv',
      'src/a.rs',
    ]);
  });

  for (const [form, saved] of Object.entries(SAVED_AS)) {
    it(`reads a table saved as ${form}`, () => {
      const { stdout } = fen(folderWith({ 'a.csv': saved(`Übungen\nNr;FEN\n"é\n";${BAD}\n`) }), ['check', 'a.csv']);
      assert.match(stdout, /^a\.csv:4:47: error.*side\/invalid[^]*1 error in/);
    });
  }
});

describe('fen fix --apply', () => {
  const after = (text: string, ...flags: string[]) => {
    const folder = folderWith({ 'a.fen': text });
    const { status } = fen(folder, ['fix', ...flags, 'a.fen']);
    return [readFileSync(join(folder, 'a.fen'), 'utf8'), status];
  };

  it("applies one rule's guesses, and no other's", () =>
    assert.deepEqual(after(`${ODDS}\n${BAD}\n`, '--apply', 'castling/no-king-or-rook'), [
      `${ODDS.replace('KQ', 'K')}\n${BAD}\n`,
      1,
    ]));

  it('changes nothing in a dry run', () =>
    assert.deepEqual(after(ODDS, '--dry-run', '--apply', 'castling/no-king-or-rook'), [ODDS, 0]));

  it("breaks a line with the file's own line end", () =>
    assert.deepEqual(after(`${WHOLE} ${WHOLE}\r\n`, '--apply', 'record/two-on-a-line'), [
      `${WHOLE}\r\n${WHOLE}\r\n`,
      0,
    ]));

  it('removes duplicates', () =>
    assert.deepEqual(after(`${WHOLE}\n`.repeat(3), '--apply', 'file/duplicate-position'), [`${WHOLE}\n`, 0]));

  it('refuses a group, and a rule without a fix', () => {
    assert.match(fen('.', ['fix', '--apply', 'castling', 'a']).stderr, /"castling" is no rule's code/);
    assert.match(fen('.', ['fix', '--apply', 'record/too-long', 'a']).stderr, /has no fix/);
  });
});

describe('fen fix --apply counts what is left', () => {
  it('in the variant that it has declared', () => {
    const text = `${KINGLESS.join('\n')}\n`;
    const { stdout, status } = fen('.', ['fix', '--apply', 'file/likely-variant'], text);
    assert.deepEqual([stdout, status], [`# fen-variant: antichess\n${text}`, 0]);
  });

  it('with the warning on the variant in a table, where it can declare none', () => {
    const rows = `${KINGLESS.join('\n')}\n`;
    const { stderr } = fen(folderWith({ 'a.csv': `FEN\n${rows}` }), ['fix', '--apply=file/likely-variant', 'a.csv']);
    assert.match(stderr, /Fixed 0 files\. 1 error or warning/);
  });

  it("at the user's level", () => {
    const flags = ['--rule=file/duplicate-position=warning', '--apply=file/duplicate-position'];
    assert.equal(fen(folderWith({ 'a.csv': `FEN\n${WHOLE}\n${WHOLE}` }), ['fix', ...flags, 'a.csv']).status, 1);
  });
});
