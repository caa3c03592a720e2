import assert from 'node:assert/strict';
import { solve } from '../../core';
import { fen } from '../support/cli';
import { folderWith } from '../support/folders';
import { fence } from '../support/positions';

const IN_TWO = 'kbK5/pp6/1P6/8/8/8/8/R7 w - -';
const TWO_KEYS = '6k1/5ppp/8/8/8/8/8/RR2K3 w - -';
const IN_FOUR = '8/8/8/8/8/4K3/7R/2k5 w - -';
const KINGS = '4k3/8/8/8/8/8/8/4K3 w - -';

describe('fen solve', () => {
  function run(...args: string[]) {
    const { status, stdout, stderr } = fen('.', ['solve', ...args]);
    return `${status} ${stdout}${stderr}`;
  }

  it('prints the main line and every key', () => {
    assert.equal(run(IN_TWO), '0 White mates in two: 1. Ra6 bxa6 2. b7#\nKey: 1. Ra6\n');
    assert.match(run(TWO_KEYS, '--notation', 'de'), /^0 .*\nKeys: 1. Ta8#, 1. Tb8#\n$/);
  });
  it('plays moves first', () => assert.match(run('1.', 'f3', 'e5', '2.', 'g4'), /^0 Black mates in one: 2... Qh4#/));
  it('minds neither a false claim nor a counter', () => assert.match(run(`${IN_TWO} 0 0 dm 1;`), /^0 .*Ra6/));
  it('says how far it has looked', () => assert.match(run(KINGS), /^1 White has no mate in \w+ moves or fewer/));
  it('says that the game is over', () => assert.equal(run('1. f3 e5 2. g4 Qh4#'), '1 White is checkmated.\n'));
  it('names what keeps it from searching', () => {
    assert.match(run(IN_TWO.replace('R7', 'R8')), /^2 .*9 squares/);
    assert.match(run(IN_TWO.replace('w -', 'w K')), /^2 .*castle/);
    assert.match(run(IN_TWO.split(' ')[0]), /^2 .*whose turn/);
    assert.match(run(IN_TWO, '--variant', 'atomic'), /^2 .*Only standard chess and Chess960/);
  });
});

describe("the library's solve", () => {
  it('returns plain data', () =>
    assert.deepEqual(solve(IN_TWO, { notation: 'de' }), {
      mate: { moves: 2, keys: ['Ta6'], hasAllKeys: true, line: ['Ta6', 'bxa6', 'b7#'] },
      noneWithin: 1,
    }));
  it('throws for a faulty FEN', () => assert.throws(() => solve(IN_TWO.replace(' w', ' x')), /side to move/));
});

describe('the keys that a worksheet supplies', () => {
  /** The page of solutions in words, and the warnings. */
  function keys(name: string, text: string, ...flags: string[]) {
    const { stdout, stderr } = fen(folderWith({ [name]: text }), ['export', name, '--to', 'worksheet', ...flags]);
    const html = /<dl>([^]*)<\/dl>/.exec(stdout)?.[1] ?? '';
    const words = html.replaceAll('<br>', ' / ').replace(/<[^>]*>/g, ' ');
    return [words, ...(stderr.match(/warning: .*/g) ?? [])].join(' ').replace(/\s+/g, ' ').trim();
  }

  it('are mates of up to three moves, or of the claimed length', () => {
    assert.equal(keys('a.epd', `${IN_TWO}\n${IN_FOUR}`), '1) 1. Ra6 bxa6 2. b7# warning: Position 2 has no solution.');
    assert.match(keys('a.epd', `${IN_FOUR} dm 4;`), /^1\) 1\. .* 4\. \S+#(?!.*warning)/);
  });
  it('include second keys, where a mate is claimed', () => {
    assert.equal(keys('a.epd', TWO_KEYS), '1) 1. Ra8# or 1. Rb8#');
    assert.equal(keys('a.epd', `${TWO_KEYS} bm Rb8#; dm 1;`), '1) 1. Rb8# / or 1. Ra8#');
    assert.equal(keys('a.epd', `${TWO_KEYS} bm Rb8#;`), '1) 1. Rb8#');
  });
  it('do not repeat what continues a diagram', () =>
    assert.equal(
      keys('a.md', `${fence('fen', `${TWO_KEYS}\ncaption: Mate in one`)}\nIt is 1. Ra8# here.`),
      '1) It is 1. Ra8# here. / or 1. Rb8#',
    ));
  it("follow the opponent's move", () => {
    const before = `${TWO_KEYS.replace(' w', ' b')} 0 1`;
    assert.equal(keys('a.csv', `FEN,Moves,Themes\n${before},g8h8 a1a8,mateIn1`), '1) 2. Ra8# / or 2. Rb8#');
    assert.equal(
      keys('a.pgn', `[SetUp "1"][FEN "${before}"][Event "Mate in one"]\n\n1... Kh8 2. Ra8#`).replace(
        /.*\/| warning.*/g,
        '',
      ),
      ' or 1... Kh8 2. Rb8#',
    );
  });
  it("are in the sheet's letters and words", () => {
    assert.equal(keys('a.epd', TWO_KEYS, '--notation', 'de'), '1) 1. Ta8# oder 1. Tb8#');
    assert.equal(keys('a.epd', TWO_KEYS, '--figurines'), '1) 1. ♖a8# or 1. ♖b8#');
    assert.equal(keys('a.md', fence('fen', `${IN_TWO}\nnotation: fr`)), '1) 1. Ta6 bxa6 2. b7#');
    assert.match(keys('a.epd', `${IN_TWO} bm Ra6;\n${IN_TWO}`, '--notation', 'de'), /^1\) 1. Ra6 2\) 1. Ra6 /);
  });
});
