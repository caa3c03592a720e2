import type { Span } from '../text';
import { readNumber } from './replay';
import type { Scanner } from './scanner';
import type { Tag } from './tags';

/** The tags at the scanner. When the first one's name comes again, that is the next game. */
export function readHeader(scanner: Scanner): Tag[] {
  const tags: Tag[] = [];
  for (; scanner.tag && scanner.tag.name.text !== tags.at(0)?.name.text; scanner.advance()) tags.push(scanner.tag);
  return tags;
}

/** Whether the scanner stands on "1." or "1", and not on "1...". */
export function isAtMoveOne(scanner: Scanner): boolean {
  const number = scanner.kind === 'number' ? readNumber(scanner) : undefined;
  return number?.value === 1 && number.color !== 'black';
}

/** Steps over text that belongs to no game, and returns its span. Within such text only a tag or "1." begins one. */
export function skipStrayText(scanner: Scanner): Span | undefined {
  const { start, kind } = scanner;
  if (kind !== 'word' && kind !== '(' && kind !== ')' && kind !== '}') return undefined;
  let end = start;
  while (scanner.kind !== 'end' && scanner.kind !== 'tag' && !(scanner.token.endsWith('.') && isAtMoveOne(scanner))) {
    end = scanner.end;
    scanner.advance();
  }
  return { start, end };
}
