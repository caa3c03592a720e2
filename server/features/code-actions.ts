import type { CodeAction, CodeActionParams, Connection, TextEdit } from 'vscode-languageserver';
import { recordAt, type Place } from '../../core/document';
import { toBlockEdit } from '../../core/fen';
import { ignoreEdits, refactoringsOf } from '../../core/ide';
import type { Problem } from '../../core/rules';
import { toDiagnostic } from '../diagnostics';
import type { Documents } from '../documents';
import type { OpenDocument } from '../open-document';
import { fixAllEdits } from './fix-all';

const FIX_ALL = 'source.fixAll.fen';
export const CODE_ACTION_KINDS = ['quickfix', 'refactor.rewrite', FIX_ALL];

/** A selection may span a whole file; a menu cannot. */
const MOST_LINES = 50;
const MOST_PROBLEMS = 20;
/** Unless fix-all is asked for by name, it is worked out only for a document of up to this many lines. */
const SMALL_DOCUMENT_LINES = 200;

const action = (uri: string, kind: string, title: string, edits: TextEdit[]): CodeAction => ({
  title,
  kind,
  edit: { changes: { [uri]: edits } },
});

function ignoreActions(document: OpenDocument, place: Place, problem: Problem): CodeAction[] {
  const edits = ignoreEdits(document, place, problem);
  if (!edits) return [];
  return [
    action(document.uri, 'quickfix', `Ignore ${problem.rule.code} here`, [edits.here]),
    action(document.uri, 'quickfix', `Ignore ${problem.rule.code} in this file`, [edits.inFile]),
  ];
}

function quickFixes(document: OpenDocument, { range }: CodeActionParams): CodeAction[] {
  const places = [...document.placesIn(range.start.line, Math.min(range.end.line, range.start.line + MOST_LINES))];
  const found = places.flatMap((place) => {
    const [start, end] = [place.lines.toOffset(range.start), place.lines.toOffset(range.end)];
    const overlapping = place.analysis.problems.filter((problem) => problem.start <= end && start <= problem.end);
    return document.shown(overlapping).map((problem) => ({ place, problem }));
  });
  const repairs: CodeAction[] = [];
  const ignores: CodeAction[] = [];
  for (const { place, problem } of found.slice(0, MOST_PROBLEMS)) {
    const diagnostics = [toDiagnostic(document.uri, problem, problem.level, place.lines)];
    const fixes = problem.fixes?.() ?? [];
    for (const { title, edits, safe } of fixes) {
      const textEdits = edits.map((edit) => place.lines.toTextEdit(edit));
      repairs.push({
        ...action(document.uri, 'quickfix', title, textEdits),
        diagnostics,
        isPreferred: safe === true || fixes.length === 1,
      });
    }
    ignores.push(...ignoreActions(document, place, problem).map((ignore) => ({ ...ignore, diagnostics })));
  }
  return [...repairs, ...ignores];
}

function refactorings(document: OpenDocument, { range }: CodeActionParams): CodeAction[] {
  const { analysis, offset, lines } = document.placeAt(range.start);
  const record = recordAt(analysis, offset);
  if (!record) return [];
  return refactoringsOf(record, analysis.games).map(({ title, edits }) =>
    action(
      document.uri,
      'refactor.rewrite',
      title,
      edits.map((edit) => lines.toTextEdit(toBlockEdit(record.located, edit))),
    ),
  );
}

export function serveCodeActions(connection: Connection, documents: Documents): void {
  connection.onCodeAction(async (params, token) => {
    const document = await documents.get(params.textDocument.uri);
    if (!document) return [];
    const { only } = params.context;
    const isWanted = (kind: string): boolean => !only || only.some((wanted) => `${kind}.`.startsWith(`${wanted}.`));
    const actions = [
      ...(isWanted('quickfix') ? quickFixes(document, params) : []),
      ...(isWanted('refactor.rewrite') ? refactorings(document, params) : []),
    ];
    const wantsFixAll = only ? isWanted(FIX_ALL) : document.blocks.lines.length <= SMALL_DOCUMENT_LINES;
    const edits = wantsFixAll ? await fixAllEdits(document, token) : [];
    return edits.length
      ? [...actions, action(document.uri, FIX_ALL, 'Fix every FEN slip that needs no guess', edits)]
      : actions;
  });
}
