import { TomlError, parse as parseToml } from 'smol-toml';
import { isMap, parseDocument } from 'yaml';
import { frontMatterMarks } from '../document/find/markdown-structure';
import { splitLines } from '../text/lines';
import type { ExportMessage } from './job';

/** The settings at the top of a lesson: YAML between `---`, or Hugo's TOML between `+++`. */

export interface FrontMatter {
  settings: { title?: string; lang?: string };
  /** The lesson with blank lines in place of the front matter, since diagrams are looked up by line number. */
  body: string;
  warnings: ExportMessage[];
}

interface ParsedFrontMatter {
  /** Returns the value of a key. The function is absent if the front matter cannot be read as keys and values. */
  lookUp?: (key: string) => unknown;
  /** Line 1 is the line after the opening `---` or `+++`. */
  syntaxError?: ExportMessage;
}

function readYaml(text: string): ParsedFrontMatter {
  // In this schema every value is text, so "title: 1.10" keeps its zero.
  const yaml = parseDocument(text, { schema: 'failsafe', uniqueKeys: false, prettyErrors: false });
  const error = yaml.errors.at(0);
  return {
    lookUp: isMap(yaml.contents) ? (key): unknown => yaml.get(key) : undefined,
    syntaxError: error && { line: text.slice(0, error.pos[0]).split('\n').length, message: `YAML: ${error.message}` },
  };
}

function readToml(text: string): ParsedFrontMatter {
  try {
    const table = parseToml(text);
    return { lookUp: (key) => table[key] };
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    return { syntaxError: { line: error.line, message: `TOML: ${/(?<=: ).*/.exec(error.message)?.[0]}` } };
  }
}

const FORMATS = [
  { opening: /^\ufeff?---\s*$/, closing: /^(?:---|\.\.\.\s*$)/, read: readYaml },
  { opening: /^\ufeff?\+\+\+\s*$/, closing: /^\+\+\+/, read: readToml },
];

const asOneLine = (value: unknown): string | undefined =>
  (['string', 'number'].includes(typeof value) && String(value).replace(/\s+/g, ' ').trim()) || undefined;

export function frontMatterOf(lesson: string): FrontMatter {
  const none = { settings: {}, body: lesson, warnings: [] };
  const lines = splitLines(lesson);
  const format = FORMATS.find(({ opening }) => opening.test(lines[0] ?? ''));
  const last = lines.findIndex((line, index) => index > 0 && format?.closing.test(line));
  if (!format || last < 0) return none;
  const text = lines.slice(1, last).join('').replace(/\r\n?/g, '\n');
  const { lookUp, syntaxError } = format.read(text);
  // A lesson may also open with prose between two horizontal rules, which are written `---` too.
  if (!frontMatterMarks(lesson) && text.trim() !== '' && !lookUp) return none;
  return {
    settings: { title: asOneLine(lookUp?.('title')), lang: asOneLine(lookUp?.('lang')) },
    body: '\n'.repeat(last + 1) + lines.slice(last + 1).join(''),
    warnings: syntaxError
      ? [{ line: syntaxError.line + 1, message: `The front matter is not valid ${syntaxError.message}.` }]
      : [],
  };
}
