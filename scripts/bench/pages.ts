import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { folderWith } from '../../test/support/folders';
import { markdown } from './inputs';
import type { Row } from './results';

export function* pageRows(): Generator<Row> {
  const lesson = join(folderWith({ 'lesson.md': markdown(200) }), 'lesson.md');
  const { length } = execFileSync(process.execPath, ['dist/cli.js', 'export', lesson, '--to', 'html'], {
    maxBuffer: 1e8,
  });
  yield {
    what: 'An exported page of 200 diagrams',
    measured: `${Math.round(length / 1000)} KB`,
    target: 'under 1 MB',
    isMet: length < 1e6,
  };
}
