import { spawnSync } from 'node:child_process';
import { resolve } from 'node:path';

export const CLI = resolve('dist/cli.js');

export function fen(cwd: string, args: string[], input?: string | Buffer, variables: Record<string, string> = {}) {
  // Node would read the certificates at each start, which takes longer than most of these runs.
  const env = { ...process.env, FORCE_COLOR: '0', NODE_EXTRA_CA_CERTS: undefined, ...variables };
  const { status, stdout, stderr } = spawnSync(process.execPath, [CLI, ...args], {
    cwd,
    env,
    input,
    timeout: 50_000,
    maxBuffer: 2 ** 28,
  });
  return { status, bytes: stdout, stdout: stdout.toString(), stderr: stderr.toString() };
}

/** The ways in which people save one text. */
export const SAVED_AS: Record<string, (text: string) => Buffer> = {
  'UTF-8': (text) => Buffer.from(text),
  'UTF-8 with a BOM and CRLF': (text) => Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`),
  'UTF-8 with CR': (text) => Buffer.from(text.replaceAll('\n', '\r')),
  'UTF-16 LE': (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  'UTF-16 BE': (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
  'UTF-16 without a BOM': (text) => Buffer.from(text, 'utf16le'),
  'Windows-1252': (text) => Buffer.from(text.replaceAll('–', '\x96').replaceAll('€', '\x80'), 'latin1'),
};
