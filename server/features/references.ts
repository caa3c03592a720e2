import type { CancellationToken, Connection, Location, WorkDoneProgressServerReporter } from 'vscode-languageserver';
import { URI } from 'vscode-uri';
import type { Identity } from '../../core/chess';
import { containerFor, findInText, type OccurrenceWithRange } from '../../core/document';
import { PositionSearch, isAt, symbolAt } from '../../core/ide';
import { counted } from '../../core/text';
import { reasonOf } from '../../workspace/errors';
import { normalised } from '../../workspace/uris';
import type { Documents } from '../documents';
import type { OpenDocument } from '../open-document';
import { Slices, forEachBlock } from '../slices';
import type { FileLister } from '../workspace-files';

/** Find All References and Go to Definition, for positions. */

/** The search stops at this many places, since an opening position may occur millions of times in a large database. */
const MOST_REFERENCES = 10_000;

async function inOpen(
  document: OpenDocument,
  identity: Identity,
  token: CancellationToken,
): Promise<OccurrenceWithRange[]> {
  const search = new PositionSearch(document, identity);
  const found: OccurrenceWithRange[] = [];
  await forEachBlock(document, token, (_, index) => {
    for (const occurrence of search.inBlock(index)) found.push(occurrence);
    return found.length < MOST_REFERENCES;
  });
  return found;
}

/** One search of the workspace. If the user cancels its progress, it ends with what it has found. */
class WorkspaceSearch {
  private readonly slices: Slices;

  constructor(
    private readonly documents: Documents,
    private readonly identity: Identity,
    readonly locations: Location[],
    private readonly progress: WorkDoneProgressServerReporter,
    private readonly token: CancellationToken,
  ) {
    this.slices = new Slices(documents.timers);
  }

  private get isOver(): boolean {
    const isCancelled = this.token.isCancellationRequested || this.progress.token.isCancellationRequested;
    return isCancelled || this.locations.length >= MOST_REFERENCES;
  }

  /** Resolves to the files that could not be searched, with the reasons. */
  async run(uris: readonly string[]): Promise<string[]> {
    const failures: string[] = [];
    for (const [index, uri] of uris.entries()) {
      if (this.isOver) break;
      this.progress.report(Math.floor((100 * index) / uris.length), URI.parse(uri).path.replace(/.*\//, ''));
      await this.inFile(uri).catch((error) => failures.push(`${URI.parse(uri).fsPath}: ${reasonOf(error)}`));
    }
    return this.token.isCancellationRequested ? [] : failures;
  }

  private async inFile(uri: string): Promise<void> {
    const { documents, identity, slices } = this;
    const settings = await documents.settingsFor(uri);
    if (settings.isIgnored) return;
    const document = await documents.configured(uri);
    const add = (found: OccurrenceWithRange[]): void =>
      found.forEach(({ range }) => this.locations.push({ uri: document?.uri ?? uri, range }));
    if (document) return add(await inOpen(document, identity, this.token));
    const file = URI.parse(uri);
    const source = await documents.files.open(file);
    try {
      for (const found of findInText(source, containerFor(undefined, file.path, source), settings, identity)) {
        add(found);
        if (slices.isUsedUp) await slices.next();
        if (this.isOver) return;
      }
    } finally {
      source.close();
    }
  }
}

export function serveReferences(connection: Connection, documents: Documents, listFiles: FileLister): void {
  const warn = (message: string): void => void connection.sendNotification('window/showMessage', { type: 2, message });

  connection.onReferences(async ({ textDocument: { uri }, position, context }, token) => {
    const document = await documents.get(uri, position);
    const place = document?.blockAt(position);
    const symbol = place && symbolAt(place, place.offset);
    if (!document || !symbol) return null;
    const progress = await connection.window.createWorkDoneProgress();
    progress.begin('Finding the position', 0, undefined, true);
    try {
      const own = await inOpen(document, symbol.identity, token);
      const wanted = own.filter((found) => context.includeDeclaration || !isAt(found, symbol.start));
      const locations = wanted.map(({ range }) => ({ uri, range }));
      const others = (await listFiles()).filter((other) => normalised(other) !== normalised(uri));
      const failures = await new WorkspaceSearch(documents, symbol.identity, locations, progress, token).run(others);
      if (failures.length > 0) connection.console.error(failures.join('\n'));
      if (failures.length > 0)
        warn(`${counted(failures.length, 'file')} could not be searched. The output FEN says why.`);
      if (locations.length >= MOST_REFERENCES) warn('Only the first 10,000 places are listed. `fen find` prints all.');
      return locations.slice(0, MOST_REFERENCES);
    } finally {
      progress.done();
    }
  });

  connection.onDefinition(async ({ textDocument: { uri }, position }, token) => {
    const document = await documents.get(uri, position);
    const place = document?.blockAt(position);
    const symbol = place && symbolAt(place, place.offset);
    if (!document || !symbol?.endsLine) return null;
    const found = await inOpen(document, symbol.identity, token);
    return found.flatMap(({ next, range }) => (next === undefined ? [] : { uri, range }));
  });
}
