import assert from 'node:assert/strict';
import { fen } from '../support/cli';
import { folderWith } from '../support/folders';

const MATE = '6k1/5ppp/8/8/8/8/5PPP/R5K1 w - - 0 1';
const KINGLESS = ['n7', '1n6', '2n5', '3n4'].map((rank) => `8/8/8/8/8/8/${rank}/N7 w - -\n`).join('');

function codesIn(files: Record<string, string>) {
  const problems: { file: string; code: string }[] = JSON.parse(
    fen(folderWith(files), ['check', '--format=json', '.']).stdout,
  );
  return problems.map(({ file, code }) => `${file} ${code}`);
}

describe('fen check in a repository', () => {
  it('checks a file as the variant that it seems to be', () =>
    assert.deepEqual(codesIn({ 'a.epd': `${KINGLESS}8/8/8/8/8/8/n7/N7 w - - bm Nb4;\n` }), [
      'a.epd file/likely-variant',
      'a.epd epd/illegal-move',
    ]));

  it('follows the overrides, of which the later wins', () => {
    const overrides = [
      { files: ['*.epd'], variant: 'antichess', rules: { side: 'off' } },
      { files: ['b.epd'], rules: { side: 'hint' } },
      { files: ['fr/'], notation: 'fr' },
    ];
    const epd = `${KINGLESS}8/8/8/8/8/8/n7/N7 W - -\n`;
    const files = { 'a.epd': epd, 'b.epd': epd, 'a.pgn': '1. e4 e5 2. Re2 *', 'fr/a.pgn': '1. e4 e5 2. Re2 *' };
    assert.deepEqual(
      codesIn({ ...files, '.fenrc.json': JSON.stringify({ overrides }) }).filter(
        (found) => !/foreign-letters/.test(found),
      ),
      ['a.pgn pgn/illegal-move', 'b.epd side/invalid'],
    );
  });

  for (const [overrides, message] of [
    ['{}', /"overrides" must be a list/],
    ['[{ "variant": "atomic" }]', /with "files"/],
    ['[{ "files": [], "ignore": [] }]', /"ignore" is no key; the keys are files, /],
  ] as const)
    it(`refuses the overrides ${overrides}`, () => {
      const folder = folderWith({ '.fenrc.json': `{ "overrides": ${overrides} }`, 'a.fen': MATE });
      const { status, stderr } = fen(folder, ['check', '.']);
      assert.equal(status, 2);
      assert.match(stderr, message);
    });

  it('says what it has not checked', () => {
    const code = `var fen = "${MATE}";\n`;
    const folder = folderWith({
      'a.epd': 'r1bq1rk1/ppp2ppp/2np1n2/2b1p3/2B1P3/2NP1N2/PPP2PPP/R1BQ1RK1 w - - dm 9;\n',
      'a.pgn': '23. Rd1 Rd8 *\n\n1. e4 *\n',
      ...{
        'Tests.cs': code,
        positions: MATE,
        'named.cs': code,
        'ignored.cs': code,
        'built.cs': code,
        'Other.cs': 'a/b',
      },
      ...{ '.fenrc.json': '{ "ignore": ["ignored.cs"] }', '.gitignore': 'built.cs' },
    });
    const { status, stdout } = fen(folder, ['check', '.', 'named.cs']);
    assert.equal(status, 0);
    assert.deepEqual(stdout.trim().split('\n'), [
      'No problems in 3 files.',
      'Not checked: 2 files of other kinds hold FENs, such as Tests.cs. To add files, list them under "include" in .fenrc.json.',
      'Not checked: the moves of 1 game, whose start position or variant is not known.',
      'Not checked: 1 claim of mate that the search could not decide.',
    ]);
  });
});
