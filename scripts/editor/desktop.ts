import { downloadAndUnzipVSCode } from '@vscode/test-electron';

/** Desktop VS Code needs a screen. FEN_EDITOR=code-server passes it over even so. */
export function mayUseDesktop(): boolean {
  const { FEN_EDITOR, DISPLAY, WAYLAND_DISPLAY } = process.env;
  return FEN_EDITOR !== 'code-server' && (process.platform !== 'linux' || Boolean(DISPLAY || WAYLAND_DISPLAY));
}

/** The executable of a VS Code in .vscode-test/, downloaded if need be; undefined if none can be had. */
export async function downloadDesktop(): Promise<string | undefined> {
  if (!mayUseDesktop()) return undefined;
  try {
    return await downloadAndUnzipVSCode();
  } catch (error) {
    console.log(`Desktop VS Code could not be downloaded (${(error as Error).message}). Using code-server.`);
    return undefined;
  }
}
