import assert from 'node:assert/strict';
import { Chess } from 'chessops/chess';
import { firstFixes, fixBlock } from '../../../../../core/document';
import { translationsOf } from '../../../../../core/ide';
import { NOTATIONS } from '../../../../../core/pgn';
import { RULES } from '../../../../../core/rules';
import { applyEdits, type Edit } from '../../../../../core/text';
import { editsOf, open } from '../../../../support/marked';
import { randomMovetext, setUp } from '../../../../support/pgn';
import { fence } from '../../../../support/positions';
import { pick, seeded, type Random } from '../../../../support/random-games';
import { rounds } from '../../../../support/rounds';

/** `Rd1` is a move of the rook in English and of the king in French, and `Rd3` can be played only in French. */
const EITHER = '8/8/8/4k3/8/8/3K4/R7 w - - 0 1';
const PUZZLES = ['1. Rd1', '1. Rd3 Rd5', '1. Kd1', '1. Ba2', '1. Ta2', '1. Tb2', '1. Rd1 Rf4 2. Ce1'];
const OPENINGS = ['1. Pf3 Pf6', '1. e4 e5 2. Se2 Se7', '1. e4 e6 2. Le2', '1. Cf4', '1. Nf3 Cc6'];

function randomOpening(random: Random): string {
  if (random() < 0.4) return pick(random, OPENINGS);
  const { letters } = random() < 0.3 ? NOTATIONS[0] : pick(random, NOTATIONS);
  return randomMovetext(Chess.default(), random, 6).replace(/[KQRBN]/g, (letter) => letters.get(letter)!);
}

/** The blocks of one line of play. */
function lineInMarkdown(random: Random): string[] {
  if (random() < 0.5) return [`${fence('fen', `fen: ${EITHER}\nmoves: ${pick(random, PUZZLES)}`)}\n`];
  const [first, rest] = randomOpening(random).split(/(?=3\. )/);
  const opening = `${fence('pgn', `diagram: start\n${first}`)}\n`;
  return rest ? [opening, `${fence('pgn', rest)}\n`] : [opening];
}

const lineInPgn = (random: Random): string[] => [
  `${random() < 0.5 ? setUp(EITHER, `${pick(random, PUZZLES)} *`) : `[Event "?"]\n\n${randomOpening(random)} *\n`}\n`,
];

function gamesOf(extension: string, text: string) {
  const document = open(extension, text);
  return [...document.blocksIn(0, Infinity)].flatMap((place) => {
    const offset = document.blocks.lines.slice(0, place.block.line).join('').length;
    const after = (edits: Edit[]) =>
      text.slice(0, offset) + applyEdits(place.text, edits) + text.slice(offset + place.text.length);
    return place.analysis.games.map((game) => ({ document, place, game, after }));
  });
}

const readingsOf = (extension: string, text: string) =>
  gamesOf(extension, text).map(({ game }) => game.moves.map(({ san }) => san).join(' '));

describe('the moves of other games', () => {
  for (const [extension, randomLine] of [['md', lineInMarkdown] as const, ['pgn', lineInPgn] as const]) {
    it(`are read as before after any fix or conversion in a .${extension} file`, () => {
      const random = seeded(31);
      const tried = { fixes: 0, conversions: 0 };
      for (let round = 0; round < rounds(200); round++) {
        const lines = Array.from({ length: 2 + (round % 2) }, () => randomLine(random));
        const lineOf = lines.flatMap((blocks, index) => blocks.map(() => index));
        const text = lines.flat().join('');
        const before = readingsOf(extension, text);
        const games = gamesOf(extension, text);
        // The rest of a line that has broken off may go on from any other, and so from one that a fix has mended.
        const isAdrift = (index: number) => lineOf[index - 1] === lineOf[index] && !games[index - 1].game.isPlayedOut;
        for (const [index, { document, place, game, after }] of games.entries()) {
          // A fix may let the rest of its own line of play be played, which a conversion must leave alone too.
          const inOtherLines = (readings: string[]) =>
            readings.filter((_, other) => lineOf[other] !== lineOf[index] && !isAdrift(other));
          const inOtherGames = (readings: string[]) => readings.toSpliced(index, 1);
          const keeps = (edits: Edit[], part: typeof inOtherLines) =>
            assert.deepEqual(part(readingsOf(extension, after(edits))), part(before), `${text}became\n${after(edits)}`);
          for (const { edits } of document.problemsAt(place).flatMap(({ fixes }) => fixes?.() ?? [])) {
            keeps(edits, inOtherLines);
            tried.fixes++;
          }
          const inBulk = fixBlock(document.container, place.text, place.context, firstFixes(RULES));
          keeps([{ start: 0, end: place.text.length, text: inBulk.text }], inOtherLines);
          for (const rewrite of translationsOf(document, place, game).filter(() => random() < 0.3)) {
            const edits = editsOf(rewrite, place);
            if (!edits) continue;
            keeps(edits, inOtherGames);
            tried.conversions++;
          }
        }
      }
      assert.ok(tried.fixes > 20 && tried.conversions > 20, JSON.stringify(tried));
    });
  }
});
