import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import type { ApplyWorkspaceEditParams, Command, Hover, SymbolInformation } from 'vscode-languageserver';
import { START, WHOLE } from '../support/positions';
import { TestServer, rangeOn, type ServerOptions } from '../support/server';

const BAD = `${START} W KQkq - 0 1`;
const URI = 'file:///nowhere/a.fen';

describe('the protocol', () => {
  let server: TestServer;
  afterEach(() => server.stop());
  const start = async (options: ServerOptions) => (server = await TestServer.start(options));

  it('refuses requests before initialize and after shutdown, and drops notifications then', async () => {
    server = new TestServer({});
    const { connection } = server;
    const early = server.open(URI, BAD);
    const hover = () => early.ask('hover', { position: rangeOn(0, 0).start });
    await assert.rejects(hover(), { code: -32002 });
    await connection.sendRequest('initialize', { capabilities: {} });
    assert.equal(await hover(), null);
    await assert.rejects(connection.sendRequest('initialize', { capabilities: {} }), { code: -32600 });
    await connection.sendRequest('shutdown');
    await assert.rejects(hover(), { code: -32600 });
    const exited = new Promise((resolve) => server.process.on('exit', resolve));
    await connection.sendNotification('exit');
    assert.equal(await exited, 0);
  });

  it('gives a hover in the format that the client names first', async () => {
    await start({ capabilities: { textDocument: { hover: { contentFormat: ['plaintext', 'markdown'] } } } });
    const { contents } = await server.open(URI, BAD).ask<Hover>('hover', { position: rangeOn(0, 0).start });
    assert.equal((contents as { kind: string }).kind, 'plaintext');
  });

  it('gives commands and a flat outline to a client that declares no more', async () => {
    await start({ capabilities: { workspace: { applyEdit: true } } });
    const document = server.open(URI, BAD);
    const applied: unknown[] = [];
    server.connection.onRequest('workspace/applyEdit', ({ edit }: ApplyWorkspaceEditParams) => ({
      applied: applied.push(edit.changes) > 0,
    }));
    const [command] = await document.ask<Command[]>('codeAction', {
      range: rangeOn(0, 44),
      context: { diagnostics: [] },
    });
    await server.connection.sendRequest('workspace/executeCommand', command);
    assert.deepEqual(applied, [{ [URI]: [{ range: rangeOn(0, 44, 45), newText: 'w' }] }]);
    await document.change(rangeOn(0, 0), '\n');
    await assert.rejects(server.connection.sendRequest('workspace/executeCommand', command), /changed/);

    const symbols = await server
      .open('file:///nowhere/a.pgn', `[Event "A"]\n[FEN "${WHOLE}"]\n\n*`)
      .ask<SymbolInformation[]>('documentSymbol');
    assert.deepEqual(
      symbols.map(({ containerName, location }) => [containerName, location.range.start.line]),
      [
        [undefined, 0],
        ['A', 1],
      ],
    );
  });

  for (const reply of [null, {}, { variant: 'standard' }]) {
    it(`keeps the initialization options beside the settings ${JSON.stringify(reply)}`, async () => {
      await start({ initializationOptions: { fen: { rules: { side: 'off' } } }, settings: () => reply });
      assert.deepEqual(await server.open(URI, BAD).diagnostics, []);
    });
  }

  it("links a diagnostic to its rule's section of a file", async () => {
    await start({ capabilities: { textDocument: { publishDiagnostics: { codeDescriptionSupport: true } } } });
    const link = new URL((await server.open(URI, BAD).diagnostics)[0].codeDescription!.href);
    assert.deepEqual([link.hash, readFileSync(link, 'utf8').includes('### side/invalid')], ['#sideinvalid', true]);
  });
});
