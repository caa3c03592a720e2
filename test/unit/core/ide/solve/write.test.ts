import assert from 'node:assert/strict';
import { check } from '../../../../../core';
import { containerFor, walk } from '../../../../../core/document';
import { editsOfSolution, focusAt, taskAt, viewOfSolution } from '../../../../../core/ide';
import { solve } from '../../../../../core/mate';
import { applyEdits, textSource } from '../../../../../core/text';

const BOARD = 'kbK5/pp6/1P6/8/8/8/8/R7';
const EPD = `${BOARD} w - -`;
const FEN = `${EPD} 0 1`;
const TAGS = `[SetUp "1"]\n[FEN "${FEN}"]`;
const LINE = '1. Ra6 bxa6 2. b7#';
const [BM, PV] = ['bm Ra6;', 'pv Ra6 bxa6 b7#;'];
const TWO_KEYS = '6k1/5ppp/8/8/8/8/8/RR2K3 w - -';

type Language = 'fen' | 'epd' | 'pgn' | 'markdown' | 'csv';

function solved(language: Language, text: string, board: string) {
  const { blocks } = walk(textSource(text), containerFor(language, ''), { rules: [] });
  const block = [...blocks].find((one) => one.text.includes(board))!;
  const { analysis } = block;
  const focus = focusAt(analysis, block.text, block.text.indexOf(board));
  assert(focus && 'start' in focus);
  const task = taskAt(analysis, focus);
  assert('position' in task);
  return { block, analysis, focus, view: viewOfSolution(task, solve(task.position)) };
}

/** Undefined if the text has no place for the solution. */
function written(language: Language, text: string, board = BOARD): string | undefined {
  const { block, focus, view } = solved(language, text, board);
  const edits = editsOfSolution(containerFor(language, ''), block, focus, view.mate!);
  return 'refusal' in edits ? undefined : text.replace(block.text, applyEdits(block.text, edits));
}

/** `«…»` marks what is written, and a `*` becomes the result of the mate. Afterwards the text has no fault, and no place for another solution. */
function writes(language: Language, marked: string, board = BOARD): void {
  const after = marked.replace(/[«»]/g, '').replace('# *', '# 1-0');
  assert.equal(written(language, marked.replace(/«[^»]*»/g, ''), board), after);
  const faults = check(after, { language }).filter(({ level }) => level === 'error' || level === 'warning');
  assert.deepEqual([faults, written(language, after, board)], [[], undefined]);
}

const fence = (language: string, body: string) => `\`\`\`${language}\n${body}\n\`\`\`\n`;

describe('writing a solution', () => {
  const PLACES: Record<string, [Language, string, string?]> = {
    'a bare EPD line': ['epd', `${EPD}« ${BM} dm 2; ${PV}»`],
    'EPD with operations': ['epd', `${EPD}« ${BM}» dm 2; id "a;b";« ${PV}» # note`],
    'EPD with a key': ['epd', `${EPD} ${BM}« dm 2; ${PV}»`],
    'EPD that counts in bm': ['epd', `${EPD} bm #2;« ${PV}»`],
    'EPD with two keys, in English': ['epd', `# fen-notation: de\n${TWO_KEYS}« bm Ra8# Rb8#; dm 1;»`, TWO_KEYS],
    'a game with a result': ['pgn', `${TAGS}\n\n{Mate in two} «${LINE} »1-0\n\n1. e4 *`],
    'a PGN file, in English': ['pgn', `% fen-notation: de\n${TAGS}\n\n«${LINE} »*`],
    'a game with tags alone': ['pgn', `${TAGS}«\n\n${LINE} 1-0»\n`],
    'a fence': ['markdown', fence('fen', `${FEN}«\nmoves: ${LINE}»\ncaption: Morphy`)],
    'an empty key': ['markdown', fence('fen', `${FEN}\nmoves:« ${LINE}»`)],
    'a key with a task': ['markdown', fence('fen', `${FEN}\nmoves: {Find it}« ${LINE}»`)],
    'a quoted fence': ['markdown', `> \`\`\`fen\n> ${FEN}«\n> moves: ${LINE}»\n> \`\`\``],
    'the first of two FENs': ['markdown', fence('fen', `${FEN}«\nmoves: ${LINE}»\n${TWO_KEYS}`)],
    'a diagram whose caption names the side': [
      'markdown',
      fence('fen', `${BOARD}«\nmoves: ${LINE}»\ncaption: White mates in two`),
    ],
    "a fence's language": ['markdown', fence('fen', `notation: nl\n${FEN}«\nmoves: 1. Ta6 bxa6 2. b7#»`)],
    "a lesson's language": [
      'markdown',
      `1. e4 e5 2. Sf3 Sc6 3. Lb5\n\n${fence('fen', `${FEN}«\nmoves: 1. Ta6 bxa6 2. b7#»`)}`,
    ],
    'a pgn fence with tags alone': ['markdown', fence('pgn', `${TAGS}«\n\n${LINE}»`)],
    'a pgn fence with a key alone': ['markdown', fence('pgn', `fen: ${FEN}«\n${LINE}»`)],
    'a pgn fence with a key and a result': ['markdown', fence('pgn', `fen: ${FEN}\n«${LINE} »*`)],
    'a comment to the end of its line': ['markdown', fence('pgn', `${TAGS}\n\n; Find it«\n${LINE}»`)],
  };
  for (const [name, [language, marked, board]] of Object.entries(PLACES))
    it(`fits ${name}`, () => writes(language, marked, board));

  it('goes before an operation that lacks its semicolon', () =>
    assert.equal(written('epd', `${EPD} dm 2`), `${EPD} ${BM} ${PV} dm 2`));

  const NO_PLACES: Record<string, [Language, string]> = {
    'a plain FEN line': ['fen', FEN],
    'a UCI command': ['epd', `position fen ${EPD}`],
    'a table': ['csv', `fen,name\n${FEN},a`],
    prose: ['markdown', `See ${FEN} here.`],
    "another plug-in's fence": ['markdown', fence('chessboard', `fen: ${FEN}`)],
    'a fence with moves': ['markdown', fence('fen', `${FEN}\nmoves: 1. Ra2`)],
    'a move that cannot be played': ['pgn', `${TAGS}\n\n1. Qh5 *`],
    "a game's comment": ['pgn', `{${FEN}} *`],
  };
  for (const [name, [language, text]] of Object.entries(NO_PLACES))
    it(`is not offered for ${name}`, () => assert.equal(written(language, text), undefined));
});

describe("a key's arrow", () => {
  it('ends where the king castles to', () => {
    const fen = '4rkr1/4p1p1/8/8/8/8/8/4K2R w K - 0 1';
    const { sentences, arrows } = solved('fen', fen, fen).view;
    assert.match(sentences[1], /O-O#/);
    assert.deepEqual(arrows.find(({ from }) => from === 4)?.to, 6);
  });
});
