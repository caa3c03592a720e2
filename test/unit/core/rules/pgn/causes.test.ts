import assert from 'node:assert/strict';
import { PGN_RULES } from '../../../../../core/rules';
import { applyEdits } from '../../../../../core/text';
import { check, fixed, problemsIn } from '../../../../support/marked';
import { START } from '../../../../support/positions';

/** One problem, which says that; its first fix gives `mended`, which is sound. */
function names(marked: string, code: string, says: RegExp, mended?: string) {
  const [found] = check('pgn', marked, code);
  assert.match(found.message, says);
  assert.ok(found.message.length < 250, found.message);
  const [fix] = found.fixes();
  assert.equal(fix && applyEdits(marked.replace(/[«»]/g, ''), fix.edits), mended);
  if (mended) check('pgn', mended);
}

describe('markup in a game', () => {
  const table: [string, RegExp, string][] = [
    [
      '[Event "a"]«<br />»\r\n[Site "b"]<br />\r\n<br />\r\n1. d4 *<br />',
      /HTML/,
      '[Event "a"]\r\n[Site "b"]\r\n\r\n1. d4 *',
    ],
    ['«<p>»[Event "a"]<br>[Site "b"]<BR/><br>1. d4<br>d5 *</p>', /HTML/, '[Event "a"]\n[Site "b"]\n1. d4\nd5 *'],
    ['1. «<a href="#1">»e4</a><b>e5</b>!+-<i> {<b>so</b>} *', /HTML/, '1. e4 e5!+- {<b>so</b>} *'],
    ['«<!DOCTYPE html>»<!-- game -->1. e4<o:p></o:p> e5<br\n*', /HTML/, '1. e4 e5\n*'],
    ['1.«&nbsp;»e4&#160;e5 *', /HTML/, '1. e4 e5 *'],
    ['Nf3 a6 g3 a5 Bg2 a4 O«&ndash;»O *', /HTML/, 'Nf3 a6 g3 a5 Bg2 a4 O-O *'],
    ['«[pgn]»[Event "a"]\n1. e4 *[/pgn]', /forum/, '[Event "a"]\n1. e4 *'],
    ['1. e4 «**»e5** 2. Nf3 *', /Markdown/, '1. e4 e5 2. Nf3 *'],
  ];
  for (const [marked, says, mended] of table)
    it(JSON.stringify(marked), () => names(marked, 'pgn/markup', says, mended));

  it('keeps a header together and games apart, and hides no other fault', () => {
    const game = `[SetUp "1"]<br>\n[FEN "${START} w KQkq - 0 5"]<br>\n<br>\n5. e4 e4 *<br>\n<br>\n`;
    const codes = problemsIn('pgn', game + game).map(({ rule }) => rule.code);
    assert.deepEqual(codes, ['pgn/markup', 'pgn/illegal-move', 'pgn/markup', 'pgn/illegal-move']);
  });
  it('is no sign of annotation, and may stand in comments and values', () =>
    void check('pgn', '[Event "<b>R&amp;D</b>"]\n\n1. e4 <= e5 >< {<br>} 2. Nf3 ; &nbsp;\n*\n'));
  it('and punctuation are never turned into a move', () => {
    for (const word of ['e.', 'Nf,', 'N_3', 'e$']) assert.deepEqual(fixed('pgn', `1. ${word} *`), [], word);
    assert.deepEqual(fixed('pgn', '1. e4" e5 *'), ['1. e4 e5 *']);
  });
});

describe('a reply in parentheses', () => {
  const reply = (marked: string, mended?: string) => names(marked, 'pgn/illegal-move', /answers e4.*variation/, mended);
  it('loses them at the end of a line', () => reply('1. e4 ( 1... «e5» 2. Nf3 ) *', '1. e4 1... e5 2. Nf3 *'));
  it('loses them if the game goes on from it', () => reply('1. e4(«e5»)2. Nf3 *', '1. e4 e5 2. Nf3 *'));
  it('moves behind the reply that was played', () =>
    reply('1. e4 (1... «c5» (1... e6)) 1... e5! 2. Nf3 *', '1. e4 1... e5! (1... c5 (1... e6)) 2. Nf3 *'));
  it('is found within a variation', () => reply('1. d4 (1. e4 («e5»)) d5 *', '1. d4 (1. e4 e5) d5 *'));
  it('is not assumed against its number', () =>
    assert.doesNotMatch(problemsIn('pgn', '1. e4 (1. e5) *')[0].message, /answers/));
});

describe('other quotes in a tag', () => {
  const quotes = {
    '“A”': /curly/,
    '„A“': /curly/,
    '"A”': /curly/,
    '‘A’': /curly/,
    "'A'": /single/,
    '&quot;A&quot;': /HTML/,
  };
  for (const [value, says] of Object.entries(quotes))
    it(value, () =>
      names(`«[White ${value}]» [Black "B"]\n\n1. d4 *`, 'pgn/broken-tag', says, '[White "A"] [Black "B"]\n\n1. d4 *'),
    );
  it('are text within a value', () => void check('pgn', '[White "O’Kelly “Jr”"]\n\n*'));
});

describe('moves that fit no start', () => {
  for (const moves of [
    '0... «Kh8» 1. Qh7#',
    '0. e4 «Kg7»',
    '[Event "a"]\n\n0. «Qh7#»',
    '[Event "a"]\n\n23. «Qxh7+» (23. Rd8)',
  ])
    it(JSON.stringify(moves), () => names(`${moves} *`, 'pgn/illegal-move', /numbered from \d+ .* FEN tag/));
  it('are told from a game that only counts from 0', () => void check('pgn', '«0.» e4 e5 1. Nf3 *', 'pgn/move-number'));
});

describe('the result 0-0', () => {
  const game = (tag: string, end: string) => `[Result "${tag}"]\n\n1. f3 e5 2. g4 Qh4# ${end}\n`;
  it('contradicts a mate', () => {
    for (const tag of ['0-1', '0-0'])
      names(game(tag, '«0-0»'), 'pgn/false-result', /checkmated, so the result is 0-1, not 0-0/, game('0-1', '0-1'));
  });
  it('may be a ruling', () => void check('pgn', `[Termination "rules infraction"]\n${game('0-0', '0-0')}`));
});

describe('what other programs write', () => {
  it('an evaluation with a typeset dash is no check', () => {
    for (const sign of ['+−', '+–', '+—', '−+', ' +−', '+/−']) check('pgn', `1. e4${sign} e5 *`);
    check('epd', `${START} w KQkq - pv e4 +− e5;`);
  });
  it("Chess.com's pocket belongs in CurrentPosition alone", () => {
    const fen = 'rnbqkbnr/ppp1pppp/8/3P4/8/8/PPPP1PPP/RNBQKBNR b KQkq -';
    for (const rest of ['0 2 P', 'P'])
      check('pgn', `[Variant "Crazyhouse"]\n[CurrentPosition "${fen} ${rest}"]\n\n1. e4 d5 2. exd5 *`);
    check('pgn', `[Variant "Crazyhouse"]\n[SetUp "1"]\n[FEN "${fen} 0 2 «P»"]\n\n*`, 'record/extra-field');
  });
  it('other names of standard chess are checked as that', () => {
    for (const name of ['Regular', 'Orthodox', 'Standard chess', 'normal chess'])
      check('pgn', `[Variant "${name}"]\n\n1. e4 «e4» *`, 'pgn/illegal-move');
  });
});

describe('a message about moves or operations', () => {
  const QUEENS = '[SetUp "1"]\n[FEN "6bk/6pp/2QQQ3/2Q1Q3/2QQQ3/8/8/K7 w - - 0 90"]\n\n';
  const long = ['x', '!', '/', '?+'].map((part) => part.repeat(300));
  const texts = [
    ...PGN_RULES.map(({ example = '' }) => ['pgn', example]),
    ['pgn', `${QUEENS}90. Qd5 *`],
    ...long.flatMap((run) => [
      ['pgn', `1. N${run}f6 *`],
      ['pgn', `[Event "a"]\n\n0. N${run}f6 *`],
      ['pgn', `1. e4 (N${run}f6) *`],
      ['pgn', `[${run} “a”]\n*`],
      ['epd', `${START} w KQkq - bm N${run}f6; acd ${run};`],
      ['epd', `${START} w KQkq - bm N${run}f3; am N${run}f3;`],
    ]),
  ];
  it('stays under 250 characters', () => {
    const messages = texts.flatMap(([extension, text]) => problemsIn(extension, text).map(({ message }) => message));
    assert.ok(messages.length >= texts.length / 2);
    assert.deepEqual(
      messages.filter(({ length }) => length >= 250),
      [],
    );
  });
});
