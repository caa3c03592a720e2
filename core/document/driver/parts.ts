import type { TextSource } from '../../text/text-source';
import { BLOCK_LOOK_AHEAD, type Container } from '../split/container';
import { NEARBY_LINES, type BlockContext, type CheckOptions } from '../split/context';
import { handingDown, inheritanceOf, type Inheritance } from '../split/inheritance';
import { fileContextOf } from '../whole-file/survey';

/**
 * A text of any size is read in parts. A part and its file's `Overview` are plain data, so that any thread can analyse
 * the part.
 */

/** A stretch of a file that consists of whole blocks, usually some hundreds of them. */
export interface Part {
  /** The lines of the blocks, with up to `NEARBY_LINES` more above and below them. */
  lines: string[];
  /** The number in the file of the first of `lines`. */
  firstLine: number;
  /** Where each block begins in `lines`, and then where the last one ends. */
  bounds: number[];
  inheritances: Inheritance[];
}

export const textOf = (lines: readonly string[], from: number, to: number): string =>
  to === from + 1 ? lines[from] : lines.slice(from, to).join('');

export function* partsOf(batches: Iterable<readonly string[]>, container: Container): Generator<Part> {
  let inheritance = handingDown();
  let waiting: string[] = [];
  let firstLine = 0;
  /** How many of the waiting lines are done with, and kept only as what lies above the next block. */
  let done = 0;
  // A block that outgrows the buffer is split again only when the buffer has doubled.
  let retryAt = 0;
  /** Takes from the buffer, as one part, the blocks that end at least `margin` lines before the buffer does. */
  function take(margin: number): Part {
    const [bounds, inheritances] = [[done], [] as Inheritance[]];
    let from = done;
    while (from < waiting.length) {
      const end = container.blockEnd(waiting, from, inheritance.passedOn);
      if (end + margin > waiting.length) break;
      inheritance = inheritanceOf(container, textOf(waiting, from, end), inheritance);
      inheritances.push(inheritance);
      bounds.push((from = end));
    }
    const part = { lines: waiting.slice(0, from + NEARBY_LINES), firstLine, bounds, inheritances };
    done = Math.min(from, NEARBY_LINES);
    waiting = waiting.slice(from - done);
    firstLine += from - done;
    retryAt = 2 * waiting.length;
    return part;
  }
  for (const lines of batches) {
    for (const text of lines) waiting.push(text);
    if (waiting.length >= retryAt) yield take(BLOCK_LOOK_AHEAD);
  }
  yield take(0);
}

/**
 * Returns parts that can be analysed independently. A Markdown text is a single part, because its moves may continue
 * from any block above.
 */
export function independentPartsOf(source: TextSource, container: Container): Iterable<Part> {
  if (!container.hasStory) return partsOf(source.lines(), container);
  const lines = [...source.lines()].flat();
  const parts = [...partsOf([lines], container)];
  const ends = parts.flatMap(({ firstLine, bounds }) => bounds.slice(1).map((end) => firstLine + end));
  return [
    { lines, firstLine: 0, bounds: [0, ...ends], inheritances: parts.flatMap(({ inheritances }) => inheritances) },
  ];
}

/** What all parts of a file have in common. */
export interface Overview {
  context: BlockContext;
  rules: CheckOptions['rules'];
  /** The codes and groups of each `fen-ignore-file` comment. */
  ignored: string[][];
}

export function overviewOf(source: TextSource, container: Container, options: CheckOptions): Overview {
  const ignored: string[][] = [];
  for (const { inheritances } of source.mayInclude('fen-ignore-file') ? partsOf(source.lines(), container) : [])
    ignored.push(...inheritances.flatMap(({ ignoredInFile }) => ignoredInFile));
  return { context: fileContextOf(container, options, source.lines()), rules: options.rules, ignored };
}
