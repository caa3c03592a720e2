import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { runTests } from '@vscode/test-electron';
import { build } from 'esbuild';
import { launchBrowser } from './editor/browser';
import { addressOf, startCodeServer } from './editor/code-server';
import { downloadDesktop } from './editor/desktop';
import { ROOT, runScript } from './editor/programs';
import { until } from './editor/until';

const SUITE = join(ROOT, 'out/host/run.js');
const SUITE_PATIENCE_MS = 300_000;

async function runInCodeServer(folder: string, reportFile: string): Promise<void> {
  const [browser, server] = await Promise.all([launchBrowser(), startCodeServer({})]);
  try {
    const page = await browser.newPage({ permissions: ['clipboard-read', 'clipboard-write'] });
    await page.goto(addressOf(server, folder, { extensionDevelopmentPath: ROOT, extensionTestsPath: SUITE }));
    await until(() => readFileSync(reportFile), SUITE_PATIENCE_MS);
  } finally {
    await browser.close();
    server.stop();
  }
}

async function runInDesktop(vscodeExecutablePath: string, folder: string): Promise<void> {
  const launchArgs = [
    folder,
    '--disable-extensions',
    '--disable-workspace-trust',
    `--user-data-dir=${join(folder, '../profile')}`,
  ];
  await runTests({ vscodeExecutablePath, extensionDevelopmentPath: ROOT, extensionTestsPath: SUITE, launchArgs });
}

/** The mocha suite that runs inside the extension host. It leaves its report beside its workspace. */
async function testInHost(): Promise<void> {
  const external = ['vscode', 'mocha'];
  await build({ entryPoints: ['test/editor/host/*.ts'], outdir: 'out/host', bundle: true, platform: 'node', external });
  const home = realpathSync(mkdtempSync(join(tmpdir(), 'fen-host-')));
  const [folder, reportFile] = [join(home, 'chess'), join(home, 'report.json')];
  mkdirSync(folder);
  const desktop = await downloadDesktop();
  console.log(`Extension host of ${desktop ? 'desktop VS Code' : 'code-server'}`);
  const failure = await (desktop ? runInDesktop(desktop, folder) : runInCodeServer(folder, reportFile)).catch(String);
  const report = existsSync(reportFile) ? JSON.parse(readFileSync(reportFile, 'utf8')) : undefined;
  rmSync(home, { recursive: true, force: true });
  if (!report) throw new Error(`The suite in the extension host left no report. ${failure}`);
  console.log(report.lines.join('\n'));
  if (!report.passed) throw new Error('The suite in the extension host failed.');
}

function testInBrowser(options: readonly string[]): void {
  const mocha = [join(ROOT, 'node_modules/mocha/bin/mocha.js'), '--reporter', 'spec', '--timeout', '120000'];
  const suite = ['--require', 'test/editor/ui/session.ts', 'test/editor/ui/*.test.ts'];
  const { status } = spawnSync(process.execPath, [...mocha, ...suite, ...options], { stdio: 'inherit' });
  if (status !== 0) throw new Error('The tests of the installed package failed.');
}

runScript(async () => {
  const [part, ...options] = process.argv.slice(2);
  if (![undefined, 'host', 'ui'].includes(part))
    throw new Error('Usage: npm run test:editor [-- host | ui [mocha options]]');
  if (part !== 'ui') await testInHost();
  if (part !== 'host') testInBrowser(options);
});
