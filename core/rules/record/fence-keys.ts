import { INKS, START_PLACEMENT } from '../../chess/board';
import { ARROW_WANTED, SIZE_WANTED, SQUARE_WANTED, itemsOf, parseArrow, parseMark, parseSize } from '../../fen/drawing';
import { FENCE_KEYS, holdsMoves, isFenceKey, type KeyEntry } from '../../fen/fence-body';
import { replace, type Token } from '../../text/spans';
import { list, quote, similarWords } from '../../text/wording';
import { problem, type Fix, type Problem, type Rule } from '../rule';

const fenceWith = (line: string): string => `\`\`\`fen\n${START_PLACEMENT}\n${line}\n\`\`\``;

const UNKNOWN_KEY: Rule = {
  code: 'record/unknown-key',
  level: 'information',
  explanation: 'A `fen` or `pgn` fence has a key that the preview ignores.',
  example: fenceWith('arows: e2->e4'),
  exampleFile: 'md',
  fix: 'Writes the key that it resembles.',
};

export const KEY_VALUE: Rule = {
  code: 'record/key-value',
  level: 'warning',
  explanation: 'A key of a `fen` or `pgn` fence has a value that the preview cannot use.',
  example: fenceWith('squares: e4 e9'),
  exampleFile: 'md',
  fix: 'Writes one of the values that the key takes.',
};

export const FENCE_KEY_RULES = [UNKNOWN_KEY, KEY_VALUE];

export const KEY_CHOICES: Record<string, string[] | undefined> = {
  orientation: ['white', 'black'],
  strict: ['true', 'false'],
};

/** Other plug-ins use these keys, so they are not taken for slips although they resemble ours. */
const OTHERS_KEYS = ['move', 'movable', 'variation', 'variations'];

function checkKey(entry: KeyEntry, isOurs: boolean): Problem[] {
  const { key, written } = entry;
  const keys = Object.keys(FENCE_KEYS);
  const similar = similarWords(key.text, keys);
  if (holdsMoves(entry) || (!isOurs && (similar.length === 0 || OTHERS_KEYS.includes(key.text)))) return [];
  const message = `${quote(written)} is no key of ${isOurs ? 'a fen' : 'this'} fence. The keys are ${list(keys)}.`;
  const fixes = (): Fix[] => similar.map((meant) => ({ title: `Change to ${meant}`, edits: [replace(key, meant)] }));
  return [problem(UNKNOWN_KEY, key, message, { fixes })];
}

function checkValue({ key, value }: KeyEntry): Problem[] {
  if (value.text === '') return [];
  const refused = (wanted: string, fixes?: () => Fix[]): Problem[] => [
    problem(KEY_VALUE, value, `${key.text} takes ${wanted}, not ${quote(value.text)}.`, { fixes }),
  ];
  const choices = KEY_CHOICES[key.text];
  if (choices && !choices.includes(value.text.toLowerCase())) {
    return refused(list(choices, 'or'), () =>
      choices.map((choice) => ({ title: `Change to ${choice}`, edits: [replace(value, choice)] })),
    );
  }
  if (key.text === 'size' && !parseSize(value.text)) return refused(SIZE_WANTED);
  if (key.text === 'ply' && !/^\d+$/.test(value.text)) return refused('a whole number');
  if (key.text !== 'arrows' && key.text !== 'squares') return [];
  const [parse, wanted] = key.text === 'arrows' ? [parseArrow, ARROW_WANTED] : [parseMark, SQUARE_WANTED];
  const inks = (item: Token): string => (item.text.includes('/') ? ` The colours are ${list(INKS)}.` : '');
  return itemsOf(value)
    .filter((item) => parse(item.text) === undefined)
    .map((item) => problem(KEY_VALUE, item, `${quote(item.text)} is ${wanted}.${inks(item)}`));
}

/**
 * `isOurs` is true for a `fen` fence. Other plug-ins draw `pgn` fences too and have keys of their own, so there an
 * unknown key is reported only if it resembles one of ours.
 */
export const checkFenceKeys = (entries: readonly KeyEntry[], isOurs: boolean): Problem[] =>
  entries.flatMap((entry) => (isFenceKey(entry.key.text) ? checkValue(entry) : checkKey(entry, isOurs)));
