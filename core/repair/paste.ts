import MarkdownIt from 'markdown-it';
import { manName } from '../chess/board';
import { plain } from '../fen/lookalikes';
import { endOfPlacement } from '../fen/placement';
import { recordAfter, type FenRecord } from '../fen/record';
import { FIELD_NAMES, LONGEST_FEN, type Fen } from '../fen/types';
import { checkRecord } from '../rules/check-record';
import type { Fix, Problem } from '../rules/rule';
import { applyEdits, replace, tokenAt, tokenOf, type Edit } from '../text/spans';
import { quote } from '../text/wording';
import { costAmong, costOfRecord, relatedTo, type Evidence } from './evidence';
import { isGrammar } from './guess';
import { boardCostFor } from './likelihood';
import { EditedText, replacing } from './edited-text';
import { safeFixOf } from './safe-fix';

/** Takes back, in one fix, all that a word processor, a mail program or a web page has done to a record. */

export interface PasteRepair {
  /** One fix for each reading, the likelier first. There are two if the piece on a8 may have either colour. */
  fixes: Fix[];
  /** What went wrong, worded to follow "Probably" in a message. */
  cause: string;
  mends: (problem: Problem) => boolean;
}

/**
 * Matches the traces of a paste: a character that FEN does not use, `w -- 0`, `w-0`, a wrapped line or `Kqkq`. Without
 * any of them, a typing slip is the likelier cause.
 */
const MAY_BE_PASTED = /[^\w /-]|[wb] ?-- ?\w|\w-\w|\/ |Kqkq/;
/** At most this many safe fixes are applied on top of the clean-up. */
const MOST_SAFE_FIXES = 8;

const FORMATTING_TAG = /<\/?(?:w?br|[biup]|o:p|div|span|font|em|strong|code|tt|pre|td|li)(?:[\s/][^<>]*)?>/gi;
/** `&nbsp;`, also if escaped twice, and Markdown's `\-`. */
const ESCAPE = /&(?:amp;)?#?\w+;|\\-/g;
/** A space, a slash or a typeset sign as its bytes: `%20` in a link, `=E2=80=93` in a mail. */
const ENCODED_BYTES = /[%=]2[0F]|[%=]C2[%=][AB][\dA-F]|[%=]E2(?:[%=][89AB][\dA-F]){2}/g;
/** Every typeset dash first becomes this en dash, so that `spacedDashes` can tell it from a hyphen that was typed. */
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

type Cleanup = (text: string) => Edit[];
const each =
  (pattern: RegExp, meant: (found: string) => string): Cleanup =>
  (text) =>
    replacing(text, pattern, meant);

const STEPS: Cleanup[] = [
  each(FORMATTING_TAG, (tag) => (/^<br/i.test(tag) ? ' ' : '')),
  each(ESCAPE, (escape) => unescaped(unescaped(escape))),
  each(ENCODED_BYTES, (bytes) => decodeURIComponent(bytes.replaceAll('=', '%'))),
  // UTF-8 that was read as Windows-1252: a no-break space, and the two long dashes.
  each(/Â\s|â€[“”]/g, (misread) => (misread.startsWith('Â') ? ' ' : TYPESET_DASH)),
  each(/[^\0-~]/gu, plainOrDash),
  // Remove quotes and emphasis before the record. Then remove quotes, emphasis, punctuation and footnote marks after a
  // field.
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

function applySafeFixes(pasted: FenRecord, rewrite: EditedText): void {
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

function plainRewrite(record: FenRecord, isPasted: boolean): EditedText | undefined {
  const { fen, located } = record;
  // Where the text must be a FEN, all of it is cleaned, because the parser may have stopped early, as at the semicolon
  // of `&nbsp;`. In prose, the text after the last field is left alone.
  const written = fen.text.slice(0, located.policy.isDeclared ? LONGEST_FEN : fen.end);
  if (!isPasted && !MAY_BE_PASTED.test(written)) return undefined;
  const rewrite = new EditedText(written);
  for (const step of STEPS) rewrite.apply(step(rewrite.text));
  const cleaned = recordAfter(record, rewrite.edits());
  if (!cleaned) return undefined;
  rewrite.restoreAfter(endOfSoundFields(cleaned.fen));
  if (!isPasted && rewrite.edits().length === 0) return undefined;
  // The text is now known to be pasted, so blame AutoCorrect for the first q of `Kqk` or `Kqq` too.
  rewrite.apply(replacing(rewrite.text, /(?<=^\S+ [wb] K)q(?=[kq])/g, () => 'Q'));
  applySafeFixes(record, rewrite);
  return rewrite;
}

/** One way to take the paste back, with the record that it gives and that record's problems. */
interface RestoredPaste {
  edits: Edit[];
  after: FenRecord;
  left: Problem[];
  isLowered: boolean;
}

/**
 * AutoCorrect begins a sentence with a capital, which turns the black rook of `r4rk1/…` into a white one. So a first
 * capital is read both ways, and a reading is dropped only if it has more problems than the other.
 */
function readingsOf(record: FenRecord, rewrite: EditedText): RestoredPaste[] {
  const current = (isLowered: boolean): RestoredPaste[] => {
    const edits = rewrite.edits();
    const after = recordAfter(record, edits);
    return after ? [{ edits, after, left: checkRecord(after), isLowered }] : [];
  };
  const asWritten = current(false);
  // A capital that the rewrite has put there itself, as for the figurine ♖, is not AutoCorrect's.
  if (!/^[RNBQK]/.test(rewrite.text) || !rewrite.isOriginalAt(0)) return asWritten;
  rewrite.apply(replacing(rewrite.text, /^./g, (capital) => capital.toLowerCase()));
  const both = [...asWritten, ...current(true)];
  return both.filter(({ left }) => both.every((other) => left.length <= other.left.length));
}

function likeliestFirst(readings: readonly RestoredPaste[], evidence: Evidence): RestoredPaste[] {
  const [{ after: first }] = readings;
  const boardCost = boardCostFor(first);
  const neighbours = relatedTo(first.fen.placement.board, evidence.neighbours);
  const costOf = ({ after }: RestoredPaste): number => {
    const { board } = after.fen.placement;
    return boardCost(board) + costAmong(neighbours, board) + costOfRecord({ ...evidence, neighbours }, after);
  };
  return readings.toSorted((a, b) => costOf(a) - costOf(b));
}

const A8 = 56;

/**
 * The fixes that undo what pasting has done to a record, or undefined if there is nothing to undo. `opening` is the
 * quote or label before the record, if it has one.
 */
export function pasteRepair(
  record: FenRecord,
  all: readonly Problem[],
  evidenceOf: () => Evidence,
  opening?: string,
): PasteRepair | undefined {
  const isWrapped = opening !== undefined;
  const errors = all.filter(isGrammar).length;
  const rewrite = errors > 0 || isWrapped ? plainRewrite(record, isWrapped) : undefined;
  const readings = rewrite ? readingsOf(record, rewrite) : [];
  if (readings.length === 0) return undefined;
  const [{ edits, left }] = readings;
  const hasTwo = readings.length > 1;
  const isBetter = errors > 0 ? left.filter(isGrammar).length < errors : left.length < all.length;
  // Straight quotes come from a program's source, so they alone cast no doubt on the first letter.
  const isInDoubt = hasTwo && isWrapped && !/^["'`]$/.test(opening);
  if (!isBetter && !isInDoubt) return undefined;
  const isRemoval = !isWrapped && !hasTwo && edits.length === 1 && edits[0].text === '';
  const surplus = isRemoval ? quote(tokenOf(record.fen.text, edits[0]).text) : undefined;
  const toFix = ({ edits, after, isLowered }: RestoredPaste): Fix => {
    const { board } = after.fen.placement;
    const corner = hasTwo || isLowered ? `, with a ${manName(board[A8])} on a8` : '';
    return { title: surplus ? `Remove ${surplus}` : `Write the whole FEN in plain characters${corner}`, edits, board };
  };
  return {
    fixes: (hasTwo ? likeliestFirst(readings, evidenceOf()) : readings).map(toFix),
    cause: surplus ? `${surplus} is no part of the FEN` : 'a word processor, a mail or a web page has changed the FEN',
    mends: (problem) => !left.some(({ rule }) => rule === problem.rule),
  };
}

/**
 * Lists the paste's fixes, followed by those of the problem's `own` fixes that give another text. If the paste has two
 * readings, no fix is marked as safe.
 */
export function afterPasteFixes(pasted: readonly Fix[], own: readonly Fix[], text: string): Fix[] {
  const isSame = (a: Fix, b: Fix): boolean => applyEdits(text, a.edits) === applyEdits(text, b.edits);
  const others = own.filter((fix) => !pasted.some((other) => isSame(fix, other)));
  if (pasted.length > 1) return [...pasted, ...others.map((fix) => ({ ...fix, safe: false }))];
  return [own.find((fix) => fix.safe && isSame(fix, pasted[0])) ?? pasted[0], ...others];
}
