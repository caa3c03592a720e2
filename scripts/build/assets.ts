import { createHash } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { buildSync } from 'esbuild';

function bundled(entry: string): string {
  const { outputFiles } = buildSync({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    write: false,
    target: 'es2022',
  });
  return outputFiles[0].text.trim();
}

/** The styles and scripts that exported pages and the plug-in carry as text. */
export function writeAssets(file: string): void {
  const pageScript = bundled('client/preview/page.ts');
  const assets = {
    diagrams: bundled('client/preview/preview.css'),
    lesson: bundled('core/publish/lesson.css'),
    games: bundled('core/publish/games.css'),
    worksheet: bundled('core/publish/worksheet.css'),
    stepper: bundled('client/preview/stepper.ts'),
    pageScript,
    pageScriptHash: createHash('sha256').update(pageScript).digest('base64'),
  };
  writeFileSync(file, `${JSON.stringify(assets, undefined, 2)}\n`);
}
