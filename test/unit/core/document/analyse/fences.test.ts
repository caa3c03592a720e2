import assert from 'node:assert/strict';
import { drawingOf, parseShape } from '../../../../../core/fen';
import { editsAt, focusAt, hoverAt, type Focus } from '../../../../../core/ide';
import { applyEdits } from '../../../../../core/text';
import { check, fixed, open, placeAt, problemsIn } from '../../../../support/marked';
import { fence } from '../../../../support/positions';

const MATE = '6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1';
const ENDING = '8/4k3/8/8/8/8/4P3/4K3 w - - 0 40';
const AFTER_E4_E5 = 'rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR';
const diagram = (body: string) => `${fence('fen', body)}\nText.\n\n`;
const moves = (body: string) => `${fence('pgn', body)}\nText.\n\n`;

function fenAt(marked: string) {
  const { analysis, offset } = placeAt('md', marked);
  return hoverAt(analysis, offset, () => [])?.fen;
}

describe('a pgn fence without a FEN tag', () => {
  const reaches = (name: string, marked: string, fen: RegExp) =>
    it(name, () => {
      assert.match(fenAt(marked) ?? '', fen);
      check('md', marked.replace('‸', ''));
    });
  reaches('continues the diagram above', diagram(MATE) + moves('1. R‸a8#'), /^R5k1/);
  reaches('or a FEN in prose', `See ${ENDING}.\n\n${moves('1. e4 K‸d6')}`, /^8\/8\/3k4/);
  reaches('or an earlier diagram', diagram(MATE) + diagram(ENDING) + moves('1. R‸a8#'), /^R5k1/);
  reaches(
    'where its signs are true',
    diagram(MATE) + diagram(MATE.replace('5ppp', '5pp1')) + moves('1. R‸a8#'),
    /^R5k1\/5ppp/,
  );
  reaches(
    'rather than the moves above that',
    moves('1. e4') + diagram(MATE.replace(' w', ' b')) + moves('1... h‸6'),
    /^6k1/,
  );
  reaches('or a bare placement', diagram(MATE.split(' ')[0]) + moves('7... h‸6'), /^6k1\/5pp1\/7p.* w Q - 0 8$/);
  reaches('or the moves above', moves('1. e4 e5') + moves('2. Nf3') + diagram(MATE) + moves('2... N‸c6'), /^r1bqkbnr/);
  reaches(
    'or their line at an earlier move',
    moves('1. e4 e5') + moves('2. Nf3 Nc6') + moves('1... c‸5'),
    /^rnbqkbnr\/pp1p/,
  );
  reaches(
    'or the first line after an alternative',
    moves('1. e4 e5 2. Nf3') + moves('1... c5') + moves('2... N‸c6'),
    /2n5\/4p3/,
  );
  reaches("or a key's moves", diagram(`${MATE}\nmoves: 1. Ra7`) + moves('1... h‸6'), /^6k1\/R4pp1/);
  reaches('or an earlier game', moves('1. e4 e5') + moves('1. d4 d5') + moves('2. Nf3 Nc6 3. B‸b5'), /1B2p3/);
  reaches('or a variation', moves('1. e4 e5 2. Nf3 (2. f4 exf4) Nc6') + moves('3. Bc4 Qh4+ 4. K‸f1'), /2B1Pp1q/);
  reaches(
    'but not an opening above a heading',
    `${diagram(AFTER_E4_E5)}## Next\n\n${moves('1. d4 d‸5')}`,
    /3p4\/3P4\/8/,
  );
  reaches(
    'or the first of many problems',
    `${diagram(MATE)}${diagram(ENDING).repeat(35)}## Solutions\n\n${moves('1. R‸a8#')}`,
    /^R5k1/,
  );
  reaches(
    'but not a far one, if it may open a game',
    diagram(ENDING) + diagram(MATE).repeat(6) + moves('1. e‸4'),
    /^rnbq/,
  );
  reaches('or else the start', diagram(MATE) + moves('1. e4 e‸5'), /4p3\/4P3/);
  reaches(
    'also in one list',
    `- a\n  ${(fence('fen', MATE) + fence('pgn', '1. R‸a8#')).replaceAll('\n', '\n  ')}`,
    /^R5k1/,
  );
  reaches(
    "in the diagram's variant",
    diagram('variant: antichess\n8/8/8/8/8/8/p7/R7 w - - 0 1') + moves('1. R‸xa2'),
    /^8\/8\/8\/8\/8\/8\/R7\/8/,
  );

  const fails = (name: string, marked: string) =>
    it(`is wrong if ${name}`, () => void check('md', marked, 'pgn/illegal-move'));
  fails('it fails after a move that fits', diagram(MATE) + moves('1. Ra7 h6 2. «Rb8+»'));
  fails("it has the diagram's number", diagram(ENDING) + moves('40. «Qh5»'));
  fails('it has the next number', moves('1. e4 e5 2. Nf3') + moves('2... «Nc5»'));
  fails('one slip keeps it from mating', diagram(MATE) + moves('1. «Rb8#»'));
  fails('a heading leads to its solution', `${diagram(MATE)}## Solution\n\n${moves('1. Ra7 «Ra8»')}`);
  fails(
    'prose repeats its line',
    `${moves('1. e4 e5')}After 1... e5, 2. f4 is sharper than:\n\n${moves('2. Nf3 «Nc5»')}`,
  );
  fails(
    'it fails after any last move',
    `${moves('1. e4 e5 2. Nf3 d6')}2... Nc6 is usual.\n\n${moves('3. d4 «Bg5» 4. dxe5 Bxf3')}`,
  );
  fails('a game fails', moves('1. e4 e5 2. «Ke3»'));
  fails('a game with a header fails at once', diagram(MATE) + moves('[Event "a"]\n\n1. «Qxh7» Kxh7'));

  it('is judged in the diagram where one slip is all that is wrong', () => {
    const problems = `${diagram('kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1')}${diagram(MATE)}## Solutions\n\n`;
    assert.match(fixed('md', problems + moves('1. Ra6 bxa5 2. b7#'))[0], /Ra6 bxa6/);
  });

  it('is told of a mate that is none', () =>
    assert.equal(problemsIn('md', diagram(MATE) + moves('1. Ra7#')).length, 1));

  const isLeftAlone = (name: string, text: string) =>
    it(`gets at most a hint ${name}`, () =>
      assert.deepEqual(
        problemsIn('md', text).filter(({ rule }) => rule.code !== 'pgn/unplaced-moves'),
        [],
      ));
  isLeftAlone('if it fits nothing', diagram(MATE) + moves('1. Qxh7+ Kxh7') + moves('31... Rxc2 32. Kh1'));
  isLeftAlone('below a picture', `![](a.png)\n\n${moves('1. e4 Kd6 2. Kd4')}`);
  isLeftAlone(
    'if its problem may be out of reach',
    `${diagram(MATE.replace('6k1', '5k2'))}${diagram(MATE).repeat(36)}## Solutions\n\n${moves('1. Ra8+ Ke7 2. Ra7+')}`,
  );
  isLeftAlone(
    'if prose has left the line',
    `${moves('1. e4 e5 2. Nf3 Nc6')}In the Petroff, 2... Nf6:\n\n${moves('3. Nxe5 d6 4. Nf3 Nxe4')}`,
  );
  isLeftAlone(
    'if it fits after another last move',
    `${moves('1. e4 e5 2. Nf3 Nc6 3. Bc4 Nf6 4. Ng5 d5 5. exd5 Na5')}Taking back loses:\n\n${moves('6. Nxf7 Kxf7 7. Qf3+ Ke6')}`,
  );
  isLeftAlone(
    'if prose has left the line earlier',
    `${moves('1. e4 e5 2. Nf3 Nc6')}After 2. Nc3 Nf6:\n\n${moves('3. Bc4 Nxe4')}`,
  );
  isLeftAlone('if prose has played on', `${diagram(MATE)}After 1. Kd2 Kf8:\n\n${moves('2. Ra8+ Ke7')}`);
  for (const between of ['# Nimzo-Indian\n\n', '# Nimzo-Indian\n', 'After 1. d4 Nf6 2. c4 e6:\n\n'])
    isLeftAlone(
      `after ${JSON.stringify(between)}`,
      `${moves('1. e4 e5 2. Nf3 Nc6')}${between}${moves('3. Nc3 Bb4 4. Qc2')}`,
    );
  isLeftAlone('below a diagram that is no legal position', diagram('8/8/8/8/8/8/4P3/8') + moves('1. e4 Kd7'));
  it('says nothing more below a faulty diagram', () =>
    void check('md', diagram(ENDING.replace(' w', ' «x»')) + moves('1. e4 Kd7'), 'side/invalid'));

  it('is judged below a diagram whose only fault is a counter', () =>
    void check('md', diagram(MATE.replace(/1$/, '«0»')) + moves('1. «Rb8#»'), 'fullmove/zero', 'pgn/illegal-move'));
  it('has its boards below a faulty diagram that it fits', () =>
    assert.match(fenAt(diagram(MATE.replace('w -', 'w kq')) + moves('1. R‸a8#')) ?? '', /^R5k1/));

  it('is checked again when the diagram changes', () => {
    const document = open('md', diagram(MATE) + moves('1. Ra7 h6') + moves('2. Rxf7'));
    const count = () => [...document.blocksIn(0, Infinity)].flatMap((place) => document.problemsAt(place)).length;
    assert.equal(count(), 0);
    document.edit([{ range: { start: { line: 1, character: 4 }, end: { line: 1, character: 8 } }, text: '6pp' }]);
    assert.equal(count(), 1);
  });

  it('may be the last of thousands that continue each other', () => {
    const fences = Array.from({ length: 3000 }, (_, index) =>
      moves(`${index + 1}. ${index % 2 ? 'Ng1 Ng8' : 'Nf3 Nf6'}`),
    );
    assert.match(fenAt(fences.join('') + moves('3001. e‸4')) ?? '', /4P3.* 3001$/);
  });
});

describe('moves under a key', () => {
  const cases: [language: string, body: string, ...codes: string[]][] = [
    ['fen', `fen: ${MATE}\nmoves: Ra7 «Ra8»`, 'pgn/illegal-move'],
    ['fen', `moves: 1. Ra8# # mate\n${MATE}`],
    ['fen', `${ENDING}\nmoves: 1. e4 { the #1 move } Kd6`],
    ['fen', '4k3/8/8/3pP3/8/8/8/4K3 w\nmoves: exd6'],
    ['fen', 'r3k3/8/8/8/8/8/8/4K2R\nmoves: O-O O-O-O'],
    ['fen', `${MATE}\nmoves: «Ma8»`, 'pgn/unreadable-move'],
    ['chess', 'moves: ["e4", "e5", "«Ke3»"]', 'pgn/illegal-move'],
    ['chess', 'moves:\n  - e4\n  - «e4»\nsize: huge', 'pgn/illegal-move'],
    ['chess', `fen: ${MATE}\npgn: null`],
    ['chess', 'pgn: games/a1.pgn'],
    ['chess', 'moves:\n  - color: w\n    from: e2'],
    ['chess', 'pgn: |\n  [Event "a"]\n\n  1. e4 e5\n  2. «Ke3»\norientation: black', 'pgn/illegal-move'],
    ['chess', `fen: ${MATE}\npgn: 1. e4 e5 2. Nf3`],
    ['chessboard-pgn', 'ply: 2\nshow-move: squares\n1. e4 e5 2. «Ke3»', 'pgn/illegal-move'],
    ['pgn', 'orientation: «blak»\n«sizes»: 200\n1. e4', 'record/key-value', 'record/unknown-key'],
    ['pgn', `fen: ${MATE}\n1. Ra7 «Ra8»`, 'pgn/illegal-move'],
    ['fen', `${MATE}\nsize: «5»\narrows: a1->a8/red Ga1a2 «a1->a3/pink»`, 'record/key-value', 'record/key-value'],
  ];
  for (const [language, body, ...codes] of cases)
    it(`${language}: ${body.replaceAll('\n', '⏎')}`, () => void check('md', fence(language, body), ...codes));
});

describe('each FEN of a fence has its own keys', () => {
  const keysOf = (body: string) =>
    placeAt('md', `‸${fence('fen', body)}`)
      .analysis.fences[0].diagrams.map(drawingOf)
      .map(({ caption, arrows, orientation }) => [caption, arrows.length, orientation].join());
  it('below it', () =>
    assert.deepEqual(keysOf(`fen: ${MATE}\ncaption: a\narrows: a1a8\nfen: ${ENDING}\ncaption: b\norientation: black`), [
      'a,1,',
      'b,0,black',
    ]));
  it('above it', () =>
    assert.deepEqual(keysOf(`caption: a\n${MATE}\narrows: a1a8\ncaption: b\n${ENDING}`), ['a,1,', 'b,0,']));
  it('in its paragraph', () => assert.deepEqual(keysOf(`${MATE}\n\ncaption: b\n${ENDING}`), [',0,', 'b,0,']));
  it('but a setting above or below a list holds for all', () => {
    for (const body of [`orientation: black\n${MATE}\n${ENDING}`, `${MATE}\n${ENDING}\norientation: black`])
      assert.deepEqual(keysOf(body), [',0,black', ',0,black']);
  });
  it('and a variant for those that need it', () => {
    const horde = '4k3/8/8/8/8/8/8/P7 w - - 0 1';
    check('md', fence('fen', `fen: ${horde}\nvariant: horde\nfen: ${horde}\nfen: ${MATE}`));
  });
});

describe('drawing on the board', () => {
  function drawn(extension: string, marked: string, shape: string) {
    const { analysis, text, offset } = placeAt(extension, marked);
    const edits = editsAt(text, focusAt(analysis, text, offset) as Focus, { kind: 'draw', shape: parseShape(shape)! });
    return 'refusal' in edits ? edits.refusal : applyEdits(text, edits);
  }
  /** Drawing the same again gives the first text back. */
  function toggles(extension: string, before: string, shape: string, after: string) {
    it(`${shape} on ${JSON.stringify(before.replace(MATE, 'FEN'))}`, () => {
      assert.equal(drawn(extension, before, shape), after.replace('‸', ''));
      assert.equal(drawn(extension, after, shape), before.replace('‸', ''));
    });
  }
  toggles('md', fence('fen', `‸${MATE}`), 'Ga1a8', fence('fen', `‸${MATE}\narrows: a1->a8`));
  toggles('md', fence('fen', `‸${MATE}\nsquares: a1`), 'Rg8', fence('fen', `‸${MATE}\nsquares: a1 g8/red`));
  toggles('md', `> \`\`\`fen\n> ‸${MATE}\n> \`\`\``, 'Gg8', `> \`\`\`fen\n> ‸${MATE}\n> squares: g8/green\n> \`\`\``);
  toggles(
    'md',
    fence('fen', `arrows: a1a2\n${MATE}\n‸${ENDING}`),
    'Be2e4',
    fence('fen', `arrows: a1a2\n${MATE}\narrows: e2->e4/blue\n‸${ENDING}`),
  );
  toggles('pgn', '1. ‸e4!? e5', 'Rg1f3', '1. ‸e4!? { [%cal Rg1f3] } e5');
  toggles('pgn', '1. ‸e4 {Best.} e5', 'Yd5', '1. ‸e4 {Best. [%csl Yd5]} e5');
  toggles('pgn', '1. ‸e4 { [%cal Ga2a3] } e5', 'Rg1f3', '1. ‸e4 { [%cal Ga2a3,Rg1f3] } e5');
  toggles('pgn', '‸[Event "a"]\n\n1. e4', 'Ge2e4', '‸[Event "a"]\n\n{ [%cal Ge2e4] } 1. e4');
  it('changes the colour of a shape', () =>
    assert.equal(drawn('pgn', '1. ‸e4 {[%csl Ge4]}', 'Re4'), '1. e4 {[%csl Re4]}'));
  it("removes an arrow from another plug-in's annotations", () =>
    assert.equal(
      drawn('md', fence('chessboard', `fen: ‸${MATE}\nannotations: Aa1-a8 Hg8`), 'Ga1a8'),
      fence('chessboard', `fen: ${MATE}\nannotations: Hg8`),
    ));
  it('is refused where nothing can hold it', () => {
    assert.match(drawn('fen', `‸${MATE}`, 'Ga1'), /has neither/);
    assert.match(drawn('md', fence('chess', `fen: ‸${MATE}`), 'Ra1'), /would not read/);
  });
  it('shows in the hover', () => {
    const { analysis, offset } = placeAt('pgn', '1. ‸e4 (1. d4 {[%csl Gd4]}) {[%csl Re4]} e5 {[%csl Be5]}');
    assert.deepEqual(hoverAt(analysis, offset, () => [])?.picture?.arrows, [{ from: 28, to: 28, ink: 'red' }]);
  });
});
