import assert from 'node:assert/strict';
import type {
  CodeAction,
  CompletionList,
  Diagnostic,
  DocumentSymbol,
  FoldingRange,
  InlayHint,
  MarkupContent,
  TextEdit,
} from 'vscode-languageserver';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { problemsIn } from '../support/marked';
import { START, WHOLE, fence } from '../support/positions';
import { TestServer, rangeOn, type ServerOptions } from '../support/server';

const BAD = `${START} x KQkq - 0 1`;
const applied = (text: string, edits: TextEdit[]) =>
  TextDocument.applyEdits(TextDocument.create('', '', 0, text), edits);

describe('the server', () => {
  let server: TestServer;
  let count = 0;
  const open = (extension: string, text: string) => server.open(`file:///nowhere/${count++}.${extension}`, text);
  before(async () => (server = await TestServer.start({ settings: () => ({ inlayHints: { fields: true } }) })));
  after(() => {
    server.stop();
    assert.deepEqual(server.received, [], 'the server logged a failure');
  });

  async function actions(extension: string, text: string, line: number, only?: string[]) {
    const document = open(extension, text);
    const found = await document.ask<CodeAction[]>('codeAction', {
      range: rangeOn(line, 0, 200),
      context: { diagnostics: [], only },
    });
    return found
      .filter(({ edit }) => edit)
      .map(({ title, kind, edit }) => ({ title, kind, result: applied(text, edit!.changes![document.uri]) }));
  }

  it('works out the edit of a translation only once it is chosen', async () => {
    const text = '1. e4 e5 2. Nf3 *\n';
    const params = { range: rangeOn(0, 13), context: { diagnostics: [] } };
    const isGerman = ({ title }: CodeAction) => title.includes('German');
    const plain = (await open('pgn', text).ask<CodeAction[]>('codeAction', params)).find(isGerman)!;
    assert.deepEqual([plain.edit, plain.command?.command], [undefined, 'fen.applyEdit']);

    const codeAction = {
      codeActionLiteralSupport: { codeActionKind: { valueSet: [] } },
      resolveSupport: { properties: ['edit'] },
    };
    const resolving = await TestServer.start({ capabilities: { textDocument: { codeAction } } });
    const document = resolving.open('file:///nowhere/a.pgn', text);
    const offered = (await document.ask<CodeAction[]>('codeAction', params)).find(isGerman)!;
    const { edit } = await resolving.connection.sendRequest<CodeAction>('codeAction/resolve', offered);
    resolving.stop();
    assert.deepEqual([offered.edit, applied(text, edit!.changes![document.uri])], [undefined, '1. e4 e5 2. Sf3 *\n']);
  });

  it('pushes diagnostics while typing, and takes them back', async () => {
    const document = open('md', `😀\r\n\r😀 ${BAD}`);
    const [{ range, code, source, severity }] = await document.diagnostics;
    assert.deepEqual([range, code, source, severity], [rangeOn(2, 47, 48), 'side/invalid', 'fen', 1]);
    assert.deepEqual(await document.change(range, 'w'), []);
    assert.equal((await document.change(range, 'y')).length, 1);
    assert.deepEqual(await document.close(), []);
  });

  it('links the other half of a contradiction', async () => {
    const [{ relatedInformation }] = await open('fen', '4k3/8/8/8/8/8/8/R3K3 w - - 60 12').diagnostics;
    assert.deepEqual(relatedInformation?.[0].location.range, rangeOn(0, 30, 32));
  });

  it('checks unsaved files and notebook cells', async () => {
    assert.equal((await server.open('untitled:Untitled-1', BAD, 'fen').diagnostics).length, 1);
    assert.equal(
      (await server.open('vscode-notebook-cell:/nowhere/a.ipynb#c1', BAD, 'markdown').diagnostics).length,
      1,
    );
  });

  it('answers requests about unknown documents and places', async () => {
    const position = { line: 99, character: 99 };
    assert.equal(
      await server.connection.sendRequest('textDocument/hover', { textDocument: { uri: 'file:///x' }, position }),
      null,
    );
    assert.equal(await open('fen', '').ask('hover', { position }), null);
  });

  it('fixes all that needs no guess, and nothing else', async () => {
    const text = `${START} W KQkq – 0 1\r\n${BAD}\r\n${START}_w_qkQK_-_0_0`;
    const [{ result }] = await actions('fen', text, 1, ['source.fixAll']);
    assert.equal(result, `${WHOLE}\r\n${BAD}\r\n${WHOLE}`);
  });

  const documents: [extension: string, text: string, line: number][] = [
    ['fen', `${WHOLE}\r\n  ${BAD}\r\n`, 1],
    ['pgn', `[SetUp "1"]\n [FEN "${BAD}"]\n\n*`, 1],
    ['pgn', '[Event "?"]\n\n1. e4\n1... e4 *', 3],
    ['md', `---\na: b\n---\n\n${BAD}`, 4],
    ['md', `---\nfen: ${BAD}\n---\n`, 1],
    ['md', `- one\n- ${BAD}`, 1],
    ['md', `> ${START}\n> x KQkq - 0 1`, 1],
    ['md', `| a |\n|---|\n| ${BAD} |`, 2],
    ['md', `> \`\`\`fen\n> ${BAD}\n> \`\`\``, 1],
    ['md', `Text\n${fence('js', BAD)}`, 2],
    ['md', `- item\n\n  \`\`\`js\n  ${BAD}\n  \`\`\``, 3],
  ];
  for (const [extension, text, line] of documents) {
    it(`silences ${JSON.stringify(text)} by either quick fix`, async () => {
      const ignores = (await actions(extension, text, line)).filter(({ title }) => title.startsWith('Ignore'));
      assert.deepEqual(
        ignores.map(({ result }) => problemsIn(extension, result).length),
        [0, 0],
      );
      for (const { result } of ignores) {
        assert.equal(/(?<!\r)\n/.test(result), !text.includes('\r'));
        assert.equal(result.startsWith('---'), text.startsWith('---'));
      }
    });
  }

  it("writes MDX's own comments", async () => {
    const ignores = (await actions('mdx', BAD, 0)).filter(({ title }) => title.startsWith('Ignore'));
    assert.deepEqual(
      ignores.map(({ result }) => result),
      ['next-line', 'file'].map((reach) => `{/* fen-ignore-${reach} side/invalid */}\n${BAD}`),
    );
  });

  it('writes a hash comment only in the front matter, not after a rule further down', async () => {
    const here = async (text: string, line: number) =>
      (await actions('md', text, line)).find(({ title }) => title.endsWith('here'))!.result;
    assert.match(await here(`Text\n\n---\nfen: ${BAD}\n`, 3), /<!-- fen-ignore-next-line/);
    assert.match(await here(`---\na: b\n\nfen: ${BAD}\n---\n`, 3), /^# fen-ignore-next-line/m);
  });

  it('offers refactorings on a sound FEN', async () => {
    const titles = (await actions('fen', WHOLE, 0, ['refactor'])).map(({ title }) => title);
    assert.deepEqual(titles, [
      'Swap colours',
      'Mirror files and drop the castling rights',
      'Convert to Shredder-FEN: HAha',
    ]);
  });

  it('offers other piece letters on request, and lights no bulb for them', async () => {
    const titlesOn = async (triggerKind: number) => {
      const params = { range: rangeOn(0, 4), context: { diagnostics: [], triggerKind } };
      return (await open('pgn', '1. Nf3 *').ask<CodeAction[]>('codeAction', params)).map(({ title }) => title);
    };
    assert.ok((await titlesOn(1)).includes('Write the moves with Dutch letters (K D T L P)'));
    assert.deepEqual(await titlesOn(2), []);
  });

  it('closes an open list of suggestions on a whole field', async () => {
    const labelsAfter = async (fields: string) => {
      const text = `${START} ${fields}`;
      const params = { position: rangeOn(0, text.length).start, context: { triggerKind: 3 } };
      return (await open('fen', text).ask<CompletionList>('completion', params)).items.map(({ label }) => label);
    };
    for (const fields of ['w', 'w KQ', 'w KQkq -', 'w KQkq - 0', 'w KQkq - 0 1'])
      assert.deepEqual(await labelsAfter(fields), []);
    assert.deepEqual(await labelsAfter('W'), ['w', 'b']);
  });

  describe('an unfinished FEN', () => {
    const codesOf = (diagnostics: Diagnostic[]) => diagnostics.map(({ code }) => code);
    const notify = (method: string, params: object) => server.connection.sendNotification(method, params);
    const ENDS_OF_TYPING = {
      'the cursor moves': (uri: string) => notify('fen/cursor', { uri, version: 2, position: rangeOn(0, 0).start }),
      'a save by hand begins': (uri: string) => notify('textDocument/willSave', { textDocument: { uri }, reason: 1 }),
      'an editor without willSave has saved': (uri: string) =>
        notify('textDocument/didSave', { textDocument: { uri } }),
    };

    for (const [event, end] of Object.entries(ENDS_OF_TYPING)) {
      it(`is reported once ${event}`, async () => {
        const document = open('fen', '8/');
        await document.diagnostics;
        assert.deepEqual(codesOf(await document.change(rangeOn(0, 2), '8')), ['record/unfinished']);
        const pushed = server.nextDiagnostics(document.uri);
        await end(document.uri);
        assert.deepEqual(codesOf(await pushed), ['placement/rank-count']);
      });
    }

    it('waits after a suggestion, but not after the same text is pasted', async () => {
      const at = `${START} w `.length;
      const [suggested, pasted] = [open('fen', `${START} w `), open('fen', `${START} w `)];
      await Promise.all([suggested.diagnostics, pasted.diagnostics]);
      await suggested.ask('completion', { position: rangeOn(0, at).start });
      assert.deepEqual(codesOf(await suggested.change(rangeOn(0, at), 'KQkq')), ['record/unfinished']);
      assert.deepEqual(codesOf(await pasted.change(rangeOn(0, at), 'KQkq')), ['record/incomplete']);
    });

    it('is reported after a quick fix of one character', async () => {
      const document = open('fen', `${START} W`);
      const [{ range }] = await document.diagnostics;
      const [{ edit, command }] = await document.ask<CodeAction[]>('codeAction', {
        range,
        context: { diagnostics: [] },
      });
      const [change] = edit!.changes![document.uri];
      await document.change(change.range, change.newText);
      const pushed = server.nextDiagnostics(document.uri);
      await server.connection.sendRequest('workspace/executeCommand', command);
      assert.deepEqual(codesOf(await pushed), ['record/incomplete']);
    });
  });

  it('completes, labels and formats', async () => {
    const { items } = await open('fen', `${START} `).ask<CompletionList>('completion', {
      position: rangeOn(0, 44).start,
    });
    assert.deepEqual(
      items.map(({ label }) => label),
      ['w', 'b'],
    );
    const text = ` ${START}  w KQkq - 0 1 \n`;
    const document = open('fen', text);
    assert.equal((await document.ask<InlayHint[]>('inlayHint', { range: rangeOn(0, 0, 99) })).length, 5);
    assert.equal(applied(text, await document.ask('formatting', { options: {} })), `${WHOLE}\n`);
  });

  it('has an outline entry and a fold for each game', async () => {
    const document = open('pgn', `[Event "One"]\n\n1. e4 { ${START} } *\n\n[Event "Two"]\n\n1. d4\nd5 *\n`);
    const symbols = await document.ask<DocumentSymbol[]>('documentSymbol');
    assert.deepEqual(
      symbols.map(({ name, children }) => [name, children?.length]),
      [
        ['One', 1],
        ['Two', 0],
      ],
    );
    assert.deepEqual(await document.ask<FoldingRange[]>('foldingRange'), [
      { startLine: 0, endLine: 2 },
      { startLine: 4, endLine: 7 },
    ]);
  });
});

describe('a hover', () => {
  async function hover(options: ServerOptions, text: string, line = 0) {
    const server = await TestServer.start(options);
    try {
      return (
        await server
          .open('file:///a.fen', text)
          .ask<{ contents: MarkupContent }>('hover', { position: rangeOn(line, 0).start })
      ).contents;
    } finally {
      server.stop();
    }
  }

  it('teaches a rank character by character', async () => {
    const { value } = await hover({}, '3Q4/8/8/8/8/8/k7/4K3');
    assert.ok(value.includes('Rank 8:\n- **`3` a8–c8 empty**\n- `Q` white queen on d8\n- `4` e8–h8 empty'), value);
  });

  it('has a text board for other clients, also from "fen lsp"', async () => {
    assert.match((await hover({ command: ['dist/cli.js', 'lsp'] }, WHOLE)).value, /```text\n8 \[r\] n/);
    const { kind, value } = await hover({ capabilities: {} }, WHOLE);
    assert.deepEqual([kind, /[*`]/.test(value)], ['plaintext', false]);
  });

  it('keeps document text from becoming markup', async () => {
    const { value } = await hover({}, `# fen-variant: [a](command:b)<i>*\n${WHOLE}`, 1);
    assert.ok(value.includes(String.raw`\[a\](command\:b)\<i\>\*`), value);
  });
});
