import { parseArgs } from 'node:util';
import { identityOfRecord, overviewForFinding, type Identity, type PlacedOccurrence } from '../core/document';
import { FIELD_NAMES, isValid } from '../core/fen';
import { readSinglePosition } from '../core/ide';
import { checkedOptions } from '../core/rules';
import { counted, quote } from '../core/text';
import { UserError } from '../workspace/errors';
import { NO_FILES, READING_OPTIONS, type InputOptions } from './inputs';
import { colored, print, printable, say } from './output';
import { JOBS_OPTION, inThreads } from './threads/in-threads';
import { keepHeapSmall } from './v8-flags';

const OPTIONS = { ...READING_OPTIONS, ...JOBS_OPTION, format: { type: 'string', default: 'text' } } as const;

/** Without quotes, the shell hands us each field of the FEN on its own. */
function wordsOfFen(positionals: readonly string[]): number {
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

function asText(file: string, { range: { start }, label, title, next }: PlacedOccurrence): string {
  const place = colored(1, `${printable(file)}:${start.line + 1}:${start.character + 1}`);
  return `${place}: ${printable(`${label}${next ? `, then ${next}` : ''}${title ? ` (${title})` : ''}`)}\n`;
}

function asJson(file: string, { range: { start, end }, label, title, next }: PlacedOccurrence): string {
  const place = {
    line: start.line + 1,
    column: start.character + 1,
    endLine: end.line + 1,
    endColumn: end.character + 1,
  };
  return JSON.stringify({ file, ...place, label, next: next ?? null, title });
}

export async function find(args: string[]): Promise<number> {
  const { values, positionals } = parseArgs({ args, options: OPTIONS, allowPositionals: true });
  const isJson = values.format === 'json';
  if (!isJson && values.format !== 'text')
    throw new UserError(`--format takes text or json, not ${quote(values.format)}`);
  const sought = soughtIn(positionals.splice(0, wordsOfFen(positionals)).join(' '), values);
  keepHeapSmall();
  let count = 0;
  function printPlaces(name: string, places: PlacedOccurrence[]): void {
    const entries = places.map((found, index) =>
      isJson ? `${count + index === 0 ? '[' : ','}\n  ${asJson(name, found)}` : asText(name, found),
    );
    count += places.length;
    print(entries.join(''));
  }
  const { visited, ranAll } = await inThreads(positionals, values, (input, submit) => {
    const overview = overviewForFinding(input.source, input.container, input.settings);
    return submit('find', overview, sought, () => (places) => printPlaces(input.name, places));
  });
  if (isJson) print(count === 0 ? '[]\n' : '\n]\n');
  if (count === 0 && ranAll) say(visited === 0 ? NO_FILES : `The position is not in ${counted(visited, 'file')}.`);
  return ranAll ? Number(count === 0) : 2;
}
