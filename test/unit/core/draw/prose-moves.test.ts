import assert from 'node:assert/strict';
import MarkdownIt from 'markdown-it';
import { DEFAULT_STYLE, drawArticle, drawChess, figuresToDraw, readFrame } from '../../../../core/draw';
import diagrams, { type Options } from '../../../../core/markdown-it';
import { fence } from '../../../support/positions';

const MATE = '6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1';
const MOVE = /<span class="fen-ply" data-frame="([^"]*)"([^>]*)>([^<]*)<\/span>/g;

const markdownIt = () => new MarkdownIt({ html: true, linkify: true, typographer: true });
const render = (source: string, options: Options = {}) => markdownIt().use(diagrams, options).render(source);
const marked = (html: string) => html.replace(MOVE, '«$3»').replace(/<div class="fen-popup-style"[^]*/, '');
const movesWith = (attribute: string, html: string) =>
  [...html.matchAll(MOVE)].filter((match) => match[2].includes(attribute)).map((match) => match[3]);

describe('a move in prose', () => {
  const ARTICLES = [
    'The square e4 matters: **1. «e4» «e5» 2. «Nf3»**, and e5 hangs.',
    '1. «e4» «e5»\n2. «Nf3» «Nc6»',
    '1\\. «e4» «e5» 2\\. «Nf3»\r\n\r\nThen _2...«Nc6»_ or\r\n2…«d6».',
    '## 1. «d4» «d5» ##\n\n> - Then `2. «c4» «e6»` <b>3. «Nc3»</b>',
    '| White | Black |\n|-|-|\n| 1. «e4» | «e5» |\n| 2. «Nf3» | «Nc6» |',
    'See [this](#e4 "e4"), ![e4](e4.png), https://a.org/e4 and [1. «e4»](#_e4_) «e5».',
    '[See][e4] <!-- 1. e4 c5 --> <i title="a > e4">then</i> 1. «e4» «e5».\n\n[e4]: /e4',
    '<figure><img alt="1. e4 c5">\n<figcaption>After 1. «e4» «e5» &amp; more</figcaption></figure>',
    '<textarea>\n1. e4 e5\n</textarea>',
    '<p title="1. e4 e5">e4 e5</p>',
    'An entity, &#101;4, leaves it unclear which is which: 1. e4 «e5».',
    '1. «e4» «e5» 2. «Nf3» «Nc6» 3. «Bc4» «Bc5», never O-O-O, but 4. «O-O» <',
  ];
  for (const article of ARTICLES)
    it(JSON.stringify(article), () =>
      assert.equal(marked(render(article.replace(/[«»]/g, ''))), markdownIt().render(article)),
    );

  it('holds its board and squares', () => {
    const { board, turn, marks } = readFrame([...render('1. e4 e5 2. Nf3').matchAll(MOVE)][2][1]);
    assert.deepEqual([turn, marks, board[6], board[21]], ['black', [6, 21], 0, board[1]]);
  });

  it('is turned like the diagram that it continues, or else like the style', () => {
    const source = `1. e4 e5\n\n${fence('fen', `${MATE}\norientation: black`)}\n**1. Ra7 h6**\n\n**2. Ra8+**`;
    assert.deepEqual(movesWith('turned', render(source)), ['Ra7', 'h6', 'Ra8+']);
    assert.deepEqual(movesWith('turned', render('1. e4 e5', { orientation: 'black' })), ['e4', 'e5']);
    assert.deepEqual(movesWith('turned', render('1. e4\n\nNow 1... e5', { orientation: 'side-to-move' })), []);
  });

  it('is a Tab stop only as the first of its paragraph and run', () => {
    const source = '1. e4 e5\n2. Nf3 Nc6\n\nNow 3. Bb5 a6 or 3. Bc4.';
    assert.deepEqual(movesWith('tabindex', render(source)), ['e4', 'Bb5']);
  });

  it('is shown in a caption, which stays text', () =>
    assert.match(
      marked(render(fence('fen', `${MATE}\ncaption: "<b> Ra8# is 1. Ra8#!"`))),
      /<figcaption>&#60;b&#62; Ra8# is 1\. «Ra8#»!<\/figcaption>/,
    ));

  it('takes figurines', () =>
    assert.match(marked(render('Sf3: 1. e4 e5 2. Sf3', { figurines: true, notation: 'de' })), /Sf3: .* 2\. «♘f3»/));

  it('has the pieces on its page once', () => {
    for (const source of ['1. e4 e5', `1. e4 e5\n\n${fence('fen', MATE)}`])
      assert.equal(render(source).split('id="fen-piece-K"').length, 2);
  });

  it('is drawn afresh from tokens that were kept', () => {
    const markdown = markdownIt();
    let figurines = true;
    drawChess(markdown, (source) =>
      drawArticle(figuresToDraw(source, { rules: [] }), { style: { ...DEFAULT_STYLE, figurines } }),
    );
    const tokens = markdown.parse('Try 1. Nf3 d5', {});
    markdown.render('Try 1. e4 e5');
    const again = () => marked(markdown.renderer.render(tokens, markdown.options, {}));
    assert.equal(again(), '<p>Try 1. «♘f3» «d5»</p>\n');
    figurines = false;
    assert.equal(again(), '<p>Try 1. «Nf3» «d5»</p>\n');
  });
});
