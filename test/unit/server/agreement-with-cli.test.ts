import assert from 'node:assert/strict';
import MarkdownIt from 'markdown-it';
import { check } from '../../../core';
import { toPlainProblem } from '../../../core/document';
import { DEFAULT_STYLE, diagramsIn, drawFences } from '../../../core/draw';
import { BlockLines, touches } from '../../../core/text';
import { randomEdit } from '../../support/damage';
import { open } from '../../support/marked';
import { fence, playedFens } from '../../support/positions';
import { pick, seeded, type Random } from '../../support/random-games';
import { rounds } from '../../support/rounds';
import { samples } from '../../support/samples';

/** One analysis serves them all, in two forms: a pass over the whole text, and blocks that follow edits. */

const OPTIONS = [{}, { rules: { side: 'off', castling: 'error' } }, { variant: 'antichess' }] as const;
const LANGUAGES = { fen: 'fen', pgn: 'pgn', md: 'markdown', csv: 'csv' } as const;

/** What the editor shows once a sample has been damaged edit by edit. */
function inEditor(extension: string, sample: string, random: Random, options: (typeof OPTIONS)[number]) {
  const document = open(extension, sample);
  document.setOptions({
    rules: ['rules' in options ? options.rules : {}],
    variant: 'variant' in options ? options.variant : undefined,
  });
  for (let count = 0; count < 12; count++) {
    const lines = new BlockLines(document.blocks.lines, 0);
    const edit = randomEdit(random, document.blocks.lines.join('').length);
    document.edit([{ range: lines.toRange(edit), text: edit.text }]);
    if (random() < 0.5) document.blockAt({ line: Infinity, character: 0 });
  }
  const places = [...document.blocksIn(0, Infinity)];
  const problems = places.flatMap((place) => document.shownIn(place));
  return { text: document.blocks.lines.join(''), places, problems };
}

describe('editor, library and preview agree', () => {
  for (const [extension, language] of Object.entries(LANGUAGES)) {
    it(`on the problems of .${extension}`, () => {
      const random = seeded(12);
      const sample = samples(random, 12)[extension];
      let count = 0;
      for (let round = 0; round < rounds(150); round++) {
        const options = pick(random, OPTIONS);
        const { text, problems } = inEditor(extension, sample, random, options);
        assert.deepEqual(check(text, { language, ...options }), problems.map(toPlainProblem));
        count += problems.length;
      }
      assert.ok(count > rounds(100));
    });
  }

  it('on which FENs of fences have an error', () => {
    const random = seeded(13);
    const sample = playedFens(random, 8)
      .map((fen) => fence('fen', fen))
      .join('\n');
    let count = 0;
    for (let round = 0; round < rounds(150); round++) {
      const { text, places, problems } = inEditor('md', sample, random, { rules: OPTIONS[1].rules });
      const markdown = new MarkdownIt({ html: true });
      drawFences(markdown, (source) => diagramsIn(source, { rules: [OPTIONS[1].rules] }, { style: DEFAULT_STYLE }));
      const records = places.flatMap(({ analysis: { records, fences } }) =>
        records.filter(({ located }) =>
          fences.some(({ body, language }) => language === 'fen' && touches(body, located.offset)),
        ),
      );
      const sound = records.filter(
        (record) => !problems.some(({ problem, level }) => problem.record === record && level === 'error'),
      );
      assert.equal(markdown.render(text).match(/<figure/g)?.length ?? 0, sound.length, JSON.stringify(text));
      count += records.length - sound.length;
    }
    assert.ok(count > rounds(100));
  });
});
