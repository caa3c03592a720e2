import { closeSync, openSync, readSync } from 'node:fs';
import { holdsPlainFen, type Unchecked } from '../core/document';
import { counted } from '../core/text';
import { printable } from './output';

/** This file describes what a run has not checked, so that nobody takes "No problems" to cover that too. */

/** Only the start of an unchecked file is read in search of a FEN, since reading more would slow a large repository. */
const HEAD = Buffer.alloc(32_768);

export function holdsFen(path: string): boolean {
  let file: number | undefined;
  try {
    file = openSync(path, 'r');
    const head = HEAD.subarray(0, readSync(file, HEAD));
    return !head.includes(0) && holdsPlainFen(head.toString('latin1'));
  } catch {
    // Nobody has asked for this file, so it is no error if it cannot be read.
    return false;
  } finally {
    if (file !== undefined) closeSync(file);
  }
}

/** Lines for the summary. `files` are the files of other kinds that hold FENs. */
export function describeUnchecked({ games, claims }: Unchecked, files: readonly string[]): string[] {
  const holders = counted(files.length, 'file of another kind holds', 'files of other kinds hold');
  const lines = [
    files.length > 0 &&
      `${holders} FENs, such as ${printable(files[0])}. To add files, list them under "include" in .fenrc.json.`,
    games > 0 && `the moves of ${counted(games, 'game')}, whose start position or variant is not known.`,
    claims > 0 && `${counted(claims, 'claim')} of mate that the search could not decide.`,
  ];
  return lines.flatMap((line) => (line ? `Not checked: ${line}` : []));
}
