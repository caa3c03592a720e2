import { chmodSync, copyFileSync, writeFileSync } from 'node:fs';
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

const COMMAND: BuildOptions = { ...NODE, alias: { 'markdown-it': './cli/late-modules.ts' } };

const PAGE: BuildOptions = { platform: 'browser', format: 'iife', target: 'chrome122' };
const ANYWHERE: BuildOptions = { platform: 'neutral', format: 'cjs', target: 'es2022', mainFields: ['module', 'main'] };

const BUNDLES: Record<string, BuildOptions & { entry: string }> = {
  extension: { ...NODE, entry: 'client/extension.ts' },
  bundle: { ...EITHER, entry: 'client/bundle.ts' },
  webview: { ...PAGE, entry: 'client/webview/main.ts' },
  preview: { ...PAGE, entry: 'client/preview/stepper.ts' },
  notebook: { ...PAGE, format: 'esm', entry: 'client/preview/notebook.ts' },
  library: { ...ANYWHERE, entry: 'core/index.ts' },
  'markdown-it': {
    ...ANYWHERE,
    entry: 'core/markdown-it.ts',
    // `require` gives the plug-in itself, as markdown-it's users expect.
    footer: { js: 'module.exports = Object.assign(module.exports.default, module.exports);' },
  },
  cli: { ...NODE, entry: 'cli/main.ts', banner: { js: '#!/usr/bin/env node' } },
  scanning: { ...COMMAND, entry: 'cli/scanning-commands.ts' },
  commands: { ...COMMAND, entry: 'cli/other-commands.ts' },
  export: { ...COMMAND, entry: 'cli/export.ts' },
  'late-jschardet': { ...NODE, entry: 'jschardet' },
  'late-markdown-it': { ...NODE, entry: 'markdown-it' },
  'late-tinyglobby': { ...NODE, entry: 'tinyglobby' },
};

/** Returns the files that went into the bundle. */
async function buildBundle(name: string): Promise<string[]> {
  const { entry, ...options } = BUNDLES[name];
  const outfile = `dist/${name}.js`;
  const { metafile } = await build({
    ...options,
    entryPoints: [entry],
    outfile,
    bundle: true,
    minify: true,
    sourcemap: true,
    metafile: true,
    legalComments: 'none',
  });
  if (name === 'cli') chmodSync(outfile, 0o755);
  return Object.keys(metafile.inputs);
}

async function main(names: string[]): Promise<void> {
  const known = Object.keys(BUNDLES);
  const unknown = names.find((name) => !known.includes(name));
  if (unknown !== undefined) throw new Error(`There is no bundle "${unknown}". Choose from: ${known.join(', ')}.`);
  writePieces('core/draw/pieces.json');
  writeAssets('core/publish/assets.json');
  const inputs = await Promise.all((names.length ? names : known).map(buildBundle));
  writeLibraryEntry('core/index.ts', 'dist/library');
  writeLibraryEntry('core/markdown-it.ts', 'dist/markdown-it');
  writeFileSync('dist/server.js', "require('./bundle.js').runServer();\n");
  writeFileSync('dist/worker.js', "require('./scanning.js').serveTasks();\n");
  copyFileSync('docs/manual/rules.md', 'dist/rules.md');
  if (names.length === 0) writeNotices('dist/THIRD-PARTY-NOTICES.txt', inputs.flat());
}

main(process.argv.slice(2)).catch((error: Error) => {
  console.error(error.message);
  process.exitCode = 1;
});
