import assert from 'node:assert/strict';
import { EncodedText } from '../../core/text';
import { encode } from '../../workspace/disk/exact-text';
import { fen } from '../support/cli';
import { folderWith } from '../support/folders';

const game = (white: string): string => `[White "${white}"]\n[Black "NN"]\n\n1. e4 *\n`;

function whiteIn(bytes: Buffer, ...flags: string[]): string {
  const { stdout } = fen(folderWith({ 'a.pgn': bytes }), ['find', '1. e4', 'a.pgn', '--format', 'json', ...flags]);
  return JSON.parse(stdout)[0].title.replace(' – NN', '');
}

describe('encodings on the command line', () => {
  for (const [name, encoding] of [
    ['Хорошо\ufffd', 'utf-8'],
    ['Таль', 'windows-1251'],
    ['Grünfeld', 'windows-1252'],
    ['Capablanca, José Raúl', 'windows-1252'],
    ['Böök', 'windows-1252'],
    ['Šahovic', 'windows-1252'],
    ['Таль', 'utf-16le'],
    ['Réti', 'utf-16be'],
  ]) {
    it(`reads ${name} in ${encoding}`, () => assert.equal(whiteIn(encode(game(name), encoding)), name));
  }

  it('knows the byte order of UTF-16 that is mostly digits', () => {
    for (const encoding of ['utf-16le', 'utf-16be'])
      assert.match(
        fen('.', ['check'], encode('8/8/8/8/8/8/8/K6k x - - 0 1\n', encoding)).stdout,
        /1:19: .*side\/invalid/,
      );
  });

  it('asks for the encoding of UTF-16 that is too short to tell', () => {
    const bytes = encode('e4', 'utf-16le');
    const { status, stderr } = fen('.', ['check'], bytes);
    assert.deepEqual([status, /encoding is not recognised.*--encoding/.test(stderr)], [2, true]);
  });

  it('reads a name that comes after a megabyte of ASCII', () => {
    const text = '1. d4 d5 *\n\n'.repeat(90_000) + game('Ботвинник');
    for (const encoding of ['utf-8', 'windows-1251']) assert.equal(whiteIn(encode(text, encoding)), 'Ботвинник');
  });

  it('lets a byte order mark win over --encoding, and that over a guess', () => {
    assert.equal(whiteIn(Buffer.from(`\ufeff${game('Réti')}`), '--encoding', 'windows-1251'), 'Réti');
    assert.equal(whiteIn(encode(game('Dvořák'), 'windows-1250'), '--encoding', 'windows-1250'), 'Dvořák');
  });
});

describe('a closed file in the editor', () => {
  const linesOf = (bytes: Buffer): string[] => [...new EncodedText(() => [bytes]).lines()].flat();

  it('has the text that the editor would open', () => {
    assert.deepEqual(linesOf(Buffer.from('R\xe9ti \xc3\xa9', 'latin1')), ['R\ufffdti é']);
    assert.deepEqual(linesOf(encode('\ufeffТаль', 'utf-16be')), ['Таль']);
  });

  it('is refused if it is UTF-16 without a byte order mark', () => {
    assert.throws(() => linesOf(encode('1. e4 *', 'utf-16le')), /no byte order mark; open it/);
  });
});
