import { OPTIONS, loadSharedTests, runAndReport } from '../run';
import 'mocha/mocha.js';

/** The entry that VS Code calls in the browser's extension host. */
export async function run(): Promise<void> {
  mocha.setup({ ...OPTIONS, ui: 'bdd', reporter: 'base' });
  await import('./start-up.test');
  await loadSharedTests();
  await runAndReport(mocha);
}
