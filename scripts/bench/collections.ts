import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { folderWith } from '../../test/support/folders';
import { PUZZLE_HEADER, distinctLines, puzzleRows } from './inputs';
import { megabytesOf, memoryRow, peakOfCheck, type Row } from './results';

export function* collectionRows(): Generator<Row> {
  const folder = folderWith({ 'puzzles.csv': PUZZLE_HEADER });
  const [table, lines] = [join(folder, 'puzzles.csv'), join(folder, 'distinct.fen')];
  const rows = puzzleRows(100_000);
  for (let copy = 0; copy < 10; copy++) appendFileSync(table, rows);
  yield memoryRow('`fen check` memory on a table of a million puzzles', peakOfCheck(table));

  for (let from = 0; from < 5_000_000; from += 100_000) appendFileSync(lines, distinctLines(from, 100_000));
  const flags = ['--rule=unreachable=off'];
  const added = megabytesOf(
    peakOfCheck(...flags, '--rule=file/duplicate-position=warning', lines) - peakOfCheck(...flags, lines),
  );
  yield {
    what: 'Memory that `file/duplicate-position` adds on 5 million different lines',
    measured: `${added.toFixed(0)} MB`,
    target: 'at most 100 MB',
    isMet: added <= 100,
  };
}
