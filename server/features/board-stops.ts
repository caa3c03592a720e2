import { stopCountOf } from '../../core/document';
import type { OpenDocument } from '../open-document';
import { Slices, contentModified, splitInSlices } from '../slices';

/** One request counts positions for this many time slices. In a large file, the next request counts on. */
const COUNTING_SLICES = 6;

/** Finds stops: the positions that the panel steps to. It pauses for other requests, and throws after an edit. */
export class StopSearch {
  private readonly slices: Slices;
  private readonly version: number;

  constructor(private readonly document: OpenDocument) {
    this.version = document.version;
    this.slices = new Slices(document.timers);
  }

  async splitAll(): Promise<void> {
    await splitInSlices(this.document, this.slices, () => this.document.version !== this.version);
    this.throwIfOutdated();
  }

  /** The index of the nearest block with a position, before or after the one at `from`. */
  async neighbour(from: number, direction: 1 | -1): Promise<number | undefined> {
    const { all } = this.document.blocks;
    for (let index = from + direction; index >= 0 && index < all.length; index += direction) {
      if (all[index].stops < 0) {
        if (this.slices.isUsedUp) await this.pause();
        all[index].stops = stopCountOf(this.document.analysisOf(all[index]));
      }
      if (all[index].stops > 0) return index;
    }
    return undefined;
  }

  /** Counts the positions before a block and in the whole document. The result is undefined if time runs out first. */
  async count(blockIndex: number): Promise<{ before: number; total: number } | undefined> {
    const { all } = this.document.blocks;
    let [before, total, pauses] = [0, 0, 0];
    for (let index = 0; index < all.length; index++) {
      if (all[index].stops < 0) {
        if (this.slices.isUsedUp && ++pauses > COUNTING_SLICES) return undefined;
        if (this.slices.isUsedUp) await this.pause();
        all[index].stops = stopCountOf(this.document.analysisOf(all[index]));
      }
      if (index === blockIndex) before = total;
      total += all[index].stops;
    }
    return { before, total };
  }

  private async pause(): Promise<void> {
    await this.slices.next();
    this.throwIfOutdated();
  }

  private throwIfOutdated(): void {
    if (this.document.version !== this.version) throw contentModified();
  }
}
