import type { MarkdownIt, Token } from 'markdown-it';
import { commands, workspace, type ExtensionContext, type Uri } from 'vscode';
import { HTML_COMMENT, mayHoldDirective, readDirectives } from '../../core/document';
import { loadPreviewBundle } from '../lazy';
import { styleFor } from '../settings';

/** The variant that the last `fen-variant` comment before a token names. */
function variantAbove(tokens: readonly Token[], index: number): string | undefined {
  const comments = tokens.filter(
    ({ type, content }, at) => at < index && type === 'html_block' && mayHoldDirective(content),
  );
  const directives = comments.flatMap(({ content }) =>
    readDirectives(content, { start: 0, end: content.length }, HTML_COMMENT),
  );
  return directives.findLast(({ kind }) => kind === 'variant')?.value.text;
}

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
    const variant = variantAbove(tokens, index) ?? workspace.getConfiguration('fen', resource).get<string>('variant');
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
