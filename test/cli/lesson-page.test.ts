import assert from 'node:assert/strict';
import { fen } from '../support/cli';
import { folderWith } from '../support/folders';
import { fence } from '../support/positions';

const MATE = '6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1';

function page(lesson: string, files: Record<string, string | Buffer> = {}) {
  const { stdout, stderr, status } = fen(folderWith({ 'a.md': lesson, ...files }), ['export', 'a.md', '--to', 'html']);
  const body = /<main>([^]*)<\/main>/.exec(stdout)?.[1].replaceAll('\n', '') ?? '';
  return { body, title: /<title>(.*?)</.exec(stdout)?.[1], stdout, stderr, status };
}

const indented = (text: string) => text.replace(/^(?=.)/gm, '    ');

describe("a page's front matter", () => {
  const TITLES = {
    '---\ntitle: >\n  Two\n  lines\n---': 'Two lines',
    "---\ntitle: 'Legal''s' # draft\n---": 'Legal&#39;s',
    '---\r\n\r\n"title": 1.10\r\n...': '1.10',
    '---\nseo:\n  title: Inner\nnote: "a\n  title: b"\n---': 'Head',
    '+++\ntitle = "Hugo" # draft\n\n[params]\ntitle = "Inner"\n+++': 'Hugo',
    '---\n---': 'Head',
  };
  for (const [matter, expected] of Object.entries(TITLES))
    it(JSON.stringify(matter), () => {
      const { title, body, stderr } = page(`${matter}\n# Head\n`);
      assert.deepEqual([title, body, stderr], [expected, '<h1 id="head">Head</h1>', '']);
    });

  it('is named where it cannot be read', () => {
    assert.match(page('---\nlang: de\ntitle: One: pins\n---').stderr, /^a\.md:3: warning: .* not valid YAML: \w/);
    assert.match(page('+++\na = 1\ntitle = Pins\n+++').stderr, /^a\.md:3: warning: .* not valid TOML: \w/);
  });

  it('is not prose below a rule', () => {
    assert.match(page('---\n\nProse\n\n---').body, /Prose/);
    assert.match(page('---\nNote: prose').body, /prose/);
  });

  it('takes directives in TOML too', () =>
    assert.equal(page(`+++\na = 1\n\n# fen-ignore-file\n+++\n${MATE.replace('5p', '4p')}`).status, 0));
});

describe("a page's HTML", () => {
  it('may have brackets and entities in attributes', () =>
    assert.equal(
      page(`<div><a title="e2->e4 href='x'" href="a?b&#38;c">R &amp; N</a> 1 < 2</div>`).body,
      '<div><a href="a?b&#38;c">R &amp; N</a> 1 &#60; 2</div>',
    ));

  it('gives each heading an id of its own', () =>
    assert.deepEqual(page('# A\n# A\n# A-1\n# हिंदी').body.match(/(?<=id=")[^"]*/g), ['a', 'a-1', 'a-1-1', 'हिंदी']));
});

describe('a page leaves out', () => {
  const HIDDEN = [
    '<div hidden><div>KEY</div>KEY</div>',
    '<section style="color:red; DISPLAY : none">KEY</section>',
    'Text <span style="visibility:hidden">*KEY* `KEY`</span>',
    `<div hidden>\n\n# KEY\n\n- ![KEY](missing.png)[^1] ^[KEY]\n\n${fence('fen', `${MATE}\ncaption: KEY`)}\n</div>\n\n[^1]: KEY`,
    '<div hidden>\n\nKEY\nKEY </div>',
    '<ul><li hidden>KEY<li>one<li hidden>KEY</ul>',
    '<img hidden src="KEY.png">',
    '<template>KEY</template><script>if (a<b) KEY</script>',
    '<div>\n<!--\n\nKEY\n\nKEY -->\n</div>',
    'Text %%KEY%% and^[a <b hidden>KEY</b>]',
    '%%\nKEY\n\n<div>KEY</div>\n%%',
  ];
  for (const hidden of HIDDEN)
    it(JSON.stringify(hidden), () => {
      const { stdout, body, stderr } = page(`Before\n\n${hidden}\n\nAfter 100%%\n\n${fence('fen', MATE)}`);
      assert.doesNotMatch(stdout, /KEY/);
      assert.match(body, /^<p>Before<.*<p>After 100%%<.*<defs/);
      assert.equal(stderr, '');
    });
});

describe('a page draws', () => {
  it('task lists', () =>
    assert.deepEqual(page('- [ ] One\n- [x] Two\n- \\[ ] Three').body.match(/<input.*?<|<li>.*?</g), [
      '<input type="checkbox"> One<',
      '<input type="checkbox" checked=""> Two<',
      '<li>[ ] Three<',
    ]));

  it("Obsidian's embeds from the vault, and names those that it cannot", () => {
    const { body, stderr, status } = page('![[a 1%.svg|Pin|200]] ![[b.svg]] `![[b.svg]]`\n![[c.png]] ![[Note]]', {
      'a 1%.svg': '<svg/>',
      'files/b.svg': '<svg/>',
      '.obsidian/app.json': '{ "attachmentFolderPath": "files" }',
    });
    assert.match(
      body,
      /^<p><img src="data:[^"]*" alt="Pin" width="200"> <img src="data:.*<code>!.*!\[\[c\.png\]\] !\[\[Note/,
    );
    assert.match(stderr, /^a\.md:2: warning: "c\.png" is not beside.*\na\.md:2: warning: "Note" is no image.*\n$/);
    assert.equal(status, 0);
  });

  it('alerts', () =>
    assert.equal(
      page('> [!NOTE]\n> Text').body,
      '<blockquote class="alert alert-note"><header>Note</header><p>Text</p></blockquote>',
    ));

  it('a folded callout with its title', () =>
    assert.equal(
      page('> [!tip]- The *key*\n> Text\n> > Quote').body,
      '<details class="alert alert-tip"><summary>The <em>key</em></summary><p>Text</p><blockquote><p>Quote</p></blockquote></details>',
    ));

  it('footnotes in the order of their references', () =>
    assert.deepEqual(
      page('[^a]: A[^c]\n[^b]: B\n[^c]: C\n\nx[^b] y[^a] z[^b] ^[D]').body.match(
        /(?<=href="#fn)\w+(?::\d)?|(?<=<p>)[A-D]/g,
      ),
      '1 2 1 3 B ref1 ref1:1 A 4 ref2 D ref3 C ref4'.split(' '),
    ));

  it('a fence in a footnote, and refuses a faulty one', () => {
    const lesson = `${fence('pgn', '1. e4')}\nText[^1]\n\n[^1]: See\n\n${indented(fence('fen', `${MATE}\ncaption: Mate`))}`;
    assert.match(page(lesson).body, /<li id="fn1".*<figcaption>Mate</);
    assert.match(page(lesson.replace('caption: Mate', 'moves: 1. Rb8')).stderr, /^a\.md:11: error/);
  });
});

describe("a page's moves in prose", () => {
  const marked = (lesson: string) => page(lesson).body.replace(/<span class="fen-ply"[^>]*>(.*?)<\/span>/g, '«$1»');

  it("change neither the title nor a heading's id", () => {
    const lesson = '---\nlang: en\n---\n# After 1. e4 e5\n';
    assert.equal(page(lesson).title, 'After 1. e4 e5');
    assert.match(marked(lesson), /^<h1 id="after-1-e4-e5">After 1\. «e4» «e5»<\/h1>/);
  });

  it('are found in alerts, tasks, footnotes and HTML, which is still cleaned', () => {
    const body = marked(
      '> [!tip] 1. e4 e5\n> On e4.\n>\n> More on e4.\n\n- [x] 2. Nf3[^a]\n\n[^a]: Or 2. f4.\n\n<div onclick="a()">2... Nc6 <x></div>',
    );
    assert.deepEqual(body.match(/«.*?»/g), ['«e4»', '«e5»', '«Nf3»', '«Nc6»', '«f4»']);
    assert.match(body, /<div>2\.\.\. «Nc6» &#60;x&#62;<\/div>/);
  });

  it('hand no board from hidden text to a word that is shown', () =>
    assert.match(
      marked('%% 1. e4 e5 %% The square e4, and 1. d4 d5.'),
      /^<p><wbr> The square e4, and 1\. «d4» «d5»\.</,
    ));
});
