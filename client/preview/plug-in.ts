import type { MarkdownIt } from 'markdown-it';
import { commands, workspace, type ExtensionContext, type Uri } from 'vscode';
import { loadPreviewBundle } from '../lazy';
import { styleFor } from '../settings';

/** Draws `fen` fences in the built-in preview, and leaves all others to whoever drew them before. */
export function addFenFences(markdown: MarkdownIt, context: ExtensionContext): MarkdownIt {
  const { rules } = markdown.renderer;
  const drawOther = rules.fence;
  let hasDrawn = false;
  rules.fence = (tokens, index, options, environment, renderer) => {
    const token = tokens[index];
    if (!/^\s*fen(?:[\s{]|$)/i.test(token.info)) return drawOther(tokens, index, options, environment, renderer);
    hasDrawn = true;
    const resource = (environment as { currentDocument?: Uri } | undefined)?.currentDocument;
    const variant = workspace.getConfiguration('fen', resource).get<string>('variant');
    const figures = loadPreviewBundle().renderFence(token.content, styleFor(resource), variant);
    // The preview scrolls with the editor by these two attributes.
    return `<div class="fen-diagrams code-line" data-line="${token.map?.[0] ?? 0}">${figures}</div>\n`;
  };
  context.subscriptions.push(
    workspace.onDidChangeConfiguration((change) => {
      if (hasDrawn && change.affectsConfiguration('fen')) void commands.executeCommand('markdown.preview.refresh');
    }),
  );
  return markdown;
}
