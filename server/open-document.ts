import type { Position, TextDocumentContentChangeEvent } from 'vscode-languageserver';
import { URI } from 'vscode-uri';
import {
  Blocks,
  SOURCE_CODE,
  analyseBlock,
  containerFor,
  emptyAnalysis,
  isFenFile,
  sampleChess960,
  stopsOf,
  type Analysis,
  type Block,
  type Container,
  type Finding,
} from '../core/document';
import type { Context } from '../core/fen';
import { resolveLevels, skipsUnreachable, type Level, type Levels, type Problem } from '../core/rules';
import { BlockLines } from '../core/text';
import { DEFAULT_SETTINGS, type Settings } from './settings';

/** One block, analysed. Offsets count from its start, and `lines` turns them into positions. */
interface Analysed {
  block: Block;
  text: string;
  context: Context;
  analysis: Analysis;
  lines: BlockLines;
}

export interface Place extends Analysed {
  /** The block's index in the document. */
  index: number;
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
  private lastAnalysed: Analysed | undefined;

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

  /** The rules that are on here. To find `fen-ignore-file` comments, this may split the whole document. */
  get levels(): Levels {
    if (this.knownLevels) return this.knownLevels;
    const ignored = this.isChecked ? [] : [[] as string[]];
    if (this.blocks.mayHoldDirectives) {
      this.blocks.splitTo(Infinity);
      for (const { declarations } of this.blocks.all) if (declarations) ignored.push(...declarations.ignoredInFile);
    }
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

  /** Analyses a block and keeps its findings. */
  check(block: Block, analysis = this.analyse(block, this.blocks.textOf(block))): Analysis {
    const { problems, games, records } = analysis;
    const findings = problems.length
      ? problems.map(({ rule, start, end, message, related }) => ({ rule, start, end, message, related }))
      : NO_FINDINGS;
    this.blocks.setFindings(block, findings, games.length ? stopsOf(analysis).length : records.length);
    return analysis;
  }

  place(index: number): Place {
    const analysed = this.analysed(this.blocks.all[index]);
    if (!analysed.block.findings) this.check(analysed.block, analysed.analysis);
    return { ...analysed, index };
  }

  /** Like `placeAt`, but as quick at the end of a big document that has just been opened as at its start. */
  glanceAt(position: Position): Analysed & { offset: number } {
    const analysed = this.analysed(this.blocks.glanceAt(position.line));
    return { ...analysed, offset: analysed.lines.toOffset(position) };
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

  /** A failure in one block costs only that block. */
  private analyse(block: Block, text: string): Analysis {
    try {
      return analyseBlock(this.container, text, this.contextOf(block));
    } catch (error) {
      this.onFailure(error);
      return emptyAnalysis();
    }
  }

  private analysed(block: Block): Analysed {
    if (this.lastAnalysed?.block === block) return this.lastAnalysed;
    const text = this.blocks.textOf(block);
    const lines = new BlockLines(this.blocks.linesOf(block), block.line);
    return (this.lastAnalysed = {
      block,
      text,
      context: this.contextOf(block),
      analysis: this.analyse(block, text),
      lines,
    });
  }

  private refresh(): void {
    this.knownLevels = undefined;
    this.lastAnalysed = undefined;
    const context: Context = {
      variant: this.settings.variant,
      mayBeChess960: isFenFile(this.container) && sampleChess960(this.blocks.lines).found,
      skipsUnreachable: skipsUnreachable(resolveLevels(this.settings.rules, [])),
    };
    if (JSON.stringify(context) === JSON.stringify(this.context)) return;
    this.context = context;
    for (const block of this.blocks.all) this.blocks.setFindings(block, undefined);
  }
}
