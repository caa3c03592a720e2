import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import MarkdownIt from 'markdown-it';
import { check } from '../../../core';
import { EXPLAINED, explainCode } from '../../../core/ide';
import { contributes, vsce } from '../../../package.json';

describe("the extension's page", () => {
  const page = readFileSync(vsce.readmePath, 'utf8');

  it('has no link or image, since there is no address that it could have', () =>
    assert.doesNotMatch(new MarkdownIt({ html: true }).render(page), /<a |<img /));
});

describe('the walkthrough', () => {
  it('has its pictures', () =>
    assert.deepEqual(
      contributes.walkthroughs[0].steps.filter(({ media }) => !existsSync(media.image)),
      [],
    ));

  it('has samples with just the one slip', () => {
    const problemsOf = (file: string) =>
      check(readFileSync(`examples/${file}`, 'utf8'), { language: file.endsWith('.md') ? 'markdown' : 'fen' }).length;
    assert.deepEqual(['tour/fields.fen', 'tour/slip.fen', 'tour/board.fen', 'lesson.md'].map(problemsOf), [0, 1, 0, 0]);
  });
});

describe('the explanation of a code', () => {
  it('has the message of its example', () => {
    assert.match(
      explainCode('side/invalid', '#'),
      /^# side\/invalid\n\n\*\*error\*\*[^]*```text\n.*\n```\n\n> .*side to move/,
    );
    assert.deepEqual(
      EXPLAINED.filter(({ code }) => explainCode(code, '#').includes('undefined')),
      [],
    );
  });
});
