import type { Position } from 'chessops/chess';
import { usualStart } from '../../chess/start-positions';
import { variantNamed, type Variant } from '../../chess/variants';
import { ALONE, type Policy } from '../../fen/policy';
import { positionOf } from '../../fen/position';
import { spanOfRecord, type Context, type FenRecord } from '../../fen/record';
import { readFirstPlies, type FirstPlies } from '../../pgn/first-plies';
import { emptyGame, type Continued, type Game } from '../../pgn/game';
import { languagesThatFit, languageOfGame } from '../../pgn/game-notation';
import type { Notation } from '../../pgn/languages';
import { replay } from '../../pgn/replay';
import type { ReplayLog } from '../../pgn/replay-log';
import { isMoveOne, isMoveZero } from '../../pgn/syntax/numbers';
import { parseGames } from '../../pgn/syntax/parse';
import { gameEnd } from '../../pgn/syntax/split';
import { isContradicted, tagNamed, tagsNamed, type Tag } from '../../pgn/syntax/tags';
import type { GameSyntax } from '../../pgn/syntax/tree';
import { checkCommentPositions, type Commented } from '../../rules/pgn/comment-position';
import { checkCurrentPosition } from '../../rules/pgn/current-position';
import { checkMarkup } from '../../rules/pgn/markup';
import { checkMovetext, putsGameInDoubt } from '../../rules/pgn/movetext';
import { checkPieceLetters, offeringLanguages } from '../../rules/pgn/piece-letters';
import { textBetweenGames } from '../../rules/pgn/syntax';
import { checkTags, promisesFen, unknownStart } from '../../rules/pgn/tag-rules';
import { unknownVariant } from '../../rules/record/unknown-variant';
import type { Problem } from '../../rules/rule';
import { splitLines, trimmed } from '../../text/lines';
import { tokenOf, type Edit, type Span } from '../../text/spans';
import { addClaimOfGame } from '../claims/find-claims';
import { findFens } from '../find/in-prose';
import type { Moves } from '../placing/spots';
import type { Spot, Story } from '../placing/story';
import type { BlockContext } from '../split/context';
import { addRecord } from './add-record';
import { isSound, toBlockProblem, type Analysis } from './analysis';
import { namingEdits } from './name-notation';

/** Where moves without a FEN tag begin. */
export interface GameOrigin extends Continued {
  /** The position before the first move, or undefined if it is not known. */
  position: Position | undefined;
  /** The FEN that the moves start from, if it stands in the same fence as they do. */
  record?: FenRecord;
  /** The result of searching the text above the fence for the moves' start, if such a search was made. */
  sought?: { story: Story; start?: Spot; rivals: Spot[]; moves: Moves };
}

/**
 * Finds where a game's moves begin. `usual` is the variant's usual start position. If the result is undefined, the tags
 * decide, as in a PGN file.
 */
export type OriginFinder = (
  firstPlies: FirstPlies,
  usual: Position | undefined,
  tags: readonly Tag[],
) => GameOrigin | undefined;

export interface GameOptions {
  /** True if the games stand in a Markdown fence, where writers quote fragments and leave moves out. */
  isInMarkdown?: boolean;
  /** The moves are the value of a key such as `moves:`, so no leading word is skipped as stray text. */
  isKeyed?: boolean;
  originOf?: OriginFinder;
}

type GameContext = Context & Pick<BlockContext, 'nearby'>;

interface GameToAdd extends GameOptions {
  analysis: Analysis;
  syntax: GameSyntax;
  context: GameContext;
}

/** A game that has just been added to the analysis. */
export interface AddedGame {
  game: Game;
  origin: GameOrigin | undefined;
  log: ReplayLog;
}

/** A tag's FEN with the problems that its own rules found. */
interface TagRecord {
  record: FenRecord | undefined;
  problems: Problem[];
}

/** Returns the Variant tag, unless its value has no letter or digit: some exporters fill every tag with "?". */
function variantTagOf(tags: readonly Tag[]): Tag | undefined {
  const tag = tagNamed(tags, 'Variant');
  return tag && /[\p{L}\p{N}]/u.test(tag.value.text) ? tag : undefined;
}

/** Chess.com writes this tag: often without the counters, and with a pocket after the fields. */
const CURRENT_POSITION_TAG: Policy = { ...ALONE, fields: 'four', allowsLatePocket: true };

function addTagRecord(
  { analysis, syntax, context }: GameToAdd,
  tag: Tag | undefined,
  policy: Policy,
  variant?: string,
): TagRecord {
  if (!tag) return { record: undefined, problems: [] };
  // Blanks inside the quotes are no part of the FEN.
  const { start, text } = tokenOf(syntax.text, trimmed(syntax.text, tag.value));
  const record = addRecord(analysis, { text, offset: start, policy, variant }, context);
  return { record, problems: (record && analysis.recordProblems?.get(record)) ?? [] };
}

/**
 * Returns the variant of the FENs in a game's comments and CurrentPosition tag. The start FEN may reveal a variant that
 * no tag declares, as it does by Chess960's castling rights.
 */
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

/** Whether the moves are quoted from the middle of a game whose start is not given. */
function isFragment({ syntax: { tags, moves }, isInMarkdown }: GameToAdd): boolean {
  const [first] = moves;
  if (tagNamed(tags, 'FEN') || isMoveOne(first)) return false;
  return (
    isInMarkdown === true || (first.kind === 'number' && !isMoveZero(first) && !tags.some((tag) => tag.isWellFormed))
  );
}

/** Adds the FENs in a comment, and returns those without an error or a warning. */
function addCommentRecords(
  { analysis, syntax: { text }, context }: GameToAdd,
  span: Span,
  variant: string | undefined,
): Commented[] {
  return findFens(text, span).flatMap((located) => {
    // A link in the comment may name a variant of its own.
    const record = addRecord(analysis, { ...located, variant: located.variant ?? variant }, context);
    return record && isSound(analysis, record) ? { record, comment: text.slice(span.start, span.end) } : [];
  });
}

function originOf(job: GameToAdd, notation: Notation): GameOrigin | undefined {
  const { tags } = job.syntax;
  if (!job.originOf || tagNamed(tags, 'FEN') || promisesFen(tags)) return undefined;
  const firstPlies = readFirstPlies(job.syntax, notation);
  const usual = initialPosition(tags, undefined, job.context);
  return firstPlies.words.length > 0 ? job.originOf(firstPlies, usual, tags) : undefined;
}

/**
 * Creates a game without moves yet. `isQuoted` means that its moves start from an unknown position, and so cannot be
 * checked.
 */
function beginGame(
  job: GameToAdd,
  record: FenRecord | undefined,
  notation: Notation,
): { game: Game; isQuoted: boolean; origin?: GameOrigin } {
  const { start: offset, tags } = job.syntax;
  const origin = originOf(job, notation);
  if (origin) {
    const game = emptyGame(offset, tags, origin.record, origin.position);
    game.continues = { diagram: origin.diagram, moves: origin.moves, after: origin.after };
    if (!game.isReplayed) game.whyNotReplayed = origin.record ? UNPLAYABLE_DIAGRAM : FITS_NOTHING;
    return { game, isQuoted: !game.isReplayed, origin };
  }
  const isQuoted = isFragment(job);
  const game = emptyGame(offset, tags, record, isQuoted ? undefined : initialPosition(tags, record, job.context));
  if (!game.isReplayed) game.whyNotReplayed = isQuoted ? FRAGMENT : whyNoStart(tags, record, job.context);
  return { game, isQuoted };
}

/** What the rules of PGN need to know of a game. */
interface ReadGame extends AddedGame {
  isQuoted: boolean;
  start: TagRecord;
  current: TagRecord;
  commented: Commented[];
}

function checkGame({ analysis, context, isInMarkdown = false }: GameToAdd, read: ReadGame): Problem[] {
  const { game, log, isQuoted, start, current, commented } = read;
  const { text, tags, comments, markup } = game.syntax;
  const declared = variantTagOf(tags)?.value;
  const lacksStart = !game.isReplayed && !isQuoted && variantWithoutFen(tags, context)?.chess960;
  const naming = (notation: Notation): Edit[] => namingEdits(analysis, game, notation, context);
  const inMoves = checkMovetext({ text, game, log, comments, markup, fenProblems: start.problems, isInMarkdown });
  if (log.failures.length > 0 && inMoves.length > 0)
    inMoves[0] = offeringLanguages(inMoves[0], languagesThatFit(game), naming);
  const problems = [
    declared && !variantNamed(declared.text) ? unknownVariant(declared, declared.text) : undefined,
    checkMarkup(text, markup, isInMarkdown),
    ...checkTags(text, tags, isInMarkdown),
    lacksStart && log.firstWord ? unknownStart(declared ?? log.firstWord) : undefined,
    checkPieceLetters(game, log, naming),
    ...inMoves,
  ];
  if (!inMoves.some(putsGameInDoubt)) {
    checkCommentPositions(game, commented).forEach((found, record) => problems.push(toBlockProblem(found, record)));
    if (current.record && log.last && isSound(analysis, current.record) && !isContradicted(tags, 'CurrentPosition'))
      problems.push(checkCurrentPosition(current.record, game, log.last));
  }
  return problems.filter((found) => found !== undefined);
}

function replayed(job: GameToAdd, record: FenRecord | undefined): AddedGame & { isQuoted: boolean } {
  const { context, isInMarkdown = false } = job;
  const clues = { named: context.notation, isInMarkdown, ofFile: context.fileLanguage };
  const language = languageOfGame(job.syntax, clues, (notation) => beginGame(job, record, notation).game);
  const { game, isQuoted, origin } = beginGame(job, record, language.notation);
  game.language = language;
  const log = replay(job.syntax, game, isInMarkdown);
  const { text, start, end, tags, comments } = (game.syntax = log.syntax);
  game.text = text;
  game.end = end;
  game.movetext = { start: tags.at(-1)?.end ?? start, end };
  game.comments = comments;
  game.mainLineWords = log.mainLine;
  game.result = log.result;
  game.hasStrayWords = log.bareComments.length + log.longNullMoves.length > 0;
  game.isPlayedOut = log.last !== undefined;
  // A fence's FEN is part of its game, as a tag is.
  if (game.startRecord && !record) {
    const fen = spanOfRecord(game.startRecord);
    [game.start, game.end] = [Math.min(game.start, fen.start), Math.max(game.end, fen.end)];
  }
  return { game, origin, log, isQuoted };
}

function addGame(job: GameToAdd): AddedGame {
  const { analysis, syntax, isInMarkdown } = job;
  const { stray, tags, moves } = syntax;
  if (stray && !isInMarkdown) analysis.noted.push(textBetweenGames(stray));
  const declared = variantTagOf(tags)?.value.text;
  const start = addTagRecord(job, tagNamed(tags, 'FEN'), ALONE, declared);
  for (const tag of tagsNamed(tags, 'FEN').slice(1)) addTagRecord(job, tag, ALONE, declared);
  const variant = laterVariant(declared, start.record);
  const current = addTagRecord(job, tagNamed(tags, 'CurrentPosition'), CURRENT_POSITION_TAG, variant);
  const added = replayed(job, start.record);
  const { game, isQuoted } = added;
  if (tags.length > 0 || (moves[0].kind !== 'end' && moves[0].kind !== 'result')) analysis.games.push(game);
  const commented = game.comments.flatMap((comment) => addCommentRecords(job, comment, variant));
  if (!isInMarkdown || !isQuoted) analysis.checks.push(() => checkGame(job, { ...added, start, current, commented }));
  // The claims of a fence's games are added by `addFence`, which also reads the caption.
  if (start.record && !isInMarkdown) addClaimOfGame(analysis, start.record, game);
  return added;
}

/** Adds the games of one block as `gameEnd` cuts it: usually one, but several if they share a line. */
function* addingGamesOfBlock(job: Omit<GameToAdd, 'syntax'>, text: string, span: Span): Generator<AddedGame> {
  for (let syntax = parseGames(text, span, job.isKeyed).at(0); syntax;) {
    const added = addGame({ ...job, syntax });
    yield added;
    syntax = added.game.syntax.next;
  }
}

export const addGames = (
  analysis: Analysis,
  text: string,
  span: Span,
  context: GameContext,
  options: GameOptions = {},
): AddedGame[] => [...addingGamesOfBlock({ ...options, analysis, context }, text, span)];

/**
 * Adds any number of games, such as a fence's. Each game is yielded before the next is read, because the next may
 * continue from it.
 */
export function* addingGames(
  analysis: Analysis,
  text: string,
  span: Span,
  context: Context,
  options?: GameOptions,
): Generator<AddedGame> {
  const lines = splitLines(text.slice(span.start, span.end));
  let end = span.start;
  for (let line = 0; line < lines.length;) {
    const start = end;
    for (const next = gameEnd(lines, line); line < next; line++) end += lines[line].length;
    yield* addingGamesOfBlock({ ...options, analysis, context }, text, { start, end });
  }
}
