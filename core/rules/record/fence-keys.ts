import { parseSquare } from 'chessops/util';
import { START_PLACEMENT } from '../../chess/board';
import { FENCE_KEYS, isFenceKey, itemsOf, parseArrow, type Entry, type FenceBody } from '../../fen/fence-body';
import { replace } from '../../text/spans';
import { list, quote, similarWords } from '../../text/wording';
import { problem, type Problem, type Rule } from '../rule';

const fenceWith = (line: string): string => `\`\`\`fen\n${START_PLACEMENT}\n${line}\n\`\`\``;

const UNKNOWN_KEY: Rule = {
  code: 'record/unknown-key',
  level: 'information',
  explanation: 'A `fen` fence has a key that the preview ignores.',
  example: fenceWith('arows: e2->e4'),
  exampleFile: 'md',
  fix: 'Writes the key that it resembles.',
};

const KEY_VALUE: Rule = {
  code: 'record/key-value',
  level: 'warning',
  explanation: 'A key of a `fen` fence has a value that the preview cannot use.',
  example: fenceWith('squares: e4 e9'),
  exampleFile: 'md',
  fix: 'Writes one of the values that the key takes.',
};

export const FENCE_KEY_RULES = [UNKNOWN_KEY, KEY_VALUE];

export const KEY_CHOICES: Record<string, string[] | undefined> = {
  orientation: ['white', 'black'],
  strict: ['true', 'false'],
};

function checkEntry({ key, written, value }: Entry): Problem[] {
  if (!isFenceKey(key.text)) {
    const keys = Object.keys(FENCE_KEYS);
    const message = `${quote(written)} is no key of a fen fence. The keys are ${list(keys)}.`;
    return [
      problem(UNKNOWN_KEY, key, message, {
        fixes: () =>
          similarWords(key.text, keys).map((meant) => ({ title: `Change to ${meant}`, edits: [replace(key, meant)] })),
      }),
    ];
  }
  const choices = KEY_CHOICES[key.text];
  if (choices && value.text && !choices.includes(value.text.toLowerCase())) {
    return [
      problem(KEY_VALUE, value, `${key.text} takes ${list(choices, 'or')}, not ${quote(value.text)}.`, {
        fixes: () => choices.map((choice) => ({ title: `Change to ${choice}`, edits: [replace(value, choice)] })),
      }),
    ];
  }
  if (key.text !== 'arrows' && key.text !== 'squares') return [];
  const [parse, wanted] =
    key.text === 'arrows'
      ? [parseArrow, 'no arrow: write two different squares, such as e2->e4']
      : [parseSquare, 'no square: write a file from a to h and a rank from 1 to 8'];
  return itemsOf(value)
    .filter((item) => parse(item.text) === undefined)
    .map((item) => problem(KEY_VALUE, item, `${quote(item.text)} is ${wanted}.`));
}

export const checkFenceKeys = (fence: FenceBody): Problem[] => fence.entries.flatMap(checkEntry);
