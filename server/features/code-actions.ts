import {
  LSPErrorCodes,
  ResponseError,
  type CancellationToken,
  type ClientCapabilities,
  type CodeAction,
  type CodeActionParams,
  type Connection,
  type ServerCapabilities,
  type TextEdit,
} from 'vscode-languageserver';
import { firstFixes, recordAt, safeFixes, type AnalysedBlock } from '../../core/document';
import { toBlockEdit } from '../../core/fen';
import { ignoreEdits, refactoringsOf } from '../../core/ide';
import { DUPLICATE_POSITION, ruleCalled, type Problem, type Rule } from '../../core/rules';
import { OUTDATED } from '../../protocol/server';
import { toDiagnostic } from '../diagnostics';
import type { Documents } from '../documents';
import type { OpenDocument } from '../open-document';
import { bulkEdits } from './fix-all';
import { actionsOnMoves } from './move-actions';

const FIX_ALL = 'source.fixAll.fen';
const CODE_ACTION_KINDS = ['quickfix', 'refactor.rewrite', FIX_ALL];

/** A selection may span a whole file, but the menu of fixes must stay short. */
const MOST_LINES = 50;
const MOST_PROBLEMS = 20;
/** Only up to this many lines are the edits of a whole-file fix computed before the user asks for it. */
const SMALL_DOCUMENT_LINES = 200;

/** A fix of one character looks like a key, so each action ends with this command, which says that it was none. */
const END_TYPING = 'fen.endTyping';

const action = (uri: string, kind: string, title: string, edits: TextEdit[]): CodeAction => ({
  title,
  kind,
  edit: { changes: { [uri]: edits } },
  command: { title, command: END_TYPING, arguments: [uri] },
});

function ignoreActions(document: OpenDocument, analysed: AnalysedBlock, problem: Problem): CodeAction[] {
  const edits = ignoreEdits(document, analysed, problem);
  if (!edits) return [];
  return [
    ...(edits.here ? [action(document.uri, 'quickfix', `Ignore ${problem.rule.code} here`, [edits.here])] : []),
    action(document.uri, 'quickfix', `Ignore ${problem.rule.code} in this file`, [edits.inFile]),
  ];
}

/** What "Fix all of this kind" needs to compute its edits once it is chosen. */
interface FixAllData {
  uri: string;
  version: number;
  code: string;
}

function occursAgain({ blocks, duplicates }: OpenDocument, { rule }: Problem): boolean {
  if (rule !== DUPLICATE_POSITION) return (blocks.tally.countByRule.get(rule) ?? 0) > 1;
  return duplicates.size > 1 || [...duplicates.values()].flat().length > 1;
}

async function resolved(
  document: OpenDocument | undefined,
  action: CodeAction,
  token: CancellationToken,
): Promise<CodeAction> {
  const { uri, version, code } = action.data as FixAllData;
  if (document?.version !== version) throw new ResponseError(LSPErrorCodes.ContentModified, OUTDATED);
  return { ...action, edit: { changes: { [uri]: await bulkEdits(document, firstFixes([ruleCalled(code)]), token) } } };
}

function quickFixes(document: OpenDocument, { range }: CodeActionParams): CodeAction[] {
  const blocks = [...document.blocksIn(range.start.line, Math.min(range.end.line, range.start.line + MOST_LINES))];
  const found = blocks.flatMap((analysed) => {
    const [start, end] = [analysed.lines.toOffset(range.start), analysed.lines.toOffset(range.end)];
    const overlapping = document.problemsAt(analysed).filter((problem) => problem.start <= end && start <= problem.end);
    return overlapping.map((problem) => ({ analysed, problem }));
  });
  const fixesByEdits = new Map<string, CodeAction>();
  const fixAllByRule = new Map<Rule, CodeAction>();
  const ignores: CodeAction[] = [];
  for (const { analysed, problem } of found.slice(0, MOST_PROBLEMS)) {
    const diagnostics = [toDiagnostic(document.uri, problem, problem.level, analysed.lines)];
    const fixes = problem.fixes?.() ?? [];
    // Editors sort the preferred fix to the top, so no other than the first may be.
    const isFirstPreferred = fixes.length === 1 || fixes.some(({ safe }) => safe);
    for (const [index, { title, edits }] of fixes.entries()) {
      const textEdits = edits.map((edit) => analysed.lines.toTextEdit(edit));
      // Several problems may have the same fix, as after a bad paste. It is offered once.
      const key = JSON.stringify(textEdits);
      const known = fixesByEdits.get(key);
      if (known) known.diagnostics?.push(...diagnostics);
      else {
        const isPreferred = index === 0 && isFirstPreferred;
        const quickFix = action(document.uri, 'quickfix', title, textEdits);
        fixesByEdits.set(key, { ...quickFix, diagnostics: [...diagnostics], isPreferred });
      }
    }
    const canFixAll = fixes.length > 0 && !fixes[0].dropsWords && document.container.rewritable;
    if (canFixAll && !fixAllByRule.has(problem.rule) && occursAgain(document, problem)) {
      const data: FixAllData = { uri: document.uri, version: document.version, code: problem.rule.code };
      const title = `Fix all of this kind in the file (${data.code})`;
      fixAllByRule.set(problem.rule, { title, kind: 'quickfix', diagnostics, data });
    }
    ignores.push(...ignoreActions(document, analysed, problem).map((ignore) => ({ ...ignore, diagnostics })));
  }
  return [...fixesByEdits.values(), ...fixAllByRule.values(), ...ignores];
}

function refactorings(document: OpenDocument, { range }: CodeActionParams): CodeAction[] {
  const { analysis, offset, lines } = document.blockAt(range.start);
  const record = recordAt(analysis, offset);
  if (!record) return [];
  return refactoringsOf(record, analysis.games).map(({ title, edits }) => {
    const textEdits = edits.map((edit) => lines.toTextEdit(toBlockEdit(record.located, edit)));
    return action(document.uri, 'refactor.rewrite', title, textEdits);
  });
}

interface Abilities {
  canResolve?: boolean;
  takesSnippets?: boolean;
}

async function actionsFor(
  document: OpenDocument,
  params: CodeActionParams,
  { canResolve, takesSnippets }: Abilities,
  token: CancellationToken,
): Promise<CodeAction[]> {
  const { only } = params.context;
  const isWanted = (kind: string): boolean => !only || only.some((wanted) => `${kind}.`.startsWith(`${wanted}.`));
  const isSmall = document.blocks.lines.length <= SMALL_DOCUMENT_LINES;
  const actions: CodeAction[] = [];
  for (const fix of isWanted('quickfix') ? quickFixes(document, params) : []) {
    if (fix.edit || canResolve) actions.push(fix);
    else if (isSmall) actions.push(await resolved(document, fix, token));
  }
  if (isWanted('refactor.rewrite'))
    actions.push(...refactorings(document, params), ...actionsOnMoves(document, params, takesSnippets));
  const wantsFixAll = only ? isWanted(FIX_ALL) : isSmall;
  const edits = wantsFixAll ? await bulkEdits(document, safeFixes(document.levels), token) : [];
  return edits.length
    ? [...actions, action(document.uri, FIX_ALL, 'Fix every FEN slip that needs no guess', edits)]
    : actions;
}

/** A client that takes no code actions gets commands, which ask it to apply their edits. */
function serveAsCommands(connection: Connection, documents: Documents): ServerCapabilities {
  const command = 'fen.applyEdit';
  connection.onCodeAction(async (params, token) => {
    const document = await documents.get(params.textDocument.uri);
    if (!document) return [];
    const { uri, version } = document;
    const actions = await actionsFor(document, params, {}, token);
    return actions.map(({ title, edit }) => ({ title, command, arguments: [{ uri, version, edit }] }));
  });
  connection.onExecuteCommand(async ({ arguments: [{ uri, version, edit } = {}] = [] }) => {
    const document = await documents.get(uri);
    if (!document || document.version !== version) throw new ResponseError(LSPErrorCodes.ContentModified, OUTDATED);
    await connection.workspace.applyEdit({ edit });
    documents.endTyping(uri);
  });
  return { codeActionProvider: true, executeCommandProvider: { commands: [command] } };
}

export function serveCodeActions(
  connection: Connection,
  documents: Documents,
  capabilities: ClientCapabilities,
): ServerCapabilities {
  const { codeActionLiteralSupport, resolveSupport } = capabilities.textDocument?.codeAction ?? {};
  if (!codeActionLiteralSupport) return serveAsCommands(connection, documents);
  const canResolve = resolveSupport?.properties.includes('edit') === true;
  const takesSnippets = capabilities.workspace?.workspaceEdit?.snippetEditSupport;
  connection.onCodeActionResolve(async (action, token) =>
    action.data && !action.edit
      ? resolved(await documents.get((action.data as FixAllData).uri), action, token)
      : action,
  );
  connection.onCodeAction(async (params, token) => {
    const document = await documents.get(params.textDocument.uri);
    return document ? actionsFor(document, params, { canResolve, takesSnippets }, token) : [];
  });
  connection.onExecuteCommand(({ arguments: [uri] = [] }) => documents.endTyping(uri));
  return {
    codeActionProvider: { codeActionKinds: CODE_ACTION_KINDS, resolveProvider: true },
    executeCommandProvider: { commands: [END_TYPING] },
  };
}
