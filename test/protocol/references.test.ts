import assert from 'node:assert/strict';
import { pathToFileURL } from 'node:url';
import type { Hover, Location } from 'vscode-languageserver';
import { folderWith } from '../support/folders';
import { TestServer } from '../support/server';

const OPEN = '1. d4 Nf6 (1... e6 2. c4 Nf6)\n2. c4 e6 3. Nc3 *\n';
const FEN = 'rnbqkb1r/pppp1ppp/4pn2/8/2PP4/8/PP2PPPP/RNBQKBNR w KQkq - 0 30';
const AT_END_OF_VARIATION = { position: { line: 0, character: 26 } };
const REFERENCES = { ...AT_END_OF_VARIATION, context: { includeDeclaration: true } };

const named = (places: Location[]) => places.map(({ uri, range }) => `${uri.replace(/.*\//, '')}:${range.start.line}`);

async function inWorkspace(files: Record<string, string>, test: (server: TestServer, root: string) => Promise<void>) {
  const rootUri = pathToFileURL(folderWith(files)).href;
  const server = new TestServer({});
  const capabilities = { window: { workDoneProgress: true }, textDocument: { hover: { contentFormat: ['markdown'] } } };
  server.connection.onRequest('window/workDoneProgress/create', () => null);
  await server.connection.sendRequest('initialize', { processId: process.pid, rootUri, capabilities });
  await test(server, rootUri).finally(() => server.stop());
}

describe('a position as a symbol', () => {
  it('has references in the document, in other open ones as they are edited, and in the files that a check takes', () => {
    const files = {
      ...{ 'a.pgn': '', 'b/c.fen': `\n${FEN}`, 'd.md': '**1. c4 e6 2. d4 Nf6**', 'e.fen': FEN, 'f.txt': FEN },
      ...{ 'old/g.fen': FEN, '.fenrc.json': '{ "ignore": ["old"] }' },
    };
    return inWorkspace(files, async (server, root) => {
      server.open(`${root}/e.fen`, `\n\n${FEN}`);
      const places = await server.open(`${root}/a.pgn`, OPEN).ask<Location[]>('references', REFERENCES);
      assert.deepEqual(named(places), ['a.pgn:0', 'a.pgn:1', 'c.fen:1', 'd.md:0', 'e.fen:2']);
    });
  });

  it('is found in the text of an open file whose URI the editor spells otherwise', () =>
    inWorkspace({ 'a.pgn': '', 'b (1).fen': FEN }, async (server, root) => {
      server.open(`${root}/b%20(1).fen`, `\n\n${FEN}`);
      const places = await server.open(`${root}/a.pgn`, OPEN).ask<Location[]>('references', REFERENCES);
      assert.deepEqual(named(places), ['a.pgn:0', 'a.pgn:1', 'b%20(1).fen:2']);
    }));

  it('reports the progress of the search, which ends with what it has found if that is cancelled', () =>
    inWorkspace(
      { 'large.pgn': `${'1. e4 e5 2. Nf3 Nc6 *\n\n'.repeat(100_000)}`, 'z.fen': FEN },
      async (server, root) => {
        const kinds: string[] = [];
        server.connection.onUnhandledProgress(({ token, value }) => {
          const { kind, cancellable } = value as { kind: string; cancellable?: boolean };
          kinds.push(cancellable ? `${kind}, cancellable` : kind);
          if (kind === 'report') void server.connection.sendNotification('window/workDoneProgress/cancel', { token });
        });
        const places = await server.open(`${root}/a.pgn`, OPEN).ask<Location[]>('references', REFERENCES);
        assert.deepEqual(named(places), ['a.pgn:0', 'a.pgn:1']);
        assert.deepEqual(kinds, ['begin, cancellable', 'report', 'end']);
      },
    ));

  it('is defined where its line goes on, and its hover links there', () =>
    inWorkspace({}, async (server, root) => {
      const document = server.open(`${root}/a.pgn`, OPEN);
      assert.deepEqual(named(await document.ask('definition', AT_END_OF_VARIATION)), ['a.pgn:1']);
      assert.equal(await document.ask('definition', { position: { line: 1, character: 7 } }), null);
      const { contents } = await document.ask<Hover>('hover', AT_END_OF_VARIATION);
      assert.match(
        (contents as { value: string }).value,
        /Same position: \[2.* e6 in line 2\]\(<file:.*a\.pgn#L2,7>\)/,
      );
    }));
});
