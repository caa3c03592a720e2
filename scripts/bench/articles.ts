import { article } from '../../test/support/articles';
import { seeded } from '../../test/support/random-games';
import { TestServer } from '../../test/support/server';
import { quantile, type Row } from './results';
import { firstCheck, keystrokes, pointNear } from './server';

/** Before a pawn's move that opens a paragraph of the main line, where a typed K changes all that follows. */
const SLIP = /(?<=^\*\*\d\d\. )(?=[a-h][1-8] )/;

const SIZES = [
  { name: '100 KB', length: 100_000, most: 16 },
  { name: '1 MB', length: 1_000_000, most: 50 },
];

export async function* articleRows(): AsyncGenerator<Row> {
  for (const { name, length, most } of SIZES) {
    const { text } = article(seeded(24), length);
    const server = await TestServer.start();
    const document = server.open('file:///article.md', text);
    await firstCheck(server, document);
    const time = quantile(await keystrokes(document, pointNear(text, 0.5, SLIP), 200, false), 0.95);
    server.stop();
    yield {
      what: `Keystroke to diagnostics, p95, an article of ${name}`,
      measured: `${time.toFixed(1)} ms`,
      target: `within ${most} ms`,
      isMet: time <= most,
    };
  }
}
