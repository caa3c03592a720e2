import type { Position } from 'chessops/chess';
import { usualStart } from '../chess/start-positions';
import { variantNamed, type Variant } from '../chess/variants';
import { ALONE, type Policy } from '../fen/policy';
import { positionOf } from '../fen/position';
import type { Context, FenRecord } from '../fen/record';
import { emptyGame } from '../pgn/game';
import { readHeader, skipStrayText } from '../pgn/header';
import { isAtMoveOne } from '../pgn/numbers';
import { replay } from '../pgn/replay';
import { Scanner } from '../pgn/scanner';
import { gameEnd } from '../pgn/split';
import { isContradicted, tagNamed, tagsNamed, type Tag } from '../pgn/tags';
import { checkCommentPositions, type Commented } from '../rules/pgn/comment-position';
import { checkCurrentPosition } from '../rules/pgn/current-position';
import { FIRST_MOVE_SIDE } from '../rules/pgn/move-numbers';
import { checkMovetext } from '../rules/pgn/movetext';
import { UNCLOSED_COMMENT, textBetweenGames } from '../rules/pgn/syntax';
import { checkTags, promisesFen, unknownStart } from '../rules/pgn/tag-rules';
import { unknownVariant } from '../rules/record/unknown-variant';
import type { Problem } from '../rules/rule';
import { splitLines, trimmed } from '../text/lines';
import { tokenOf, type Span } from '../text/spans';
import { addRecord } from './add-record';
import { isSound, placedInBlock, type Analysis } from './block-analysis';
import { findFens } from './find/in-prose';

export interface GameOptions {
  /** A `pgn` fence in Markdown, where writers quote fragments and leave moves out. */
  isFence?: boolean;
}

interface Job {
  analysis: Analysis;
  scanner: Scanner;
  context: Context;
  isFence: boolean;
}

/** A tag's FEN with the problems that its own rules found. */
interface TagRecord {
  record: FenRecord | undefined;
  problems: Problem[];
}

/** Some exporters fill every tag that they know of with a question mark. */
function variantTagOf(tags: readonly Tag[]): Tag | undefined {
  const tag = tagNamed(tags, 'Variant');
  return tag && /[\p{L}\p{N}]/u.test(tag.value.text) ? tag : undefined;
}

/** Exporters leave the counters out of this tag. */
const CURRENT_POSITION_TAG: Policy = { ...ALONE, fields: 'four' };

function addTagRecord(
  { analysis, scanner, context }: Job,
  tag: Tag | undefined,
  policy: Policy,
  variant?: string,
): TagRecord {
  if (!tag) return { record: undefined, problems: [] };
  // Blanks inside the quotes are no part of the FEN.
  const { start, text } = tokenOf(scanner.text, trimmed(scanner.text, tag.value));
  const record = addRecord(analysis, { text, offset: start, policy, variant }, context);
  return { record, problems: (record && analysis.faults?.get(record)) ?? [] };
}

/** A start position may show a variant that no tag declares, and that the later positions no longer show. */
function laterVariant(declared: string | undefined, start: FenRecord | undefined): string | undefined {
  if (start?.variant?.rules === 'chess') return start.chess960 ? 'chess960' : declared;
  return declared ?? start?.variant?.id;
}

/** The variant whose usual start the game has, unless its tags ask for another position. */
function variantWithoutFen(tags: readonly Tag[], context: Context): Variant | undefined {
  if (tagNamed(tags, 'FEN') || promisesFen(tags)) return undefined;
  return variantNamed(variantTagOf(tags)?.value.text ?? context.variant ?? '');
}

function initialPosition(tags: readonly Tag[], record: FenRecord | undefined, context: Context): Position | undefined {
  if (isContradicted(tags, 'FEN') || isContradicted(tags, 'Variant')) return undefined;
  if (record) return positionOf(record);
  const variant = variantWithoutFen(tags, context);
  return variant && usualStart(variant);
}

const FRAGMENT = 'they begin in the middle of a game, and no FEN tag gives the position there';

function whyNoStart(tags: readonly Tag[], record: FenRecord | undefined, context: Context): string {
  const twice = ['FEN', 'Variant'].find((name) => isContradicted(tags, name));
  if (twice) return `the game has two ${twice} tags that differ`;
  if (!variantNamed(variantTagOf(tags)?.value.text ?? context.variant ?? ''))
    return 'the rules of this variant are not known';
  if (record) return 'the FEN tag holds no position that can be played from';
  return 'the game needs a FEN tag with its start position';
}

/** Whether the moves at the scanner are quoted from the middle of a game whose start is not given. */
function isFragment({ scanner, isFence }: Job, tags: readonly Tag[]): boolean {
  if (tagNamed(tags, 'FEN') || isAtMoveOne(scanner)) return false;
  return isFence || (scanner.kind === 'number' && !tags.some((tag) => tag.isWellFormed));
}

/** Returns the sound ones. */
function addCommentRecords(
  { analysis, scanner: { text }, context }: Job,
  span: Span,
  variant: string | undefined,
): Commented[] {
  return findFens(text, span).flatMap((located) => {
    // A link in the comment may name a variant of its own.
    const record = addRecord(analysis, { ...located, variant: located.variant ?? variant }, context);
    return record && isSound(analysis, record) ? { record, comment: text.slice(span.start, span.end) } : [];
  });
}

function addGame(job: Job): void {
  const { analysis, scanner, context, isFence } = job;
  const { text } = scanner;
  const report = (found: Problem | undefined): unknown => found && analysis.problems.push(found);
  const stray = skipStrayText(scanner);
  if (stray && !isFence) report(textBetweenGames(stray));

  const offset = Math.min(scanner.start, stray ? scanner.start : (scanner.comments.at(0)?.start ?? Infinity) - 1);
  const isEmpty = scanner.kind === 'end' || scanner.kind === 'result';
  const tags = readHeader(scanner);
  const declared = variantTagOf(tags)?.value;
  const start = addTagRecord(job, tagNamed(tags, 'FEN'), ALONE, declared?.text);
  for (const tag of tagsNamed(tags, 'FEN').slice(1)) addTagRecord(job, tag, ALONE, declared?.text);
  const variant = laterVariant(declared?.text, start.record);
  const current = addTagRecord(job, tagNamed(tags, 'CurrentPosition'), CURRENT_POSITION_TAG, variant);
  const isQuoted = isFragment(job, tags);
  const game = emptyGame(
    offset,
    tags,
    start.record,
    isQuoted ? undefined : initialPosition(tags, start.record, context),
  );
  if (!game.isReplayed) game.whyNotReplayed = isQuoted ? FRAGMENT : whyNoStart(tags, start.record, context);
  const findings = replay(scanner, game, isFence);
  game.end = scanner.previousEnd;
  game.writtenMoves = findings.mainLine;
  if (!isEmpty) analysis.games.push(game);

  const comments = scanner.comments.splice(0);
  game.comments = comments;
  const commented = comments.flatMap((comment) => addCommentRecords(job, comment, variant));
  if (isFence && isQuoted) return;

  if (declared && !variantNamed(declared.text)) report(unknownVariant(declared, declared.text));
  checkTags(text, tags, isFence).forEach(report);
  if (!game.isReplayed && !isQuoted && findings.firstWord && variantWithoutFen(tags, context)?.chess960) {
    report(unknownStart(declared ?? findings.firstWord));
  }
  const inMoves = checkMovetext({ text, game, findings, comments, fenProblems: start.problems });
  inMoves.forEach(report);
  if (inMoves.some(({ rule }) => rule === UNCLOSED_COMMENT || rule === FIRST_MOVE_SIDE)) return;
  checkCommentPositions(game, commented).forEach((found, record) => report(placedInBlock(found, record)));
  if (current.record && findings.last && isSound(analysis, current.record) && !isContradicted(tags, 'CurrentPosition'))
    report(checkCurrentPosition(current.record, game, findings.last));
}

/** Analyses one block as `gameEnd` cuts it: usually one game, but several if they share a line. */
export function addGames(
  analysis: Analysis,
  text: string,
  span: Span,
  context: Context,
  options: GameOptions = {},
): void {
  const job = { analysis, scanner: new Scanner(text, span), context, isFence: options.isFence === true };
  do addGame(job);
  while (job.scanner.kind !== 'end');
}

/** Analyses any number of games, such as a fence's. */
export function addAllGames(
  analysis: Analysis,
  text: string,
  span: Span,
  context: Context,
  options?: GameOptions,
): void {
  const lines = splitLines(text.slice(span.start, span.end));
  let end = span.start;
  for (let line = 0; line < lines.length;) {
    const start = end;
    for (const next = gameEnd(lines, line); line < next; line++) end += lines[line].length;
    addGames(analysis, text, { start, end }, context, options);
  }
}
