import { opposite } from 'chessops/util';
import { TabInputWebview, window, type ExtensionContext, type TextDocument } from 'vscode';
import { bottomSide } from '../core/draw';
import { pastedDiagram } from '../core/ide';
import { quote } from '../core/text';
import type { PanelAction } from '../protocol/page';
import type { BoardParams } from '../protocol/server';
import { WorkspaceCheck } from './commands/check-workspace';
import { goTo, insertDiagram, insertFenComment, newGameFromPosition } from './commands/game';
import { insertPosition } from './commands/insert-position';
import { explainRule, pageOfRule } from './commands/rules';
import { openSample } from './commands/samples';
import { copyDiagram, copyFen, openInLichess, refuse, savePng, saveSvg, type ShownPosition } from './commands/share';
import type { Client, Platform } from './contract';
import { isOwnLanguage } from './documents';
import { Server } from './language/server';
import { BoardPanel } from './panel/panel';
import { cursorOf, type Place } from './panel/subject';
import { PreviewDiagrams } from './preview/diagrams';
import { styleFor } from './settings';

const NO_POSITION = 'There is no chess position here. Put the cursor on a FEN or on a move of a game.';

type Action = (place: Place | undefined) => Promise<void>;

export function createClient(context: ExtensionContext, platform: Platform): Client {
  const server = new Server(context, platform);
  const panel: BoardPanel = new BoardPanel(context.extensionUri, server, (action) => actions[action](panel.place));
  const workspaceCheck = new WorkspaceCheck(server);
  const preview = new PreviewDiagrams((uri) => server.request('fen/options', { uri: uri.toString() }));
  context.subscriptions.push(server, panel, workspaceCheck, preview);

  /** Commands act on what the user is looking at: the panel if it is active, or else the cursor. */
  const currentPlace = (): Place | undefined =>
    window.activeTextEditor && !panel.isActive ? cursorOf(window.activeTextEditor) : panel.place;

  /** No editor is active while a preview or the walkthrough has the focus. */
  function documentInView(): TextDocument | undefined {
    if (window.activeTextEditor || panel.isActive) return currentPlace()?.document;
    const visible = window.visibleTextEditors.map(({ document }) => document).find(isOwnLanguage);
    return window.tabGroups.activeTabGroup.activeTab?.input instanceof TabInputWebview
      ? (preview.lastDrawn ?? visible)
      : visible;
  }

  const withPosition =
    (act: (shown: ShownPosition) => Promise<void>): Action =>
    async (place) => {
      const answer = place && (await server.boardAt(place));
      if (!place || !answer) return void window.showInformationMessage(NO_POSITION);
      if ('reason' in answer) return refuse(answer.reason);
      const { game, view } = answer;
      if (game?.failedMove !== undefined)
        return refuse(`${quote(game.failedMove)} cannot be played, so there is no position after it.`);
      const style = styleFor(place.document.uri);
      const usual = view.orientation ?? bottomSide(style, view.picture.turn);
      await act({
        document: place.document,
        answer,
        style: { ...style, orientation: panel.isFlipped ? opposite(usual) : usual },
      });
    };

  const actions: Record<PanelAction, Action> = {
    insertPosition: (place) => insertPosition(server, panel, place),
    copyFen: withPosition(copyFen),
    copyDiagram: withPosition(copyDiagram),
    saveSvg: withPosition(saveSvg),
    savePng: withPosition((shown) => savePng(shown, (svgUri) => panel.rasterise(svgUri))),
    openInLichess: withPosition(openInLichess),
  };
  const here = (action: Action) => (): Promise<void> => action(currentPlace());

  return {
    commands: {
      insertPosition: here(actions.insertPosition),
      copyFen: here(actions.copyFen),
      copyDiagram: here(actions.copyDiagram),
      saveSvg: here(actions.saveSvg),
      savePng: here(actions.savePng),
      openInLichess: here(actions.openInLichess),
      insertFenComment: here(withPosition((shown) => insertFenComment(shown, platform))),
      insertDiagram: () => insertDiagram(server, window.activeTextEditor),
      newGameFromPosition: here(withPosition(newGameFromPosition)),
      // Imported late, so that the export's parsers are set up only when they are needed.
      export: async () => (await import('./commands/export')).exportDocument(server, documentInView()),
      explainRule,
      goTo: (place) => goTo(place as BoardParams),
      openSample: (name) => openSample(context.extensionUri, panel, name),
      showBoard: () => panel.show(currentPlace()),
      focusBoard: () => panel.focus(),
      undo: () => panel.take('undo'),
      redo: () => panel.take('redo'),
      save: () => panel.take('save'),
      checkWorkspace: () => workspaceCheck.run(),
    },
    check: (document, lastEdit) => server.check(document, lastEdit),
    hoverInSource: (document, position, token) => server.hover(document, position, token),
    pageOfRule,
    pastedDiagram,
    preview,
    restorePanel: (restored, saved) => panel.restore(restored, saved),
    stop: () => server.stop(),
  };
}
