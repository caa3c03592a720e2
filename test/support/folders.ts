import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';

/** A temporary folder with these files. It goes when the process ends. */
export function folderWith(files: Record<string, string | Buffer>): string {
  const folder = mkdtempSync(join(root(), 'case-'));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

let made: string | undefined;

function root(): string {
  if (made) return made;
  const folder = mkdtempSync(join(tmpdir(), 'fen-test-'));
  process.once('exit', () => rmSync(folder, { recursive: true, force: true }));
  return (made = folder);
}
