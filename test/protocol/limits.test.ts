import assert from 'node:assert/strict';
import { FLOODS } from '../support/floods';
import { START, WHOLE, fence } from '../support/positions';
import { TestServer, rangeOn } from '../support/server';

/** A hang runs into mocha's timeout, and a leak into this heap. */
const CAPPED = ['--max-old-space-size=400', 'dist/server.js', '--stdio'];

describe('limits', () => {
  let server: TestServer;
  before(async () => (server = await TestServer.start({ command: CAPPED })));
  after(() => server.stop());

  for (const [name, make] of Object.entries(FLOODS)) {
    it(`survives ${name}`, async () => {
      const text = make();
      for (const extension of ['fen', 'pgn', 'md']) {
        const document = server.open(`file:///nowhere/flood.${extension}`, text);
        assert.ok((await document.diagnostics).length <= 500);
        await document.ask('hover', { position: rangeOn(0, 3).start });
        await document.close();
      }
      assert.deepEqual(server.received, []);
    });
  }

  it('refuses a huge block of chess, and checks the text round it', async () => {
    const faulty = `${START} x KQkq - 0 1`;
    const files = {
      'a.pgn': [`${'1. e4 e5 * '.repeat(1_200_000)}\n\n[Event "B"]\n\n1. e5 *`, 'file/too-large', 'pgn/illegal-move'],
      'a.md': [
        `${`${WHOLE}, `.repeat(230_000)}\n\n${fence('pgn', '1. e4 *')}\n${faulty}`,
        'file/too-large',
        'side/invalid',
      ],
      'prose.md': [`${'No chess here. '.repeat(900_000)}\n\n${faulty}`, 'side/invalid'],
    };
    for (const [name, [text, ...codes]] of Object.entries(files)) {
      const document = server.open(`file:///nowhere/${name}`, text);
      const found = (await document.diagnostics).map(({ code }) => code);
      assert.deepEqual(found, codes, name);
      await document.close();
    }
  });

  it('publishes 500 diagnostics: the gravest, then those nearest the edit', async () => {
    const document = server.open(
      'file:///nowhere/many.fen',
      `${START} x KQkq - 0 1\n${`${START} w KQkq - 0 0\n`.repeat(899)}${WHOLE}`,
    );
    await document.diagnostics;
    const diagnostics = await document.change(rangeOn(900, WHOLE.length), ' ');
    const lines = diagnostics.map(({ range }) => range.start.line);
    assert.deepEqual(lines, [0, ...Array.from({ length: 498 }, (_, index) => 899 - index), 0]);
    assert.deepEqual(
      diagnostics.filter(({ message }) => /401 more problems/.test(`${message}`)).map(({ code }) => code),
      ['file/more-problems'],
    );
  });

  it('answers a hover before the first check of a big file ends', async () => {
    const document = server.open('file:///nowhere/big.fen', `${WHOLE}\n`.repeat(200_000));
    const hover = document.ask('hover', { position: rangeOn(150_000, 0).start });
    assert.equal(
      await Promise.race([hover.then(() => 'hover'), document.diagnostics.then(() => 'diagnostics')]),
      'hover',
    );
    assert.equal((await document.change(rangeOn(199_999, 0), 'x'))[0].range.start.line, 199_999);
  });
});
