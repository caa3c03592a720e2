import {
  CodeActionTriggerKind,
  type CodeAction,
  type CodeActionParams,
  type WorkspaceEdit,
} from 'vscode-languageserver';
import { gameAt, recordAt } from '../../core/document';
import { focusAt, moveRefactorings, newDiagramAt, translationsOf } from '../../core/ide';
import type { RangeEdit } from '../../core/text';
import type { OpenDocument } from '../open-document';

/** Leaves the cursor between the braces that the first edit ends in. */
function intoComment({ uri, version }: OpenDocument, [{ range, newText }, ...others]: RangeEdit[]): WorkspaceEdit {
  const snippet = { kind: 'snippet', value: newText.replace('{}', '{$0}') } as const;
  return { documentChanges: [{ textDocument: { uri, version }, edits: [{ range, snippet }, ...others] }] };
}

/** They would bury a quick fix, and light the bulb on every move, so they come only on request. */
export function actionsOnMoves(
  document: OpenDocument,
  { range, context }: CodeActionParams,
  takesSnippets = false,
): CodeAction[] {
  const isAsked = context.triggerKind !== CodeActionTriggerKind.Automatic;
  if (!isAsked || (!context.only && context.diagnostics.length > 0)) return [];
  const place = document.blockAt(range.start);
  const { analysis, text, offset, lines } = place;
  const game = gameAt(analysis, offset);
  if (!game || recordAt(analysis, offset)) return [];
  const focus = focusAt(analysis, text, offset);
  const diagram = newDiagramAt(document, place);
  const rewrites: { title: string; edits: RangeEdit[]; opensComment?: boolean }[] = [
    ...(diagram ? [{ title: 'Insert Diagram Here', edits: [diagram] }] : []),
    ...(focus && 'start' in focus ? moveRefactorings(place, focus) : []),
    ...translationsOf(document, place, game).map(({ title, edits }) => ({
      title,
      edits: edits.map((edit) => lines.toTextEdit(edit)),
    })),
  ];
  return rewrites.map(({ title, edits, opensComment }) => ({
    title,
    kind: 'refactor.rewrite',
    edit: opensComment && takesSnippets ? intoComment(document, edits) : { changes: { [document.uri]: edits } },
  }));
}
