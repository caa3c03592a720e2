import { isAscii, isUtf8 } from 'node:buffer';
import { inWholeCharacters, type Chunks } from '../core/text';
import { UserError } from '../workspace/errors';

/** With more candidates, jschardet misreads short files. UTF-8 is not among them, because `isAllUtf8` tests for it. */
const CANDIDATES = ['utf-16le', 'utf-16be', 'windows-1252', 'windows-1251'];

/** The library is large, so it is loaded only for a file that needs it. */
async function detect(sample: Uint8Array): Promise<string | undefined> {
  const jschardet = await import('jschardet');
  return jschardet.detect(sample, { detectEncodings: CANDIDATES }).encoding?.toLowerCase();
}

function isAllUtf8(chunks: Chunks): boolean {
  for (const bytes of inWholeCharacters(chunks())) if (!isUtf8(bytes)) return false;
  return true;
}

const MOST_WORDS = 5000;
const WORD_BEYOND_ASCII = /[A-Za-z]{0,20}[\x80-\xff][A-Za-z\x80-\xff]{0,20}/g;

/**
 * Collects the words that have a byte beyond ASCII, which are mostly names, since only they tell code pages apart.
 * jschardet reads only the start of its input, where tags and moves would otherwise outweigh them.
 */
function wordsBeyondAscii(chunks: Chunks): string[] {
  const words: string[] = [];
  for (const bytes of inWholeCharacters(chunks())) {
    const text = isAscii(bytes) ? '' : Buffer.from(bytes).toString('latin1');
    for (const [word] of text.matchAll(WORD_BEYOND_ASCII)) if (words.push(word) === MOST_WORDS) return words;
  }
  return words;
}

/** A Russian word has no Latin letter. Without such a word, jschardet would still take "José Raúl" for Cyrillic. */
const MAY_BE_RUSSIAN = /^[^A-Za-z]*[\xc0-\xff]{2}[^A-Za-z]*$/;

async function codePageOf(words: readonly string[]): Promise<string | undefined> {
  return words.some((word) => MAY_BE_RUSSIAN.test(word))
    ? detect(Buffer.from(words.join(''), 'latin1'))
    : 'windows-1252';
}

const UNKNOWN = 'its encoding is not recognised; if it is text, name that, as in --encoding utf-16le';

/** The encoding of a file that has no byte order mark, when the user has named none. */
export async function guessEncoding(chunks: Chunks): Promise<string> {
  const [head = new Uint8Array(0)] = chunks();
  // ASCII text in UTF-16 is valid UTF-8 as well, so a file with zero bytes goes to jschardet first. The byte order that
  // jschardet names is not trusted, because it takes the digits of a FEN for Chinese letters in the other order.
  if (head.includes(0) && (await detect(head))?.startsWith('utf-16'))
    return head.indexOf(0) % 2 ? 'utf-16le' : 'utf-16be';
  // The library misses some short files in UTF-16, and no other text has a zero byte in its first character.
  if (head.subarray(0, 2).includes(0)) throw new UserError(UNKNOWN);
  const encoding = isAllUtf8(chunks) ? 'utf-8' : await codePageOf(wordsBeyondAscii(chunks));
  if (!encoding) throw new UserError(UNKNOWN);
  return encoding;
}
