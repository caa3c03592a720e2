import type { AnalysedBlock } from '../core/document';
import { focusIn, type Focus } from '../core/ide';
import type { Stamp } from '../protocol/server';
import type { OpenDocument } from './open-document';

/** The position that the panel was sent with a stamp; undefined if the text has changed since. */
export function stampedFocus(
  document: OpenDocument | undefined,
  { version, position }: Stamp,
): (AnalysedBlock & { focus: Focus }) | undefined {
  if (document?.version !== version) return undefined;
  const block = document.blockAt(position);
  const focus = focusIn(document.container, block, block.offset);
  return focus && 'start' in focus && focus.start === block.offset ? { ...block, focus } : undefined;
}
