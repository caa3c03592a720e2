import { variantNamed } from '../../chess/variants';
import {
  holdsMoves,
  readFence,
  readKeysAbove,
  readKeysAmong,
  type KeyEntry,
  type FenceBody,
  type FenceKey,
} from '../../fen/fence-body';
import type { Located } from '../../fen/located';
import type { Policy } from '../../fen/policy';
import { isUnmistakable960, readRecord, type Context, type FenRecord } from '../../fen/record';
import { sectionsOf, valueIn, type Section } from '../../fen/sections';
import { opensAtMoveOne } from '../../pgn/first-plies';
import type { Game } from '../../pgn/game';
import { isNotationName } from '../../pgn/languages';
import { playAsFarAsLegal } from '../../pgn/moves';
import { checkRecord } from '../../rules/check-record';
import { checkFenceKeys } from '../../rules/record/fence-keys';
import { unknownVariant } from '../../rules/record/unknown-variant';
import { unknownNotation } from '../../rules/unknown-notation';
import type { Span, Token } from '../../text/spans';
import { addClaimOfGame } from '../claims/find-claims';
import { GAME_LANGUAGES } from '../find/fence-languages';
import { findFens } from '../find/in-prose';
import { locateLine } from '../find/on-a-line';
import { FORM } from '../find/site-forms';
import { positionsOf } from '../placing/diagram-positions';
import { checkDiagramKey, hintOnFence, movesOf, positionFor, startNamed, startOfFence } from '../placing/fence-origin';
import type { Drawn, Narrator } from '../placing/narrator';
import { checkAgainstMovesAbove } from '../placing/near-miss';
import { storyAfterLost } from '../placing/place';
import { continuedAt } from '../placing/spots';
import { addGames, addingGames, type OriginFinder } from './add-games';
import { addRecord } from './add-record';
import { addCaptionRuns } from './add-runs';
import { isPlayable, type Analysis, type ChessFence, type Diagram } from './analysis';

/** A line of a fence, or the value of its `fen:` key. */
const FENCE_LINE: Policy = { isDeclared: true, fields: 'any', hasTail: true, allowsBars: true };

const NO_GAMES: readonly Game[] = [];

/** In a fence that is not ours, only `fen:` declares a FEN, and it may also hold a word such as "start". */
function locateIn({ text, language }: ChessFence, { entries, bareLines }: FenceBody): Located[] {
  const isOurs = language === 'fen';
  const keyed = entries.flatMap((entry) => {
    const { key, value } = entry;
    if (key.text !== 'fen') return isOurs || holdsMoves(entry) ? [] : findFens(text, value);
    return isOurs || value.text.includes('/') ? (locateLine(text, value, FENCE_LINE) ?? []) : [];
  });
  const bare = bareLines.flatMap((line) =>
    isOurs ? (locateLine(text, line, FENCE_LINE) ?? []) : findFens(text, line),
  );
  return keyed.length === 0 ? bare : [...keyed, ...bare].sort((a, b) => a.offset - b.offset);
}

/** The defaults for all FENs of a fence. */
interface FenceDefaults {
  context: Context;
  /** The value of the fence's last `variant:` key. */
  variant: string | undefined;
  isLax: boolean;
}

function defaultsOf(entries: readonly KeyEntry[], fens: readonly Located[], context: Context): FenceDefaults {
  const last = (name: FenceKey): string | undefined => entries.findLast(({ key }) => key.text === name)?.value.text;
  return {
    context: { ...context, mayBeChess960: fens.length > 1 && fens.some(isUnmistakable960) },
    variant: last('variant'),
    isLax: last('strict')?.toLowerCase() === 'false',
  };
}

/** A FEN without a `variant:` key of its own takes the fence's last one, but only if it has problems otherwise. */
function variantOf(section: Section, located: Located, { variant, context }: FenceDefaults): string | undefined {
  const named = valueIn(section, 'variant')?.text;
  if (named !== undefined || variant === undefined) return named ?? located.variant;
  const record = readRecord(located, context);
  return record && checkRecord(record).length === 0 ? located.variant : variant;
}

/** Returns the record of each section that has one. */
function addRecords(
  analysis: Analysis,
  sections: readonly Section[],
  defaults: FenceDefaults,
): (FenRecord | undefined)[] {
  return sections.map((section) => {
    const { located } = section;
    if (!located) return undefined;
    const strict = valueIn(section, 'strict')?.text.toLowerCase();
    located.variant = variantOf(section, located, defaults);
    located.grammarOnly = strict === undefined ? defaults.isLax : strict === 'false';
    return addRecord(analysis, located, defaults.context);
  });
}

/** Moves start from the FEN, or from the usual start if there is none. After a faulty FEN they are not checked. */
function originAt(analysis: Analysis, record: FenRecord | undefined): OriginFinder {
  return (firstPlies, usual) => {
    if (!record) return { position: usual };
    const { number } = firstPlies;
    const position = positionFor(isPlayable(analysis, record) ? positionsOf(record) : [], firstPlies);
    // The moves' own number wins if either number is 1: puzzles count from 1, and FENs use 1 as a placeholder.
    if (position && number?.value && (number.value === 1 || position.fullmoves === 1))
      position.fullmoves = number.value;
    return { position, record };
  };
}

/** Returns the moves with YAML's escapes, brackets, quotes and bullets replaced by spaces, so that offsets stay. */
function withoutYaml({ start, text: moves }: Token, text: string): string {
  if (text[start - 1] === '"') return moves.replace(/\\"(.*?)\\"/g, ' "$1" ').replace(/\\[nrt ]|\\$/gm, blanks);
  if (/^\[(?!\w+ ")[^]*\]$/.test(moves)) return moves.replace(/[[\]"']/g, blanks);
  return moves.startsWith('- ') ? moves.replace(/^[ \t]*- |["']/gm, blanks) : moves;
}

const blanks = ({ length }: string): string => ' '.repeat(length);

function asMovetext(text: string, value: Token): string {
  const moves = withoutYaml(value, text);
  return moves === value.text ? text : text.slice(0, value.start) + moves + text.slice(value.end);
}

/** True if a key's value is written moves. Other plug-ins also store objects or a file's name under such keys. */
const isMovetext = (value: string): boolean => /[a-h][1-8]|O-O/.test(value) && !/^[-[{\s]*\w+: |\.pgn\]*$/.test(value);

function addKeyedMoves(analysis: Analysis, fence: ChessFence, diagram: Diagram, context: Context): void {
  const { record, located } = diagram;
  for (const { key, value } of diagram.own.filter(holdsMoves)) {
    if ((located && !record) || (fence.language !== 'fen' && !isMovetext(value.text))) continue;
    const fromFen = originAt(analysis, record);
    const originOf: OriginFinder = (firstPlies, usual, tags) => {
      // In a fence of the Chesser plug-in, `pgn:` may hold the moves that lead up to the FEN.
      const playsFromStart = key.text === 'pgn' && usual && playAsFarAsLegal(usual.clone(), firstPlies.words) > 1;
      return playsFromStart ? { position: usual } : fromFen(firstPlies, usual, tags);
    };
    addGames(analysis, asMovetext(fence.text, value), value, context, { isInMarkdown: true, isKeyed: true, originOf });
  }
}

interface PgnBody {
  entries: KeyEntry[];
  games: Span;
  /** The block's text, with any keys among the games blanked. */
  text: string;
}

function readPgnBody({ text, body, language }: ChessFence): PgnBody {
  const { entries, games } = readKeysAbove(text, body);
  if (language === 'pgn' || language === FORM) return { entries, games, text };
  const among = readKeysAmong(text, games, language === 'chessboard-pgn');
  return { entries: [...entries, ...among.entries], games, text: among.withoutKeys };
}

function addPgn(
  analysis: Analysis,
  { text, games }: PgnBody,
  diagram: Diagram,
  context: Context,
  { fence, narrator }: FenceInStory,
): void {
  const name = valueIn(diagram, 'diagram');
  const unknownName = name && checkDiagramKey(name, narrator.story);
  if (unknownName) analysis.noted.push(unknownName);
  const continuing: OriginFinder = (firstPlies, usual, tags) => {
    const [{ story }, moves] = [narrator, movesOf(firstPlies)];
    const sought = name?.text
      ? { story, start: startNamed(name.text, story, firstPlies, usual), rivals: [] }
      : startOfFence(story, moves, usual);
    const { start } = sought;
    // Moves with tags that begin at move 1 and continue nothing above are a game of their own.
    if (!start && !name && tags.length > 0 && opensAtMoveOne(firstPlies)) return undefined;
    const position = start?.position.clone();
    if (position) position.fullmoves = firstPlies.number?.value || position.fullmoves;
    return { ...(start && continuedAt(start)), position, sought: { ...sought, moves } };
  };
  const originOf = diagram.record ? originAt(analysis, diagram.record) : continuing;
  for (const { game, origin, log } of addingGames(analysis, text, games, context, { isInMarkdown: true, originOf })) {
    const sought = origin?.sought;
    analysis.looksBack ||= !game.startRecord || name !== undefined;
    const hint =
      sought &&
      (!sought.start || sought.rivals.length > 1) &&
      !name &&
      log.firstWord &&
      hintOnFence(log.firstWord, fence, narrator.story, sought.rivals);
    if (hint) analysis.noted.push(hint);
    if (sought) narrator.tell(game.start, sought.start ? sought.story : storyAfterLost(sought.story, sought.moves));
    narrator.passFensBefore(game.moves.at(0)?.start ?? game.end, drawnBy(fence));
    narrator.passGame(game, sought?.start);
    narrator.passFensBefore(game.end, drawnBy(fence));
  }
}

interface FenceInStory {
  fence: ChessFence;
  narrator: Narrator;
}

/** Returns the test of which FENs the fence draws as diagrams: its own and those of FEN tags, but none in a comment. */
function drawnBy({ diagrams }: ChessFence): Drawn {
  const byRecord = new Map(diagrams.map((diagram) => [diagram.record, diagram]));
  return (record) => {
    const diagram = byRecord.get(record);
    return diagram || record.located.policy.isDeclared
      ? { caption: diagram && valueIn(diagram, 'caption')?.text }
      : undefined;
  };
}

function checkKeys(analysis: Analysis, { language }: ChessFence, entries: readonly KeyEntry[]): void {
  for (const { key, value } of entries) {
    if (key.text === 'variant' && !variantNamed(value.text)) analysis.noted.push(unknownVariant(value, value.text));
  }
  if (language !== 'fen' && !GAME_LANGUAGES.includes(language)) return;
  for (const { key, value } of entries) {
    if (key.text === 'notation' && !isNotationName(value.text)) analysis.noted.push(unknownNotation(value));
  }
  for (const found of checkFenceKeys(entries, language === 'fen')) analysis.noted.push(found);
}

function addClaims(analysis: Analysis, { diagrams }: ChessFence): void {
  for (const diagram of diagrams) {
    const { record, games } = diagram;
    if (record && games.length === 0 && valueIn(diagram, 'caption'))
      addClaimOfGame(analysis, record, undefined, diagram);
    for (const game of games) if (game.startRecord) addClaimOfGame(analysis, game.startRecord, game, diagram);
  }
}

export function addFence(analysis: Analysis, fence: ChessFence, context: Context, narrator: Narrator): void {
  const { text } = fence;
  const pgn = fence.holdsGames ? readPgnBody(fence) : undefined;
  const body = pgn ? { entries: pgn.entries, bareLines: [] } : readFence(text, fence.body);
  analysis.fences.push(fence);
  checkKeys(analysis, fence, body.entries);
  const fens = locateIn(fence, body);
  const defaults = defaultsOf(body.entries, fens, context);
  const sections = sectionsOf(text, fens, [...(fence.attributes ?? []), ...body.entries]);
  const records = addRecords(analysis, sections, defaults);
  fence.diagrams = sections.map(({ located, own, shared }, index) => ({
    located,
    own,
    shared,
    record: records[index],
    games: NO_GAMES,
    annotatesEnd: fence.language === 'chessboard-pgn',
  }));
  checkAgainstMovesAbove(analysis, fence, narrator.story);
  const withMoves = pgn ? fence.diagrams.slice(-1) : fence.diagrams.filter(({ own }) => own.some(holdsMoves));
  for (const diagram of withMoves) {
    const gamesBefore = analysis.games.length;
    const keyed = {
      ...context,
      variant: valueIn(diagram, 'variant')?.text ?? context.variant,
      notation: valueIn(diagram, 'notation')?.text ?? context.notation,
    };
    if (pgn) addPgn(analysis, pgn, diagram, keyed, { fence, narrator });
    else addKeyedMoves(analysis, fence, diagram, keyed);
    diagram.games = analysis.games.slice(gamesBefore);
  }
  // FENs in the moves' comments were added last, so the records are put back in the order of the text.
  if (withMoves.length > 0 && sections.length > 1) analysis.records.sort((a, b) => a.located.offset - b.located.offset);
  addClaims(analysis, fence);
  const drawn = drawnBy(fence);
  for (const game of pgn ? [] : withMoves.flatMap(({ games }) => games)) {
    narrator.passFensBefore(game.end, drawn);
    narrator.passGame(game);
  }
  narrator.passFensBefore(fence.span.end, drawn);
  for (const { key, value } of body.entries)
    if (key.text === 'caption') addCaptionRuns(analysis, text, value, context, narrator.story);
}
