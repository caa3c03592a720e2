import { endOfLine, lineAround, trimmed } from '../text/lines';
import { matchAt, tokenOf, type Span, type Token } from '../text/spans';

/** The keys of a `fen` fence, as other chess plug-ins write them. */
export const FENCE_KEYS = {
  fen: 'The position.',
  moves: 'Moves from the position, as in PGN.',
  diagram: 'Where the moves of a pgn fence begin: the caption or number of a diagram above, or start.',
  orientation: 'The side at the bottom: white or black.',
  arrows: 'Arrows to draw, such as e2->e4 g1->f3/red.',
  squares: 'Squares to mark, such as g5 f7/blue.',
  caption: 'Text under the board.',
  size: 'The width of the board, such as 240px or 50%.',
  ply: 'How many moves of either side are played on the board that is shown.',
  variant: 'The variant whose rules apply.',
  notation: 'The language of the piece letters in the moves, such as de.',
  strict: 'With false, only the grammar is checked.',
};
export type FenceKey = keyof typeof FENCE_KEYS;

export const isFenceKey = (name: string): name is FenceKey => Object.hasOwn(FENCE_KEYS, name);

/** The Obsidian plug-in Chesser writes its moves under the key `pgn`. */
export const holdsMoves = ({ key }: KeyEntry): boolean => key.text === 'moves' || key.text === 'pgn';

export interface KeyEntry {
  /** The key's name in lower case. `written` has it as it was typed. */
  key: Token;
  written: string;
  /** The text after the colon, without any quotes round it. */
  value: Token;
}

export interface FenceBody {
  entries: KeyEntry[];
  /** The lines without a key. */
  bareLines: Span[];
}

const KEY = /([A-Za-z][\w-]{0,40})[ \t]*:(?!\/\/)/y;

const withoutBraces = (text: string): string => text.replace(/\{[^}]*/g, ({ length }) => '{'.repeat(length));

function readEntry(text: string, line: Span): KeyEntry | undefined {
  const match = matchAt(KEY, text, line.start);
  if (!match || line.start === line.end) return undefined;
  const value = tokenOf(text, trimmed(text, { start: line.start + match[0].length, end: line.end }));
  // As in YAML, a value may be quoted and have a comment after it. A caption or a move's comment may well hold a "#".
  const quoted = /^("[^"]*"|'[^']*')(?:\s+#.*)?$/.exec(value.text)?.[1];
  const comment = /^(?:caption|fen)$/i.test(match[1]) ? -1 : withoutBraces(value.text).search(/\s#/);
  const plain = trimmed(text, { start: value.start, end: comment < 0 ? value.end : value.start + comment });
  return {
    key: { start: line.start, end: line.start + match[1].length, text: match[1].toLowerCase() },
    written: match[1],
    value: tokenOf(text, quoted ? { start: value.start + 1, end: value.start + quoted.length - 1 } : plain),
  };
}

/** The rest of the line from an offset, trimmed, and where the next line starts. */
function lineFrom(text: string, start: number, body: Span): Span & { next: number } {
  const end = Math.min(endOfLine(text, start), body.end);
  const line = trimmed(text, { start, end });
  return { start: line.start, end: line.end, next: end + (text.startsWith('\r\n', end) ? 2 : 1) };
}

/** YAML's quotes may hold line ends, and a quote as `\"` or `''`. */
const QUOTED_SCALAR = /^("[^"\\]*(?:\\[^][^"\\]*)*"|'[^']*(?:''[^']*)*')(?:\s+#.*)?$/;

/** As in YAML, moves go on in the lines that are indented further than their key, perhaps after a `|` or `>`. */
function withIndentedLines(text: string, entry: KeyEntry, from: number, body: Span): { entry: KeyEntry; next: number } {
  const { key, value } = entry;
  const indent = key.start - lineAround(text, key.start).start;
  const span = { start: /^[|>][-+\d]*$/.test(value.text) ? value.end : value.start, end: value.end };
  let next = from;
  while (next < body.end) {
    const line = lineFrom(text, next, body);
    const isBlank = line.start === line.end;
    if (!isBlank && line.start - next <= indent) break;
    if (!isBlank) span.end = line.end;
    next = line.next;
  }
  const whole = tokenOf(text, trimmed(text, span));
  const quoted = QUOTED_SCALAR.exec(whole.text)?.[1];
  const inner = quoted && tokenOf(text, { start: whole.start + 1, end: whole.start + quoted.length - 1 });
  return { entry: { ...entry, value: inner || whole }, next };
}

/** Reads the body of a `fen`, `chess` or `chessboard` fence. */
export function readFence(text: string, body: Span): FenceBody {
  const entries: KeyEntry[] = [];
  const bareLines: Span[] = [];
  for (let at = body.start; at < body.end;) {
    const line = lineFrom(text, at, body);
    const entry = readEntry(text, line);
    at = line.next;
    if (entry && holdsMoves(entry)) {
      const whole = withIndentedLines(text, entry, at, body);
      entries.push(whole.entry);
      at = whole.next;
    } else if (entry) entries.push(entry);
    else if (line.start < line.end) bareLines.push(line);
  }
  return { entries, bareLines };
}

/** The keys above the tags and moves of a `pgn` fence, and the text below them. */
export function readKeysAbove(text: string, body: Span): { entries: KeyEntry[]; games: Span } {
  const entries: KeyEntry[] = [];
  let start = body.start;
  for (let at = start; at < body.end;) {
    const line = lineFrom(text, at, body);
    const entry = readEntry(text, line);
    // Old notation writes a capture as "N:e4".
    if (line.start < line.end && (!entry || entry.key.text.length < 3 || holdsMoves(entry))) break;
    at = line.next;
    if (!entry) continue;
    entries.push(entry);
    start = Math.min(at, body.end);
  }
  return { entries, games: { start, end: body.end } };
}

const CHESSBOARD_KEYS = ['ply', 'show-move', 'interactive', 'move-list', 'orientation', 'annotations'];

/**
 * Reads the keys that other plug-ins allow among and below the moves. If `areKnown`, as in a `chessboard-pgn` fence,
 * only `CHESSBOARD_KEYS` count. Otherwise any name of three or more characters counts if it begins with a lower-case
 * letter and its line has no braces.
 */
export function readKeysAmong(
  text: string,
  games: Span,
  areKnown: boolean,
): { entries: KeyEntry[]; withoutKeys: string } {
  const entries: KeyEntry[] = [];
  let withoutKeys = '';
  for (let at = games.start; at < games.end;) {
    const line = lineFrom(text, at, games);
    const entry = readEntry(text, line);
    at = line.next;
    if (!entry) continue;
    const isKey = areKnown
      ? CHESSBOARD_KEYS.includes(entry.key.text)
      : /^[a-z][^{}]{2,}$/.test(entry.written + entry.value.text);
    if (!isKey || entry.key.text.length < 3) continue;
    entries.push(entry);
    // Spaces replace the key's line, so that the moves keep their offsets.
    withoutKeys += text.slice(withoutKeys.length, line.start) + ' '.repeat(line.end - line.start);
  }
  return { entries, withoutKeys: withoutKeys + text.slice(withoutKeys.length) };
}
