import { Disposable, commands, extensions, languages, workspace, type TextDocument, type Uri } from 'vscode';
import type { CheckOptions } from '../../core/document';
import { OTHER_PLUGINS_FENCES, drawArticle, figuresToDraw, type DrawnChess } from '../../core/draw';
import { styleFor } from '../settings';

const CHESS_VIEWER = 'eronnen.vscode-markdown-chess';
const CHESS_VIEWERS_FENCES = ['chess', 'pgn'];

/** Draws the preview's fences and moves at once, and again if the server then answers with other options. */
export class PreviewDiagrams implements Disposable {
  private readonly known = new Map<string, CheckOptions>();
  private lastUri: string | undefined;
  private readonly listeners = Disposable.from(
    workspace.onDidChangeConfiguration((change) => {
      if (this.known.size > 0 && change.affectsConfiguration('fen')) void refresh();
    }),
    // New diagnostics may mean that a .fenrc.json has changed.
    languages.onDidChangeDiagnostics(({ uris }) => uris.forEach((uri) => void this.verify(uri))),
  );

  constructor(private readonly ask: (uri: Uri) => Promise<CheckOptions>) {}

  get lastDrawn(): TextDocument | undefined {
    return workspace.textDocuments.find(({ uri }) => uri.toString() === this.lastUri);
  }

  draw(source: string, uri: Uri | undefined): DrawnChess {
    this.lastUri = uri?.toString();
    const drawsOthers = workspace.getConfiguration('fen', uri).get('preview.chessFences') !== false;
    const spared = [
      ...(drawsOthers ? [] : OTHER_PLUGINS_FENCES),
      ...(extensions.getExtension(CHESS_VIEWER) ? CHESS_VIEWERS_FENCES : []),
    ];
    return drawArticle(figuresToDraw(source, this.optionsOf(uri)), { style: styleFor(uri), spared });
  }

  dispose(): void {
    this.listeners.dispose();
  }

  private optionsOf(uri: Uri | undefined): CheckOptions {
    const settings = workspace.getConfiguration('fen', uri);
    const fromSettings = {
      rules: [settings.get('rules', {}), {}],
      variant: settings.get<string>('variant'),
      notation: settings.get<string>('notation'),
    };
    if (!uri) return fromSettings;
    const options = this.known.get(uri.toString()) ?? fromSettings;
    this.known.set(uri.toString(), options);
    void this.verify(uri);
    return options;
  }

  private async verify(uri: Uri): Promise<void> {
    if (!this.known.has(uri.toString())) return;
    // Without a server, the editor's own settings are the best that is known.
    const options = await this.ask(uri).catch(() => undefined);
    if (!options || JSON.stringify(options) === JSON.stringify(this.known.get(uri.toString()))) return;
    this.known.set(uri.toString(), options);
    await refresh();
  }
}

const refresh = (): Thenable<unknown> => commands.executeCommand('markdown.preview.refresh');
