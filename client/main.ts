import { window, type ExtensionContext } from 'vscode';
import type { Color } from 'chessops/types';
import type { PanelAction } from '../core/board/messages';
import { checkWorkspace } from './commands/check-workspace';
import { insertFenComment, newGameFromPosition } from './commands/game';
import { insertPosition } from './commands/insert-position';
import { copyDiagram, copyFen, openInLichess, savePng, saveSvg, type Shown } from './commands/share';
import type { Client } from './contract';
import { Server } from './language/server';
import { BoardPanel } from './panel/panel';
import { cursorOf, type Place } from './panel/subject';
import { styleFor } from './settings';

const NO_POSITION = 'There is no chess position here. Put the cursor on a FEN or on a move of a game.';

export function createClient(context: ExtensionContext): Client {
  const server = new Server(context);
  const panel = new BoardPanel(context.extensionUri, server, (action, bottom) => actions[action](bottom));
  context.subscriptions.push(server, panel);

  /** Commands act on what the user is looking at: the panel if it is active, or else the cursor. */
  const currentPlace = (): Place | undefined =>
    window.activeTextEditor && !panel.isActive ? cursorOf(window.activeTextEditor) : panel.place;

  /** `bottom` is given by the panel's own buttons, since its board may be flipped. */
  const withPosition =
    (act: (shown: Shown) => Promise<void>) =>
    async (bottom?: Color): Promise<void> => {
      const place = bottom ? panel.place : currentPlace();
      const answer = place && (await server.boardAt(place));
      if (!place || !answer) return void window.showInformationMessage(NO_POSITION);
      const style = styleFor(place.document.uri);
      const orientation = bottom ?? answer.view.orientation ?? style.orientation;
      await act({ document: place.document, answer, style: { ...style, orientation } });
    };

  const actions: Record<PanelAction, (bottom?: Color) => Promise<void>> = {
    insertPosition: async () => panel.show(cursorOf(await insertPosition(currentPlace()))),
    copyFen: withPosition(copyFen),
    copyDiagram: withPosition(copyDiagram),
    saveSvg: withPosition(saveSvg),
    savePng: withPosition((shown) => savePng(shown, (svgUri) => panel.rasterise(svgUri))),
    openInLichess: withPosition(openInLichess),
  };

  return {
    commands: {
      ...actions,
      showBoard: () => panel.show(currentPlace()),
      focusBoard: () => panel.focus(),
      undo: () => panel.runInEditor('undo'),
      redo: () => panel.runInEditor('redo'),
      insertFenComment: withPosition(insertFenComment),
      newGameFromPosition: withPosition(newGameFromPosition),
      checkWorkspace: () => checkWorkspace(server),
    },
    check: (document) => server.check(document),
    hoverInSource: (document, position, token) => server.hover(document, position, token),
    restorePanel: (restored, saved) => panel.restore(restored, saved),
    stop: () => server.stop(),
  };
}
