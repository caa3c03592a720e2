import type { MarkdownIt } from 'markdown-it';
import { DEFAULT_STYLE, diagramsIn, drawFences } from '../../core/draw';
import { diagrams as styles } from '../../core/publish/assets.json';

/** Draws the diagrams of notebooks' Markdown cells. It runs in the notebook's page, where no settings reach. */

interface RendererContext {
  getRenderer(id: string): Promise<{ extendMarkdownIt(extend: (markdown: MarkdownIt) => void): void } | undefined>;
}

/** VS Code copies each template of the class `markdown-style` into every cell's shadow root. */
function addStyles(): void {
  const template = document.createElement('template');
  template.className = 'markdown-style';
  template.content.append(Object.assign(document.createElement('style'), { textContent: styles }));
  document.head.append(template);
}

export async function activate(context: RendererContext): Promise<void> {
  const renderer = await context.getRenderer('vscode.markdown-it-renderer');
  addStyles();
  renderer?.extendMarkdownIt((markdown) =>
    drawFences(markdown, (source) => diagramsIn(source, { rules: [] }, { style: DEFAULT_STYLE, asImages: true })),
  );
}
