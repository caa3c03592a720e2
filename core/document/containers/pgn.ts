import { START_FEN } from '../../chess/board';
import { newGame } from '../../pgn/new-game';
import { gameEnd } from '../../pgn/split';
import { isBlankLine } from '../../text/lines';
import { insert, wholeOf, type Edit } from '../../text/spans';
import { addGames } from '../analyse/add-games';
import { emptyAnalysis, isPlainlyWritten, type Analysis } from '../analyse/analysis';
import { lineComments, type Container } from '../split/container';
import { PGN_COMMENT, readDirectives } from '../split/directives';

const LONGEST_SEARCH = 2000;

/** An Event tag after a blank line starts a game, unless a comment quotes one. */
function nearbyStart(lines: readonly string[], line: number): number | undefined {
  for (let at = line; at > Math.max(line - LONGEST_SEARCH, 0); at--) {
    if (lines[at].startsWith('[Event "') && isBlankLine(lines[at - 1])) return at;
  }
  return undefined;
}

const lineEndsIn = (text: string): number => text.match(/\r\n?|\n/g)?.length ?? 0;

/** After the game at the cursor, with a blank line on either side. */
function newPosition(text: string): Edit {
  const game = newGame(START_FEN);
  const end = text.trimEnd().length;
  if (end === 0) return insert(text.length, game);
  return insert(end, `\n\n${lineEndsIn(text.slice(end)) > 0 ? game.trimEnd() : game}`);
}

/** One line may hold a whole database. To save memory, drops each game unless it or a neighbour has a faulty FEN. */
function forgetter(analysis: Analysis): () => void {
  const { games, records } = analysis;
  let [faultyCount, soundInARow] = [0, 0];
  /** The indexes at which the previous game and the one just read begin in the two lists. */
  let earlier = { games: 0, records: 0 };
  let latest = earlier;
  return () => {
    soundInARow = (analysis.recordProblems?.size ?? 0) === faultyCount ? soundInARow + 1 : 0;
    faultyCount = analysis.recordProblems?.size ?? 0;
    if (soundInARow >= 3) {
      games.splice(earlier.games, latest.games - earlier.games);
      records.splice(earlier.records, latest.records - earlier.records);
    } else earlier = latest;
    latest = { games: games.length, records: records.length };
  };
}

export const PGN: Container = {
  languages: ['pgn'],
  extensions: ['pgn'],
  blockEnd: gameEnd,
  nearbyStart,
  analyse(text, context) {
    const analysis = emptyAnalysis(context.memo);
    const forgets = context.wantsOnlyProblems && !context.findsDuplicates;
    const afterGame = forgets ? forgetter(analysis) : (): void => context.afterGame?.(analysis);
    addGames(analysis, text, wholeOf(text), context, { afterGame });
    return analysis;
  },
  directives: (text) => readDirectives(text, wholeOf(text), PGN_COMMENT),
  isCostly: () => true,
  rewritable: (text) => (record) => isPlainlyWritten(text, record),
  suggestsUnasked: true,
  comments: lineComments('%'),
  newPosition,
};
