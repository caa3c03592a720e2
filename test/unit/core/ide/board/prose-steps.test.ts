import assert from 'node:assert/strict';
import { gameAt, type Block } from '../../../../../core/document';
import { editsAt, focusAt, gameSteps, hoverAt, lineSteps, type Focus } from '../../../../../core/ide';
import { BlockLines, applyEdits, splitLines, type Point } from '../../../../../core/text';
import { diagnosticsOf } from '../../../../../server/diagnostics';
import type { OpenDocument } from '../../../../../server/open-document';
import { article } from '../../../../support/articles';
import { randomEdit } from '../../../../support/damage';
import { checkAll, open, placeAt } from '../../../../support/marked';
import { fence } from '../../../../support/positions';
import { pick, seeded } from '../../../../support/random-games';
import { rounds } from '../../../../support/rounds';

const MATE = '6k1/5ppp/8/8/8/8/5PPP/3R2K1 w - - 0 1';

const paragraphs = (...texts: string[]) => texts.map((text) => text.trimEnd()).join('\n\n');

/** The placement after those moves from the start, as a PGN file gives it. */
const after = (moves: string) => {
  const { analysis, offset } = placeAt('pgn', `${moves}‸`);
  return hoverAt(analysis, offset, () => [])!.fen!.split(' ')[0];
};

describe('the panel in prose', () => {
  const TEXT = paragraphs(
    '**1. e4 e5**',
    'Or 1... c5, and 2. c3.',
    '**2. Nf3**',
    fence('pgn', '2... Nc6'),
    '**1. d4 d5 2. c4**',
  );

  /** The word that each step leads to. */
  function stepsFrom(word: string) {
    const { document, ...place } = placeAt('md', TEXT.replace(word, `‸${word}`));
    document.blocks.splitTo(Infinity);
    const { game, move } = focusAt(place.analysis, place.text, place.offset) as Focus;
    const within = Object.entries(gameSteps(game!, move)).map(([step, offset]) => [
      step,
      place.lines.toPosition(offset),
    ]);
    const steps: Record<string, Point> = { ...Object.fromEntries(within), ...lineSteps(document, place, game!, move) };
    const wordAt = ({ line, character }: Point) => /^\w+/.exec(document.blocks.lines[line].slice(character))![0];
    return Object.fromEntries(Object.entries(steps).map(([step, point]) => [step, wordAt(point)]));
  }

  it('steps along the main line, past sidelines and into fences', () => {
    assert.deepEqual(stepsFrom('e5'), { first: '1', back: 'e4', forward: 'Nf3', last: 'Nc6' });
    assert.deepEqual(stepsFrom('Nf3'), { first: '1', back: 'e5', forward: 'Nc6', last: 'Nc6' });
  });

  it('steps along a sideline, and back out of it', () =>
    assert.deepEqual(stepsFrom('c5'), { first: '1', back: 'e4', forward: 'c3', last: 'c3' }));

  it('writes no arrow into a sentence', () => {
    const { analysis, text, offset } = placeAt('md', '1. e4 e‸5');
    const refused = editsAt(text, focusAt(analysis, text, offset) as Focus, {
      kind: 'draw',
      shape: { from: 0, to: 1 },
    });
    assert.match('refusal' in refused ? refused.refusal : '', /has neither/);
  });
});

describe('an edited article', () => {
  /** The diagnostics, and the last position of every run and fence. */
  function stateOf(document: OpenDocument) {
    checkAll(document);
    const endsOf = (block: Block) =>
      document
        .analysisOf(block)
        .games.map((game) => [game.continues?.isSideline, game.moves.at(-1)?.san, game.initial.board.occupied]);
    return JSON.stringify([diagnosticsOf(document), document.blocks.all.map(endsOf)]);
  }

  it(`is read as a fresh one after each of ${rounds(1500)} random edits`, () => {
    const random = seeded(2);
    const extras = [
      fence('fen', MATE),
      '## Solutions',
      '1. Rd8#',
      fence('pgn', '1. e4 e5'),
      fence('fen', after('e4 e6 a3')),
      fence('pgn', '2. Nf3'),
    ];
    const sample = paragraphs(...article(random, 1).text.split('\n\n').slice(0, 12), ...extras);
    let text = sample;
    const document = open('md', text);
    for (let count = 1; count <= rounds(1500); count++) {
      const lines = new BlockLines(splitLines(text), 0);
      const line = lines.toOffset({ line: Math.floor(random() * splitLines(text).length), character: 0 });
      const pasted = { start: line, end: line, text: `${pick(random, [...extras, 'Text.'])}\n\n` };
      const edit =
        count % 20 === 0
          ? { start: 0, end: text.length, text: sample }
          : random() < 0.2
            ? pasted
            : randomEdit(random, text.length);
      const range = lines.toRange(edit);
      text = applyEdits(text, [
        { start: lines.toOffset(range.start), end: lines.toOffset(range.end), text: edit.text },
      ]);
      document.change([{ range, text: edit.text }], count + 1);
      document.typeAt(undefined);
      if (random() < 0.3) document.blockAt({ line: Math.floor(random() * 30), character: 0 });
      if (random() < 0.7) assert.equal(stateOf(document), stateOf(open('md', text)), text);
    }
  });

  it('keeps the notes further down until they are checked again', () => {
    const document = open('md', paragraphs('**1. e4 e5**', '**2. Ke3**'));
    stateOf(document);
    document.edit([{ range: { start: { line: 0, character: 6 }, end: { line: 0, character: 7 } }, text: '3' }]);
    document.tellTo(Infinity);
    assert.equal(document.blocks.tally.staleCount, 1);
    assert.match(`${diagnosticsOf(document)[0].message}`, /king on e1 cannot reach/);
    assert.match(stateOf(document), /own pawn stands on e3/);
  });

  it('gives the last of hundreds of runs a board, before any other is checked', () => {
    const runs = Array.from({ length: 900 }, (_, index) => `**${index + 1}. ${index % 2 ? 'Ng1 Ng8' : 'Nf3 Nf6'}**`);
    const { analysis, offset } = placeAt('md', paragraphs(...runs, '**901. e‸4**'));
    assert.equal(gameAt(analysis, offset)?.moves[0].number, 901);
  });
});
