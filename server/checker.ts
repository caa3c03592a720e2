import type { Connection, WorkDoneProgressServerReporter } from 'vscode-languageserver';
import { URI, Utils } from 'vscode-uri';
import { NEARBY_LINES } from '../core/document';
import { diagnosticsOf } from './diagnostics';
import type { OpenDocument } from './open-document';
import type { Publish } from './publisher';
import { Slices, splitInSlices, tellInSlices } from './slices';

/** A check that takes longer than this shows its progress and what it has found so far. */
const REPORT_MS = 700;
/** A document of up to this many lines gets no interim reports during a long check, however slow the machine. */
const SMALL_DOCUMENT_LINES = 1000;

/** If no more blocks than this are unchecked, publishing waits for them, so that their squiggles do not flicker. */
const FEW_BLOCKS = 300;
/**
 * A stale block depends on an edited one, and keeps its old squiggles until it is checked again. Nothing flickers, so
 * publishing waits for no more than this many stale blocks.
 */
const FEW_STALE_BLOCKS = 10;
/** In a document of up to this many lines, the first diagnostics after an edit are always complete. */
const TINY_DOCUMENT_LINES = 200;

/**
 * Checks the blocks near the last edit first. Returns true if so much other work is left that their diagnostics should
 * be published without waiting for it.
 */
function checkNearEdit(document: OpenDocument, slices: Slices): boolean {
  const { blocks, focusLine, isChecked } = document;
  if (focusLine === undefined || !isChecked || blocks.lines.length <= TINY_DOCUMENT_LINES) return false;
  while (!document.isToldTo(Infinity) && !slices.isUsedUp) document.tellNext();
  const hasManyStale = !document.isToldTo(Infinity) || blocks.tally.staleCount > FEW_STALE_BLOCKS;
  if (!hasManyStale && blocks.lines.length <= SMALL_DOCUMENT_LINES) return false;
  const last = blocks.indexAt(focusLine + NEARBY_LINES);
  for (let index = blocks.indexAt(focusLine - NEARBY_LINES); index <= last; index++) {
    const block = blocks.all[index];
    if (!block.problems) document.check(block);
  }
  return hasManyStale || blocks.tally.uncheckedCount > FEW_BLOCKS || blocks.splitEnd < blocks.lines.length;
}

/** Checks the unchecked blocks, with pauses for other messages, and publishes the diagnostics. */
export class Checker {
  /** The newest run for each document; an older one stops at its next pause. */
  private readonly runs = new Map<string, object>();

  constructor(
    private readonly connection: Connection,
    private readonly send: Publish,
  ) {}

  stop(uri: string): void {
    this.runs.delete(uri);
  }

  async check(document: OpenDocument): Promise<void> {
    const run = {};
    const { version } = document;
    this.runs.set(document.uri, run);
    const isOutdated = (): boolean => this.runs.get(document.uri) !== run || document.version !== version;
    if (!(await document.isStillCurrent()) || isOutdated()) return;
    const slices = new Slices(document.timers);
    if (!(await tellInSlices(document, (document.focusLine ?? 0) + NEARBY_LINES, slices, isOutdated))) return;
    if (checkNearEdit(document, slices)) {
      this.publish(document);
      // The diagnostics are not sent until the event loop gets a turn.
      await slices.next();
      if (isOutdated()) return;
    }
    if (!(await splitInSlices(document, slices, isOutdated))) return;
    if (document.isChecked && !(await tellInSlices(document, Infinity, slices, isOutdated))) return;
    if (document.isChecked && !(await this.checkBlocks(document, slices, isOutdated))) return;
    this.runs.delete(document.uri);
    this.publish(document);
  }

  /**
   * Checks the remaining blocks, starting at the last edit so that the squiggles near it come first. Returns false if
   * `isOutdated` stopped the work.
   */
  private async checkBlocks(document: OpenDocument, slices: Slices, isOutdated: () => boolean): Promise<boolean> {
    const { all, lines, tally } = document.blocks;
    // An edit can also change the problems of the blocks just above it.
    const first = Math.max(document.blocks.indexAt((document.focusLine ?? 0) - NEARBY_LINES) - 1, 0);
    let progress: Promise<WorkDoneProgressServerReporter> | undefined;
    let reportAt = performance.now() + REPORT_MS;
    try {
      for (let done = 0; done < all.length && tally.uncheckedCount > 0; done++) {
        const block = all[first + done < all.length ? first + done : first + done - all.length];
        if (block.problems) continue;
        document.check(block);
        if (!slices.isUsedUp) continue;
        await slices.next();
        if (isOutdated()) return false;
        if (performance.now() < reportAt || lines.length <= SMALL_DOCUMENT_LINES) continue;
        reportAt = performance.now() + REPORT_MS;
        this.publish(document);
        progress ??= this.beginProgress(document);
        void progress.then(
          (reporter) => reporter.report(Math.round((100 * done) / all.length)),
          () => undefined,
        );
      }
      return true;
    } finally {
      void progress?.then(
        (reporter) => reporter.done(),
        () => undefined,
      );
    }
  }

  private async beginProgress({ uri }: OpenDocument): Promise<WorkDoneProgressServerReporter> {
    const reporter = await this.connection.window.createWorkDoneProgress();
    reporter.begin(`Checking ${Utils.basename(URI.parse(uri))}`, 0);
    return reporter;
  }

  private publish(document: OpenDocument): void {
    const { uri, version } = document;
    this.send({ uri, version, diagnostics: diagnosticsOf(document) });
  }
}
