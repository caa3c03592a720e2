import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fen } from '../support/cli';
import { folderWith } from '../support/folders';
import { WHOLE } from '../support/positions';

describe("the export's parsers", () => {
  it('are in no bundle that a check or the activation loads', () => {
    const holdsParsers = (name: string) =>
      /node_modules\/(?:parse5|yaml|smol-toml)\//.test(readFileSync(`dist/${name}.js.map`, 'utf8'));
    assert.deepEqual(['cli', 'scanning', 'extension', 'library', 'export'].filter(holdsParsers), ['export']);
  });
});

describe('fen check', () => {
  it('loads a late library only if it needs it', () => {
    const folder = folderWith({
      'a.fen': `${WHOLE} # Réti`,
      'old.epd': Buffer.from('# Réti', 'latin1'),
      'a.md': `> ~~~fen\n> ${WHOLE}\n> ~~~\n`,
      'loaded.cjs': `process.on('exit', () => console.error(Object.keys(require.cache).join()));`,
    });
    const NODE_OPTIONS = `--require ${JSON.stringify(join(folder, 'loaded.cjs'))}`;
    const loadedFor = (path: string) => fen(folder, ['check', path], '', { NODE_OPTIONS }).stderr.match(/late-[\w-]+/g);
    assert.deepEqual(['a.fen', 'a.md', '*.fen'].map(loadedFor), [null, ['late-markdown-it'], ['late-tinyglobby']]);
    assert.deepEqual(loadedFor('old.epd'), ['late-jschardet']);
  });
});
