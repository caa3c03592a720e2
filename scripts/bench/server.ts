import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import type { CodeAction } from 'vscode-languageserver';
import type { SolutionView } from '../../core/ide';
import { BlockLines, splitLines, type Point } from '../../core/text';
import { CURSOR_MOVED, OUTDATED, type BoardAnswer } from '../../protocol/server';
import { folderWith } from '../../test/support/folders';
import { TestServer, rangeOn, type TestDocument } from '../../test/support/server';
import type { Input } from './inputs';
import { median } from './race';

/** Times every request of the built server on one text. */

export interface Timing {
  milliseconds: number;
  /** The longest stretch in which the server could take no other message. */
  hold?: number;
}

/** The server notes each gap between two ticks of a timer, with the time at which the gap ended. */
function notingHolds(file: string): string[] {
  const code = `import { appendFileSync } from 'node:fs';
    let last = Date.now();
    setInterval(() => {
      const now = Date.now();
      if (now - last > 4) appendFileSync(${JSON.stringify(file)}, now + ' ' + (now - last) + '\\n');
      last = now;
    }, 1).unref();`;
  return ['--import', `data:text/javascript,${encodeURIComponent(code)}`];
}

function longestHold(file: string, since: number): number {
  const holds = readFileSync(file, 'utf8')
    .split('\n')
    .map((line) => line.split(' ').map(Number));
  return Math.max(0, ...holds.filter(([end]) => end > since).map(([, length]) => length));
}

const CAPABILITIES = {
  textDocument: {
    codeAction: {
      codeActionLiteralSupport: { codeActionKind: { valueSet: [] } },
      resolveSupport: { properties: ['edit'] },
    },
    documentSymbol: { hierarchicalDocumentSymbolSupport: true },
  },
};

type Requests = Record<string, () => Promise<unknown>>;

/** Sends one of the panel's requests. It fails if the server refuses it as outdated, since that would time no work. */
async function askAsPanel<T>(
  { connection }: TestServer,
  { uri, version }: TestDocument,
  method: string,
  params: object,
): Promise<T> {
  const answer = await connection.sendRequest<T>(method, { uri, version, ...params });
  if (JSON.stringify(answer).includes(OUTDATED)) throw new Error(`${method} was refused as outdated.`);
  return answer;
}

async function requestsAt(
  server: TestServer,
  document: TestDocument,
  position: Point,
  closed: string,
): Promise<Requests> {
  const { connection } = server;
  const range = { start: position, end: position };
  const standard = (method: string, params: object = { position }): Requests => ({
    [method]: () => document.ask(method, params),
  });
  const own = (method: string, params: object = {}): Requests => ({
    [method]: () => askAsPanel(server, document, method, { position, ...params }),
  });
  // An edit names the start of the FEN or move that is shown, and not the cursor.
  const { address } = await askAsPanel<BoardAnswer>(server, document, 'fen/board', { position });
  const shown = { position: address.position };
  const { mate } = await askAsPanel<SolutionView>(server, document, 'fen/solve', shown);
  const actions = (): Promise<CodeAction[]> => document.ask('codeAction', { range, context: { diagnostics: [] } });
  return {
    ...standard('hover'),
    ...standard('completion'),
    codeAction: actions,
    'codeAction/resolve': async () => connection.sendRequest('codeAction/resolve', (await actions()).at(-1) ?? {}),
    ...standard('inlayHint', { range: { start: position, end: { line: position.line + 50, character: 0 } } }),
    ...standard('formatting', { options: { tabSize: 2, insertSpaces: true } }),
    ...standard('documentSymbol'),
    ...standard('foldingRange'),
    ...standard('references', { position, context: { includeDeclaration: true } }),
    ...standard('definition'),
    ...own('fen/hover'),
    ...own('fen/board'),
    ...own('fen/edit', { ...shown, gesture: { kind: 'put', square: 27, man: 0 } }),
    ...own('fen/editMoves', { ...shown, gesture: { kind: 'delete' } }),
    ...own('fen/solve', shown),
    ...(mate && own('fen/writeSolution', { ...shown, mate })),
    ...own('fen/newPosition'),
    ...own('fen/newDiagram'),
    ...own('fen/options'),
    ...own('fen/checkFiles', { uris: [closed] }),
  };
}

const KEYS = 15;

/** Each request follows a key, once the check that the key began is over, so that no answer is at hand from before. */
export async function timeServer({ cursor, language, extension }: Input, file: string): Promise<Map<string, Timing>> {
  const text = readFileSync(file, 'utf8');
  const holds = join(folderWith({ holds: '' }), 'holds');
  const server = await TestServer.start({
    command: [...notingHolds(holds), 'dist/server.js', '--stdio'],
    capabilities: CAPABILITIES,
    initializationOptions: { fen: { inlayHints: { fields: true } } },
  });
  async function timed(work: () => Promise<unknown>): Promise<Required<Timing>> {
    const [since, start] = [Date.now(), performance.now()];
    await work();
    const milliseconds = performance.now() - start;
    await setTimeout(5);
    return { milliseconds, hold: longestHold(holds, since) };
  }
  const offset = [...text.slice(0, text.length / 2).matchAll(cursor)].at(-1)?.index ?? 0;
  const { line, character } = new BlockLines(splitLines(text), 0).toPosition(offset);
  const document = server.open(`file:///open.${extension}`, text, language);
  // The server counts an open file's problems only once it has checked all of it.
  const checked = (): Promise<unknown> => server.connection.sendRequest('fen/checkFiles', { uris: [document.uri] });
  const key = (isSlip: boolean): Promise<unknown> =>
    document.change(rangeOn(line, character, character + Number(!isSlip)), isSlip ? 'K' : '');

  const timings = new Map<string, Timing>([['first check', await timed(checked)]]);
  const keys: Required<Timing>[] = [];
  for (let count = 0; count < 2 * KEYS; count++) keys.push(await timed(() => key(count % 2 === 0)));
  timings.set('key', {
    milliseconds: median(keys.map((one) => one.milliseconds)),
    hold: median(keys.map(({ hold }) => hold)),
  });
  const position = { line, character: character + 1 };
  const requests = await requestsAt(server, document, position, pathToFileURL(file).href);
  for (const [name, request] of Object.entries(requests)) {
    await key(true);
    await key(false);
    await checked();
    timings.set(name, await timed(request));
  }
  // The slip must have a fix, so a rank gets one square too many, and a pawn's move such as "e4" becomes "e1".
  await document.change(rangeOn(line, character + 1, character + (text[offset] === '/' ? 1 : 2)), '1');
  // The slip may be held back as unfinished typing until the editor says that the typing has ended.
  await server.connection.sendNotification(CURSOR_MOVED, { uri: document.uri, version: document.version });
  await checked();
  const { view } = await askAsPanel<BoardAnswer>(server, document, 'fen/board', { position });
  const [choice] = view.problems.flatMap(({ message, fixes }) => fixes.map(({ title }) => ({ message, title })));
  if (!choice) throw new Error('The panel offers no fix for the slip, so fen/fix cannot be timed.');
  timings.set('fen/fix', await timed(() => askAsPanel(server, document, 'fen/fix', { position, choice })));
  server.stop();
  return timings;
}
