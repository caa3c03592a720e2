import type { Span } from '../text/spans';
import { isAtMoveOne } from './numbers';
import type { Scanner } from './scanner';
import type { Tag } from './tags';

/** A repeat of the first tag begins the next game. A FEN tag on a new line does not: `gameEnd` kept it in this one. */
const beginsNextGame = ({ name }: Tag, first: Tag | undefined, { lineBreaks }: Scanner): boolean =>
  name.text === first?.name.text && (name.text !== 'FEN' || lineBreaks === 0);

/** The tags at the scanner. */
export function readHeader(scanner: Scanner): Tag[] {
  const tags: Tag[] = [];
  while (scanner.tag && !tags.at(-1)?.isCutShort && !beginsNextGame(scanner.tag, tags.at(0), scanner)) {
    tags.push(scanner.tag);
    scanner.advance();
  }
  return tags;
}

/** Skips text that belongs to no game, up to the next tag or "1.", and returns its span. */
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
