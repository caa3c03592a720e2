import assert from 'node:assert/strict';
import { analyseBlock, fixBlock, safeFixes } from '../../../../../core/document';
import { spanOfRecord } from '../../../../../core/fen';
import { resolveLevels } from '../../../../../core/rules';
import { applyEdits, type Span } from '../../../../../core/text';
import { randomEdit } from '../../../../support/damage';
import { check, fixedAll, open } from '../../../../support/marked';
import { setUp } from '../../../../support/pgn';
import { START, WHOLE, fence } from '../../../../support/positions';
import { pick, seeded } from '../../../../support/random-games';
import { rounds } from '../../../../support/rounds';
import { samples } from '../../../../support/samples';

const SLIP = `${START} w kqKQ - 0 0`;
const WIDE = START.replace('/8/', '/11111111/');

const leaves = (extension: string, text: string) =>
  it(`leaves ${JSON.stringify(text)}`, () => assert.equal(fixedAll(extension, text), text));

const mends = (extension: string, form: (fen: string) => string) =>
  it(`mends ${JSON.stringify(form(SLIP))}`, () => assert.equal(fixedAll(extension, form(SLIP)), form(WHOLE)));

describe('fix-all', () => {
  describe('in MDX', () => {
    mends('mdx', (fen) => `See ${fen}.`);
    leaves('mdx', `export const bad = [\n  "${SLIP}",\n]`);
    leaves('mdx', `See <Board fen={"${SLIP}"} />`);
  });

  describe('in FEN lines', () => {
    mends('fen', (fen) => `${fen} # a_b, "c"`);
    mends('epd', (fen) => `${fen} id "a_b,  c";`);
    it('removes a plain pair of quotes', () => assert.equal(fixedAll('fen', `“${WHOLE}”`), WHOLE));
    for (const line of [
      `"${WHOLE}",`,
      `"${WHOLE}","e4"`,
      `"${WHOLE}","e4","Sound, dull"`,
      `("${WHOLE}")`,
      `${START} w KQkq -,35,20`,
      `${START} w KQkq -\t35\t20`,
      `${START} w KQkq - | 35 | 1`,
      `${START} w KQkq - 0,35`,
      `${START},1-0,e4`,
      `${START},w`,
      `${START}_w_KQkq_-_0_1.png`,
      `https://lichess.org/analysis/${START}_w_KQkq_-_0_1`,
      `${START},w,KQkq,-,0,1,e4`,
      `${START}/ w KQkq - 0 1`,
      `${START} w KQkq -01`,
      ...['0-0', '0–0', '0/0', '0:0', '0 | 0'].map((score) => `${START} w KQkq - ${score}`),
      'result|1-0|0-1|1/2-1/2|*|x',
      '1|2|3|4|5|6|7|8',
      '88888888',
      'mask = board.pieces_mask(piece_type, WHITE)',
    ]) {
      leaves('fen', line);
    }
  });

  describe('in Markdown', () => {
    mends('md', (fen) => `After ${fen}, White moves.`);
    mends('md', (fen) => `- See \`${fen}\`\n- **${fen}**\n`);
    mends('md', (fen) => `| a | b |\n|---|---|\n| ${fen} | c |\n`);
    mends('md', (fen) => fence('fen', fen) + fence('chess', `fen: ${fen}`));
    mends('md', (fen) => fence('pgn', setUp(fen, `{ ${fen} } *`)));
    for (const text of [
      `![](${START}_w_kqKQ_-_0_0.png)`,
      `![](${WIDE})`,
      `![[${WIDE}.png]]`,
      `Saved as ${WIDE}.png`,
      `[a]: ${WIDE}`,
      `${START} w KQkq – 12 players solved it.`,
      `See <img src="${WIDE}">`,
      `https://example.org/${WIDE}`,
      `\`load("${SLIP}")\``,
      fence('python', `assert wide == "${WIDE}"`),
      fence('', SLIP),
      `Code:\n\n    ${SLIP}\n`,
      `<pre>\n${SLIP}\n</pre>`,
      `---\nfen: ${START} w KQkq\n---\n`,
    ]) {
      leaves('md', text);
    }
  });

  it('takes a score or a range after four fields for prose', () => {
    for (const words of ['1-0', '1–0', '0-0', '2-3 moves', '10-15']) check('md', `See ${START} w KQkq - ${words}.`);
  });

  describe('in PGN', () => {
    mends('pgn', (fen) => setUp(fen, `{${fen}} *`));
    leaves('pgn', `[Fen "${WHOLE}"]\n[Fen "${WHOLE}"]\n\n*`);
    leaves('pgn', `{ https://example.org/${WIDE} } *`);
  });

  leaves('py', `fen = "${SLIP}"`);

  leaves('csv', `id;fen\n8;"4k3/8/8/8/8/8/8/4K3 w - - 0 1"\t;a\n`);

  it('changes no character outside a FEN, a move or a result', () => {
    const random = seeded(10);
    const levels = resolveLevels([], []);
    const pastes = [' :\u00a0', ' :_', ' :,', '-:–', '/:\\', 'w:W', 'O:0', 'e:е', '5:23'].map((pair) =>
      pair.split(':'),
    );
    let edited = 0;
    for (const [extension, sample] of Object.entries(samples(random, 12))) {
      for (let round = 0; round < rounds(80); round++) {
        const [plain, pasted] = pick(random, pastes);
        let text = sample.replaceAll(plain, () => (random() < 0.3 ? pasted : plain));
        for (let slip = 0; slip < 12; slip++) text = applyEdits(text, [randomEdit(random, text.length)]);
        const document = open(extension, text);
        for (const place of document.blocksIn(0, Infinity)) {
          let block = place.text;
          for (const edits of fixBlock(document.container, block, place.context, safeFixes(levels)).rounds) {
            const { records, games } = analyseBlock(document.container, block, place.context);
            const allowed: Span[] = [
              ...records.map(spanOfRecord),
              ...games.flatMap(({ moves }) => moves),
              ...[...block.matchAll(/1–0/g)].map(({ index }) => ({ start: index, end: index + 3 })),
            ];
            for (const edit of edits) {
              const isInside = allowed.some(({ start, end }) => start <= edit.start && edit.end <= end);
              assert.ok(isInside, JSON.stringify([block, edit]));
            }
            edited += edits.length;
            block = applyEdits(block, edits);
          }
        }
      }
    }
    assert.ok(edited > rounds(500), `only ${edited} edits were made`);
  });
});
