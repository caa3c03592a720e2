import { Disposable, languages, workspace } from 'vscode';
import type { FixChoice, Gesture, MoveGesture } from '../../core/ide';
import type { Point } from '../../core/text';
import { playsMove, type Input, type PanelAction, type PanelState } from '../../protocol/page';
import { OUTDATED, type EditAnswer, type TextAddress } from '../../protocol/server';
import { fileNameOf } from '../documents';
import type { Server } from '../language/server';
import { toPoint, toPosition } from '../ranges';
import { READ_ONLY, isReadOnly } from '../read-only';
import { styleFor } from '../settings';
import { BoardEdits } from './board-edits';
import type { Direction } from './history';
import { Solver } from './solver';
import { Subject, type Place } from './subject';

export interface Listener {
  isVisible(): boolean;
  /** `number` is the page's number for the input just handled, and `notice` says why that input did nothing. */
  show(state: PanelState, number?: number, notice?: string): void;
  act(action: PanelAction): void;
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/**
 * The one owner of what the panel shows. A single loop takes turns between reading the position afresh and handling one
 * input, so each input starts from where the one before it has led, however quickly they come.
 */
export class PanelModel implements Disposable {
  readonly subject = new Subject();
  state: PanelState = { style: styleFor(undefined), epoch: 0 };
  readonly edits = new BoardEdits();
  private readonly inputs: { input: Input; number?: number }[] = [];
  private readonly solver: Solver;
  private readonly listeners: Disposable;
  /** The last move that was refused. The inputs of its epoch that were queued behind it are refused too. */
  private refusedMove: { epoch: number; reason: string } | undefined;
  private isStale = false;
  private isRunning = false;

  constructor(
    private readonly server: Server,
    private readonly listener: Listener,
  ) {
    const refresh = (): void => this.refresh();
    this.solver = new Solver(server, refresh);
    this.listeners = Disposable.from(
      this.solver,
      this.subject,
      this.edits,
      this.subject.onDidChange(refresh),
      server.onDidStart(refresh),
      workspace.onDidChangeConfiguration(refresh),
      // The server may hear of new rule levels later than the panel does.
      languages.onDidChangeDiagnostics(
        ({ uris }) => uris.some((uri) => uri.toString() === this.state.bookmark?.uri) && refresh(),
      ),
    );
  }

  refresh(): void {
    this.isStale = true;
    void this.run();
  }

  take(input: Input, number?: number): void {
    this.inputs.push({ input, number });
    void this.run();
  }

  dispose(): void {
    this.listeners.dispose();
  }

  private async run(): Promise<void> {
    if (this.isRunning) return;
    this.isRunning = true;
    try {
      while (this.inputs.length > 0 || (this.isStale && this.listener.isVisible())) {
        if (this.isStale) this.listener.show(await this.read({ isOwnChange: false }));
        const next = this.inputs.shift();
        if (!next) continue;
        const notice = await this.handle(next.input).catch(messageOf);
        if (notice && playsMove(next.input) && 'epoch' in next.input && next.input.epoch === this.state.epoch) {
          this.refusedMove = { epoch: this.state.epoch, reason: notice };
          this.state = { ...this.state, epoch: this.state.epoch + 1 };
        }
        this.listener.show(await this.read({ isOwnChange: true }), next.number, notice);
      }
    } finally {
      this.isRunning = false;
    }
  }

  private async read({ isOwnChange }: { isOwnChange: boolean }): Promise<PanelState> {
    this.isStale = false;
    const { place, isPinned } = this.subject;
    const found = place && (await this.askAbout(place));
    // The request has failed because the text changed meanwhile. The old state is kept, since another read follows.
    if (found?.failure !== undefined && this.isStale) return this.state;
    const solution = await this.solver.shownWith(found?.answer);
    const isSame = JSON.stringify(found?.answer?.address) === JSON.stringify(this.state.answer?.address);
    const uri = place?.document.uri;
    this.state = {
      ...found,
      solution,
      style: styleFor(uri),
      fileName: uri && fileNameOf(uri),
      bookmark: place && { uri: place.document.uri.toString(), offset: place.offset, isPinned },
      epoch: this.state.epoch + Number(!isOwnChange && !isSame),
    };
    // A large file's positions are counted a part per request, so ask again.
    if (found?.answer && !found.answer.ordinal) this.isStale = true;
    return this.state;
  }

  private async askAbout(place: Place): Promise<Pick<PanelState, 'answer' | 'failure'>> {
    try {
      const [answer, readOnly] = await Promise.all([
        this.server.boardAt(place),
        isReadOnly(place.document, this.server.platform),
      ]);
      if (answer && 'reason' in answer) return { failure: answer.reason };
      if (answer && readOnly) [answer.view.lock, answer.recording] = [READ_ONLY, { refusal: READ_ONLY, possible: [] }];
      return { answer };
    } catch (error) {
      return { failure: messageOf(error) };
    }
  }

  /** Carries out one input. If it is refused, the result is a sentence that tells the user why. */
  private async handle(input: Input): Promise<string | undefined> {
    if ('epoch' in input && input.epoch !== this.state.epoch) return this.handleLate(input);
    switch (input.kind) {
      case 'gesture':
        return this.perform(input.gesture);
      case 'moves':
        return this.editMoves(input.gesture);
      case 'fix':
        return this.fix(input.choice);
      case 'solve':
        if (this.state.answer) void this.solver.start(this.state.answer);
        return undefined;
      case 'drop-solution':
        return this.solver.dispose();
      case 'write-solution':
        return this.writeSolution();
      case 'step':
        return this.goTo(this.state.answer?.steps[input.step]);
      case 'branch':
        return this.goTo(input.target);
      case 'pin':
        this.subject.show(this.shownPlace(), input.isPinned);
        return undefined;
      case 'undo':
      case 'redo':
        return this.replay(input.kind);
      case 'save':
        // VS Code reports a failure itself.
        await this.subject.place?.document.save();
        return undefined;
      case 'action':
        this.listener.act(input.action);
        return undefined;
    }
  }

  /** Refuses an input of an older epoch, except a comment: a click in the text moves the cursor before it is saved. */
  private async handleLate(input: Input & { epoch: number }): Promise<string | undefined> {
    const { place } = this.subject;
    if (input.epoch === this.refusedMove?.epoch)
      return `${this.refusedMove.reason} What followed that move was not done either.`;
    if (input.kind !== 'moves' || !input.address || !place) return OUTDATED;
    const reply = await this.server.request('fen/editMoves', { ...input.address, gesture: input.gesture });
    return this.apply(place, input.address, { ...reply, cursor: undefined });
  }

  /** Where the position that is shown begins. */
  private shownPlace(): Place | undefined {
    const { place } = this.subject;
    const address = this.state.answer?.address;
    return place && address ? { ...place, offset: place.document.offsetAt(toPosition(address.position)) } : place;
  }

  private async goTo(target: Point | undefined): Promise<undefined> {
    if (target && this.subject.place) await this.subject.stepTo(this.subject.place.document, toPosition(target));
  }

  private async perform(gesture: Gesture): Promise<string | undefined> {
    const [place, answer] = [this.shownPlace(), this.state.answer];
    if (!place || !answer) return OUTDATED;
    // Arrows do not change the position, so only a read-only file forbids drawing.
    const { lock } = answer.view;
    if (lock && (gesture.kind !== 'draw' || lock === READ_ONLY)) return lock;
    return this.apply(place, answer.address, await this.server.request('fen/edit', { ...answer.address, gesture }));
  }

  private async editMoves(gesture: MoveGesture): Promise<string | undefined> {
    const [place, answer] = [this.shownPlace(), this.state.answer];
    if (!place || !answer) return OUTDATED;
    const { address, recording } = answer;
    return (
      recording.refusal ??
      this.apply(place, address, await this.server.request('fen/editMoves', { ...address, gesture }))
    );
  }

  private async fix(choice: FixChoice): Promise<string | undefined> {
    const [cursor, place, address] = [this.subject.place, this.shownPlace(), this.state.answer?.address];
    if (!cursor || !place || !address) return OUTDATED;
    if (await isReadOnly(place.document, this.server.platform)) return READ_ONLY;
    const position = toPoint(cursor.document.positionAt(cursor.offset));
    return this.apply(place, address, await this.server.request('fen/fix', { ...address, position, choice }));
  }

  private async writeSolution(): Promise<string | undefined> {
    const [place, address] = [this.shownPlace(), this.state.answer?.address];
    return place && address ? this.apply(place, address, await this.solver.edits(address)) : OUTDATED;
  }

  private async apply(place: Place, address: TextAddress, reply: EditAnswer): Promise<string | undefined> {
    const { document } = place;
    if ('refusal' in reply) return reply.refusal;
    if (document.version !== address.version || document.uri.toString() !== address.uri) return OUTDATED;
    const offsetOf = (point: Point): number => document.offsetAt(toPosition(point));
    const edits = reply.edits.map(({ range, newText }) => ({
      start: offsetOf(range.start),
      end: offsetOf(range.end),
      text: newText,
    }));
    const isMade = edits.length === 0 || (await this.edits.make(place, edits, reply.cursor));
    return isMade ? this.goTo(reply.cursor) : OUTDATED;
  }

  /** Undoes or redoes in the file that is shown, and then shows the position that has changed. */
  private async replay(direction: Direction): Promise<string | undefined> {
    const document = this.subject.place?.document;
    if (!document) return undefined;
    if (await isReadOnly(document, this.server.platform)) return READ_ONLY;
    const changed = await this.edits.replay(document, direction);
    if (typeof changed === 'string') return changed;
    const [position, shown] = [toPosition(changed), this.state.answer?.address.position];
    if (!shown || !position.isEqual(toPosition(shown))) await this.subject.stepTo(document, position);
    return undefined;
  }
}
