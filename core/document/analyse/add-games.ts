import type { Position } from 'chessops/chess';
import { usualStart } from '../../chess/start-positions';
import { variantNamed, type Variant } from '../../chess/variants';
import { ALONE, type Policy } from '../../fen/policy';
import { positionOf } from '../../fen/position';
import { spanOfRecord, type Context, type FenRecord } from '../../fen/record';
import { readFirstPlies, type FirstPlies } from '../../pgn/first-plies';
import { emptyGame, type Continued, type Game } from '../../pgn/game';
import { languagesThatFit, readingOf } from '../../pgn/game-notation';
import { readHeader, skipStrayText } from '../../pgn/header';
import type { Notation } from '../../pgn/languages';
import { isAtMoveOne, isAtMoveZero } from '../../pgn/numbers';
import { replay } from '../../pgn/replay';
import { Scanner } from '../../pgn/scanner';
import { gameEnd } from '../../pgn/split';
import { isContradicted, tagNamed, tagsNamed, type Tag } from '../../pgn/tags';
import { checkCommentPositions, type Commented } from '../../rules/pgn/comment-position';
import { checkCurrentPosition } from '../../rules/pgn/current-position';
import { checkMarkup } from '../../rules/pgn/markup';
import { FIRST_MOVE_SIDE } from '../../rules/pgn/move-numbers';
import { checkMovetext } from '../../rules/pgn/movetext';
import { checkPieceLetters, offeringLanguages } from '../../rules/pgn/piece-letters';
import { UNCLOSED_COMMENT, textBetweenGames } from '../../rules/pgn/syntax';
import { checkTags, promisesFen, unknownStart } from '../../rules/pgn/tag-rules';
import { unknownVariant } from '../../rules/record/unknown-variant';
import type { Problem } from '../../rules/rule';
import { splitLines, trimmed } from '../../text/lines';
import { tokenOf, type Edit, type Span } from '../../text/spans';
import { addClaimOfGame } from '../claims/find-claims';
import { findFens } from '../find/in-prose';
import type { Placing } from '../placing/place';
import type { BlockContext } from '../split/context';
import { addRecord } from './add-record';
import { isSound, placedInBlock, type Analysis } from './analysis';
import { namingEdits } from './name-notation';

/** Where moves without a FEN tag begin. */
export interface Origin extends Continued {
  /** Undefined if that is not known. */
  position: Position | undefined;
  /** The FEN in their own fence. */
  record?: FenRecord;
  /** Set if the position was found above their fence. */
  placing?: Placing;
  firstPlies?: FirstPlies;
}

/** If it returns undefined, the tags decide where the game starts, as in a PGN file. */
export type OriginFinder = (
  firstPlies: FirstPlies,
  usual: Position | undefined,
  tags: readonly Tag[],
) => Origin | undefined;

export interface GameOptions {
  /** In Markdown, where writers quote fragments and leave moves out. */
  isFence?: boolean;
  /** The moves are the value of a key such as `moves:`, so no leading word is skipped as stray text. */
  isKeyed?: boolean;
  originOf?: OriginFinder;
  /** `first` is its first move, or the word in that place. */
  afterGame?: (game: Game, origin: Origin | undefined, first: Span | undefined) => void;
}

type GameContext = Context & Pick<BlockContext, 'nearby'>;

interface Job extends GameOptions {
  analysis: Analysis;
  scanner: Scanner;
  context: GameContext;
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

/** Chess.com writes this tag: often without the counters, and with a pocket after the fields. */
const CURRENT_POSITION_TAG: Policy = { ...ALONE, fields: 'four', allowsLatePocket: true };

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
  return { record, problems: (record && analysis.recordProblems?.get(record)) ?? [] };
}

/** The variant of a game's later FENs. Only the start FEN may reveal it, as by Chess960's castling rights. */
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
const FITS_NOTHING = 'they fit no diagram and no moves above them, and no FEN tag gives their position';
const UNPLAYABLE_DIAGRAM = 'their FEN holds no position that can be played from';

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
  return (
    isFence === true || (scanner.kind === 'number' && !isAtMoveZero(scanner) && !tags.some((tag) => tag.isWellFormed))
  );
}

/** Adds the FENs in a comment, and returns those without an error or a warning. */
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

function originOf(job: Job, tags: readonly Tag[], notation: Notation): Origin | undefined {
  if (!job.originOf || tagNamed(tags, 'FEN') || promisesFen(tags)) return undefined;
  const firstPlies = readFirstPlies(job.scanner, notation);
  const usual = initialPosition(tags, undefined, job.context);
  return firstPlies.words.length > 0 ? job.originOf(firstPlies, usual, tags) : undefined;
}

/** A game without moves yet. `isQuoted` means that they start from an unknown position, and cannot be checked. */
function beginGame(
  job: Job,
  offset: number,
  tags: Tag[],
  record: FenRecord | undefined,
  notation: Notation,
): { game: Game; isQuoted: boolean; origin?: Origin } {
  const origin = originOf(job, tags, notation);
  if (origin) {
    const game = emptyGame(offset, tags, origin.record, origin.position);
    game.continues = { diagram: origin.diagram, moves: origin.moves, after: origin.after };
    if (!game.isReplayed) game.whyNotReplayed = origin.record ? UNPLAYABLE_DIAGRAM : FITS_NOTHING;
    return { game, isQuoted: !game.isReplayed, origin };
  }
  const isQuoted = isFragment(job, tags);
  const game = emptyGame(offset, tags, record, isQuoted ? undefined : initialPosition(tags, record, job.context));
  if (!game.isReplayed) game.whyNotReplayed = isQuoted ? FRAGMENT : whyNoStart(tags, record, job.context);
  return { game, isQuoted };
}

function addGame(job: Job): void {
  const { analysis, scanner, context, isFence = false } = job;
  const { text } = scanner;
  const report = (found: Problem | undefined): unknown => found && analysis.problems.push(found);
  const stray = job.isKeyed && scanner.kind === 'word' ? undefined : skipStrayText(scanner);
  if (stray && !isFence) report(textBetweenGames(stray));

  const offset = Math.min(scanner.start, stray ? scanner.start : (scanner.comments.at(0)?.start ?? Infinity) - 1);
  const isEmpty = scanner.kind === 'end' || scanner.kind === 'result';
  const tags = readHeader(scanner);
  const declared = variantTagOf(tags)?.value;
  const start = addTagRecord(job, tagNamed(tags, 'FEN'), ALONE, declared?.text);
  for (const tag of tagsNamed(tags, 'FEN').slice(1)) addTagRecord(job, tag, ALONE, declared?.text);
  const variant = laterVariant(declared?.text, start.record);
  const current = addTagRecord(job, tagNamed(tags, 'CurrentPosition'), CURRENT_POSITION_TAG, variant);
  const begin = (notation: Notation): ReturnType<typeof beginGame> =>
    beginGame(job, offset, tags, start.record, notation);
  const clues = { named: context.notation, isFence, ofFile: context.fileLanguage };
  const movetext = { text, start: scanner.start };
  const reading = readingOf(movetext, clues, (notation) => begin(notation).game);
  const { game, isQuoted, origin } = begin(reading.notation);
  game.reading = reading;
  const log = replay(scanner, game, isFence, job.isKeyed ? undefined : analysis.memo);
  game.text = text;
  game.movetext.end = game.end = scanner.previousEnd;
  game.movetext.start = tags.at(-1)?.end ?? offset;
  game.writtenMoves = log.mainLine;
  game.result = log.result;
  game.isPlayedOut = log.last !== undefined;
  // A fence's FEN is part of its game, as a tag is.
  if (game.startRecord && !start.record) {
    const fen = spanOfRecord(game.startRecord);
    [game.start, game.end] = [Math.min(game.start, fen.start), Math.max(game.end, fen.end)];
  }
  if (!isEmpty) analysis.games.push(game);

  const comments = scanner.comments.splice(0);
  const markup = scanner.markup.splice(0);
  game.comments = comments;
  const commented = comments.flatMap((comment) => addCommentRecords(job, comment, variant));
  job.afterGame?.(game, origin, log.firstWord);
  if ((isFence && isQuoted) || context.wantsOnlyPositions) return;

  if (declared && !variantNamed(declared.text)) report(unknownVariant(declared, declared.text));
  report(checkMarkup(text, markup, isFence));
  checkTags(text, tags, isFence).forEach(report);
  if (!game.isReplayed && !isQuoted && log.firstWord && variantWithoutFen(tags, context)?.chess960) {
    report(unknownStart(declared ?? log.firstWord));
  }
  const naming = (notation: Notation): Edit[] => namingEdits(analysis, game, notation, context);
  report(checkPieceLetters(game, log, naming));
  const inMoves = checkMovetext({ text, game, log, comments, markup, fenProblems: start.problems });
  if (log.failures.length > 0 && inMoves.length > 0)
    inMoves[0] = offeringLanguages(inMoves[0], languagesThatFit(game, movetext), naming);
  inMoves.forEach(report);
  if (inMoves.some(({ rule }) => rule === UNCLOSED_COMMENT || rule === FIRST_MOVE_SIDE)) return;
  // A fence's games are judged together with its caption.
  if (start.record && !isFence) addClaimOfGame(analysis, start.record, game);
  checkCommentPositions(game, commented).forEach((found, record) => report(placedInBlock(found, record)));
  if (current.record && log.last && isSound(analysis, current.record) && !isContradicted(tags, 'CurrentPosition'))
    report(checkCurrentPosition(current.record, game, log.last));
}

/** Analyses one block as `gameEnd` cuts it: usually one game, but several if they share a line. */
export function addGames(
  analysis: Analysis,
  text: string,
  span: Span,
  context: GameContext,
  options: GameOptions = {},
): void {
  const job = { ...options, analysis, scanner: new Scanner(text, span), context };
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
