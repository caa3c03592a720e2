import assert from 'node:assert/strict';
import { makeFen } from 'chessops/fen';
import { defaultPosition } from 'chessops/variant';
import { containerFor, findInText } from '../../../../core/document';
import { identityOfRecord } from '../../../../core/fen';
import { elsewhere, readSinglePosition, symbolAt } from '../../../../core/ide';
import { fenOf, positionAfter } from '../../../../core/pgn';
import { textSource } from '../../../../core/text';
import { checkAll, placeAt } from '../../../support/marked';
import { analysePgn, randomMovetext, repertoire, setUp } from '../../../support/pgn';
import { fence } from '../../../support/positions';
import { pick, seeded } from '../../../support/random-games';
import { rounds } from '../../../support/rounds';

const E4 = 'rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR';

function found(sought: string, extension: string, text: string, variant?: string) {
  const identity = identityOfRecord(readSinglePosition(sought, { variant })!.record!)!;
  return [...findInText(textSource(text), containerFor(undefined, `a.${extension}`), {}, identity)].flat();
}

const linesWith = (sought: string, extension: string, text: string) =>
  found(sought, extension, text).map(({ range }) => range.start.line + 1);

describe('the same position', () => {
  const LINES = [`${E4} b KQkq e3 0 1`, `${E4} b KQkq - 4 7`, `${E4} w KQkq - 0 2`, `${E4} b Kkq - 0 1`, E4].join('\n');

  it('is found whatever the counters and an idle en passant square, but not with other rights or the other side', () =>
    assert.deepEqual(linesWith(`${E4} b KQkq - 0 1`, 'fen', LINES), [1, 2, 5]));

  it('has either side to move for a bare placement', () =>
    assert.deepEqual(linesWith(E4, 'fen', LINES), [1, 2, 3, 4, 5]));

  it('is another one if a pawn may be taken en passant', () => {
    const games = '1. e4 a6 2. e5 d5 *\n\n1. e4 d5 2. e5 a6 *\n';
    assert.deepEqual(
      [linesWith('1. e4 a6 2. e5 d5', 'pgn', games), linesWith('1. e4 d5 2. e5 a6', 'pgn', games)],
      [[1], [3]],
    );
  });

  it('is found in tags, comments, variations, fences, prose and lists', () => {
    const fen = `${E4} b KQkq - 0 1`;
    const games = `${setUp(fen, '*')}\n[Event "A"]\n\n1. d4 {${fen}}\n(1. e4 e5) *\n`;
    assert.deepEqual(linesWith(fen, 'pgn', games), [2, 8, 9]);
    assert.deepEqual(
      linesWith(fen, 'md', `**1. e4 e5**\n\n${fence('fen', fen)}\n${fence('pgn', '1. e4 c5')}`),
      [1, 4, 8],
    );
    assert.deepEqual(linesWith(fen, 'fen', '\nposition startpos moves e2e4 e7e5'), [2]);
  });

  it('is found once in each of the games on one line', () =>
    assert.deepEqual(
      found('1. e4', 'pgn', '[Event "A"] 1. e4 e5 * [Event "B"] 1. d4 * [Event "C"] 1. e4 *').map(({ title, next }) => [
        title,
        next,
      ]),
      [
        ['A', '1... e5'],
        ['C', undefined],
      ],
    ));

  it('is found wherever chessops has its FEN, in every variant', () => {
    const random = seeded(26);
    const VARIANTS = {
      chess: 'standard',
      crazyhouse: 'crazyhouse',
      atomic: 'atomic',
      horde: 'horde',
      antichess: 'antichess',
    };
    for (let round = 0; round < rounds(100); round++) {
      const [rules, variant] = Object.entries(VARIANTS)[round % 5] as [keyof typeof VARIANTS, string];
      const moves = () => `[Variant "${variant}"]\n\n${randomMovetext(defaultPosition(rules), random, 200)}*\n`;
      const text = round % 10 === 0 ? repertoire(random, 3000) : moves();
      const [game] = analysePgn(text).games;
      const keys = game.moves.map((node) =>
        makeFen(positionAfter(game, node).toSetup(), { epd: true }).replaceAll('~', ''),
      );
      for (let trial = 0; trial < 10; trial++) {
        const node = pick(random, game.moves);
        const count = keys.filter((key) => key === keys[game.moves.indexOf(node)]).length;
        const places = found(fenOf(positionAfter(game, node)), 'pgn', text, variant).filter(
          ({ label }) => label !== 'Start',
        );
        assert.equal(places.length, count, `${node.text} at ${node.start} in ${text}`);
      }
    }
  });
});

describe('the other places of a position in an open document', () => {
  function others(extension: string, marked: string) {
    const { document, ...place } = placeAt(extension, marked);
    checkAll(document);
    const symbol = symbolAt(place, place.offset);
    return (
      symbol && elsewhere(document, place, symbol, 3).map(({ label, range }) => `${label}:${range.start.line + 1}`)
    );
  }

  it('are those of its own game first, and then the first of the file', () => {
    const other = '1. Nf3 d5 2. d4 *\n\n';
    const own = '1. d4 (1. Nf3 d5 2. d4) 1... d5 2. Nf3!‸ *\n\n';
    assert.deepEqual(others('pgn', other + own + other.repeat(5)), ['2. d4:3', '2. d4:1', '2. d4:5']);
  });

  it('are sought only from a move or a FEN', () => {
    assert.equal(others('pgn', '1. e4 {a‸} *\n\n1. e4 *'), undefined);
    assert.deepEqual(others('fen', `${E4} b KQkq - 0 1\n${E4}‸ b KQkq - 0 9`), ['FEN:1']);
  });
});
