import { execFileSync, spawn, type ChildProcess } from 'node:child_process';
import { copyFileSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { ROOT, findProgram } from './programs';

const PREFIX = join(ROOT, '.tools/code-server');
const PACKAGE = 'code-server=4.114.0';

const QUIET_SETTINGS = {
  'workbench.startupEditor': 'none',
  'workbench.secondarySideBar.defaultVisibility': 'hidden',
  'chat.disableAIFeatures': true,
  // Otherwise an address that names a file to open drops the other editors, and the board, on a reload.
  'window.restoreWindows': 'preserve',
};

const ON_THE_WEB = { 'remote.extensionKind': { 'fen-language-support.fen-language-support': ['web'] } };

export interface CodeServerOptions {
  /** Without one, anybody on this machine can use the editor: for tests only. */
  password?: string;
  installsPackage?: boolean;
  asksForTrust?: boolean;
  /** The extension runs in the browser's own extension host, as on vscode.dev. */
  isOnWeb?: boolean;
  settings?: Record<string, unknown>;
}

export interface CodeServer {
  /** "127.0.0.1:PORT" */
  host: string;
  stop(): void;
}

function findOrInstall(): string {
  const found = process.env.CODE_SERVER ?? findProgram(['code-server'], [join(PREFIX, 'bin')]);
  if (found) return found;
  const micromamba = findProgram(['micromamba']);
  if (!micromamba) {
    throw new Error('No editor was found. Install code-server, or micromamba, with which this script installs it.');
  }
  console.log(`Installing code-server into ${PREFIX}`);
  execFileSync(micromamba, ['create', '-y', '-q', '-p', PREFIX, '-c', 'conda-forge', PACKAGE], { stdio: 'inherit' });
  return join(PREFIX, 'bin/code-server');
}

function packageFile(): string {
  const { name, version } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  return join(ROOT, `${name}-${version}.vsix`);
}

function listeningHost(child: ChildProcess): Promise<string> {
  return new Promise((resolve, reject) => {
    let log = '';
    const read = (chunk: Buffer): void => {
      log = (log + chunk).slice(-4000);
      const host = /HTTP server listening on http:\/\/(127\.0\.0\.1:\d+)/.exec(log)?.[1];
      if (host) resolve(host);
    };
    child.stdout?.on('data', read);
    child.stderr?.on('data', read);
    child.on('error', reject);
    child.on('exit', () => reject(new Error(`code-server ended before it listened:\n${log}`)));
  });
}

/** The launcher is a shell script with children of its own, so the whole process group has to go. */
function endGroup({ pid }: ChildProcess): void {
  try {
    if (pid !== undefined) process.kill(-pid, 'SIGKILL');
  } catch {
    // It has ended by itself.
  }
}

/** Starts code-server on loopback with a fresh profile. It ends with this process at the latest. */
export async function startCodeServer(options: CodeServerOptions): Promise<CodeServer> {
  const program = findOrInstall();
  // The launcher splits arguments at spaces, which the checkout's path may have.
  const home = mkdtempSync(join(tmpdir(), 'fen-editor-'));
  mkdirSync(join(home, 'User'));
  writeFileSync(
    join(home, 'User/settings.json'),
    JSON.stringify({ ...QUIET_SETTINGS, ...(options.isOnWeb && ON_THE_WEB), ...options.settings }),
  );
  const profile = [
    '--user-data-dir',
    home,
    '--extensions-dir',
    join(home, 'extensions'),
    '--config',
    join(home, 'config.yaml'),
  ];
  // conda-forge's code-server needs the Node that lies beside it.
  const path = dirname(program) + delimiter + process.env.PATH;
  const env = { ...process.env, PATH: path, EXTENSIONS_GALLERY: '{}', PASSWORD: options.password, NODE_OPTIONS: '' };
  if (options.installsPackage) {
    copyFileSync(packageFile(), join(home, 'fen.vsix'));
    execFileSync(program, [...profile, '--install-extension', join(home, 'fen.vsix')], { env });
  }
  const flags = ['--bind-addr', '127.0.0.1:0', '--auth', options.password ? 'password' : 'none'];
  flags.push('--disable-telemetry', '--disable-update-check', '--disable-proxy');
  if (!options.asksForTrust) flags.push('--disable-workspace-trust');
  const child = spawn(program, [...profile, ...flags], { env, detached: true, stdio: ['ignore', 'pipe', 'pipe'] });

  const interrupt = (): void => process.exit(130);
  function stop(): void {
    process.off('exit', stop).off('SIGINT', interrupt).off('SIGTERM', interrupt).off('SIGHUP', interrupt);
    endGroup(child);
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  }
  process.on('exit', stop).on('SIGINT', interrupt).on('SIGTERM', interrupt).on('SIGHUP', interrupt);
  return { host: await listeningHost(child), stop };
}

/** The address that opens `folder`. `payload` gives paths to VS Code's start-up options, such as `openFile`. */
export function addressOf({ host }: CodeServer, folder: string, payload: Record<string, string> = {}): string {
  const options = Object.entries(payload).map(([name, path]) => [name, `vscode-remote://${host}${encodeURI(path)}`]);
  return `http://${host}/?folder=${encodeURIComponent(folder)}&payload=${encodeURIComponent(JSON.stringify(options))}`;
}
