import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { slug } from 'github-slugger';
import MarkdownIt from 'markdown-it';
import { CLI, fen } from '../support/cli';
import { folderWith } from '../support/folders';

const PAGES = [
  'README.md',
  ...readdirSync('docs', { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.md'))
    .map((name) => join('docs', name)),
];

const tokensOf = (page: string) => new MarkdownIt().parse(readFileSync(page, 'utf8'), {});

/** A folder in which this package is installed. */
function project(): string {
  const folder = folderWith({});
  mkdirSync(join(folder, 'node_modules'));
  symlinkSync(resolve('.'), join(folder, 'node_modules/fen-language-support'));
  symlinkSync(resolve('node_modules/markdown-it'), join(folder, 'node_modules/markdown-it'));
  return folder;
}

/** The commands of a console fence, each followed by what it prints. */
function session(folder: string, fence: string): string {
  const commands = fence.split('\n').filter((line) => line.startsWith('$ '));
  const script = (line: string) => `fen() { node "${CLI}" "$@"; }; ${line.slice(2)} 2>&1`;
  const options = { cwd: folder, encoding: 'utf8', env: { ...process.env, FORCE_COLOR: '0' } } as const;
  return commands.map((line) => `${line}\n${spawnSync('sh', ['-c', script(line)], options).stdout}`).join('');
}

describe('the manual', () => {
  for (const page of PAGES.filter((name) => readFileSync(name, 'utf8').includes('```console'))) {
    it(`shows what its commands print, in ${page}`, () => {
      const [folder, tokens] = [project(), tokensOf(page)];
      for (const [index, { type, info, content }] of tokens.entries()) {
        if (type !== 'fence') continue;
        // A fence is saved as the file that the paragraph above it names.
        const name = /`([\w.]*\.\w+)`[^`]*:$/.exec(tokens[index - 2].content)?.[1];
        if (info === 'console') assert.equal(session(folder, content), content);
        else if (name) writeFileSync(join(folder, name), content);
      }
    });
  }

  it('has no faulty position but those that it silences', () =>
    assert.equal(fen('.', ['check', '--format=json', ...PAGES, 'CHANGELOG.md']).stdout, '[]\n'));

  it('has no link that leads nowhere', () => {
    const anchorsOf = (page: string) =>
      tokensOf(page).flatMap((token, index, all) =>
        token.type === 'heading_open' ? slug(all[index + 1].content) : [],
      );
    const broken = PAGES.flatMap((page) =>
      tokensOf(page)
        .flatMap(({ children }) => children ?? [])
        .flatMap((token) => token.attrGet('href') ?? token.attrGet('src') ?? [])
        .map(String)
        .filter((address) => {
          const [path, anchor] = address.split('#');
          const target = path ? join(dirname(page), path) : page;
          return (
            !address.startsWith('https:') && (!existsSync(target) || (anchor && !anchorsOf(target).includes(anchor)))
          );
        })
        .map((address) => `${page}: ${address}`),
    );
    assert.deepEqual(broken, []);
  });
});
