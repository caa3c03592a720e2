import { commands, window, workspace, type WebviewPanel } from 'vscode';
import { PANEL_TYPE } from '../contract';

/**
 * Locks the panel's editor group, so that files do not open over the board. Only the active group can be locked, so
 * this waits for that. A default for `autoLockGroups` in the manifest would replace VS Code's own.
 */
export function lockOnceActive(panel: WebviewPanel): void {
  const listener = panel.onDidChangeViewState(() => {
    if (!panel.active) return;
    listener.dispose();
    const choices = workspace.getConfiguration('workbench.editor').get<Record<string, boolean>>('autoLockGroups');
    const isAlone = window.tabGroups.all.find(({ viewColumn }) => viewColumn === panel.viewColumn)?.tabs.length === 1;
    if (isAlone && choices?.[`mainThreadWebview-${PANEL_TYPE}`] !== false)
      void commands.executeCommand('workbench.action.lockEditorGroup');
  });
}
