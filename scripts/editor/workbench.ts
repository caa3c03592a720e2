import assert from 'node:assert/strict';
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import type { Browser, FrameLocator, Locator, Page } from 'playwright-core';
import { launchBrowser } from './browser';
import { addressOf, startCodeServer, type CodeServer, type CodeServerOptions } from './code-server';
import { until } from './until';

export const THEMES = { dark: 'Dark Modern', 'high-contrast': 'Dark High Contrast', light: 'Light Modern' };

/** The browser's default saves after a second; desktop VS Code's does not. Nothing else differs from what users have. */
const AS_ON_THE_DESKTOP = { 'files.autoSave': 'off' };

/** VS Code in a browser with the .vsix installed, driven as a user would. */
export class Workbench {
  private constructor(
    readonly page: Page,
    readonly folder: string,
    private readonly browser: Browser,
    private readonly server: CodeServer,
  ) {}

  static async start(options: CodeServerOptions = {}): Promise<Workbench> {
    const folder = join(realpathSync(mkdtempSync(join(tmpdir(), 'fen-workspace-'))), 'chess');
    mkdirSync(folder);
    const settings = { ...AS_ON_THE_DESKTOP, ...options.settings };
    const [browser, server] = await Promise.all([
      launchBrowser(),
      startCodeServer({ ...options, settings, installsPackage: true }),
    ]);
    const page = await browser.newPage({
      viewport: { width: 1400, height: 900 },
      permissions: ['clipboard-read', 'clipboard-write'],
    });
    page.setDefaultTimeout(30_000);
    await page.goto(addressOf(server, folder));
    await page.locator('.explorer-folders-view').waitFor({ state: 'attached' });
    return new Workbench(page, folder, browser, server);
  }

  async stop(): Promise<void> {
    await this.browser.close();
    this.server.stop();
    rmSync(dirname(this.folder), { recursive: true, force: true });
  }

  /** The text editor in the first group. */
  get editor(): Locator {
    return this.page.locator('.editor-group-container').first().locator('.editor-instance .monaco-editor').first();
  }

  get board(): FrameLocator {
    return this.webview('fen-language-support');
  }

  get preview(): FrameLocator {
    return this.webview('markdown-language-features');
  }

  /** The rendered cells of the open notebook. */
  get notebook(): FrameLocator {
    return this.webview('purpose=notebookRenderer');
  }

  write(name: string, text: string, mode?: number): string {
    const file = join(this.folder, name);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, text, { mode });
    return file;
  }

  /** Writes a file and opens it in the first group. */
  async open(name: string, text: string, mode?: number): Promise<void> {
    this.write(name, text, mode);
    await this.openExisting(name);
    await this.page.locator(`.monaco-editor.focused[data-uri$="/${name}"]`).waitFor();
  }

  async openExisting(name: string): Promise<void> {
    await this.focusEditor();
    await this.pick(join(this.folder, name), basename(name));
  }

  /** Reloads the window at an address that names a file to open, like the one that `npm start` prints. */
  async reload(name: string): Promise<void> {
    const address = addressOf(this.server, this.folder, { openFile: join(this.folder, name) });
    await this.page.evaluate((url) => history.replaceState(null, '', url), address);
    await Promise.all([this.page.waitForEvent('load'), this.run('Developer: Reload Window')]);
  }

  /** The board must be open: it shows when the theme has arrived. */
  async useTheme(theme: keyof typeof THEMES): Promise<void> {
    await this.run('Preferences: Color Theme');
    await this.page.getByPlaceholder(/Select Color Theme/).fill(THEMES[theme]);
    await this.page.locator('.quick-input-widget .monaco-list-row', { hasText: THEMES[theme] }).first().click();
    await this.board.locator(`body[data-vscode-theme-kind="vscode-${theme}"]`).waitFor();
  }

  async openWalkthrough(): Promise<void> {
    await this.focusEditor();
    await this.run('Welcome: Open Walkthrough');
    await this.page.locator('.quick-input-widget .monaco-list-row', { hasText: 'Get started with FEN' }).click();
  }

  async focusEditor(): Promise<void> {
    await this.run('View: Focus First Editor Group');
  }

  /** Runs a command from the palette by its title. */
  async run(title: string): Promise<void> {
    await this.pick(`>${title}`, title);
  }

  async goTo(line: number, column: number): Promise<void> {
    await this.focusEditor();
    await this.pick(`:${line}:${column}`, `line ${line}`);
    await this.page.locator('.statusbar').getByText(`Ln ${line}, Col ${column}`).waitFor();
    // The cursor may have been there already, and a key is lost until the list has given the focus back.
    await this.editor.and(this.page.locator('.focused')).waitFor();
  }

  /** The lines that the first group's editor shows. A row without a number continues a wrapped line. */
  text(): Promise<string> {
    return this.editor.evaluate((editor) => {
      const numbers = [...editor.querySelectorAll<HTMLElement>('.line-numbers')].filter((number) => number.textContent);
      const numbered = numbers.map((number) => number.parentElement?.offsetTop);
      const rows = [...editor.querySelectorAll<HTMLElement>('.view-lines > .view-line')].sort(
        (a, b) => a.offsetTop - b.offsetTop,
      );
      const texts = rows.map(
        (row, index) => (index > 0 && numbered.includes(row.offsetTop) ? '\n' : '') + row.textContent,
      );
      return texts.join('').replaceAll('\u00a0', ' ');
    });
  }

  async showBoard(): Promise<void> {
    if ((await this.page.locator('.tab.active', { hasText: 'FEN Board' }).count()) === 0)
      await this.run('FEN: Show Board');
    await this.board.locator('.position:visible, .empty:visible').waitFor();
  }

  /** The hover at a place, opened by keyboard. */
  async hover(line: number, column: number, awaited = 'strong'): Promise<Locator> {
    await this.goTo(line, column);
    const hover = this.page.locator('.monaco-resizable-hover .monaco-hover:visible');
    // A hover that opens under the pointer closes as soon as it grows and moves away from it.
    await this.page.mouse.move(0, 0);
    await until(async () => {
      for (const key of ['Escape', 'Control+K', 'Control+I']) await this.page.keyboard.press(key);
      await hover.locator(awaited).first().waitFor({ timeout: 3000 });
    });
    return hover;
  }

  /** A square of the panel's board. */
  square(name: string): Locator {
    return this.board.locator(`[role="gridcell"][aria-label^="${name},"]`);
  }

  async moveMouseTo(target: Locator): Promise<void> {
    await target.scrollIntoViewIfNeeded();
    const box = await target.boundingBox();
    assert(box, 'The target is not on the screen.');
    await this.page.mouse.move(box.x + box.width / 2, box.y + box.height / 2, { steps: 3 });
  }

  async drag(from: Locator, to: Locator): Promise<void> {
    await this.moveMouseTo(from);
    await this.page.mouse.down();
    await this.moveMouseTo(to);
    // chessground notices a drag on its next frame.
    await from.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
    await this.page.mouse.up();
  }

  private webview(extension: string): FrameLocator {
    return this.page.frameLocator(`iframe.webview[src*="${extension}"]`).frameLocator('#active-frame');
  }

  /** Types into Quick Open and takes the row that says `label`. */
  private async pick(query: string, label: string): Promise<void> {
    const widget = this.page.locator('.quick-input-widget');
    const row = widget.locator('.monaco-list-row', { hasText: label }).first();
    // A webview or an editor that is still loading may take the focus, which closes the list.
    await until(async () => {
      await this.page.keyboard.press('F1');
      await widget.locator('input[type="text"]').fill(query, { timeout: 3000 });
      await row.click({ timeout: 3000, position: { x: 40, y: 10 } });
    });
  }
}
