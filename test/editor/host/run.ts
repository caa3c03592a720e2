import { renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Mocha from 'mocha';
import { workspace } from 'vscode';

/** Start-up comes first: it needs an extension that has not yet seen a FEN. */
const FILES = ['start-up', 'features', 'commands', 'collections', 'recovery'];

/** The entry that VS Code calls. code-server passes on neither output nor an exit code, hence the report. */
export async function run(): Promise<void> {
  const mocha = new Mocha({ timeout: 60_000, forbidOnly: true, forbidPending: true, failZero: true });
  for (const name of FILES) mocha.addFile(join(__dirname, `${name}.test.js`));
  const lines: string[] = [];
  const failures = await new Promise<number>((resolve) => {
    mocha
      .run(resolve)
      .on('pass', (test) => lines.push(`  ✔ ${test.fullTitle()}`))
      .on('fail', (test, error) => lines.push(`  ✖ ${test.fullTitle()}\n${error.stack}`));
  }).catch((error) => lines.push(error.stack));
  lines.push(`\n  ${lines.length - failures} passing, ${failures} failing`);
  const report = join(workspace.workspaceFolders![0].uri.fsPath, '../report.json');
  writeFileSync(`${report}.part`, JSON.stringify({ passed: failures === 0, lines }));
  renameSync(`${report}.part`, report);
  if (failures) throw new Error('Tests failed.');
}
