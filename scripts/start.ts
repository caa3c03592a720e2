import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import { addressOf, startCodeServer } from './editor/code-server';
import { desktopCommand, passOver, runDesktop, whyNoDesktop } from './editor/desktop';
import { ROOT, runScript } from './editor/programs';

const EXAMPLES = join(ROOT, 'examples');
const FIRST_FILE = join(EXAMPLES, 'positions.fen');

async function openCodeServer(): Promise<void> {
  const password = randomBytes(12).toString('hex');
  const server = await startCodeServer({ password, installsPackage: true });
  console.log(`\nOpen      ${addressOf(server, EXAMPLES, { openFile: FIRST_FILE })}`);
  console.log(`Password  ${password}\n\nCtrl+C stops the editor.`);
}

/** False if code-server has to stand in. */
async function openDesktop(): Promise<boolean> {
  const obstacle = whyNoDesktop();
  const command = obstacle ? undefined : await desktopCommand();
  const failure = command
    ? await runDesktop([...command, `--extensionDevelopmentPath=${ROOT}`, EXAMPLES, FIRST_FILE])
    : obstacle;
  if (failure) passOver(failure);
  return command !== undefined && !failure;
}

runScript(async () => {
  if (!(await openDesktop())) await openCodeServer();
});
