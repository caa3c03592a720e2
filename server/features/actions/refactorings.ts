import { LSPErrorCodes, ResponseError, type Range, type WorkspaceEdit } from 'vscode-languageserver';
import { gameAt, recordAt } from '../../../core/document';
import { toBlockEdit } from '../../../core/fen';
import {
  focusAt,
  moveRefactorings,
  newDiagramAt,
  refactoringsOf,
  translationsOf,
  type MoveRefactoring,
} from '../../../core/ide';
import type { RangeEdit } from '../../../core/text';
import type { OpenDocument } from '../../open-document';
import { changing, type Offer } from './offer';

/** The refactorings of the FEN at the cursor. */
export function refactoringsOfFen(document: OpenDocument, { start }: Range): Offer[] {
  const { analysis, offset, lines } = document.blockAt(start);
  const record = recordAt(analysis, offset);
  if (!record) return [];
  return refactoringsOf(record, analysis.games).map(({ title, edits }) => {
    const textEdits = edits.map((edit) => lines.toTextEdit(toBlockEdit(record.located, edit)));
    return { title, edit: changing(document, textEdits) };
  });
}

/** Turns the first edit, which ends in an empty comment "{}", into a snippet that puts the cursor inside it. */
function intoComment({ uri, version }: OpenDocument, [{ range, newText }, ...others]: RangeEdit[]): WorkspaceEdit {
  const snippet = { kind: 'snippet', value: newText.replace('{}', '{$0}') } as const;
  return { documentChanges: [{ textDocument: { uri, version }, edits: [{ range, snippet }, ...others] }] };
}

/** The refactorings of the move at the cursor and of its game. */
export function refactoringsOfMoves(document: OpenDocument, { start }: Range, takesSnippets: boolean): Offer[] {
  const place = document.blockAt(start);
  const { analysis, text, offset } = place;
  const game = gameAt(analysis, offset);
  if (!game || recordAt(analysis, offset)) return [];
  const focus = focusAt(analysis, text, offset);
  const diagram = newDiagramAt(document, place);
  const rewrites = [
    ...(focus && 'start' in focus ? moveRefactorings(document, place, focus) : []),
    ...translationsOf(document, place, game),
  ];
  function editOf(rewrite: MoveRefactoring): WorkspaceEdit {
    const edits = rewrite.edits();
    if ('refusal' in edits) throw new ResponseError(LSPErrorCodes.RequestFailed, edits.refusal);
    return rewrite.opensComment && takesSnippets ? intoComment(document, edits) : changing(document, edits);
  }
  return [
    ...(diagram ? [{ title: 'Insert Diagram Here', edit: changing(document, [diagram]) }] : []),
    ...rewrites.map((rewrite) => ({ title: rewrite.title, edit: () => editOf(rewrite) })),
  ];
}
