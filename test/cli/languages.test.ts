import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pageWordsIn } from '../../core/draw';
import { NOTATIONS } from '../../core/pgn';
import { fen } from '../support/cli';
import { folderWith } from '../support/folders';
import { fence } from '../support/positions';

const MATE = '6k1/5ppp/8/8/8/8/5PPP/R5K1 w - - 0 1';
const LESSON = `---\nlang: de\n---\n> [!TIP]\n> Matt!\n\n${fence('fen', `fen: ${MATE}\nmoves: 1. Ta8#`)}`;

const exported = (name: string, text: string, ...flags: string[]) =>
  fen(folderWith({ [name]: text }), ['export', name, '--to', ...flags]).stdout;

describe('fen, with moves in other languages', () => {
  it('takes the notation from .fenrc.json, over which --notation wins', () => {
    const folder = folderWith({ '.fenrc.json': '{"notation": "nl"}', 'a.md': fence('pgn', '1. Sf3') });
    const statusWith = (...flags: string[]) => fen(folder, ['check', 'a.md', ...flags]).status;
    assert.deepEqual([statusWith(), statusWith('--notation', 'de'), statusWith('--notation', 'auto')], [1, 0, 0]);
    assert.match(fen(folder, ['check', 'a.md', '--notation', 'xx']).stderr, /the notation is auto, en, de.*not "xx"/);
  });

  it('converts a game in a legacy encoding, and keeps its comments byte for byte', () => {
    const game = (moves: string) => Buffer.from(`${moves} {Très bien} *\r\n`, 'latin1');
    const folder = folderWith({ 'a.pgn': game('1. Cf3 Cc6') });
    assert.equal(fen(folder, ['fix', 'a.pgn', '--apply', 'pgn/unreadable-move']).status, 0);
    assert.deepEqual(readFileSync(join(folder, 'a.pgn')), game('1. Nf3 Nc6'));
  });

  it("words a worksheet and a page in the lesson's language", () => {
    assert.match(exported('a.md', LESSON, 'worksheet'), /<html lang="de">[^]*Weiß am Zug[^]*a: Lösungen[^]*>Ta8#</);
    assert.match(exported('a.md', LESSON, 'html'), /<html lang="de">[^]*>Tipp<[^]*"Nächster Zug"[^]*>Ta8#</);
    assert.match(exported('a.md', LESSON, 'worksheet'), /<title>Weiß am Zug\. ♔ g1\. ♖ a1\. ♙ f2, g2, h2\. ♚ g8\./);
    assert.match(exported('a.md', LESSON, 'html', '--lang', 'fr-CA'), /<html lang="fr-CA">[^]*"Coup suivant"/);
  });

  it('words a worksheet of EPD by --lang or the notation', () => {
    const epd = `${MATE.slice(0, -4)} bm Ra8# Ra7;`;
    assert.match(exported('a.epd', epd, 'worksheet', '--lang', 'nb'), /Hvit i trekket[^]*Ra8#<\/span> eller /);
    assert.match(exported('a.epd', epd, 'worksheet', '--notation', 'nl', '--figurines'), /Wit aan zet[^]*1\. ♖a8#/);
  });

  it('shows figurines on request', () => {
    for (const form of ['html', 'worksheet']) assert.match(exported('a.md', LESSON, form, '--figurines'), />♖a8#</);
  });

  it('has every word of a page in every language', () => {
    const wordsIn = (code: string) => {
      const { toMove, steps, alerts, ...others } = pageWordsIn(code);
      return [...Object.values(toMove), ...Object.values(steps), ...alerts.values(), ...Object.values(others)];
    };
    for (const { code } of NOTATIONS) assert.equal(wordsIn(code).filter(Boolean).length, 16, code);
    assert.equal(new Set(NOTATIONS.map(({ code }) => wordsIn(code)[0])).size, NOTATIONS.length);
    assert.deepEqual(wordsIn('ja'), wordsIn('en'));
  });
});
