import { fromBase64 } from '../../core/text';
import type { ToPage } from '../../protocol/page';

interface PendingImage {
  message: ToPage;
  finish(pngBase64: string | undefined): void;
}

/** Turns SVG into PNG by asking the panel's page, since only a page has a canvas. */
export class Rasteriser {
  private readonly jobs = new Map<number, PendingImage>();
  private lastId = 0;

  constructor(private readonly post: (message: ToPage) => void) {}

  async draw(svgUri: string): Promise<Uint8Array> {
    const message: ToPage = { type: 'rasterise', id: ++this.lastId, svgUri };
    const pngBase64 = await new Promise<string | undefined>((finish) => {
      this.jobs.set(message.id, { message, finish });
      this.post(message);
    });
    if (pngBase64 === undefined) throw new Error('The PNG could not be drawn. It needs the board panel to be open.');
    return fromBase64(pngBase64);
  }

  /** A page that has just loaded has missed what was sent before. */
  resend(): void {
    for (const { message } of this.jobs.values()) this.post(message);
  }

  finish(id: number, pngBase64: string | undefined): void {
    this.jobs.get(id)?.finish(pngBase64);
    this.jobs.delete(id);
  }

  abandon(): void {
    for (const id of this.jobs.keys()) this.finish(id, undefined);
  }
}
