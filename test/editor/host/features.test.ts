import assert from 'node:assert/strict';
import {
  NotebookCellData,
  NotebookCellKind,
  NotebookData,
  Position,
  Uri,
  commands,
  workspace,
  type CodeAction,
  type TextDocument,
} from 'vscode';
import { until } from '../../../scripts/editor/until';
import { CONTAINERS, SLIP, START } from '../positions';
import { diagnosticsIn, hoverText, open, rendered, squiggles, withSetting, write } from './helpers';

async function applyQuickFix(document: TextDocument): Promise<void> {
  const [{ range }] = diagnosticsIn(document.uri);
  const [fix] = await commands.executeCommand<CodeAction[]>(
    'vscode.executeCodeActionProvider',
    document.uri,
    range,
    'quickfix',
    1,
  );
  assert(await workspace.applyEdit(fix.edit!));
}

describe('language features', () => {
  for (const { extension, line, column, around } of CONTAINERS) {
    it(`squiggle, hover and quick fix in .${extension}`, async () => {
      const { document } = await open(`slip.${extension}`, around(SLIP));
      await squiggles(document, ['W']);
      assert.match(await hoverText(document, line - 1, column + 2), /data:image\/svg[^]*Black queen on d8/);
      await applyQuickFix(document);
      assert.equal(document.getText(), around(START));
      await squiggles(document, []);
    });
  }

  it('checks an unsaved file', async () => {
    await squiggles(await workspace.openTextDocument({ language: 'fen', content: SLIP }), ['W']);
  });

  it('checks a notebook cell', async () => {
    const cell = new NotebookCellData(NotebookCellKind.Markup, `\`${SLIP}\``, 'markdown');
    const notebook = await workspace.openNotebookDocument('jupyter-notebook', new NotebookData([cell]));
    await squiggles(notebook.cellAt(0).document, ['W']);
  });

  it('explains an old revision, but does not repeat its problems', async () => {
    const provider = workspace.registerTextDocumentContentProvider('revision', {
      provideTextDocumentContent: () => SLIP,
    });
    const old = await workspace.openTextDocument(Uri.parse('revision:/old.fen'));
    assert.match(await hoverText(old, 0, 3), /Black queen/);
    await squiggles((await open('new.fen', SLIP)).document, ['W']);
    assert.deepEqual(diagnosticsIn(old.uri), []);
    provider.dispose();
  });

  it('explains a FEN in source code, and checks it only on request', async () => {
    const editor = await open('test_board.py', `board = "${SLIP}"\n`);
    const { document } = editor;
    assert.match(await hoverText(document, 0, 12), /Black queen on d8/);
    await editor.edit((edit) => edit.insert(new Position(0, 0), '\n'));
    assert.match(await hoverText(document, 1, 13), /Black king on e8/);
    assert.deepEqual(diagnosticsIn(document.uri), []);
    await withSetting('checkLanguages', ['python'], async () => {
      await squiggles(document, ['W']);
      await applyQuickFix(document);
      assert.equal(document.getText(), `\nboard = "${START}"\n`);
    });
  });

  it('checks a table once its extension is listed', async () => {
    const { document } = await open('listed.csv', `Id,FEN\n1,${SLIP}\n`);
    await withSetting('checkLanguages', ['csv'], () => squiggles(document, ['W']));
  });

  it('follows fen.rules without a reload', async () => {
    const { document } = await open('levels.fen', SLIP);
    await squiggles(document, ['W']);
    await withSetting('rules', { side: 'off' }, () => squiggles(document, []));
    await squiggles(document, ['W']);
  });

  it('follows a .fenrc.json as it is written', async () => {
    const { document } = await open('configured/a.fen', SLIP);
    await squiggles(document, ['W']);
    // The watcher may not have reached the new folder yet.
    await until(async () => {
      await write('configured/.fenrc.json', '{ "rules": { "side": "off" } }');
      await until(() => assert.deepEqual(diagnosticsIn(document.uri), []), 2000);
    });
  });

  it('shows the fault of a .fenrc.json in that file until it is mended', async () => {
    const config = await write('faulty/.fenrc.json', '{ "rules": { "sied": "off" } }');
    await open('faulty/a.fen', SLIP);
    await until(() => assert.match(diagnosticsIn(config)[0].message, /^"sied" is no rule code/));
    await write('faulty/.fenrc.json', '');
    await until(() => assert.deepEqual(diagnosticsIn(config), []));
  });

  it('reads a fence in the preview by the variant that a comment names', async () => {
    const text = `\`\`\`fen\n${START.replace(' ', '/ ')}\n\`\`\`\n`;
    assert.match(await rendered(text), /fen-error/);
    assert.match(await rendered(`<!-- fen-variant: Crazyhouse -->\n\n${text}`), /in hand/);
  });

  it("draws other plug-ins' fences in the preview unless a setting says no", async () => {
    const source = `~~~fen\n${START}\n~~~\n~~~pgn\n1. e4\n~~~\n~~~chess\nfen: ${START}\n~~~`;
    const counts = async () => {
      const html = await rendered(source);
      return [/<figure/g, /<pre/g].map((pattern) => html.match(pattern)?.length ?? 0);
    };
    assert.deepEqual(await counts(), [3, 0]);
    await withSetting('preview.chessFences', false, async () => assert.deepEqual(await counts(), [2, 1]));
  });
});
