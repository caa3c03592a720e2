import {
  SymbolKind,
  type CancellationToken,
  type ClientCapabilities,
  type Connection,
  type DocumentSymbol,
  type SymbolInformation,
} from 'vscode-languageserver';
import type { Block } from '../../core/document';
import { outlineOf, type OutlineEntry } from '../../core/ide';
import { BlockLines } from '../../core/text';
import type { Documents } from '../documents';
import type { OpenDocument } from '../open-document';
import { forEachBlock } from '../slices';

/** Editors ask again after every edit, and a longer list helps nobody. */
const MOST_ENTRIES = 10_000;

/** An edit replaces the blocks that it touches, so the others keep their entries. */
const entriesByBlock = new WeakMap<Block, OutlineEntry[]>();

function toSymbol(entry: OutlineEntry, lines: BlockLines): DocumentSymbol {
  const range = lines.toRange(entry);
  return {
    name: entry.name,
    detail: entry.detail,
    kind: entry.kind === 'game' ? SymbolKind.Module : SymbolKind.Constant,
    range,
    selectionRange: { start: range.start, end: range.start },
    children: entry.children.map((child) => toSymbol(child, lines)),
  };
}

async function symbolsOf(document: OpenDocument, token: CancellationToken): Promise<DocumentSymbol[]> {
  const symbols: DocumentSymbol[] = [];
  await forEachBlock(document, token, (block) => {
    const entries = entriesByBlock.get(block) ?? outlineOf(document.check(block));
    entriesByBlock.set(block, entries);
    const lines = new BlockLines(document.blocks.linesOf(block), block.line);
    for (const entry of entries.slice(0, MOST_ENTRIES - symbols.length)) symbols.push(toSymbol(entry, lines));
    return symbols.length < MOST_ENTRIES;
  });
  return symbols;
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
    if (!document?.container.languages.includes('pgn')) return null;
    return (await symbolsOf(document, token))
      .filter(({ kind, range }) => kind === SymbolKind.Module && range.start.line < range.end.line)
      .map(({ range }) => ({ startLine: range.start.line, endLine: range.end.line }));
  });
}
