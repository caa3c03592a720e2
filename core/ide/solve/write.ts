import type { Position } from 'chessops/chess';
import type { BlockAnalysis } from '../../document/analyse/analyse-block';
import type { Analysis } from '../../document/analyse/analysis';
import type { Container } from '../../document/split/container';
import { toBlockEdit } from '../../fen/located';
import { readOperations, type Operation } from '../../fen/operations';
import type { FenRecord } from '../../fen/record';
import type { Mate } from '../../mate/solve';
import { ENGLISH } from '../../pgn/languages';
import { lineInWords } from '../../rules/mate/wording';
import { isBlankLine, lineAround } from '../../text/lines';
import { insert, matchAt, type Edit } from '../../text/spans';
import type { Focus } from '../board/focus';
import type { Refusal } from '../board/types';
import { withResultInStep } from '../moves/ending';
import { firstMovesEdit } from '../moves/first-moves';
import { sansOf } from './answer';
import { taskAt } from './task';

/** Writes a solution into a fence, a game or an EPD line. The user's own moves always stay. */

const NO_PLACE = 'A solution is written into a fen fence or a game that has no moves yet, or into an EPD line.';

const SEMICOLON = /\s*;/y;

/** The offset after the semicolon that ends an EPD operation, or undefined if the operation has no semicolon. */
function endOfOperation(text: string, { opcode, operands }: Operation): number | undefined {
  const { end } = operands.at(-1) ?? opcode;
  const semicolon = matchAt(SEMICOLON, text, end);
  return semicolon ? end + semicolon[0].length : undefined;
}

/**
 * Adds to an EPD line those of `bm`, `dm` and `pv` that it lacks. EPD always has English letters, and keeps its
 * operations in alphabetical order.
 */
function inEpd({ fen, located }: FenRecord, position: Position, { moves, keys, line }: Mate): Edit[] {
  const operations = readOperations(fen);
  const has = (name: string): boolean => operations.some(({ opcode }) => opcode.text === name);
  const isEpd = (located.policy.fields === 'four' && !fen.halfmove) || operations.length > 0;
  if (!isEpd || !fen.enPassant || fen.text[fen.tail] === ';' || has('moves')) return [];
  const countsInBm = operations.some(({ opcode, operands }) => opcode.text === 'bm' && operands[0]?.text[0] === '#');
  const values = {
    bm: keys.flatMap((key) => sansOf(position, [key])),
    dm: countsInBm ? [] : [moves],
    pv: moves > 1 || countsInBm ? sansOf(position, line) : [],
  };
  const additions = new Map<number, string>();
  for (const [name, operands] of Object.entries(values)) {
    if (has(name) || operands.length === 0) continue;
    const earlier = operations.filter(({ opcode }) => opcode.text < name);
    const at = earlier.flatMap((operation) => endOfOperation(fen.text, operation) ?? []).at(-1) ?? fen.end;
    additions.set(at, `${additions.get(at) ?? ''} ${name} ${operands.join(' ')};`);
  }
  return Array.from(additions, ([at, added]) => toBlockEdit(located, insert(at, added)));
}

function editsOf(analysis: Analysis, text: string, focus: Focus, mate: Mate): Edit[] {
  const { record, inFence: place } = focus;
  const task = taskAt(analysis, focus);
  if (!record || 'refusal' in task) return [];
  const { offset, policy } = record.located;
  const beginsLine = isBlankLine(text.slice(lineAround(text, offset).start, offset));
  if (policy.commentMark !== undefined) return beginsLine ? inEpd(record, task.position, mate) : [];
  const games = analysis.games.filter(({ startRecord }) => startRecord === record);
  if (games.some((game) => game.moves.length + game.breaks.length > 0)) return [];
  // Other letters than English ones are an error in a PGN file.
  const moves = lineInWords(task.position, mate.line, place ? task.notation : ENGLISH);
  const edit = firstMovesEdit(text, { ...focus, record, game: games.at(0) }, moves);
  return edit ? [edit] : [];
}

export function editsOfSolution(
  container: Container,
  block: BlockAnalysis,
  focus: Focus,
  mate: Mate,
): Edit[] | Refusal {
  const moves = { edits: editsOf(block.analysis, block.text, focus, mate), cursor: 0 };
  const { edits } = withResultInStep(container, block, focus.game, moves);
  return edits.length > 0 ? edits : { refusal: NO_PLACE };
}
