import { TextEdit, WorkspaceEdit, workspace, type TextDocument } from 'vscode';
import { OUTDATED, type Gesture, type Stamp } from '../../core/board/messages';
import type { Server } from '../language/server';
import { toRange } from '../ranges';
import { READ_ONLY, isReadOnly } from '../read-only';

/** Turns gestures into edits of the document, one after another. */
export class Gestures {
  private queue: Promise<unknown> = Promise.resolve();
  /** From version `first` to `last`, only gestures on this one position changed the document. */
  private streak: { position: string; first: number; last: number } | undefined;

  constructor(private readonly server: Server) {}

  /** Resolves to the reason if the gesture is refused. */
  perform(stamp: Stamp, gesture: Gesture): Promise<string | undefined> {
    const done = this.queue.then(() => this.apply(stamp, gesture));
    this.queue = done.catch(() => undefined);
    return done;
  }

  /** A quick hand is ahead of the redraw, but knows what its own gestures did. */
  private isCurrent({ version }: Stamp, position: string, document: TextDocument): boolean {
    const { streak } = this;
    const continuesStreak =
      streak?.position === position && streak.first <= version && streak.last === document.version;
    return continuesStreak || version === document.version;
  }

  private async apply(stamp: Stamp, gesture: Gesture): Promise<string | undefined> {
    const document = workspace.textDocuments.find(({ uri }) => uri.toString() === stamp.uri);
    if (!document) return OUTDATED;
    if (await isReadOnly(document)) return READ_ONLY;
    const position = JSON.stringify([stamp.uri, stamp.position]);
    if (!this.isCurrent(stamp, position, document)) return OUTDATED;
    const { version } = document;
    const answer = await this.server.editsFor({ ...stamp, version, gesture });
    if ('refusal' in answer) return answer.refusal;
    if (answer.edits.length === 0) return undefined;
    const edit = new WorkspaceEdit();
    edit.set(
      document.uri,
      answer.edits.map(({ range, newText }) => new TextEdit(toRange(range), newText)),
    );
    if (document.version !== version || !(await workspace.applyEdit(edit))) return OUTDATED;
    this.streak = { position, first: stamp.version, last: version + 1 };
    return undefined;
  }
}
