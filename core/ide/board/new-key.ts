import type { InFence } from '../../document/analyse/stops';
import type { FenceKey } from '../../fen/fence-body';
import { lineAround } from '../../text/lines';
import { insert, type Edit } from '../../text/spans';

/** The indent and Markdown's `>` marks of the line at an offset, which a new line must repeat. */
export function marginAt(text: string, offset: number): string {
  const { start, end } = lineAround(text, offset);
  return /^[ \t>]*/.exec(text.slice(start, end))?.[0] ?? '';
}

/** Adds a key below its FEN, or above it if the fence writes that key above its first FEN. */
export function newKey(text: string, { fence }: InFence, fenOffset: number, name: FenceKey, value: string): Edit {
  const [{ own, located }] = fence.diagrams;
  const standsAbove = own.some(({ key }) => key.text === name && key.start < (located?.offset ?? 0));
  const line = lineAround(text, fenOffset);
  const newLine = `${marginAt(text, fenOffset)}${name}: ${value}`;
  return standsAbove ? insert(line.start, `${newLine}\n`) : insert(line.end, `\n${newLine}`);
}
