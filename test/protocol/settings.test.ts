import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { CodeAction, Diagnostic } from 'vscode-languageserver';
import { folderWith } from '../support/folders';
import { START } from '../support/positions';
import { TestServer, rangeOn } from '../support/server';

const BAD = `${START} x KQkq - 0 0`;
const severities = (diagnostics: Diagnostic[]) => diagnostics.map(({ severity }) => severity);

describe('settings', () => {
  let server: TestServer;
  let settings: (uri: string) => unknown;
  beforeEach(async () => {
    settings = () => ({});
    server = await TestServer.start({ settings: (uri) => settings(uri) });
  });
  afterEach(() => server.stop());

  const uriIn = (folder: string, name: string) => pathToFileURL(join(folder, name)).href;

  it('set levels per folder, and change without a reload', async () => {
    settings = (uri) =>
      uri.includes('/drafts/') ? { rules: { side: 'off', fullmove: 'off', 'fullmove/zero': 'hint' } } : null;
    const document = server.open('file:///nowhere/a.fen', BAD);
    assert.deepEqual(severities(await document.diagnostics), [1, 2]);
    assert.deepEqual(severities(await server.open('file:///nowhere/drafts/a.fen', BAD).diagnostics), [4]);
    settings = () => ({ rules: { 'side/invalid': 'information', fullmove: 42 }, variant: 7 });
    const pushed = server.nextDiagnostics(document.uri);
    await server.connection.sendNotification('workspace/didChangeConfiguration', { settings: null });
    assert.deepEqual(severities(await pushed), [3, 2]);
  });

  it('take the "Ignore" of a table, in a file that is made for it or keeps its comments', async () => {
    settings = () => ({ checkLanguages: ['csv'] });
    const written = '// Ours\n{ "include": ["*.csv"] }\n';
    for (const files of [{}, { '.fenrc.json': written }] as Record<string, string>[]) {
      const folder = folderWith(files);
      const document = server.open(uriIn(folder, 'a [1].csv'), `FEN\n${BAD}\n`, 'csv');
      const [{ range }] = await document.diagnostics;
      const actions = await document.ask<CodeAction[]>('codeAction', { range, context: { diagnostics: [] } });
      const ignores = actions.filter(({ title }) => title.startsWith('Ignore'));
      assert.deepEqual(
        ignores.map(({ title, edit }) => [title, edit]),
        [['Ignore side/invalid and fullmove/zero in this file (in .fenrc.json)', undefined]],
      );
      const pushed = server.nextDiagnostics(document.uri);
      await server.connection.sendRequest('workspace/executeCommand', ignores[0].command);
      assert.deepEqual(await pushed, []);
      const text = readFileSync(join(folder, '.fenrc.json'), 'utf8');
      assert.equal(text.startsWith('// Ours'), '.fenrc.json' in files);
      assert.equal(text.match(/"files"/g)?.length, 1);
      await document.close();
    }
  });

  it('are named in the first hover of a file that is not checked', async () => {
    const document = server.open('file:///nowhere/a.cs', `"${BAD}"\n"${BAD}"`, 'csharp');
    const hasNotice = async (line: number) =>
      JSON.stringify(await document.ask('hover', { position: { line, character: 3 } })).includes('squiggles');
    assert.deepEqual([await hasNotice(1), await hasNotice(0), await hasNotice(1)], [true, false, true]);
  });

  it('name the variant, and the languages that get squiggles', async () => {
    settings = () => ({ variant: 'antichess', checkLanguages: ['python'] });
    assert.deepEqual(await server.open('file:///nowhere/a.fen', '8/8/8/8/8/8/p7/7N w - - 0 1').diagnostics, []);
    assert.equal((await server.open('file:///nowhere/a.py', `"${START} x - - 0 1"`, 'python').diagnostics).length, 1);
    assert.equal(
      (await server.open('file:///nowhere/a.js', `"${START} x - - 0 1"`, 'javascript').diagnostics).length,
      0,
    );
  });

  it('name the notation', async () => {
    const lesson = '```pgn\n1. Nf3\n```';
    settings = (uri) => ({ notation: uri.includes('german') ? 'de' : 'auto' });
    assert.equal((await server.open('file:///nowhere/german.md', lesson, 'markdown').diagnostics).length, 1);
    assert.equal((await server.open('file:///nowhere/english.md', lesson, 'markdown').diagnostics).length, 0);
  });

  it('yield to the nearest .fenrc.json, which is watched', async () => {
    settings = () => ({ rules: { 'side/invalid': 'hint' } });
    const folder = folderWith({ '.fenrc.json': '{"rules": {"side": "warning"}, "ignore": ["old/"]}', 'old/a.fen': '' });
    assert.deepEqual(await server.open(uriIn(folder, 'old/a.fen'), BAD).diagnostics, []);
    const document = server.open(uriIn(folder, 'a.fen'), BAD);
    assert.deepEqual(severities(await document.diagnostics), [2, 2]);
    writeFileSync(join(folder, '.fenrc.json'), '{"rules": {"sied": "off"}}');
    const pushed = server.nextDiagnostics(document.uri);
    await server.connection.sendNotification('workspace/didChangeWatchedFiles', { changes: [] });
    assert.deepEqual(severities(await pushed), [4, 2]);
  });

  it('show the fault of a .fenrc.json in that file, each time that it is broken', async () => {
    const folder = folderWith({ '.fenrc.json': '' });
    await server.open(uriIn(folder, 'a.fen'), BAD).diagnostics;
    const faultsAfter = async (text: string) => {
      const pushed = server.nextDiagnostics(uriIn(folder, '.fenrc.json'));
      writeFileSync(join(folder, '.fenrc.json'), text);
      await server.connection.sendNotification('workspace/didChangeWatchedFiles', { changes: [] });
      return (await pushed).map(({ range, message }) => [range, `${message}`.split(/[.;] /)[0]]);
    };
    for (const mended of ['{}', '// Nothing yet']) {
      assert.deepEqual(await faultsAfter('{\n"rules": {"sied": "off"}}'), [
        [rangeOn(1, 10, 16), '"sied" is no rule code or group'],
      ]);
      assert.deepEqual(await faultsAfter(mended), []);
    }
    assert.deepEqual(server.received, []);
  });

  it('follow a .fenrc.json that no editor watches', async () => {
    const folder = folderWith({});
    const document = server.open(uriIn(folder, 'sub/a.fen'), BAD);
    assert.deepEqual(severities(await document.diagnostics), [1, 2]);
    writeFileSync(join(folder, '.fenrc.json'), '{"rules": {"side": "hint"}}');
    assert.deepEqual(severities(await document.change(rangeOn(0, 0), '')), [4, 2]);
    const pushed = server.nextDiagnostics(document.uri);
    writeFileSync(join(folder, '.fenrc.json'), '{"rules": {"side": "off"}}');
    assert.deepEqual(severities(await pushed), [2]);
  });

  it("are not needed for another editor's language ids", async () => {
    const texts = { 'a.fen': BAD, 'a.pgn': `{ ${BAD} } *`, 'a.md': `See ${BAD}.` };
    for (const [name, text] of Object.entries(texts)) {
      for (const languageId of ['gfm', 'text', '']) {
        const { diagnostics } = server.open(`file:///nowhere/${languageId}/${name}`, text, languageId);
        assert.deepEqual(severities(await diagnostics), [1, 2]);
      }
    }
  });

  it('decide what Check Workspace counts: no hints, and open files as they are in the editor', async () => {
    const folder = folderWith({ 'open.fen': BAD, 'hint.fen': `${START}  w KQkq - 0 1` });
    const uris = ['open.fen', 'hint.fen'].map((name) => uriIn(folder, name));
    server.open(uris[0], `${START} w KQkq - 0 0`);
    const answer = await server.connection.sendRequest('fen/checkFiles', { uris });
    assert.deepEqual(answer, { checked: 2, problems: 1, failures: [] });
  });

  it('apply to files that are checked without being open', async () => {
    const folder = folderWith({ '.gitignore': 'out/', '.git/HEAD': '', 'a.fen': BAD, 'out/b.fen': BAD });
    const uris = ['a.fen', 'out/b.fen', 'gone.fen'].map((name) => uriIn(folder, name));
    const pushed = server.nextDiagnostics(uris[0]);
    const answer = await server.connection.sendRequest('fen/checkFiles', { uris });
    assert.deepEqual(answer, {
      checked: 1,
      problems: 2,
      failures: [`${join(folder, 'gone.fen')}: there is no such file or folder`],
    });
    assert.deepEqual(severities(await pushed), [1, 2]);
    const restored = server.nextDiagnostics(
      uris[0],
      ({ version, diagnostics }) => version === undefined && diagnostics.length > 0,
    );
    await server.open(uris[0], '').close();
    assert.equal((await restored).length, 2);
  });
});
