import { createHash } from 'node:crypto';
import { decode, quote, type EncodedText } from '../../core/text';
import { UserError } from '../errors';

/** This file encodes text in a file's own encoding, so that a fix leaves all the other bytes as they were. */

function inCodePage(text: string, encoding: string): Buffer {
  const page = Array.from({ length: 256 }, (_, byte) => [...decode([Uint8Array.of(byte)], encoding)].join(''));
  const bytes = new Map(page.map((character, byte) => [character, byte]));
  const inLatin1 = text.replace(/[^ -~]/gu, (character) => {
    const byte = bytes.get(character);
    if (byte !== undefined) return String.fromCharCode(byte);
    throw new UserError(`${quote(character)} is not one byte in ${encoding}; save the file as UTF-8 to fix it`);
  });
  return Buffer.from(inLatin1, 'latin1');
}

export function encode(text: string, encoding: string): Buffer {
  if (encoding === 'utf-8') return Buffer.from(text);
  if (encoding === 'utf-16le') return Buffer.from(text, 'utf16le');
  if (encoding === 'utf-16be') return Buffer.from(text, 'utf16le').swap16();
  return inCodePage(text, encoding);
}

/** Throws unless encoding the text gives the file's own bytes. A decoder replaces those that it cannot read. */
export function requireExactText({ chunks, encoding }: EncodedText): void {
  const [stored, written] = [createHash('sha256'), createHash('sha256')];
  for (const chunk of chunks()) stored.update(chunk);
  for (const piece of decode(chunks(), encoding)) written.update(encode(piece, encoding));
  if (!stored.digest().equals(written.digest()))
    throw new UserError(
      `it has bytes that are not ${encoding}, which a fix would lose; save the file as UTF-8 to fix it`,
    );
}
