import { exec, spawn } from 'node:child_process';
import { rmSync } from 'node:fs';
import { buildSync } from 'esbuild';

/** Runs the command-line, protocol and unit tests, with lint beside them. Its arguments go to mocha. */

/** The slowest first, so that neither core is left waiting at the end. */
const SUITES = ['cli', 'protocol', 'unit'];
const OUT = 'out/test';

// Bundled, the tests run quicker than under tsx, where every import is a getter and every closure is given a name.
rmSync(OUT, { recursive: true, force: true });
buildSync({
  entryPoints: SUITES.map((suite) => `test/${suite}/**/*.test.ts`),
  outdir: OUT,
  outExtension: { '.js': '.mjs' },
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'node',
  mainFields: ['module', 'main'],
  external: ['esbuild'],
  banner: { js: "const require = (await import('node:module')).createRequire(import.meta.url);" },
  sourcemap: true,
});

exec('npm run lint', (error, stdout, stderr) => {
  if (!error) return;
  console.error(`\nLint failed:\n${stdout}${stderr}`);
  process.exitCode = 1;
});

const node = ['--enable-source-maps'];
const mocha = ['node_modules/mocha/bin/mocha.js', '--parallel', '--jobs=2'];
const files = SUITES.map((suite) => `${OUT}/${suite}/**/*.test.mjs`);
spawn(process.execPath, [...node, ...mocha, ...files, ...process.argv.slice(2)], { stdio: 'inherit' }).on(
  'exit',
  (status) => {
    if (status !== 0) process.exitCode = 1;
  },
);
