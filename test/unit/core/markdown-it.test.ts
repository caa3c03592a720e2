import assert from 'node:assert/strict';
import MarkdownIt from 'markdown-it';
import diagrams, { type Options } from '../../../core/markdown-it';
import { fence } from '../../support/positions';

const FAULTY = `Text\n\n${fence('chess', 'moves: e4 e5 Ke3')}${fence('pgn', '1. d4')}`;

function build(options: Options, environment = {}) {
  const [logged, warn] = [[] as string[], console.warn];
  console.warn = (line) => logged.push(line);
  try {
    return { html: new MarkdownIt().use(diagrams, options).render(FAULTY, environment), logged };
  } finally {
    console.warn = warn;
  }
}

describe('the markdown-it plug-in', () => {
  it('logs each error box once, with its page and line', () => {
    const { html, logged } = build({}, { page: { inputPath: 'a.md' } });
    assert.match(html, /fen-error/);
    assert.match(logged.join('\n'), /^fen: a\.md, fence at line 3: .*Ke3.*$/);
  });

  it('fails the build if it is asked to', () =>
    assert.throws(() => build({ failOnError: true }, { path: 'b.md' }), /b\.md, fence at line 3: .*Ke3/));

  it('says nothing of fences that it leaves to others', () =>
    assert.deepEqual(build({ failOnError: true, chessFences: false }).logged, []));
});
