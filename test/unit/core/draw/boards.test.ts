import assert from 'node:assert/strict';
import { DEFAULT_STYLE, boardSvg, describePosition, svgDataUri, textBoard, type Picture } from '../../../../core/draw';
import { ALONE, parseFen } from '../../../../core/fen';

const { board } = parseFen('4k3/8/8/8/8/8/PP6/R3K3', { policy: ALONE }).placement;
const picture: Picture = { board, turn: 'black' };

describe('boardSvg', () => {
  it('draws each man on its square, from either side', () => {
    assert.equal(boardSvg(picture, DEFAULT_STYLE).match(/<use /g)?.length, 5);
    assert.match(boardSvg(picture, DEFAULT_STYLE), /<use href="#R" x="0" y="315"\/>/);
    assert.match(
      boardSvg(picture, { ...DEFAULT_STYLE, orientation: 'side-to-move' }),
      /<use href="#R" x="315" y="0"\/>/,
    );
  });

  it('holds the art of only the men that it uses', () => {
    assert.deepEqual(
      boardSvg(picture, DEFAULT_STYLE)
        .match(/(?<=<g id=")\w/g)
        ?.sort(),
      ['K', 'P', 'R', 'k'],
    );
  });

  it('follows the style and the size', () => {
    const svg = boardSvg({ board }, { orientation: 'white', coordinates: false, colors: 'blue' }, 200);
    assert.match(svg, /^<svg [^>]*width="200" height="200".*#8ca2ad/);
    assert.doesNotMatch(svg, /<text/);
  });

  it('keeps a caption as text', () => {
    const svg = boardSvg({ board, caption: '</text><script>"x"&\0' }, DEFAULT_STYLE);
    assert(svg.includes('>&#60;/text&#62;&#60;script&#62;&#34;x&#34;&#38;\ufffd</text>'));
  });

  it('fits in a Markdown link, whatever the caption', () => {
    const uri = svgDataUri(boardSvg({ board, caption: ') ♞ 😀' }, DEFAULT_STYLE));
    assert.match(uri, /^data:image\/svg\+xml;base64,[\w+/=]+$/);
    assert(atob(uri.split(',')[1]).includes(') &#9822; &#128512;'));
  });
});

describe('textBoard', () => {
  it('shows marks, faults and pockets', () => {
    const lines = textBoard({ board, marks: [0], problemSquares: [1], pocket: [5, 1, 1] }, DEFAULT_STYLE).split('\n');
    assert.deepEqual(lines.slice(7), [
      '1 [R]!.! .  .  K  .  .  .',
      '   a  b  c  d  e  f  g  h',
      'White in hand: PPQ',
      'Black in hand: -',
    ]);
  });

  it('turns round for Black', () => {
    const lines = textBoard(picture, { ...DEFAULT_STYLE, orientation: 'black' }).split('\n');
    assert.deepEqual([lines[0], lines[8]], ['1  .  .  .  K  .  .  .  R', '   h  g  f  e  d  c  b  a']);
  });
});

describe('describePosition', () => {
  it('names every man', () => {
    assert.equal(
      describePosition(picture),
      'Black to move. White: king on e1; rook on a1; pawns on a2 and b2. Black: king on e8.',
    );
    assert.equal(describePosition({ board: new Uint8Array(64) }), 'The board is empty.');
  });
});
