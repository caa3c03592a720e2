import assert from 'node:assert/strict';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { ignoreEdits } from '../../../../../core/ide';
import { NODE_TIMERS } from '../../../../../server/hosts/node';
import { OpenDocument } from '../../../../../server/open-document';
import { DEFAULT_SETTINGS } from '../../../../../server/settings';
import { check, fixed, fixedAll, open, problemsIn } from '../../../../support/marked';
import { START, WHOLE, fence } from '../../../../support/positions';

const BAD = WHOLE.replace(' w ', ' x ');
const MARKED = WHOLE.replace(' w ', ' «x» ');

describe('a list of FENs in a text file', () => {
  const SHORT = '«6k1/5ppp/8/8» w - - 0 1';
  for (const title of ['Week 1', '\ufeffWeek 1\n======\n\nFor the juniors', '12/11/2021', 'and/or'])
    it(`is checked below ${JSON.stringify(title)}`, () => {
      check('txt', `${title}\n${WHOLE}\n${SHORT}\n`, 'placement/rank-count');
      check('txt', `${title}\r\n${SHORT}`, 'placement/rank-count');
    });
  it('may have captions and solutions, whose FENs are found', () =>
    void check(
      'txt',
      `One\n${SHORT}\nRa8#\nTwo\n${WHOLE}\nSee ${MARKED} too\n`,
      'placement/rank-count',
      'side/invalid',
    ));
  it('is never rewritten', () => {
    const text = `Week 1\n${WHOLE.replace(' w ', ' W ')}\n`;
    assert.equal(problemsIn('txt', text).length, 1);
    assert.equal(fixedAll('txt', text), text);
  });
  it('is not seen in prose or in a program', () => {
    check('txt', `We begin.\n${START} is the board.\nIt has\neight\nranks.\n`);
    check('py', `FENS = """\n${WHOLE}\n${WHOLE}"""\n`);
  });
  it("may be an engine's log, whose positions are checked", () => {
    const answer = 'go depth 2\ninfo depth 2 pv e7e5\nbestmove e7e5\n';
    check('log', `position startpos moves e2e4\n${answer}position startpos moves «e2e5»\n`, 'epd/illegal-move');
    check('log', `position fen ${WHOLE}\ngo\n`);
    check('log', `uci\nisready\nposition fen «8/8» w - - 0 1\n${answer}`, 'placement/rank-count');
  });
});

describe('a FEN that is set off', () => {
  for (const key of '_=')
    it(`has ${key} for a dash flagged in a string`, () => {
      check('py', `a = "${START} w KQkq «${key}» 0 1"`, 'en-passant/invalid');
      check('js', `a('${START} w KQkq «${key}»');`, 'en-passant/invalid');
      assert.equal(problemsIn('rs', `"${START} w ${key} ${key} 0 5"`)[0].rule.code, 'castling/invalid');
      assert.equal(fixed('py', `a = "${START} w KQkq ${key} 0 1"`)[0], `a = "${WHOLE}"`);
      check('py', `a = "${START} w ${key} White to move"`);
    });
  it('ends with the value of a key in front matter', () => {
    for (const key of ['fen:', 'start_position:', 'boards:\n  - fen:'])
      for (const side of ['w-', 'w--'])
        assert.ok(problemsIn('md', `---\n${key} 6k1/5ppp/8/8/8/8/8/KR6 ${side}\n---\n`).length > 0, key + side);
    check(
      'md',
      `---\nfen: ${START} w KQkq - # the start\ntitle: ${START} is where we begin\nb: ${START} w\nc: 1\n---\n`,
    );
  });
});

describe('a directive in Markdown', () => {
  const DIRECTIVE = '<!-- fen-ignore-file -->';
  for (const shown of ['`@`', '``@``', 'a ``` `@` ```', '`a` and `` @ ``', 'a `@\nb`'])
    it(`is an example in ${JSON.stringify(shown)}`, () =>
      void check('md', `${shown.replace('@', DIRECTIVE)}\n\n${fence('fen', MARKED)}`, 'side/invalid'));
  for (const meant of ['`a` @ `b`', '`` ` `` @', "``Hello'' @", 'a \\` @ `b`'])
    it(`counts in ${JSON.stringify(meant)}`, () =>
      void check('md', `${meant.replace('@', DIRECTIVE)}\n\n${fence('fen', BAD)}`));
});

describe('the ignore fixes', () => {
  /** The text after "here" and after "in this file", with NEXT and FILE for the directives. Each must silence the FEN. */
  function ignored(extension: string, template: string) {
    const text = template.replace('@', BAD);
    const document = open(extension, text);
    const [{ place, problem }] = [...document.blocksIn(0, Infinity)].flatMap((place) =>
      document.problemsAt(place).map((problem) => ({ place, problem })),
    );
    const edits = ignoreEdits(document, place, [problem]);
    return [edits?.here, edits?.inFile].map((edit) => {
      if (!edit) return undefined;
      const after = TextDocument.applyEdits(TextDocument.create('', '', 0, text), [edit]);
      check(extension, after);
      return after
        .replace(BAD, '@')
        .replace('fen-ignore-next-line side/invalid', 'NEXT')
        .replace('fen-ignore-file side/invalid', 'FILE');
    });
  }
  const table: [string, string, string | undefined, string | undefined][] = [
    ['py', '#!/bin/python\n  a("@")', '#!/bin/python\n  # NEXT\n  a("@")', '#!/bin/python\n# FILE\n  a("@")'],
    ['rs', 'a("@")', '// NEXT\na("@")', '// FILE\na("@")'],
    ['tex', '\\fenboard{@}', '% NEXT\n\\fenboard{@}', '% FILE\n\\fenboard{@}'],
    ['html', '<p>@</p>', '<!-- NEXT -->\n<p>@</p>', '<!-- FILE -->\n<p>@</p>'],
    ['txt', 'Week 1\n@', 'Week 1\n# NEXT\n@', '# FILE\nWeek 1\n@'],
    ['txt', 'See @', '# NEXT\nSee @', '# FILE\nSee @'],
    ['py', 'a = """\n@\n"""', undefined, '# FILE\na = """\n@\n"""'],
    ['c', '#define A \\\n  "@"', undefined, '// FILE\n#define A \\\n  "@"'],
    ['tsx', '<Board fen="@" />', undefined, '// FILE\n<Board fen="@" />'],
    ['json', '["@"]', undefined, undefined],
  ];
  for (const [extension, template, ...wanted] of table)
    it(`in .${extension}: ${JSON.stringify(template)}`, () => assert.deepEqual(ignored(extension, template), wanted));
});

describe('fen.checkLanguages', () => {
  it('names a file by its language or its extension', () => {
    const isChecked = (name: string, checkLanguages: string[]) => {
      const item = { uri: `file:///${name}`, languageId: 'plaintext', version: 1, text: '' };
      const document = new OpenDocument(item, NODE_TIMERS, assert.ifError);
      document.configure({ ...DEFAULT_SETTINGS, checkLanguages });
      return document.isChecked;
    };
    assert.deepEqual(
      [isChecked('a.CSV', ['csv']), isChecked('a.txt', ['csv']), isChecked('a.txt', ['plaintext'])],
      [true, false, true],
    );
  });
});
