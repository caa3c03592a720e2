import { START_FEN } from '../../chess/board';
import { newGame } from '../../pgn/new-game';
import { gameEnd } from '../../pgn/syntax/split';
import { isBlankLine } from '../../text/lines';
import { insert, matchAt, wholeOf, type Edit } from '../../text/spans';
import { addGames } from '../analyse/add-games';
import { emptyAnalysis, isPlainlyWritten } from '../analyse/analysis';
import { lineComments, type Container } from '../split/container';
import { PGN_COMMENT, mayHoldDirective, readDirectives } from '../split/directives';

const LONGEST_SEARCH = 2000;

/** An Event tag after a blank line starts a game, unless a comment quotes one. */
function nearbyStart(lines: readonly string[], line: number): number | undefined {
  for (let at = line; at > Math.max(line - LONGEST_SEARCH, 0); at--) {
    if (lines[at].startsWith('[Event "') && isBlankLine(lines[at - 1])) return at;
  }
  return undefined;
}

const lineEndsIn = (text: string): number => text.match(/\r\n?|\n/g)?.length ?? 0;

/** Adds a new game after the game at the cursor, with a blank line on either side. */
function newPosition(text: string): Edit {
  const game = newGame(START_FEN);
  const end = text.trimEnd().length;
  if (end === 0) return insert(text.length, game);
  return insert(end, `\n\n${lineEndsIn(text.slice(end)) > 0 ? game.trimEnd() : game}`);
}

/** The first tag of a game that follows a result on the same line. */
const NEXT_GAME = /(?<=(?:1-0|0-1|1\/2|\*)[ \t]{1,9})\[[A-Z]\w* "/g;
const LENGTH_OF_A_STRETCH = 100_000;

/** One line may hold a whole database, which is cut between games, though never within a comment. */
function cutsIn(text: string): number[] {
  const cuts: number[] = [];
  if (text.length < 2 * LENGTH_OF_A_STRETCH || mayHoldDirective(text)) return cuts;
  for (let at = 0, next; (next = matchAt(NEXT_GAME, text, at + LENGTH_OF_A_STRETCH)); at = next.index) {
    const stretch = text.slice(cuts.at(-1), next.index);
    const afterComments = stretch.replace(/\{[^}]*\}|;.*[\r\n]|"[^"\r\n]*"/g, '');
    if (/[{;]/.test(afterComments)) break;
    cuts.push(next.index);
  }
  return cuts;
}

export const PGN: Container = {
  languages: ['pgn'],
  extensions: ['pgn'],
  blockEnd: gameEnd,
  nearbyStart,
  cutsIn,
  analyse(text, context) {
    const analysis = emptyAnalysis();
    addGames(analysis, text, wholeOf(text), context);
    return analysis;
  },
  directives: (text) => readDirectives(text, wholeOf(text), PGN_COMMENT),
  isCostly: () => true,
  rewritable: (text) => (record) => isPlainlyWritten(text, record),
  suggestsUnasked: true,
  comments: lineComments('%'),
  newPosition,
};
