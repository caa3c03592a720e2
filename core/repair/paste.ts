import MarkdownIt from 'markdown-it';
import { manName, manOfLetter } from '../chess/board';
import { plain } from '../fen/lookalikes';
import { endOfPlacement } from '../fen/placement';
import { recordAfter, type FenRecord } from '../fen/record';
import { FIELD_NAMES, LONGEST_FEN, type Fen } from '../fen/types';
import { checkRecord } from '../rules/check-record';
import type { Fix, Problem } from '../rules/rule';
import { replace, tokenAt, type Edit } from '../text/spans';
import { quote } from '../text/wording';
import { isGrammar } from './guess';
import { Rewrite, replacing } from './rewrite';
import { safeFixOf } from './safe-fix';

/** Takes back, in one fix, all that a word processor, a mail program or a web page has done to a record. */

export interface PasteRepair {
  fix: Fix;
  /** The title for a fix that does more than remove one stretch of text. */
  wholeTitle: string;
  /** For a message, after "Probably". */
  cause: string;
  mends: (problem: Problem) => boolean;
}

/** A foreign sign, `w -- 0`, `w-0`, a wrapped line or `Kqkq`. Without any, a slip of a key is the likelier cause. */
const MAY_BE_PASTED = /[^\w /-]|[wb] ?-- ?\w|\w-\w|\/ |Kqkq/;
/** At most this many safe fixes are applied on top of the clean-up. */
const MOST_SAFE_FIXES = 8;

const FORMATTING_TAG = /<\/?(?:w?br|[biup]|o:p|div|span|font|em|strong|code|tt|pre|td|li)(?:[\s/][^<>]*)?>/gi;
/** `&nbsp;`, also if escaped twice, and Markdown's `\-`. */
const ESCAPE = /&(?:amp;)?#?\w+;|\\-/g;
/** A space, a slash or a typeset sign as its bytes: `%20` in a link, `=E2=80=93` in a mail. */
const ENCODED_BYTES = /[%=]2[0F]|[%=]C2[%=][AB][\dA-F]|[%=]E2(?:[%=][89AB][\dA-F]){2}/g;
/** Until the fields are spaced, an en dash stands for every typeset dash. */
const TYPESET_DASH = '–';

let markdown: InstanceType<typeof MarkdownIt> | undefined;
const unescaped = (text: string): string => (markdown ??= new MarkdownIt()).utils.unescapeAll(text);

function plainOrDash(character: string): string {
  // "½" comes apart into digits and a fraction slash, which is a look-alike too.
  const ascii = plain(plain(character));
  return ascii === '-' ? TYPESET_DASH : ascii;
}

const DASHES_AFTER_SIDE = /(?<=\s[wb]( [KQkqA-Ha-h]{1,4})?)(?: *[-–])+ *(?=([a-h][36])|\d|[a-z]{2}|$)/;

/** A long dash swallows spaces and other dashes, as in `w—0 31`. This writes one `-` for each empty field. */
function spacedDashes(text: string): Edit[] {
  const match = DASHES_AFTER_SIDE.exec(text);
  if (!match) return [];
  const [found, rights, square] = match;
  const dashes = tokenAt(match.index, found);
  const isGlued = found === '-' && dashes.end < text.length;
  if (!isGlued && !/–|--/.test(found)) return [];
  const emptyFields = (rights ? '' : ' -') + (square ? '' : ' -');
  return emptyFields ? [replace(dashes, emptyFields + (dashes.end < text.length ? ' ' : ''))] : [];
}

type Step = (text: string) => Edit[];
const each =
  (pattern: RegExp, meant: (found: string) => string): Step =>
  (text) =>
    replacing(text, pattern, meant);

const STEPS: Step[] = [
  each(FORMATTING_TAG, (tag) => (/^<br/i.test(tag) ? ' ' : '')),
  each(ESCAPE, (escape) => unescaped(unescaped(escape))),
  each(ENCODED_BYTES, (bytes) => decodeURIComponent(bytes.replaceAll('=', '%'))),
  // UTF-8 that was read as Windows-1252: a no-break space, and the two long dashes.
  each(/Â\s|â€[“”]/g, (misread) => (misread.startsWith('Â') ? ' ' : TYPESET_DASH)),
  each(/[^\0-~]/gu, plainOrDash),
  // Remove quotes and emphasis before the record, and then those, punctuation and footnote marks after a field.
  each(/^[\s"'`“”‘’„«([*>]+/g, () => ''),
  each(/(?<=[^\s/][\d–-]|\s[\d–-]|\s[wb]|\s[KQkq]{1,4})[.,:!?"'`“”‘’»)\]*¹²³⁴-⁹]+(?=$|\s+[^\s\d–-]|\s+$)/g, () => ''),
  each(/(?<! ) +$/g, () => ''),
  // A mail program has wrapped the line behind a slash.
  each(/(?<=\/) +(?=\S*\/|[pnbrqk\d]+ [wb] )/gi, () => ''),
  // AutoCorrect takes the second capital of `KQkq` for a slip.
  each(/(?<= K)q(?=kq )/g, () => 'Q'),
  spacedDashes,
  each(/–/g, () => '-'),
];

const endOfSoundFields = (fen: Fen): number =>
  Math.max(
    endOfPlacement(fen.placement),
    fen.checks?.end ?? 0,
    ...FIELD_NAMES.map((name) => (fen[name]?.valid ? fen[name].end : 0)),
  );

const countProblems = (record: FenRecord | undefined): number => (record ? checkRecord(record).length : Infinity);

/** AutoCorrect begins a sentence with a capital. The letter is lowered again only if that leaves fewer problems. */
function lowerFirstLetter(record: FenRecord, rewrite: Rewrite): void {
  const lowered = replacing(rewrite.text, /^[RNBQK]/g, (capital) => capital.toLowerCase());
  const written = lowered.length > 0 ? recordAfter(record, rewrite.edits()) : undefined;
  if (written && countProblems(recordAfter(written, lowered)) < countProblems(written)) rewrite.apply(lowered);
}

function applySafeFixes(pasted: FenRecord, rewrite: Rewrite): void {
  for (let round = 0; round < MOST_SAFE_FIXES; round++) {
    const record = recordAfter(pasted, rewrite.edits());
    if (!record) return;
    const all = checkRecord(record);
    const ofForm = all.filter(({ rule }) => rule.level === 'error' || rule.level === 'hint');
    const [fix] = ofForm.flatMap((problem) => safeFixOf({ record, problem, all }) ?? []);
    if (!fix || fix.edits.some(({ end }) => end === 0 || end > rewrite.text.length)) return;
    rewrite.apply(fix.edits);
  }
}

function plainEdits(record: FenRecord, isPasted: boolean): Edit[] {
  const { fen, located } = record;
  // The parser may have stopped early, as at the semicolon of `&nbsp;`. In prose, what follows is not ours.
  const written = fen.text.slice(0, located.policy.isDeclared ? LONGEST_FEN : fen.end);
  if (!isPasted && !MAY_BE_PASTED.test(written)) return [];
  const rewrite = new Rewrite(written);
  for (const step of STEPS) rewrite.apply(step(rewrite.text));
  const cleaned = recordAfter(record, rewrite.edits());
  if (!cleaned) return [];
  rewrite.restoreAfter(endOfSoundFields(cleaned.fen));
  if (!isPasted && rewrite.edits().length === 0) return [];
  // The text is now known to be pasted, so blame AutoCorrect for the first q of `Kqk` or `Kqq` too.
  rewrite.apply(replacing(rewrite.text, /(?<=^\S+ [wb] K)q(?=[kq])/g, () => 'Q'));
  applySafeFixes(record, rewrite);
  lowerFirstLetter(record, rewrite);
  return rewrite.edits();
}

function wholeTitleOf(before: Fen, after: Fen): string {
  const [first] = after.text;
  const isLowered = /[a-z]/.test(first) && /^[^a-z\d]*?([A-Z])/.exec(before.text)?.[1] === first.toUpperCase();
  return `Write the whole FEN in plain characters${isLowered ? `, with a ${manName(manOfLetter(first))} on a8` : ''}`;
}

/** Undefined unless the fix leaves fewer problems. `isPasted` is set if quotes round the record show a paste. */
export function pasteRepair(record: FenRecord, all: readonly Problem[], isPasted = false): PasteRepair | undefined {
  const errors = all.filter(isGrammar).length;
  const edits = errors > 0 || isPasted ? plainEdits(record, isPasted) : [];
  const after = edits.length > 0 ? recordAfter(record, edits) : undefined;
  if (!after) return undefined;
  const left = checkRecord(after);
  if (errors > 0 ? left.filter(isGrammar).length >= errors : left.length >= all.length) return undefined;
  const [{ start, end, text }] = edits;
  const surplus = edits.length === 1 && text === '' ? quote(record.fen.text.slice(start, end)) : undefined;
  const wholeTitle = wholeTitleOf(record.fen, after.fen);
  return {
    fix: { title: surplus ? `Remove ${surplus}` : wholeTitle, edits, board: after.fen.placement.board },
    wholeTitle,
    cause: surplus ? `${surplus} is no part of the FEN` : 'a word processor, a mail or a web page has changed the FEN',
    mends: (problem) => !left.some(({ rule }) => rule === problem.rule),
  };
}
