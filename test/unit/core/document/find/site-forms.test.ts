import assert from 'node:assert/strict';
import MarkdownIt from 'markdown-it';
import { pageWordsIn } from '../../../../../core/draw';
import diagrams from '../../../../../core/markdown-it';
import { NOTATIONS } from '../../../../../core/pgn';
import { STATED_TURN } from '../../../../../core/rules';
import { check, problemsIn } from '../../../../support/marked';
import { fence } from '../../../../support/positions';

const MATE = '6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1';

const rendered = (text: string, options = {}) => new MarkdownIt({ html: true }).use(diagrams, options).render(text);
const boardsIn = (html: string) => html.split('<figure class="fen-diagram"').length - 1;

describe("a site's own form", () => {
  const GAMES: Record<string, (moves: string) => string> = {
    shortcode: (moves) => `{{< pgn >}}\n[Event "a"]\n\n${moves}\n{{< /pgn >}}\n`,
    element: (moves) => `<pgn>\n[Event "a"]\n\n${moves}\n</pgn>\n`,
    'quoted element': (moves) => `> <pgn>\n> ${moves}\n> </pgn>\n`,
    'chess fence': (moves) => fence('chess', `${moves}\norientation: black`),
    'chessboard fence': (moves) => fence('chessboard type:pgn', moves),
  };
  for (const [name, form] of Object.entries(GAMES)) {
    it(`is read as PGN, and drawn, in a ${name}`, () => {
      check('md', form('1. e4 { or 1. Ke2 } e5 2. «Ke3»'), 'pgn/illegal-move');
      const html = rendered(`Before.\n\n${form('1. e4 e5 *')}\nAfter.`);
      assert.deepEqual(
        [boardsIn(html), /pgn|\ue000/.test(html.replace(/<svg.*<\/svg>/s, '')), html.includes('<p>After.</p>')],
        [1, false, true],
      );
    });
  }

  it('is a diagram, with its caption as text', () => {
    assert.match(rendered(`{{<fen desc="A & B">}}\n${MATE}\n{{</fen>}}`), /<figcaption>A &(?:amp|#38); B/);
    assert.equal(boardsIn(rendered(`<div>\n    <chess-board position="${MATE}"></chess-board>\n</div>`)), 1);
    assert.equal(boardsIn(rendered('<chess-board position="start" />')), 1);
  });

  it('is neither checked nor drawn in code, in a comment, or without chess in it', () => {
    const faulty = '<pgn>\n1. e5\n</pgn>';
    for (const text of [
      fence('html', faulty),
      `<!--\n${faulty}\n-->`,
      '`<pgn>1. e5</pgn>`',
      '{{<pgn>}}a.pgn{{</pgn>}}',
    ]) {
      check('md', text);
      assert.equal(rendered(text), new MarkdownIt({ html: true }).render(text));
    }
  });

  it('is left to the site with chessFences: false', () => {
    const element = `<chess-board position="${MATE}"></chess-board>`;
    assert.ok(rendered(element, { chessFences: false }).includes(element));
  });
});

describe("a caption's side to move", () => {
  for (const { code } of NOTATIONS) {
    it(`is checked in the language ${code}`, () => {
      const { white, black } = pageWordsIn(code).toMove;
      const codesFor = (caption: string) =>
        problemsIn('md', fence('fen', `${MATE}\ncaption: ${caption}`)).map(({ rule }) => rule.code);
      assert.deepEqual([codesFor(white), codesFor(black)], [[], [STATED_TURN.code]]);
    });
  }
});
