/** Offsets that move with a document's text. */

/** One change of a VS Code change event. The offsets of all its changes refer to the text before the event. */
export interface TextChange {
  rangeOffset: number;
  rangeLength: number;
  text: string;
}

const growthOf = ({ rangeLength, text }: TextChange): number => text.length - rangeLength;

/** Where the character at `offset` is after the changes. If it was replaced, that is where its replacement begins. */
export function shifted(offset: number, changes: readonly TextChange[]): number {
  const covering = changes.find(
    ({ rangeOffset, rangeLength }) => rangeOffset <= offset && offset < rangeOffset + rangeLength,
  );
  const start = covering?.rangeOffset ?? offset;
  const before = changes.filter((change) => change !== covering && change.rangeOffset + change.rangeLength <= start);
  return before.reduce((sum, change) => sum + growthOf(change), start);
}

/** A place in a line. It keeps the line's text to find it again, since moving a line deletes and reinserts it. */
export interface Anchor {
  offset: number;
  line: string;
  column: number;
  /** The line has been deleted, and may yet be pasted. */
  isAdrift?: boolean;
}

export function anchorAfter(anchor: Anchor, changes: readonly TextChange[]): Anchor {
  const { offset, line, column } = anchor;
  const takesLine = ({ rangeOffset, rangeLength }: TextChange): boolean =>
    rangeOffset <= offset && offset - column + line.trimEnd().length <= rangeOffset + rangeLength && rangeLength > 0;
  const isAdrift = anchor.isAdrift || changes.some(takesLine);
  const words = line.trim();
  const arrival = isAdrift && words !== '' ? changes.find(({ text }) => text.includes(words)) : undefined;
  if (!arrival) return { ...anchor, offset: shifted(offset, changes), isAdrift };
  const earlier = changes.filter(({ rangeOffset }) => rangeOffset < arrival.rangeOffset);
  const start = earlier.reduce((sum, change) => sum + growthOf(change), arrival.rangeOffset);
  return { line, column, offset: start + arrival.text.indexOf(words) + column - line.indexOf(words) };
}
