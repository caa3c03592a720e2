import { tagNamed, type Tag } from '../../pgn/tags';
import { insert, isBlank, isLineEnd, lineAround, minimalEdits, replace, type Edit } from '../../text';
import { quote } from '../../words';
import { problem, type Fix, type Problem, type Rule } from '../rule';

const KINGS = '4k3/8/8/8/8/8/4P3/4K3 w - - 0 1';

const BROKEN_TAG: Rule = {
  code: 'pgn/broken-tag',
  level: 'error',
  explanation: 'A tag is a name and a value in straight double quotes, between square brackets and on one line.',
  example: '[Event "Club match]\n\n1. e4 *\n',
  exampleFile: 'pgn',
  fix: 'Supplies the quotes and brackets.',
};

const TAG_CASE: Rule = {
  code: 'pgn/tag-case',
  level: 'information',
  explanation:
    'Tag names are case-sensitive. A program that does not see a miscased tag starts from the wrong position.',
  example: `[SetUp "1"]\n[Fen "${KINGS}"]\n\n*\n`,
  exampleFile: 'pgn',
  fix: 'Corrects the case.',
};

const MISSING_SETUP: Rule = {
  code: 'pgn/missing-setup',
  level: 'information',
  explanation: 'The standard asks for `[SetUp "1"]` beside a FEN tag. Most programs do without it, but not all.',
  example: `[FEN "${KINGS}"]\n\n*\n`,
  exampleFile: 'pgn',
  fix: 'Adds the SetUp tag.',
};

const MISSING_FEN: Rule = {
  code: 'pgn/missing-fen',
  level: 'warning',
  explanation: '`[SetUp "1"]` says that the game starts from the position in its FEN tag, so that tag must be there.',
  example: '[SetUp "1"]\n\n*\n',
  exampleFile: 'pgn',
  fix: 'Sets SetUp to 0, for a game from the usual start.',
};

export const TAG_RULES = [BROKEN_TAG, TAG_CASE, MISSING_SETUP, MISSING_FEN];

const NAMES_THAT_SET_UP = ['FEN', 'SetUp', 'Variant', 'CurrentPosition'];

export const promisesFen = (tags: readonly Tag[]): boolean => tagNamed(tags, 'SetUp')?.value.text.trim() === '1';

function brokenTag(text: string, tag: Tag): Problem {
  const { start, end, name, value } = tag;
  const fixes = (): Fix[] => {
    const edits = [
      ...minimalEdits(text.slice(start, name.start), '[', start),
      ...minimalEdits(text.slice(name.end, value.start), ' "', name.end),
      ...minimalEdits(value.text, value.text.replace(/\r\n?|\n/, ' '), value.start),
      ...minimalEdits(text.slice(value.end, end), '"]', value.end),
    ];
    return /["\]]/.test(value.text.replace(/\[\w*\]/, '')) ? [] : [{ title: 'Repair the tag', edits }];
  };
  const message = `The ${quote(name.text)} tag is broken: a tag is written [Name "value"], on one line.`;
  return problem(BROKEN_TAG, tag, message, { fixes });
}

function miscasedTag({ name }: Tag, wanted: string): Problem {
  const fixes = (): Fix[] => [
    { title: `Write ${wanted}`, edits: minimalEdits(name.text, wanted, name.start), safe: true },
  ];
  const message = `Tag names are case-sensitive: ${quote(name.text)} should be "${wanted}".`;
  return problem(TAG_CASE, name, message, { fixes });
}

/** On a line of its own where the FEN tag has one. The indentation in a fence may stand for quote marks. */
function insertSetUp(text: string, fen: Tag, isFence: boolean): Edit {
  let start = fen.start;
  while (start > 0 && (text[start - 1] === ' ' || text[start - 1] === '\t')) start--;
  const before = text.charCodeAt(start - 1);
  const isFirstOnLine = start === 0 || isBlank(before);
  if (!isFirstOnLine || (isFence && start < fen.start)) return insert(fen.start, '[SetUp "1"] ');
  const { end } = lineAround(text, fen.end);
  const lineEnd = isLineEnd(before) ? text.slice(Math.max(start - 2, 0), start) : text.slice(end, end + 2);
  return insert(
    fen.start,
    `[SetUp "1"]${/\r\n|\n|\r(?!.*\n)/s.exec(lineEnd)?.[0] ?? '\n'}${text.slice(start, fen.start)}`,
  );
}

function checkSetUp(text: string, tags: readonly Tag[], isFence: boolean): Problem | undefined {
  const fen = tagNamed(tags, 'FEN');
  const setUp = tagNamed(tags, 'SetUp');
  if (fen?.value.text === '') return undefined;
  if (fen && !setUp) {
    const fixes = (): Fix[] => [{ title: 'Add [SetUp "1"]', edits: [insertSetUp(text, fen, isFence)], safe: true }];
    return problem(MISSING_SETUP, fen, 'A FEN tag needs [SetUp "1"] beside it, or some programs ignore it.', { fixes });
  }
  if (!setUp?.isWellFormed || promisesFen(tags) === (fen !== undefined)) return undefined;
  const value = fen ? '1' : '0';
  const fixes = (): Fix[] => [{ title: `Set SetUp to ${value}`, edits: [replace(setUp.value, value)] }];
  return fen
    ? problem(MISSING_SETUP, setUp, 'SetUp must be "1" beside a FEN tag, or some programs ignore the FEN.', { fixes })
    : problem(MISSING_FEN, setUp, 'SetUp "1" promises a start position, but the game has no FEN tag.', { fixes });
}

export function checkTags(text: string, tags: readonly Tag[], isFence: boolean): Problem[] {
  const problems = tags.filter((tag) => !tag.isWellFormed).map((tag) => brokenTag(text, tag));
  for (const name of NAMES_THAT_SET_UP) {
    const tag = tagNamed(tags, name);
    if (tag && tag.name.text !== name) problems.push(miscasedTag(tag, name));
  }
  const setUp = checkSetUp(text, tags, isFence);
  return setUp ? [...problems, setUp] : problems;
}
