import assert from 'node:assert/strict';
import { mkdirSync } from 'node:fs';
import type { Context } from 'mocha';
import type { Locator } from 'playwright-core';
import { until } from '../../../scripts/editor/until';
import { Workbench } from '../../../scripts/editor/workbench';

export const IS_ON_WEB = process.env.FEN_HOST === 'web';

/** One editor serves all tests, since starting it takes longer than any of them. Its folder is never trusted. */
export let vscode: Workbench;

export const mochaHooks = {
  async beforeAll() {
    const settings = {
      'security.workspace.trust.startupPrompt': 'never',
      'files.readonlyInclude': { 'frozen/**': true },
    };
    vscode = await Workbench.start({ asksForTrust: true, isOnWeb: IS_ON_WEB, settings });
  },
  async afterEach(this: Context) {
    if (this.currentTest?.state !== 'failed') return;
    mkdirSync('out/failures', { recursive: true });
    await vscode.page.screenshot({ path: `out/failures/${this.currentTest.title.replace(/\W+/g, '-')}.png` });
  },
  afterAll: () => vscode?.stop(),
};

export const textIs = (expected: string) => until(async () => assert.equal(await vscode.text(), expected));

export const reads = (target: Locator, expected: string) =>
  until(async () => assert.equal(await target.textContent(), expected));

export const shownFen = async () => (await vscode.board.locator('.part code').allTextContents()).join(' ').trim();

export const boardShows = (fen: string) => until(async () => assert.equal(await shownFen(), fen));

/** The control of one of the FEN's six parts. */
export const part = (name: string) => vscode.board.locator(`.part.${name} :is(button, input)`);

export async function choose(menuItem: string): Promise<void> {
  await button('More actions').click();
  await button(menuItem).click();
}

/**
 * Holds back each answer of the extension on its way to the panel, as a busy editor does. 0 ends that, and delivers
 * those that still wait. VS Code's frame hands each answer over by calling the page's `postMessage`.
 */
export const slowDown = (milliseconds: number) =>
  vscode.board.locator('body').evaluate((_, delay) => {
    const page = window as Window & { slow?: { deliver: (...message: unknown[]) => void; held: unknown[][] } };
    const { deliver, held } = (page.slow ??= { deliver: page.postMessage.bind(page), held: [] });
    for (const message of held.splice(0)) deliver(...message);
    page.postMessage = deliver;
    if (delay > 0)
      page.postMessage = (...message: unknown[]) => {
        held.push(message);
        setTimeout(() => held[0] === message && deliver(...held.shift()!), delay);
      };
  }, milliseconds);

export const button = (name: string) => vscode.board.getByRole('button', { name, exact: true });

/** One key after the other, without waiting for the editor. */
export async function press(...keys: string[]): Promise<void> {
  for (const key of keys) await vscode.page.keyboard.press(key);
}

/** About 100 words a minute, without waiting for the editor. */
export const type = (text: string) => vscode.page.keyboard.type(text, { delay: 60 });

export async function click(target: Locator): Promise<void> {
  await vscode.moveMouseTo(target);
  await vscode.page.mouse.down();
  await vscode.page.mouse.up();
}

export async function middleOf(target: Locator) {
  const { x, y, width, height } = (await target.boundingBox())!;
  return { x: x + width / 2, y: y + height / 2 };
}

export const notification = (text: RegExp) => vscode.page.locator('.notification-toast', { hasText: text }).waitFor();

export const clipboardHolds = (text: RegExp) =>
  until(async () => assert.match(await vscode.page.evaluate(() => navigator.clipboard.readText()), text));

export const drag = (from: string, to: string) => vscode.drag(vscode.square(from), vscode.square(to));

/** Opens a file with the board beside it, on the position `fen`. */
export async function openWithBoard(name: string, text: string, fen = text, mode = 'View'): Promise<void> {
  await vscode.open(name, text);
  await vscode.showBoard();
  await reads(vscode.board.locator('.position h1'), name.replace(/.*\//, ''));
  await boardShows(fen);
  if (await button(mode).isVisible()) await button(mode).click();
}

/** All the mouse's events go out at once, so that no move is written before the next is made. */
export async function playAtOnce(moves: string[], by: 'drags' | 'clicks'): Promise<void> {
  const points = await Promise.all(
    moves.flatMap((move) => [move.slice(0, 2), move.slice(2)]).map((name) => middleOf(vscode.square(name))),
  );
  const browser = await vscode.page.context().newCDPSession(vscode.page);
  const events = points.flatMap((point, index) => {
    const presses =
      by === 'clicks' ? ['mousePressed', 'mouseReleased'] : [index % 2 ? 'mouseReleased' : 'mousePressed'];
    return ['mouseMoved', ...presses].map((type) => ({ type: type as 'mouseMoved', ...point }));
  });
  for (const event of events)
    await browser.send('Input.dispatchMouseEvent', { ...event, button: 'left', clickCount: 1 });
  await browser.detach();
}

/** By its tab: "Close Editor" may reach the edited file, whose dialog would then block every later test. */
export async function closePreview(): Promise<void> {
  const tab = vscode.page.locator('.tab.active', { hasText: /^Preview / });
  await tab.click({ button: 'middle' });
  await tab.waitFor({ state: 'detached' });
}
