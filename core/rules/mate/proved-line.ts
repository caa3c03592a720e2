import type { Position } from 'chessops/chess';
import { makeSan } from 'chessops/san';
import type { Move, NormalMove } from 'chessops/types';
import { moveEquals } from 'chessops/util';
import { STEPS_OF_A_CLAIM } from '../../mate/judge';
import { mainLineFrom } from '../../mate/solve';
import { continuationOf, writtenGameOf, type Game, type MoveNode } from '../../pgn/game';
import type { Notation } from '../../pgn/languages';
import { uciOf } from '../../pgn/meant-moves';
import { UCI, readMove } from '../../pgn/moves';
import { falseSignOf } from '../../pgn/signs';
import { inEnglish, inNotation } from '../../pgn/translate';
import { minimalEdits, replace, tokenAt, type Edit, type Token } from '../../text/spans';
import type { Fix } from '../rule';
import type { MateClaim } from './claim';
import { lineInWords } from './wording';

/** The fix for a wrong key: it writes the line that the search has proved over the solution that the text gives. */

interface ProvedMate {
  key: NormalMove;
  moves: number;
}

const withoutAnnotation = ({ start, text }: Token): Token => tokenAt(start, text.replace(/[!?]+$/, ''));

/** The written moves of a line from its first on, including those that cannot be played. */
function wordsFrom(game: Game, first: MoveNode): Token[] {
  const mainLine = game.listedLine ?? writtenGameOf(game)?.main.moves.map(({ word }) => word);
  const index = mainLine?.findIndex(({ start }) => start === first.start) ?? -1;
  return (mainLine && index >= 0 ? mainLine.slice(index) : [first]).map(withoutAnnotation);
}

/**
 * Returns `key` followed by the rest of the written solution, if that line ends in mate. This keeps the writer's own
 * line when only its first move was mistyped.
 */
function withWrittenRest(start: Position, key: Move, rest: readonly Token[], notation: Notation): Move[] | undefined {
  const position = start.clone();
  const line = [key];
  position.play(key);
  for (const { text } of rest) {
    const move = readMove(position, inEnglish(text, notation));
    if (!move) return undefined;
    line.push(move);
    position.play(move);
  }
  return position.isCheckmate() && position.turn !== start.turn ? line : undefined;
}

/**
 * Returns the edits that turn the written moves `words` into `line`. A word that is already right stays, one in UCI is
 * rewritten in UCI, and words beyond the end of the line are removed.
 */
function overwriting(start: Position, words: readonly Token[], line: readonly Move[], notation: Notation): Edit[] {
  const position = start.clone();
  const kept = words.slice(0, line.length);
  const edits = kept.flatMap((word, index) => {
    const move = line[index];
    const named = readMove(position, inEnglish(word.text, notation));
    const isRight = named && moveEquals(named, move) && !falseSignOf(position, move, word.text);
    const wanted = UCI.test(word.text) ? uciOf(position, move) : inNotation(makeSan(position, move), notation);
    position.play(move);
    return isRight ? [] : minimalEdits(word.text, wanted, word.start);
  });
  const surplus = { start: kept[kept.length - 1].end, end: words[words.length - 1].end };
  return surplus.start < surplus.end ? [...edits, replace(surplus, '')] : edits;
}

export function playProvedLine({ position, after }: MateClaim, game: Game, wrong: MoveNode, mate: ProvedMate): Fix {
  const { notation } = wrong;
  // EPD may give the key twice, in `bm` and at the start of `pv`.
  const main = continuationOf(after ?? game);
  const first = main?.san === wrong.san ? main : wrong;
  const words = wordsFrom(game, first);
  const isInTime = words.length < 2 * mate.moves;
  const line =
    (isInTime && withWrittenRest(position, mate.key, words.slice(1), notation)) ||
    mainLineFrom(position, mate.key, mate.moves, { steps: STEPS_OF_A_CLAIM }).slice(0, words.length);
  const repeated = first === wrong ? [] : overwriting(position, [withoutAnnotation(wrong)], line, notation);
  const edits = overwriting(position, words, line, notation);
  return {
    title: `Play ${lineInWords(position, line, notation)}`,
    edits: [...repeated, ...edits],
    isNeverInBulk: edits.some(({ end }) => end > words[0].end),
  };
}
