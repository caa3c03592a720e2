import assert from 'node:assert/strict';
import { execFileSync, execSync, spawnSync } from 'node:child_process';
import { existsSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { folderWith } from '../support/folders';
import { START, WHOLE } from '../support/positions';

/** The command line as users get it: installed outside the checkout, and set up as the docs say. */

const BAD = `${START} x KQkq - 0 1`;

const npm = (cwd: string, ...args: string[]) =>
  execFileSync('npm', [...args, '--no-audit', '--no-fund'], { cwd, stdio: 'pipe' });

const PRE_COMMIT = resolve('.tools/pre-commit/bin/pre-commit');

/** `npm run` puts its settings into the environment and this project's tools on the path, and a user has neither. */
const asInAShell = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^npm_(?!config_registry)/.test(name))),
  PATH: process.env
    .PATH!.split(delimiter)
    .filter((folder) => !folder.includes('node_modules'))
    .join(delimiter),
};

function documented(language: string): string {
  const script = new RegExp(`^\`\`\`${language}\n([^]*?)^\`\`\``, 'm').exec(
    readFileSync('docs/manual/integrations.md', 'utf8'),
  );
  return script![1];
}

function assertWorks(fen: string) {
  const { status, stdout } = spawnSync(fen, ['check', '.'], { cwd: folderWith({ 'a.fen': BAD }), encoding: 'utf8' });
  assert.match(stdout, /^a\.fen:1:45: error/);
  assert.equal(status, 1);
}

/** As an ES module, by `require`, and with its types. */
function assertImports(project: string) {
  const use = `console.log(check('${BAD}', { language: 'fen' })[0].code, explain('${WHOLE}').fields[1].title, svg('${WHOLE}').slice(0, 4));`;
  writeFileSync(join(project, 'a.mjs'), `import { check, explain, svg } from 'fen-language-support';\n${use}`);
  writeFileSync(join(project, 'a.cjs'), `const { check, explain, svg } = require('fen-language-support');\n${use}`);
  for (const file of ['a.mjs', 'a.cjs']) {
    assert.equal(
      execFileSync(process.execPath, [file], { cwd: project, encoding: 'utf8' }),
      'side/invalid White to move <svg\n',
    );
  }
  const wrongCall = `// @ts-expect-error\ncheck('', { language: 'cobol' });`;
  writeFileSync(join(project, 'a.mts'), `${readFileSync(join(project, 'a.mjs'))}\n${wrongCall}`);
  const tsc = [resolve('node_modules/typescript/bin/tsc'), '--strict', '--noEmit', '--module', 'nodenext', 'a.mts'];
  assert.equal(spawnSync(process.execPath, tsc, { cwd: project, encoding: 'utf8' }).stdout, '');
}

/** The markdown-it plug-in, in both kinds of module. */
function assertDraws(project: string) {
  npm(project, 'install', 'markdown-it@14');
  const use = `console.log(markdownIt().use(diagrams, { colors: 'blue' }).render('~~~pgn\\n1. e4\\n~~~'), styles, script);`;
  const from = "'fen-language-support/markdown-it'";
  writeFileSync(
    join(project, 'b.mjs'),
    `import markdownIt from 'markdown-it';\nimport diagrams, { script, styles } from ${from};\n${use}`,
  );
  writeFileSync(
    join(project, 'b.cjs'),
    `const markdownIt = require('markdown-it');\nconst diagrams = require(${from});\nconst { script, styles } = diagrams;\n${use}`,
  );
  for (const file of ['b.mjs', 'b.cjs']) {
    const output = execFileSync(process.execPath, [file], { cwd: project, encoding: 'utf8' });
    assert.match(output, /<svg[^]*#8ca2ad[^]*>e4<[^]*\.fen-diagrams\{[^]*addEventListener/);
  }
}

describe('the installed command line', function () {
  this.timeout(600_000);
  const prefix = folderWith({});
  const env = {
    ...process.env,
    PATH: [join(prefix, 'bin'), resolve('.tools/nvim/bin'), process.env.PATH].join(delimiter),
  };

  const packed = folderWith({});

  before(() => {
    npm('.', 'pack', '--pack-destination', packed);
    npm(packed, 'install', '--global', '--prefix', prefix, join(packed, readdirSync(packed)[0]));
  });

  it("works from npm pack's tarball", () => assertWorks(join(prefix, 'bin/fen')));

  it('holds every entry file that its manifest names', () => {
    const root = join(prefix, 'lib/node_modules/fen-language-support');
    const { main, browser, types, bin, exports } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
    const named = JSON.stringify([main, browser, types, bin, exports]).match(/dist\/[\w.-]+/g)!;
    assert.deepEqual(
      named.filter((path) => !existsSync(join(root, path))),
      [],
    );
  });

  it('is a library too', () => {
    const project = folderWith({ 'package.json': '{}' });
    npm(project, 'install', join(packed, readdirSync(packed)[0]));
    assertImports(project);
    assertDraws(project);
  });

  const fromGit = readFileSync('docs/reference/command-line.md', 'utf8').match(/^npm install .*git\+file:\S+/gm)!;

  for (const version of [10, 11, 12]) {
    it(`works from a git URL, by the manual's commands on npm ${version}`, () => {
      const [tools, globals, project] = [folderWith({}), folderWith({}), folderWith({ 'package.json': '{}' })];
      npm(tools, 'install', '--prefix', tools, `npm@${version}`);
      // npm 12 needs Node 22, which comes with code-server.
      const PATH = [join(tools, 'node_modules/.bin'), resolve('.tools/code-server/bin'), asInAShell.PATH].join(
        delimiter,
      );
      const options = {
        cwd: project,
        env: { ...asInAShell, PATH, npm_config_prefix: globals },
        encoding: 'utf8',
      } as const;
      assert.equal(parseInt(execFileSync('npm', ['--version'], options)), version);
      for (const command of fromGit)
        execSync(command.replace('file:///path/to/clone', pathToFileURL(resolve('.')).href), {
          ...options,
          stdio: 'pipe',
        });
      assertWorks(join(globals, 'bin/fen'));
      assertWorks(join(project, 'node_modules/.bin/fen'));
      assertImports(project);
    });
  }

  it('stops a commit through the hook', () => {
    const cwd = folderWith({ 'my é.fen': BAD });
    const git = (...args: string[]) =>
      spawnSync('git', ['-c', 'user.name=test', '-c', 'user.email=test@example.org', ...args], {
        cwd,
        env,
        encoding: 'utf8',
      });
    git('init');
    writeFileSync(join(cwd, '.git/hooks/pre-commit'), documented('sh'), { mode: 0o755 });
    git('add', '.');
    writeFileSync(join(cwd, 'my é.fen'), WHOLE);
    const refused = git('commit', '-m', 'Staged slip');
    assert.deepEqual([refused.status, /my é\.fen:1:45/.test(refused.stderr)], [1, true]);
    assert.equal(git('commit', '-am', 'Mended').status, 0);
  });

  it('works as both hooks of pre-commit', () => {
    const rev = execFileSync('git', ['rev-parse', 'HEAD'], { encoding: 'utf8' }).trim();
    const repos = [{ repo: resolve('.'), rev, hooks: [{ id: 'fen-fix' }, { id: 'fen-check' }] }];
    const files = { 'a.FEN': BAD, 'b.fen': WHOLE.replace(' w ', ' W ') };
    const cwd = folderWith({ ...files, '.pre-commit-config.yaml': JSON.stringify({ repos }) });
    execFileSync('git', ['init', '-q'], { cwd });
    const { status, stdout } = spawnSync(PRE_COMMIT, ['run', '--files', ...Object.keys(files)], {
      cwd,
      env: { ...asInAShell, PRE_COMMIT_HOME: folderWith({}) },
      encoding: 'utf8',
    });
    assert.match(stdout, /^fen check\.+Failed[^]*a\.FEN:1:45: error/m);
    assert.deepEqual([status, readFileSync(join(cwd, 'b.fen'), 'utf8')], [1, WHOLE]);
  });

  it('has an example for pre-commit that draws no warning', () => {
    const cwd = folderWith({ 'config.yaml': documented('yaml') });
    const env = { ...process.env, PRE_COMMIT_HOME: folderWith({}) };
    assert.equal(execFileSync(PRE_COMMIT, ['validate-config', 'config.yaml'], { cwd, env, encoding: 'utf8' }), '');
  });

  it('gives Neovim a diagnostic and a hover with a text board', () => {
    const probe = `
      vim.cmd.edit('a.fen')
      assert(vim.wait(60000, function() return #vim.diagnostic.get(0) > 0 end), 'no diagnostic')
      local params = { textDocument = { uri = vim.uri_from_bufnr(0) }, position = { line = 0, character = 0 } }
      local _, answer = next(vim.lsp.buf_request_sync(0, 'textDocument/hover', params, 60000))
      io.stdout:write(vim.json.encode({ diagnostics = vim.diagnostic.get(0), hover = answer.result.contents.value }))`;
    // The doubled space would be a hint, had the documented settings not switched that off.
    const cwd = folderWith({
      'init.lua': documented('lua'),
      'probe.lua': probe,
      'a.fen': `${BAD}\n${WHOLE.replace(' ', '  ')}\n`,
    });
    const homes = { XDG_STATE_HOME: cwd, XDG_DATA_HOME: cwd, XDG_CACHE_HOME: cwd, XDG_CONFIG_HOME: cwd };
    const output = execFileSync('nvim', ['--headless', '-u', 'init.lua', '-l', 'probe.lua'], {
      cwd,
      env: { ...env, ...homes },
      encoding: 'utf8',
    });
    const { diagnostics, hover } = JSON.parse(output);
    assert.deepEqual(
      diagnostics.map(({ code, col }: { code: string; col: number }) => [code, col]),
      [['side/invalid', 44]],
    );
    assert.match(hover, /Black rook on a8[^]*8 \[r\] n {2}b/);
  });
});
