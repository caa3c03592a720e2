import type Mocha from 'mocha';
import { Uri, workspace } from 'vscode';

/** The tests for either host. They come after those of the start-up, which need an extension that has seen no FEN. */
export async function loadSharedTests(): Promise<void> {
  await import('./features.test');
  await import('./commands.test');
  await import('./collections.test');
  await import('./references.test');
  await import('./virtual.test');
}

export const OPTIONS = { timeout: 60_000, forbidOnly: true, forbidPending: true, failZero: true };

/** code-server passes on neither output nor an exit code, hence the report beside the workspace. */
export async function runAndReport(runner: Pick<Mocha, 'run'>): Promise<void> {
  const lines: string[] = [];
  const failures = await new Promise<number>((resolve) => {
    runner
      .run(resolve)
      .on('pass', (test) => lines.push(`  ✔ ${test.fullTitle()}`))
      .on('fail', (test, error) => lines.push(`  ✖ ${test.fullTitle()}\n${error.stack}`));
  }).catch((error) => lines.push(error.stack));
  lines.push(`\n  ${lines.length - failures} passing, ${failures} failing`);
  const [part, report] = ['../report.part', '../report.json'].map((name) =>
    Uri.joinPath(workspace.workspaceFolders![0].uri, name),
  );
  await workspace.fs.writeFile(part, new TextEncoder().encode(JSON.stringify({ passed: failures === 0, lines })));
  await workspace.fs.rename(part, report);
  if (failures) throw new Error('Tests failed.');
}
