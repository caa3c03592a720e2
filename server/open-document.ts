import type { Position, TextDocumentContentChangeEvent } from 'vscode-languageserver';
import { URI } from 'vscode-uri';
import { emptyAnalysis, type Analysis } from '../core/document/analysis';
import { analyseBlock, type Container } from '../core/document/container';
import { containerFor, isFenFile } from '../core/document/languages';
import { SOURCE_CODE, sampleChess960 } from '../core/document/lines';
import { stopsOf } from '../core/document/stops';
import type { Context } from '../core/record';
import { resolveLevels, skipsUnreachable, type Levels } from '../core/rules/levels';
import type { Level, Problem } from '../core/rules/rule';
import { Blocks, type Block, type Finding } from './blocks';
import { BlockLines } from './ranges';
import { DEFAULT_SETTINGS, type Settings } from './settings';

/** One block, analysed. Offsets count from its start, and `lines` turns them into positions. */
export interface Place {
  /** The block's index in the document. */
  index: number;
  text: string;
  context: Context;
  analysis: Analysis;
  lines: BlockLines;
}

const NO_FINDINGS: readonly Finding[] = [];

/** A document that the editor has open, with what is known of each block. */
export class OpenDocument {
  readonly container: Container;
  blocks: Blocks;
  settings = DEFAULT_SETTINGS;
  /** The line of the last edit. */
  focusLine = 0;
  private context: Context = {};
  private knownLevels: Levels | undefined;
  private lastPlace: Place | undefined;

  constructor(
    readonly uri: string,
    readonly languageId: string,
    public version: number,
    text: string,
    private readonly onFailure: (error: unknown) => void,
  ) {
    this.container = containerFor(languageId, URI.parse(uri).path);
    this.blocks = new Blocks(this.container, text);
    this.refresh();
  }

  /** Source code is checked only on request, since tests hold wrong FENs on purpose. */
  get isChecked(): boolean {
    const { isIgnored, checkLanguages } = this.settings;
    return !isIgnored && (this.container !== SOURCE_CODE || checkLanguages.includes(this.languageId));
  }

  /** The rules that are on here. This splits the whole document, to find its `fen-ignore-file` comments. */
  get levels(): Levels {
    if (this.knownLevels) return this.knownLevels;
    this.blocks.splitTo(Infinity);
    const ignored = this.isChecked ? [] : [[] as string[]];
    for (const { declarations } of this.blocks.all) if (declarations) ignored.push(...declarations.ignoredInFile);
    return (this.knownLevels = resolveLevels(this.settings.rules, ignored));
  }

  change(changes: readonly TextDocumentContentChangeEvent[], version: number): void {
    for (const change of changes) {
      if ('range' in change) {
        this.blocks.edit(change.range, change.text);
        this.focusLine = change.range.start.line;
      } else this.blocks = new Blocks(this.container, change.text);
    }
    this.version = version;
    this.refresh();
  }

  configure(settings: Settings): void {
    this.settings = settings;
    this.refresh();
  }

  contextOf(block: Block): Context {
    return block.variant === undefined ? this.context : { ...this.context, variant: block.variant };
  }

  /** Analyses a block and keeps its findings. A failure in it costs only that block. */
  check(block: Block, text = this.blocks.textOf(block)): Analysis {
    let analysis: Analysis;
    try {
      analysis = analyseBlock(this.container, text, this.contextOf(block));
    } catch (error) {
      this.onFailure(error);
      analysis = emptyAnalysis();
    }
    block.stops = analysis.games.length ? stopsOf(analysis).length : analysis.records.length;
    block.findings = analysis.problems.length
      ? analysis.problems.map(({ rule, start, end, message, related }) => ({ rule, start, end, message, related }))
      : NO_FINDINGS;
    return analysis;
  }

  place(index: number): Place {
    if (this.lastPlace?.index === index) return this.lastPlace;
    const block = this.blocks.all[index];
    const text = this.blocks.textOf(block);
    const lines = new BlockLines(this.blocks.linesOf(block), block.line);
    return (this.lastPlace = { index, text, context: this.contextOf(block), analysis: this.check(block, text), lines });
  }

  placeAt(position: Position): Place & { offset: number } {
    const place = this.place(this.blocks.indexAt(position.line));
    return { ...place, offset: place.lines.toOffset(position) };
  }

  /** The blocks that hold a range of lines. */
  *placesIn(firstLine: number, lastLine: number): Generator<Place> {
    const last = this.blocks.indexAt(lastLine);
    for (let index = this.blocks.indexAt(firstLine); index <= last; index++) yield this.place(index);
  }

  /** The problems that the user sees, at the user's levels. */
  shown(problems: readonly Problem[]): (Problem & { level: Level })[] {
    return problems.flatMap((problem) => {
      const level = this.levels.get(problem.rule);
      return level ? { ...problem, level } : [];
    });
  }

  private refresh(): void {
    this.knownLevels = undefined;
    this.lastPlace = undefined;
    const context: Context = {
      variant: this.settings.variant,
      mayBeChess960: isFenFile(this.container) && sampleChess960(this.blocks.lines).found,
      skipsUnreachable: skipsUnreachable(resolveLevels(this.settings.rules, [])),
    };
    if (JSON.stringify(context) === JSON.stringify(this.context)) return;
    this.context = context;
    for (const block of this.blocks.all) {
      block.findings = undefined;
      block.stops = -1;
    }
  }
}
