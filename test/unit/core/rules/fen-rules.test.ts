import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { RULES } from '../../../../core/rules';
import { generatedFiles } from '../../../../scripts/generate/files';
import { check, problemsIn } from '../../../support/marked';
import { D4, START, WHOLE } from '../../../support/positions';

const cases = (table: [marked: string, ...codes: string[]][]) =>
  table.forEach(([marked, ...codes]) => it(marked, () => void check('fen', marked, ...codes)));

describe('the catalog', () => {
  const withExample = RULES.filter(({ code }) => code !== 'file/too-large' && code !== 'record/unfinished');
  for (const { code, example, exampleFile = 'fen', fix, hasRepairs } of withExample) {
    it(`${code}: its example breaks it and nothing else`, () => {
      const problems = problemsIn(exampleFile, example, { [code]: 'warning' });
      // The pointer to a variant stands beside the failures that it explains.
      const own = code === 'file/likely-variant' ? problems.slice(0, 1) : problems;
      assert.deepEqual(
        own.map(({ rule }) => rule.code),
        [code],
      );
      if (problems[0].fixes().length > 0) assert.ok(fix ?? hasRepairs, 'the reference does not mention its fix');
    });
  }

  it('has each code once', () => assert.equal(new Set(RULES.map(({ code }) => code)).size, RULES.length));

  it('is what the reference and the schemas say; if not, run "npm run generate"', async () => {
    for (const [path, text] of await generatedFiles()) assert.equal(readFileSync(path, 'utf8'), text, path);
  });
});

describe('sound positions', () =>
  cases([
    [WHOLE],
    [`${D4} b KQkq d3 0 1`],
    [`${D4} b KQkq - 0 1`],
    ['4k3/8/8/8/8/8/8/R3K3 w - - 88 1'],
    ['4k3/8/8/8/8/8/8/R3K3 b - - 3 2'],
    ['4k3/8/8/8/8/8/8/RR2K3 w Q - 0 1'],
  ]));

describe('the placement', () =>
  cases([
    ['4k3/8/«3p3»/8/8/8/8/4K3 w - - 0 1', 'placement/rank-length'],
    ['4k3/8/«9»/8/«P8»/8/8/4K3 w - - 0 1', 'placement/rank-length', 'placement/rank-length'],
    ['4k3/8/8/8/8/8/8/4K«12» w - - 0 1', 'placement/touching-digits'],
    ['4k3/8/8/8/8/8/8/4K«1»3 w - - 0 1', 'placement/rank-length'],
    ['4k3/8/8/«0»8/8/8/8/4K3 w - - 0 1', 'placement/unknown-letter'],
    ['«t»sldxlst/8/8/8/8/8/8/TSLDXLST w - - 0 1', 'placement/unknown-letter'],
    ['«4k3/8/8/8/8/8/8/8/4K3» w - - 0 1', 'placement/rank-count'],
    ['«rnbqkbnr/pppp»', 'placement/rank-count'],
    ['4k3/8/8/8/8/«88»/4K3 w - - 0 1', 'placement/slash'],
    ['4k3/pppp«/»pppp/8/8/8/8/8/4K3 w - - 0 1', 'placement/slash'],
    ['4k3/8/8/8/«/»8/8/8/4K3 w - - 0 1', 'placement/slash'],
    ['4k3/pppp« »pppp/8/8/8/8/8/4K3 w - - 0 1', 'placement/look-alike'],
    ['«rnbbqkbbnr»/pppppppppp/91/91/91/91/PPPPPPPPPP/RNBBQKBBNR w - - 0 1', 'placement/rank-length'],
    ['4k3/pp5«/»p8/8/8/8/8/4K3 w - - 0 1', 'placement/slash'],
    ['4k3/8«x»8/8/8/8/8/4K3 w - - 0 1', 'placement/slash'],
    ['4k3/pp«/»5/8/8/8/8/8/4K3 w - - 0 1', 'placement/slash'],
    ['4k3/«pp 5»/8/8/8/8/8/4K3 w - - 0 1', 'placement/rank-length'],
    ['«My games»', 'record/not-a-fen'],
  ]));

describe('the layout', () =>
  cases([
    [`${START}« »KQkq - 0 1`, 'record/missing-field'],
    [`${START} w« »0 1`, 'record/missing-field'],
    [`${START}« »0 1`, 'record/missing-field'],
    [`${D4} b« »d3 0 1`, 'record/missing-field'],
    [`${START} w KQ «kq» - 0 1`, 'record/extra-field'],
    [`${WHOLE} «and more»`, 'record/extra-field'],
    [`${D4} b «d3 KQkq» 0 1`, 'record/field-order'],
    [`${START}«w» KQkq - 0 1`, 'record/missing-space'],
    [`${START}«,»w,KQkq,-,0,1`, 'record/separator'],
    [`${START} w KQkq -«/»0 1`, 'record/missing-space'],
    [`${START} w«p»KQkq - 0 1`, 'record/missing-space'],
    [`«FEN: »${WHOLE}`, 'record/stray-text'],
    [`${START} «b»`, 'record/incomplete'],
    [`${START} w KQkq - «0»`, 'record/missing-counters'],
    [`${START} w KQkq - «-» «-»`, 'halfmove/invalid', 'fullmove/invalid'],
  ]));

describe('the men', () =>
  cases([
    ['«8/8/8/8/8/8/8/8» w - - 0 1', 'placement/king-count'],
    ['4k3/8/8/8/8/8/8/R3«k»3 w Q - 0 1', 'placement/king-count'],
    ['«p»3k3/8/8/8/8/8/8/4K3 w - - 0 1', 'placement/back-rank-pawn'],
    ['4k3/8/8/8/8/«P»7/PPPPPPPP/4K3 w - - 0 1', 'placement/too-many-men'],
    [`«R»${WHOLE.slice(1)}`, 'placement/too-many-men'],
    ['«b»1b1k3/pppppppp/8/8/8/8/8/4K3 w - - 0 1', 'placement/too-many-men'],
    ['8/8/8/8/R2«k»3R/8/8/4K3 b - - 0 1', 'placement/impossible-check'],
    ['8/8/8/«k»7/1P6/1N6/8/4K3 b - - 0 1', 'placement/impossible-check'],
  ]));

describe('agreement', () => {
  cases([
    ['r3k2r/p7/8/8/8/8/P7/4K2R w K«Q»kq - 0 1', 'castling/no-king-or-rook'],
    ['r3k3/p7/8/8/8/8/P7/4K2R w K«Q»«k»q - 0 1', 'castling/no-king-or-rook', 'castling/no-king-or-rook'],
    [`${D4} b KQkq «e3» 0 1`, 'en-passant/no-double-push'],
    ['4k3/8/8/8/3P4/3N4/8/4K3 b - «d3» 0 1', 'en-passant/no-double-push'],
    ['4k3/8/8/8/3P4/8/8/K3R3 b - «d3» 0 1', 'en-passant/no-double-push'],
    ['8/8/8/4k3/3P4/8/8/K7 «w» - d3 0 1', 'side/opponent-in-check'],
    [`${START} w KQkq - 1 «0»`, 'fullmove/zero'],
    ['4k3/8/8/8/8/8/8/R3K3 w - - «3» 2', 'halfmove/exceeds-plies'],
    ['4k3/8/8/«7»/8/8/8/4K3 «x» «K» - 0 1', 'placement/rank-length', 'side/invalid', 'castling/no-king-or-rook'],
  ]);

  it('names the squares, and points at the other half', () => {
    const text = 'r3k3/p7/8/8/8/8/P7/4K3 w «k»q - 0 1';
    const [{ message, related, squares }] = check('fen', text, 'castling/no-king-or-rook');
    assert.equal(message, 'Black cannot castle kingside: there is no black rook on h8.');
    assert.deepEqual([squares, related?.map(({ start, end }) => [start, end])], [[63], [[3, 4]]]);
  });
});

describe('variants', () => {
  const playing = (variant: string, marked: string, ...codes: string[]) =>
    it(`${variant}: ${marked}`, () => void check('fen', `# fen-variant: ${variant}\n${marked}`, ...codes));
  playing('Chess960', '1rk3r1/8/p7/8/8/8/8/1RK3R1 w KQkq - 0 9');
  playing('Chess960', '1rk5/8/8/8/8/8/8/1RK3R1 w KQ«k»q - 0 9', 'castling/no-king-or-rook');
  playing('Atomic', '8/8/8/8/8/8/8/4K3 b - - 0 9');
  playing('Atomic', '«8/8/8/8/8/8/8/4K3» w - - 0 9', 'placement/king-count');
  playing('Antichess', 'kk6/8/8/8/8/8/8/RR6 w - - 0 9');
  playing('Horde', '4k3/8/8/8/8/8/8/PPPPPPPP w - - 0 9');
  playing('Horde', '4k3/8/8/8/8/8/8/4«K»3 w - - 0 9', 'placement/king-count');
  playing('Racing Kings', '8/8/8/8/8/8/«k»5RK/8 b - - 0 9', 'placement/impossible-check');
  playing('King of the Hill', '4k3/8/8/8/3K4/8/8/8 b - - 0 9');
  playing('Crazyhouse', '4k3/8/8/8/8/P7/PPPPPPPP/4K3 w - - 0 9');
  playing('Crazyhouse', `${START}«[Q]» w KQkq - 0 1`, 'placement/too-many-men');
  cases([
    ['4k3/8/8/8/8/8/8/Q~3K3[nn] w - - 0 9'],
    [`${START} w KQkq - 2+3 0 9`],
    [`${START} w KQkq - 0 9 «+3+3»`, 'record/check-count'],
    ['rkrbbnnq/pppppppp/8/8/8/8/PPPPPPPP/RKRBBNNQ w KQkq - 0 1'],
    ['1rk3r1/8/p7/8/8/8/8/1RK3R1 w BGbg - 0 9'],
    ['1rk3r1/8/8/8/8/8/8/1RK3R1 w «KQkq» - 0 9', 'castling/only-chess960'],
  ]);
});
