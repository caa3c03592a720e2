import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { fen } from '../support/cli';
import { folderWith } from '../support/folders';
import { fence } from '../support/positions';

const QUIET = '6k1/5p1p/8/8/8/8/8/R3K3 w - - 0 1';
const OTHER = '7k/8/8/8/8/8/8/R3K3 w - - 0 1';
const SHOWN = fence('fen', `${QUIET}\ncaption: Shown`);
const SECRET = fence('fen', `${OTHER}\ncaption: KEY`);

function exported(form: string, lesson: string, name = 'a.md') {
  const result = fen(folderWith({ [name]: lesson }), ['export', name, '--to', form]);
  return { ...result, body: /<main>([^]*)<\/main>/.exec(result.stdout)?.[1].replaceAll('\n', '') ?? '' };
}

const keysOf = (lesson: string) =>
  Array.from(exported('worksheet', lesson).stdout.matchAll(/<dd>(.*)<\/dd>/g), ([, key]) => key.replace(/<.*?>/g, ''));

describe('hidden text', () => {
  const IN_MARKDOWN = [
    `%%\n\n# KEY\n\n${SECRET}\n${fence('mermaid', '%% KEY')}\nKEY \`%%\` KEY 5%%`,
    `%% ${SECRET.trim()} %%`,
    `Text <!-- KEY\n\n${SECRET}\nKEY -->`,
    `<div hidden><div>\n\n${SECRET}\n</div>KEY %% </div> %% KEY</div>`,
    `<template>\n\n${SECRET}\n<template>KEY</template>KEY</template>`,
    '> <div\n> hidden>KEY</div>',
    'The <title> tag <b hidden>KEY</b> <script>a = "%% <!-- KEY"</script>',
    '<table><tr hidden><td>KEY<tr><td>a</table><div>a %% KEY %% b</div>',
    `%% [^a] %%\n\n[^a]: KEY\n\n${SECRET.replace(/^(?=.)/gm, '    ')}`,
    '[a][b] [^c] ![%% KEY %%](https://a.example/a.png)\n\n%%\n\n[b]: /KEY\n[^c]: KEY\n\n%%',
  ];
  const IN_MDX = [
    `{/*\n\n${SECRET}\n![](KEY.png) */}`,
    `{/* ${SECRET.trim()} */}`,
    `<div style={{ display: "none" }}>\n\n${SECRET}\n</div>`,
    '<Tabs>\n\n    { /* KEY */ }\n\n</Tabs>',
  ];
  const lessons = [...IN_MARKDOWN.map((text) => [text, 'a.md']), ...IN_MDX.map((text) => [text, 'a.mdx'])];
  for (const [hidden, name] of lessons)
    it(`reaches neither page nor worksheet: ${JSON.stringify(hidden)}`, () => {
      for (const form of ['html', 'worksheet']) {
        const { stdout, stderr } = exported(form, `${hidden}\n\n${SHOWN}`, name);
        assert.doesNotMatch(stdout, /KEY/);
        assert.match(stdout, /<figcaption>Shown/, stderr);
      }
    });

  const BODIES = {
    '50%% or 100%%, \\%% and {/* a */}': '<p>50%% or 100%%, %% and {/* a */}</p>',
    '`%%` a `<!--` b `<i hidden>`': '<p><code>%%</code> a <code>&lt;!--</code> b <code>&lt;i hidden&gt;</code></p>',
    '---\r\na: b\r\n---\r\nOne\r\n%% a\r\n\r\nb %%\r\ntwo%%c%%.': '<p>Onetwo.</p>',
    '<div>\n    <p hidden>a</p>\n    <p>b</p>\n</div>': '<div>        <p>b</p></div>',
  };
  for (const [lesson, body] of Object.entries(BODIES))
    it(`leaves the rest as it is: ${JSON.stringify(lesson)}`, () => assert.equal(exported('html', lesson).body, body));

  const DOUBTS = [
    '<div hidden>',
    '<template>',
    '<script>',
    'a <!--',
    '%% a',
    '1972%% a %%',
    '<style>p{display:none}</style>',
  ];
  for (const doubt of DOUBTS)
    it(`stops the export if its extent is in doubt: ${doubt}`, () => {
      for (const form of ['html', 'worksheet']) {
        const { stdout, stderr } = exported(form, `One\n\n${doubt}\n\n${SHOWN}`);
        assert.match(stderr, /^a\.md:3: error: /);
        assert.equal(stdout, '');
      }
    });

  it('is no part of a key', () => {
    assert.deepEqual(keysOf(`${SHOWN}\n%% A pupil played 1. Ra2 h6 %%\n\nRight is 1. Ra7.`), ['Right is 1. Ra7.']);
    assert.deepEqual(keysOf(`${SHOWN}\n%% 1. Ra2 h6 %%\n\nThen 2. Ra3 h5.`), []);
  });

  it('hands the moves of its diagram to no other', () => {
    const lesson = `${SHOWN}\n<div hidden>\n\n${SECRET}\n</div>\n\nNow 1. Ra7.`;
    const frameOf = (text: string) => /data-frame="(.*?)"/.exec(exported('html', text).body)?.[1] ?? assert.fail(text);
    assert.deepEqual(keysOf(lesson), []);
    assert.equal(frameOf(lesson), frameOf(`${SECRET}\nNow 1. Ra7.`));
  });

  it('gives a copy no image, and no private note', () => {
    const kept = `<div hidden>\n\n${fence('fen', OTHER)}\n</div>\n\n<!-- more -->\n`;
    const folder = folderWith({ 'a.md': `---\na: b\n---\nOne %% KEY %%\n\n%%\n${SECRET}%%\n\n${SHOWN}\n${kept}` });
    assert.equal(fen(folder, ['export', 'a.md', '--to', 'markdown', '--out', 'b.md']).status, 0);
    const copy = readFileSync(join(folder, 'b.md'), 'utf8');
    assert.match(copy, /\nOne \n+!\[.*\n\n_Shown_\n\n<div hidden>/);
    assert.ok(copy.includes(kept));
    assert.equal(readdirSync(join(folder, 'b-diagrams')).length, 1);
  });
});
