import type { AnalysedBlock } from '../core/document';
import { focusIn, type Focus } from '../core/ide';
import type { Stamp } from '../protocol/server';
import type { OpenDocument } from './open-document';

/** Finds the chess position that a stamp names. The result is undefined if the text has changed since the stamp. */
export function stampedFocus(
  document: OpenDocument | undefined,
  { version, position }: Stamp,
): (AnalysedBlock & { focus: Focus }) | undefined {
  if (document?.version !== version) return undefined;
  const block = document.blockAt(position);
  const focus = focusIn(document.container, block, block.offset);
  return focus && 'start' in focus && focus.start === block.offset ? { ...block, focus } : undefined;
}
