import type { Source } from '../../cli/disk/disk-file';
import type { CheckSettings } from '../../server/settings';
import type { Context } from '../fen/record';
import { resolveLevels, skipsUnreachable, type Levels } from '../rules/levels';
import { BYTE_ORDER_MARK } from '../../cli/disk/encoding';
import { LOOKAHEAD, declarationsOf, type Container } from './container';
import { isFenFile } from './container-for';
import { CHESS960_SAMPLE, sampleChess960 } from './containers/fen-lines';

export interface FileBlock {
  line: number;
  text: string;
  context: Context;
}

/** A file as the editor would see it, one batch of blocks at a time. */
export interface FileWalk {
  levels: Levels;
  /** The byte order mark, which editors do not count as a column. */
  prefix: string;
  batches: Iterable<FileBlock[]>;
}

function* batchesOf(
  source: Source,
  container: Container,
  first: Context,
  hasDirectives: boolean,
): Generator<FileBlock[]> {
  let context = first;
  let waiting: string[] = [];
  let line = 0;
  // A block that outgrows the buffer is split again only when the buffer has doubled.
  let retryAt = 0;
  const take = (margin: number): FileBlock[] => {
    const blocks: FileBlock[] = [];
    let from = 0;
    while (from < waiting.length) {
      const end = container.blockEnd(waiting, from);
      if (end + margin > waiting.length) break;
      let text = end === from + 1 ? waiting[from] : waiting.slice(from, end).join('');
      if (line === 0 && text.startsWith(BYTE_ORDER_MARK)) text = text.slice(1);
      const variant = hasDirectives ? declarationsOf(container, text)?.variant : undefined;
      if (variant !== undefined) context = { ...context, variant };
      blocks.push({ line, text, context });
      line += end - from;
      from = end;
    }
    waiting = waiting.slice(from);
    retryAt = 2 * waiting.length;
    return blocks;
  };
  for (const lines of source.lines()) {
    for (const text of lines) waiting.push(text);
    if (waiting.length >= retryAt) yield take(LOOKAHEAD);
  }
  yield take(0);
}

function holdsChess960(source: Source): boolean {
  let wanted = CHESS960_SAMPLE;
  for (const lines of source.lines()) {
    const { found, records } = sampleChess960(lines, wanted);
    wanted -= records;
    if (found || wanted === 0) return found;
  }
  return false;
}

function ignoredInFile(source: Source, container: Container): string[][] {
  const ignored: string[][] = [];
  for (const blocks of source.mayInclude('fen-ignore-file') ? batchesOf(source, container, {}, false) : []) {
    for (const { text } of blocks) ignored.push(...(declarationsOf(container, text)?.ignoredInFile ?? []));
  }
  return ignored;
}

export function walkFile(source: Source, container: Container, { rules, variant }: CheckSettings): FileWalk {
  const levels = resolveLevels(rules, ignoredInFile(source, container));
  const mayBeChess960 = isFenFile(container) && holdsChess960(source);
  const context = { variant, mayBeChess960, skipsUnreachable: skipsUnreachable(levels) };
  const [head] = source.storedText();
  const prefix = head.startsWith(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK : '';
  return { levels, prefix, batches: batchesOf(source, container, context, source.mayInclude('fen-variant')) };
}
