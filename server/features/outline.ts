import {
  SymbolKind,
  type CancellationToken,
  type ClientCapabilities,
  type Connection,
  type DocumentSymbol,
  type FoldingRange,
  type SymbolInformation,
} from 'vscode-languageserver';
import type { Block } from '../../core/document';
import { foldsOf, outlineOf, type OutlineEntry } from '../../core/ide';
import { BlockLines, type Span } from '../../core/text';
import type { Documents } from '../documents';
import type { OpenDocument } from '../open-document';
import { forEachBlock } from '../slices';

/** The outline and the folds stop at this many entries. Editors ask again after every edit, and nobody needs more. */
const MOST_ENTRIES = 10_000;

/** These caches need no clearing: an edit replaces the `Block` objects that it touches, and the others stay valid. */
const entriesByBlock = new WeakMap<Block, OutlineEntry[]>();
const foldsByBlock = new WeakMap<Block, Span[]>();

const KINDS = { game: SymbolKind.Module, variation: SymbolKind.Namespace, position: SymbolKind.Constant };

const countOf = (entries: readonly OutlineEntry[]): number =>
  entries.reduce((count, { children }) => count + 1 + countOf(children), 0);

function toSymbol(entry: OutlineEntry, lines: BlockLines): DocumentSymbol {
  const range = lines.toRange(entry);
  return {
    name: entry.name,
    detail: entry.detail,
    kind: KINDS[entry.kind],
    range,
    selectionRange: { start: range.start, end: range.start },
    children: entry.children.map((child) => toSymbol(child, lines)),
  };
}

async function symbolsOf(document: OpenDocument, token: CancellationToken): Promise<DocumentSymbol[]> {
  const symbols: DocumentSymbol[] = [];
  let count = 0;
  await forEachBlock(document, token, (block) => {
    const entries = entriesByBlock.get(block) ?? outlineOf(document.analysisOf(block));
    entriesByBlock.set(block, entries);
    const lines = new BlockLines(document.blocks.linesOf(block), block.line);
    for (const entry of entries.slice(0, MOST_ENTRIES - count)) symbols.push(toSymbol(entry, lines));
    count += countOf(entries);
    return count < MOST_ENTRIES;
  });
  return symbols;
}

/** A fold leaves its last line in view if other moves follow there. */
function toFold(span: Span, lines: BlockLines): FoldingRange {
  const { start, end } = lines.toRange(span);
  const rest = lines.lines[end.line - lines.firstLine]?.slice(end.character) ?? '';
  return { startLine: start.line, endLine: /[^\s)]/.test(rest) ? end.line - 1 : end.line };
}

async function foldsIn(document: OpenDocument, token: CancellationToken): Promise<FoldingRange[]> {
  const folds: FoldingRange[] = [];
  await forEachBlock(document, token, (block) => {
    const spans = foldsByBlock.get(block) ?? foldsOf(document.blocks.textOf(block));
    foldsByBlock.set(block, spans);
    const lines = new BlockLines(document.blocks.linesOf(block), block.line);
    for (const fold of spans.map((span) => toFold(span, lines))) if (fold.startLine < fold.endLine) folds.push(fold);
    return folds.length < MOST_ENTRIES;
  });
  return folds;
}

const flattened = (uri: string, symbols: readonly DocumentSymbol[], containerName?: string): SymbolInformation[] =>
  symbols.flatMap(({ name, kind, range, children = [] }) => [
    { name, kind, location: { uri, range }, containerName },
    ...flattened(uri, children, name),
  ]);

export function serveOutline(connection: Connection, documents: Documents, capabilities: ClientCapabilities): void {
  const takesTree = capabilities.textDocument?.documentSymbol?.hierarchicalDocumentSymbolSupport === true;
  connection.onDocumentSymbol(async ({ textDocument: { uri } }, token) => {
    const document = await documents.get(uri);
    const symbols = document ? await symbolsOf(document, token) : [];
    return takesTree ? symbols : flattened(uri, symbols);
  });
  connection.onFoldingRanges(async ({ textDocument }, token) => {
    const document = await documents.get(textDocument.uri);
    return document?.container.languages.includes('pgn') ? foldsIn(document, token) : null;
  });
}
