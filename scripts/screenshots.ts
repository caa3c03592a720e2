import { execFileSync } from 'node:child_process';
import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { launchBrowser } from './editor/browser';
import { drawIcon } from './editor/icon';
import { ROOT, runScript } from './editor/programs';
import { until } from './editor/until';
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

const MATE_IN_ONE = `# The back rank

\`\`\`fen
6k1/5ppp/8/8/8/8/5PPP/R5K1 w
arrows: a1->a8/red
caption: White mates in one.
size: 260px
\`\`\`
`;

const imagePath = (name: string): string => join(ROOT, 'images', `${name}.png`);

async function shoot({ page }: Workbench, name: string): Promise<void> {
  await page.locator('.part.editor').screenshot({ path: imagePath(name), animations: 'disabled' });
}

async function showSlip(vscode: Workbench): Promise<void> {
  await vscode.openExisting('positions.fen');
  await vscode.editor.locator('.squiggly-error').first().waitFor();
  await vscode.showBoard();
  await vscode.hover(15, 16, '.marker');
  await vscode.board.locator('.problems .error').waitFor();
  await shoot(vscode, 'overview');
}

async function showGame(vscode: Workbench): Promise<void> {
  await vscode.useTheme('light');
  await vscode.openExisting('games.pgn');
  const choose = (name: string): Promise<void> => vscode.board.getByRole('button', { name, exact: true }).click();
  await choose('Record');
  await vscode.hover(12, 5);
  await vscode.board.getByText('6. Kb5').first().waitFor();
  await shoot(vscode, 'game');
  await vscode.page.keyboard.press('Escape');
  await choose('View');
}

async function showPanel(vscode: Workbench): Promise<void> {
  await vscode.useTheme('dark');
  await vscode.openExisting('lesson.md');
  await vscode.goTo(24, 6);
  await vscode.board.locator('.caption', { hasText: 'mates' }).waitFor();
  await vscode.page.locator('.tab', { hasText: 'FEN Board' }).click();
  await vscode.run('View: Toggle Maximize Editor Group');
  await vscode.board.locator('.notes').evaluate(async (notes) => {
    while (notes.getBoundingClientRect().top > 200) await new Promise(requestAnimationFrame);
  });
  await shoot(vscode, 'panel');
  await vscode.run('View: Close Editor');
}

async function showPreview(vscode: Workbench): Promise<void> {
  await vscode.focusEditor();
  await vscode.run('Markdown: Open Preview to the Side');
  await vscode.goTo(1, 1);
  await vscode.preview.locator('.fen-move', { hasText: 'Ng5' }).click();
  await shoot(vscode, 'preview');
}

async function showWorksheet(): Promise<void> {
  const browser = await launchBrowser();
  const page = await browser.newPage({ viewport: { width: 760, height: 740 } });
  const flags = ['export', 'examples/lesson.md', '--to', 'worksheet'];
  await page.setContent(execFileSync(process.execPath, ['dist/cli.js', ...flags], { encoding: 'utf8' }));
  await page.screenshot({ path: imagePath('worksheet') });
  await browser.close();
}

/** The walkthrough's pictures go into the package, so they are small. */
async function showTour(vscode: Workbench): Promise<void> {
  const { page } = vscode;
  const chromium = await page.context().newCDPSession(page);
  async function shootPart(name: string, width: number, height: number): Promise<void> {
    const { x = 0, y = 0 } = (await page.locator('.part.editor').boundingBox()) ?? {};
    // Playwright's own screenshot finishes the animations, but cannot write WebP.
    await page.screenshot({ animations: 'disabled' });
    const clip = { x, y, width, height, scale: 1 };
    const { data } = await chromium.send('Page.captureScreenshot', { format: 'webp', quality: 85, clip });
    writeFileSync(join(ROOT, `images/tour/${name}.webp`), data, 'base64');
  }
  await vscode.run('View: Close All Editor Groups');
  await page.setViewportSize({ width: 800, height: 640 });
  await vscode.openExisting('tour/fields.fen');
  await vscode.hover(1, 11);
  await shootPart('fields', 800, 310);
  await vscode.openExisting('tour/slip.fen');
  await vscode.editor.locator('.squiggly-error').waitFor();
  await vscode.goTo(1, 25);
  await until(async () => {
    await page.keyboard.press('Control+.');
    await page.locator('.action-widget .monaco-list-row', { hasText: 'R5K1' }).first().waitFor({ timeout: 3000 });
  });
  await shootPart('slip', 780, 260);
  await page.keyboard.press('Escape');
  await vscode.openExisting('tour/board.fen');
  await vscode.showBoard();
  await vscode.square('a1').waitFor();
  await shootPart('board', 800, 560);
  await vscode.run('View: Close All Editor Groups');
  await vscode.open('mate.md', MATE_IN_ONE);
  await vscode.run('Markdown: Open Preview to the Side');
  await vscode.preview.locator('figcaption').waitFor();
  await shootPart('lesson', 800, 400);
}

runScript(async () => {
  await showWorksheet();
  await drawIcon(imagePath('icon'));
  const vscode = await Workbench.start({ settings: SETTINGS });
  try {
    cpSync(join(ROOT, 'examples'), vscode.folder, { recursive: true });
    await vscode.page.setViewportSize({ width: 1440, height: 960 });
    await vscode.run('View: Toggle Primary Side Bar Visibility');
    for (const show of [showSlip, showGame, showPanel, showPreview, showTour]) await show(vscode);
  } finally {
    await vscode.stop();
  }
});
