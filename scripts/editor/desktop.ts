import { spawn } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { downloadAndUnzipVSCode } from '@vscode/test-electron';
import { findProgram } from './programs';

const MAC_FOLDER = '/Applications/Visual Studio Code.app/Contents/Resources/app/bin';

export const passOver = (reason: string): void => console.log(`${reason} Using code-server.`);

/** Why desktop VS Code cannot be used here; undefined if it is worth trying. */
export function whyNoDesktop(env = process.env, platform = process.platform): string | undefined {
  if (env.FEN_EDITOR === 'code-server') return 'FEN_EDITOR asks for code-server.';
  if (env.VSCODE_IPC_HOOK_CLI)
    return 'This is the terminal of a remote window, whose `code` loads no extension from a folder.';
  return platform === 'linux' && !env.DISPLAY && !env.WAYLAND_DISPLAY ? 'Desktop VS Code needs a screen.' : undefined;
}

/** On macOS the downloader names `Contents/MacOS/Electron`, which later versions call otherwise. */
export const executableAt = (path: string): string =>
  existsSync(path) ? path : join(dirname(path), readdirSync(dirname(path))[0]);

/** The executable of a VS Code in .vscode-test/, downloaded if need be; undefined if none can be had. */
export async function downloadDesktop(): Promise<string | undefined> {
  try {
    return executableAt(await downloadAndUnzipVSCode());
  } catch (error) {
    passOver(`Desktop VS Code could not be downloaded (${(error as Error).message}).`);
    return undefined;
  }
}

/** The installed VS Code, or else a downloaded one, with the arguments that it needs. */
export async function desktopCommand(): Promise<string[] | undefined> {
  const installed = findProgram(['code', 'code-insiders', 'codium'], [MAC_FOLDER]);
  if (installed) return [installed];
  const downloaded = await downloadDesktop();
  // Ubuntu 24.04 lets only an installed program set up Chromium's sandbox.
  return downloaded === undefined ? undefined : [downloaded, ...(process.platform === 'linux' ? ['--no-sandbox'] : [])];
}

/** Resolves when the program ends: to the reason if it has failed. */
export function runDesktop(words: readonly string[]): Promise<string | undefined> {
  // Windows runs a .cmd file only through its shell.
  const shell = words[0].endsWith('.cmd');
  const [command, ...parameters] = shell ? words.map((word) => `"${word}"`) : words;
  return new Promise((resolve) => {
    spawn(command, parameters, { stdio: 'inherit', shell })
      .on('error', ({ message }) => resolve(`Desktop VS Code did not start (${message}).`))
      .on('exit', (code, signal) =>
        resolve(code === 0 ? undefined : `Desktop VS Code ended with ${signal ?? `exit code ${code}`}.`),
      );
  });
}
