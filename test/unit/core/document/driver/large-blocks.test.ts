import assert from 'node:assert/strict';
import { check } from '../../../../../core';
import { walk, type BlockWithLines, type Driver } from '../../../../../core/document';
import { hoverAt, ignoreEdits } from '../../../../../core/ide';
import { labelOf } from '../../../../../core/pgn';
import { BlockLines, textSource, type Edit } from '../../../../../core/text';
import { diagnosticsOf } from '../../../../../server/diagnostics';
import type { OpenDocument } from '../../../../../server/open-document';
import { randomEdit } from '../../../../support/damage';
import { open, problemsIn } from '../../../../support/marked';
import { repertoire } from '../../../../support/pgn';
import { WHOLE, playedFens } from '../../../../support/positions';
import { seeded } from '../../../../support/random-games';
import { rounds } from '../../../../support/rounds';
import { largeSamples } from '../../../../support/samples';

/** All that features read of a block, with each reference written as the offset of what it names. */
function languageOfGame(driver: Driver, block: BlockWithLines) {
  const [{ records, games, fences }, problems] = [block.analysis, driver.problemsIn(block)];
  return {
    line: block.lines.firstLine,
    problems: problems.map(({ start, end, message }) => `${start} ${end} ${message}`),
    records: records.map(
      ({ located, fen, variant }) => `${located.offset} ${located.offsets?.[0]} ${fen.text} ${variant?.id}`,
    ),
    diagrams: fences.flatMap(({ diagrams }) => diagrams.map(({ record }) => record?.located.offset)),
    games: games.map(({ moves, junctions, comments, breaks, children }) => ({
      moves: moves.map(
        (move) =>
          `${move.start} ${move.end} ${labelOf(move)} ${move.depth} ${move.parent?.start} ${move.children.map(({ start }) => start)}`,
      ),
      isOneTree: moves.every((move) => (move.parent?.children ?? children).includes(move)),
      junctions: junctions.map(({ start, node }) => `${start} ${node?.start}`),
      spans: [...comments, ...breaks].map(({ start, end }) => `${start} ${end}`),
    })),
  };
}

const readingInEditor = (document: OpenDocument) =>
  [...document.blocksIn(0, Infinity)].map((block) => languageOfGame(document, block));

/** `walk` keeps nothing from one block or text for another. */
function readingInOnePass({ blocks, container }: OpenDocument) {
  const pass = walk(textSource(blocks.lines.join('')), container, { rules: [] });
  return [...pass.blocks].map((block) => languageOfGame(pass.driver, block));
}

describe('a large block after random edits is read as in one pass over its text', () => {
  const random = seeded(16);
  const samples = largeSamples(random, 24_000);
  const { text: game } = samples.game;
  const quirky = game.replaceAll('O-O ', '0-0 ').replace(/\b(\d+)\./g, (_, number) => `${Number(number) + 1}.`);
  const cases = {
    ...samples,
    'misnumbered game': { extension: 'pgn', text: quirky },
    'two games': { extension: 'pgn', text: `${game}\n${game.replace('"]', ' again"]')}` },
    'line of JSON': {
      extension: 'json',
      text: JSON.stringify(samples['fen fence'].text.split('\n')).replaceAll('/', '\\/'),
    },
  };
  for (const [name, { extension, text: sample }] of Object.entries(cases)) {
    it(name, () => {
      const document = open(extension, sample);
      const textNow = () => document.blocks.lines.join('');
      function apply(edit: Edit): Edit {
        const lines = new BlockLines(document.blocks.lines, 0);
        const range = lines.toRange(edit);
        const [start, end] = [lines.toOffset(range.start), lines.toOffset(range.end)];
        const undo = { start, end: start + edit.text.length, text: textNow().slice(start, end) };
        document.edit([{ range, text: edit.text }]);
        return undo;
      }
      const undos: Edit[] = [];
      for (let count = 0; count < rounds(120); count++) {
        // Most slips are taken back, or little would be left to replay. Some fall among the first moves.
        const undo = random() < undos.length / 4 ? undos.pop() : undefined;
        if (undo) apply(undo);
        else undos.push(apply(randomEdit(random, random() < 0.2 ? 100 : textNow().length)));
        if (random() < 0.3) continue;
        assert.deepEqual(readingInEditor(document), readingInOnePass(document));
      }
    });
  }
});

describe('a large game beside a similar one', () => {
  const game = repertoire(seeded(1), 24_000);
  const similar = game.replace('"]', ', with a longer name"]');

  it('keeps its own moves when the other is analysed, and after an edit of that', () => {
    const document = open('pgn', [game, similar, '[Event "Third"]\n\n1. e4 *\n'].join('\n'));
    const at = { line: game.split('\n').length, character: 9 };
    for (const text of ['', 'x', '']) {
      // The first reading is followed by that of the other game, and must come out the same again.
      for (let pass = 0; pass < 2; pass++) assert.deepEqual(readingInEditor(document), readingInOnePass(document));
      document.edit([{ range: { start: at, end: at }, text }]);
    }
  });
});

describe('a Markdown table', () => {
  const row = (moves: string) => `| ${WHOLE} | ${moves} |\n`;
  const table = `| FEN | Solution |\n|---|---|\n${row('1. e4')}${row('1. e5')}${row('1. d4')}`;

  it('is analysed row by row, each under its header', () => {
    assert.deepEqual([[...open('md', table).blocksIn(0, Infinity)].length, problemsIn('md', table).length], [4, 1]);
  });

  it('is silenced as a whole by the comment that "Ignore" puts above it', () => {
    const document = open('md', `Text.\n\n${table}`);
    const place = document.blockAt({ line: 5, character: 0 });
    const { here } = ignoreEdits(document, place, document.problemsAt(place).slice(0, 1))!;
    assert.equal(here!.range.start.line, 2);
    assert.deepEqual(problemsIn('md', `${here!.newText}${table}`), []);
    assert.equal(problemsIn('md', `${here!.newText}${table}\n${table}`).length, 1);
  });
});

describe('a line of many games', () => {
  it('has its problems in the same columns when it is so long that it is read in stretches', () => {
    const game = (move: string) => `[Event "a"] 1. ${move} {a 1-0 [Event "b"] remark} 1-0 `;
    const text = `${game('e4').repeat(6000)}${game('e5')}`;
    const columns = check(text, { language: 'pgn' }).map(({ column }) => column - 1);
    assert.deepEqual(columns, [text.indexOf('e5')]);
  });

  it('has the same problems on the command line as in the editor', () => {
    const games = playedFens(seeded(2), 60).map(
      (fen, index) => `[SetUp "1"] [FEN "${index % 7 ? fen : fen.slice(1)}"] * `,
    );
    const text = games.join('');
    const messages = check(text, { language: 'pgn' }).map(({ message }) => message);
    assert.deepEqual([messages.length >= 9, messages], [true, problemsIn('pgn', text).map(({ message }) => message)]);
  });
});

describe('a huge line of source code', () => {
  it('has the same hover in an excerpt as in the whole', () => {
    const fens = playedFens(seeded(3), 1000);
    const text = JSON.stringify(fens);
    const position = { line: 0, character: text.indexOf(fens[700]) + 3 };
    const [excerpt, whole] = [open('json', text).glanceAt(position), open('json', text).blockAt(position)];
    const shown = [excerpt, whole].map(({ analysis, offset, lines }) => {
      const hover = hoverAt(analysis, offset, () => [])!;
      return [hover.title, lines.toRange(hover)];
    });
    assert.deepEqual([shown[0], excerpt.text.length < 10_000], [shown[1], true]);
  });
});

describe('a file with more problems than are kept in full', () => {
  it('shows the gravest, and then those nearest to the last edit', () => {
    const document = open('fen', `${`${WHOLE.replace(/1$/, '0')}\n`.repeat(8000)}x\n`);
    document.change(
      [{ range: { start: { line: 7000, character: 0 }, end: { line: 7000, character: 0 } }, text: '' }],
      2,
    );
    document.blocks.splitTo(Infinity);
    for (const block of document.blocks.all) document.check(block);
    const [first, second, ...rest] = diagnosticsOf(document);
    assert.deepEqual([first.range.start.line, second.range.start.line, second.range.start.character], [8000, 7000, 55]);
    assert.match(String(rest.at(-1)?.message), /7,502 more problems/);
  });
});
