import { copyFileSync, rmSync, writeFileSync } from 'node:fs';
import { build, type BuildOptions } from 'esbuild';
import { writeAssets } from './build/assets';
import { writeLibraryEntry } from './build/library';
import { writeNotices } from './build/notices';
import { writePieces } from './build/pieces';

const NODE: BuildOptions = {
  platform: 'node',
  format: 'cjs',
  target: 'node20',
  // Some libraries' `main` is a UMD file whose imports no bundler can follow.
  mainFields: ['module', 'main'],
  external: ['vscode'],
  // ES modules pass it to `createRequire`, which takes a path as well.
  define: { 'import.meta.url': '__filename' },
};

/** One bundle holds the hosts for Node and for the browser, which halves the package. */
const EITHER: BuildOptions = {
  ...NODE,
  conditions: ['browser', 'module'],
  // yaml's entry for Node loads `process`, which a browser lacks.
  alias: { yaml: './node_modules/yaml/browser/index.js' },
};

/** Reading code takes longer than checking a small file, so esbuild splits off whatever is imported with `import()`. */
const COMMAND_LINE: BuildOptions = {
  ...NODE,
  format: 'esm',
  splitting: true,
  entryPoints: { main: 'cli/main.ts', worker: 'cli/threads/worker.ts' },
  outdir: 'dist/cli',
  outExtension: { '.js': '.mjs' },
  define: {},
  // Libraries in CommonJS call `require` for Node's own modules.
  banner: {
    js: "import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);",
  },
};

const PAGE: BuildOptions = { platform: 'browser', format: 'iife', target: 'chrome122' };
const ANYWHERE: BuildOptions = { platform: 'neutral', format: 'cjs', target: 'es2022', mainFields: ['module', 'main'] };

const oneFile = (name: string, entry: string, options: BuildOptions): BuildOptions => ({
  ...options,
  entryPoints: [entry],
  outfile: `dist/${name}.js`,
});

/** Each runs in a place of its own, such as the extension host, a web page or someone else's program. */
const BUNDLES: BuildOptions[] = [
  COMMAND_LINE,
  oneFile('extension', 'client/extension.ts', NODE),
  oneFile('bundle', 'client/bundle.ts', EITHER),
  oneFile('webview', 'client/webview/main.ts', { ...PAGE, loader: { '.ttf': 'file' }, assetNames: '[name]' }),
  oneFile('preview', 'client/preview/stepper.ts', PAGE),
  oneFile('notebook', 'client/preview/notebook.ts', { ...PAGE, format: 'esm' }),
  oneFile('library', 'core/index.ts', ANYWHERE),
  oneFile('markdown-it', 'core/markdown-it.ts', {
    ...ANYWHERE,
    // `require` gives the plug-in itself, as markdown-it's users expect.
    footer: { js: 'module.exports = Object.assign(module.exports.default, module.exports);' },
  }),
];

/** Returns the files that went into the bundle. */
async function buildBundle(options: BuildOptions): Promise<string[]> {
  const common = { bundle: true, minify: true, sourcemap: true, metafile: true, legalComments: 'none' } as const;
  const { metafile } = await build({ ...options, ...common });
  return Object.keys(metafile.inputs);
}

async function main(): Promise<void> {
  rmSync('dist', { recursive: true, force: true });
  writePieces('core/draw/pieces.json');
  writeAssets('core/publish/assets.json');
  const inputs = await Promise.all(BUNDLES.map(buildBundle));
  writeLibraryEntry('core/index.ts', 'dist/library');
  writeLibraryEntry('core/markdown-it.ts', 'dist/markdown-it');
  writeFileSync('dist/server.js', "require('./bundle.js').runServer();\n");
  writeFileSync('dist/cli.js', "#!/usr/bin/env node\nimport('./cli/main.mjs');\n", { mode: 0o755 });
  copyFileSync('docs/reference/rules.md', 'dist/rules.md');
  writeNotices('dist/THIRD-PARTY-NOTICES.txt', inputs.flat());
}

main().catch((error: Error) => {
  console.error(error.message);
  process.exitCode = 1;
});
