import assert from 'node:assert/strict';
import { readFileSync, readdirSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import MarkdownIt from 'markdown-it';
import { SAVED_AS, fen } from '../support/cli';
import { folderWith } from '../support/folders';
import { fence } from '../support/positions';

const MATE = '6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1';
const HOSTILE = '<script>alert(1)</script> [a](b) {{ c }}';
const LESSON = `# Mate\n\n${fence('fen', `${MATE}\ncaption: ${HOSTILE}`)}\n${fence('pgn', `1. Ra8# { <img src=x> }`)}`;

function exported(name: string, text: string | Buffer, ...flags: string[]) {
  return fen(folderWith({ [name]: text, 'my é.png': 'GIF89a' }), ['export', name, '--to', ...flags]);
}

describe('fen export --to html', () => {
  const bodyOf = (text: string) => /<main>([^]*)<\/main>/.exec(exported('a.md', text, 'html').stdout)![1];

  it('keeps captions, comments and active HTML as text', () => {
    const body = bodyOf(
      `${LESSON}\n${HOSTILE} <b onclick="x()">b</b> <a href="javascript:x">a</a><!-- secret -->\n\n<meta http-equiv=refresh>`,
    );
    assert.doesNotMatch(body, /<script|<img|<meta|onclick|javascript|secret/);
    assert.match(body, /<figcaption>&#60;script[^]*<b>b<\/b>/);
  });

  it("carries the lesson's images along, and only links to those on the network", () => {
    const text = '![a](my%20é.png) <img src="my é.png" width="20">\n![b](https://example.org/b.png)';
    const { stdout, stderr, status } = exported('a.md', text, 'html');
    assert.deepEqual(stdout.match(/src="[^"]*"/g), Array(2).fill('src="data:image/gif;base64,R0lGODlh"'));
    assert.match(stderr, /^a\.md:2: warning: The image https/);
    assert.equal(status, 0);
  });

  it('keeps anchors, and links to files', () =>
    assert.match(bodyOf('<a name="sol"></a><a href="b.pdf">b</a>'), /<a id="sol"><\/a><a href="b\.pdf">/));

  it('shows a solution from the side of its diagram', () => {
    const lesson = fence('fen', `${MATE}\norientation: black`) + fence('pgn', '1. Ra7') + fence('pgn', '1... h6');
    assert.deepEqual(bodyOf(lesson).match(/(?<=orientation&#34;:&#34;)\w+/g), ['black', 'black']);
  });

  it('has footnotes', () => assert.match(bodyOf('Text[^1]\n\n[^1]: note'), /<li id="fn1".*note/));

  it('takes its title and language from front matter', () => {
    const { stdout } = exported('a.md', `---\ntitle: "Läufer"\nlang: de\n---\n${fence('fen', MATE)}`, 'html');
    assert.match(stdout, /lang="de"[^]*<title>Läufer<[^]*<main>\n<h1>Läufer<\/h1>\n<div class="fen-diagrams/);
  });

  it('gives the same page however the lesson was saved', () => {
    const pages = Object.values(SAVED_AS).map((save) => exported('a.md', save(`${LESSON}\né`), 'html').stdout);
    assert.deepEqual([new Set(pages).size, pages[0].includes('é')], [1, true]);
  });
});

describe('fen export --to markdown', () => {
  const FLAGS = ['export', 'a.md', '--to', 'markdown', '--out', 'site/my b.md'];

  it('puts an image with a description in place of each fence, also in lists and quotes', () => {
    const nested = `1. One\n   \`\`\`fen\n   ${MATE}\n   \`\`\`\n   After\n2. Two\n\n> \`\`\`pgn\n> 1. e4\n> \`\`\`\n\n![own](own.png) [next](b.md) \`[code](b.md)\`\n${fence('pgn', '31... Rc2')}`;
    const folder = folderWith({ 'a.md': `${LESSON}\n${nested}` });
    assert.equal(fen(folder, FLAGS).status, 0);
    const html = new MarkdownIt({ html: true }).render(readFileSync(join(folder, 'site/my b.md'), 'utf8'));
    const images = [...html.matchAll(/src="(my[^"]*)" alt="\w+ to move/g)].map(([, path]) =>
      readFileSync(join(folder, 'site', decodeURI(path)), 'utf8'),
    );
    assert.deepEqual(
      images.map((svg) => svg.slice(0, 4)),
      Array(4).fill('<svg'),
    );
    assert.match(
      html,
      /<em>&lt;script&gt;alert\(1\)&lt;\/script&gt; \[a\]\(b\) \{\{ c \}\}<\/em>[^]*<p>1\. Ra8# <em>&lt;img/,
    );
    assert.match(
      html,
      /<li>\n<p>One<\/p>\n<p><img.*\n<p>After<[^]*<blockquote>\n<p><img.*\n<p>1\. e4<[^]*"\.\.\/own\.png".*"\.\.\/b\.md".*\[code\]\(b\.md\)[^]*language-pgn">31/,
    );
  });

  it('changes in a second run only what has changed', () => {
    const folder = folderWith({ 'a.md': LESSON, 'site/my b-diagrams/mine.svg': '' });
    const images = join(folder, 'site/my b-diagrams');
    const stamps = () =>
      ['../my b.md', ...readdirSync(images)].map(
        (name) => `${name} ${statSync(join(images, name), { bigint: true }).mtimeNs}`,
      );
    fen(folder, FLAGS);
    const first = stamps();
    fen(folder, FLAGS);
    assert.deepEqual(stamps(), first);
    writeFileSync(join(folder, 'a.md'), LESSON.replace('Ra8#', 'Ra7'));
    fen(folder, FLAGS);
    assert.deepEqual([stamps().length, stamps().filter((stamp) => first.includes(stamp)).length], [5, 3]);
  });
});

describe('fen export refuses', () => {
  const refuses = (status: number, message: RegExp, name: string, text: string, ...flags: string[]) =>
    it(message.source, () => {
      const result = exported(name, text, ...flags);
      assert.match(result.stderr, message);
      assert.deepEqual([result.status, result.stdout], [status, '']);
    });
  refuses(1, /^a\.md:4: error: Rank 7/, 'a.md', LESSON.replace('5ppp', '4ppp'), 'html');
  refuses(1, /^a\.csv:2: error: .*a1b2/, 'a.csv', `FEN,Moves\n${MATE},a1b2 g8h8`, 'worksheet');
  refuses(1, /^a\.fen:2: error/, 'a.fen', `${MATE}\nx`, 'worksheet');
  refuses(1, /^a\.md:1: error: This fence holds no FEN/, 'a.md', fence('fen', ''), 'html');
  refuses(1, /^a\.md:2: error: The image "b\.png" does not exist/, 'a.md', 'a\n![](b.png)', 'html');
  refuses(2, /never overwritten/, 'a.md', LESSON, 'markdown', '--out', './a.md');
  refuses(2, /needs --out/, 'a.md', LESSON, 'markdown');
  refuses(2, /only Markdown/, 'a.fen', MATE, 'html');
  refuses(2, /--to takes html/, 'a.md', LESSON, 'pdf');
  refuses(2, /no position/, 'a.pgn', '1. e4 *', 'worksheet');
  refuses(2, /has only 1 position/, 'a.fen', MATE, 'worksheet', '--range', '2-');
  refuses(2, /--range takes/, 'a.fen', MATE, 'worksheet', '--range', '3-2');
  refuses(2, /at most 1200/, 'a.fen', `${MATE}\n`.repeat(1201), 'worksheet');

  it('to write to the source that is piped in', () => {
    const folder = folderWith({ 'a.md': LESSON });
    const { stderr } = fen(folder, ['export', '-', '--stdin-filename=a.md', '--to=html', '--out=a.md'], LESSON);
    assert.match(stderr, /never overwritten/);
  });

  it('to write to the source through a link', () => {
    const folder = folderWith({ 'a.md': LESSON });
    symlinkSync('a.md', join(folder, 'b.md'));
    assert.equal(fen(folder, ['export', 'a.md', '--to', 'html', '--out', 'b.md']).status, 2);
    assert.equal(readFileSync(join(folder, 'a.md'), 'utf8'), LESSON);
  });
});
