import assert from 'node:assert/strict';
import { hoverAt } from '../../../../../core/ide';
import { check, fixedAll, placeAt } from '../../../../support/marked';
import { START, WHOLE, fence } from '../../../../support/positions';

const BAD = WHOLE.replace(' w ', ' «x» ');
const AFTER_E4 = 'rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1';

const cases = (extension: string, table: [marked: string, ...codes: string[]][]) =>
  table.forEach(([marked, ...codes]) => it(JSON.stringify(marked), () => void check(extension, marked, ...codes)));

describe('a table', () => {
  for (const separator of ',;\t|') {
    const rows = (...cells: string[][]) => cells.map((row) => `${row.join(separator)}\r\n`).join('');
    cases('csv', [
      [
        rows(['Club puzzles', '', ''], [], ['Id', '"Start FEN"', 'Note'], ['1', `"${BAD}"`, `"a${separator} ""b"""`]),
        'side/invalid',
      ],
      [rows([`${START} w KQkq -`, '31', '0'])],
      [rows(['fen', 'n'], [`${START} w KQkq -`, '0'], ['', '1'], ['NaN', '2'], ['startpos', '3'], ['2 rows'])],
    ]);
  }
  cases('csv', [
    ['Id,FEN\n2,«rnbqkbnr w»\n', 'record/not-a-fen'],
    ['Id,FEN,Variant\n1,#N/A,\n2,x,«Najdorf»\n', 'record/unknown-variant'],
    [`FEN\n«https://lichess.org/analysis/${START}_w»`, 'record/not-a-fen'],
    ['Id,fen_id\n2,rnbqkbnr w\n'],
    [`FEN\n${BAD}`, 'side/invalid'],
    [`Note,FEN\n"two\nlines, and more",${BAD}\n`, 'side/invalid'],
    [`Note,FEN\n"never closed,${WHOLE}\nb,${BAD}\n`, 'side/invalid'],
    [`FEN,Note\n${WHOLE},Compare ${BAD} too\n`, 'side/invalid'],
    [`FEN,Variant\n8/8/8/8/8/8/1r6/7R w - - 0 1,antichess\n`],
    [`a,FEN\n# fen-ignore-next-line side\n1,${BAD.replace(/[«»]/g, '')}\n`],
    [`FEN,Moves\n${WHOLE.replace(/1$/, '«0»')},«e2e5»\n`, 'fullmove/zero', 'epd/illegal-move'],
    [`Moves,FEN\ne2e4 «e7e4»,${WHOLE}\n`, 'epd/illegal-move'],
    [`FEN,Moves\n${WHOLE},"['e2e4', 'e7e5']"\n${WHOLE},1.e4 e5 2. Nf3 1-0\n${WHOLE},41\n${WHOLE},see below\n`],
    [`FEN,Moves\n${WHOLE},e2e4 d2d4 g1f3\n`],
    // These moves lead to the FEN.
    [`FEN,Moves\n${AFTER_E4},e2e4\n`],
  ]);

  it('is mended only within a declared cell', () => {
    const slip = WHOLE.replace(' w ', ' W ');
    assert.equal(fixedAll('csv', `FEN,Note\n"${slip}",${slip}\n`), `FEN,Note\n"${WHOLE}",${slip}\n`);
  });

  it('shows the position after a move of its Moves column', () => {
    const { analysis, offset } = placeAt('csv', `FEN,Moves\n${WHOLE},e2‸e4 e7e5\n`);
    assert.equal(hoverAt(analysis, offset, () => [])?.fen, AFTER_E4);
  });
});

describe('a notebook', () => {
  const slip = BAD.replace(/[«»]/g, '');
  const cell = (source: unknown) => ({
    cell_type: 'code',
    outputs: [{ text: [slip], data: { source: slip } }],
    source,
    metadata: { a: slip },
  });
  for (const indent of [0, 1])
    for (const source of [['a = [1]\n', `Board("${BAD}")`], `Board("${BAD}")\n`])
      cases('ipynb', [[JSON.stringify({ cells: [cell(source)] }, null, indent), 'side/invalid']]);

  const notebook = (...texts: string[]) =>
    JSON.stringify({ cells: texts.map((text) => ({ source: text.split(/(?<=\n)/), cell_type: 'markdown' })) }, null, 1);

  const MARKDOWN_CELLS = [
    [fence('fen', '«text»'), 'record/not-a-fen'],
    [`# "Übung"\t♘\n\n${fence('pgn', '1. e4 «e4»')}`, 'pgn/illegal-move'],
    [fence('fen', `strict: false\n8/8/8/8/8/8/8/P7 w - - 0 1`)],
    [`<!-- fen-ignore-next-line side -->\n${fence('fen', slip)}`],
    [`Write \`<!-- fen-ignore-file -->\`.\n\n${BAD}`, 'side/invalid'],
    ['<!-- fen-ignore-file «side/invalidd» -->', 'file/unknown-code'],
    [`- ${START} w\n- Next`],
  ];
  for (const [marked, ...codes] of MARKDOWN_CELLS) {
    it(`gives a Markdown cell the verdict that an editor does: ${JSON.stringify(marked)}`, () => {
      check('md', marked, ...codes);
      check('ipynb', notebook('Above', marked).replace('Ü', '\\u00dc'), ...codes);
    });
  }

  it('keeps a variant and an ignore comment in force for later cells', () => {
    check('ipynb', notebook('<!-- fen-variant: antichess -->', fence('fen', '8/8/8/8/8/8/1r6/7R w - - 0 1')));
    check('ipynb', notebook('<!-- fen-ignore-file side -->', fence('fen', slip)));
  });
});

describe('other files', () => {
  cases('json', [[`{"a":"${WHOLE.replaceAll('/', '\\/')}","b":"${BAD}"}`, 'side/invalid']]);
  cases('tex', [
    [`\\chessboard[setfen=${WHOLE}, showmover]\n\\fenboard{${WHOLE.replace(/1$/, '«l»')}}`, 'fullmove/invalid'],
    [`\\fenboard{${WHOLE.replace('r/', 'r/%\n')}}`],
  ]);
  cases('tex', [[WHOLE.replaceAll(' ', '~').replace(/.*/, '\\texttt{$&}~is')]]);
  cases('html', [[`<p>${BAD.replaceAll(' ', '&nbsp;')}</p>`, 'side/invalid']]);
  cases('fen', [[`«"»${WHOLE}","e4"`, 'record/stray-text']]);
  cases('epd', [[`${START} w KQkq - 0.5`], [`${START} w KQkq - «0.5» 1`, 'halfmove/invalid']]);
  cases(
    'md',
    ['depth 5', '— 6 moves', 'D1 48'].map((rest) => [`${START} w KQkq - ${rest}`]),
  );
  cases('mdx', [[`{/* fen-ignore-next-line side */}\n${BAD.replace(/[«»]/g, '')}`]]);
  cases('md', [
    [`<details><summary>Solution</summary>\n«\`\`\`pgn»\n1. e4\n\`\`\`\n</details>`, 'record/fence-in-html'],
    [`<details><summary>Solution</summary>\n\n${fence('pgn', '1. e4')}</details>`],
    [`<!--\n${fence('pgn', '1. e4')}-->\n<div><pre>\n${fence('pgn', '1. e4')}</pre></div>`],
  ]);
  cases('c', [[`char *a = "${WHOLE.replace('r/', 'r/"\n  "')}";`]]);
  cases('qmd', [[fence('fen', '«x»'), 'record/not-a-fen']]);
  cases('txt', [
    [`${WHOLE}\n«text»`, 'record/not-a-fen'],
    [`«8/8/8» w - - 0 1\n${WHOLE}`, 'placement/rank-count'],
    ['position startpos moves e2e4 «e7e4»', 'epd/illegal-move'],
    ['[Event "?"]\n\n1. «e5» *', 'pgn/illegal-move'],
    [`Id\tFEN\n1\t${WHOLE}\n2\t«text»`, 'record/not-a-fen'],
  ]);
});
