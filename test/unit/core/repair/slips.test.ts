import assert from 'node:assert/strict';
import { applyEdits } from '../../../../core/text';
import { check, fixed, fixedAll, problemsIn } from '../../../support/marked';
import { setUp } from '../../../support/pgn';
import { WHOLE, fence, playedFens } from '../../../support/positions';
import { seeded } from '../../../support/random-games';
import { repairRates } from '../../../support/slips';

const SICILIAN = 'rnbqkbnr/pp1ppppp/8/2p5/4P3/5N2/PPPP1PPP/RNBQKB1R b KQkq - 1 2';
const ENDING = '6k1/5pp1/7p/8/2r5/7P/5PP1/R5K1 w - - 3 31';

const titles = (text: string, extension = 'fen') =>
  problemsIn(extension, text)[0]
    .fixes()
    .map(({ title }) => title);

describe('one slip', () => {
  /** The marked text takes the place of `right`. It gets one squiggle, and the first fix takes it back. */
  const slip = (meant: string, right: string, marked: string, code: string, title: string) =>
    it(`${marked}: ${title}`, () => {
      const typed = meant.replace(right, marked.replace(/[«»]/g, ''));
      check('fen', meant.replace(right, marked), code);
      assert.deepEqual([fixed('fen', typed)[0], titles(typed)[0]], [meant, title]);
    });

  slip(SICILIAN, 'RNBQKB1R', 'RNBQK«BR»', 'placement/rank-length', 'Leave g1 empty (RNBQKB1R)');
  slip(SICILIAN, 'KB1R', '«K1»R', 'placement/rank-length', 'Put a white bishop on f1 (RNBQKB1R)');
  slip(SICILIAN, 'rnbq', 'rnb«Q»', 'placement/too-many-men', 'Make the queen on d8 black (rnbqkbnr)');
  slip(SICILIAN, 'rnbq', 'rn«n»bq', 'placement/rank-length', 'Remove the extra black knight (rnbqkbnr)');
  slip(WHOLE, 'pppppppp', 'pppppp«p»', 'placement/rank-length', 'Put a black pawn on h7 (pppppppp)');
  slip(SICILIAN, '5N2', '5«S»2', 'placement/unknown-letter', 'Put a white knight on f3 (5N2)');
  slip(SICILIAN, '4P3', '«P4»3', 'placement/touching-digits', 'Put the white pawn on e4 (4P3)');
  slip(ENDING, 'R5K1', 'R«51»', 'placement/rank-length', 'Put a white king on g1 (R5K1)');
  slip(ENDING, 'K1 w', 'K« 1»w', 'placement/rank-length', 'Move the space (w - - 3 31)');
  slip(ENDING, '- 3 31', '-«3 » 31', 'record/missing-space', 'Move the space (w - - 3 31)');
  slip(ENDING, '- - 3', '-«- » 3', 'record/missing-space', 'Move the space (w - - 3 31)');
  slip(SICILIAN, 'b KQ', '«bK» Q', 'side/invalid', 'Move the space (b KQkq - 1 2)');
  slip(SICILIAN, 'q -', ' «q-»', 'en-passant/invalid', 'Move the space (b KQkq - 1 2)');
  slip(ENDING, '- -', '«_» -', 'castling/invalid', 'Write - for no castling rights');
  slip(ENDING, '- -', '«_» _', 'castling/invalid', 'Write - for each _');
  slip(SICILIAN, ' - ', ' «_» ', 'en-passant/invalid', 'Write - for no en passant square');

  it('says what is probably missing only where one repair is clearly ahead', () => {
    const [clear] = problemsIn('fen', SICILIAN.replace('KB1R', 'K1R'));
    assert.match(clear.message, /Probably a white bishop is missing on f1\.$/);
    assert.doesNotMatch(problemsIn('fen', ENDING.replace('2r5', '2r4'))[0].message, /Probably/);
  });

  it('is mended in most positions of random play, with one diagnostic', () => {
    const { amongThree, single } = repairRates(playedFens(seeded(1), 300), 300, seeded(2));
    assert.ok(amongThree > 80 && single > 99, `${amongThree} and ${single}`);
  });
});

describe('the repairs on offer', () => {
  it('are five at most, all different, sound and unsafe', () => {
    const typed = ENDING.replace('2r5', '2r4');
    const fixes = problemsIn('fen', typed)[0].fixes();
    assert.equal(new Set(fixed('fen', typed)).size, 5);
    assert.deepEqual(
      fixes.map(({ safe }) => safe),
      Array(5).fill(false),
    );
    for (const text of fixed('fen', typed)) check('fen', text);
  });

  it('take back two slips where one is not enough', () =>
    assert.equal(fixed('fen', WHOLE.replace('RNBQKBNR', 'RNBQBR'))[0], WHOLE));

  it('mend each of several faults on its own', () => {
    const [rank, side] = [(fen: string) => fen.replace('KB1R', 'K1R'), (fen: string) => fen.replace(' b ', ' x ')];
    const typed = rank(side(SICILIAN));
    const firsts = problemsIn('fen', typed).map((found) => found.fixes().map(({ edits }) => applyEdits(typed, edits)));
    assert.equal(firsts[0][0], side(SICILIAN));
    assert.ok(firsts[1].includes(rank(SICILIAN)));
  });

  it('remove a right whose rook is gone, and add no rook', () =>
    assert.deepEqual(fixed('fen', WHOLE.replace('RN', '1N')), [WHOLE.replace('RN', '1N').replace('KQ', 'K')]));

  it('put no king into a diagram that has none', () =>
    assert.equal(fixed('md', fence('fen', '8/8/8/3N3/8/8/8/8'))[0].includes('K'), false));

  it('add touching digits up unasked only if no swap explains them', () => {
    assert.equal(fixedAll('fen', WHOLE.replace('/8/', '/44/')), WHOLE);
    assert.equal(fixedAll('fen', SICILIAN.replace('4P3', 'P43')), SICILIAN.replace('4P3', 'P43'));
  });
});

describe('a board that is upside down', () => {
  const [placement, ...fields] = SICILIAN.split(' ');
  const turns = {
    "from Black's side": [...placement].reverse().join(''),
    'with its ranks reversed': placement.split('/').reverse().join('/'),
  };
  for (const [name, turned] of Object.entries(turns)) {
    for (const [rest, code] of [
      [fields.join(' '), 'castling/no-king-or-rook'],
      ['b - - 1 2', 'unreachable/pawn-crossing'],
    ]) {
      it(`${name}, before ${rest}`, () => {
        const [{ message }] = check('fen', `«${turned}» ${rest}`, code);
        assert.match(message, /probably upside down/);
        assert.equal(fixed('fen', `${turned} ${rest}`)[0], `${placement} ${rest}`);
      });
    }
  }

  it('is no fault where a game can reach it', () => void check('fen', '1K6/1P6/8/8/8/8/6p1/6k1 w - - 0 60'));
  it('is not blamed for what turning does not mend', () =>
    assert.doesNotMatch(problemsIn('fen', '1K6/1P6/8/8/8/8/6p1/6k1 w K - 0 60')[0].message, /upside/));
});

describe('file letters among the castling rights', () => {
  const CASTLED = 'r1bq1rk1/pppp1ppp/2n2n2/2b1p3/2B1P3/2NP1N2/PPP2PPP/R1BQK2R w';

  it('are a slip for corner rooks beside KQkq', () => {
    check('fen', WHOLE.replace('KQkq', 'KQk«a»'), 'castling/file-letter');
    assert.deepEqual(fixed('fen', WHOLE.replace('KQkq', 'HAkq')), [WHOLE]);
  });

  it('are right on their own, for an inner rook, or in Chess960', () => {
    check('fen', WHOLE.replace('KQkq', 'HAha'));
    check('fen', 'rr2k3/8/p7/8/8/8/P7/4K2R w Kb - 0 9');
    check('fen', `# fen-variant: chess960\n${WHOLE.replace('KQkq', 'KQka')}`);
  });

  for (const white of ['KQ', 'HA']) {
    it(`go together once the king has castled: ${white}ha`, () =>
      assert.equal(fixed('fen', `${CASTLED} ${white}ha - 1 6`)[0], `${CASTLED} ${white} - 1 6`));
  }
});

describe('what the document knows', () => {
  // No game would suggest the knight on a5.
  const BEFORE = '6k1/5pp1/7p/8/2N5/7P/5PP1/6K1 w - - 3 31';
  const MEANT = '6k1/5pp1/7p/N7/8/7P/5PP1/6K1 b - - 4 31';
  const AFTER = '5k2/5pp1/7p/N7/8/7P/5PP1/6K1 w - - 5 32';
  const mends = (extension: string, form: (fen: string) => string) =>
    assert.equal(fixed(extension, form(MEANT.replace('N7', '7')))[0], form(MEANT));

  it('is needed here', () => assert.notEqual(fixed('fen', MEANT.replace('N7', '7'))[0], MEANT));
  it('the line above', () => mends('fen', (fen) => `${BEFORE}\n${fen}\n`));
  it('the line below', () => mends('fen', (fen) => `${fen}\n# next\n${AFTER}\n`));
  it('the diagram above', () => mends('md', (fen) => `${fence('fen', BEFORE)}\nThen:\n\n${fence('fen', fen)}`));
  it("the game's moves", () => mends('pgn', (fen) => setUp(fen, '31... Kf8 32. Nb7 Ke7 33. Nc5 *')));
  it('the position at a comment', () => mends('pgn', (fen) => setUp(BEFORE, `31. Na5 { ${fen} } *`)));
  it('the side that a neighbour leaves to move', () =>
    assert.equal(fixed('fen', `${BEFORE}\n${MEANT.replace(' b ', ' x ')}`)[0], `${BEFORE}\n${MEANT}`));
});

describe("a failed move's fixes", () => {
  const OPENING = '1. e4 e5 2. Nf3 Nc6 3.';

  it('hold the moves that are one key away', () => assert.equal(titles(`${OPENING} Bb6 *`, 'pgn')[0], 'Play Bb5'));
  it('begin with the one after which the game goes on', () =>
    assert.equal(titles(`${OPENING} Bb4 Bc5 4. Bxf7+ Kxf7 *`, 'pgn')[0], 'Play Bc4'));
  it('hold an unlike move if only that lets the game go on', () =>
    assert.equal(titles(`${OPENING} Qh8 a6 4. Ba4 Nf6 5. O-O *`, 'pgn')[0], 'Play Bb5'));
  it('read castling without its dash', () => assert.equal(titles(`${OPENING} Bb5 Nf6 4. oo *`, 'pgn')[0], 'Play O-O'));
  it("point a one-move puzzle at the FEN's side", () => {
    const text = setUp('r5k1/5ppp/8/8/8/8/5PPP/6K1 w - - 0 1', '1. «Ra1#» *');
    assert.equal(check('pgn', text, 'pgn/move-against-fen')[0].fixes()[0].title, 'Give Black the move in the FEN');
  });
});

describe('a ninth rank', () => {
  it('may be any of the empty ones, so each is offered and none is removed unasked', () => {
    const text = '8/5k2/8/8/3P4/8/2K5/8/8 w - - 0 1';
    const offered = fixed('fen', text);
    for (const placement of ['8/5k2/8/8/3P4/8/2K5/8', '8/5k2/8/3P4/8/2K5/8/8'])
      assert.ok(offered.includes(`${placement} w - - 0 1`), offered.join('\n'));
    assert.equal(fixedAll('fen', text), text);
  });
});
