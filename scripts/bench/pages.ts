import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { folderWith } from '../../test/support/folders';
import { fence } from '../../test/support/positions';
import { growthRow } from './command-line';
import { markdown, repeated } from './inputs';
import { race } from './race';
import type { Row } from './results';

const DIAGRAM = fence('fen', '6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1');

/** Each makes a lesson whose length is proportional to `size`. */
const SHAPES: Record<string, (size: number) => string> = {
  'footnotes in a page': (size) => repeated(2000 * size, (number) => `Text[^${number}]\n\n[^${number}]: A note\n\n`),
  '`fen-variant` comments without blank lines': (size) =>
    `<!-- fen-variant: Chess960 -->\n${DIAGRAM}`.repeat(1000 * size),
  'spaces in a title': (size) => `---\ntitle: A${' '.repeat(20_000 * size)}title\n---\n`,
};

function* growthRows(): Generator<Row> {
  for (const [what, lessonOf] of Object.entries(SHAPES)) {
    const folder = folderWith({ 'small.md': lessonOf(1), 'large.md': lessonOf(10) });
    const [small, large] = race(
      ['small.md', 'large.md'].map((name) => ['dist/cli.js', 'export', join(folder, name), '--to', 'html']),
    );
    yield growthRow(what, small, large);
  }
}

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
  yield* growthRows();
}
