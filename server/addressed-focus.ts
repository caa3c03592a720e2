import type { AnalysedBlock } from '../core/document';
import { focusIn, type Focus } from '../core/ide';
import type { TextAddress } from '../protocol/server';
import type { OpenDocument } from './open-document';

/** Finds the chess position at an address. The result is undefined if the document now has another version. */
export function addressedFocus(
  document: OpenDocument | undefined,
  { version, position }: TextAddress,
): (AnalysedBlock & { focus: Focus }) | undefined {
  if (document?.version !== version) return undefined;
  const block = document.blockAt(position);
  const focus = focusIn(document.container, block, block.offset);
  return focus && 'start' in focus && focus.start === block.offset ? { ...block, focus } : undefined;
}
