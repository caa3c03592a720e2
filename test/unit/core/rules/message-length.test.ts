import assert from 'node:assert/strict';
import { writeRank } from '../../../../core/fen';
import { RULES } from '../../../../core/rules';
import { LONGEST_MESSAGE, applyEdits, insert } from '../../../../core/text';
import { randomEdit } from '../../../support/damage';
import { problemsIn } from '../../../support/marked';
import { playedFens } from '../../../support/positions';
import { pick, seeded, type Random } from '../../../support/random-games';
import { rounds } from '../../../support/rounds';
import { samples } from '../../../support/samples';

function assertBrief(extension: string, text: string): string[] {
  const problems = problemsIn(extension, text, { 'file/duplicate-position': 'hint' });
  for (const { rule, message } of problems) assert.ok(message.length <= LONGEST_MESSAGE, `${rule.code}: ${message}`);
  return problems.map(({ rule }) => rule.code);
}

/** The pieces on random squares, with the pawns off the back ranks. */
function scattered(pieces: string, random: Random): string {
  const squares = Array<string>(64).fill('.');
  for (const piece of pieces) {
    const free = [...squares.keys()].filter((at) => squares[at] === '.' && (!/p/i.test(piece) || (at >= 8 && at < 56)));
    squares[pick(random, free)] = piece;
  }
  return squares.join('').match(/.{8}/g)!.map(writeRank).join('/');
}

describe(`no message has more than ${LONGEST_MESSAGE} characters`, () => {
  it("in any rule's example, even with a very long word in it", () => {
    for (const { example = '', exampleFile = 'fen' } of RULES) {
      assertBrief(exampleFile, example);
      for (const { 0: word, index } of example.matchAll(/[^\s"[\];]+/g))
        assertBrief(exampleFile, applyEdits(example, [insert(index + word.length, word.at(-1)!.repeat(300))]));
    }
  });

  it('in damaged documents', () => {
    const random = seeded(3);
    for (const [extension, sample] of Object.entries(samples(random, 6))) {
      for (let round = 0; round < rounds(40); round++) {
        let text = sample;
        for (let slip = 0; slip < 8; slip++) text = applyEdits(text, [randomEdit(random, text.length)]);
        assertBrief(extension, text);
      }
    }
  });

  it('in the proofs about crowded boards', () => {
    const random = seeded(4);
    const armies = ['KQRRBBNNPPPPPPPP', 'KQQRRRBBNNNPPPP', 'KQRBNPPPPPPPP'];
    const boards = Array.from({ length: 400 }, () =>
      scattered(pick(random, armies) + pick(random, armies).toLowerCase(), random),
    );
    // With only the colours swapped, the pawns have all passed each other.
    const crossed = playedFens(random, 100).map((fen) =>
      fen.split(' ')[0].replace(/p/gi, (p) => (p === 'p' ? 'P' : 'p')),
    );
    const codes = [...boards, ...crossed].flatMap((board) => assertBrief('epd', `${board} w - -`));
    for (const kind of ['promotions', 'pawn-crossing']) assert.ok(codes.includes(`unreachable/${kind}`), kind);
  });
});
