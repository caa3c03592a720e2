import assert from 'node:assert/strict';
import { join } from 'node:path';
import { URI } from 'vscode-uri';
import { contributes } from '../../../package.json';
import { executableAt, runDesktop, whyNoDesktop } from '../../../scripts/editor/desktop';
import { isWithin, parentOf } from '../../../workspace/uris';
import { folderWith } from '../../support/folders';

describe('the folders above a file', () => {
  const topOf = (uri: URI): URI => (parentOf(uri) ? topOf(parentOf(uri)!) : uri);

  it('end at the root, the drive or the share', () => {
    const files = ['file:///a/b.fen', 'file:///C:/a/b.fen', 'file://server/chess/a/b.fen', 'vscode-vfs://host/a/b.fen'];
    assert.deepEqual(
      files.map((file) => topOf(URI.parse(file)).path),
      ['/', '/C:', '/chess', '/'],
    );
  });

  it("hold it whatever the case of the drive letter, and not for a name's beginning", () => {
    const holds = (folder: string) => isWithin(URI.parse(folder), URI.parse('file:///c:/games/a.fen'));
    assert.deepEqual(['file:///C:/games', 'file:///C:/', 'file:///c:/game'].map(holds), [true, true, false]);
  });
});

describe('the manifest', () => {
  it('sets defaults only for our languages, since any other would hold in every window', () =>
    assert.deepEqual(Object.keys(contributes.configurationDefaults), ['[fen]', '[pgn]']));
});

describe('desktop VS Code', () => {
  it('is passed over in a remote window and without a screen', () => {
    assert.match(whyNoDesktop({ VSCODE_IPC_HOOK_CLI: '/tmp/a.sock' }, 'darwin')!, /remote window/);
    assert.match(whyNoDesktop({}, 'linux')!, /screen/);
    assert.deepEqual([whyNoDesktop({}, 'darwin'), whyNoDesktop({ DISPLAY: ':0' }, 'linux')], [undefined, undefined]);
  });

  it('is found under its new name on macOS', () => {
    const app = folderWith({ 'MacOS/Code': '' });
    assert.equal(executableAt(join(app, 'MacOS/Electron')), join(app, 'MacOS/Code'));
  });

  it('gives the reason why it did not run', async () => {
    assert.match((await runDesktop([join(folderWith({}), 'code')]))!, /did not start .*ENOENT/);
    assert.match((await runDesktop([process.execPath, '-e', 'process.exit(133)']))!, /exit code 133/);
    assert.equal(await runDesktop([process.execPath, '-e', '']), undefined);
  });
});
