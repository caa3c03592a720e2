import Mocha from 'mocha';
import { OPTIONS, loadSharedTests, runAndReport } from '../run';

/** The entry that VS Code calls in a Node extension host. */
export async function run(): Promise<void> {
  const mocha = new Mocha(OPTIONS);
  mocha.suite.emit('pre-require', globalThis, '', mocha);
  await import('./start-up.test');
  await loadSharedTests();
  await import('./recovery.test');
  await runAndReport(mocha);
}
