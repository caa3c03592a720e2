import type { Span } from '../../text/spans';

/** 68 bits that stand for a position. Among five million, two are the same by chance once in twenty million files. */
export interface Fingerprint {
  /** The 20 bits of the position's hash that choose its bucket. */
  bucket: number;
  high: number;
  /** A further 16 bits of the hash, which are stored beside the 32 of `high`. */
  low: number;
  /** A 16-bit hash of the position's best moves, or 0 if it has none. */
  bestMoves: number;
}

/** A position of a block, as much of it as finding its duplicates needs. */
export interface Sighting extends Span, Fingerprint {
  /** Counted from the block's first line. */
  line: number;
  /** The line that a fix may remove, with its line end. It is undefined if removing it would lose anything else. */
  ownLine: Span | undefined;
  /** An ignore comment covers it. It is not reported, but later copies of it are. */
  isSilenced: boolean;
}

const CHUNK_BITS = 16;
const IN_CHUNK = (1 << CHUNK_BITS) - 1;
export const BUCKET_BITS = 20;

/** The indexes of an entry's four 32-bit words, and their count. */
const [HIGH, LOW_AND_BEST, LINE, NEXT, WORDS] = [0, 1, 2, 3, 4];

/** A hash table of 16 bytes an entry. It grows by chunks and never copies, so that five million fit in 84 MB. */
export class SeenPositions {
  /** Entries are numbered from 1, so 0 ends a chain. */
  private readonly heads = new Uint32Array(1 << BUCKET_BITS);
  private readonly chunks: Uint32Array[] = [];
  private count = 0;

  /** Returns the first position with this fingerprint. If there is none, stores this one and returns undefined. */
  findOrAdd(
    { bucket, high, low, bestMoves }: Fingerprint,
    line: number,
  ): { line: number; bestMoves: number } | undefined {
    for (let entry = this.heads[bucket]; entry !== 0;) {
      const chunk = this.chunks[entry >>> CHUNK_BITS];
      const at = (entry & IN_CHUNK) * WORDS;
      if (chunk[at + HIGH] === high && chunk[at + LOW_AND_BEST] >>> 16 === low)
        return { line: chunk[at + LINE], bestMoves: chunk[at + LOW_AND_BEST] & 0xffff };
      entry = chunk[at + NEXT];
    }
    const entry = ++this.count;
    const chunk = (this.chunks[entry >>> CHUNK_BITS] ??= new Uint32Array(WORDS << CHUNK_BITS));
    chunk.set([high, (low << 16) | bestMoves, line, this.heads[bucket]], (entry & IN_CHUNK) * WORDS);
    this.heads[bucket] = entry;
    return undefined;
  }
}
