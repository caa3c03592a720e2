import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { drawIcon } from './editor/icon';
import { ROOT, runScript } from './editor/programs';
import { THEMES, Workbench } from './editor/workbench';

const SETTINGS = {
  'workbench.colorTheme': THEMES.dark,
  'workbench.activityBar.location': 'hidden',
  'breadcrumbs.enabled': false,
  'editor.fontSize': 13,
  'editor.hover.above': false,
  'editor.lightbulb.enabled': 'off',
  'editor.occurrencesHighlight': 'off',
  '[markdown]': { 'editor.wordWrap': 'on' },
};

const imagePath = (name: string): string => join(ROOT, 'images', `${name}.png`);

async function shoot({ page }: Workbench, name: string): Promise<void> {
  await page.locator('.part.editor').screenshot({ path: imagePath(name), animations: 'disabled' });
}

async function showSlip(vscode: Workbench): Promise<void> {
  await vscode.openExisting('positions.fen');
  await vscode.editor.locator('.squiggly-error').first().waitFor();
  await vscode.showBoard();
  await vscode.hover(15, 10);
  await vscode.board.locator('.problems .error').waitFor();
  await shoot(vscode, 'overview');
}

async function showGame(vscode: Workbench): Promise<void> {
  await vscode.useTheme('light');
  await vscode.openExisting('games.pgn');
  await vscode.hover(12, 5);
  await vscode.board.getByText('6. Kb5').first().waitFor();
  await shoot(vscode, 'game');
}

async function showPanel(vscode: Workbench): Promise<void> {
  await vscode.useTheme('dark');
  await vscode.openExisting('lesson.md');
  await vscode.board.locator('.caption', { hasText: 'f7' }).waitFor();
  await vscode.page.locator('.tab', { hasText: 'FEN Board' }).click();
  await vscode.run('View: Toggle Maximize Editor Group');
  await vscode.board.locator('.details').evaluate(async (details) => {
    while (details.getBoundingClientRect().top > 200) await new Promise(requestAnimationFrame);
  });
  await shoot(vscode, 'panel');
  await vscode.run('View: Close Editor');
}

async function showPreview(vscode: Workbench): Promise<void> {
  await vscode.focusEditor();
  await vscode.run('Markdown: Open Preview to the Side');
  await vscode.preview.locator('figcaption').waitFor();
  await shoot(vscode, 'preview');
}

runScript(async () => {
  await drawIcon(imagePath('icon'));
  const vscode = await Workbench.start({ settings: SETTINGS });
  try {
    cpSync(join(ROOT, 'examples'), vscode.folder, { recursive: true });
    await vscode.page.setViewportSize({ width: 1440, height: 800 });
    await vscode.run('View: Toggle Primary Side Bar Visibility');
    for (const show of [showSlip, showGame, showPanel, showPreview]) await show(vscode);
  } finally {
    await vscode.stop();
  }
});
