import { drawingOf } from '../../fen/drawing';
import { toBlockSpan } from '../../fen/located';
import type { Operation } from '../../fen/operations';
import { spanOfRecord, type FenRecord } from '../../fen/record';
import { valueIn } from '../../fen/sections';
import { mainLineOf, type Game } from '../../pgn/game';
import { tagNamed } from '../../pgn/syntax/tags';
import { spanOfOperation } from '../../rules/epd/operations';
import { lineAround } from '../../text/lines';
import { covering, replace, tokenAt, tokenOf, touches, type Token } from '../../text/spans';
import type { Analysis, Diagram } from '../analyse/analysis';
import { addStated } from './add-claim';
import { statementsIn, type Statements } from './read-claims';

/** Where claims stand: in EPD's operations, in a game's tags and first comment, in a caption, and in a table's row. */

/** Adds the first claim among an EPD line's operations: `dm 2`, `bm #2`, or `bm #-2` for being mated. */
export function addClaimOfOperations(
  analysis: Analysis,
  record: FenRecord,
  operations: readonly Operation[],
  game: Game,
): void {
  for (const operation of operations) {
    const { opcode, operands, mayBeComment } = operation;
    const pattern = opcode.text === 'dm' ? /^([-+]?\d{1,3})$/ : opcode.text === 'bm' ? /^#(-?\d{1,3})$/ : undefined;
    const moves = Number(operands.length === 1 && !mayBeComment && pattern?.exec(operands[0].text)?.[1]);
    if (!moves) continue;
    const mate = { ...toBlockSpan(record.located, covering(opcode, operands[0])), moves };
    const edits = [replace(toBlockSpan(record.located, spanOfOperation(record.fen, operation)), '')];
    const removal = { title: `Remove ${opcode.text} ${operands[0].text}`, edits, isNeverInBulk: true };
    return addStated(analysis, { record, game, group: 'epd', mate, removal });
  }
}

/** In the Stipulation tag, `#2` means mate in two. Anywhere else it would be the number of a problem. */
function stipulationOf({ tags }: Game): Statements['mate'] {
  const value = tagNamed(tags, 'Stipulation')?.value;
  const moves = Number(/^\s*#\s*(\d\d?)\s*$/.exec(value?.text ?? '')?.[1]);
  return value && moves ? { start: value.start, end: value.end, moves } : undefined;
}

/** Adds the claim of a game with a FEN, or of a diagram. A caption is about the board that its fence shows. */
export function addClaimOfGame(analysis: Analysis, record: FenRecord, game: Game | undefined, diagram?: Diagram): void {
  const firstWord = game?.moves.at(0)?.start ?? game?.breaks.at(0)?.start ?? Infinity;
  const comment = game?.comments.find(({ start }) => game.movetext.start < start && start < firstWord);
  const caption = diagram && valueIn(diagram, 'caption');
  const texts = [
    ...(game?.tags.map(({ value }) => value) ?? []),
    ...(game && comment ? [tokenOf(game.text, comment)] : []),
    ...(caption ? [caption] : []),
  ];
  const { mate, turn } = statementsIn(texts);
  const hasOtherStipulation = game && tagNamed(game.tags, 'Stipulation')?.value.text.match(/^\s*(?:[hsr]|ser)\S*[#=]/i);
  const ply = caption && diagram ? drawingOf(diagram).ply : undefined;
  const shown = game && ply ? mainLineOf(game).slice(0, ply).at(-1) : undefined;
  if (!hasOtherStipulation)
    addStated(analysis, { record, game, group: 'pgn', shown, mate: (game && stipulationOf(game)) ?? mate, turn });
}

const MAY_CLAIM = /mat|мат|mát|to move|to play/i;
/** A longer line is not read as a row, since its words may belong to another position. */
const LONGEST_ROW = 2000;

const MARKDOWN_CELL = /[^|]+/g;
const QUOTED_OR_PLAIN_CELL = /(?<=(?:^|[|;,\t])")[^"]+|[^|;,\t"]+/g;

/**
 * Splits a row into cells. A comma does not end a quoted cell or a Markdown cell, since "After Kh8, mate in 2" would
 * otherwise become a claim about the FEN.
 */
function cellsOf({ start, text }: Token): Token[] {
  const cells = text.matchAll(/^[\s>]*\|/.test(text) ? MARKDOWN_CELL : QUOTED_OR_PLAIN_CELL);
  return Array.from(cells, ({ 0: cell, index }) => tokenAt(start + index, cell));
}

/** Adds the claim of each table row that holds exactly one FEN. `isRow` says which lines are such rows. */
export function addClaimsOfRows(analysis: Analysis, text: string, isRow: (line: string) => boolean): void {
  if (analysis.records.length === 0 || !MAY_CLAIM.test(text)) return;
  const { records } = analysis;
  const games = new Map(analysis.games.toReversed().map((game) => [game.startRecord ?? game.continues?.diagram, game]));
  const claimed = new Set(analysis.claims.map(({ record }) => record));
  records.forEach((record, index) => {
    const { start } = spanOfRecord(record);
    const from = Math.max(start - LONGEST_ROW, 0);
    const near = text.slice(from, start + LONGEST_ROW);
    const line = lineAround(near, start - from);
    const row = tokenAt(from + line.start, near.slice(line.start, line.end));
    const hasOtherFen = [records[index - 1], records[index + 1]].some(
      (other) => other && touches(row, other.located.offset),
    );
    if (claimed.has(record) || hasOtherFen || row.text.length >= LONGEST_ROW || !isRow(row.text)) return;
    const game = games.get(record);
    const stated = statementsIn(cellsOf(row));
    // Lichess's `mateIn2` holds only after the opponent's first move, so a row without its moves cannot be judged.
    const isTheme = stated.mate && text.startsWith('mateIn', stated.mate.start);
    if (game || !isTheme || !row.text.includes('lichess'))
      addStated(analysis, { record, game, group: 'epd', ...stated });
  });
}
