import assert from 'node:assert/strict';
import { CancellationTokenSource, LSPErrorCodes } from 'vscode-languageserver';
import { START_FEN } from '../../core/chess';
import type { SolutionView } from '../../core/ide';
import { OUTDATED } from '../../protocol/server';
import { TestServer, rangeOn } from '../support/server';

describe('the request to solve', () => {
  let server: TestServer;
  before(async () => {
    server = await TestServer.start();
  });
  after(() => server.stop());

  const position = { line: 0, character: 0 };
  const solve = (uri: string, version = 1, { token } = new CancellationTokenSource()) =>
    server.connection.sendRequest<SolutionView>('fen/solve', { uri, version, position }, token);

  it('lets hovers and edits go on, until it is cancelled', async () => {
    const document = server.open('untitled:a.fen', START_FEN);
    await document.diagnostics;
    const cancellation = new CancellationTokenSource();
    const search = solve(document.uri, 1, cancellation);
    assert(await document.ask('hover', { position }));
    assert.equal((await document.change(rangeOn(0, 0, 1), 'x')).length, 1);
    cancellation.cancel();
    await assert.rejects(search, { code: LSPErrorCodes.RequestCancelled });
  });

  it('says why it does not search', async () => {
    const why = async (name: string, text: string, version = 1) =>
      (await solve(server.open(`untitled:${name}.fen`, text).uri, version)).sentences.join();
    assert.match(await why('variant', START_FEN.replace(' ', '[] ')), /Only standard chess/);
    assert.match(await why('kingless', '8/8/8/8/8/8/8/R3K3 w - - 0 1'), /illegal position/);
    assert.equal(await why('old', START_FEN, 0), OUTDATED);
  });
});
