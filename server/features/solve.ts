import type { Connection } from 'vscode-languageserver';
import { editsOfSolution, taskAt, viewOfSolution } from '../../core/ide';
import { STEPS_ON_REQUEST, solving } from '../../core/mate';
import { OUTDATED } from '../../protocol/server';
import { addressedFocus } from '../addressed-focus';
import type { Documents } from '../documents';
import { onRequest } from '../requests';
import { runInSlices } from '../slices';

/** The panel's Solve, and the edit that writes what it has found. */
export function serveSolving(connection: Connection, documents: Documents): void {
  onRequest(connection, 'fen/solve', async (address, token) => {
    const document = await documents.get(address.uri);
    const found = addressedFocus(document, address);
    if (!document || !found) return { sentences: [OUTDATED], arrows: [] };
    const task = taskAt(found.analysis, found.focus);
    if ('refusal' in task) return { sentences: [task.refusal], arrows: [] };
    return viewOfSolution(task, await runInSlices(solving(task.position, STEPS_ON_REQUEST), document.timers, token));
  });
  onRequest(connection, 'fen/writeSolution', async (params) => {
    const document = await documents.get(params.uri);
    const found = addressedFocus(document, params);
    if (!document || !found) return { refusal: OUTDATED };
    const edits = editsOfSolution(document.container, found, found.focus, params.mate);
    return 'refusal' in edits ? edits : { edits: edits.map((edit) => found.lines.toTextEdit(edit)) };
  });
}
