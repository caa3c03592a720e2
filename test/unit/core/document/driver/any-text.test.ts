import assert from 'node:assert/strict';
import { RULES as VARIANT_RULES } from 'chessops/types';
import { defaultPosition } from 'chessops/variant';
import fc from 'fast-check';
import { variantPlayedBy } from '../../../../../core/chess';
import { AT_TOP, FEN_LINES, fixBlock, safeFixes, structuresOf } from '../../../../../core/document';
import { hoverAt, outlineOf, refactoringsOf, suggestAt } from '../../../../../core/ide';
import { resolveLevels } from '../../../../../core/rules';
import { BlockLines, applyEdits, splitLines } from '../../../../../core/text';
import { diagnosticsOf } from '../../../../../server/diagnostics';
import type { OpenDocument } from '../../../../../server/open-document';
import { randomEdit } from '../../../../support/damage';
import { check, checkAll, open, problemsIn } from '../../../../support/marked';
import { WHOLE, playedFens } from '../../../../support/positions';
import { pick, seeded, type Random } from '../../../../support/random-games';
import { rounds } from '../../../../support/rounds';
import { samples } from '../../../../support/samples';

const LEVELS = resolveLevels([], []);

function damaged(random: Random, text: string, slips: number): string {
  for (let slip = 0; slip < slips; slip++) text = applyEdits(text, [randomEdit(random, text.length)]);
  return text;
}

/** Runs every feature on a text, and checks that all spans lie within their block. */
function exercise(extension: string, text: string, random: Random) {
  const document = open(extension, text);
  for (const place of document.blocksIn(0, Infinity)) {
    const [{ text: block, analysis, context }, problems] = [place, document.problemsIn(place)];
    const offset = Math.floor(random() * (block.length + 1));
    const spans = [
      ...problems.flatMap((problem) => [
        problem,
        ...(problem.related ?? []),
        ...(problem.fixes?.() ?? []).flatMap(({ edits }) => edits),
      ]),
      ...[hoverAt(analysis, offset, () => problems) ?? []].flat(),
      ...suggestAt(document.container, { text: block, analysis, context }, offset, true),
      ...outlineOf(analysis),
    ];
    analysis.records.forEach((record) => refactoringsOf(record, analysis.games));
    for (const { start, end } of spans)
      assert.ok(0 <= start && start <= end && end <= block.length, JSON.stringify(block));
    for (const { message } of problems) assert.doesNotMatch(message, /undefined|NaN|\n/, JSON.stringify(block));
  }
}

describe('any text', () => {
  for (const extension of ['fen', 'pgn', 'md']) {
    it(`is read as .${extension} without a throw, and spans stay in bounds`, () => {
      const random = seeded(1);
      const texts = fc.oneof(
        fc.string({ unit: 'binary' }),
        fc.string({ unit: fc.constantFrom(...'kKp18/ w-[]~_\n'), maxLength: 60 }),
      );
      fc.assert(
        fc.property(texts, (text) => exercise(extension, text, random)),
        { seed: 1, numRuns: rounds(1000) },
      );
      const sample = samples(random, 12)[extension];
      for (let round = 0; round < rounds(80); round++) exercise(extension, damaged(random, sample, 25), random);
    });
  }
});

describe('legal play', () => {
  for (const rules of VARIANT_RULES) {
    it(`is never flagged in ${rules}`, () => {
      const fens = playedFens(seeded(2), rounds(2000), () => defaultPosition(rules));
      check('fen', `# fen-variant: ${variantPlayedBy(rules).id}\n${fens.join('\n')}`);
    });
  }

  it('is never flagged in any container', () => {
    for (const [extension, text] of Object.entries(samples(seeded(3), 120))) check(extension, text);
  });
});

describe('fix-all', () => {
  it('converges', () => {
    const random = seeded(4);
    for (const [extension, sample] of Object.entries(samples(random, 12))) {
      for (let round = 0; round < rounds(60); round++) {
        const document = open(extension, damaged(random, sample, 25));
        for (const { text, context } of document.blocksIn(0, Infinity)) {
          const once = fixBlock(document.container, text, context, safeFixes(LEVELS)).text;
          assert.equal(fixBlock(document.container, once, context, safeFixes(LEVELS)).text, once);
        }
      }
    }
  });

  it('leaves a sound position alone, and restores it from paste damage', () => {
    const random = seeded(5);
    const pastes: ((fen: string) => string)[] = [
      (fen) => fen,
      (fen) => fen.replaceAll(' ', pick(random, ['\u00a0', '  ', '\t'])),
      (fen) => fen.replace(/(?<!\/) (?!\/)/g, '_'),
      (fen) => fen.replaceAll('/', pick(random, ['\\/', ' / ', '\\'])),
      (fen) => fen.replaceAll('-', '–'),
      (fen) => fen.replace('k', '♚').replace('K', 'К'),
      (fen) => fen.replace(/^[^ _\s]*/, (ranks) => ranks.replace('5', '11111')),
    ];
    for (const fen of playedFens(random, rounds(1500))) {
      const pasted = pick(random, pastes)(pick(random, pastes)(fen));
      const fixed = fixBlock(FEN_LINES, pasted, { inherited: AT_TOP }, safeFixes(LEVELS)).text;
      // A white piece on a8 may be a black one that a word processor has capitalised, so the user has to choose.
      const isLeftToUser = /^[RNBQK]/.test(fen) && fixed === pasted;
      assert.equal(isLeftToUser ? fen : fixed, fen, pasted);
    }
  });

  it('leaves underscores beside a slash to the user, since they may stand for empty squares', () => {
    const pasted = WHOLE.replaceAll('/', '_/_');
    assert.equal(fixBlock(FEN_LINES, pasted, { inherited: AT_TOP }, safeFixes(LEVELS)).text, pasted);
    assert.deepEqual(
      problemsIn('fen', pasted).map(({ rule }) => rule.code),
      ['placement/unknown-letter'],
    );
  });
});

describe('an edited document', () => {
  function published(document: OpenDocument) {
    checkAll(document);
    assert.equal(document.blocks.tally.uncheckedCount, 0);
    const key = (diagnostic: object) => JSON.stringify(diagnostic);
    return diagnosticsOf(document).map(key).sort();
  }

  for (const extension of ['fen', 'pgn', 'md', 'csv']) {
    it(`has the diagnostics of a fresh .${extension} file after ${rounds(10_000)} random edits`, () => {
      const random = seeded(6);
      const sample = samples(random, 18)[extension];
      let text = sample;
      const rules = { 'file/duplicate-position': 'hint' } as const;
      const document = open(extension, text, rules);
      for (let count = 1; count <= rounds(10_000); count++) {
        const lines = new BlockLines(splitLines(text), 0);
        // Now and then sound text is pasted over most of the damage, or nothing would be left to break.
        const edit =
          count % 100 === 1 ? { start: 50, end: text.length - 50, text: sample } : randomEdit(random, text.length);
        const range = lines.toRange(edit);
        text = applyEdits(text, [
          { start: lines.toOffset(range.start), end: lines.toOffset(range.end), text: edit.text },
        ]);
        document.change([{ range, text: edit.text }], count + 1);
        if (random() < 0.1) checkAll(document);
        if (count % 100) continue;
        assert.equal(document.blocks.lines.join(''), text);
        // The user moves on, so that nothing is held back as unfinished.
        document.typeAt(undefined);
        assert.deepEqual(published(document), published(open(extension, text, rules)));
      }
    });
  }

  it('shows the same block at a glance as after a split from the top', () => {
    for (const [extension, text] of Object.entries(samples(seeded(9), 20))) {
      const split = open(extension, text);
      for (let line = 0; line < split.blocks.lines.length; line++) {
        const position = { line, character: 0 };
        assert.equal(open(extension, text).glanceAt(position).text, split.blockAt(position).text);
      }
    }
  });

  it('keeps a fence in one block when a no-break space follows what would close it', () => {
    const text = '```pgn\n1. e4\n```\u00a0\n\nText.\n```\n';
    assert.deepEqual(
      [...open('md', text).blocksIn(0, Infinity)].map((place) => place.text),
      [text],
    );
  });

  it('is split so that Markdown has the fences that markdown-it sees in the whole text', () => {
    const random = seeded(7);
    const sample = samples(random, 18).md;
    const bodies = (text: string) =>
      structuresOf(text).flatMap(({ language, body }) =>
        language === undefined ? [] : [[language, text.slice(body.start, body.end).trim()]],
      );
    for (let round = 0; round < rounds(300); round++) {
      const text = damaged(random, sample, 12);
      assert.deepEqual(
        [...open('md', text).blocksIn(0, Infinity)].flatMap((place) => bodies(place.text)),
        bodies(text),
      );
    }
  });
});
