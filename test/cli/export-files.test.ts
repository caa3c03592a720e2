import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import {
  appendFileSync,
  chmodSync,
  cpSync,
  lstatSync,
  readFileSync,
  readdirSync,
  realpathSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { CLI, SAVED_AS, fen } from '../support/cli';
import { folderWith } from '../support/folders';
import { fence } from '../support/positions';

const lessonWith = (rank: string) => `# Mate\n\n${fence('fen', `7k/8/6K1/8/8/8/8/${rank} w - - 0 1`)}`;
const [LESSON, CHANGED] = [lessonWith('R7'), lessonWith('1R6')];
const PNG = readFileSync('images/icon.png');

const exportTo = (folder: string, form: string, out: string, ...flags: string[]) =>
  fen(folder, ['export', 'a.md', '--to', form, '--out', out, ...flags]);

/** Every file below a folder, with what it holds. */
const contentsOf = (folder: string) =>
  new Map(
    readdirSync(folder, { recursive: true, encoding: 'utf8' })
      .filter((path) => statSync(join(folder, path)).isFile())
      .map((path) => [path, readFileSync(join(folder, path), 'latin1')]),
  );

/** A script that makes the process signal itself once half of the exported file is written. */
const killerWith = (signal: string) => `
  const fs = require('node:fs');
  const { writeSync } = fs;
  fs.writeSync = (file, bytes, at) => {
    if (!Buffer.from(bytes).includes('Exported by')) return writeSync(file, bytes, at);
    fs.writeSync = writeSync;
    const length = writeSync(file, bytes, 0, bytes.length >> 1);
    process.kill(process.pid, '${signal}');
    return length;
  };`;

describe('fen export --out', () => {
  const BOARD = '![White to move.](b-diagrams/board-0l7yec41echpnr.svg)\n';
  const OWN_WORK: [what: string, form: string, name: string, content: string | Buffer][] = [
    ['a lesson', 'html', 'b.md', LESSON],
    ['a lesson without boards', 'markdown', 'b.md', '# Notes\n'],
    ['a lesson in UTF-16', 'markdown', 'b.md', SAVED_AS['UTF-16 LE'](LESSON)],
    ["notes that show another copy's board", 'markdown', 'c.md', BOARD],
    ['a copy that has been given a fence', 'markdown', 'b.md', BOARD + LESSON],
    ['a collection', 'worksheet', 'b.pgn', '1. e4 *\n'],
    ['an image', 'html', 'b.png', PNG],
    ['a page written by hand', 'html', 'b.html', '<!doctype html>\n<p>Made with FEN Language Support'],
  ];
  for (const [what, form, name, content] of OWN_WORK) {
    it(`replaces ${what} only with --force`, () => {
      const folder = folderWith({ 'a.md': LESSON, [name]: content });
      const before = contentsOf(folder);
      const { status, stderr } = exportTo(folder, form, name);
      assert.match(stderr, /not an earlier export.*--force/);
      assert.deepEqual([status, contentsOf(folder)], [2, before]);
      assert.equal(exportTo(folder, form, name, '--force').status, 0);
      assert.match(readFileSync(join(folder, name), 'utf8'), /White to move/);
    });
  }

  it('does not replace the source even with --force', () =>
    assert.match(exportTo(folderWith({ 'a.md': LESSON }), 'html', 'a.md', '--force').stderr, /never overwritten/));

  for (const [form, lesson] of [
    ['html', LESSON],
    ['worksheet', LESSON],
    ['markdown', LESSON],
    ['markdown', '# No board'],
  ]) {
    it(`replaces an empty file, and then its own ${form} of "${lesson.split('\n')[0]}"`, () => {
      const folder = folderWith({ 'a.md': lesson, 'my é': '' });
      assert.equal(exportTo(folder, form, 'my é').status, 0);
      writeFileSync(join(folder, 'a.md'), CHANGED);
      assert.equal(exportTo(folder, form, 'my é').status, 0);
      assert.match(readFileSync(join(folder, 'my é'), 'utf8'), /rook on b1/);
    });
  }

  for (const form of ['html', 'worksheet', 'markdown']) {
    describe(`over an earlier ${form}`, () => {
      const OUT = 'site/b';
      const exportFrom = (folder: string, source: string, input?: string) =>
        fen(folder, ['export', source, '--to', form, '--out', OUT], input);

      function assertRefused(folder: string, source: string, reason: RegExp, input?: string) {
        const before = contentsOf(folder);
        const { status, stderr } = exportFrom(folder, source, input);
        assert.match(stderr, reason);
        assert.deepEqual([status, contentsOf(folder)], [2, before]);
      }

      it('keeps what was edited by hand, within it or at its end', () => {
        const folder = folderWith({ 'a.md': LESSON });
        exportFrom(folder, 'a.md');
        const written = readFileSync(join(folder, OUT), 'utf8');
        for (const edited of [written.replace('Mate', 'Matt'), `${written}More\n`]) {
          writeFileSync(join(folder, OUT), edited);
          assertRefused(folder, 'a.md', /has been edited.*--force/);
        }
      });

      it('tells lessons apart, also with one name or behind one link', () => {
        const folder = folderWith({ 'one/a.md': LESSON, 'one/b.md': CHANGED, 'two/a.md': CHANGED });
        symlinkSync('one', join(folder, 'now'));
        exportFrom(folder, 'now/a.md');
        assert.equal(exportFrom(folder, 'one/a.md').status, 0);
        rmSync(join(folder, 'now'));
        symlinkSync('two', join(folder, 'now'));
        for (const other of ['one/b.md', 'two/a.md', 'now/a.md'])
          assertRefused(folder, other, /exported from another source \(a\.md\).*--force/);
      });

      it('replaces it in a clone whose line ends git has changed', () => {
        const [folder, clone] = [folderWith({ 'a.md': LESSON }), folderWith({})];
        exportFrom(folder, 'a.md');
        cpSync(folder, clone, { recursive: true });
        for (const [path, content] of contentsOf(clone))
          writeFileSync(join(clone, path), content.replaceAll('\n', '\r\n'), 'latin1');
        appendFileSync(join(clone, 'a.md'), CHANGED);
        assert.equal(exportFrom(clone, 'a.md').status, 0);
        assert.match(readFileSync(join(clone, OUT), 'utf8'), /rook on b1/);
        assert.equal(exportFrom(clone, 'a.md').status, 0);
      });

      it('names no folder of the source', () => {
        const [home, site] = [folderWith({ 'alice/a.md': LESSON }), folderWith({})];
        exportFrom(site, join(home, 'alice/a.md'));
        const written = readFileSync(join(site, OUT), 'utf8');
        assert.match(written, /Exported by FEN Language Support from a\.md,/);
        assert.doesNotMatch(written, /alice|case-|fen-test-/);
      });

      if (form === 'worksheet')
        it('does not take two piped texts for one source', () => {
          const folder = folderWith({});
          assert.equal(exportFrom(folder, '-', '7k/8/6K1/8/8/8/8/R7 w - - 0 1').status, 0);
          assertRefused(folder, '-', /in no file.*--force/, '7k/8/6K1/8/8/8/8/1R6 w - - 0 1');
        });

      for (const signal of ['SIGKILL', 'SIGTERM']) {
        it(`leaves it whole after ${signal} in the middle of a write`, () => {
          const hook = join(folderWith({ 'kill.cjs': killerWith(signal) }), 'kill.cjs');
          const folder = folderWith({ 'a.md': LESSON });
          exportFrom(folder, 'a.md');
          writeFileSync(join(folder, 'a.md'), CHANGED);
          const before = contentsOf(folder);
          const args = ['--require', hook, CLI, 'export', 'a.md', '--to', form, '--out', OUT];
          assert.equal(spawnSync(process.execPath, args, { cwd: folder }).signal, signal);
          const after = contentsOf(folder);
          for (const [path, content] of before) assert.equal(after.get(path), content);
          assert.equal(exportFrom(folder, 'a.md').status, 0);
        });
      }
    });
  }

  it('replaces an image that was edited by hand only with --force', () => {
    const folder = folderWith({ 'a.md': LESSON });
    exportTo(folder, 'markdown', 'b.md');
    const image = join(folder, 'b-diagrams', readdirSync(join(folder, 'b-diagrams'))[0]);
    appendFileSync(image, '<!-- Mine -->');
    appendFileSync(join(folder, 'a.md'), 'More');
    const before = contentsOf(folder);
    const { status, stderr } = exportTo(folder, 'markdown', 'b.md');
    assert.match(stderr, /b-diagrams\/board-\w+\.svg has been edited.*--force/);
    assert.deepEqual([status, contentsOf(folder)], [2, before]);
    assert.equal(exportTo(folder, 'markdown', 'b.md', '--force').status, 0);
    assert.doesNotMatch(readFileSync(image, 'utf8'), /Mine/);
  });

  it('keeps the mode of a file, and a link to it, also one that leads nowhere yet', () => {
    const folder = folderWith({ 'a.md': LESSON });
    const modeOf = (name: string) => statSync(join(folder, name)).mode;
    symlinkSync('page.html', join(folder, 'link.html'));
    exportTo(folder, 'html', 'link.html');
    assert.equal(modeOf('page.html'), modeOf('a.md'));
    chmodSync(join(folder, 'page.html'), 0o640);
    assert.equal(exportTo(folder, 'worksheet', 'link.html').status, 0);
    assert.deepEqual(
      [modeOf('page.html') & 0o777, lstatSync(join(folder, 'link.html')).isSymbolicLink()],
      [0o640, true],
    );
  });

  describe('on a disk that fills up', () => {
    /** A limit on the size of files cuts a write short as a full disk does, and any user may set it. */
    function exportWithRoomFor(kibibytes: number, folder: string, form: string) {
      const script = `trap '' XFSZ; ulimit -f ${2 * kibibytes}; exec "$0" "$1" export a.md --to ${form} --out b`;
      const { status, stderr } = spawnSync('sh', ['-c', script, process.execPath, CLI], {
        cwd: folder,
        encoding: 'utf8',
      });
      assert.match(stderr, /^fen: b could not be written: the file would be larger than is allowed$/m);
      assert.equal(status, 2);
    }

    for (const form of ['html', 'worksheet', 'markdown']) {
      it(`leaves the earlier ${form} whole, and no other file`, () => {
        const folder = folderWith({ 'a.md': LESSON });
        exportTo(folder, form, 'b');
        writeFileSync(join(folder, 'a.md'), CHANGED);
        const before = contentsOf(folder);
        exportWithRoomFor(1, folder, form);
        assert.deepEqual(contentsOf(folder), before);
      });
    }

    it('leaves the earlier copy its images if only the new ones fit', () => {
      const folder = folderWith({ 'a.md': LESSON });
      exportTo(folder, 'markdown', 'b');
      writeFileSync(join(folder, 'a.md'), CHANGED + 'Words. '.repeat(10_000));
      const before = contentsOf(folder);
      exportWithRoomFor(16, folder, 'markdown');
      const after = contentsOf(folder);
      assert.equal(after.size, before.size + 1);
      for (const [path, content] of before) assert.equal(after.get(path), content);
    });
  });

  it('deletes no image, and names the boards that the copy no longer needs', () => {
    const folder = folderWith({ 'a.md': LESSON });
    const images = () => readdirSync(join(folder, 'site/b-diagrams'));
    exportTo(folder, 'markdown', 'site/b.md');
    const [first] = images();
    writeFileSync(join(folder, 'site/b-diagrams/mine.svg'), '<svg/>');
    writeFileSync(join(folder, 'a.md'), CHANGED);
    const { status, stderr } = exportTo(folder, 'markdown', 'site/b.md');
    const note = `site/b.md: note: b.md no longer needs b-diagrams/${first}. Delete it if no other page shows it.\n`;
    assert.deepEqual([status, stderr, images().length], [0, note, 3]);
  });
});

describe('the images of an exported page', () => {
  const pageOf = (folder: string, lesson = 'a.md') => fen(folder, ['export', lesson, '--to', 'html']);
  const typesIn = (page: string) => page.match(/(?<=src="data:image\/)[^;]+/g);
  const SVG =
    '<?xml version="1.0"?>\n<!-- <a> -->\n<!DOCTYPE svg [ <!ENTITY a "b"> ]>\n<svg xmlns="http://www.w3.org/2000/svg"/>';

  it('are known by their content', () => {
    const images = {
      'a.jpg': PNG,
      'b.png': Buffer.from('ffd8ffe000104a464946', 'hex'),
      c: 'GIF87a',
      'd.webp': 'RIFF\n\0\0\0WEBPVP8 ',
      'e.avif': '\0\0\0\x1cftypmif1\0\0\0\0avif',
      'f.svg': SAVED_AS['UTF-8 with a BOM and CRLF'](SVG),
    };
    const lesson = Object.keys(images).map((name) => `![](${name})\n`);
    const { stdout, stderr } = pageOf(folderWith({ 'a.md': lesson.join(''), ...images }));
    assert.deepEqual([stderr, typesIn(stdout)], ['', ['png', 'jpeg', 'gif', 'webp', 'avif', 'svg+xml']]);
  });

  it('are no other files', () => {
    const lesson = '![](a.png)\n![](link.png)\n<img src="b.svg">\n![](folder.png)';
    const folder = folderWith({ 'a.md': lesson, 'a.png': 'Notes', 'b.svg': '<html><svg/>', 'folder.png/a': 'Notes' });
    symlinkSync('folder.png/a', join(folder, 'link.png'));
    const { status, stdout, stderr } = pageOf(folder);
    assert.match(
      stderr,
      /1: error: "a.png" holds no PNG.*\n.*2: error: "link.*\n.*3: error: "b.svg.*\n.*4: .* no file/,
    );
    assert.deepEqual([status, stdout], [1, '']);
  });

  it('are errors if they lie outside the repository, also behind a link', () => {
    const files = { 'club/.git/HEAD': '', 'club/in.png': PNG, 'club-private/out.png': PNG };
    const folder = realpathSync(folderWith({ ...files, 'club/week/a.md': '' }));
    const outside = join(folder, 'club-private/out.png');
    const addresses = ['../in.png', '../../club-private/out.png', 'file.png', 'folder/out.png', outside];
    writeFileSync(join(folder, 'club/week/a.md'), addresses.map((address) => `![](<${address}>)\n`).join(''));
    symlinkSync(outside, join(folder, 'club/week/file.png'));
    symlinkSync('../../club-private', join(folder, 'club/week/folder'));
    symlinkSync('club', join(folder, 'shortcut'));
    const { status, stdout, stderr } = pageOf(folder, 'shortcut/week/a.md');
    const named = [...stderr.matchAll(/:(\d): error: .* outside .*, at (.*)\. To publish/g)].map(
      ([, line, path]) => `${line} ${path}`,
    );
    assert.deepEqual([status, stdout, named], [1, '', [2, 3, 4, 5].map((line) => `${line} ${outside}`)]);
  });

  it('start with a slash at the repository, or else at the working folder', () => {
    const files = { 'week/a.md': '![](/images/a.png)', 'images/a.png': PNG };
    const inRepository = pageOf(join(folderWith({ ...files, '.git': 'gitdir: elsewhere' }), 'week'));
    for (const { stdout, stderr } of [inRepository, pageOf(folderWith(files), 'week/a.md')])
      assert.deepEqual([stderr, typesIn(stdout)], ['', ['png']]);
  });
});

describe('the paths of an exported lesson', () => {
  /** `@` stands where the copy must add the way back. */
  function assertCopied(marked: string, save = (text: string) => text) {
    const folder = folderWith({ 'a.md': save(marked.replaceAll('@', '')) });
    const { stderr } = exportTo(folder, 'markdown', 'site/a.md');
    const copy = readFileSync(join(folder, 'site/a.md'), 'utf8').replace(/\s*\[\/\/\]: .*\s*$/, '');
    assert.equal(copy, save(marked.replaceAll('@', '../')));
    return stderr;
  }

  const ADJUSTED = [
    '![a](@a(1).png) [b](@b(1).md "B, src=c") [c](<@c d.md>) [d]( @d.md )',
    '![a](@Übung%201.png) [b](@a\\_b.md) [c](@a&amp;b.md) [d](@a\\).md) [e](@\\_e.md) [f](@100%.md)',
    '[![*a*](@a.png)](@b.md#c) [](@a.md) [`a]`](@a.md) [a\\]](@a.md) [**a**](@a.md?src=b,c)',
    '[a](\n  @a.md) and\n![b\nc](\n@b.png\n"B")',
    '> [a]: @a.md\n> [b]:\n>   <@b c.md>\n>\n> [c](\n> @c.md)',
    '- [unused]: @a.md\n\n1. > [a]: @a.md "A"\n   > [a]: @b.md',
    '[two\nlines]: @a.md\n[a, b]:@b.md',
    '# [a](@a.md)\n\n| a |\n| - |\n| \\| [a](@a.md) |',
    'Text[^1] ^[see [a](@a.md)]\n\n[^1]: a.md\n\n    ![a](@a.png)\n\n[^unused]: [a](@a.md)',
    `<a title="e2->e4, href=x" HREF = '@a,b.pdf'>a</a> <img src=@d.png> <img\nsrc=\n"@e f.png">`,
    '> <video poster="@a.png"\n> src="@a.mp4">',
    '<source srcset="@a.png, @b.png 2x,@c,d.png 3x,\n  @e.png 4x, data:image/png;base64,AAAA 5x">',
  ];
  const LEFT_ALONE = [
    '[a](/a.md) [b](#b) [c](?c) [d](https://example.org/a.md) [e](//example.org) [f]() ![g](C:/g.png) <img src="">',
    '[a](@a.md) `[a](a.md)` ``[a](a.md) ` b`` \\[a](a.md) a](a.md) [a\\](a.md) src=a.md `b\n[a](a.md)`',
    '<!-- [a](a.md) <img src="a.md"> -->\n\n<pre>\n[a](a.md)\n</pre>\n\n<img data-src="a.md" alt="src=a.md">',
    '[ ]: a.md\n\nNot a definition\n[a]: a.md\n\n[Solution]:\n```\n[a](a.md)\n```\n\n    [a](a.md)',
    '\ue0001\ue001 [a\ue002](@a\ue002.md)',
  ];
  const FRONT_MATTER = '---\ntitle: "[a](a.md)"\n---\n';
  const ALL = FRONT_MATTER + [...ADJUSTED, ...LEFT_ALONE].join('\n\n');

  it('lead from the copy to the same files, however they are written', () => assert.equal(assertCopied(ALL), ''));
  it('also with CRLF', () => assertCopied(ALL, (text) => text.replaceAll('\n', '\r\n')));

  const TEMPLATED = [
    '![a]({{ site.baseurl }}/a.png)',
    '![a]({{site.baseurl}}/a.png)',
    '![a](images/{{page.slug}}/a.png)',
    '[a]({% link a.md %})',
    '[a]({{< ref "a.md" >}})',
    '<img src="{{ "/a.png" | relative_url }}">',
    '<img src="<%= base %>/a.png">',
    '[a]: ${base}/a.md',
  ];
  const lesson = `${TEMPLATED.join('\n\n')}\n\n{{ title }} \`![a]({{b}})\` [a](@a.md)`;
  function assertAllNamed(stderr: string) {
    assert.deepEqual(
      stderr.match(/^.*?warning/gm),
      TEMPLATED.map((_, index) => `a.md:${2 * index + 1}: warning`),
    );
    assert.match(stderr, /^a\.md:1: warning: The path "\{\{ site\.baseurl \}\}\/a\.png" has a template/);
  }

  it('stay in the copy if they have a template, with a warning', () => assertAllNamed(assertCopied(lesson)));
  it('do not stop a page if they have a template', () => {
    const { status, stderr } = exportTo(folderWith({ 'a.md': lesson }), 'html', 'a.html');
    assertAllNamed(stderr);
    assert.equal(status, 0);
  });
});
