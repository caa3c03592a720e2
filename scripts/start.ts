import { spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import { addressOf, startCodeServer } from './editor/code-server';
import { downloadDesktop, mayUseDesktop } from './editor/desktop';
import { ROOT, findProgram, runScript } from './editor/programs';

const EXAMPLES = join(ROOT, 'examples');
const FIRST_FILE = join(EXAMPLES, 'positions.fen');
const MAC_FOLDER = '/Applications/Visual Studio Code.app/Contents/Resources/app/bin';

function openDesktop(program: string): void {
  const words = [program, `--extensionDevelopmentPath=${ROOT}`, EXAMPLES, FIRST_FILE];
  // Windows runs a .cmd file only through its shell.
  const shell = program.endsWith('.cmd');
  const [command, ...parameters] = shell ? words.map((word) => `"${word}"`) : words;
  spawn(command, parameters, { stdio: 'inherit', shell }).on('exit', (code) => process.exit(code ?? 1));
}

async function openCodeServer(): Promise<void> {
  const password = randomBytes(12).toString('hex');
  const server = await startCodeServer({ password, installsPackage: true });
  console.log(`\nOpen      ${addressOf(server, EXAMPLES, { openFile: FIRST_FILE })}`);
  console.log(`Password  ${password}\n\nCtrl+C stops the editor.`);
}

runScript(async () => {
  const installed = mayUseDesktop() ? findProgram(['code', 'code-insiders', 'codium'], [MAC_FOLDER]) : undefined;
  const desktop = installed ?? (await downloadDesktop());
  return desktop ? openDesktop(desktop) : openCodeServer();
});
