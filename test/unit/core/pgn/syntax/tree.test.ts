import assert from 'node:assert/strict';
import { flattened, parseGames } from '../../../../../core/pgn';
import { repertoire } from '../../../../support/pgn';
import { pick, seeded } from '../../../../support/random-games';
import { formatted } from '../../../../support/recording';
import { rounds } from '../../../../support/rounds';

const TROUBLE = [...'(){};%[]"*$!<\u00a0', '\r\n', '\n\n1. ', ' 1-0 ', ' 0-0 ', '<br>', ' word ', '\n[Event "a"]\n'];

const nodesOf = (text: string) =>
  flattened(
    parseGames(text, { start: 0, end: text.length }).flatMap((game) => [
      ...(game.stray ? [game.stray] : []),
      ...game.header,
      ...game.moves,
    ]),
  );

const leavesOf = (text: string) => nodesOf(text).flatMap((node) => [...node.asides, node]);

const kindsIn = (text: string) =>
  nodesOf(text)
    .map(({ kind }) => kind)
    .join(' ');

describe('the syntax tree', () => {
  it('gives back its text exactly, however that is damaged', () => {
    const random = seeded(33);
    for (let round = 0; round < rounds(2000); round++) {
      let text = repertoire(random, 300);
      for (let count = round % 12; count > 0; count--) {
        const at = Math.floor(random() * text.length);
        text = text.slice(0, at) + pick(random, TROUBLE) + text.slice(at + Math.floor(random() * 3));
      }
      const leaves = leavesOf(text);
      assert.equal(leaves.map((leaf) => leaf.space + leaf.text).join(''), text);
      for (const leaf of leaves)
        assert.deepEqual([text.slice(leaf.start, leaf.end), leaf.space.trim()], [leaf.text, '']);
    }
  });

  it('keeps the text of variations that are nested too deeply', () => {
    const text = `1. e4 ${'('.repeat(1500)} {a} d4 ${')'.repeat(1500)} e5 *`;
    assert.equal(
      leavesOf(text)
        .map((leaf) => leaf.space + leaf.text)
        .join(''),
      text,
    );
    assert.equal(nodesOf(text).filter(({ kind }) => kind === 'too-deep').length, 1);
  });

  it('has kinds of its own for what it does not understand', () => {
    assert.equal(kindsIn('1. e4 good (1. d4) ) *'), 'number move word variation number move closer stray result end');
    assert.equal(kindsIn('Sad :( 1. e4'), 'stray number move end');
  });
});

describe('formatting', () => {
  it('keeps each line within 79 characters', () => {
    const lengths = formatted(repertoire(seeded(3), 20_000))
      .split('\n')
      .map(({ length }) => length);
    assert.equal(Math.max(...lengths), 79);
  });

  for (const [name, text] of Object.entries({
    'a git conflict': '1. e4 e5\n<<<<<<<\n2. Nf3\n=======\nf4\n>>>>>>>\n*\n',
    'titled lines': "Ruy Lopez\n1. e4 e5 2. Nf3\n\nQueen's Gambit\n1. d4 d5 2. c4\n",
    'one opening on each line': '1. e4\n1. d4 d5\n1. c4\n',
    'moves that a programmer has commented out': '1. e4 // 1... c5\ne5 *\n',
  }))
    it(`leaves alone ${name}`, () => assert.equal(formatted(text), text));
});
