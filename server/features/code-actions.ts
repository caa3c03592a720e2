import {
  CodeActionTriggerKind,
  LSPErrorCodes,
  ResponseError,
  type CancellationToken,
  type ClientCapabilities,
  type CodeAction,
  type CodeActionParams,
  type Command,
  type Connection,
  type Range,
  type ServerCapabilities,
  type WorkspaceEdit,
} from 'vscode-languageserver';
import { safeFixes } from '../../core/document';
import { OUTDATED } from '../../protocol/server';
import type { Documents } from '../documents';
import type { OpenDocument } from '../open-document';
import { changing, type Offer } from './actions/offer';
import { quickFixes } from './actions/quick-fixes';
import { refactoringsOfFen, refactoringsOfMoves } from './actions/refactorings';
import { bulkEdits } from './fix-all';

const FIX_ALL = 'source.fixAll.fen';
const KINDS = ['quickfix', 'refactor.rewrite', FIX_ALL] as const;
type ActionKind = (typeof KINDS)[number];

/** Only up to this many lines is the fix of a whole file offered before the user asks for it. */
const SMALL_DOCUMENT_LINES = 200;

/** A fix of one character looks like typing, so each action ends with this command, which says that it was not. */
const END_TYPING = 'fen.endTyping';
/** A client that cannot resolve an action runs this command, and the server then sends it the edit. */
const APPLY_EDIT = 'fen.applyEdit';

/** One request for the offers of one kind, at a range in one version of a document. */
interface Menu {
  uri: string;
  version: number;
  range: Range;
  kind: ActionKind;
  /**
   * Whether the refactorings of moves are included. They would bury a quick fix, and light the bulb on every move, so
   * they are offered only when the user asks.
   */
  hasMoves: boolean;
}

/** Names an offer, so that it can be worked out again once it is chosen. */
type OfferAddress = Menu & { index: number; title: string };

function menusFor({ uri, version, blocks }: OpenDocument, { range, context }: CodeActionParams): Menu[] {
  const { only, triggerKind, diagnostics } = context;
  const isSmall = blocks.lines.length <= SMALL_DOCUMENT_LINES;
  const isWanted = (kind: ActionKind): boolean =>
    only ? only.some((wanted) => `${kind}.`.startsWith(`${wanted}.`)) : kind !== FIX_ALL || isSmall;
  const hasMoves = triggerKind !== CodeActionTriggerKind.Automatic && (only !== undefined || diagnostics.length === 0);
  return KINDS.filter(isWanted).map((kind) => ({ uri, version, range, kind, hasMoves }));
}

export function serveCodeActions(
  connection: Connection,
  documents: Documents,
  capabilities: ClientCapabilities,
): ServerCapabilities {
  const { codeActionLiteralSupport, resolveSupport } = capabilities.textDocument?.codeAction ?? {};
  const canResolve = resolveSupport?.properties.includes('edit') === true;
  const takesSnippets = capabilities.workspace?.workspaceEdit?.snippetEditSupport === true;

  async function offersOn(document: OpenDocument, menu: Menu, token: CancellationToken): Promise<Offer[]> {
    const { kind, range, hasMoves } = menu;
    if (kind === 'quickfix') return quickFixes(documents, document, range);
    if (kind === 'refactor.rewrite')
      return [
        ...refactoringsOfFen(document, range),
        ...(hasMoves ? refactoringsOfMoves(document, range, takesSnippets) : []),
      ];
    const edits = await bulkEdits(document, safeFixes(document.levels), token);
    return edits.length > 0
      ? [{ title: 'Fix every FEN slip that needs no guess', edit: changing(document, edits) }]
      : [];
  }

  /** Gives the edit of an offer that has been chosen, or performs an offer that has none. */
  async function carryOut(choice: OfferAddress, token: CancellationToken): Promise<WorkspaceEdit | undefined> {
    const document = await documents.get(choice.uri, choice.range.start);
    const offer = document?.version === choice.version && (await offersOn(document, choice, token)).at(choice.index);
    if (!offer || offer.title !== choice.title) throw new ResponseError(LSPErrorCodes.ContentModified, OUTDATED);
    await offer.perform?.();
    return typeof offer.edit === 'function' ? offer.edit(token) : offer.edit;
  }

  function toAction({ edit, perform, ...shown }: Offer, choice: OfferAddress): CodeAction | Command {
    const applying = { title: shown.title, command: APPLY_EDIT, arguments: [choice] };
    if (!codeActionLiteralSupport) return applying;
    const action = {
      ...shown,
      kind: choice.kind,
      command: { ...applying, command: END_TYPING, arguments: [choice.uri] },
    };
    if (typeof edit === 'object') return { ...action, edit };
    return canResolve && !perform ? { ...action, data: choice } : { ...action, command: applying };
  }

  connection.onCodeAction(async (params, token) => {
    const document = await documents.get(params.textDocument.uri, params.range.start);
    if (!document) return [];
    const actions: (CodeAction | Command)[] = [];
    for (const menu of menusFor(document, params)) {
      const offers = await offersOn(document, menu, token);
      actions.push(...offers.map((offer, index) => toAction(offer, { ...menu, index, title: offer.title })));
    }
    return actions;
  });
  connection.onCodeActionResolve(async (action, token) =>
    action.data ? { ...action, edit: await carryOut(action.data, token) } : action,
  );
  connection.onExecuteCommand(async ({ command, arguments: [argument] = [] }, token) => {
    const edit = command === APPLY_EDIT ? await carryOut(argument, token) : undefined;
    if (edit) await connection.workspace.applyEdit({ edit });
    documents.endTyping(command === APPLY_EDIT ? argument.uri : argument);
  });
  return {
    codeActionProvider: codeActionLiteralSupport ? { codeActionKinds: [...KINDS], resolveProvider: true } : true,
    executeCommandProvider: { commands: [END_TYPING, APPLY_EDIT] },
  };
}
