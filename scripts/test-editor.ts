import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { runTests } from '@vscode/test-electron';
import { build, type BuildOptions } from 'esbuild';
import { launchBrowser } from './editor/browser';
import { addressOf, startCodeServer } from './editor/code-server';
import { downloadDesktop, passOver, whyNoDesktop } from './editor/desktop';
import { ROOT, runScript } from './editor/programs';
import { until } from './editor/until';

type Host = 'node' | 'web';

const suiteOf = (host: Host): string => join(ROOT, `out/host/${host}.js`);
const SUITE_PATIENCE_MS = 300_000;

const BUNDLES: Record<Host, BuildOptions> = {
  node: { platform: 'node', external: ['vscode', 'mocha'] },
  web: {
    platform: 'browser',
    external: ['vscode'],
    alias: { 'node:assert/strict': './test/editor/host/web/strict.ts' },
    inject: ['test/editor/host/web/process.ts'],
    define: { global: 'globalThis' },
    // Mocha's browser build takes `module.exports` for its own.
    format: 'iife',
    globalName: 'suite',
    footer: { js: 'module.exports = suite;' },
  },
};

async function runInCodeServer(host: Host, folder: string, reportFile: string): Promise<void> {
  console.log(`In the ${host} extension host of code-server`);
  const [browser, server] = await Promise.all([launchBrowser(), startCodeServer({ isOnWeb: host === 'web' })]);
  try {
    const page = await browser.newPage({ permissions: ['clipboard-read', 'clipboard-write'] });
    await page.goto(addressOf(server, folder, { extensionDevelopmentPath: ROOT, extensionTestsPath: suiteOf(host) }));
    await until(() => readFileSync(reportFile), SUITE_PATIENCE_MS);
  } finally {
    await browser.close();
    server.stop();
  }
}

/** Leaves no report if desktop VS Code cannot be had or does not start. */
async function runInDesktop(folder: string, reportFile: string): Promise<void> {
  const obstacle = whyNoDesktop();
  if (obstacle) return passOver(obstacle);
  const vscodeExecutablePath = await downloadDesktop();
  if (!vscodeExecutablePath) return;
  console.log('In the node extension host of desktop VS Code');
  const launchArgs = [
    folder,
    '--disable-extensions',
    '--disable-workspace-trust',
    `--user-data-dir=${join(folder, '../profile')}`,
  ];
  const failure = await runTests({
    vscodeExecutablePath,
    extensionDevelopmentPath: ROOT,
    extensionTestsPath: suiteOf('node'),
    launchArgs,
  }).catch(String);
  if (!existsSync(reportFile)) passOver(`Desktop VS Code did not run the suite (${failure}).`);
}

/** The mocha suite that runs inside the extension host. It leaves its report beside its workspace. */
async function testInHost(host: Host): Promise<void> {
  const entryPoints = [`test/editor/host/${host}/index.ts`];
  // The tests' imports have effects, whatever package.json says of the product's.
  await build({
    ...BUNDLES[host],
    entryPoints,
    outfile: suiteOf(host),
    bundle: true,
    ignoreAnnotations: true,
  });
  const home = realpathSync(mkdtempSync(join(tmpdir(), 'fen-host-')));
  const [folder, reportFile] = [join(home, 'chess'), join(home, 'report.json')];
  mkdirSync(folder);
  if (host === 'node') await runInDesktop(folder, reportFile);
  const failure = existsSync(reportFile) ? '' : await runInCodeServer(host, folder, reportFile).catch(String);
  const report = existsSync(reportFile) ? JSON.parse(readFileSync(reportFile, 'utf8')) : undefined;
  rmSync(home, { recursive: true, force: true });
  if (!report) throw new Error(`The suite in the extension host left no report. ${failure}`);
  console.log(report.lines.join('\n'));
  if (!report.passed) throw new Error('The suite in the extension host failed.');
}

function testInstalled(host: Host, options: readonly string[]): void {
  console.log(`The installed package in the ${host} extension host ${options.join(' ')}`);
  const mocha = [join(ROOT, 'node_modules/mocha/bin/mocha.js'), '--reporter', 'spec', '--timeout', '120000'];
  const suite = ['--import=tsx', '--require', 'test/editor/ui/session.ts', 'test/editor/ui/*.test.ts'];
  const { status } = spawnSync(process.execPath, [...mocha, ...suite, ...options], {
    stdio: 'inherit',
    env: { ...process.env, FEN_HOST: host },
  });
  if (status !== 0) throw new Error('The tests of the installed package failed.');
}

/** code-server runs its Markdown preview only under Node, where it cannot see an extension of the web host. */
const WITHOUT_PREVIEW = ['--fgrep', 'in the preview', '--invert'];

const PARTS: Record<string, (options: string[]) => void | Promise<void>> = {
  host: () => testInHost('node'),
  'web-host': () => testInHost('web'),
  ui: (options) => testInstalled('node', options),
  'web-ui': (options) => testInstalled('web', options.length > 0 ? options : WITHOUT_PREVIEW),
};

runScript(async () => {
  const [part, ...options] = process.argv.slice(2);
  const names = Object.keys(PARTS);
  if (part !== undefined && !names.includes(part))
    throw new Error(`Usage: npm run test:editor [-- ${names.join(' | ')} [mocha options]]`);
  for (const name of part === undefined ? names : [part]) await PARTS[name](options);
});
