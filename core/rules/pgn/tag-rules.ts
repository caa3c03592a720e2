import { nameOfCharacter } from '../../fen/lookalikes';
import { ENGLISH } from '../../pgn/languages';
import { isTypesetResult } from '../../pgn/notation';
import { ODD_SPACE } from '../../pgn/syntax/spaces';
import {
  NAMES_THAT_SET_UP,
  OTHER_QUOTE,
  haveSameValue,
  isContradicted,
  readClosedTag,
  tagNamed,
  tagsNamed,
  type Tag,
} from '../../pgn/syntax/tags';
import { firstLineEndIn, isBlank, isLineEnd } from '../../text/lines';
import { insert, minimalEdits, replace, type Edit, type Span } from '../../text/spans';
import { codePoint, quote } from '../../text/wording';
import { problem, related, type Fix, type Problem, type Rule } from '../rule';
import { lookAlike } from './failed-moves';

const KINGS = '4k3/8/8/8/8/8/4P3/4K3 w - - 0 1';

const BROKEN_TAG: Rule = {
  code: 'pgn/broken-tag',
  level: 'error',
  explanation:
    'A tag is a name and a value in straight double quotes, between square brackets. The value stands on one line.',
  example: '[Event "Club match]\n\n1. e4 *\n',
  exampleFile: 'pgn',
  fix: 'Supplies the quotes and brackets, and replaces curly quotes, a colon or an odd space.',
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

const DUPLICATE_TAG: Rule = {
  code: 'pgn/duplicate-tag',
  level: 'warning',
  explanation:
    'A game has two FEN tags, or two SetUp, Variant or CurrentPosition tags that differ. Programs disagree on which one counts.',
  example: `[SetUp "1"]\n[FEN "${KINGS}"]\n[FEN "${KINGS}"]\n\n*\n`,
  exampleFile: 'pgn',
  fix: 'Removes one of them.',
};

const UNKNOWN_START: Rule = {
  code: 'pgn/unknown-start',
  level: 'hint',
  explanation: 'Chess960 has no usual start position, so the moves of a game without a FEN tag are not replayed.',
  example: '[Variant "Chess960"]\n\n1. e4 *\n',
  exampleFile: 'pgn',
};

export const TAG_RULES = [BROKEN_TAG, TAG_CASE, DUPLICATE_TAG, MISSING_SETUP, MISSING_FEN, UNKNOWN_START];

export const unknownStart = (span: Span): Problem =>
  problem(UNKNOWN_START, span, 'The moves are not replayed: a Chess960 game needs a FEN tag with its start position.');

export const promisesFen = (tags: readonly Tag[]): boolean => tagNamed(tags, 'SetUp')?.value.text.trim() === '1';

function rewriteTag(text: string, { start, end, name, value }: Tag): Edit[] {
  return [
    ...minimalEdits(text.slice(start, name.start), '[', start),
    ...minimalEdits(text.slice(name.end, value.start), ' "', name.end),
    ...minimalEdits(value.text, value.text.replace(/\r\n?|\n/, ' '), value.start),
    ...minimalEdits(text.slice(value.end, end), '"]', value.end),
  ];
}

/** A complete tag with the wrong kind of quotes, a colon or an equals sign, or an odd space. */
function wrongCharacterInTag(text: string, tag: Tag): Problem {
  const { start, end, name, value } = tag;
  const broken = `The ${quote(name.text)} tag is broken`;
  const edits = rewriteTag(text, tag);
  const other = OTHER_QUOTE.exec(text.slice(name.end, value.start) + text.slice(value.end, end))?.[0];
  if (other) {
    const shape = other.startsWith("'") ? 'single' : 'curly';
    const kind = other.startsWith('&') ? 'HTML for its' : shape;
    const message = `The ${quote(name.text)} tag has ${kind} quotes (${other}). Programs read only straight double ones (").`;
    return problem(BROKEN_TAG, tag, message, { fixes: () => [{ title: 'Write straight quotes', edits }] });
  }
  const sign = /[:=]/.exec(text.slice(name.end, value.start));
  if (sign) {
    const message = `${broken}: a space stands between name and value, without "${sign[0]}".`;
    return problem(BROKEN_TAG, tag, message, { fixes: () => [{ title: `Remove "${sign[0]}"`, edits }] });
  }
  const before = text.slice(start, value.start).search(ODD_SPACE);
  const at = before >= 0 ? start + before : value.end + text.slice(value.end, end).search(ODD_SPACE);
  const message = `${broken} by ${nameOfCharacter(text[at]) ?? 'a separator'}, ${codePoint(text[at])}: only plain spaces may stand there.`;
  const fixes = (): Fix[] => [{ title: 'Write the tag with a plain space', edits }];
  return problem(BROKEN_TAG, { start: at, end: at + 1 }, message, { fixes });
}

function brokenTag(text: string, tag: Tag): Problem {
  if (tag.isCutShort) {
    const message = `The ${quote(tag.name.text)} tag breaks off where the next game begins: the rest of its game is lost.`;
    return problem(BROKEN_TAG, tag, message);
  }
  if (readClosedTag(text, tag.start)?.isWellFormed === false) return wrongCharacterInTag(text, tag);
  const fixes = (): Fix[] =>
    /["\]]/.test(tag.value.text.replace(/\[\w*\]/, ''))
      ? []
      : [{ title: 'Repair the tag', edits: rewriteTag(text, tag) }];
  const message = `The ${quote(tag.name.text)} tag is broken: a tag is written [Name "value"], on one line.`;
  return problem(BROKEN_TAG, tag, message, { fixes });
}

/** Returns the edit that removes a tag, and its line too if nothing else stands on that line. */
export function removeTag(text: string, { start, end }: Tag): Edit {
  const beginsLine = start === 0 || isLineEnd(text.charCodeAt(start - 1));
  const lineEnd = beginsLine ? /^(?:\r\n?|\n)/.exec(text.slice(end, end + 2)) : null;
  return replace({ start, end: end + (lineEnd?.[0].length ?? 0) }, '');
}

/** A repeated tag with the same value is harmless, except for FEN: a second one may mean that two games have merged. */
function checkDuplicate(text: string, tags: readonly Tag[], name: string): Problem | undefined {
  const [first, ...others] = tagsNamed(tags, name);
  const differing = others.find((tag) => !haveSameValue(tag, first));
  const second = differing ?? (name === 'FEN' ? others.at(0) : undefined);
  if (!second) return undefined;
  const fixes = (): Fix[] => [
    { title: `Remove this ${name} tag`, edits: [removeTag(text, second)] },
    ...(differing ? [{ title: `Remove the first ${name} tag`, edits: [removeTag(text, first)] }] : []),
  ];
  const message = `The game already has a ${name} tag, with ${differing ? 'another' : 'the same'} value. Keep only one.`;
  return problem(DUPLICATE_TAG, second, message, { fixes, related: [related(first, `The first ${name} tag.`)] });
}

function miscasedTag({ name }: Tag, wanted: string): Problem {
  const fixes = (): Fix[] => [{ title: `Write ${wanted}`, edits: minimalEdits(name.text, wanted, name.start) }];
  const message = `Tag names are case-sensitive: ${quote(name.text)} should be "${wanted}".`;
  return problem(TAG_CASE, name, message, { fixes });
}

/**
 * Inserts `[SetUp "1"]` before the FEN tag, on a line of its own if the FEN tag begins its line. An indented tag in a
 * fence gets it on the same line, since the indentation may stand for `>` marks that a new line would lack.
 */
function insertSetUp(text: string, fen: Tag, isInMarkdown: boolean): Edit {
  let start = fen.start;
  while (start > 0 && (text[start - 1] === ' ' || text[start - 1] === '\t')) start--;
  const before = text.charCodeAt(start - 1);
  const isFirstOnLine = start === 0 || isBlank(before);
  if (!isFirstOnLine || (isInMarkdown && start < fen.start)) return insert(fen.start, '[SetUp "1"] ');
  const lineEnd = firstLineEndIn(text.slice(Math.max(start - 2, 0))) ?? '\n';
  return insert(fen.start, `[SetUp "1"]${lineEnd}${text.slice(start, fen.start)}`);
}

function checkSetUp(text: string, tags: readonly Tag[], isInMarkdown: boolean): Problem | undefined {
  const fen = tagNamed(tags, 'FEN');
  const setUp = tagNamed(tags, 'SetUp');
  if (fen?.value.text === '' || isContradicted(tags, 'SetUp')) return undefined;
  if (fen && !setUp) {
    const fixes = (): Fix[] => [{ title: 'Add [SetUp "1"]', edits: [insertSetUp(text, fen, isInMarkdown)] }];
    return problem(MISSING_SETUP, fen, 'A FEN tag needs [SetUp "1"] beside it, or some programs ignore it.', { fixes });
  }
  if (!setUp?.isWellFormed || promisesFen(tags) === (fen !== undefined)) return undefined;
  const value = fen ? '1' : '0';
  const fixes = (): Fix[] => [{ title: `Set SetUp to ${value}`, edits: [replace(setUp.value, value)] }];
  return fen
    ? problem(MISSING_SETUP, setUp, 'SetUp must be "1" beside a FEN tag, or some programs ignore the FEN.', { fixes })
    : problem(MISSING_FEN, setUp, 'SetUp "1" promises a start position, but the game has no FEN tag.', { fixes });
}

function checkResultTag(tags: readonly Tag[]): Problem | undefined {
  const result = tagNamed(tags, 'Result')?.value;
  return result && isTypesetResult(result.text) ? lookAlike(result, false, ENGLISH) : undefined;
}

export function checkTags(text: string, tags: readonly Tag[], isInMarkdown: boolean): Problem[] {
  const problems = tags.filter((tag) => !tag.isWellFormed).map((tag) => brokenTag(text, tag));
  for (const name of NAMES_THAT_SET_UP) {
    const tag = tagNamed(tags, name);
    if (tag && tag.name.text !== name) problems.push(miscasedTag(tag, name));
    const duplicate = tag && checkDuplicate(text, tags, name);
    if (duplicate) problems.push(duplicate);
  }
  // The tags that were cut off may have been the missing ones.
  const setUp = tags.at(-1)?.isCutShort ? undefined : checkSetUp(text, tags, isInMarkdown);
  return [...problems, setUp, checkResultTag(tags)].filter((found) => found !== undefined);
}
