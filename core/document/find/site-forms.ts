import type { KeyEntry } from '../../fen/fence-body';
import { MOVE } from '../../pgn/notation';
import { lastIndexUpTo } from '../../text/binary-search';
import { tokenAt, tokenOf, type Span, type Token } from '../../text/spans';
import { mayHoldFen } from './placements';

/** The forms in which sites declare chess outside fences: shortcodes such as `{{<pgn>}}`, and elements of HTML. */

/** A site's form is treated as a fence, and has this value in place of a language. */
export const FORM = 'site form';

export interface SiteForm extends Span {
  body: Span;
  holdsGames: boolean;
  /** The caption and the orientation, as the keys of a fence would give them. */
  attributes: KeyEntry[];
}

const openerOf = (name: string): string =>
  String.raw`(?:\{\{[<%]\s*|<)(${name})(?![\w-])([^<>{}]{0,1000}?)(?:[>%]\}\}|>)`;
const closerOf = (name: string): string => String.raw`(?:\{\{[<%]\s*|<)/\s*${name}\s*(?:[>%]\}\}|>)`;

/** Only quote marks and other tags may stand before a form on its line. This rules out an example in inline code. */
const OPENS_LINE = String.raw`(?<=^[ \t>]{0,40}(?:<\w[^<>]{0,200}>[ \t]*){0,4})`;
const OPENER = new RegExp(String.raw`<!--[^]*?-->|(?=[<{])${OPENS_LINE}${openerOf('pgn|fen|chess-board')}`, 'gimd');
const OPENING_LINE = new RegExp(String.raw`^[ \t]*${openerOf('pgn|fen')}`, 'i');

export const mayHoldForm = (text: string): boolean => /[<%]\s?(?:pgn|fen|chess-board)\b/i.test(text);

/** If a line opens a form that may run on over blank lines, the pattern of the line that closes it. */
export function closerOfForm(line: string): RegExp | undefined {
  const opener = line.length < 2000 ? OPENING_LINE.exec(line) : null;
  return opener && !/\/\s*$|=\s*["`].*[/.]/.test(opener[2]) ? new RegExp(closerOf(opener[1]), 'i') : undefined;
}

const PGN_START = new RegExp(String.raw`^[\s>]*(?:\{[^{}]*\}\s*)?(?:\[\w+ "|\d{1,3} ?[.…]+ ?(?:${MOVE.source}))`);

/** Whether a text begins with a tag or a numbered move. A form may as well hold a file's name or a template's code. */
export const beginsLikePgn = (text: string): boolean => PGN_START.test(text);

const KEYS: Record<string, string | undefined> = {
  desc: 'caption',
  caption: 'caption',
  title: 'caption',
  orientation: 'orientation',
  position: 'position',
};

function attributesIn({ start, text }: Token): KeyEntry[] {
  return Array.from(text.matchAll(/([\w-]+)=(?:"([^"]*)"|'([^']*)')/g)).flatMap((match) => {
    const [whole, written, value = match[3]] = match;
    const key = Object.hasOwn(KEYS, written) && KEYS[written];
    const end = start + match.index + whole.length - 1;
    return key
      ? {
          key: { ...tokenAt(start + match.index, written), text: key },
          written,
          value: tokenAt(end - value.length, value),
        }
      : [];
  });
}

function formAt(text: string, opener: RegExpExecArray, tail: string): SiteForm | undefined {
  const [start, afterOpener, name] = [opener.index, opener.index + opener[0].length, opener[1].toLowerCase()];
  const all = attributesIn(tokenAt(opener.indices?.[2]?.[0] ?? start, opener[2]));
  const attributes = all.filter(({ key }) => key.text !== 'position');
  const closer = new RegExp(`${name === 'chess-board' ? '^\\s*' : ''}${closerOf(name)}`, 'i').exec(tail);
  const end = closer ? afterOpener + closer.index + closer[0].length : afterOpener;
  if (name === 'chess-board') {
    const position = all.find(({ key }) => key.text === 'position')?.value;
    // An empty body stands for the start position, as in a `chess` fence.
    if (position?.text === 'start')
      return { start, end, body: tokenAt(position.start, ''), holdsGames: false, attributes };
    return position && mayHoldFen(position.text)
      ? { start, end, body: position, holdsGames: false, attributes }
      : undefined;
  }
  const body = tokenOf(text, { start: afterOpener, end: afterOpener + (closer?.index ?? 0) });
  const holdsGames = name === 'pgn';
  return (holdsGames ? beginsLikePgn : mayHoldFen)(body.text)
    ? { start, end, body, holdsGames, attributes }
    : undefined;
}

/** The forms of a Markdown text. `code` has its fences and its indented code, in the order of the text. */
export function formsIn(text: string, code: readonly Span[]): SiteForm[] {
  const forms: SiteForm[] = [];
  const openers = [...text.matchAll(OPENER)].filter((match) => match[1] !== undefined);
  openers.forEach((opener, index) => {
    const above = lastIndexUpTo(code.length, (at) => code[at].start, opener.index);
    if (above >= 0 && opener.index < code[above].end) return;
    const limit = Math.min(openers[index + 1]?.index ?? text.length, code[above + 1]?.start ?? text.length);
    const form = formAt(text, opener, text.slice(opener.index + opener[0].length, limit));
    if (form) forms.push(form);
  });
  return forms;
}
