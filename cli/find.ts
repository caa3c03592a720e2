import { parseArgs } from 'node:util';
import type { Identity } from '../core/chess';
import { toPlainExtent, type OccurrenceWithRange } from '../core/document';
import { FIELD_NAMES, identityOfRecord, isValid } from '../core/fen';
import { readSinglePosition } from '../core/ide';
import { checkedOptions } from '../core/rules';
import { counted, quote } from '../core/text';
import { UserError } from '../workspace/errors';
import { NO_FILES, READING_OPTIONS, type InputOptions } from './inputs';
import { colored, print, printable, say } from './output';
import { JSON_ARRAY } from './reports';
import { JOBS_OPTION, inThreads } from './threads/in-threads';

const OPTIONS = { ...READING_OPTIONS, ...JOBS_OPTION, format: { type: 'string', default: 'text' } } as const;

/**
 * Counts the leading arguments that make up the position; the rest are paths. A FEN that is typed without quotes
 * arrives as up to six arguments, one for each field.
 */
function countWordsOfFen(positionals: readonly string[]): number {
  if (!/^\S+\/\S+$/.test(positionals[0] ?? '')) return 1;
  const fields = positionals.slice(1, 6);
  const firstPath = fields.findIndex((word, index) => !isValid(FIELD_NAMES[index], word));
  return 1 + (firstPath < 0 ? fields.length : firstPath);
}

function soughtIn(written: string, { variant, notation }: InputOptions): Identity {
  const position = readSinglePosition(written, checkedOptions({ variant, notation }));
  const error = position?.problems.find(({ level }) => level === 'error');
  const identity = position?.record && identityOfRecord(position.record);
  if (error) throw new UserError(`the position to find cannot be read: ${error.problem.message}`);
  if (!identity) throw new UserError('give a FEN or moves, and then the files to search; see fen --help');
  return identity;
}

function asText(file: string, { range, label, title, next }: OccurrenceWithRange): string {
  const { line, column } = toPlainExtent(range);
  const place = colored(1, `${printable(file)}:${line}:${column}`);
  return `${place}: ${printable(`${label}${next ? `, then ${next}` : ''}${title ? ` (${title})` : ''}`)}\n`;
}

const asJson = (file: string, { range, label, title, next }: OccurrenceWithRange): string =>
  JSON.stringify({ file, ...toPlainExtent(range), label, next: next ?? null, title });

export async function find(args: string[]): Promise<number> {
  const { values, positionals } = parseArgs({ args, options: OPTIONS, allowPositionals: true });
  const isJson = values.format === 'json';
  if (!isJson && values.format !== 'text')
    throw new UserError(`--format takes text or json, not ${quote(values.format)}`);
  const sought = soughtIn(positionals.splice(0, countWordsOfFen(positionals)).join(' '), values);
  let count = 0;
  function printPlaces(name: string, places: OccurrenceWithRange[]): void {
    const entries = places.map((found, index) =>
      isJson ? JSON_ARRAY.next(asJson(name, found), count + index === 0) : asText(name, found),
    );
    count += places.length;
    print(entries.join(''));
  }
  const { visited, ranAll } = await inThreads(positionals, values, ({ name }, submit) =>
    submit('find', sought, (places) => printPlaces(name, places)),
  );
  if (isJson) print(JSON_ARRAY.end(count === 0));
  if (count === 0 && ranAll) say(visited === 0 ? NO_FILES : `The position is not in ${counted(visited, 'file')}.`);
  return ranAll ? Number(count === 0) : 2;
}
